import { CamrigError } from "../error.js";
import type { Point, Quat, Vec3 } from "../types.js";
import type { At } from "./exports.js";
import type { Heap } from "./heap.js";
import type { Layout } from "./layout.js";

const RESULT_SIZE = 1024;
const BLOCK_SIZE = 8192;
const encoder = new TextEncoder();

/** Memory for the arguments of a call, which is all given back at once. */
export class Arena {
  readonly heap: Heap;
  /** Room for a struct that a call returns. */
  readonly result: At;
  /** Whether points may leave out z. */
  flat = false;
  private top = 0;
  private end = 0;
  private readonly overflow: { at: At; size: number }[] = [];

  constructor(heap: Heap) {
    this.heap = heap;
    this.result = heap.allocate(BLOCK_SIZE);
    this.reset();
  }

  reset(): void {
    if (this.overflow.length > 0) this.releaseOverflow();
    this.top = this.result + RESULT_SIZE;
    this.end = this.result + BLOCK_SIZE;
  }

  dispose(): void {
    this.releaseOverflow();
    this.heap.c.web_release(this.result, BLOCK_SIZE);
  }

  /** Aligned for a double, and not cleared. */
  allocate(size: number): At {
    if (this.top + size > this.end) this.addBlock(size);
    const at = this.top;
    this.top += (size + 7) & ~7;
    return at;
  }

  put<T>(layout: Layout<T>, value: T): At {
    const at = this.allocate(layout.size);
    layout.write(this.heap, at, value);
    return at;
  }

  copy(array: ArrayBufferView): At {
    const at = this.allocate(array.byteLength);
    this.heap.bytes(at).set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
    return at;
  }

  /** NULL for no text. */
  text(text: string | undefined): At {
    if (text === undefined) return 0;
    if (text.includes("\0")) throw new CamrigError("invalid", "", "text may not hold the character U+0000");
    return this.copy(encoder.encode(`${text}\0`));
  }

  /** With its z. */
  point(v: Point): Vec3 {
    return { x: v.x, y: v.y, z: v.z ?? this.missingZ() };
  }

  vec3(v: Point): At {
    const at = this.allocate(24);
    const f64 = this.heap.f64;
    const i = at >> 3;
    f64[i] = v.x;
    f64[i + 1] = v.y;
    f64[i + 2] = v.z ?? this.missingZ();
    return at;
  }

  quat(q: Quat): At {
    const at = this.allocate(32);
    const f64 = this.heap.f64;
    const i = at >> 3;
    f64[i] = q.x;
    f64[i + 1] = q.y;
    f64[i + 2] = q.z;
    f64[i + 3] = q.w;
    return at;
  }

  /** A `camrig_camera`, which starts as every other id does. */
  id(index: number, generation: number, viewTag: number): At {
    const at = this.allocate(16);
    const data = this.heap.data;
    data.setInt32(at, index, true);
    data.setInt32(at + 4, generation, true);
    data.setInt32(at + 8, viewTag, true);
    return at;
  }

  private missingZ(): number {
    if (this.flat) return 0;
    throw new CamrigError("invalid", "z", "is missing; only a world in 2D axes takes a point without it");
  }

  private addBlock(least: number): void {
    const size = Math.max(Math.ceil(least / 8) * 8, BLOCK_SIZE);
    this.top = this.heap.allocate(size);
    this.end = this.top + size;
    this.overflow.push({ at: this.top, size });
  }

  private releaseOverflow(): void {
    for (const { at, size } of this.overflow.splice(0)) this.heap.c.web_release(at, size);
  }
}
