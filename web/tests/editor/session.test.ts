import { expect, test } from "vitest";
import { named } from "../../editor/engine/catalogue.js";
import { Run } from "../../editor/engine/run.js";
import { sceneOf, stemOf, withScene } from "../../editor/files/project.js";
import { sampleProject } from "../../editor/files/samples.js";
import { writeProject } from "../../editor/files/write.js";
import { removeObject, renameObject, rigOf } from "../../editor/model/objects.js";
import { openFiles } from "../../editor/model/opening.js";
import { namesOf } from "../../editor/model/subject.js";
import type { JsonObject } from "../../src/index.js";
import { editorTrace, engine, rawFile, saveInto, startSession } from "../support/engine.js";
import { camrig, expectSameTrace, nativeTrace, sceneNames, scratchFolder } from "../support/native.js";

const folder = scratchFolder();
const camera = (name: string) => ({ kind: "camera", name }) as const;
const ORBIT = camera("orbit");

test("an edit writes one key, and the camera keeps its preset", async () => {
  const session = await startSession("third_person");
  session.set(camera("third_person"), "lens.fov", 45);
  expect(sceneOf(session.project).cameras).toMatchObject([{ preset: "third_person", lens: { fov: 45 } }]);
  expect(Object.keys((sceneOf(session.project).cameras as JsonObject[])[0])).toEqual([
    "name",
    "preset",
    "target",
    "lens",
  ]);
});

test.each(sceneNames.map(stemOf))("writing every field of %s back changes no motion", async (sample) => {
  const session = await startSession(sample);
  const before = editorTrace(session.project);
  for (const kind of ["camera", "entity", "group"] as const) {
    for (const name of namesOf(session.world, kind)) {
      for (const field of named(engine.catalogue.objects, kind).fields) {
        session.set({ kind, name }, field.name, session.object({ kind, name }).get(field.name));
      }
    }
  }
  const gaps = nativeTrace(saveInto(folder, session.project)).flatMap((row, frame) =>
    row.split(",").map((cell, i) => Math.abs(Number(cell) - Number(before[frame].split(",")[i]))),
  );
  expect(gaps.reduce((a, b) => Math.max(a, b))).toBeLessThan(1e-6);
});

test("every stage that can be picked gives a scene that the command line runs", async () => {
  const session = await startSession("security");
  for (const { name, phase } of engine.catalogue.stages) {
    session.set(camera("security"), phase === "body" || phase === "aim" ? phase : "additives[+]", name);
    expect(camrig("run", saveInto(folder, session.project)), name).toContain("peak speed");
    session.travel("undo");
  }
});

test("a drag is one step to undo, and a refused edit is none", async () => {
  const session = await startSession();
  const [start, drag] = [session.project, {}];
  for (const fov of [50, 40, 30]) session.set(ORBIT, "lens.fov", fov, drag);
  expect(() => session.set(ORBIT, "lens.fov", 500)).toThrow("lens.fov");
  session.travel("undo");
  expect([session.project === start, session.canUndo]).toEqual([true, false]);
  session.travel("redo");
  expect(session.object(ORBIT).get("lens.fov")).toBe(30);
});

test("an edit that would break the timeline is refused", async () => {
  const session = await startSession("choosing");
  expect(() => session.set(camera("chase"), "body", "follow")).toThrow("timeline[1]");
  expect(session.object(camera("chase")).get("body")).toMatchObject({ type: "mix" });
});

test("renaming follows references, and removing takes what names the object", async () => {
  const session = await startSession("choosing");
  const before = editorTrace(session.project);
  renameObject(session, camera("west"), "left");
  renameObject(session, { kind: "entity", name: "hero" }, "fox");
  expectSameTrace(editorTrace(session.project), before);
  expect(() => renameObject(session, camera("left"), "east")).toThrow("east");
  for (const name of namesOf(session.world, "camera")) removeObject(session, camera(name));
  expect(sceneOf(session.project)).toMatchObject({ cameras: [], timeline: [], blends: { entries: [] } });
});

test("edits reach the rig and the profile files that were opened", async () => {
  const session = await startSession();
  const rig = { format: 1, target: "someone", body: { type: "dynamic_orbit", profile: "../shared/wide.camorbit" } };
  await openFiles(session, [rawFile("wide.camorbit", { format: 1, mid: { radius: 8 } }), rawFile("chase.camrig", rig)]);
  session.set(camera("chase"), "lens.fov", 33);
  session.set({ kind: "profile", name: "wide.camorbit" }, "mid.radius", 7);
  expect(session.project.files.get("chase.camrig")).toMatchObject({ lens: { fov: 33 } });
  expect(session.project.files.get("wide.camorbit")).toMatchObject({ format: 1, mid: { radius: 7 } });
  expect(rigOf(session, camera("chase"))).toMatchObject({ body: { profile: { mid: { radius: 7 } } } });
  expectSameTrace(nativeTrace(saveInto(folder, session.project)), editorTrace(session.project));
});

test("what it saves, it opens", async () => {
  const [from, into] = [await startSession(), await startSession("rail")];
  await openFiles(into, [writeProject(from.project)]);
  expectSameTrace(editorTrace(into.project), editorTrace(from.project));
});

test.each([
  ["a.json", '{"format": 1,\n  "duration" 3}', "a.json: line 2"],
  ["a.json", { format: 1, duration: 1, camras: [] }, 'did you mean "cameras"'],
  ["a.json", { format: 1, duration: 1, level: "castle.obj" }, 'needs "castle.obj"'],
  ["a.camrig", { format: 1, body: { type: "follow", halflife: -1 } }, "a.camrig: body.halflife"],
  ["a.camorbit", { format: 1, roundness: 9 }, "a.camorbit: roundness"],
  ["a.csv", "t,x,y,z\n0,0,0,0\n1,oops,0,0", 'a.csv: line 3: x is "oops"'],
  ["a.csv", "t,x,y,z\n1,0,0,0\n0,0,0,0", "a.csv: line 3: t goes back"],
  ["a.csv", "t,x,y,z,yaww\n0,0,0,0,0", 'did you mean "yaw"'],
  ["a.obj", "v 0 0 0\nf 1 2 3", "a.obj: line 2"],
  ["a.obj", "hello", "has no triangles"],
  ["a.glb", "hello", "a.glb: line 1"],
  ["a.zip", "hello", "cannot be unpacked"],
  ["a.docx", "hello", "the editor opens"],
])("a bad %s says so and loses nothing", async (name, content, message) => {
  const session = await startSession();
  const { project } = session;
  await expect(openFiles(session, [rawFile(name, content)])).rejects.toThrow(message);
  expect([session.project === project, session.canUndo]).toEqual([true, false]);
});

test("a stage that does nothing is a warning", async () => {
  const project = withScene(
    await sampleProject("demo"),
    (scene) => delete (scene.entities as JsonObject[])[0].tug_proxy,
  );
  const run = new Run(engine, project);
  expect(run.warnings().join()).toContain("tug_proxy");
  run.dispose();
});
