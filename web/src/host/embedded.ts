// For esbuild, which copies no files unless it is told to, but can put one in the bundle.
import bytes from "./camrig.wasm" with { type: "bytes" };
import { browser, type Host } from "./host.js";

export const host: Host = { ...browser, compile: () => WebAssembly.compile(bytes) };
