import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SceneRun } from "../../editor/engine/scene-run.js";
import { encode, withScene } from "../../editor/files/project.js";
import { readFolder } from "../../editor/files/read.js";
import { ownPaths, pack } from "../../editor/files/saving.js";
import { isStanding, withFooting } from "../../editor/model/footing.js";
import { openFiles, openFolder, removeFile, rewriteFile, useFiles } from "../../editor/model/opening.js";
import { Session } from "../../editor/model/session.js";
import { namesOf } from "../../editor/model/subject.js";
import { Player } from "../../editor/play/player.js";
import {
  camera,
  editorTrace,
  engine,
  entity,
  firstAnswer,
  rawFile,
  saveInto,
  sessionOn,
  startSession,
  textAt,
} from "../support/engine.js";
import { floorModel, GAME_FOLDER } from "../support/game-folder.js";
import { camrig, expectSameTrace, nativeTrace, SCENES, scratchFolder } from "../support/native.js";

const folder = scratchFolder();
const open = (session: Session, contents: Record<string, unknown>) =>
  openFiles(
    session,
    Object.entries(contents).map(([name, content]) => rawFile(name, content)),
    firstAnswer,
  );

function withRun<T>({ project }: Session, read: (run: SceneRun) => T): T {
  const run = new SceneRun(engine, project);
  const found = read(run);
  run.dispose();
  return found;
}
const floorHeight = (session: Session) => withRun(session, (run) => run.level().vertices[2]);

const filesOfFolder = ({ project: { files, origin } }: Session) =>
  [...files.keys()].filter((path) => !origin.scratch.includes(path));

test("a folder of rigs is shown on a walk, which is no part of what is saved", async () => {
  const session = await sessionOn(GAME_FOLDER);
  expect(namesOf(session.world, "camera")).toEqual(["chase", "aim", "over"]);
  expect([session.scene.blends, namesOf(session.world, "entity")]).toEqual(["blends.camblendprofile", ["player"]]);
  expect([filesOfFolder(session), ownPaths(session.project)]).toEqual([Object.keys(GAME_FOLDER), []]);
});

test("a folder opens without its broken rig, and without what no scene needs", async () => {
  const contents = { ...GAME_FOLDER, "bad.camrig": "{", "package.json": "{}", "art/tree.glb": "x" };
  const files = await readFolder(
    new Map(Object.entries(contents).map(([path, text]) => [path, () => Promise.resolve(new File([text], path))])),
  );
  const session = startSession();
  expect((await openFolder(session, "game", files, firstAnswer)).faults).toEqual([
    expect.stringContaining("bad.camrig: line 1"),
  ]);
  expect(filesOfFolder(session).sort()).toEqual([...Object.keys(GAME_FOLDER), "bad.camrig"].sort());
});

