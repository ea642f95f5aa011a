// JavaScript's values to and from the library's document tree.
import { CamrigError } from "../error.js";
import type { Json, Point } from "../types.js";
import type { Arena } from "./arena.js";
import type { At } from "./exports.js";
import type { Heap } from "./heap.js";
import { f64, i32, u32 } from "./layout.js";
import * as structs from "./structs.js";

const [NULL, BOOL, NUMBER, TEXT, LIST, MAP, VECTOR, ID] = [0, 1, 2, 3, 4, 5, 6, 7];
const MAX_DEPTH = 64;
const { size, offsets } = structs.value;

/** Gives the id of a value that stands for an object of the world. */
export type Identify = (value: object) => { index: number; generation: number } | undefined;

/** `{x, y, z}` or `{x, y}`, or an instance of an engine's vector class. */
function isVector(value: object): value is Point {
  const { x, y, z } = value as Partial<Point>;
  if (typeof x !== "number" || typeof y !== "number" || typeof (z ?? 0) !== "number") return false;
  return Object.getPrototypeOf(value) !== Object.prototype || Object.keys(value).length === (z === undefined ? 2 : 3);
}

function writeItems(arena: Arena, at: At, value: object, identify: Identify | undefined, depth: number): number {
  if (depth >= MAX_DEPTH) throw new CamrigError("limit", "", `is nested more than ${MAX_DEPTH} deep`);
  const isList = Array.isArray(value);
  const entries = isList ? [...value.entries()] : Object.entries(value).filter(([, item]) => item !== undefined);
  const items = arena.allocate(entries.length * size);
  entries.forEach(([key, item], i) => {
    write(arena, items + i * size, item, identify, depth + 1);
    u32.write(arena.heap, items + i * size + offsets.key, isList ? 0 : arena.text(String(key)));
  });
  u32.write(arena.heap, at + offsets.items, items);
  u32.write(arena.heap, at + offsets.count, entries.length);
  return isList ? LIST : MAP;
}

/** Returns the kind. */
function writeContent(arena: Arena, at: At, value: unknown, identify: Identify | undefined, depth: number): number {
  if (value === null || value === undefined) return NULL;
  if (typeof value === "number" || typeof value === "boolean") {
    f64.write(arena.heap, at + offsets.number, Number(value));
    return typeof value === "number" ? NUMBER : BOOL;
  }
  if (typeof value === "string") {
    u32.write(arena.heap, at + offsets.text, arena.text(value));
    return TEXT;
  }
  if (typeof value !== "object") throw new CamrigError("invalid", "", `a ${typeof value} is not a field's value`);
  const id = identify?.(value);
  if (id) {
    structs.id.write(arena.heap, at + offsets.id, id);
    return ID;
  }
  if (identify && isVector(value)) {
    if (value.z === undefined) return writeItems(arena, at, [value.x, value.y], identify, depth);
    structs.vec3.write(arena.heap, at + offsets.vector, arena.point(value));
    return VECTOR;
  }
  return writeItems(arena, at, value, identify, depth);
}

function write(arena: Arena, at: At, value: unknown, identify: Identify | undefined, depth: number): void {
  arena.heap.f64.fill(0, at >> 3, (at + size) >> 3);
  i32.write(arena.heap, at + offsets.kind, writeContent(arena, at, value, identify, depth));
}

/** Without `identify` it takes only what JSON can say, as the command line would. */
export function putValue(arena: Arena, value: unknown, identify?: Identify): At {
  const at = arena.allocate(size);
  write(arena, at, value, identify, 0);
  return at;
}

export function readValue(heap: Heap, at: At): Json {
  const { kind, number, text, items, count, vector } = structs.value.read(heap, at);
  const places = Array.from({ length: kind === LIST || kind === MAP ? count : 0 }, (_, i) => items + i * size);
  switch (kind) {
    case BOOL:
      return number !== 0;
    case NUMBER:
      return number;
    case TEXT:
      return heap.text(text);
    case VECTOR:
      return [vector.x, vector.y, vector.z];
    case LIST:
      return places.map((item) => readValue(heap, item));
    case MAP:
      return Object.fromEntries(places.map((item) => [heap.text(u32.read(heap, item)), readValue(heap, item)]));
    default:
      return null;
  }
}
