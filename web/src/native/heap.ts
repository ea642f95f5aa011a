import { CamrigError } from "../error.js";
import type { At, Exports } from "./exports.js";

/** A function that C can call. `method` tells apart the members of one struct of callbacks. */
export type Callback = (method: number, a: At, b: At, c: At, d: At) => number;

const decoder = new TextDecoder();

/** printf links these in, and the editor's JSON parser the clock. The module has neither, so each answers EBADF. */
const NO_FILES = { fd_close: () => 8, fd_seek: () => 8, fd_write: () => 8, clock_time_get: () => 8 };

/** One running module: its functions, its memory, and the callbacks that it may call. */
export class Heap<C extends Exports = Exports> {
  readonly c: C;
  /** How many callbacks are running. */
  depth = 0;
  private doubles: Float64Array;
  private view: DataView;
  private readonly callbacks = new Map<number, Callback>();
  private lastCallback = 0;
  private thrown: { error: unknown } | null = null;

  static async start<C extends Exports>(module: WebAssembly.Module): Promise<Heap<C>> {
    const host = { call: (id: number, ...rest: Parameters<Callback>): number => heap.dispatch(id, rest) };
    const instance = await WebAssembly.instantiate(module, { host, wasi_snapshot_preview1: NO_FILES });
    const heap = new Heap(instance.exports as unknown as C);
    return heap;
  }

  private constructor(c: C) {
    this.c = c;
    this.doubles = new Float64Array(c.memory.buffer);
    this.view = new DataView(c.memory.buffer);
  }

  /** Memory that grows leaves its old views empty, so keep neither of these across a call. */
  get f64(): Float64Array {
    if (this.doubles.length === 0) this.renewViews();
    return this.doubles;
  }

  get data(): DataView {
    if (this.doubles.length === 0) this.renewViews();
    return this.view;
  }

  bytes(at: At, size?: number): Uint8Array {
    return new Uint8Array(this.c.memory.buffer, at, size);
  }

  allocate(size: number): At {
    const at = size < 2 ** 31 ? this.c.web_allocate(size) : 0;
    if (!at) throw new CamrigError("no_memory", "", "out of memory");
    return at;
  }

  text(at: At): string {
    const bytes = this.bytes(at);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  addCallback(callback: Callback): number {
    this.callbacks.set(++this.lastCallback, callback);
    return this.lastCallback;
  }

  removeCallback(id: number): void {
    this.callbacks.delete(id);
  }

  /** Throws what a callback threw during the call that has just returned. */
  rethrow(): void {
    if (this.thrown === null || this.depth > 0) return;
    const { error } = this.thrown;
    this.thrown = null;
    throw error;
  }

  /** An exception must not unwind the C code, which would leave its world in the middle of a step. */
  private dispatch(id: number, parameters: Parameters<Callback>): number {
    this.depth++;
    try {
      return this.callbacks.get(id)?.(...parameters) ?? 0;
    } catch (error) {
      this.thrown ??= { error };
      return 0;
    } finally {
      this.depth--;
    }
  }

  private renewViews(): void {
    this.doubles = new Float64Array(this.c.memory.buffer);
    this.view = new DataView(this.c.memory.buffer);
  }
}
