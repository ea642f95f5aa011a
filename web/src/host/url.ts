// For browsers without a bundler, and for production builds, which copy the file that this URL names.
import { browser, compileResponse, type Host } from "./host.js";

export const host: Host = {
  ...browser,
  compile: () => compileResponse(fetch(new URL("./camrig.wasm", import.meta.url))),
};
