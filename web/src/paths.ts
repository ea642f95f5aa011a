// Checks a path and its value against an object's generated table of paths. What is not known until the program runs,
// such as a path of the type `string` or a parsed file, passes here and is checked by the library.
import type { StageFields } from "./generated/fields.js";
import type { Value, WorldObject } from "./object.js";
import type { Json, Vec2 } from "./types.js";

/** The key under which a class declares its table. It exists only in the types. */
export declare const PATHS: unique symbol;

export interface HasPaths {
  readonly [PATHS]: object;
}

type KeysOf<Table> = Table extends unknown ? keyof Table & string : never;
type Known<O extends HasPaths> = KeysOf<O[typeof PATHS]>;
type IsOpen<O extends HasPaths, P> = string extends P ? true : [Known<O>] extends [never] ? true : false;

type WithIndexZero<P> = P extends `${infer List}[${infer Index}]${infer Rest}`
  ? `${List}[${Index extends "+" ? "+" : 0}]${WithIndexZero<Rest>}`
  : P;

/** A stage that goes by a name of its own may be of any type. */
type WithoutOwnName<P> = P extends `additives.${infer Name}.${infer Rest}`
  ? Name extends keyof StageFields
    ? P
    : `additives[0].${Rest}`
  : P extends `additives.${string}`
    ? "additives[0]"
    : P;

type Key<P> = WithIndexZero<WithoutOwnName<P>>;
type LookUp<Table, K> = Table extends unknown ? Table[K & keyof Table] : never;

/** The paths that the object has, which an editor offers, and `P` if it is another way to write one of them. */
export type Path<O extends HasPaths, P> =
  IsOpen<O, P> extends true ? P : [Key<P>] extends [Known<O>] ? P | Known<O> : Known<O>;

/** What may be written at a path. */
export type ValueAt<O extends HasPaths, P> = IsOpen<O, P> extends true ? Value : LookUp<O[typeof PATHS], Key<P>>;

/** Values by their paths. */
export type Changes<O extends HasPaths> = Partial<O[typeof PATHS]>;

/** `Wanted`, unless `Given` is as open as `Json` or `Fields`. */
export type Checked<Given, Wanted> = [Json] extends [Given] ? Given : string extends keyof Given ? Given : Wanted;

/** `Wanted`, unless `Given` is any string. */
export type Name<Given, Wanted> = string extends Given ? Given : Wanted;

type ReadEach<T> = T extends WorldObject | Vec2
  ? never
  : T extends string | number | boolean | null
    ? T
    : T extends readonly (infer Item)[]
      ? Read<Item>[]
      : { [K in keyof T]-?: Read<Exclude<T[K], undefined>> };

/** A value as it is read: a stage or a table with all its fields, a vector as an array, and an object as its name. */
export type Read<T> = ReadEach<[Extract<T, { type: string }>] extends [never] ? T : Exclude<T, string>>;

export type ReadAt<O extends HasPaths, P> = IsOpen<O, P> extends true ? Json : Read<ValueAt<O, P>>;
