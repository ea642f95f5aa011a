import type { JsonObject, World, WorldObject } from "../../src/index.js";
import { isObject, listOf } from "../files/values.js";

export type NamedKind = "camera" | "entity" | "group";

/** What can be selected and edited. The name of a view or an action is its index, and a profile's is its path. */
export interface Subject {
  kind: NamedKind | "profile" | "view" | "settings" | "action";
  name: string;
}
export type Named = Subject & { kind: NamedKind };

export const SETTINGS: Subject = { kind: "settings", name: "" };
export const LIST_KEYS = { camera: "cameras", entity: "entities", group: "groups" };

export const isSame = (a: Subject, b: Subject): boolean => a.kind === b.kind && a.name === b.name;
export const isNamed = (subject: Subject): subject is Named => subject.kind in LIST_KEYS;

/** An action is no object of the world. */
export function findObject(world: World, { kind, name }: Subject): WorldObject | null {
  if (kind === "action") return null;
  if (kind === "settings") return world.settings;
  if (kind === "view") return Number(name) < world.viewCount ? world.view(Number(name)) : null;
  return world.find(kind, name);
}

export const namesOf = (world: World, kind: NamedKind): string[] => world.list(kind).map((object) => object.name);

/** The subject's own object in the scene, to read. A camera that is only a rig's path is spelt out. */
export function readItem(scene: JsonObject, world: World, subject: Subject): JsonObject {
  if (subject.kind === "view") return listOf(scene, "views").at(Number(subject.name)) ?? {};
  if (subject.kind === "action") return listOf(scene, "timeline")[Number(subject.name)];
  if (!isNamed(subject)) return scene;
  const item = listOf(scene, LIST_KEYS[subject.kind])[namesOf(world, subject.kind).indexOf(subject.name)];
  return isObject(item) ? item : { rig: item };
}

/** The same, to write to: the scene is given it if need be. */
export function itemOf(scene: JsonObject, world: World, subject: Subject): JsonObject {
  if (subject.kind === "view") {
    const listed = listOf(scene, "views");
    scene.views = Array.from({ length: world.viewCount }, (_, view) => listed[view] ?? {});
  }
  const item = readItem(scene, world, subject);
  if (isNamed(subject))
    listOf(scene, LIST_KEYS[subject.kind])[namesOf(world, subject.kind).indexOf(subject.name)] = item;
  return item;
}

/** The rig file that a camera comes from, if any. */
export function rigPathOf(scene: JsonObject, world: World, subject: Subject): string | undefined {
  const rig = subject.kind === "camera" ? readItem(scene, world, subject).rig : undefined;
  return typeof rig === "string" ? rig : undefined;
}

/** The object that a `set` action writes to. */
export function subjectOfAction(action: JsonObject): Subject {
  const kind = (["camera", "entity", "group", "view"] as const).find((key) => key in action);
  return kind ? { kind, name: `${action[kind] as string}` } : SETTINGS;
}
