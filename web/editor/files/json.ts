import { CamrigError } from "../../src/error.js";
import type { Json, JsonObject } from "../../src/index.js";
import { isObject } from "./project.js";

const WIDTH = 120;

/** Browsers give the place in words of their own. */
function placeOf(message: string, text: string): string {
  const offset = /position (\d+)/.exec(message);
  if (!offset) return /line \d+ column \d+/.exec(message)?.[0].replace(" column", ", column") ?? "";
  const lines = text.slice(0, Number(offset[1])).split("\n");
  return `line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
}

export function parseDocument(name: string, text: string): JsonObject {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    throw new CamrigError("invalid", placeOf(message, text), message.replace(/ (in JSON )?at position.*/s, ""), name);
  }
  if (!isObject(value)) throw new CamrigError("invalid", "", 'must hold one object, such as {"format": 1}', name);
  return value;
}

function layOut(value: Json, indent: string, used: number): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  const items = Object.entries(value).map(([key, item]) => {
    const lead = Array.isArray(value) ? "" : `${JSON.stringify(key)}: `;
    return lead + layOut(item, `${indent}  `, lead.length);
  });
  const line = open + items.join(", ") + close;
  if (indent && !line.includes("\n") && indent.length + used + line.length < WIDTH) return line;
  return `${open}\n${items.map((item) => `${indent}  ${item}`).join(",\n")}\n${indent}${close}`;
}

/** What fits on a line stays on one, so that files are short and their diffs are small. */
export const formatDocument = (document: JsonObject): string => `${layOut(document, "", 0)}\n`;

/** A copy in which `change` has replaced each text. `key` is that of the text, or of the list that holds it. */
export function mapTexts(value: Json, change: (text: string, key: string) => Json, key = ""): Json {
  if (typeof value === "string") return change(value, key);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change, key));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, mapTexts(item, change, name)]));
}
