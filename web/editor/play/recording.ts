import type { Vector3 } from "three";
import type { Measures, Run } from "../engine/run.js";

export interface Sample extends Measures {
  time: number;
  /** The one with focus. */
  camera: string;
  blending: boolean;
  cut: boolean;
  /** In the editor's axes. */
  position: Vector3;
}

export function takeSample(run: Run, view: number, time: number): Sample {
  const { camera, blending, cut, position } = run.world.view(view);
  return {
    ...run.measures(view),
    time,
    camera: camera?.name ?? "",
    blending,
    cut,
    position: run.space.point(position),
  };
}

/** The last sample at or before the time. */
export function sampleAt(samples: readonly Sample[], time: number): Sample | undefined {
  let [low, high] = [0, samples.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (samples[middle].time <= time) low = middle + 1;
    else high = middle;
  }
  return samples[low - 1];
}
