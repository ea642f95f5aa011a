// Draws a run's samples over one axis of time.
import type { JsonObject } from "../../src/index.js";
import type { Sample } from "../engine/run.js";
import { indexAt } from "../play/survey.js";
import { block, dot, INK, line, roundUp, stroke, write, type Sheet } from "../ui/canvas.js";

/** Pixels: the margins beside the plots, and the heights of the lanes above them. */
export const [LEFT, RIGHT, RULER, ACTIONS, SHOTS] = [184, 14, 18, 14, 18];
const TOP = RULER + ACTIONS + SHOTS;

export const GRAPHS = [
  { key: "speed", label: "Speed", unit: "m/s", worst: "peak", colour: INK.series[0] },
  { key: "turnRate", label: "Turn rate", unit: "°/s", worst: "peak", colour: INK.series[1] },
  { key: "clearance", label: "Clearance", unit: "m", worst: "least", colour: INK.series[2] },
] as const;
export type Graph = (typeof GRAPHS)[number];

export function worstOf(
  samples: readonly Sample[],
  { key, worst }: Pick<Graph, "key"> & { worst: string },
): Sample | undefined {
  const sign = worst === "peak" ? 1 : -1;
  let found: Sample | undefined;
  for (const sample of samples)
    if (Number.isFinite(sample[key]) && (!found || sign * sample[key] > sign * found[key])) found = sample;
  return found;
}

export class Chart {
  constructor(
    private readonly samples: readonly Sample[],
    readonly span: readonly [number, number],
    private readonly width: number,
    private readonly height: number,
  ) {}

  x(time: number): number {
    return LEFT + ((this.width - LEFT - RIGHT) * (time - this.span[0])) / (this.span[1] - this.span[0] || 1);
  }

  timeAt(x: number): number {
    return this.span[0] + ((x - LEFT) / (this.width - LEFT - RIGHT)) * (this.span[1] - this.span[0]);
  }

  between(start: number, end: number): Sample[] {
    return this.samples.slice(indexAt(this.samples, start - 1e-6) + 1, indexAt(this.samples, end) + 1);
  }

  lane(index: number): { top: number; height: number } {
    const height = (this.height - TOP) / GRAPHS.length;
    return { top: TOP + index * height, height };
  }

  /** What a click means: in a graph, a peak close by; among the shots, a jump or a cut. */
  sampleNear(x: number, y: number): Sample | undefined {
    const near = this.between(this.timeAt(x - 5), this.timeAt(x + 5));
    const graph = GRAPHS.findLast((_, i) => y >= this.lane(i).top);
    if (!graph) return y < RULER + ACTIONS ? undefined : (near.find(({ jump }) => jump) ?? near.find(({ cut }) => cut));
    const found = worstOf(near, graph);
    return found === near.at(0) || found === near.at(-1) ? undefined : found;
  }

  draw(sheet: Sheet, cameras: string[], actions: readonly JsonObject[]): void {
    const first = Math.max(indexAt(this.samples, this.span[0]), 0);
    const shown = this.samples.slice(first, indexAt(this.samples, this.span[1]) + 2);
    GRAPHS.forEach((_, i) => line(sheet, 0, this.lane(i).top, sheet.width, this.lane(i).top));
    this.drawRuler(sheet);
    sheet.pen.clip(new Path2D(`M${LEFT - 4} 0H${sheet.width}V${sheet.height}H${LEFT - 4}z`));
    for (const { do: type, t, duration = 0.25 } of actions) {
      const [x, end] = [this.x(t as number), this.x((t as number) + (duration as number))];
      if (type === "hitch") block(sheet, x, RULER, Math.max(end - x, 2), sheet.height, `${INK.bad}44`);
      else block(sheet, x - 0.5, RULER + 4, 1, ACTIONS - 8, INK.dim);
    }
    this.drawShots(sheet, shown, cameras);
    GRAPHS.forEach((graph, i) => this.drawGraph(sheet, shown, graph, i));
  }

  private drawRuler(sheet: Sheet): void {
    const [start, end] = this.span;
    const gap = roundUp(((end - start || 1) * 60) / Math.max(this.width - LEFT - RIGHT, 60));
    for (let tick = Math.ceil(start / gap); tick * gap <= end; tick++) {
      line(sheet, this.x(tick * gap), RULER - 3, this.x(tick * gap), sheet.height);
      write(sheet, String(Number((tick * gap).toFixed(3))), this.x(tick * gap), 9, INK.dim, "center");
    }
  }

  /** A band for each camera that has focus, faint while it blends in. A red line is a hidden target, and a red dot a jump. */
  private drawShots(sheet: Sheet, samples: Sample[], cameras: string[]): void {
    const top = RULER + ACTIONS;
    let first = 0;
    samples.forEach(({ camera, blending, hidden, time }, i) => {
      const next = samples.at(i + 1);
      const right = this.x(next?.time ?? time);
      if (hidden) block(sheet, this.x(time), top + SHOTS - 3, right - this.x(time) + 0.5, 2, INK.bad);
      if (next?.camera === camera && next.blending === blending) return;
      const left = Math.max(this.x(samples[first].time), LEFT);
      const colour = INK.series[(cameras.indexOf(camera) + 5) % INK.series.length];
      block(sheet, left, top, right - left, SHOTS - 3, colour + (blending ? "30" : "66"));
      if (!blending && sheet.pen.measureText(camera).width + 10 < right - left)
        write(sheet, camera, left + 5, top + 8, INK.text);
      first = i + 1;
    });
    for (const { time, cut, jump } of samples) {
      if (cut) block(sheet, this.x(time) - 1, top, 2, SHOTS - 3, INK.text);
      if (jump) dot(sheet, this.x(time), top + 7, 4, INK.bad);
    }
  }

  private drawGraph(sheet: Sheet, samples: Sample[], graph: Graph, index: number): void {
    const { key, colour } = graph;
    const { top, height } = this.lane(index);
    const ceiling = Math.max(worstOf(samples, { key, worst: "peak" })?.[key] ?? 0, 0.01);
    const point = (sample: Sample) =>
      [this.x(sample.time), top + height - 3 - (sample[key] / ceiling) * (height - 8)] as const;
    stroke(sheet, this.thinned(samples, key).map(point), colour, 1.4);
    if (this.x(samples.at(1)?.dt ?? 0) - this.x(0) > 8)
      for (const sample of samples) dot(sheet, ...point(sample), 1.8, colour);
    const worst = worstOf(samples, graph);
    if (worst) dot(sheet, ...point(worst), 3, colour);
  }

  /** The lowest and the highest of each pixel's worth, so that no spike is lost. */
  private thinned(samples: Sample[], key: Graph["key"]): Sample[] {
    const stride = Math.floor(samples.length / this.width);
    if (stride < 2) return samples;
    return Array.from({ length: Math.ceil(samples.length / stride) }, (_, i) =>
      samples.slice(i * stride, (i + 1) * stride),
    ).flatMap((part) =>
      ["least", "peak"].map((worst) => worstOf(part, { key, worst }) ?? part[0]).sort((a, b) => a.time - b.time),
    );
  }
}
