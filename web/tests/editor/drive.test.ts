import { Vector3 } from "three";
import { expect, test } from "vitest";
import { anglesOf } from "../../editor/engine/space.js";
import { stemOf } from "../../editor/files/paths.js";
import { renameObject } from "../../editor/model/references.js";
import type { Session } from "../../editor/model/session.js";
import { namesOf } from "../../editor/model/subject.js";
import { actionsOf } from "../../editor/model/timeline.js";
import { addInfluenceField, addTugVolume } from "../../editor/model/volumes.js";
import type { Driver } from "../../editor/play/driver.js";
import { Pads } from "../../editor/play/gamepad.js";
import { keepDrive } from "../../editor/play/keeping.js";
import { Player } from "../../editor/play/player.js";
import { camera, editorTrace, greatestGap, hold, saveInto, sessionOn, startSession } from "../support/engine.js";
import { nativeTrace, sceneNames, scratchFolder, traceRow } from "../support/native.js";

const folder = scratchFolder();
const move = (right: number, forward: number) => ({ move: { right, forward } });

function driving(session: Session) {
  const player = new Player(session);
  player.drive();
  const driver = player.driver as Driver;
  return { player, driver, ...driver.character };
}

const yard = (boxes: object[]) =>
  sessionOn({
    "a.json": {
      format: 1,
      duration: 1,
      boxes,
      entities: [{ name: "hero" }],
      cameras: [{ preset: "third_person", target: "hero" }],
    },
  });
const FLOOR = { min: [-9, -9, -1], max: [9, 9, 0] };

test("the character stops at a wall, even through a hitch", async () => {
  const { player, driver, position } = driving(await yard([FLOOR, { min: [-9, 5, 0], max: [9, 5.1, 3] }]));
  player.setRate(15);
  hold(player, 0.4, { ...move(0, 1), sprint: true });
  driver.queue({ do: "hitch", duration: 0.5 });
  hold(player, 2, { ...move(0, 1), sprint: true });
  expect(position.toArray()).toEqual([expect.closeTo(0), expect.closeTo(4.65), expect.closeTo(0)]);
});

test("off a ledge it falls, and is put back", async () => {
  const { player, position } = driving(await yard([FLOOR]));
  hold(player, 3.2, move(0, 1));
  expect(position.z).toBeLessThan(-3);
  hold(player, 2);
  expect(position.length()).toBeLessThan(0.01);
});

test.each([move(1, 0), move(0, -1)])("with %j held it runs straight, while the camera swings in behind", (controls) => {
  const { player, rotation } = driving(startSession());
  hold(player, 1, controls);
  const { yaw } = anglesOf(rotation);
  hold(player, 3, controls);
  expect(Math.cos(((anglesOf(rotation).yaw - yaw) * Math.PI) / 180)).toBeGreaterThan(0.999);
});

test("a side scroller jumps, lands, and cannot fly", () => {
  const { player, position } = driving(startSession("side_scroller"));
  hold(player, 1, move(0, 1));
  expect(position.z).toBeCloseTo(0);
  hold(player, 0.5, { jump: true });
  expect(position.z).toBeGreaterThan(2.2);
  hold(player, 1, move(1, 0));
  expect([position.x > 4, position.z]).toEqual([true, expect.closeTo(0)]);
});

test("a car turns only while it rolls, and an aircraft keeps flying", () => {
  const car = driving(startSession("racing"));
  const start = car.rotation.clone();
  hold(car.player, 1, move(1, 0));
  expect(car.rotation.angleTo(start)).toBeCloseTo(0);
  hold(car.player, 3, move(1, 1));
  expect([car.velocity.length() > 20, anglesOf(car.rotation).yaw < anglesOf(start).yaw - 45]).toEqual([true, true]);
  const aircraft = driving(startSession("flight"));
  hold(aircraft.player, 1, move(0, -1));
  hold(aircraft.player, 2);
  expect(aircraft.position.z).toBeGreaterThan(150);
});

