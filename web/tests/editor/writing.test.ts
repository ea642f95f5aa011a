// What an edit does to the files.
import { expect, test } from "vitest";
import { named } from "../../editor/engine/catalogue.js";
import { patchText } from "../../editor/files/patch.js";
import { stemOf } from "../../editor/files/paths.js";
import { documentOf } from "../../editor/files/project.js";
import { unsavedPaths } from "../../editor/files/saving.js";
import { csvTracksOf, withAxes } from "../../editor/model/axes.js";
import { duplicateObject } from "../../editor/model/objects.js";
import { removeFile } from "../../editor/model/opening.js";
import { ensureRig, shareProfile } from "../../editor/model/sharing.js";
import type { Subject } from "../../editor/model/subject.js";
import type { Json, JsonObject } from "../../src/index.js";
import {
  camera,
  editorTrace,
  engine,
  greatestGap,
  profile,
  saveInto,
  sessionOn,
  startSession,
  textAt,
} from "../support/engine.js";
import { GAME_FOLDER, lineChanges } from "../support/game-folder.js";
import { camrig, expectSameTrace, nativeTrace, sceneNames, scratchFolder } from "../support/native.js";
import { Random } from "../support/random.js";

const folder = scratchFolder();
const [CHASE, WIDE, HAND] = ["rigs/chase.camrig", "rigs/orbits/wide.camorbit", "noise/hand.camnoiseprofile"];

// The values are in the preview's axes, which are Z-up metres.
test.each<[Subject, string, Json, string, string]>([
  [camera("chase"), "body.offset", [0, 0, 1.75], CHASE, '"offset": [0.0, 1.75, 0.0]'],
  [camera("chase"), "priority", 3, CHASE, '"priority": 3,'],
  [camera("chase"), "body.halflife", 0.3, CHASE, '"halflife": 0.3,'],
  [camera("chase"), "lens.fov", 48, CHASE, '"lens": {"fov": 48},'],
  [camera("chase"), "aim.halflife", 0, CHASE, '"aim": {"type": "look_at", "halflife": 0},'],
  [camera("chase"), "additives[0].mask", 5, CHASE, '{"type": "collision", "mask": 5},'],
  [
    camera("aim"),
    "body.offset",
    [0.7, -3.3, 1.6],
    "rigs/aim.camrig",
    '"body": {"type": "follow", "offset": [-330, 70, 160]},',
  ],
  [camera("aim"), "priority", 20, "rigs/aim.camrig", '"aim": {"type": "look_at"}, "priority": 20}'],
  [camera("over"), "body.offset", [0, 0, 2], "rigs/over.camrig", '"body": {"offset": [0, 2, 0]},'],
  [profile(WIDE), "mid.height", 0.07, WIDE, '"mid": { "height": 7, "radius": 8e2 },'],
  [profile(WIDE), "low.radius", 3, WIDE, '"low": {"radius": 300},'],
  [profile(HAND), "z[0].frequency", 3, HAND, '"y": [{"amplitude": 0.010, "frequency": 3}],'],
  [
    profile("blends.camblendprofile"),
    "entries[0].time",
    0.5,
    "blends.camblendprofile",
    '{"from": "chase", "to": "aim", "time": 0.5},',
  ],
])("%j %s changes one line, in its file's own axes", async (subject, path, value, file, line) => {
  const session = await sessionOn(GAME_FOLDER);
  expect(unsavedPaths(session.project)).toEqual([]);
  expect(session.owners(subject).of(path, session.get(subject))).toBe(file);
  session.set(subject, path, value);
  expect(unsavedPaths(session.project)).toEqual([file]);
  const { added, removed } = lineChanges(GAME_FOLDER[file], textAt(session.project, file));
  expect(added).toEqual([line]);
  expect(removed.length).toBeLessThanOrEqual(1);
  expectSameTrace(nativeTrace(saveInto(folder, session.project), "--fps", "5"), editorTrace(session.project, 5));
});

test("an edit goes to the scene where that overrides the rig", async () => {
  const cameras = [{ rig: CHASE, body: { halflife: 0.5 }, "additives[0].halflife": 1 }];
  const session = await sessionOn({
    ...GAME_FOLDER,
    "a.json": { format: 1, duration: 1, entities: [{ name: "player" }], cameras },
  });
  session.set(camera("chase"), "body.halflife", 0.25);
  session.set(camera("chase"), "additives[0].halflife", 2);
  expect(unsavedPaths(session.project)).toEqual(["a.json"]);
  expect(session.scene.cameras).toEqual([{ rig: CHASE, body: { halflife: 0.25 }, "additives[0].halflife": 2 }]);
  session.set(camera("chase"), "body.yaw", 10);
  expect(documentOf(session.project, CHASE).body).toMatchObject({ yaw: 10 });
});

test("a camera keeps its preset, and gains one key for each edit", () => {
  const session = startSession("racing");
  session.set(camera("racing"), "lens.fov", 45);
  session.set(camera("racing"), "additives[1].max_speed", 70);
  expect(session.scene.cameras).toEqual([
    { name: "racing", preset: "racing", target: "car", lens: { fov: 45 }, "additives[1].max_speed": 70 },
  ]);
});

