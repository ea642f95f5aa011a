import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { stemOf } from "../../editor/files/project.js";
import { sampleProject } from "../../editor/files/samples.js";
import { openFiles } from "../../editor/model/opening.js";
import { Player } from "../../editor/play/player.js";
import { editorTrace, engine, rawFile, saveInto, startSession } from "../support/engine.js";
import {
  camrig,
  expectSameTrace,
  nativeTrace,
  sceneNames,
  SCENES,
  scratchFolder,
  traceRow,
} from "../support/native.js";

const folder = scratchFolder();
const IDLE = {
  move: { right: 0, forward: 0 },
  look: { right: 0, up: 0 },
  mouse: { right: 0, up: 0 },
  zoom: 0,
  sprint: false,
  jump: false,
};

test.each(sceneNames)("%s runs as it does natively, bit for bit", async (name) => {
  expectSameTrace(editorTrace(await sampleProject(stemOf(name))), nativeTrace(join(SCENES, name)));
});

test("so it does at another frame rate", async () => {
  const trace = editorTrace(await sampleProject("demo"), { fps: 24, hitches: [] });
  expectSameTrace(trace, nativeTrace(join(SCENES, "demo.json"), "--fps", "24"));
});

test("a track from a glTF animation runs as it does natively", async () => {
  camrig("run", join(SCENES, "rail.json"), "--gltf", join(folder.path, "rail.glb"));
  const bytes = readFileSync(join(folder.path, "rail.glb"));
  const entities = [{ name: "hero", track: { file: "rail.glb", node: "view0" } }];
  const scene = { format: 1, duration: 9, entities, cameras: [{ preset: "third_person", target: "hero" }] };
  const session = await startSession();
  await openFiles(session, [rawFile("replay.json", scene), { name: "rail.glb", bytes: new Uint8Array(bytes) }]);
  expectSameTrace(editorTrace(session.project), nativeTrace(saveInto(folder, session.project)));
});

test("a hitch is one long frame", async () => {
  const project = await sampleProject("demo");
  expect(editorTrace(project).length - editorTrace(project, { fps: 60, hitches: [3] }).length).toBe(14);
});

test("scrubbing back and editing give the frame that a fresh run gives", async () => {
  const session = await startSession();
  const player = new Player(session);
  const shownAt = (time: number) =>
    expect.poll(() => (player.seek(time), player.tick(0, () => IDLE), traceRow(player.run.world.view())));
  player.playing = false;
  await shownAt(20).toBe(editorTrace(session.project)[1200]);
  await shownAt(12).toBe(editorTrace(session.project)[720]);
  session.set({ kind: "camera", name: "orbit" }, "body.halflife", 0.6);
  await shownAt(12).toBe(editorTrace(session.project)[720]);
});

test("the character walks away from the camera, and stops at a wall", async () => {
  const session = await startSession();
  const boxes = [
    { min: [-9, -9, -1], max: [9, 9, 0] },
    { min: [-9, 5, 0], max: [9, 5.1, 3] },
  ];
  const cameras = [{ preset: "third_person", target: "hero" }];
  await openFiles(session, [
    rawFile("yard.json", { format: 1, duration: 1, boxes, entities: [{ name: "hero" }], cameras }),
  ]);
  const player = new Player(session);
  player.setDriving(true);
  player.pacing = { fps: 15, hitches: [0.4] };
  for (let i = 0; i < 30; i++) player.tick(0.1, () => ({ ...IDLE, move: { right: 0, forward: 1 }, sprint: true }));
  expect(player.driver?.character.position.toArray()).toEqual([
    expect.closeTo(0),
    expect.closeTo(4.65),
    expect.closeTo(0),
  ]);
});

test.each([
  '\uFEFFMy walk\r\n\r\nTime;Y;X;Z;note\r\n0;0;0;0;start\r\n1,5;2,25;-1;0;"a;b"\r\n',
  't\tx\ty\tz\tyaw\tteleport\n0\t0\t0\t0\t10\t\n1\t4\t1e0\t0\t\tTRUE\n2\t"5"\t1\t.5\t-170\t0\n',
])("a track as a spreadsheet saves it is read as the command line reads it", async (csv) => {
  const session = await startSession();
  await openFiles(session, [rawFile("walk.csv", csv)]);
  expectSameTrace(editorTrace(session.project), nativeTrace(saveInto(folder, session.project)));
});

test("editing for a long time does not grow the module's memory", async () => {
  const session = await startSession();
  const edit = (count: number) => {
    for (let i = 0; i < count; i++) {
      session.set({ kind: "camera", name: "orbit" }, "lens.fov", 40 + (i % 30));
      expect(() => session.set({ kind: "camera", name: "orbit" }, "lens.fov", -1)).toThrow("fov");
    }
    return [engine.heap.c.memory.buffer.byteLength, engine.heap.c.web_bytes_in_use()];
  };
  expect(edit(300)).toEqual(edit(300));
});
