// What opening each kind of file does. Files that are opened together are taken whole, or not at all.
import { CamrigError } from "../../src/error.js";
import type { JsonObject } from "../../src/index.js";
import { profileTypeOf, referenceKeys } from "../engine/catalogue.js";
import { readTrack } from "../engine/readers.js";
import { mapTexts } from "../files/json.js";
import { isLevel, levelName } from "../files/level.js";
import { extensionOf, freeName, listOf, sceneOf, stemOf, withScene } from "../files/project.js";
import type { Project } from "../files/project.js";
import { readFiles, type RawFile } from "../files/read.js";
import { heroOf, topPriority, withObject } from "./objects.js";
import type { Session } from "./session.js";
import { namesOf, type Subject } from "./subject.js";
import { itemOf } from "./write-back.js";

function withLevel(project: Project, file: string): Project {
  const files = new Map(project.files);
  files.delete(levelName(sceneOf(project)) ?? "");
  return withScene({ ...project, files }, (scene) => {
    scene.level = { file };
    delete scene.boxes;
  });
}

function withTrack(session: Session, project: Project, file: string): Project {
  const hero = heroOf(session);
  const rows = readTrack(project.files, file);
  if (!hero) throw new CamrigError("invalid", "", "the scene has no entity to follow it; give a camera a target", file);
  return withScene(project, (scene) => {
    itemOf(scene, session.world, { kind: "entity", name: hero }).track = file;
    scene.duration = Math.max(rows[rows.length - 1].t, 0);
  });
}

/** A rig may name entities of another scene. Each gets a stand-in. */
function withStandIns(session: Session, project: Project, rig: JsonObject): Project {
  const keys = referenceKeys(session.engine.catalogue, "entity");
  const entities = listOf(sceneOf(project), "entities").map((entity) => (entity as JsonObject).name);
  const known = [...entities, ...namesOf(session.world, "group"), ...namesOf(session.world, "camera")];
  const missing = new Set<string>();
  mapTexts(
    { ...rig, target: null },
    (text, key) => (keys.has(key) && !known.includes(text) && missing.add(text), text),
  );
  return [...missing].reduce((changed, name) => withObject(changed, "entity", { name }), project);
}

function withRig(session: Session, project: Project, file: string, name: string): Project {
  const rig = project.files.get(file) as JsonObject;
  const keepsTarget = typeof rig.target === "string" && session.world.find("group", rig.target);
  const target = keepsTarget ? rig.target : (heroOf(session) ?? null);
  const priority = topPriority(session);
  return withObject(withStandIns(session, project, rig), "camera", { name, rig: file, target, priority });
}

/** Returns whether the scene has a new level, and no new track to go with it. */
export async function openFiles(session: Session, raw: readonly RawFile[]): Promise<boolean> {
  const opened = readFiles(raw);
  const scenes = [...opened.keys()].filter((name) => extensionOf(name) === ".json");
  if (scenes.length > 1) throw new CamrigError("invalid", "", "open one scene at a time", scenes.join(", "));
  const files = new Map([...session.project.files, ...opened]);
  if (scenes.length === 1) {
    // It may name files that are open already. The others go.
    const kept = new Map(opened);
    for (const file of kept.values()) {
      if (file instanceof Uint8Array) continue;
      mapTexts(file, (text) => (files.has(text) && kept.set(text, files.get(text) ?? file), text));
    }
    session.open({ scene: scenes[0], files: kept });
    return false;
  }
  // A file that the project has already is only replaced.
  const added = [...opened.keys()].filter((name) => !session.project.files.has(name));
  const cameras = namesOf(session.world, "camera");
  let project: Project = { ...session.project, files };
  let selection: Subject = session.selection;
  for (const file of added) {
    if (isLevel(file)) project = withLevel(project, file);
    if (extensionOf(file) === ".csv") project = withTrack(session, project, file);
    if (profileTypeOf(session.engine.catalogue, file)) selection = { kind: "profile", name: file };
  }
  for (const file of added.filter((name) => extensionOf(name) === ".camrig")) {
    const { name } = files.get(file) as JsonObject;
    selection = { kind: "camera", name: freeName(typeof name === "string" ? name : stemOf(file), cameras) };
    cameras.push(selection.name);
    project = withRig(session, project, file, selection.name);
  }
  session.replace(project, selection);
  return added.some(isLevel) && !added.some((name) => extensionOf(name) === ".csv");
}
