import type { Vec3, World } from "../../src/index.js";
import { u32 } from "../../src/native/layout.js";
import { vec3 } from "../../src/native/structs.js";
import type { Engine } from "./engine.js";

export const DRAW = { frusta: 1, stages: 2, volumes: 4, names: 8, sleepers: 16, movingColliders: 64 };
export const MAX_LINES = 20000;
/** Six floats and a colour. */
const WORDS = 7;

export interface Label {
  position: Vec3;
  text: string;
  colour: number;
}
export type LineVisitor = (ends: Float32Array, colour: number) => void;

/** The library's debug drawing, in Z-up metres. */
export class Drawing {
  private readonly lines: number;

  constructor(private readonly engine: Engine) {
    this.lines = engine.heap.allocate(MAX_LINES * WORDS * 4);
  }

  /** `visit` must not call the module. */
  draw(world: World, what: number, visit: LineVisitor): Label[] {
    const { heap } = this.engine;
    const labels: Label[] = [];
    const callback = heap.addCallback((_, position, text, colour) =>
      labels.push({ position: vec3.read(heap, position), text: heap.text(text), colour: u32.read(heap, colour) }),
    );
    const count = heap.c.editor_draw(world.link.world, what, this.lines, MAX_LINES, callback);
    heap.removeCallback(callback);
    const floats = new Float32Array(heap.c.memory.buffer, this.lines, count * WORDS);
    const words = new Uint32Array(heap.c.memory.buffer, this.lines, count * WORDS);
    for (let i = 0; i < floats.length; i += WORDS) visit(floats.subarray(i, i + 6), words[i + 6]);
    return labels;
  }
}
