import type { Convention, FileOptions } from "../types.js";
import type { Arena } from "./arena.js";
import type { At } from "./exports.js";
import { u32 } from "./layout.js";
import * as structs from "./structs.js";
import { putValue } from "./values.js";

/** Where `name` leads from the file `from`, without "." and "..". */
export function resolvePath(from: string, name: string): string {
  const parts = name.startsWith("/") ? [] : from.split("/").slice(0, -1);
  for (const part of name.split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== ".") parts.push(part);
  }
  return parts.join("/");
}

const openAmong = (files: Readonly<Record<string, unknown>>) => (from: string, name: string) => {
  const path = resolvePath(from, name);
  return Object.hasOwn(files, path) ? { path, value: files[path] } : undefined;
};

function holdsVector(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (Array.isArray(value) && value.length === 3 && value.every((part) => typeof part === "number")) return true;
  return Object.values(value).some(holdsVector);
}

/** A file means the same in every world, so one that was written for this world's axes has to say so. */
export function hintAtAxes(file: unknown, { path = "a rig" }: FileOptions, axes: Convention): void {
  if ("axes" in (file as object) || !holdsVector(file)) return;
  console.warn(
    `camrig: ${path} has no "axes", so its vectors are read with +Z up. ` +
      `Add "axes": "${axes}" if they are in this world's axes, or "axes": "z_up" to confirm.`,
  );
}

/** A `camrig_document` in the arena. It can open other files until `callback` is removed from the heap. */
export function putDocument(arena: Arena, value: unknown, options: FileOptions): { at: At; callback: number } {
  const { heap } = arena;
  const { path, files = {}, open = openAmong(files) } = options;
  const [at, valueAt, pathAt] = [arena.allocate(structs.document.size), putValue(arena, value), arena.text(path)];
  const callback = heap.addCallback((_, from, name, openedValue, openedPath) => {
    const found = open(from ? heap.text(from) : "", heap.text(name));
    if (!found) return 0;
    u32.write(heap, openedValue, putValue(arena, found.value));
    u32.write(heap, openedPath, arena.text(found.path));
    return 1;
  });
  heap.c.web_document(at, valueAt, pathAt, callback);
  return { at, callback };
}
