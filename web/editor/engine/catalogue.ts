// The field tables, as camrig_catalogue describes them.
import type { Json } from "../../src/index.js";

export type FieldKind =
  | "bool"
  | "int"
  | "mask"
  | "collider"
  | "choice"
  | "curve"
  | "number"
  | "length"
  | "point"
  | "offset"
  | "direction"
  | "extent"
  | "per_axis"
  | "name"
  | "reference"
  | "struct"
  | "optional"
  | "list"
  | "profile"
  | "stage";

export interface Field {
  name: string;
  kind: FieldKind;
  help?: string;
  unit?: string;
  min?: number;
  max?: number;
  default?: Json;
  shown_when?: string;
  choices?: string[];
  fields?: Field[];
  element?: Field;
  profile?: string;
  kinds?: string[];
  phases?: string[];
}

export interface Table {
  name: string;
  help: string;
  fields: Field[];
}
export interface StageType extends Table {
  phase: string;
}
export interface ProfileType extends Table {
  extension: string;
  presets: string[];
}

export interface Catalogue {
  stages: StageType[];
  profiles: ProfileType[];
  objects: Table[];
  scene: Table[];
  actions: Table[];
}

export function named<T extends { name: string }>(list: readonly T[], name: string): T {
  const found = list.find((item) => item.name === name);
  if (!found) throw new Error(`the catalogue has no "${name}"`);
  return found;
}

export function profileTypeOf(catalogue: Catalogue, file: string): ProfileType | undefined {
  return catalogue.profiles.find((type) => file.toLowerCase().endsWith(type.extension));
}

/** The keys whose values can name an object of this kind. */
export function referenceKeys(catalogue: Catalogue, kind: string): Set<string> {
  const keys = new Set(kind === "camera" ? ["from", "to"] : []);
  const visit = (field: Field) => {
    if ((field.element ?? field).kinds?.includes(kind)) keys.add(field.name);
    (field.element ?? field).fields?.forEach(visit);
  };
  for (const table of [...catalogue.stages, ...catalogue.objects, ...catalogue.actions]) table.fields.forEach(visit);
  return keys;
}
