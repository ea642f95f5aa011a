import { CamrigError } from "../error.js";
import type { Convention, FileOptions } from "../types.js";
import { Arena } from "./arena.js";
import { hintAtAxes, putDocument } from "./documents.js";
import type { At, Exports, Result } from "./exports.js";
import type { Heap } from "./heap.js";
import type { Reader } from "./layout.js";
import * as structs from "./structs.js";

export function readError(heap: Heap, at: At): CamrigError {
  const { code, place, cause, file } = structs.error.read(heap, at);
  return new CamrigError(code, place, cause, file);
}

/** The way to one C world. Every call starts with `begin`, and ends with `check` or `fail`. */
export class Link {
  readonly heap: Heap;
  readonly c: Exports;
  /** 0 once the world is disposed. */
  world: At;
  axes: Convention = "z_up";
  /** Grows whenever an object is destroyed, or a camera is made or reloaded. */
  revision = 0;
  /** Grows whenever a field is set. */
  writes = 0;
  /** The attached elements. */
  inputs: { beforeStep(realDt: number): void; detach(): void }[] = [];
  /** What must be freed with the world. */
  readonly owned: { dispose(): void }[] = [];
  /** A callback may make calls of its own, while the arguments of the outer call are in use. */
  private readonly arenas: Arena[];

  constructor(heap: Heap, world: At) {
    this.heap = heap;
    this.c = heap.c;
    this.world = world;
    this.arenas = [];
  }

  /** Room for a call's arguments and result, good until the next call. */
  begin(): Arena {
    this.checkOpen();
    const arena = this.arenas[this.heap.depth] ?? this.addArena();
    arena.reset();
    return arena;
  }

  /** The world, for a call that needs no arena. */
  open(): At {
    this.checkOpen();
    return this.world;
  }

  pollInputs(realDt: number): void {
    const { inputs } = this;
    for (let i = 0; i < inputs.length; i++) inputs[i].beforeStep(realDt);
  }

  checkOpen(): void {
    if (this.world === 0) throw new CamrigError("stale", "", "the world has been disposed");
  }

  check(result: Result): void {
    this.heap.rethrow();
    if (result !== 0) this.fail();
  }

  /** Throws the world's last error. */
  fail(): never {
    const { result } = this.begin();
    this.c.camrig_get_error(result, this.world);
    throw readError(this.heap, result);
  }

  /** For a call that leaves a struct at `arena.result`, and may return a result code. */
  read<T>(layout: Reader<T>, call: (out: At, arena: Arena) => Result | void): T {
    const arena = this.begin();
    this.check(call(arena.result, arena) ?? 0);
    return layout.read(this.heap, arena.result);
  }

  /** For a call that takes a document and an error, and tells whether it succeeded. */
  load(value: unknown, options: FileOptions, call: (document: At, error: At, arena: Arena) => boolean): void {
    const arena = this.begin();
    const error = arena.allocate(structs.error.size);
    const { at, callback } = putDocument(arena, value, options);
    try {
      const done = call(at, error, arena);
      this.heap.rethrow();
      if (!done) throw readError(this.heap, error);
      if (this.axes !== "z_up") hintAtAxes(value, options, this.axes);
    } finally {
      this.heap.removeCallback(callback);
    }
  }

  get isFlat(): boolean {
    return this.axes.startsWith("2d");
  }

  private addArena(): Arena {
    const arena = (this.arenas[this.heap.depth] = new Arena(this.heap));
    arena.flat = this.isFlat;
    return arena;
  }

  close(): void {
    this.world = 0;
    this.inputs.forEach((input) => input.detach());
    [...this.arenas.splice(0), ...this.owned.splice(0)].forEach((item) => item?.dispose());
  }
}
