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
  required?: string[];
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
