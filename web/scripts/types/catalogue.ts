// What camrig_catalogue gives, as far as the types need it.

export interface Field {
  name: string;
  kind: string;
  help?: string;
  unit?: string;
  default?: unknown;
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

export interface Catalogue {
  stages: (Table & { phase: string; common: number })[];
  profiles: (Table & { presets: string[] })[];
  objects: Table[];
}

export function stagesFor(catalogue: Catalogue, field: Field): Catalogue["stages"] {
  return catalogue.stages.filter(({ phase }) => field.phases?.includes(phase));
}

export function profileFor(catalogue: Catalogue, field: Field): Catalogue["profiles"][number] {
  const found = catalogue.profiles.find(({ name }) => name === field.profile);
  if (!found) throw new Error(`${field.name}: the catalogue has no profile "${field.profile}"`);
  return found;
}
