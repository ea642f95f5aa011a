// A project is files as they are on disk. Documents are read from them, and changes are patched into their text.
import { CamrigError } from "../../src/error.js";
import type { JsonObject } from "../../src/index.js";
import { formatDocument, parseDocument } from "./json.js";
import { patchText } from "./patch.js";
import { isDocument, mapPaths, pathsIn, relativePath, resolvePath } from "./paths.js";
import { isEqual } from "./values.js";

export type Files = ReadonlyMap<string, Uint8Array>;

/** Where a project came from. All the states of one project share it. */
export interface Origin {
  readonly name: string;
  /** Set where the browser can write to the folder. */
  readonly folder?: FileSystemDirectoryHandle;
  /** Each file as it was opened or last saved. */
  readonly saved: Map<string, Uint8Array>;
  /** Files that the editor made up to show a folder's rigs. They are saved only once one of them is edited. */
  scratch: string[];
  /** Set for a game's folder: the files that have been saved since it was opened. */
  edited?: string[];
}

/** A scene, and the files of its folder. It is never changed: an edit makes another. */
export interface Project {
  readonly origin: Origin;
  readonly scene: string;
  readonly files: Files;
}

/** A byte order mark stays in the text, so that it is written back. */
export const textOf = (bytes: Uint8Array): string => new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
export const encode = (text: string): Uint8Array => new TextEncoder().encode(text);

export function newProject(name: string, scene: string, files: Files, folder?: FileSystemDirectoryHandle): Project {
  return { origin: { name, folder, saved: new Map(files), scratch: [] }, scene, files };
}

export function bytesOf({ files, scene }: Pick<Project, "files" | "scene">, path: string): Uint8Array {
  const bytes = files.get(path);
  if (!bytes) throw new CamrigError("io", "", `needs "${path}"; open the two files together, or their folder`, scene);
  return bytes;
}

const parsed = new WeakMap<Uint8Array, { path: string; written: JsonObject; document: JsonObject }>();

function remember(path: string, bytes: Uint8Array, written: JsonObject) {
  const known = { path, written, document: mapPaths(written, (name) => resolvePath(path, name)) };
  parsed.set(bytes, known);
  return known;
}

function parse(path: string, bytes: Uint8Array) {
  const known = parsed.get(bytes);
  return known?.path === path ? known : remember(path, bytes, parseDocument(path, bytes));
}

/** It names other files by their paths in the project, however it spells them. Do not change it. */
export function documentOf(project: Pick<Project, "files" | "scene">, path: string): JsonObject {
  return parse(path, bytesOf(project, path)).document;
}

/** Undefined for a file that is missing, or is not a document that parses. */
export function tryDocument(files: Files, path: string): JsonObject | undefined {
  try {
    return isDocument(path) ? documentOf({ files, scene: path }, path) : undefined;
  } catch {
    return undefined;
  }
}

export const sceneOf = (project: Project): JsonObject => documentOf(project, project.scene);

/** The file, those that it names, and those that they name. Some may be missing. */
export function reachedFrom(files: Files, path: string): string[] {
  const reached = new Set([path]);
  for (const next of reached) for (const named of pathsIn(tryDocument(files, next) ?? {})) reached.add(named);
  return [...reached];
}

/** A new file must not take one of these, not even that of a file which has left the project but not the disk. */
export const takenPaths = ({ files, origin }: Project): string[] => [...files.keys(), ...origin.saved.keys()];

export function withFile(project: Project, path: string, bytes: Uint8Array): Project {
  return { ...project, files: new Map(project.files).set(path, bytes) };
}

export function withNewDocument(project: Project, path: string, document: JsonObject): Project {
  return withFile(project, path, encode(formatDocument(mapPaths(document, (named) => relativePath(path, named)))));
}

/** `change` gets a copy of the document to write to. */
export function withDocument(project: Project, path: string, change: (document: JsonObject) => void): Project {
  const bytes = bytesOf(project, path);
  const { written, document } = parse(path, bytes);
  const changed = mapPaths(document, (named) => named);
  change(changed);
  if (isEqual(changed, document)) return project;
  const spellings = new Map(pathsIn(written).map((name) => [resolvePath(path, name), name]));
  const spelt = mapPaths(changed, (named) => spellings.get(named) ?? relativePath(path, named));
  const text = patchText(textOf(bytes), written, spelt);
  const patched = encode(text);
  // The text is read back, so that what runs is what will be saved. The browser's parser is quicker at that.
  remember(path, patched, JSON.parse(text.replace(/^\uFEFF/, "")) as JsonObject);
  return withFile(project, path, patched);
}

export function withScene(project: Project, change: (scene: JsonObject) => void): Project {
  return withDocument(project, project.scene, change);
}
