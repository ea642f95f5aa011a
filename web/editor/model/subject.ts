import type { World, WorldObject } from "../../src/index.js";

export type NamedKind = "camera" | "entity" | "group";

/** What can be selected and edited. A view's name is its number, and a profile's is its file's. */
export interface Subject {
  kind: NamedKind | "profile" | "view" | "settings";
  name: string;
}

export const SETTINGS: Subject = { kind: "settings", name: "" };
export const LIST_KEYS = { camera: "cameras", entity: "entities", group: "groups" };

export const isSame = (a: Subject, b: Subject): boolean => a.kind === b.kind && a.name === b.name;
export const isNamed = (subject: Subject): subject is Subject & { kind: NamedKind } => subject.kind in LIST_KEYS;

export function findObject(world: World, { kind, name }: Subject): WorldObject | null {
  if (kind === "settings") return world.settings;
  if (kind === "view") return Number(name) < world.viewCount ? world.view(Number(name)) : null;
  return world.find(kind, name);
}

export const namesOf = (world: World, kind: NamedKind): string[] => world.list(kind).map((object) => object.name);
