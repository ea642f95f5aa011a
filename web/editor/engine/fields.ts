// An object's fields by any path, and in any file's axes.
import type { Convention, Json, JsonObject, WorldObject } from "../../src/index.js";
import { bool } from "../../src/native/layout.js";
import * as structs from "../../src/native/structs.js";
import { putField, takeValue } from "../../src/object.js";

export interface Axes {
  convention: Convention;
  unitsPerMetre: number;
}

export function axesOf({ axes = "z_up", units_per_metre = 1 }: JsonObject): Axes {
  return { convention: axes as Convention, unitsPerMetre: units_per_metre as number };
}

/** In the world's axes, unless others are given. `terse` leaves out what is at its default. */
export function getField(object: WorldObject, path = "", { axes, terse }: { axes?: Axes; terse?: boolean } = {}): Json {
  const { link } = object;
  const m = link.begin();
  const { offsets } = structs.editOptions;
  link.c.camrig_default_edit_options(m.result, link.world);
  if (axes) structs.axes.write(link.heap, m.result + offsets.axes, axes);
  bool.write(link.heap, m.result + offsets.omitDefaults, terse ?? false);
  return takeValue(link, link.c.camrig_get(link.world, object.id(m), m.text(path), m.result));
}

export const fieldsOf = (object: WorldObject): JsonObject => getField(object) as JsonObject;

export function setField(object: WorldObject, path: string, value: Json): void {
  const { link } = object;
  const m = link.begin();
  link.check(link.c.camrig_set(link.world, object.id(m), m.text(path), putField(link, m, value), 0));
}

export function removeField(object: WorldObject, path: string): void {
  const { link } = object;
  const m = link.begin();
  link.check(link.c.camrig_remove(link.world, object.id(m), m.text(path)));
}
