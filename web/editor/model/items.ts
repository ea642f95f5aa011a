// Values that the library will take: for a new item of a list, a new action, or a field that goes back to its default.
import type { Json, JsonObject } from "../../src/index.js";
import { named, type Field } from "../engine/catalogue.js";
import { axesOf } from "../engine/fields.js";
import { isObject, isVector, valueAt } from "../files/values.js";
import { Conversion } from "./axes.js";
import { heroOf } from "./objects.js";
import type { Session } from "./session.js";
import { namesOf, type NamedKind, type Subject } from "./subject.js";
import { kindsOf } from "./walk.js";

export const namesFor = ({ world }: Session, field: Field): string[] =>
  kindsOf(field).flatMap((kind) => namesOf(world, kind as NamedKind));

/** In the scene's axes and units. */
export function defaultOf({ engine, scene }: Session, field: Field): Json {
  return new Conversion(engine, axesOf({}), axesOf(scene)).value(field.default ?? null, field);
}

/** Like the last item, but for what must differ: whom it names, its place or its time. */
export function newItem(session: Session, subject: Subject, element: Field, items: Json[]): Json {
  const last = items.at(-1);
  if (element.kind === "reference") {
    const name = namesFor(session, element).find((other) => other !== subject.name && !items.includes(other));
    if (name === undefined) throw new Error(`The list has every ${kindsOf(element).join(" and ")} already.`);
    return name;
  }
  if (isVector(last)) return last.with(0, last[0] + 2 * session.world.unitsPerMetre);
  if (element.kind === "name") return items.length > 0 ? `name_${items.length + 1}` : "name";
  if (!element.fields) return last ?? defaultOf(session, element) ?? 0;
  const item: JsonObject = isObject(last) ? { ...last } : {};
  for (const field of element.fields) {
    const others = items.map((other) => valueAt(other, [field.name]) ?? null);
    if (field.kind === "reference") item[field.name] = newItem(session, subject, field, others);
    else if (field.kind === "name" && !field.default) item[field.name] = newItem(session, subject, field, others);
    else if (field.name === "t" && typeof item.t === "number") item.t++;
  }
  return item;
}

/** With each key that its type requires. `camera` is the one that it is about, if it needs one. */
export function newAction(session: Session, type: string, t: number, camera: string | undefined): JsonObject {
  const { fields, required = [] } = named(session.engine.catalogue.actions, type);
  const start = (field: Field): Json => {
    if (field.kind === "list") return (field.help?.match(/\[.*?]/)?.[0] ?? ",").split(",").map(() => 0);
    if (field.kind === "name") return "name";
    if (field.kind === "length") return 10 * session.world.unitsPerMetre;
    if (field.kind !== "reference")
      return /point|offset|direction/.test(field.kind) ? [0, 0, 0] : Number(type === "time_scale");
    const names = namesFor(session, field);
    const name = [camera, heroOf(session), names.at(0)].find((other) => other !== undefined && names.includes(other));
    if (name === undefined) throw new Error(`The scene has no ${kindsOf(field).join(" or ")} for "${type}".`);
    return name;
  };
  if (type === "set") return { t, do: type, camera: start(named(fields, "camera")), field: "lens.fov", value: 60 };
  const keys = type === "turn_to" ? ["yaw", "pitch", ...required] : required;
  return { t, do: type, ...Object.fromEntries(keys.map((key) => [key, start(named(fields, key))])) };
}
