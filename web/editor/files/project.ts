import { CamrigError } from "../../src/error.js";
import type { Json, JsonObject } from "../../src/index.js";

/** JSON files are kept parsed. Levels and tracks are kept as they came. */
export type ProjectFile = JsonObject | Uint8Array;

/** A scene and the files that it may name, all in one folder. It is never changed: an edit makes another. */
export interface Project {
  readonly scene: string;
  readonly files: ReadonlyMap<string, ProjectFile>;
}

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Uint8Array);

export const extensionOf = (name: string): string => /\.[^./]*$/.exec(name)?.[0].toLowerCase() ?? "";
export const baseName = (path: string): string => path.split(/[/\\]/).at(-1) ?? "";
export const stemOf = (name: string): string => name.replace(/\.[^.]*$/, "");

export const sceneOf = (project: Project): JsonObject => project.files.get(project.scene) as JsonObject;

export function listOf(scene: JsonObject, key: string): Json[] {
  const list = scene[key];
  return Array.isArray(list) ? list : [];
}

export function documentsOf(project: Project): Record<string, JsonObject> {
  return Object.fromEntries([...project.files].filter((file): file is [string, JsonObject] => isObject(file[1])));
}

export function bytesOf(project: Project, name: string): Uint8Array {
  const file = project.files.get(name);
  if (file instanceof Uint8Array) return file;
  throw new CamrigError("io", "", `needs "${name}"; open the two files together`, project.scene);
}

export function withFile(project: Project, name: string, file: ProjectFile): Project {
  return { ...project, files: new Map(project.files).set(name, file) };
}

/** `change` gets a copy of the scene to write to. */
export function withScene(project: Project, change: (scene: JsonObject) => void): Project {
  const scene = structuredClone(sceneOf(project));
  change(scene);
  return withFile(project, project.scene, scene);
}

/** The first of "name", "name_2" and so on that is free. */
export function freeName(wanted: string, taken: Iterable<string>, extension = ""): string {
  const names = new Set(taken);
  let name = wanted + extension;
  for (let n = 2; names.has(name); n++) name = `${wanted}_${n}${extension}`;
  return name;
}
