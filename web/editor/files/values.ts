// Comparing JSON values, and reaching into them.
import type { Json, JsonObject } from "../../src/index.js";

/** A member's name, or an item's index. */
export type Step = string | number;
type Maybe = Json | undefined;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const isVector = (value: Maybe): value is number[] =>
  Array.isArray(value) && value.length > 0 && value.every((part) => typeof part === "number");

export function listOf<T extends Json = JsonObject>(holder: JsonObject, key: string): T[] {
  const list = holder[key];
  return Array.isArray(list) ? (list as T[]) : [];
}

export const rounded = (number: number, digits = 3): number => Number(number.toFixed(digits)) + 0;

/** Numbers may differ by the share `slack`. */
export function isEqual(a: Maybe, b: Maybe, slack = 0): boolean {
  if (a === b) return true;
  if (typeof a === "number" && typeof b === "number") return Math.abs(a - b) <= slack * Math.abs(a);
  if (!a || !b || typeof a !== "object" || typeof b !== "object" || Array.isArray(a) !== Array.isArray(b)) return false;
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length && entries.every(([key, item]) => isEqual(item, valueAt(b, [key]), slack))
  );
}

export function valueAt(value: Maybe, steps: readonly Step[]): Maybe {
  const member = (from: Maybe, step: Step) =>
    from && typeof from === "object" && Object.hasOwn(from, step) ? (from as JsonObject)[step] : undefined;
  return steps.reduce(member, value);
}

/** Of a path such as "additives[1].strength". */
export function stepsOf(path: string): Step[] {
  return [...path.matchAll(/\[(\d+)\]|[^.[\]]+/g)].map(([name, index]) => (index ? Number(index) : name));
}

export function pathOf(steps: readonly Step[]): string {
  return steps.map((step, i) => (typeof step === "number" ? `[${step}]` : i ? `.${step}` : step)).join("");
}

/** The steps of a path through `value`. Where it names a stage of a list, they have the stage's index. */
export function stepsIn(value: Json, path: string): Step[] {
  const steps = stepsOf(path);
  steps.forEach((step, i) => {
    const list = valueAt(value, steps.slice(0, i));
    if (!Array.isArray(list) || typeof step === "number") return;
    const found = ["name", "type"].map((key) => list.findIndex((item) => valueAt(item, [key]) === step));
    steps[i] = found.find((index) => index >= 0) ?? step;
  });
  return steps;
}

export const startsWith = (steps: readonly Step[], start: readonly Step[]): boolean =>
  start.every((step, i) => step === steps[i]);

/** For each item of `after`, the index in `before` of the item that it was; -1 if it is new. */
export function align(before: readonly Json[], after: readonly Json[]): number[] {
  const sources = after.map((item, i) => (before.length === after.length && isEqual(item, before[i]) ? i : -1));
  const taken = new Set(sources);
  const likenesses = [(item: Json) => JSON.stringify(item), (item: Json) => valueAt(item, ["name"]), () => true];
  for (const likeness of isVector(after as Json[]) ? likenesses.slice(-1) : likenesses) {
    const free = new Map<Maybe, number[]>();
    before.forEach((item, i) => {
      const key = taken.has(i) ? undefined : likeness(item);
      if (key && !free.get(key)?.push(i)) free.set(key, [i]);
    });
    after.forEach((item, i) => {
      if (sources[i] < 0) taken.add((sources[i] = free.get(likeness(item))?.shift() ?? -1));
    });
  }
  return sources;
}
