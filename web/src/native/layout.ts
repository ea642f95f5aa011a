// How C types lie in the module's memory.
import { CamrigError } from "../error.js";
import type { At } from "./exports.js";
import type { Heap } from "./heap.js";

export interface Reader<T> {
  readonly size: number;
  readonly align: number;
  read(heap: Heap, at: At): T;
}

export interface Layout<T> extends Reader<T> {
  write(heap: Heap, at: At, value: T): void;
}

export interface Struct<T> extends Layout<T> {
  /** The C type, against which the tests check the offsets. */
  readonly name: string;
  readonly offsets: Readonly<Record<keyof T, number>>;
}

function scalar<T>(size: number, get: (data: DataView, at: At) => T, set: (data: DataView, at: At, value: T) => void) {
  const layout: Layout<T> = {
    size,
    align: size,
    read: (heap, at) => get(heap.data, at),
    write: (heap, at, value) => set(heap.data, at, value),
  };
  return layout;
}

export const f64 = scalar(
  8,
  (data, at) => data.getFloat64(at, true),
  (data, at, n) => data.setFloat64(at, n, true),
);
export const f32 = scalar(
  4,
  (data, at) => data.getFloat32(at, true),
  (data, at, n) => data.setFloat32(at, n, true),
);
export const i32 = scalar(
  4,
  (data, at) => data.getInt32(at, true),
  (data, at, n) => data.setInt32(at, n, true),
);
export const u32 = scalar(
  4,
  (data, at) => data.getUint32(at, true),
  (data, at, n) => data.setUint32(at, n, true),
);
export const bool = scalar(
  1,
  (data, at) => data.getUint8(at) !== 0,
  (data, at, on) => data.setUint8(at, on ? 1 : 0),
);

export function colliderBits(collider: number): bigint {
  if (Number.isSafeInteger(collider) && collider >= 0) return BigInt(collider);
  const hint = 'For a collider of Rapier\'s, use idOf from "camrig/rapier"';
  throw new CamrigError("invalid", "collider", `is ${collider}; it must be a whole number, 0 or more. ${hint}`);
}

export const u64 = scalar(
  8,
  (data, at) => Number(data.getBigUint64(at, true)),
  (data, at, n) => data.setBigUint64(at, colliderBits(n), true),
);

/** A `const char *`. NULL reads as the empty text. */
export const text: Reader<string> = {
  size: 4,
  align: 4,
  read: (heap, at) => (u32.read(heap, at) ? heap.text(u32.read(heap, at)) : ""),
};

export const chars = (size: number): Reader<string> => ({ size, align: 1, read: (heap, at) => heap.text(at) });

/** An enum, by its names in order. */
export function choice<const T extends string>(names: readonly T[]): Layout<T> {
  return scalar(
    4,
    (data, at) => names[data.getInt32(at, true)],
    (data, at, name) => data.setInt32(at, names.indexOf(name), true),
  );
}

export function readArray<T>(heap: Heap, item: Reader<T>, at: At, count: number): T[] {
  return Array.from({ length: count }, (_, i) => item.read(heap, at + i * item.size));
}

export function array<T>(item: Reader<T>, count: number): Reader<T[]> {
  return { size: item.size * count, align: item.align, read: (heap, at) => readArray(heap, item, at, count) };
}

const alignUp = (offset: number, align: number) => Math.ceil(offset / align) * align;

/** The members in C's order, under C's names in camel case. Those that can only be read are not written. */
export function struct<T>(name: string, members: { [K in keyof T]: Reader<T[K]> | Layout<T[K]> }): Struct<T> {
  const keys = Object.keys(members) as (keyof T)[];
  const align = Math.max(...keys.map((key) => members[key].align));
  const offsets = {} as Record<keyof T, number>;
  let end = 0;
  for (const key of keys) {
    offsets[key] = alignUp(end, members[key].align);
    end = offsets[key] + members[key].size;
  }
  return {
    name,
    offsets,
    align,
    size: alignUp(end, align),
    read(heap, at) {
      const value = {} as T;
      for (const key of keys) value[key] = members[key].read(heap, at + offsets[key]);
      return value;
    },
    write(heap, at, value) {
      for (const key of keys) {
        const member = members[key];
        if ("write" in member) member.write(heap, at + offsets[key], value[key]);
      }
    },
  };
}
