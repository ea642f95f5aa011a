// The TypeScript declarations: the calls as WebAssembly passes them, and the layouts of the structs.
import { camelCase, shortValues } from "./names.mjs";

const HEADING = "// Generated from the C headers by api/generate.mjs.";

/** Each one's layout, and its type as an argument. */
const SCALARS = {
  bool: ["bool", "Flag"],
  int: ["i32", "number"],
  "unsigned int": ["u32", "number"],
  uint32_t: ["u32", "number"],
  size_t: ["u32", "number"],
  uint64_t: ["u64", "bigint"],
  float: ["f32", "number"],
  double: ["f64", "number"],
};

/** Enums that stay numbers, since the library has their texts or they are compared on a hot path. */
const NUMBERED = ["camrig_value_kind", "camrig_event_kind", "camrig_verdict"];
/** Structs that are only read, so that their texts can come as strings. */
const READ_ONLY = ["camrig_preset", "camrig_event", "camrig_move"];

const named = (list, type) => list.find(({ name }) => name === type.name);
const isAddress = (type) => Boolean(type.result || type.pointers);
const scalarOf = (api, type) => SCALARS[(named(api.aliases, type)?.type ?? type).name];
const isPassedByAddress = (api, type) => !isAddress(type) && named(api.structs, type);
/** So that a bundler drops the layouts that are not used. */
const pure = (call) => `/* @__PURE__ */ layout.${call}`;

function argumentType(api, type) {
  return isAddress(type) || isPassedByAddress(api, type) ? "At" : (scalarOf(api, type)?.[1] ?? "number");
}

function callOf(api, { name, result, parameters }) {
  const list = parameters.map(({ name, type }) => `${camelCase(name)}: ${argumentType(api, type)}`);
  if (isPassedByAddress(api, result)) return `  ${name}(${["out: At", ...list].join(", ")}): void;`;
  const returned = result.name === "void" && !result.pointers ? "void" : argumentType(api, result);
  return `  ${name}(${list.join(", ")}): ${returned.replace("Flag", "number")};`;
}

function layoutOf(api, owner, type) {
  if (type.length && type.name === "char") return pure(`chars(${type.length})`);
  if (type.length) return pure(`array(${layoutOf(api, owner, { ...type, length: 0 })}, ${type.length})`);
  if (isAddress(type)) return type.name === "char" && READ_ONLY.includes(owner) ? "layout.text" : "layout.u32";
  const [enumeration, struct] = [named(api.enums, type), named(api.structs, type)];
  if (struct) return struct.members.length === 1 && struct.members[0].name === "id" ? "id" : camelCase(type.name);
  if (!enumeration) return `layout.${scalarOf(api, type)[0]}`;
  const names = JSON.stringify(shortValues(enumeration).map(({ short }) => short));
  return NUMBERED.includes(type.name) ? "layout.i32" : pure(`choice(${names})`);
}

function structOf(api, { name, members }) {
  const list = members.map((member) => `${camelCase(member.name)}: ${layoutOf(api, name, member.type)}`);
  return `export const ${camelCase(name)} = ${pure(`struct("${name}", { ${list.join(", ")} })`)};`;
}

export function typescriptCalls(api) {
  return [
    HEADING,
    'import type { At, Flag } from "../native/exports.js";',
    "export interface Calls {",
    ...api.functions.filter(({ variadic }) => !variadic).map((entry) => callOf(api, entry)),
    "}\n",
  ].join("\n");
}

export function typescriptStructs(api) {
  const structs = api.structs.map((entry) => structOf(api, entry));
  return [HEADING, 'import * as layout from "../native/layout.js";', ...structs, ""].join("\n");
}
