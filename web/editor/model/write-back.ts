// Carries a change that the library has accepted into the project's files. Only the changed key is written, so a camera
// keeps its preset or rig, and the rest of a file stays as its author left it.
import type { Json, JsonObject, World, WorldObject } from "../../src/index.js";
import { Profile } from "../../src/profile.js";
import { isObject, listOf, withFile, withScene, type Project } from "../files/project.js";
import { isNamed, LIST_KEYS, namesOf, type Subject } from "./subject.js";

/** These belong to a camera's place in a scene, and not to its rig. */
const SCENE_KEYS = ["target", "priority", "enabled", "view", "position", "yaw", "pitch"];

export const firstKey = (path: string): string => path.split(/[.[]/)[0];

/** The subject's own object in the scene. A camera that is only a rig's path is spelt out. */
export function itemOf(scene: JsonObject, world: World, subject: Subject): JsonObject {
  if (subject.kind === "view") {
    const listed = listOf(scene, "views");
    scene.views = Array.from({ length: world.viewCount }, (_, view) => listed[view] ?? {});
    return scene.views[Number(subject.name)] as JsonObject;
  }
  if (!isNamed(subject)) return scene;
  const list = listOf(scene, LIST_KEYS[subject.kind]);
  const index = namesOf(world, subject.kind).indexOf(subject.name);
  return (list[index] = isObject(list[index]) ? list[index] : { rig: list[index] });
}

/** Whether the change can go to the rig file itself, where a game will find it. */
function suitsRig(rig: JsonObject, item: JsonObject, key: string, world: World): boolean {
  const sameAxes = (rig.axes ?? "z_up") === world.axes && (rig.units_per_metre ?? 1) === world.unitsPerMetre;
  return sameAxes && !SCENE_KEYS.includes(key) && !Object.keys(item).some((path) => firstKey(path) === key);
}

function override(item: JsonObject, key: string, object: WorldObject): void {
  const terse = object.get(key, { omitDefaults: true });
  // Over a base, an object without a type changes only the keys that it has. A default must then be spelt out.
  const merges = ("rig" in item || "preset" in item) && isObject(terse) && !("type" in terse);
  for (const path of Object.keys(item)) if (path !== key && firstKey(path) === key) delete item[path];
  item[key] = merges ? object.get(key) : terse;
  if (terse === null && !("rig" in item || "preset" in item)) delete item[key];
}

export function writeBack(
  project: Project,
  world: World,
  subject: Subject,
  object: WorldObject,
  path: string,
): Project {
  if (object instanceof Profile) {
    const { description } = project.files.get(subject.name) as JsonObject;
    return withFile(project, subject.name, { ...(description ? { description } : {}), ...object.save() });
  }
  const key = firstKey(path);
  let rigName: Json = null;
  const changed = withScene(project, (scene) => {
    const item = itemOf(scene, world, subject);
    const rig = subject.kind === "camera" && typeof item.rig === "string" ? project.files.get(item.rig) : undefined;
    if (isObject(rig) && suitsRig(rig, item, key, world)) rigName = item.rig;
    else override(item, key, object);
  });
  if (typeof rigName !== "string") return changed;
  const rig = { ...(project.files.get(rigName) as JsonObject) };
  override(rig, key, object);
  return withFile(project, rigName, rig);
}
