// Adding, renaming and removing a scene's objects.
import type { Camera, Json, JsonObject, Vec3 } from "../../src/index.js";
import { referenceKeys } from "../engine/catalogue.js";
import { mapTexts } from "../files/json.js";
import { documentsOf, freeName, isObject, listOf, sceneOf, withFile, withScene } from "../files/project.js";
import type { Project } from "../files/project.js";
import type { Session } from "./session.js";
import { LIST_KEYS, namesOf, type NamedKind, type Subject } from "./subject.js";
import { itemOf } from "./write-back.js";

type Named = Subject & { kind: NamedKind };

export const rounded = (number: number, digits = 3): number => Number(number.toFixed(digits)) + 0;
export const vectorOf = ({ x, y, z }: Vec3): number[] => [x, y, z].map((part) => rounded(part));

/** The entity that the scene is about: what its cameras watch, or else what moves. */
export function heroOf(session: Session): string | undefined {
  const { world } = session;
  const entities = listOf(sceneOf(session.project), "entities") as JsonObject[];
  const watched = [world.view(0), ...world.list("camera")].map((object) => object.get("target"));
  const names = [...watched, ...entities.filter((entity) => entity.track).map((entity) => entity.name)];
  const isFree = (name: Json) => entities.some((entity) => entity.name === name && !entity.parent);
  return names.find(isFree) as string | undefined;
}

export function withObject(project: Project, kind: NamedKind, item: JsonObject): Project {
  return withScene(project, (scene) => (scene[LIST_KEYS[kind]] = [...listOf(scene, LIST_KEYS[kind]), item]));
}

/** With it, a camera that comes last wins the tie and is shown. */
export const topPriority = (session: Session): number =>
  Math.max(0, ...session.world.list("camera").map((camera) => camera.get("priority") as number));

export function addObject(session: Session, kind: NamedKind, wanted: string, fields: JsonObject, from?: Project): void {
  const name = freeName(wanted, namesOf(session.world, kind));
  session.replace(withObject(from ?? session.project, kind, { name, ...fields }), { kind, name });
}

export function addCamera(session: Session, wanted: string, fields: JsonObject): void {
  addObject(session, "camera", wanted, { ...fields, target: heroOf(session) ?? null, priority: topPriority(session) });
}

export function addTugVolume(session: Session, position: Vec3): void {
  const hero = heroOf(session);
  // Without a proxy, no volume would be felt.
  const sensing = withScene(session.project, (scene) => {
    if (hero) itemOf(scene, session.world, { kind: "entity", name: hero }).tug_proxy = true;
  });
  addObject(session, "entity", "tug", { position: vectorOf(position), tug_volume: {}, tug_source: {} }, sensing);
}

export function addInfluenceField(session: Session, position: Vec3): void {
  const { kind, name } = session.selection;
  const camera = kind === "camera" ? name : (namesOf(session.world, "camera").at(-1) ?? null);
  const field = { shape: "box", camera, amount: 20 };
  addObject(session, "entity", "zone", { position: vectorOf(position), influence_field: field });
}

export function duplicateObject(session: Session, subject: Named): void {
  const item = itemOf(structuredClone(sceneOf(session.project)), session.world, subject);
  delete item.name;
  addObject(session, subject.kind, subject.name, item);
}

/** In every file of the project. */
function withReferences(session: Session, project: Project, subject: Named, replacement: string | null): Project {
  const keys = referenceKeys(session.engine.catalogue, subject.kind);
  const isReference = (text: string, key: string) => text === subject.name && keys.has(key.split(".").at(-1) ?? "");
  return Object.entries(documentsOf(project)).reduce((changed, [name, file]) => {
    const mapped = mapTexts(file, (text, key) => (isReference(text, key) ? replacement : text)) as JsonObject;
    return withFile(changed, name, mapped);
  }, project);
}

export function renameObject(session: Session, subject: Named, name: string): void {
  const renamed = withScene(session.project, (scene) => (itemOf(scene, session.world, subject).name = name));
  session.replace(withReferences(session, renamed, subject, name), { ...subject, name });
}

/** The actions and blends that name it go with it. Other references are cleared. */
export function removeObject(session: Session, subject: Named): void {
  const keys = referenceKeys(session.engine.catalogue, subject.kind);
  const spares = (item: Json) => !isObject(item) || ![...keys].some((key) => item[key] === subject.name);
  const without = withScene(session.project, (scene) => {
    listOf(scene, LIST_KEYS[subject.kind]).splice(namesOf(session.world, subject.kind).indexOf(subject.name), 1);
    if (scene.timeline) scene.timeline = listOf(scene, "timeline").filter(spares);
    for (const { blends } of [scene, ...(listOf(scene, "views") as JsonObject[])]) {
      if (isObject(blends) && blends.entries) blends.entries = listOf(blends, "entries").filter(spares);
    }
  });
  session.replace(withReferences(session, without, subject, null));
}

/** The camera as a file of its own, with the profile files that it names written in place. */
export function rigOf(session: Session, subject: Subject): JsonObject {
  const inline = (text: string, key: string) =>
    key === "profile" && session.project.files.has(text)
      ? session.object({ kind: "profile", name: text }).get("", { omitDefaults: true })
      : text;
  return mapTexts((session.object(subject) as Camera).save(), inline) as JsonObject;
}
