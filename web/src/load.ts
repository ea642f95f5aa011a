import { Camrig } from "./library.js";
import { Heap } from "./native/heap.js";
import { unpack } from "./native/lzma.js";
import type { WorldOptions } from "./types.js";
import type { World } from "./world.js";

/** The module, packed or plain, or where it is. */
export type WasmSource = URL | string | ArrayBuffer | Uint8Array | WebAssembly.Module;

/** The first byte of each. */
const [PACKED, PLAIN] = [4, 0];

/** In a variable, so that bundlers for the browser leave it alone. */
const NODE_FILES = "node:fs/promises";

async function download(url: URL | string): Promise<ArrayBuffer | Uint8Array> {
  if (url instanceof URL && url.protocol === "file:") {
    const files = (await import(/* @vite-ignore */ /* webpackIgnore: true */ NODE_FILES)) as {
      readFile(url: URL): Promise<ArrayBuffer | Uint8Array>;
    };
    return files.readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`camrig could not fetch ${String(url)}: status ${response.status}`);
  return response.arrayBuffer();
}

/** Starts a new copy of the library: by default from the camrig.wasm.lzma beside this file. */
export async function loadCamrig(source: WasmSource = new URL("./camrig.wasm.lzma", import.meta.url)): Promise<Camrig> {
  if (source instanceof WebAssembly.Module) return new Camrig(await Heap.start(source));
  const bytes = new Uint8Array(typeof source === "string" || source instanceof URL ? await download(source) : source);
  if (bytes[0] !== PACKED && bytes[0] !== PLAIN) {
    throw new Error(
      'camrig.wasm.lzma was not found. Give loadCamrig its URL; or in Vite, list "camrig" in optimizeDeps.exclude.',
    );
  }
  return loadCamrig(await WebAssembly.compile(bytes[0] === PACKED ? unpack(bytes) : bytes));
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