test("a kept drive is what was seen: looking, impulses and hitches, beside the timeline's own actions", () => {
  const session = startSession();
  const { player, driver } = driving(session);
  const seen = [traceRow(player.run.world.view())];
  const watch = (frames: number, controls: object) => {
    for (let i = 0; i < frames; i++) {
      hold(player, 1 / 60, controls);
      if (driver.frames.length > seen.length) seen.push(traceRow(player.run.world.view()));
    }
  };
  watch(40, { ...move(0, 1), look: { right: 0.4, up: -0.2 } });
  driver.queue({ do: "impulse", camera: "orbit" });
  driver.queue({ do: "hitch", duration: 0.25 });
  watch(60, { ...move(0.5, 1), mouse: { right: -0.5, up: 0.25 } });
  keepDrive(session, driver);
  expect(greatestGap(nativeTrace(saveInto(folder, session.project)), seen)).toBeLessThan(2e-3);
  expect(actionsOf(session.project)).toContainEqual({ t: 31.5, do: "impulse", camera: "orbit" });
});

test("a drive outlasts the timeline, a second click on Drive, and a renaming; so does Solo", () => {
  const session = startSession();
  const { player, driver } = driving(session);
  hold(player, 1, move(0, 1));
  const shown = traceRow(player.run.world.view());
  player.showTimeline();
  player.drive();
  player.drive();
  expect([player.driver, traceRow(player.run.world.view())]).toEqual([driver, shown]);
  player.setSolo("lookout");
  renameObject(session, camera("lookout"), "tower");
  hold(player, 0.5);
  expect([player.driver, player.shownCamera]).toEqual([driver, "tower"]);
});

test.each(["demo", "third_person", "side_scroller"])(
  "in %s a new tug volume and a new influence field work at once",
  (sample) => {
    const session = startSession(sample);
    const shown = new Player(session).shownCamera;
    const before = editorTrace(session.project, 10).slice(0, 10);
    addTugVolume(session, new Vector3(3, session.space.flat ? 0 : -3, 0), shown);
    expect(greatestGap(editorTrace(session.project, 10).slice(0, 10), before)).toBeGreaterThan(0.05);
    session.travel("undo");
    expect(session.canUndo).toBe(false);
    addInfluenceField(session, new Vector3(0, session.space.flat ? 0 : -4, 0), shown);
    expect(new Player(session).shownCamera).toBe("overlook");
  },
);

test.each([
  ["standard", [0, 0, 0, 0], [0, 0, 1, 0]],
  ["", [0, 0, -1, 0, 0, -1, 0, 0], [0, 0, -1, 1, 0, -1, 0, 0]],
  ["", [0, 0, 0, 0, 0, 0, 0, 0], [0, 0, -1, 1, 0, -1, 0, 0]],
  ["", [0, 0, 0, -1, -1, 0, 3.29], [0, 0, 1, -1, -1, 0, 3.29]],
])("a pad with the mapping %j and the axes %j is at rest, and its right stick looks", (mapping, rest, pushed) => {
  const pads = new Pads();
  const read = (axes: number[]) =>
    pads.read([null, { connected: true, mapping, axes, buttons: [] } as unknown as Gamepad]).axes;
  expect([read(rest), read(pushed)]).toEqual([
    [0, 0, 0, 0],
    [0, 0, 1, 0],
  ]);
});

test.each(sceneNames.map(stemOf))("%s can be driven with each camera alone, and the drive kept", (sample) => {
  const session = startSession(sample);
  const { player, driver } = driving(session);
  const start = traceRow(player.run.world.view());
  hold(player, 0.5, { ...move(0.5, 1), look: { right: 0.5, up: 0 } });
  expect(traceRow(player.run.world.view())).not.toBe(start);
  for (const name of namesOf(session.world, "camera")) {
    player.setSolo(name);
    hold(player, 0.1, move(0, 1));
  }
  keepDrive(session, driver);
  expect(nativeTrace(saveInto(folder, session.project)).length).toBe(driver.frames.length * session.world.viewCount);
});
