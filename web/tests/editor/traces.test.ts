// What the editor shows is what the command line gives.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { stemOf } from "../../editor/files/paths.js";
import { sampleProject } from "../../editor/files/samples.js";
import { withAction } from "../../editor/model/timeline.js";
import { Player } from "../../editor/play/player.js";
import { camera, editorTrace, IDLE, rawFile, saveInto, startSession } from "../support/engine.js";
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

function pausedPlayer(session = startSession()) {
  const player = new Player(session);
  player.playing = false;
  const settle = () => {
    player.tick(0, () => IDLE);
    player.surveyFor(Infinity);
  };
  const shownAfter = (action: () => void) => expect.poll(() => (action(), settle(), traceRow(player.run.world.view())));
  settle();
  return { player, settle, shownAfter };
}

test.each(sceneNames)("%s runs as it does natively, bit for bit", (name) => {
  expectSameTrace(editorTrace(sampleProject(stemOf(name))), nativeTrace(join(SCENES, name)));
});

test("so it does at another frame rate, and through a hitch", () => {
  const { project } = withAction(sampleProject("demo"), { t: 3, do: "hitch" });
  const trace = editorTrace(project, 24);
  expectSameTrace(trace, nativeTrace(saveInto(folder, project), "--fps", "24"));
  expect(editorTrace(sampleProject("demo"), 24).length - trace.length).toBe(5);
});

test("scrubbing, stepping and editing give the frame that a fresh run gives", async () => {
  const session = startSession();
  const { player, shownAfter } = pausedPlayer(session);
  const trace = editorTrace(session.project);
  await shownAfter(() => player.seek(20)).toBe(trace[1200]);
  await shownAfter(() => player.seekNear(11.995)).toBe(trace[720]);
  player.stepBy(-1);
  await shownAfter(() => undefined).toBe(trace[719]);
  session.set(camera("orbit"), "body.halflife", 0.6);
  await shownAfter(() => undefined).toBe(editorTrace(session.project)[719]);
});

test("a game's recording can be scrubbed, and has the game's own frames", async () => {
  const path = join(folder.path, "bug.camrec");
  const trace = nativeTrace(join(SCENES, "demo.json"), "--fps", "30", "--record", path);
  const { player, settle, shownAfter } = pausedPlayer(startSession("rail"));
  expect(() => player.watch(rawFile("bad.camrec", "hello"))).toThrow("bad.camrec");
  player.watch(rawFile("bug.camrec", new Uint8Array(readFileSync(path))));
  settle();
  expect(player.samples).toHaveLength(trace.length);
  for (const frame of [900, 300, 301]) await shownAfter(() => player.seekNear(frame / 30)).toBe(trace[frame]);
  expect(camrig("replay", path)).toContain("bit for bit");
});
