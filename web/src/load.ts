import { host } from "camrig/host";
import { compileResponse } from "./host/host.js";
import { Camrig } from "./library.js";
import { Heap } from "./native/heap.js";
import type { WorldOptions } from "./types.js";
import type { World } from "./world.js";

/** camrig.wasm, or where it is. */
export type WasmSource = URL | string | ArrayBuffer | Uint8Array | WebAssembly.Module;

async function compile(source: WasmSource | undefined): Promise<WebAssembly.Module> {
  if (source === undefined) return host.compile();
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source === "string" || source instanceof URL) return compileResponse(host.read(host.locate(source)));
  return WebAssembly.compile(source as BufferSource);
}

/** Starts a new copy of the library: by default from the package's own camrig.wasm. */
export async function loadCamrig(source?: WasmSource): Promise<Camrig> {
  return new Camrig(await Heap.start(await compile(source)), host);
}

let shared: Promise<Camrig> | undefined;

/** A world in a copy of the library that is loaded once. */
export async function createWorld(options?: WorldOptions): Promise<World> {
  shared ??= loadCamrig().catch((error: unknown) => {
    shared = undefined;
    throw error;
  });
  return (await shared).createWorld(options);
}
