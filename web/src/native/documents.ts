import type { FileOptions } from "../types.js";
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

/** A `camrig_document` in the arena. It can open other files until `callback` is removed from the heap. */
export function putDocument(arena: Arena, value: unknown, options: FileOptions): { at: At; callback: number } {
  const { heap } = arena;
  const { path, files = {} } = options;
  const [at, valueAt, pathAt] = [arena.allocate(structs.document.size), putValue(arena, value), arena.text(path)];
  const callback = heap.addCallback((_, from, name, openedValue, openedPath) => {
    const found = resolvePath(from ? heap.text(from) : "", heap.text(name));
    if (!Object.hasOwn(files, found)) return 0;
    u32.write(heap, openedValue, putValue(arena, files[found]));
    u32.write(heap, openedPath, arena.text(found));
    return 1;
  });
  heap.c.web_document(at, valueAt, pathAt, callback);
  return { at, callback };
}
