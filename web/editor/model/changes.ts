// Finds what an edit changed in an object's fields, and writes just that into the object as a file spells it.
import type { Json, JsonObject } from "../../src/index.js";
import { align, isEqual, isObject, isVector, pathOf, startsWith, stepsIn, valueAt } from "../files/values.js";
import type { Step } from "../files/values.js";

type Maybe = Json | undefined;

/** All of an object's fields in one file's axes, before and after an edit. `terse` is `after` without its defaults. */
export interface States {
  before: Maybe;
  after: Maybe;
  terse: Maybe;
}

const within = ({ before, after, terse }: States, steps: readonly Step[]): States => ({
  before: valueAt(before, steps),
  after: valueAt(after, steps),
  terse: valueAt(terse, steps),
});

/** Over a rig or a preset, an object without a type changes only the keys that it has. */
const merges = (value: Maybe): value is JsonObject => isObject(value) && !("type" in value);

export const hasBase = (holder: JsonObject): boolean => "rig" in holder || "preset" in holder;

/** The deepest places that differ. A vector is one place, and so is a list whose items have come, gone or moved. */
export function changesOf(before: Maybe, after: Maybe, steps: Step[] = []): Step[][] {
  if (isEqual(before, after)) return [];
  if (isObject(before) && isObject(after) && before.type === after.type) {
    return Object.keys(after).flatMap((key) => changesOf(before[key], after[key], [...steps, key]));
  }
  const isSameList = Array.isArray(before) && Array.isArray(after) && before.length === after.length;
  if (isSameList && !isVector(after) && align(before, after).every((source, i) => source === i)) {
    return after.flatMap((item, i) => changesOf(before[i], item, [...steps, i]));
  }
  return [steps];
}

/** Parts that have not changed stay as they were written. */
function replacement(written: Maybe, { before, after, terse }: States): Json {
  const fresh = terse ?? after ?? null;
  if (!Array.isArray(written) || !Array.isArray(before) || !Array.isArray(after)) return fresh;
  if (written.length !== before.length) return fresh;
  return align(before, after).map((source, i) =>
    source >= 0 && isEqual(before[source], after[i]) ? written[source] : (valueAt(terse, [i]) ?? after[i]),
  );
}

/** What is written, with the change at `steps` below it. */
function rewritten(written: Maybe, steps: readonly Step[], states: States): Json {
  if (steps.length === 0) return replacement(written, states);
  const [step, ...rest] = steps;
  const inner = within(states, [step]);
  if (typeof step === "number") {
    const isSpelt = Array.isArray(written) && step < written.length;
    return isSpelt ? written.with(step, rewritten(written[step], rest, inner)) : replacement(undefined, states);
  }
  const type = valueAt(states.after, ["type"]);
  const members: JsonObject = isObject(written) ? { ...written } : type ? { type } : {};
  if (inner.after === null && inner.terse === undefined) delete members[step];
  else members[step] = rewritten(members[step], rest, inner);
  return members;
}

/** Where a holder that has a base says something about `steps`, or else where it would. */
function locate(holder: JsonObject, steps: readonly Step[], fields: Json, above: Step[] = []) {
  const stepsOfKey = (key: string) => stepsIn(fields, pathOf([...above, key]));
  const key = Object.keys(holder).findLast((name) => startsWith(steps, stepsOfKey(name)));
  if (key === undefined) return { holder, key, above };
  const [value, reached] = [holder[key], stepsOfKey(key)];
  if (!merges(value) || reached.length === steps.length) return { holder, key, above: reached };
  const found: { holder: JsonObject; key: string | undefined; above: Step[] } = locate(value, steps, fields, reached);
  return found;
}

/** Whether the holder overrides its base at `steps`. */
export function overrides(holder: JsonObject, steps: readonly Step[], fields: Json): boolean {
  const { holder: found, key } = locate(holder, steps, fields);
  return key !== undefined && !merges(found[key]);
}

/** Drops the overrides of parts of what is at `steps`, since that is being replaced whole. */
export function dropOverrides(holder: JsonObject, steps: readonly Step[], fields: Json, above: Step[] = []): void {
  for (const [key, value] of Object.entries(holder)) {
    const reached = stepsIn(fields, pathOf([...above, key]));
    if (startsWith(reached, steps) && (reached.length > steps.length || merges(value))) delete holder[key];
    else if (merges(value) && startsWith(steps, reached)) dropOverrides(value, steps, fields, reached);
  }
}

/** Changes `holder`, which is an object of a scene, or a whole rig or profile. */
export function writeChange(holder: JsonObject, steps: readonly Step[], states: States): void {
  if (!hasBase(holder)) {
    const key = steps[0];
    const changed = rewritten(holder, steps, states) as JsonObject;
    if (key in changed) holder[key] = changed[key];
    else delete holder[key];
    return;
  }
  const fields = states.before ?? null;
  dropOverrides(holder, steps, fields);
  const { holder: found, key, above } = locate(holder, steps, fields);
  const rest = steps.slice(above.length);
  if (key !== undefined) return void (found[key] = rewritten(found[key], rest, within(states, above)));
  const { after = null, terse } = within(states, steps);
  // A default must be spelt out where the value is merged into the base.
  const value = merges(after) ? after : (terse ?? after);
  if (found === holder && rest.length === 2 && typeof rest[1] === "string") holder[rest[0]] = { [rest[1]]: value };
  else found[pathOf(rest)] = value;
}
