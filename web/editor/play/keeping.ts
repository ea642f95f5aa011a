// Makes a drive part of the scene, so that it can be scrubbed while the camera is tuned, and run by `camrig run`.
import type { JsonObject } from "../../src/index.js";
import { anglesOf } from "../engine/space.js";
import { folderOf, freeName } from "../files/paths.js";
import { takenPaths, withFile, withScene } from "../files/project.js";
import { formatTrack } from "../files/track.js";
import { listOf } from "../files/values.js";
import type { Session } from "../model/session.js";
import { actionsOf, isLooking } from "../model/timeline.js";
import { isSteering, type Driver } from "./driver.js";

/** The timeline's actions that the drive was made without. */
export const displacedBy = ({ project }: Session, { hero }: Driver): JsonObject[] =>
  actionsOf(project).filter((action) => isSteering(action, hero));

/** The character's way becomes a track, and the player's looking, impulses and hitches become actions. */
export function keepDrive(session: Session, driver: Driver, keepsDisplaced = false): void {
  const { project, space } = session;
  const { hero, frames } = driver;
  const keys = frames.map(({ time, position, rotation, teleport }, i) => ({
    t: time,
    position: space.scenePoint(position),
    ...anglesOf(rotation),
    teleport: teleport && i > 0,
  }));
  const exists = ({ camera }: JsonObject) =>
    camera === undefined || session.has({ kind: "camera", name: camera as string });
  const driven = driver.actions.filter(exists);
  const kept = actionsOf(project).filter((action) => keepsDisplaced || !isSteering(action, hero));
  const file = freeName(`${folderOf(project.scene)}drive`, takenPaths(project), ".csv");
  const changed = withScene(hero === undefined ? project : withFile(project, file, formatTrack(keys)), (scene) => {
    const entity = listOf(scene, "entities").find(({ name }) => name === hero);
    if (entity) entity.track = file;
    delete entity?.sample_rate;
    scene.duration = Math.ceil(driver.time * 1e4 - 1e-6) / 1e4;
    if (scene.timeline || driven.length > 0)
      scene.timeline = [...kept, ...driven.filter((action) => !isLooking(action)), ...driven.filter(isLooking)];
  });
  session.replace(changed, { note: "The drive is now the scene's timeline." });
}
