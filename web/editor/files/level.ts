import type { JsonObject } from "../../src/index.js";
import { extensionOf, isObject } from "./project.js";

export interface Triangles {
  vertices: Float32Array;
  indices: Uint32Array;
}

export const isLevel = (name: string): boolean => [".obj", ".gltf", ".glb"].includes(extensionOf(name));

export function levelName({ level }: JsonObject): string | undefined {
  const name = isObject(level) ? level.file : level;
  return typeof name === "string" ? name : undefined;
}
