// Tracks as CSV, by the rules of docs/formats.md.
import { CamrigError } from "../../src/error.js";
import type { Vec3 } from "../../src/index.js";

export interface Key {
  t: number;
  position: Vec3;
  yaw: number;
  pitch: number;
  roll: number;
  teleport: boolean;
}
export interface Track {
  rows: (Key & { line: number })[];
  lacksZ: boolean;
}
interface Header {
  index: number;
  separator: string;
  columns: string[];
}

const COLUMNS = ["t", "x", "y", "z", "yaw", "pitch", "roll", "teleport"];
const HEADER_LINES = 100;
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const FLAGS = ["", "0", "false", "1", "true"];

function splitCells(line: string, separator: string): string[] {
  const cell = new RegExp(`(?:^|${separator})(?: *"((?:[^"]|"")*)" *|([^${separator}]*))`, "g");
  return [...` ${line}`.matchAll(cell)].map((found) => (found[1] ?? found[2]).trim());
}

function findHeader(lines: string[]): Header | undefined {
  for (const separator of ",;\t") {
    for (const [index, line] of lines.slice(0, HEADER_LINES).entries()) {
      const columns = splitCells(line.toLowerCase(), separator).map((name) => (name === "time" ? "t" : name));
      if (["t", "x", "y"].every((name) => columns.includes(name))) return { index, separator, columns };
    }
  }
  return undefined;
}

/** Other columns are skipped, but one that was meant as an angle would be lost without a word. */
function doubtColumns(columns: string[]): string | undefined {
  const shortened = (word: string) => [word, ...[...word].map((_, i) => word.slice(0, i) + word.slice(i + 1))];
  for (const [place, column] of columns.entries()) {
    if (COLUMNS.includes(column) && columns.indexOf(column) < place) return `the column "${column}" comes twice`;
    if (COLUMNS.includes(column)) continue;
    const meant = COLUMNS.slice(4).find((name) => {
      const isOneOff = shortened(column).some((word, i) => word === shortened(name)[i] || word === name);
      return isOneOff || shortened(name).includes(column) || new RegExp(`^${name}(_deg$|.*[([])`).test(column);
    });
    if (meant) return `unknown column "${column}"; did you mean "${meant}"?`;
  }
  return undefined;
}

/** Throws the cause alone; its caller knows the file and the line. */
function rowReader({ separator, columns }: Header) {
  let mark = separator === "," ? "." : undefined;
  const toNumber = (column: string, text: string) => {
    mark ??= /[.,]/.exec(text)?.[0];
    const plain = mark === "," ? text.replace(/[.,]/g, (found) => (found === "," ? "." : "?")) : text;
    if (!NUMBER.test(plain)) throw new Error(`${column} is "${text.slice(0, 40)}", which is not a number`);
    return Number(plain);
  };
  return (cells: string[], before: Key): Key => {
    if (cells.slice(columns.length).some(Boolean))
      throw new Error(`has more cells than the header's ${columns.length}`);
    const cell = (column: string) => cells[columns.indexOf(column)] ?? "";
    const number = (column: string, otherwise?: number) => {
      if (cell(column)) return toNumber(column, cell(column));
      if (otherwise === undefined) throw new Error(`has no value for ${column}`);
      return otherwise;
    };
    const flag = FLAGS.indexOf(cell("teleport").toLowerCase());
    if (flag < 0) throw new Error(`teleport is "${cell("teleport").slice(0, 40)}"; it must be 0, 1, false or true`);
    const t = number("t");
    const position = { x: number("x"), y: number("y"), z: number("z", columns.includes("z") ? undefined : 0) };
    const [yaw, pitch, roll] = (["yaw", "pitch", "roll"] as const).map((angle) => number(angle, before[angle]));
    return { t, position, yaw, pitch, roll, teleport: flag >= FLAGS.indexOf("1") };
  };
}

function parse(name: string, text: string, rest: Key): Track {
  const lines = text.split(/\r\n|\r|\n/);
  const header = findHeader(lines);
  if (!header) throw new CamrigError("invalid", "line 1", "has no header that names the columns t, x, y and z", name);
  const doubt = doubtColumns(header.columns);
  if (doubt) throw new CamrigError("invalid", `line ${header.index + 1}`, doubt, name);
  const readRow = rowReader(header);
  const rows: Track["rows"] = [];
  for (let index = header.index + 1; index < lines.length; index++) {
    const cells = splitCells(lines[index], header.separator);
    try {
      if (cells.some(Boolean)) rows.push({ ...readRow(cells, rows.at(-1) ?? rest), line: index + 1 });
    } catch (error) {
      throw new CamrigError("invalid", `line ${index + 1}`, (error as Error).message, name);
    }
  }
  if (rows.length === 0) throw new CamrigError("invalid", "", "has no rows after its header", name);
  return { rows, lacksZ: !header.columns.includes("z") };
}

/** Every edit loads the scene again. */
const parsed = new WeakMap<Uint8Array, { angles: string; track: Track }>();

/** `rest` gives the angles that have no column. */
export function parseTrack(name: string, bytes: Uint8Array, rest: Key): Track {
  const angles = [rest.yaw, rest.pitch, rest.roll].join();
  const known = parsed.get(bytes);
  if (known?.angles === angles) return known.track;
  const track = parse(name, new TextDecoder().decode(bytes), rest);
  parsed.set(bytes, { angles, track });
  return track;
}

export function formatTrack(keys: readonly Key[]): Uint8Array {
  const rows = keys.map(({ t, position: { x, y, z }, yaw, teleport }) =>
    [t, x, y, z, yaw, Number(teleport)].map((number) => Number(number.toFixed(4))).join(),
  );
  return new TextEncoder().encode(`t,x,y,z,yaw,teleport\n${rows.join("\n")}\n`);
}
