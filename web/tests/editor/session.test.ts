// Edits, and what they do to whatever names the edited object.
import { expect, test } from "vitest";
import { named, type Field } from "../../editor/engine/catalogue.js";
import { removeField } from "../../editor/engine/fields.js";
import { withScene } from "../../editor/files/project.js";
import { newAction, newItem } from "../../editor/model/items.js";
import { addObject } from "../../editor/model/objects.js";
import { removeObject, renameObject } from "../../editor/model/references.js";
import { namesOf } from "../../editor/model/subject.js";
import { actionsOf, withAction } from "../../editor/model/timeline.js";
import { reviewPacing, reviewScene } from "../../editor/model/warnings.js";
import type { JsonObject } from "../../src/index.js";
import { camera, editorTrace, engine, entity, saveInto, sessionOn, startSession, textAt } from "../support/engine.js";
import { GAME_FOLDER } from "../support/game-folder.js";
import { camrig, expectSameTrace, scratchFolder } from "../support/native.js";

const folder = scratchFolder();
const ORBIT = camera("orbit");

test("every stage that can be picked gives a scene that the command line runs", () => {
  const session = startSession("security");
  for (const { name, phase } of engine.catalogue.stages) {
    session.set(camera("security"), phase === "body" || phase === "aim" ? phase : "additives[+]", name);
    expect(camrig("run", saveInto(folder, session.project), "--fps", "2"), name).toContain("peak speed");
    session.travel("undo");
  }
});

test("every list of every stage takes two more items", () => {
  const session = startSession("choosing");
  const subject = camera("near");
  for (const { name, phase, fields } of engine.catalogue.stages) {
    const path = phase === "body" || phase === "aim" ? phase : "additives[0]";
    for (const list of fields.filter(({ element }) => element)) {
      session.set(subject, phase === "body" || phase === "aim" ? phase : "additives", path === phase ? name : [name]);
      const items = () => session.get(subject, `${path}.${list.name}`) as JsonObject[];
      const count = items().length;
      for (let i = 0; i < 2; i++)
        session.set(subject, `${path}.${list.name}[+]`, newItem(session, subject, list.element as Field, items()));
      expect(items(), `${name}.${list.name}`).toHaveLength(count + 2);
    }
  }
});

test("every action can be added", () => {
  const session = startSession();
  addObject(session, "group", "party", { members: [{ entity: "hero" }] });
  const { project } = session;
  for (const { name } of engine.catalogue.actions) {
    session.replace(withAction(project, newAction(session, name, 37, "orbit")).project);
    expect(actionsOf(session.project).at(-1)).toMatchObject({ t: 37, do: name });
  }
});

test("a group gets a second member, and loses one that is deleted", () => {
  const session = startSession();
  const group = {
    kind: "group",
    name: addObject(session, "group", "party", { members: [{ entity: "hero" }] }),
  } as const;
  const element = named(named(engine.catalogue.objects, "group").fields, "members").element as Field;
  session.set(group, "members[+]", newItem(session, group, element, session.get(group, "members") as JsonObject[]));
  expect(session.get(group, "members")).toMatchObject([{ entity: "hero" }, { entity: "statue" }]);
  removeObject(session, entity("hero"));
  expect(session.get(group, "members")).toMatchObject([{ entity: "statue" }]);
  expect(textAt(session.project, "demo.json")).not.toMatch(/null|hero/);
});

test("a drag is one step to undo, and a refused edit is none", () => {
  const session = startSession();
  const [start, drag] = [session.project, {}];
  for (const fov of [50, 40, 30]) session.set(ORBIT, "lens.fov", fov, drag);
  expect(() => session.set(ORBIT, "lens.fov", 500)).toThrow("lens.fov");
  session.travel("undo");
  expect([session.project === start, session.canUndo]).toEqual([true, false]);
  session.travel("redo");
  expect(session.get(ORBIT, "lens.fov")).toBe(30);
});

test("another body takes the actions on the old one's fields with it, and says so", () => {
  const session = startSession("shoulder");
  const notes: unknown[] = [];
  session.listen(({ note }) => notes.push(note));
  const others = actionsOf(session.project).filter((action) => action.do !== "set");
  session.set(camera("shoulder"), "body", "follow");
  expect(actionsOf(session.project)).toEqual(others);
  expect(notes).toEqual([expect.stringContaining("2 timeline actions")]);
});

