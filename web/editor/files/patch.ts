// Changes the values in a JSON text, and leaves all else as its author wrote it.
import { findNodeAtLocation, parseTree, type Node } from "jsonc-parser";
import type { Json, JsonObject } from "../../src/index.js";
import { align, isEqual, isObject, stepsOf } from "./values.js";

const WIDTH = 120;

/** An item or a member as it will be written. `source` is its place in the old text, or -1. */
interface Piece {
  source: number;
  text: string;
}

/** The spaces and commas of a list or an object: one before each piece, and one after the last. */
type Gaps = string[];

const breaks = (gap: string) => gap.includes("\n");
const endOf = (node: Node) => node.offset + node.length;

/** A new value on one line; a long list of objects has one on each. `newline` includes the indent. */
function spell(value: Json, newline: string): string {
  if (isObject(value)) {
    const members = Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}: ${spell(item, newline)}`);
    return `{${members.join(", ")}}`;
  }
  if (!Array.isArray(value)) return JSON.stringify(value);
  const items = value.map((item) => spell(item, `${newline}  `));
  const line = `[${items.join(", ")}]`;
  return line.length > WIDTH && isObject(value[0]) ? `[${newline}  ${items.join(`,${newline}  `)}${newline}]` : line;
}

class Patcher {
  private readonly lineEnd: string;

  constructor(private readonly text: string) {
    this.lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
  }

  write(node: Node, before: Json, after: Json): string {
    if (isEqual(before, after)) return this.text.slice(node.offset, endOf(node));
    if (node.children?.length && Array.isArray(before) && Array.isArray(after) && after.length > 0) {
      return this.writeList(node, before, after);
    }
    if (node.children?.length && isObject(before) && isObject(after) && Object.keys(after).length > 0) {
      return this.writeObject(node, before, after);
    }
    return spell(after, this.newlineAt(node.offset));
  }

  private writeList(node: Node, before: Json[], after: Json[]): string {
    const [children, gaps] = [node.children ?? [], this.gapsOf(node)];
    const newline = this.newlineAt(children[children.length - 1].offset);
    const pieces = align(before, after).map((source, i) => ({
      source,
      text: source < 0 ? spell(after[i], newline) : this.write(children[source], before[source], after[i]),
    }));
    const isStacked = gaps.slice(0, -1).some(breaks) && isObject(after[0]);
    const isLong = isObject(after[0]) && pieces.reduce((sum, { text }) => sum + text.length, 0) > WIDTH;
    return `[${join(pieces, gaps, isStacked ? `,${newline}` : isLong ? `,${newline}  ` : ", ")}]`;
  }

  private writeObject(node: Node, before: JsonObject, after: JsonObject): string {
    const [children, gaps] = [node.children ?? [], this.gapsOf(node)];
    const newline = this.newlineAt(children[children.length - 1].offset);
    const kept = children.flatMap((member, source): Piece[] => {
      const [{ value: key }, value] = member.children as [{ value: string }, Node];
      if (!Object.hasOwn(after, key)) return [];
      return [
        { source, text: this.text.slice(member.offset, value.offset) + this.write(value, before[key], after[key]) },
      ];
    });
    const added = Object.keys(after)
      .filter((key) => !Object.hasOwn(before, key))
      .map((key) => ({ source: -1, text: `${JSON.stringify(key)}: ${spell(after[key], newline)}` }));
    // Where each member has its own line, a new one goes before the last, which then needs no new comma.
    const isStacked = gaps.slice(-2).every(breaks);
    const pieces = kept.toSpliced(isStacked ? -1 : kept.length, 0, ...added);
    return `{${join(pieces, gaps, isStacked ? `,${newline}` : ", ")}}`;
  }

  private gapsOf({ offset, length, children = [] }: Node): Gaps {
    const starts = [offset + 1, ...children.map(endOf)];
    return starts.map((start, i) => this.text.slice(start, children.at(i)?.offset ?? offset + length - 1));
  }

  private newlineAt(offset: number): string {
    const line = this.text.slice(this.text.lastIndexOf("\n", offset) + 1, offset);
    return this.lineEnd + (/^[ \t]*/.exec(line)?.[0] ?? "");
  }
}

function join(pieces: Piece[], gaps: Gaps, usual: string): string {
  const gapBefore = ({ source }: Piece, i: number) => (i === 0 ? gaps[0] : source > 0 ? gaps[source] : usual);
  return pieces.map((piece, i) => gapBefore(piece, i) + piece.text).join("") + gaps[gaps.length - 1];
}

/** `text` must be valid, and hold `before`. */
export function patchText(text: string, before: JsonObject, after: JsonObject): string {
  const root = parseTree(text.replace(/^\uFEFF/, " ")) as Node;
  return text.slice(0, root.offset) + new Patcher(text).write(root, before, after) + text.slice(endOf(root));
}

/** The line, from 1, of a message's place: "line 3, column 7", or as much of "cameras[0].body" as the text has. */
export function lineOf(text: string, place: string): number | undefined {
  const stated = /^line (\d+)/.exec(place);
  if (stated) return Number(stated[1]);
  const root = parseTree(text.replace(/^\uFEFF/, " "));
  for (const steps = stepsOf(place); root && steps.length > 0; steps.pop()) {
    const node = findNodeAtLocation(root, [...steps]);
    if (node) return text.slice(0, node.offset).split("\n").length;
  }
  return undefined;
}
