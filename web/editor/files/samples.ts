// The bundled scenes, built into the page.
import { baseName, extensionOf, stemOf } from "./paths.js";
import { documentOf, encode, newProject, reachedFrom, withScene, type Project } from "./project.js";

const texts = import.meta.glob<string>("../../../scenes/*.{json,csv,obj,cam*}", {
  query: "?raw",
  import: "default",
  eager: true,
});
const bundled = new Map(Object.entries(texts).map(([path, text]) => [baseName(path), encode(text)]));

export function sampleScenes(): { name: string; description: string }[] {
  return [...bundled.keys()]
    .filter((path) => extensionOf(path) === ".json")
    .map((scene) => ({
      name: stemOf(scene),
      description: documentOf({ files: bundled, scene }, scene).description as string,
    }));
}

/** A bundled scene. A preset that has none gets the walk through the sample level. */
export function sampleProject(name: string): Project {
  const scene = `${name}.json`;
  if (!bundled.has(scene)) {
    const walk = withScene(sampleProject("third_person"), (document) => {
      Object.assign(document, { cameras: [{ preset: name, target: "hero" }], timeline: [], description: "" });
    });
    return newProject(name, walk.scene, walk.files);
  }
  const needed = reachedFrom(bundled, scene);
  return newProject(name, scene, new Map([...bundled].filter(([path]) => needed.includes(path))));
}
