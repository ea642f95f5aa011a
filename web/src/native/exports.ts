import type { Calls } from "../generated/calls.js";

/** An address in the module's memory. The C ABI passes a struct by its address, and returns one through `out`. */
export type At = number;
/** A `camrig_result`. */
export type Result = number;
/** A C `bool`. */
export type Flag = number | boolean;

/** The C functions of the module. It exports the bridge's, and those of the library that the TypeScript calls. */
export interface Exports extends Calls {
  memory: WebAssembly.Memory;

  web_allocate(size: number): At;
  web_release(memory: At, size: number): void;
  web_bytes_in_use(): number;
  web_create_world(axes: At, eventCapacity: number): At;
  web_set_physics(world: At, callback: number, combine: Flag): Result;
  web_run_frame(world: At, frame: At): Result;
  web_start_recording(world: At, callback: number): Result;
  web_draw_debug(world: At, callback: number, what: number): void;
  web_document(out: At, value: At, path: At, callback: number): void;
}
