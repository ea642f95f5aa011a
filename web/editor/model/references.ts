// Renaming and removing a scene's objects, with everything that names them.
import type { Json, JsonObject } from "../../src/index.js";
import { baseName, extensionOf, stemOf } from "../files/paths.js";
import { reachedFrom, tryDocument, withDocument, withScene, type Project } from "../files/project.js";
import { isObject, listOf } from "../files/values.js";
import { allNames } from "./objects.js";
import { rigName } from "./rigs.js";
import type { Session } from "./session.js";
import { itemOf, LIST_KEYS, namesOf, readItem, rigPathOf, type Named } from "./subject.js";
import { kindsOf, Walker } from "./walk.js";

/** Renames each reference in the scene and in the files that it uses; or, with no `name`, takes it out. */
function withReferences(session: Session, project: Project, scene: string, subject: Named, name?: string): Project {
  const walker = new Walker(session.engine.catalogue, (value, field) => {
    // Where objects of two kinds share a name, a field means the first of its kinds.
    const meant = value === subject.name && kindsOf(field).find((kind) => session.has({ ...subject, kind } as Named));
    return meant === subject.kind ? name : value;
  });
  const rewrite = (changed: Project, path: string) =>
    withDocument(changed, path, (document) => {
      const walked = walker.document(path, document);
      for (const key of Object.keys(document)) delete document[key];
      Object.assign(document, walked);
    });
  return reachedFrom(project.files, scene)
    .filter((path) => tryDocument(project.files, path))
    .reduce(rewrite, project);
}

/** Renames the object of a scene that is not open, and so has no world to ask. */
function renameItem({ files }: Project, scene: JsonObject, subject: Named, name: string): void {
  const items = listOf<Json>(scene, LIST_KEYS[subject.kind]);
  items.forEach((written, i) => {
    const item = isObject(written) ? written : { rig: written };
    const rig =
      typeof item.rig === "string" ? (tryDocument(files, item.rig)?.name ?? stemOf(baseName(item.rig))) : null;
    if ((item.name ?? rig ?? item.preset) === subject.name) items[i] = { ...item, name };
  });
}

/** A scene that shares a file which the renaming has changed would no longer load, unless it followed suit. */
function withOtherScenes(session: Session, project: Project, subject: Named, name: string): Project {
  const isChanged = (path: string) => project.files.get(path) !== session.project.files.get(path);
  const isScene = (path: string) => extensionOf(path) === ".json" && tryDocument(project.files, path);
  const waiting = [...project.files.keys()].filter((path) => path !== project.scene && isScene(path));
  for (let next; (next = waiting.findIndex((path) => reachedFrom(project.files, path).some(isChanged))) >= 0;) {
    const [path] = waiting.splice(next, 1);
    project = withDocument(project, path, (scene) => renameItem(project, scene, subject, name));
    project = withReferences(session, project, path, subject, name);
  }
  return project;
}

export function renameObject(session: Session, subject: Named, name: string): void {
  if (name === subject.name) return;
  if (allNames(session).includes(name)) throw new Error(`Another object is named "${name}".`);
  if (!name.trim() || (subject.kind === "camera" && name === "any")) throw new Error(`"${name}" cannot be a name.`);
  const { project, scene, world } = session;
  const rig = rigPathOf(scene, world, subject);
  // A game that loads the rig alone must get the name that the blend files now have.
  const isRigsName = rig !== undefined && rigName(project, rig) === subject.name;
  let renamed = isRigsName ? withDocument(project, rig, (document) => (document.name = name)) : project;
  if (!isRigsName || "name" in readItem(scene, world, subject))
    renamed = withScene(renamed, (document) => (itemOf(document, world, subject).name = name));
  session.replace(
    withOtherScenes(session, withReferences(session, renamed, project.scene, subject, name), subject, name),
    {
      selection: { ...subject, name },
      renamed: { from: subject, to: name },
    },
  );
}

/** The members, blends, shots and actions that name it go with it. Other references go back to their defaults. */
export function removeObject(session: Session, subject: Named): void {
  const names = namesOf(session.world, subject.kind);
  const index = names.indexOf(subject.name);
  const without = withScene(session.project, (scene) => {
    const items = listOf(scene, LIST_KEYS[subject.kind]);
    // A camera without a name is called after its place in the list, which is about to change.
    names.forEach(
      (name, i) =>
        i > index && name === `camera${i}` && (itemOf(scene, session.world, { ...subject, name }).name = name),
    );
    items.splice(index, 1);
  });
  session.reshape(withReferences(session, without, without.scene, subject));
}
