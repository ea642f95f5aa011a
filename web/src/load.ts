import { Camrig } from "./library.js";
import { Heap } from "./native/heap.js";
import type { WorldOptions } from "./types.js";
import type { World } from "./world.js";

export type WasmSource = URL | string | BufferSource | WebAssembly.Module;

/** In a variable, so that bundlers for the browser leave it alone. */
const NODE_FILES = "node:fs/promises";

async function download(url: URL | string): Promise<BufferSource> {
  if (url instanceof URL && url.protocol === "file:") {
    const files = (await import(/* @vite-ignore */ /* webpackIgnore: true */ NODE_FILES)) as {
      readFile(url: URL): Promise<BufferSource>;
    };
    return files.readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`camrig could not fetch ${String(url)}: status ${response.status}`);
  return response.arrayBuffer();
}

/** Starts a new copy of the library: by default from the camrig.wasm beside this file. */
export async function loadCamrig(source: WasmSource = new URL("./camrig.wasm", import.meta.url)): Promise<Camrig> {
  const found = typeof source === "string" || source instanceof URL ? await download(source) : source;
  const module = found instanceof WebAssembly.Module ? found : await WebAssembly.compile(found);
  return new Camrig(await Heap.start(module));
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
