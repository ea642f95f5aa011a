import type { JsonObject } from "../../src/index.js";
import { listOf, sceneOf } from "../files/project.js";
import type { Session } from "../model/session.js";
import { namesOf } from "../model/subject.js";
import { DRIVE_WINDOW, type Player } from "../play/player.js";
import { sampleAt, type Sample } from "../play/recording.js";
import { HITCH } from "../play/schedule.js";
import { block, brief, dot, freshSheet, INK, roundUp, stroke, write, type Sheet } from "../ui/canvas.js";
import { byId, drag, el } from "../ui/dom.js";

const LEFT = 184;
const RIGHT = 14;
const RULER = 20;
const SHOTS = 20;

const GRAPHS = [
  { key: "speed", label: "Speed", unit: "m/s", worst: "peak", colour: INK.series[0] },
  { key: "turnRate", label: "Turn rate", unit: "°/s", worst: "peak", colour: INK.series[1] },
  { key: "clearance", label: "Clearance", unit: "m", worst: "least", colour: INK.series[2] },
] as const;
type Graph = (typeof GRAPHS)[number];

/** The ruler, the shots and the graphs, over one axis of time. Drag on them to scrub. */
export class Graphs {
  /** It is drawn again only when the samples change. The playhead and the readings lie over it. */
  private readonly under = el("canvas");
  private readonly over = el("canvas", { ariaLabel: "Timeline", role: "img" });
  private drawn: unknown[] = [];

  constructor(
    private readonly session: Session,
    private readonly player: Player,
    redraw: () => void,
  ) {
    byId("graphs").append(this.under, this.over);
    new ResizeObserver(redraw).observe(this.over);
    const scrub = ({ offsetX }: PointerEvent) => player.seek(((offsetX - LEFT) / this.plotWidth) * player.duration);
    this.over.onpointerdown = (event) => {
      if (player.driver || event.offsetX < LEFT - 8) return;
      player.playing = false;
      scrub(event);
      drag(event, scrub);
    };
  }

  draw(): void {
    const { samples, time, pacing } = this.player;
    const state = [
      samples,
      samples.at(-1),
      pacing,
      this.session.project,
      this.over.clientWidth,
      this.over.clientHeight,
    ];
    if (state.some((part, i) => part !== this.drawn[i])) this.drawSamples(freshSheet(this.under));
    this.drawn = state;
    const sheet = freshSheet(this.over);
    const now = sampleAt(samples, time + 1e-9);
    stroke(
      sheet,
      [
        [this.x(time), 0],
        [this.x(time), sheet.height],
      ],
      INK.accent,
      1.5,
    );
    const readings = GRAPHS.map((graph, i) => {
      const reading = `${brief(now?.[graph.key] ?? NaN)} ${graph.unit}`;
      write(sheet, reading, LEFT - 14, this.lane(sheet, i).top + 13, graph.colour, "right");
      return `${graph.label} ${reading}`;
    });
    this.over.ariaDescription = readings.join(", ");
  }

  private get plotWidth(): number {
    return this.over.clientWidth - LEFT - RIGHT;
  }

  private get span(): [number, number] {
    const { driver, time, duration } = this.player;
    return driver ? [Math.max(time - DRIVE_WINDOW, 0), Math.max(time, DRIVE_WINDOW)] : [0, duration || 1];
  }

  private x(time: number): number {
    const [start, end] = this.span;
    return LEFT + (this.plotWidth * (time - start)) / (end - start);
  }

  private lane(sheet: Sheet, index: number): { top: number; height: number } {
    const height = (sheet.height - RULER - SHOTS) / GRAPHS.length;
    return { top: RULER + SHOTS + index * height, height };
  }

  private drawSamples(sheet: Sheet): void {
    this.drawRuler(sheet);
    this.drawShots(sheet);
    GRAPHS.forEach((graph, i) => this.drawGraph(sheet, graph, i));
  }

  private drawRuler(sheet: Sheet): void {
    const [start, end] = this.span;
    const gap = roundUp(((end - start) * 60) / Math.max(this.plotWidth, 60));
    for (let tick = Math.ceil(start / gap) * gap; tick <= end; tick += gap) {
      stroke(
        sheet,
        [
          [this.x(tick), RULER - 4],
          [this.x(tick), sheet.height],
        ],
        INK.grid,
      );
      write(sheet, brief(tick), this.x(tick), 9, INK.dim, "center");
    }
    for (const time of this.player.pacing.hitches.filter((hitch) => hitch >= start)) {
      block(sheet, this.x(time), 0, Math.max(this.x(time + HITCH) - this.x(time), 2), sheet.height, `${INK.bad}44`);
    }
    const actions = this.player.driver ? [] : (listOf(sceneOf(this.session.project), "timeline") as JsonObject[]);
    for (const { t } of actions) dot(sheet, this.x(t as number), RULER - 3, 2.5, INK.text);
  }

  /** A band for each camera that has focus, faint while it blends in. Red marks a hidden target. */
  private drawShots(sheet: Sheet): void {
    const { samples } = this.player;
    const cameras = namesOf(this.session.world, "camera");
    write(sheet, "Camera", 12, RULER + SHOTS / 2, INK.text);
    let first = 0;
    samples.forEach(({ camera, blending, hidden, time }, i) => {
      const next = samples.at(i + 1);
      if (hidden === 1)
        block(sheet, this.x(time), RULER + SHOTS - 4, this.x(next?.time ?? time) - this.x(time) + 0.5, 3, INK.bad);
      if (next?.camera === camera && next.blending === blending) return;
      const [left, right] = [this.x(samples[first].time), this.x(next?.time ?? time)];
      const colour = INK.series[(cameras.indexOf(camera) + 5) % INK.series.length];
      block(sheet, left, RULER + 1, right - left, SHOTS - 5, colour + (blending ? "30" : "66"));
      if (!blending && sheet.pen.measureText(camera).width + 10 < right - left)
        write(sheet, camera, left + 5, RULER + 9, INK.text);
      first = i + 1;
    });
  }

  private drawGraph(sheet: Sheet, { key, label, unit, worst, colour }: Graph, index: number): void {
    const { samples } = this.player;
    const { top, height } = this.lane(sheet, index);
    const known = samples.filter((sample) => Number.isFinite(sample[key]));
    const extreme = (sign: number) =>
      known.reduce((a, b) => (sign * b[key] > sign * a[key] ? b : a), known[0]) as Sample | undefined;
    const ceiling = Math.max(extreme(1)?.[key] ?? 0, 0.01);
    const y = (value: number) => top + height - 3 - (value / ceiling) * (height - 9);
    stroke(
      sheet,
      [
        [0, top],
        [sheet.width, top],
      ],
      INK.grid,
    );
    stroke(
      sheet,
      samples.map((sample) => [this.x(sample.time), y(sample[key])]),
      colour,
      1.4,
    );
    write(sheet, label, 12, top + 13, INK.text);
    const found = extreme(worst === "peak" ? 1 : -1);
    if (!found) return;
    dot(sheet, this.x(found.time), y(found[key]), 3, colour);
    write(sheet, `${worst} ${brief(found[key])} ${unit} at ${found.time.toFixed(1)} s`, 12, top + 29, INK.dim);
  }
}
