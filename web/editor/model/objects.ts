// Adding and copying a scene's objects.
import type { Json, JsonObject, Vec3 } from "../../src/index.js";
import { getField } from "../engine/fields.js";
import { extensionOf, fileStem, folderOf, freeName, isDocument, mapPaths, stemOf } from "../files/paths.js";
import { bytesOf, documentOf, takenPaths, withDocument, withFile, withScene, type Project } from "../files/project.js";
import { listOf, rounded } from "../files/values.js";
import type { Session } from "./session.js";
import { LIST_KEYS, namesOf, readItem, rigPathOf, type Named, type NamedKind } from "./subject.js";

export const vectorOf = ({ x, y, z }: Vec3): number[] => [x, y, z].map((part) => rounded(part));

/** The entity that the scene is about: what its cameras watch, or else what moves. */
export function heroOf({ world, scene }: Session): string | undefined {
  const entities = listOf(scene, "entities");
  const watched = [world.view(0), ...world.list("camera")].map((object) => getField(object, "target"));
  const names = [...watched, ...entities.filter((entity) => entity.track).map((entity) => entity.name)];
  const isFree = (name: Json) => entities.some((entity) => entity.name === name && !entity.parent);
  return names.find(isFree) as string | undefined;
}

export function withObject(project: Project, kind: NamedKind, item: JsonObject): Project {
  return withScene(project, (scene) => (scene[LIST_KEYS[kind]] = [...listOf(scene, LIST_KEYS[kind]), item]));
}

/** With it, a camera that comes last wins the tie and is shown. */
export const topPriority = ({ world }: Session): number =>
  Math.max(0, ...world.list("camera").map((camera) => getField(camera, "priority") as number));

export const allNames = ({ world }: Session) =>
  (["entity", "group", "camera"] as const).flatMap((kind) => namesOf(world, kind));

/** Returns the name that it got. */
export function addObject(
  session: Session,
  kind: NamedKind,
  wanted: string,
  fields: JsonObject,
  gesture?: object,
): string {
  const name = freeName(wanted, allNames(session));
  session.replace(withObject(session.project, kind, { name, ...fields }), { selection: { kind, name }, gesture });
  return name;
}

export function addCamera(session: Session, wanted: string, fields: JsonObject): void {
  const hero = heroOf(session);
  addObject(session, "camera", wanted, { ...fields, ...(hero && { target: hero }), priority: topPriority(session) });
}

/** The copy gets its own rig and profiles, so that editing it leaves the original alone. */
export function duplicateObject(session: Session, subject: Named): void {
  const name = freeName(subject.name, allNames(session));
  let { project } = session;
  const copies = new Map<string, string>();
  const copy = (path: string): string => {
    if (!isDocument(path) || copies.has(path)) return copies.get(path) ?? path;
    const isRig = path === rigPathOf(session.scene, session.world, subject);
    const to = freeName(isRig ? folderOf(path) + fileStem(name) : stemOf(path), takenPaths(project), extensionOf(path));
    copies.set(path, to);
    project = withFile(project, to, bytesOf(project, path));
    const copied = { ...mapPaths(documentOf(project, to), copy), ...("name" in documentOf(project, to) && { name }) };
    project = withDocument(project, to, (document) => Object.assign(document, copied));
    return to;
  };
  const item = mapPaths(readItem(session.scene, session.world, subject), copy);
  const copied = withObject(project, subject.kind, Object.assign({ name }, item, { name }));
  session.replace(copied, { selection: { ...subject, name } });
}
