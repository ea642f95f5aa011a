// For development servers.
import { browser, compileResponse, type Host } from "./host.js";

/** Vite serves a copy of the package's scripts from a folder "deps", and only an import leads back from there. */
async function wasmUrl(): Promise<URL | string> {
  if (!/\/deps\/[^/]+$/.test(import.meta.url)) return new URL("./camrig.wasm", import.meta.url);
  return (await import(/* webpackIgnore: true */ "./camrig.wasm?url")).default;
}

export const host: Host = {
  ...browser,
  compile: async () => compileResponse(fetch(await wasmUrl())),
  development: true,
};
