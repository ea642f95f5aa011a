// Moving a part of the scene into a file of its own.
import type { Json, JsonObject } from "../../src/index.js";
import { named, type ProfileType } from "../engine/catalogue.js";
import { getField } from "../engine/fields.js";
import { extensionOf, fileStem, folderOf, freeName } from "../files/paths.js";
import { takenPaths, withNewDocument, withScene } from "../files/project.js";
import { listOf, stepsOf } from "../files/values.js";
import type { Session } from "./session.js";
import { namesOf, readItem, rigPathOf, type Subject } from "./subject.js";
import { PLACING_KEYS } from "./write-back.js";

function header({ scene: { axes, units_per_metre } }: Session): JsonObject {
  return { format: 1, ...(axes ? { axes } : {}), ...(units_per_metre ? { units_per_metre } : {}) };
}

/** Beside the project's other files of its kind, or else beside `near`. */
function freePath({ project }: Session, name: string, extension: string, near: string): string {
  const sibling = [...project.files.keys()].find((path) => extensionOf(path) === extension);
  const folder = sibling === undefined && project.origin.scratch.includes(near) ? "" : folderOf(sibling ?? near);
  return freeName(folder + fileStem(name), takenPaths(project), extension);
}

/** Makes the profile at the path a file, which every field of its type then offers. Returns the file's path. */
export function shareProfile(session: Session, subject: Subject, path: string, type: ProfileType): string {
  const file = freePath(session, subject.name || "blends", type.extension, session.owners(subject).main);
  const members = type.fields.map(({ name }) => [name, getField(session.object(subject), `${path}.${name}`)] as const);
  const used = members.filter(([, value]) => value !== null && !(Array.isArray(value) && value.length === 0));
  session.together((gesture) => {
    session.replace(withNewDocument(session.project, file, { ...header(session), ...Object.fromEntries(used) }), {
      gesture,
    });
    session.set(subject, path, file, gesture);
  });
  return file;
}

/** The rig file that holds the whole camera but for its place in the scene. One is made if there is none. */
export function ensureRig(session: Session, subject: Subject): string {
  const { scene, world } = session;
  const item = readItem(scene, world, subject);
  const isPlacing = (key: string) => PLACING_KEYS.includes(stepsOf(key)[0] as string);
  const existing = rigPathOf(scene, world, subject);
  if (existing && Object.keys(item).every((key) => key === "rig" || key === "name" || isPlacing(key))) return existing;
  const file = freePath(session, subject.name, ".camrig", session.project.scene);
  const terse = getField(session.object(subject), "", { terse: true }) as JsonObject;
  const keys = named(session.engine.catalogue.objects, "camera").fields.map(({ name }) => name);
  const pick = (placing: boolean) =>
    Object.fromEntries(
      keys.filter((key) => key in terse && isPlacing(key) === placing).map((key) => [key, terse[key]]),
    );
  const project = withScene(
    withNewDocument(session.project, file, { ...header(session), ...pick(false) }),
    (changed) => {
      const index = namesOf(world, "camera").indexOf(subject.name);
      listOf<Json>(changed, "cameras")[index] = { name: subject.name, rig: file, ...pick(true) };
    },
  );
  session.replace(project);
  return file;
}