test("files that come without their folders go where they are wanted, and stay as written", async () => {
  const session = startSession();
  const paths = ["rigs/orbits/wide.camorbit", "noise/hand.camnoiseprofile", "rigs/chase.camrig"];
  expect(
    await open(session, Object.fromEntries(paths.map((path) => [path.replace(/.*\//, ""), GAME_FOLDER[path]]))),
  ).toEqual({ solo: "chase" });
  expect(textAt(session.project, "chase.camrig")).toBe(GAME_FOLDER[paths[2]]);
  expect(session.get(camera("chase"), "body.profile")).toBe("orbits/wide.camorbit");
  const into = startSession("rail");
  await openFiles(into, [pack(session.project, ownPaths(session.project))], firstAnswer);
  expectSameTrace(editorTrace(into.project, 5), editorTrace(session.project, 5));
});

test("a rig or a track that is listed already is put to use", async () => {
  const session = await sessionOn({
    ...GAME_FOLDER,
    "a.json": { format: 1, duration: 1, entities: [{ name: "e", track: "a.csv" }] },
    "a.csv": "t,x,y,z\n0,0,0,0",
  });
  await useFiles(session, session.project, ["rigs/aim.camrig"], firstAnswer);
  expect(namesOf(session.world, "camera")).toEqual(["aim"]);
  await open(session, { "a.csv": "t,x,y,z\n0,0,0,0\n90,1,0,0" });
  expect(session.scene.duration).toBe(90);
});

test("a level's buffer may lie in a folder, be replaced, and outlast its scene's reopening", async () => {
  const session = startSession();
  const [low, high] = [3, 7].map((height) => floorModel("data/yard.bin", height));
  await open(session, { "yard.bin": low.buffer, "yard.gltf": low.text });
  expect(floorHeight(session)).toBe(3);
  await open(session, { "yard.bin": high.buffer });
  await open(session, { "demo.json": textAt(session.project, "demo.json") });
  expect(floorHeight(session)).toBe(7);
  expect(() => removeFile(session, "data/yard.bin")).toThrow("yard.gltf still uses");
  ["yard.gltf", "data/yard.bin"].forEach((path) => removeFile(session, path));
  expect([session.scene.level, [...session.project.files.keys()]]).toEqual([undefined, ["demo.json"]]);
});

test("an animated glTF becomes a track, and runs as it does natively", async () => {
  camrig("run", join(SCENES, "rail.json"), "--gltf", join(folder.path, "rail.glb"));
  const session = startSession();
  const asked: string[][] = [];
  const ask = (_: string, answers: string[]) => (
    asked.push(answers),
    Promise.resolve(answers.findIndex((answer) => answer.includes("view0")))
  );
  await openFiles(session, [rawFile("rail.glb", new Uint8Array(readFileSync(join(folder.path, "rail.glb"))))], ask);
  expect(session.scene).toMatchObject({
    level: { file: "level.obj" },
    entities: { 0: { track: { file: "rail.glb", node: "view0" } } },
  });
  expectSameTrace(editorTrace(session.project, 10), nativeTrace(saveInto(folder, session.project), "--fps", "10"));
});

test.each([{ scale: 100 }, { scale: 0.1 }, { axes: "unity", scale: 3 }])(
  "the character stands in a level with %j, also after a reload",
  async (placing) => {
    const session = startSession();
    const player = new Player(session);
    const { text, buffer } = floorModel("yard.bin", 26);
    await open(session, { "yard.gltf": text, "yard.bin": buffer });
    session.replace(
      withFooting(
        session,
        withScene(session.project, (scene) => Object.assign(scene.level as object, placing)),
      ),
    );
    expect(withRun(session, (run) => player.driver && isStanding(run, player.driver.character.position))).toBe(true);
    const again = new Session(engine, session.project);
    expect(
      withRun(again, (run) => isStanding(run, run.space.written(again.get(entity("hero"), "position") as number[]))),
    ).toBe(true);
  },
);

test("a track that a new scale leaves off the level gives way to a drive", () => {
  const session = startSession();
  const notes: string[] = [];
  session.replace(withScene(session.project, (scene) => Object.assign(scene.level as object, { scale: 0.05 })));
  const { driver } = new Player(session, (note) => notes.push(note));
  expect([withRun(session, (run) => driver && isStanding(run, driver.character.position)), notes.length]).toEqual([
    true,
    1,
  ]);
});

test.each([
  ["a.json", '{"format": 1,\n  "duration" 3}', "a.json: line 2"],
  ["a.json", { format: 1, duration: 1, camras: [] }, 'did you mean "cameras"'],
  ["a.json", { format: 1, duration: 1, level: "castle.obj" }, 'needs "castle.obj"'],
  ["a.json", { format: 1, duration: 1, cameras: ["rigs/a.camrig"] }, 'needs "rigs/a.camrig"'],
  ["a.camrig", { format: 1, body: { type: "follow", halflife: -1 } }, "a.camrig: body.halflife"],
  ["a.camorbit", { format: 1, roundness: 9 }, "a.camorbit: roundness"],
  ["a.csv", "t,x,y,z\n0,0,0,0\n1,oops,0,0", "a.csv: line 3"],
  ["a.obj", "v 0 0 0\nf 1 2 3", "a.obj: line 2"],
  ["a.glb", "hello", "a.glb"],
  ["a.zip", "hello", "cannot be unpacked"],
  ["a.docx", "hello", "the editor opens"],
  ["a.png", "hello", "no scene, rig"],
])("a bad %s says so and loses nothing", async (name, content, message) => {
  const session = startSession();
  const { project } = session;
  await expect(open(session, { [name]: content })).rejects.toThrow(message);
  expect([session.project === project, session.canUndo]).toEqual([true, false]);
});

test("a text with a key typed twice is refused, with its line", () => {
  const session = startSession();
  expect(() => rewriteFile(session, "demo.json", encode('{"format": 1, "duration": 1,\n"duration": 2}'))).toThrow(
    /line 2.*duplicate/is,
  );
});
