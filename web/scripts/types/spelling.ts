// A field as TypeScript spells it.
import { profileFor, type Catalogue, type Field } from "./catalogue.js";

export const pascalCase = (name: string) => name.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());
export const union = (types: Iterable<string>) => [...new Set(types)].join(" | ") || "never";
export const literals = (names: string[]) => union(names.map((name) => JSON.stringify(name)));
export const comment = (text: string | undefined) => (text ? `/** ${text.replaceAll("*/", "* /")} */\n` : "");

/** Vectors' defaults are left out, since they depend on the world's axes. */
export function helpOf({ help = "", unit, default: initial }: Field): string {
  const isPlain = initial !== undefined && initial !== "" && typeof initial !== "object";
  const amount = [JSON.stringify(initial), unit].filter(Boolean).join(" ");
  return isPlain ? `${help} Default: ${amount}.` : help;
}

export function membersOf(catalogue: Catalogue, fields: Field[]): string {
  return fields.map((field) => `${comment(helpOf(field))}${field.name}?: ${typeOf(catalogue, field)};\n`).join("");
}

/** What may be written to the field. An item of a list has no name, and cannot be cleared. */
export function typeOf(catalogue: Catalogue, field: Field): string {
  const orNull = field.name ? " | null" : "";
  switch (field.kind) {
    case "bool":
      return "boolean";
    case "int":
    case "mask":
    case "collider":
    case "number":
    case "length":
      return "number";
    case "choice":
      return literals(field.choices ?? []);
    case "curve":
      return "Curve";
    case "point":
    case "offset":
    case "direction":
    case "extent":
    case "per_axis":
      return "Vector";
    case "name":
      return "string";
    case "reference":
      return union(["string", ...(field.kinds ?? []).map(pascalCase), "null"]);
    case "struct":
      return `{\n${membersOf(catalogue, field.fields ?? [])}}`;
    case "optional":
      return `{\n${membersOf(catalogue, field.fields ?? [])}} | null`;
    case "list":
      return `readonly (${typeOf(catalogue, field.element!)})[]`;
    case "profile": {
      const name = pascalCase(profileFor(catalogue, field).name);
      return `${name}ProfileFields | ${name}ProfileName | Profile | null`;
    }
    case "stage":
      return `Stage<${union((field.phases ?? []).map((phase) => `${pascalCase(phase)}StageName`))}>${orNull}`;
    default:
      throw new Error(`${field.name}: fields of the kind "${String(field.kind)}" have no type yet`);
  }
}
