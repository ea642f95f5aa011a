// Debug drawing and recording.
import { CamrigError, choose } from "./error.js";
import { u32 } from "./native/layout.js";
import type { Link } from "./native/link.js";
import * as structs from "./native/structs.js";
import type { Vec3 } from "./types.js";

/** Colours are 0xRRGGBB. */
export interface Painter {
  line(from: Vec3, to: Vec3, colour: number): void;
  text?(position: Vec3, text: string, colour: number): void;
}

/** "stages" are booms, orbits, tracks and the like; "sleepers" are the cameras that no view is running. */
export type DebugPart = "frusta" | "stages" | "volumes" | "names" | "sleepers" | "fixed_colliders" | "moving_colliders";

/** @internal In the order of their bits. */
export const DEBUG_PARTS: readonly DebugPart[] = [
  "frusta",
  "stages",
  "volumes",
  "names",
  "sleepers",
  "fixed_colliders",
  "moving_colliders",
];

/** @internal */
export function drawDebug(link: Link, painter: Painter, parts: readonly DebugPart[]): void {
  const { heap } = link;
  link.checkOpen();
  const bits = parts.reduce((sum, part) => sum | (1 << choose(DEBUG_PARTS, part, "parts")), 0);
  // The painter runs once C has returned, since it might destroy what C is still drawing.
  const strokes: (() => void)[] = [];
  const callback = heap.addCallback((isText, first, second, third) => {
    const [point, colour] = [structs.vec3.read(heap, first), u32.read(heap, third)];
    const rest = isText ? heap.text(second) : structs.vec3.read(heap, second);
    strokes.push(() =>
      typeof rest === "string" ? painter.text?.(point, rest, colour) : painter.line(point, rest, colour),
    );
    return 0;
  });
  heap.c.web_draw_debug(link.world, callback, bits);
  heap.removeCallback(callback);
  heap.rethrow();
  for (const stroke of strokes) stroke();
}

/** All that the game does to a world from now on, for `camrig replay`. */
export class Recording {
  readonly #link: Link;
  readonly #pieces: Uint8Array[] = [];
  #callback: number;

  /** @internal */
  constructor(link: Link) {
    const { heap } = (this.#link = link);
    link.checkOpen();
    this.#callback = heap.addCallback((_, bytes, size) => {
      this.#pieces.push(heap.bytes(bytes, u32.read(heap, size)).slice());
      return 1;
    });
    link.owned.push({ dispose: () => heap.removeCallback(this.#callback) });
    link.check(link.c.web_start_recording(link.world, this.#callback));
  }

  /** Gives the step just made a time of the game's own, to match a replay to a log or a video. */
  stamp(time: number): void {
    this.#link.checkOpen();
    this.#link.c.camrig_stamp_recording(this.#link.world, time);
  }

  /** Ends it, and gives the file's content. Call it before the world is disposed. */
  stop(): Blob {
    const link = this.#link;
    link.checkOpen();
    if (this.#callback === 0) throw new CamrigError("stale", "", "the recording has been stopped");
    link.check(link.c.camrig_stop_recording(link.world));
    link.heap.removeCallback(this.#callback);
    this.#callback = 0;
    return new Blob(this.#pieces.splice(0) as BlobPart[]);
  }
}
