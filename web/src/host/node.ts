// For Node, whose fetch reads no files.
import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import type { Host } from "./host.js";

export const host: Host = {
  compile: async () => WebAssembly.compile(await readFile(new URL("./camrig.wasm", import.meta.url))),
  locate: (address) =>
    typeof address === "string" && !/^\w\w+:/.test(address) ? pathToFileURL(address) : new URL(address),
  read: async (url) => (url.protocol === "file:" ? new Response(await readFile(url)) : fetch(url)),
  development: false,
};
