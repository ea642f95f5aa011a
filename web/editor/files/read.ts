// Turns what the user opened into a project's files.
import { unzipSync } from "three/addons/libs/fflate.module.js";
import { CamrigError } from "../../src/error.js";
import { describeModel } from "../engine/readers.js";
import { baseName, DATA, DOCUMENTS, extensionOf, folderOf, isDocument, RECORDING } from "./paths.js";
import { reachedFrom, textOf, type Files, type Project } from "./project.js";
import type { RawFile } from "./saving.js";

/** They come with a level, and cameras have no use for them. */
const IGNORED = [".mtl", ".png", ".jpg", ".jpeg"];
const KNOWN = [...DOCUMENTS, ...DATA];
const MAX_BYTES = 1 << 30;
/** A game's folder has other JSON files, of any size. */
const MAX_SCENE_BYTES = 64 << 20;
const MAX_ENTRIES = 200_000;

export const EXTENSIONS = [...KNOWN, RECORDING, ".zip"];

/** The files of a folder by their paths, not yet read. */
export type Listing = Map<string, () => Promise<File>>;

export const isHidden = (name: string): boolean =>
  name.startsWith(".") || name === "node_modules" || name === "__MACOSX";
export const isWanted = (path: string): boolean => KNOWN.includes(extensionOf(path)) && !path.split("/").some(isHidden);
export const readBytes = async (file: Blob): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

/** It goes by the text, so that a scene with a slip in it still counts as one. */
export function isScene(path: string, bytes: Uint8Array): boolean {
  const text = extensionOf(path) === ".json" ? textOf(bytes) : "";
  return /"format"\s*:\s*\d/.test(text) && text.includes('"duration"');
}

/** The list of files asks at every edit, and a model may be large. */
const buffers = new WeakMap<Uint8Array, { model: string; paths: string[] }>();

function buffersOf(files: Files, model: string): string[] {
  const bytes = files.get(model);
  if (!bytes || !/\.(gltf|glb)$/i.test(model)) return [];
  try {
    if (buffers.get(bytes)?.model !== model) buffers.set(bytes, { model, paths: describeModel(files, model).buffers });
  } catch {
    // The scene that uses the model reports its fault.
  }
  return buffers.get(bytes)?.paths ?? [];
}

/** The files that it needs, with those that they need, and itself. Some may be missing. */
export function neededBy(files: Files, path: string): string[] {
  return reachedFrom(files, path).flatMap((reached) => [reached, ...buffersOf(files, reached)]);
}

export async function listFolder(folder: FileSystemDirectoryHandle): Promise<Listing> {
  const listing: Listing = new Map();
  const queue = [{ folder, start: "" }];
  let count = 0;
  for (const { folder: next, start } of queue) {
    for await (const [name, entry] of next.entries()) {
      if (++count > MAX_ENTRIES)
        throw new Error(`${folder.name} has over 200,000 files. Open the cameras' own folder.`);
      if (entry.kind === "directory" && !isHidden(name)) queue.push({ folder: entry, start: `${start}${name}/` });
      else if (entry.kind === "file" && isWanted(name)) listing.set(start + name, () => entry.getFile());
    }
  }
  return listing;
}

/** Every scene, rig and profile, and of the rest only what those need. */
export async function readFolder(listing: Listing): Promise<Files> {
  const files = new Map<string, Uint8Array>();
  let size = 0;
  const take = async (path: string) => {
    const file = await listing.get(path)?.();
    if (!file || (extensionOf(path) === ".json" && file.size > MAX_SCENE_BYTES)) return;
    if (size + file.size > MAX_BYTES) throw new CamrigError("limit", "", "takes the project past 1,024 MB", path);
    const bytes = await readBytes(file);
    if (extensionOf(path) === ".json" && !isScene(path, bytes)) return;
    size += bytes.length;
    files.set(path, bytes);
  };
  for (const path of [...listing.keys()].filter(isDocument).sort()) await take(path);
  // A model's buffers are known only once the model is read.
  for (let round = 0; round < 2; round++) {
    for (const path of new Set([...files.keys()].flatMap((from) => neededBy(files, from)))) {
      if (!files.has(path)) await take(path);
    }
  }
  return files;
}

function unpack({ name, bytes }: RawFile): RawFile[] {
  if (extensionOf(name) !== ".zip") return [{ name, bytes }];
  let size = 0;
  const filter = (entry: { name: string; originalSize: number }) => {
    if ((size += entry.originalSize) > MAX_BYTES) throw new Error("it holds more than 1,024 MB");
    return isWanted(entry.name);
  };
  try {
    return Object.entries(unzipSync(bytes, { filter })).map(([path, held]) => ({ name: `/${path}`, bytes: held }));
  } catch (error) {
    throw new CamrigError("invalid", "", `cannot be unpacked: ${(error as Error).message}`, name);
  }
}

/** Files that name others come before those. */
const rankOf = (name: string) =>
  [".json", ".camrig", ".gltf", ".glb"].concat(extensionOf(name)).indexOf(extensionOf(name));

/**
 * The files by their paths. One from an archive has its own. A browser tells no other's folder, so it goes where a
 * file wants one of its name, or replaces one of its name, or else lies beside the scene.
 */
export function placeFiles(raw: readonly RawFile[], project: Project): Map<string, Uint8Array> {
  const placed = new Map<string, Uint8Array>();
  const place = (name: string) => {
    const all = new Map([...project.files, ...placed]);
    const wanted = [...placed.keys(), project.scene].flatMap((from) => neededBy(all, from));
    const found = [...wanted, ...project.files.keys()].find((path) => baseName(path) === name && !placed.has(path));
    const scene = [...placed.keys()].find((path) => extensionOf(path) === ".json") ?? project.scene;
    return found ?? (extensionOf(name) === ".json" ? "" : folderOf(scene)) + name;
  };
  const files = raw.flatMap(unpack).filter(({ name }) => !IGNORED.includes(extensionOf(name)));
  for (const { name, bytes } of files.sort((a, b) => rankOf(a.name) - rankOf(b.name))) {
    if (!KNOWN.includes(extensionOf(name))) {
      throw new CamrigError("unknown", "", `the editor opens ${EXTENSIONS.join(", ")}`, name);
    }
    const path = name.startsWith("/") ? name.slice(1) : place(name);
    if (placed.has(path)) throw new CamrigError("invalid", "", "comes twice; open their folder instead", name);
    placed.set(path, bytes);
  }
  if (placed.size === 0) throw new Error("There is no scene, rig, profile, track or level among these files.");
  return placed;
}
