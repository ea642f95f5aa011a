// The text of src/generated/fields.ts.
import type { Preset } from "../../src/types.js";
import type { Catalogue, Field, Table } from "./catalogue.js";
import { pathsOf } from "./paths.js";
import { comment, literals, membersOf, pascalCase, union } from "./spelling.js";

const HEAD = `// Generated from the library's field tables by scripts/generate.
import type { Camera } from "../camera.js";
import type { Entity, Group } from "../entity.js";
import type { Profile } from "../profile.js";
import type { Vector } from "../types.js";

/** A stage with its fields, or just the name of its type. */
export type Stage<Name extends keyof StageFields = keyof StageFields> = Name | StageFields[Name];
`;

const everyField = (fields: Field[]): Field[] =>
  fields.flatMap((field) => [field, ...everyField(field.fields ?? (field.element ? [field.element] : []))]);

/** An editor shows help beside a member, but not beside a string. */
function names(name: string, help: string, entries: { name: string; help: string }[]): string {
  const members = entries.map((entry) => `${comment(entry.help)}${entry.name}: "${entry.name}",\n`);
  return `${comment(help)}export const ${name} = {\n${members.join("")}} as const;`;
}

function object(catalogue: Catalogue, name: string, { help, fields }: Table): string {
  return `${comment(help)}export interface ${name}Fields {\n${membersOf(catalogue, fields)}}
export interface ${name}Paths {\n"": ${name}Fields;\n${pathsOf(catalogue, fields)}}`;
}

function profiles(catalogue: Catalogue): string[] {
  const typeName = ({ name }: Table) => `${pascalCase(name)}Profile`;
  const byType = catalogue.profiles.map((type) => `${type.name}: ${typeName(type)}Fields;\n`);
  return [
    ...catalogue.profiles.flatMap((type) => [
      object(catalogue, typeName(type), type),
      `export type ${typeName(type)}Name = ${literals(type.presets)} | (string & {});`,
    ]),
    `export interface ProfileFields {\n${byType.join("")}}`,
    `export type ProfilePaths = ${union(catalogue.profiles.map((type) => `${typeName(type)}Paths`))};`,
  ];
}

function stages(catalogue: Catalogue): string[] {
  const tables = [...catalogue.objects, ...catalogue.stages];
  const phases = new Set(tables.flatMap(({ fields }) => everyField(fields)).flatMap((field) => field.phases ?? []));
  const inPhase = (phase: string) => catalogue.stages.filter((stage) => stage.phase === phase).map(({ name }) => name);
  const members = catalogue.stages.map(
    ({ name, help, fields }) => `${name}: {\n${comment(help)}type: "${name}";\n${membersOf(catalogue, fields)}};\n`,
  );
  return [
    `export interface StageFields {\n${members.join("")}}`,
    ...[...phases].map((phase) => `export type ${pascalCase(phase)}StageName = ${literals(inPhase(phase))};`),
    names("Stages", "The types of stage.", catalogue.stages),
  ];
}

export function declarations(catalogue: Catalogue, presets: Preset[], events: string[]): string {
  const curve = everyField(catalogue.objects.flatMap(({ fields }) => fields)).find(({ kind }) => kind === "curve");
  const described = presets.map(({ name, description }) => ({ name, help: description }));
  return [
    HEAD,
    names("Presets", "The ready-made cameras.", described),
    "export type PresetName = keyof typeof Presets;",
    `export type Curve = ${literals(curve?.choices ?? [])};`,
    `export type EventKind = ${literals(events)};`,
    ...stages(catalogue),
    ...profiles(catalogue),
    ...catalogue.objects.map((table) => object(catalogue, pascalCase(table.name), table)),
    "",
  ].join("\n");
}
