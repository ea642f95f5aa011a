// Turns what the user opened into a project's files.
import { unzipSync } from "three/addons/libs/fflate.module.js";
import { CamrigError } from "../../src/error.js";
import type { JsonObject } from "../../src/index.js";
import { mapTexts, parseDocument } from "./json.js";
import { baseName, extensionOf, type ProjectFile } from "./project.js";

export interface RawFile {
  name: string;
  bytes: Uint8Array;
}

const DOCUMENTS = [".json", ".camrig", ".camorbit", ".camnoiseprofile", ".camblendprofile"];
const DATA = [".csv", ".obj", ".gltf", ".glb", ".bin"];
/** They come with a level, and cameras have no use for them. */
const IGNORED = [".mtl", ".png", ".jpg", ".jpeg"];
const PATH_KEYS = /(^|\.)(level|file|track|cameras|rig|profile|blends|value)$/;
const MAX_UNPACKED = 1 << 30;

export const EXTENSIONS = [...DOCUMENTS, ...DATA, ".zip"];

/** A browser tells no folders, so a project has none. */
function withoutFolders(document: JsonObject): JsonObject {
  const isPath = (text: string, key: string) => PATH_KEYS.test(key) && EXTENSIONS.includes(extensionOf(text));
  return mapTexts(document, (text, key) => (isPath(text, key) ? baseName(text) : text)) as JsonObject;
}

function unpack({ name, bytes }: RawFile): RawFile[] {
  if (extensionOf(name) !== ".zip") return [{ name, bytes }];
  let size = 0;
  const filter = (entry: { name: string; originalSize: number }) => {
    if ((size += entry.originalSize) > MAX_UNPACKED) throw new Error("it holds more than 1,024 MB");
    return !baseName(entry.name).startsWith(".") && [...DOCUMENTS, ...DATA].includes(extensionOf(entry.name));
  };
  try {
    return Object.entries(unzipSync(bytes, { filter })).map(([path, held]) => ({ name: baseName(path), bytes: held }));
  } catch (error) {
    throw new CamrigError("invalid", "", `cannot be unpacked: ${(error as Error).message}`, name);
  }
}

export function readFiles(raw: readonly RawFile[]): Map<string, ProjectFile> {
  const files = new Map<string, ProjectFile>();
  for (const { name, bytes } of raw.flatMap(unpack)) {
    const extension = extensionOf(name);
    if (files.has(name)) throw new CamrigError("invalid", "", "comes twice; each file needs a name of its own", name);
    if (DOCUMENTS.includes(extension)) {
      files.set(name, withoutFolders(parseDocument(name, bytes)));
    } else if (DATA.includes(extension)) {
      files.set(name, bytes);
    } else if (!IGNORED.includes(extension)) {
      throw new CamrigError("unknown", "", `the editor opens ${EXTENSIONS.join(", ")}`, name);
    }
  }
  return files;
}
