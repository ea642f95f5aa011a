import { CamrigError } from "../../src/error.js";
import type { JsonObject } from "../../src/index.js";
import { parseGltf } from "./gltf.js";
import { parseObj } from "./obj.js";
import { extensionOf, isObject, type ProjectFile } from "./project.js";

export interface Triangles {
  vertices: Float32Array;
  indices: Uint32Array;
}

export const isLevel = (name: string): boolean => [".obj", ".gltf", ".glb"].includes(extensionOf(name));

export function levelName({ level }: JsonObject): string | undefined {
  const name = isObject(level) ? level.file : level;
  return typeof name === "string" ? name : undefined;
}

/** A fault is kept until the file is used as a level: it may be there only for its animation. */
const parsed = new WeakMap<Uint8Array, Triangles | Error>();

async function parse(name: string, bytes: Uint8Array, files: ReadonlyMap<string, ProjectFile>): Promise<Triangles> {
  const isObj = extensionOf(name) === ".obj";
  const mesh = isObj ? parseObj(name, new TextDecoder().decode(bytes)) : await parseGltf(name, bytes, files);
  if (mesh.indices.length === 0) throw new CamrigError("invalid", "", "has no triangles", name);
  return { vertices: new Float32Array(mesh.vertices), indices: new Uint32Array(mesh.indices) };
}

/** Parsing may have to wait, and loading a scene cannot. So this comes first. */
export async function prepareLevels(files: ReadonlyMap<string, ProjectFile>): Promise<void> {
  for (const [name, bytes] of files) {
    if (!isLevel(name) || !(bytes instanceof Uint8Array) || parsed.has(bytes)) continue;
    parsed.set(bytes, await parse(name, bytes, files).catch((error: Error) => error));
  }
}

export function trianglesOf(name: string, bytes: Uint8Array): Triangles {
  const found =
    parsed.get(bytes) ?? new CamrigError("invalid", "", "a level must be an .obj, .gltf or .glb file", name);
  if (found instanceof Error) throw found;
  return found;
}