test("a profile is named from the folder of the file that uses it", async () => {
  const session = await sessionOn(GAME_FOLDER);
  session.set(camera("over"), "body.profile", WIDE);
  expect(textAt(session.project, "rigs/over.camrig")).toContain('"profile": "orbits/wide.camorbit"');
});

test("editing a duplicate leaves the original's files alone", async () => {
  const session = await sessionOn(GAME_FOLDER);
  duplicateObject(session, camera("chase"));
  session.set(camera("chase_2"), "lens.fov", 20);
  session.set(profile(session.get(camera("chase_2"), "body.profile") as string), "mid.radius", 2);
  for (const [path, text] of Object.entries(GAME_FOLDER)) expect(textAt(session.project, path)).toBe(text);
  expect(camrig("run", saveInto(folder, session.project))).toContain("peak speed");
});

test("sharing a profile and making a rig file each change no motion, and are one step", () => {
  const session = startSession("third_person");
  const [start, subject] = [session.project, camera("third_person")];
  const file = shareProfile(session, subject, "body.profile", named(engine.catalogue.profiles, "orbit"));
  const rig = ensureRig(session, subject);
  expect(documentOf(session.project, rig)).toMatchObject({ body: { profile: file } });
  expectSameTrace(nativeTrace(saveInto(folder, session.project), "--fps", "10"), editorTrace(start, 10));
  session.travel("undo");
  session.travel("undo");
  expect(session.project).toBe(start);
});

test.each(sceneNames.map(stemOf))("%s moves alike after a trip through other axes and units", (sample) => {
  const { project, world } = startSession(sample);
  // A pixel of the art is one unit of its scene.
  const other = {
    convention: world.axes.startsWith("2d") ? "2d_y_down" : "unreal",
    unitsPerMetre: sample === "pixel_art" ? 16 : 100,
  } as const;
  const there = withAxes(engine, project, other, true);
  const back = withAxes(engine, there, { convention: world.axes, unitsPerMetre: world.unitsPerMetre }, true);
  const distances = (rows: string[]) =>
    rows.slice(0, 20).map((row) => String(Math.hypot(...row.split(",", 3).map(Number))));
  const inMetres = distances(editorTrace(there, 10)).map((length) =>
    String((Number(length) / other.unitsPerMetre) * world.unitsPerMetre),
  );
  expect(greatestGap(inMetres, distances(editorTrace(project, 10)))).toBeLessThan(0.01);
  expect(greatestGap(editorTrace(back, 10).slice(0, 20), editorTrace(project, 10).slice(0, 20))).toBeLessThan(0.01);
  expect(csvTracksOf(there).filter((path) => project.files.has(path))).toEqual([]);
});

test("fields that are named after axes follow the axes", async () => {
  const additives = (channel: string) => [{ type: "perlin_noise", profile: { [channel]: [{ amplitude: 1 }] } }];
  const cameras = [{ body: { type: "follow", lock_z: true }, additives: additives("y") }];
  const { project } = await sessionOn({ "a.json": { format: 1, duration: 1, cameras } });
  const turned = withAxes(engine, project, { convention: "y_up", unitsPerMetre: 1 }, true);
  expect(documentOf(turned, "a.json").cameras).toEqual([
    { body: { type: "follow", lock_y: true }, additives: additives("z") },
  ]);
});

test("a new file does not take the name of one that is still on disk", async () => {
  const session = await sessionOn({ ...GAME_FOLDER, "rigs/orbits/over.camorbit": { format: 1 } });
  removeFile(session, "rigs/orbits/over.camorbit");
  expect(shareProfile(session, camera("over"), "body.profile", named(engine.catalogue.profiles, "orbit"))).toBe(
    "rigs/orbits/over_2.camorbit",
  );
});

test("any change to any JSON text gives a text that holds the change", () => {
  const random = new Random(1);
  const value = (depth: number): Json => {
    const items = () => Array.from({ length: random.below(5) }, () => value(depth - 1));
    if (depth === 0 || random.share() < 0.3) return random.pick([1, 2.5, null, true, 'a "b"', "é\n"]);
    return random.share() < 0.5
      ? items()
      : Object.fromEntries(items().map((item) => [random.pick([..."abcd", "name"]), item]));
  };
  const mutated = (from: Json): Json => {
    if (random.share() < 0.15) return value(2);
    const stays = () => random.share() < 0.8;
    if (Array.isArray(from)) return [...from.filter(stays).map(mutated), ...(stays() ? [] : [value(1)])];
    if (typeof from !== "object" || from === null) return from;
    const kept = Object.entries(from)
      .filter(stays)
      .map(([key, item]) => [key, mutated(item)] as const);
    return { ...Object.fromEntries(kept), ...(stays() ? {} : { e: value(1) }) };
  };
  for (let i = 0; i < 2000; i++) {
    const before: JsonObject = { a: value(3), b: value(3) };
    const [after, text] = [
      { a: mutated(before.a), b: mutated(before.b) },
      JSON.stringify(before, null, random.pick([0, 2, "\t"])),
    ];
    expect(JSON.parse(patchText(text, before, after))).toEqual(after);
    expect(patchText(text, before, before)).toBe(text);
  }
});
