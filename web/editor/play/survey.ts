import type { Run, Sample } from "../engine/run.js";

/** Frames between two looks at the clock. */
const BATCH = 64;

/** Runs a whole scene or recording ahead of the player, a slice at a time, for the graphs and the camera's path. */
export class Survey {
  readonly samples: Sample[] = [];
  done = false;

  /** It takes over the run. */
  constructor(
    readonly run: Run,
    private readonly fps: number,
    private readonly view: number,
    private readonly limit: number,
  ) {}

  work(milliseconds: number): void {
    const deadline = performance.now() + milliseconds;
    do {
      for (let i = 0; i < BATCH && !this.done; i++) {
        if (this.run.advance(this.fps, this.limit)) this.samples.push(this.run.measure(this.view));
        else this.dispose();
      }
    } while (!this.done && performance.now() < deadline);
  }

  dispose(): void {
    this.done = true;
    this.run.dispose();
  }
}

/** Of the last sample at or before the time; -1 if there is none. */
export function indexAt(samples: readonly Sample[], time: number): number {
  let [low, high] = [0, samples.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (samples[middle].time <= time + 1e-9) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