test("an action follows the item that it writes to", async () => {
  const mix = { type: "mix", cameras: [{ camera: "near" }, { camera: "far" }] };
  const cameras = [
    { name: "a", body: mix, additives: [{ type: "perlin_noise", name: "hand" }] },
    { name: "near" },
    { name: "far" },
  ];
  const paths = ["body.cameras[1].weight", "additives[0].seed", "additives.hand.seed"];
  const timeline = paths.map((field) => ({ t: 0, do: "set", camera: "a", field, value: 1 }));
  const session = await sessionOn({ "a.json": { format: 1, duration: 1, cameras, timeline } });
  const fields = () => actionsOf(session.project).map(({ field }) => field);
  removeObject(session, camera("near"));
  session.set(camera("a"), "additives", ["collision", session.get(camera("a"), "additives[0]")]);
  session.set(camera("a"), "additives[1].name", "wind");
  expect(fields()).toEqual(["body.cameras[0].weight", "additives[1].seed", "additives.wind.seed"]);
  session.edit({ subject: camera("a"), apply: (object) => removeField(object, "additives[1]") });
  expect(fields()).toEqual(["body.cameras[0].weight"]);
});

test("renaming changes no motion, and deleting leaves no trace", () => {
  const session = startSession("choosing");
  const before = editorTrace(session.project, 10);
  for (const name of namesOf(session.world, "camera")) renameObject(session, camera(name), `${name}!`);
  renameObject(session, entity("hero"), "fox");
  expectSameTrace(editorTrace(session.project, 10), before);
  expect(() => renameObject(session, camera("west!"), "fox")).toThrow('named "fox"');
  for (const name of namesOf(session.world, "camera").reverse()) {
    removeObject(session, camera(name));
    expect(textAt(session.project, "choosing.json")).not.toMatch(new RegExp(`null|"${name}"`));
  }
});

test("references are followed into rigs, blend files, other scenes and the values of actions", async () => {
  const timeline = [{ t: 0, do: "set", camera: "chase", field: "target", value: "player" }];
  const cameras = ["rigs/chase.camrig", "rigs/aim.camrig", "rigs/over.camrig"];
  const scene = {
    format: 1,
    duration: 1,
    entities: [{ name: "player" }],
    cameras,
    timeline,
    blends: "blends.camblendprofile",
  };
  const session = await sessionOn({ ...GAME_FOLDER, "a.json": scene, "b.json": scene });
  renameObject(session, entity("player"), "fox");
  renameObject(session, camera("aim"), "sights");
  renameObject(session, camera("over"), "above");
  expect(textAt(session.project, "b.json")).toBe(textAt(session.project, "a.json"));
  removeObject(session, camera("above"));
  expect(textAt(session.project, "rigs/chase.camrig")).toBe(
    GAME_FOLDER["rigs/chase.camrig"].replace('"player"', '"fox"'),
  );
  expect(textAt(session.project, "rigs/aim.camrig")).toContain('"name": "sights"');
  expect(JSON.parse(textAt(session.project, "blends.camblendprofile"))).toMatchObject({
    entries: [{ from: "chase", to: "sights" }],
  });
  expect(actionsOf(session.project)).toMatchObject([{ value: "fox" }]);
});

test("a warning names its object", () => {
  const session = startSession();
  session.replace(withScene(session.project, (scene) => delete (scene.entities as JsonObject[])[0].tug_proxy));
  expect(reviewScene(session)).toContainEqual({
    subject: ORBIT,
    text: expect.stringMatching(/^orbit, tug_aim: .*tug_proxy/) as string,
  });
});

test("a hitch is a warning only while a stick is held", () => {
  const look = (t: number, right: number) => ({ t, do: "look", value: [right, 0] });
  const actions: JsonObject[] = [
    { t: 0, do: "hitch" },
    look(1, 1),
    { t: 2, do: "hitch" },
    look(3, 0),
    { t: 4, do: "hitch" },
  ];
  expect(reviewPacing(startSession(), actions, 60)).toEqual([
    { text: expect.stringContaining("hitch at 2 s shortens") as string },
  ]);
});

test("editing for a long time does not grow the module's memory", () => {
  const session = startSession();
  const edit = (count: number) => {
    for (let i = 0; i < count; i++) {
      session.set(ORBIT, "lens.fov", 40 + (i % 30));
      expect(() => session.set(ORBIT, "lens.fov", -1)).toThrow("fov");
    }
    return [engine.heap.c.memory.buffer.byteLength, engine.heap.c.web_bytes_in_use()];
  };
  expect(edit(150)).toEqual(edit(150));
});
