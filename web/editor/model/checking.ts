// The session loads only the open scene. This loads the folder's other files, which an edit may break as well.
import type { Engine } from "../engine/engine.js";
import { SceneRun } from "../engine/scene-run.js";
import { extensionOf, freeName } from "../files/paths.js";
import { reachedFrom, sceneOf, withNewDocument, type Project } from "../files/project.js";
import { withRigs } from "./rigs.js";
import { withoutSurroundings } from "./session.js";

/** Throws what is wrong with a rig or a scene. A rig gets stand-ins for the objects that it names. */
export function checkFile(engine: Engine, project: Project, path: string): void {
  let tried = { ...project, scene: path };
  if (extensionOf(path) === ".camrig") {
    const scene = freeName("check", project.files.keys(), ".json");
    tried = withRigs(
      engine,
      withNewDocument({ ...project, scene }, scene, { format: 1, duration: 0 }),
      [path],
      [],
    ).project;
  }
  new SceneRun(engine, tried, withoutSurroundings(sceneOf(tried))).dispose();
}

function faultOf(engine: Engine, project: Project, path: string): string | undefined {
  try {
    checkFile(engine, project, path);
  } catch (error) {
    return (error as Error).message;
  }
}

/** The faults of the rigs and scenes that load now, and would not once these files were saved. */
export function faultsOfSaving(engine: Engine, project: Project, paths: readonly string[]): string[] {
  const before = { ...project, files: project.origin.saved };
  const after = { ...project, files: new Map(before.files) };
  for (const [path, bytes] of project.files) if (paths.includes(path)) after.files.set(path, bytes);
  const isMadeUp = (path: string) => project.origin.scratch.includes(path) && !paths.includes(path);
  const isAffected = (path: string) =>
    [".json", ".camrig"].includes(extensionOf(path)) &&
    !isMadeUp(path) &&
    reachedFrom(after.files, path).some((reached) => paths.includes(reached));
  const faults = [...before.files.keys()].filter(isAffected).flatMap((path) => {
    const fault = faultOf(engine, after, path);
    return fault !== undefined && faultOf(engine, before, path) === undefined ? [fault] : [];
  });
  return [...new Set(faults)];
}
