// Lookups in what camrig_catalogue gives.
import type { Catalogue, Field, Table } from "../../editor/engine/catalogue.js";

export type { Catalogue, Field, Table };

export function stagesFor(catalogue: Catalogue, field: Field): Catalogue["stages"] {
  return catalogue.stages.filter(({ phase }) => field.phases?.includes(phase));
}

export function profileFor(catalogue: Catalogue, field: Field): Catalogue["profiles"][number] {
  const found = catalogue.profiles.find(({ name }) => name === field.profile);
  if (!found) throw new Error(`${field.name}: the catalogue has no profile "${field.profile}"`);
  return found;
}
