import { zipSync } from "three/addons/libs/fflate.module.js";
import { formatDocument } from "./json.js";
import { stemOf, type Project, type ProjectFile } from "./project.js";
import type { RawFile } from "./read.js";

export function writeFile(name: string, file: ProjectFile): RawFile {
  return { name, bytes: file instanceof Uint8Array ? file : new TextEncoder().encode(formatDocument(file)) };
}

/** The scene, if it stands alone; else an archive of it and its files. */
export function writeProject({ scene, files }: Project): RawFile {
  const written = [...files].map(([name, file]) => writeFile(name, file));
  if (written.length === 1) return written[0];
  const bytes = zipSync(Object.fromEntries(written.map((file) => [file.name, file.bytes])));
  return { name: `${stemOf(scene)}.zip`, bytes };
}
