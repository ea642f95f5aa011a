// Asks a built module about its field tables, and writes the types and schemas. scripts/generate runs it.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { Camrig } from "../../src/library.js";
import { Heap } from "../../src/native/heap.js";
import { readValue } from "../../src/native/values.js";
import type { Catalogue } from "./catalogue.js";
import { declarations } from "./declarations.js";

const heap = await Heap.start(await WebAssembly.compile(readFileSync(process.argv[2])));
const library = new Camrig(heap);
const { link } = library.createWorld();
const catalogue = readValue(heap, heap.c.camrig_catalogue(link.world)) as unknown as Catalogue;
const eventList = readFileSync("../include/camrig/events.h", "utf8");
const events = [...eventList.matchAll(/X\(\w+, "(\w+)"\)/g)].map(([, name]) => name);

mkdirSync("src/generated", { recursive: true });
writeFileSync("src/generated/fields.ts", declarations(catalogue, library.presets(), events));

mkdirSync("build/schema", { recursive: true });
for (const kind of ["rig", ...catalogue.profiles.map(({ name }) => name)]) {
  const schema = readValue(heap, heap.c.camrig_schema(link.world, link.begin().text(kind)));
  writeFileSync(`build/schema/${kind}.json`, JSON.stringify(kind === "rig" ? schema : withoutStages(schema)));
}

/** No profile holds a stage, so its schema needs none of their definitions. */
function withoutStages(schema: unknown): object {
  const { definitions, ...rest } = schema as { definitions: object };
  const kept = Object.entries(definitions).filter(([name]) => name.startsWith("profile."));
  return { ...rest, definitions: Object.fromEntries(kept) };
}
