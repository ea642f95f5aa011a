// Putting rig files into a scene, and making a scene for a folder that has only rigs.
import { CamrigError } from "../../src/error.js";
import type { Json, JsonObject } from "../../src/index.js";
import type { Engine } from "../engine/engine.js";
import { axesOf } from "../engine/fields.js";
import { SceneRun } from "../engine/scene-run.js";
import { baseName, extensionOf, freeName, stemOf } from "../files/paths.js";
import {
  documentOf,
  reachedFrom,
  sceneOf,
  tryDocument,
  withScene,
  type Files,
  type Project,
} from "../files/project.js";
import { sampleProject } from "../files/samples.js";
import { isEqual, listOf } from "../files/values.js";
import { withAxes } from "./axes.js";
import { withObject } from "./objects.js";
import { LIST_KEYS, type NamedKind } from "./subject.js";
import { kindsOf, Walker } from "./walk.js";

const PREVIEW_FOLDER = "camrig-preview";

export function rigName(project: Project, path: string): string {
  const { name } = documentOf(project, path);
  return typeof name === "string" ? name : stemOf(baseName(path));
}

/** A rig may name objects of another scene. Each gets a stand-in. `cameras` are the names that cameras have. */
function withStandIns(engine: Engine, project: Project, path: string, cameras: string[]): Project {
  const rig = { ...documentOf(project, path), target: null };
  const namesIn = (kind: string): Json[] =>
    kind === "camera" ? cameras : listOf(sceneOf(project), LIST_KEYS[kind as NamedKind]).map(({ name }) => name);
  new Walker(engine.catalogue, (name, field) => {
    const kinds = kindsOf(field) as NamedKind[];
    if (typeof name !== "string" || kinds.length === 0 || kinds.flatMap(namesIn).includes(name)) return name;
    project = withObject(project, kinds[0], kinds[0] === "camera" ? { name, enabled: false } : { name });
    if (kinds[0] === "camera") cameras.push(name);
    return name;
  }).document(path, rig);
  return project;
}

/** Adds a camera for each rig, and gives their names. The scene says no more than the rig leaves unsaid. */
export function withRigs(engine: Engine, project: Project, paths: string[], taken: string[], hero?: string) {
  const cameras = [...taken];
  const targets = ["entities", "groups"].flatMap((key) => listOf(sceneOf(project), key)).map(({ name }) => name);
  const names = paths.map((rig) => {
    const name = freeName(rigName(project, rig), cameras);
    const { target } = documentOf(project, rig);
    const item: JsonObject = { ...(name !== rigName(project, rig) && { name }), rig };
    if (!targets.includes(target) && (hero ?? target)) item.target = hero ?? null;
    project = withObject(project, "camera", item);
    cameras.push(name);
    return name;
  });
  return { project: paths.reduce((next, rig) => withStandIns(engine, next, rig, cameras), project), names };
}

/** A sample walk without cameras, in the axes that the rigs share, and with the character named as they name it. */
function emptyPreview(engine: Engine, rigs: JsonObject[]): { walk: Project; hero: string } {
  const isFlat = rigs.length > 0 && rigs.every((rig) => /^2d/.test(axesOf(rig).convention));
  const hero = rigs.map(({ target }) => target).find((target) => typeof target === "string") ?? "hero";
  const walk = withScene(sampleProject(isFlat ? "side_scroller" : "third_person"), (scene) => {
    Object.assign(scene, { description: "A walk on which to try the folder's rigs.", cameras: [] });
    listOf(scene, "entities")[0].name = hero;
    delete scene.timeline;
  });
  const axes = rigs.map((rig) => ({ ...axesOf(rig) }));
  const differs = axes.length > 0 && !isEqual(axes[0], { ...axesOf(sceneOf(walk)) });
  const isShared = differs && axes.every((other) => isEqual(other, axes[0]));
  return { walk: isShared ? withAxes(engine, walk, axes[0], true) : walk, hero };
}

/** A scene that has every rig among the files that loads, and the folder's blends if they fit. */
export function previewOf(engine: Engine, files: Files): { scene: string; files: Files; faults: string[] } {
  let rigs = [...files.keys()].filter((path) => extensionOf(path) === ".camrig");
  const { walk, hero } = emptyPreview(
    engine,
    rigs.map((path) => tryDocument(files, path)).filter((rig) => rig !== undefined),
  );
  const folder = freeName(
    PREVIEW_FOLDER,
    [...files.keys()].map((path) => path.split("/")[0]),
  );
  const own = [...walk.files].filter(([path]) => reachedFrom(walk.files, walk.scene).includes(path));
  const moved = own.map(
    ([path, bytes]) => [`${folder}/${path === walk.scene ? "preview.json" : path}`, bytes] as const,
  );
  const empty = { ...walk, scene: `${folder}/preview.json`, files: new Map([...files, ...moved]) };
  const loads = (project: Project) => (new SceneRun(engine, project).dispose(), project);
  const faults: string[] = [];
  for (;;) {
    try {
      const shown = loads(withRigs(engine, empty, rigs, [], hero).project);
      return { ...withBlends(shown, loads), faults };
    } catch (error) {
      const isFaulty = (rig: string) => error instanceof CamrigError && reachedFrom(files, rig).includes(error.file);
      if (!rigs.some(isFaulty)) throw error;
      faults.push((error as Error).message);
      rigs = rigs.filter((rig) => !isFaulty(rig));
    }
  }
}

function withBlends(project: Project, loads: (project: Project) => Project): Project {
  const isBlends = (path: string) => extensionOf(path) === ".camblendprofile";
  const path = [...project.files.keys()].find(isBlends);
  try {
    return path === undefined ? project : loads(withScene(project, (scene) => (scene.blends = path)));
  } catch {
    // It names cameras that the folder has no rigs for. It can still be edited on its own.
    return project;
  }
}
