// What a save writes, and where: into the project's own folder, or else as a download.
import { zipSync } from "three/addons/libs/fflate.module.js";
import { baseName, folderOf, isOutside, stemOf } from "./paths.js";
import { bytesOf, type Project } from "./project.js";

export interface RawFile {
  /** With its folders, where they are known. */
  name: string;
  bytes: Uint8Array;
}

export function isSameBytes(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  return a === b || (a !== undefined && a.length === b?.length && a.every((byte, i) => byte === b[i]));
}

/** The files that differ from how they were opened or last saved. */
export function unsavedPaths({ files, origin }: Project): string[] {
  const changed = [...files.keys()].filter((path) => !isSameBytes(files.get(path), origin.saved.get(path)));
  const scratch = changed.some((path) => origin.scratch.includes(path)) ? origin.scratch : [];
  return [...new Set([...changed, ...scratch.filter((path) => files.has(path))])];
}

export function markSaved(project: Project, paths: readonly string[]): void {
  const { origin } = project;
  origin.edited &&= [...new Set([...origin.edited, ...unsavedPaths(project).filter((path) => paths.includes(path))])];
  for (const path of paths) origin.saved.set(path, bytesOf(project, path));
  origin.scratch = origin.scratch.filter((path) => !paths.includes(path));
}

/** What a download holds. Of a folder, only what was edited: the rest may be newer on disk by now. */
export function ownPaths(project: Project): string[] {
  const [unsaved, { edited }] = [unsavedPaths(project), project.origin];
  return [...project.files.keys()].filter((path) => !edited || edited.includes(path) || unsaved.includes(path));
}

/** An archive that keeps the files' folders; or one file as it is, unless it has a folder and the archive a name. */
export function pack(project: Project, paths: readonly string[], name?: string): RawFile {
  if (paths.length === 1 && !(name && folderOf(paths[0])))
    return { name: baseName(paths[0]), bytes: bytesOf(project, paths[0]) };
  // An archive cannot climb out of its own folder, so the project sinks as deep as its paths climb.
  const climbOf = (path: string) => path.split("/").filter((part) => part === "..").length;
  const depth = paths.reduce((most, path) => Math.max(most, climbOf(path)), 0);
  const entry = (path: string) => "project/".repeat(depth - climbOf(path)) + path.replace(/^(\.\.\/)+|^\//, "");
  const entries = paths.map((path) => [entry(path), bytesOf(project, path)] as const);
  return { name: `${name ?? stemOf(baseName(paths[0]))}.zip`, bytes: zipSync(Object.fromEntries(entries)) };
}

async function handleAt(folder: FileSystemDirectoryHandle, path: string, create: boolean) {
  for (const name of path.split("/").slice(0, -1)) folder = await folder.getDirectoryHandle(name, { create });
  return folder.getFileHandle(baseName(path), { create });
}

/** Undefined if there is no such file. */
export async function readFromFolder(folder: FileSystemDirectoryHandle, path: string): Promise<Uint8Array | undefined> {
  try {
    return new Uint8Array(await (await (await handleAt(folder, path, false)).getFile()).arrayBuffer());
  } catch (error) {
    if ((error as Error).name === "NotFoundError") return undefined;
    throw error;
  }
}

/** Those of the files that something else has written since the editor read them. */
export async function changedOnDisk(project: Project, folder: FileSystemDirectoryHandle, paths: readonly string[]) {
  const found = await Promise.all(paths.map((path) => readFromFolder(folder, path)));
  const isKnown = (path: string, bytes: Uint8Array | undefined) =>
    !bytes || [project.origin.saved, project.files].some((files) => isSameBytes(bytes, files.get(path)));
  return paths.filter((path, i) => !isKnown(path, found[i]));
}

/** Each file is replaced whole or not at all. Those that others name go first, for a game that reloads as they land. */
export async function writeToFolder(project: Project, folder: FileSystemDirectoryHandle, paths: readonly string[]) {
  const outside = paths.find(isOutside);
  if (outside) throw new Error(`${outside} is outside the folder that was opened. Download it from the list of files.`);
  const rank = (path: string) => (path === project.scene ? 2 : Number(/\.camrig$/i.test(path)));
  for (const path of paths.toSorted((a, b) => rank(a) - rank(b))) {
    const stream = await (await handleAt(folder, path, true)).createWritable();
    await stream.write(bytesOf(project, path).slice());
    await stream.close();
    markSaved(project, [path]);
  }
}
