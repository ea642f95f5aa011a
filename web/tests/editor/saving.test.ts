// What a save does to the files that are not on show.
import { expect, test } from "vitest";
import { documentOf, encode } from "../../editor/files/project.js";
import { markSaved, ownPaths, pack, unsavedPaths } from "../../editor/files/saving.js";
import { faultsOfSaving } from "../../editor/model/checking.js";
import { rewriteFile } from "../../editor/model/opening.js";
import { renameObject } from "../../editor/model/references.js";
import type { Session } from "../../editor/model/session.js";
import { actionsOf } from "../../editor/model/timeline.js";
import type { Driver } from "../../editor/play/driver.js";
import { keepDrive } from "../../editor/play/keeping.js";
import { Player } from "../../editor/play/player.js";
import { camera, engine, entity, hold, sessionOn } from "../support/engine.js";
import { GAME_FOLDER } from "../support/game-folder.js";

const RIG = { format: 1, target: "player", body: "dynamic_orbit", lens: { far: 50 } };
const sceneWith = (item: unknown, names = ["player"]) => ({
  format: 1,
  duration: 1,
  entities: names.map((name) => ({ name })),
  cameras: [item],
});
const FOLDER = { "r.camrig": RIG, "a.json": sceneWith("r.camrig") };
const faultsOf = ({ project }: Session, paths = unsavedPaths(project)) => faultsOfSaving(engine, project, paths);

test("a save that would break another scene is found out, once", async () => {
  const session = await sessionOn({
    ...FOLDER,
    "b.json": sceneWith({ rig: "r.camrig", "body.profile.roundness": 0.2 }),
    "broken.json": sceneWith({ rig: "r.camrig", aim: "folow" }),
  });
  session.set(camera("r"), "priority", 3);
  expect(faultsOf(session)).toEqual([]);
  session.set(camera("r"), "body", "follow");
  expect(faultsOf(session)).toEqual([expect.stringMatching(/^b\.json: cameras\[0\]\.body\.profile/)]);
  markSaved(session.project, ["r.camrig"]);
  session.set(camera("r"), "priority", 4);
  expect(faultsOf(session)).toEqual([]);
});

test("so is a name that another scene has, and a save of only half a renaming", async () => {
  const session = await sessionOn({ ...FOLDER, "b.json": sceneWith("r.camrig", ["player", "fox"]) });
  renameObject(session, entity("player"), "hare");
  expect(faultsOf(session)).toEqual([]);
  expect(faultsOf(session, ["r.camrig"])).toContainEqual(expect.stringContaining('"hare"'));
  renameObject(session, entity("hare"), "fox");
  expect(faultsOf(session)).toEqual([expect.stringMatching(/^b\.json.*"fox"/)]);
});

test("the text of a rig that the scene does not use must load too", async () => {
  const session = await sessionOn({ ...FOLDER, "spare.camrig": RIG });
  const type = (body: string) => rewriteFile(session, "spare.camrig", encode(JSON.stringify({ ...RIG, body })));
  expect(() => type("folow")).toThrow(/spare\.camrig.*did you mean "follow"/);
  expect(unsavedPaths(session.project)).toEqual([]);
  type("follow");
  expect([unsavedPaths(session.project), faultsOf(session)]).toEqual([["spare.camrig"], []]);
});

test("a rig takes its camera's new name, as the blend file does", async () => {
  const session = await sessionOn(GAME_FOLDER);
  renameObject(session, camera("chase"), "runner");
  expect(unsavedPaths(session.project).sort()).toEqual(["blends.camblendprofile", "rigs/chase.camrig"]);
  expect([documentOf(session.project, "rigs/chase.camrig").name, faultsOf(session)]).toEqual(["runner", []]);
});

test("an edit never moves a scene's override into the rig", async () => {
  const session = await sessionOn({ ...FOLDER, "a.json": sceneWith({ rig: "r.camrig", lens: { far: 500 } }) });
  expect(() => session.set(camera("r"), "lens.near", 100)).toThrow("r.camrig");
  session.set(camera("r"), "lens.near", 1);
  expect(unsavedPaths(session.project)).toEqual(["r.camrig"]);
  expect(documentOf(session.project, "r.camrig").lens).toEqual({ far: 50, near: 1 });
});

test("a folder's download has every file that was edited, and no other", async () => {
  const session = await sessionOn(GAME_FOLDER);
  expect(ownPaths(session.project)).toEqual([]);
  session.set(camera("chase"), "priority", 3);
  expect(pack(session.project, ownPaths(session.project), "game").name).toBe("game.zip");
  markSaved(session.project, ["rigs/chase.camrig", "rigs/orbits/wide.camorbit"]);
  session.set(camera("aim"), "priority", 4);
  expect(ownPaths(session.project)).toEqual(["rigs/chase.camrig", "rigs/aim.camrig"]);
});

test("a drive's impulses follow a camera that is renamed", async () => {
  const session = await sessionOn(FOLDER);
  const player = new Player(session);
  player.drive();
  const driver = player.driver as Driver;
  driver.queue({ do: "impulse", camera: "r" });
  hold(player, 0.1);
  renameObject(session, camera("r"), "runner");
  keepDrive(session, driver);
  expect(actionsOf(session.project)).toMatchObject([{ do: "impulse", camera: "runner" }]);
});
