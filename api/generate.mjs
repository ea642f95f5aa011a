// Usage: node api/generate.mjs json|reference|csharp|ts-calls|ts-structs FILE
// Writes the description of the public headers, or what follows from it. It needs clang.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { csharp } from "./csharp.mjs";
import { describe } from "./describe.mjs";
import { reference } from "./reference.mjs";
import { typescriptCalls, typescriptStructs } from "./typescript.mjs";

const writers = {
  json: (api) => `${JSON.stringify(api, null, 2)}\n`,
  reference,
  csharp,
  "ts-calls": typescriptCalls,
  "ts-structs": typescriptStructs,
};
const [kind, file] = process.argv.slice(2);
if (!Object.hasOwn(writers, kind) || !file) {
  console.error(`Usage: node api/generate.mjs ${Object.keys(writers).join("|")} FILE`);
  process.exit(2);
}

const text = writers[kind](describe(fileURLToPath(new URL("..", import.meta.url))));
// An unchanged file keeps its date, so that nothing is rebuilt.
if (!existsSync(file) || readFileSync(file, "utf8") !== text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}
