// Paths within a project. They have "/" between folders, and start at the project's own folder.
import type { Json, JsonObject } from "../../src/index.js";
import { isObject } from "./values.js";

export const PROFILES = [".camorbit", ".camnoiseprofile", ".camblendprofile"];
export const DOCUMENTS = [".json", ".camrig", ...PROFILES];
export const MODELS = [".obj", ".gltf", ".glb"];
export const DATA = [".csv", ...MODELS, ".bin"];
export const RECORDING = ".camrec";

const PATH_KEYS = /(^|\.)(level|file|track|cameras|rig|profile|blends|value)$/;

export const extensionOf = (path: string): string => /\.[^./]*$/.exec(path)?.[0].toLowerCase() ?? "";
export const baseName = (path: string): string => path.split(/[/\\]/).at(-1) ?? "";
export const stemOf = (path: string): string => path.replace(/\.[^./]*$/, "");
/** With its last "/", so that a name can follow. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);
export const isDocument = (path: string): boolean => DOCUMENTS.includes(extensionOf(path));
export const isOutside = (path: string): boolean => /^(\.\.)?\//.test(path);

/** The file that `from` calls `name`. */
export function resolvePath(from: string, name: string): string {
  const parts = name.startsWith("/") ? [] : from.split("/").slice(0, -1);
  for (const part of name.split(/[/\\]/)) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== ".") parts.push(part);
  }
  return parts.join("/");
}

/** What `from` must call the file. */
export function relativePath(from: string, path: string): string {
  if (path.startsWith("/")) return path;
  const [folders, parts] = [from.split("/").slice(0, -1), path.split("/")];
  let shared = 0;
  while (shared < folders.length && folders[shared] === parts[shared]) shared++;
  return [...folders.slice(shared).fill(".."), ...parts.slice(shared)].join("/");
}

/** A copy in which `change` has replaced each file's name. */
export function mapPaths(document: JsonObject, change: (path: string) => string): JsonObject {
  const visit = (value: Json, key: string): Json => {
    if (typeof value === "string") {
      return PATH_KEYS.test(key) && [...DOCUMENTS, ...DATA].includes(extensionOf(value)) ? change(value) : value;
    }
    if (Array.isArray(value)) return value.map((item) => visit(item, key));
    if (!isObject(value)) return value;
    const copy = { ...value };
    for (const name of Object.keys(copy)) copy[name] = visit(copy[name], name);
    return copy;
  };
  return visit(document, "") as JsonObject;
}

export function pathsIn(document: JsonObject): string[] {
  const found = new Set<string>();
  mapPaths(document, (path) => (found.add(path), path));
  return [...found];
}

/** The first of "name", "name_2" and so on that is free. */
export function freeName(wanted: string, taken: Iterable<string>, extension = ""): string {
  const names = new Set([...taken].map((name) => name.toLowerCase()));
  let name = wanted + extension;
  for (let n = 2; names.has(name.toLowerCase()); n++) name = `${wanted}_${n}${extension}`;
  return name;
}

/** An object's name, as far as every file system takes it. */
export const fileStem = (name: string): string => name.replace(/[^\p{L}\p{N}_-]+/gu, "_");
