// For a classic script, which knows its own address only while it is first run.
import { browser, compileResponse, type Host } from "./host.js";

const script = (globalThis.document?.currentScript as HTMLScriptElement | null)?.src || location.href;

export const host: Host = { ...browser, compile: () => compileResponse(fetch(new URL("camrig.wasm", script))) };
