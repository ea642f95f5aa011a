// Every path into an object. A list's items go by the index 0, to which src/paths.ts reduces any other.
import { profileFor, stagesFor, type Catalogue, type Field } from "./catalogue.js";
import { comment, helpOf, typeOf, union } from "./spelling.js";

type Found = [path: string, field: Field];

function* inTable(catalogue: Catalogue, prefix: string, fields: Field[]): Generator<Found> {
  for (const field of fields) yield* inField(catalogue, prefix + field.name, field);
}

function* inList(catalogue: Catalogue, path: string, list: Field, element: Field): Generator<Found> {
  yield [`${path}[+]`, { ...element, help: `A new last item. ${list.help}` }];
  yield* inField(catalogue, `${path}[0]`, element);
  for (const stage of stagesFor(catalogue, element)) {
    yield [`${path}.${stage.name}`, { ...element, help: stage.help }];
    yield* inTable(catalogue, `${path}.${stage.name}.`, stage.fields);
  }
}

function* inField(catalogue: Catalogue, path: string, field: Field): Generator<Found> {
  yield [path, field];
  if (field.fields) yield* inTable(catalogue, `${path}.`, field.fields);
  if (field.element) yield* inList(catalogue, path, field, field.element);
  if (field.profile) yield* inTable(catalogue, `${path}.`, profileFor(catalogue, field).fields);
  for (const stage of stagesFor(catalogue, field)) yield* inTable(catalogue, `${path}.`, stage.fields);
}

/** Stages may share a field's name. The path then takes the values of each, and has the help of each. */
export function pathsOf(catalogue: Catalogue, fields: Field[]): string {
  const meanings = new Map<string, Field[]>();
  for (const [path, field] of inTable(catalogue, "", fields))
    meanings.set(path, [...(meanings.get(path) ?? []), field]);
  const member = ([path, all]: [string, Field[]]) => {
    const help = [...new Set(all.map(helpOf))].join(" Or: ");
    return `${comment(help)}"${path}": ${union(all.map((field) => typeOf(catalogue, field)))};\n`;
  };
  return [...meanings].map(member).join("");
}
