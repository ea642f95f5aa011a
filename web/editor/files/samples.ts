// The bundled scenes, built into the page.
import { mapTexts } from "./json.js";
import { baseName, isObject, stemOf, withScene, type Project, type ProjectFile } from "./project.js";
import { readFiles } from "./read.js";

const texts = import.meta.glob<string>("../../../scenes/*.{json,csv,obj,cam*}", {
  query: "?raw",
  import: "default",
  eager: true,
});
let read: Map<string, ProjectFile> | undefined;
const bundled = () =>
  (read ??= readFiles(
    Object.entries(texts).map(([path, text]) => ({ name: baseName(path), bytes: new TextEncoder().encode(text) })),
  ));

function collect(name: string, files: Map<string, ProjectFile>): void {
  const file = bundled().get(name);
  if (!file || files.has(name)) return;
  files.set(name, file);
  if (isObject(file)) mapTexts(file, (text) => (collect(text, files), text));
}

export function sampleScenes(): { name: string; description: string }[] {
  return [...bundled()].flatMap(([name, file]) =>
    name.endsWith(".json") && isObject(file) ? [{ name: stemOf(name), description: file.description as string }] : [],
  );
}

/** A bundled scene. A preset that has none gets the walk through the sample level. */
export async function sampleProject(name: string): Promise<Project> {
  if (!bundled().has(`${name}.json`)) {
    return withScene(await sampleProject("third_person"), (scene) => {
      Object.assign(scene, { cameras: [{ preset: name, target: "hero" }], timeline: [], description: "" });
    });
  }
  const files = new Map<string, ProjectFile>();
  collect(`${name}.json`, files);
  return { scene: `${name}.json`, files };
}
