// Getting things out of a world: copies of a view, debug drawing and recordings.
import { createWorld, type Camera, type Entity, type World } from "camrig";
import { DebugLines } from "camrig/three";
import { afterEach, beforeEach, expect, test } from "vitest";
import { camrig, scratchFolder, traceRow, traceRows } from "../support/native.js";

const folder = scratchFolder();
let world: World, hero: Entity, camera: Camera;
beforeEach(async () => {
  world = await createWorld();
  hero = world.createEntity("hero");
  camera = world.createPreset("third_person", hero, "chase");
  world.step(0);
});
afterEach(() => world.dispose());

test("a view can be cloned, posted and written as JSON", () => {
  const view = world.view();
  const kept = view.clone();
  expect(JSON.parse(JSON.stringify(view))).toEqual(JSON.parse(JSON.stringify({ ...kept, camera: "chase" })));
  expect(structuredClone(view)).toMatchObject({ position: kept.position, rotation: kept.rotation, lens: kept.lens });
  expect(JSON.stringify([world, view, camera, hero, world.events()]).length).toBeLessThan(2000);
  hero.teleport({ x: 9, y: 0, z: 0 });
  world.step(0);
  expect(world.view().position.x - kept.position.x).toBeCloseTo(9);
});

test("a lens is written under the names that it is read by", () => {
  camera.override({ "lens.fov": 41, "lens.near": 0.2, "lens.roll": 3 });
  world.step(0);
  const { lens } = world.view().clone();
  expect(world.createCamera("copy", { lens }).get("lens")).toMatchObject(lens);
  expect([lens.fov, lens.near, camera.state().lens]).toEqual([41, 0.2, lens]);
});

test("cleaning up after the world is disposed does nothing", () => {
  const box = world.physics.addBox({ x: 0, y: 0, z: 0 }, { x: 1, y: 1, z: 1 });
  world.dispose();
  [hero, camera].forEach((object) => object.destroy());
  world.physics.remove(box);
  world.physics.setHost(null);
  expect([world.disposed, hero.exists, hero.name]).toEqual([true, false, ""]);
});

test("debug drawing gives the parts that are asked for", () => {
  const texts: string[] = [];
  world.drawDebug({ line: () => {}, text: (_, text) => texts.push(text) }, ["names", "frusta"]);
  expect(texts).toContain("chase");
  world.physics.addBox({ x: 7, y: 7, z: 7 }, { x: 8, y: 8, z: 8 });
  const lines = new DebugLines(world);
  lines.update(["fixed_colliders"]);
  const { array } = lines.geometry.attributes.position;
  expect([array.length, new Set(array)]).toEqual([12 * 6, new Set([7, 8])]);
});

test("the command replays a recording bit for bit", async () => {
  world.physics.addSphere({ x: 1, y: -3, z: 2 }, 1);
  const recording = world.startRecording();
  const rows = Array.from({ length: 120 }, (_, frame) => {
    hero.setPosition({ x: frame / 40, y: 0, z: 0 });
    world.step(1 / 60);
    return traceRow(world.view());
  });
  const file = folder.write("game.camrec", new Uint8Array(await recording.stop().arrayBuffer()));
  expect(traceRows(camrig("replay", file, "--trace", "-"))).toEqual(rows);
  expect(() => recording.stop()).toThrow("has been stopped");
});

test("a misspelt choice is refused, with the right ones", () => {
  expect(() => world.view().matrices("webgpu" as never)).toThrow('clip: is "webgpu", but must be one of opengl,');
  expect(() => world.list("cameras" as never)).toThrow("entity, group, camera, profile");
  expect(() => world.find("cameras" as never, "chase")).toThrow("kind: ");
  expect(() => world.drawDebug({ line: () => {} }, ["frustum" as never])).toThrow("frusta");
  world.physics.setHost({ sweep: () => null, pushOut: ({ centre }) => ({ outcome: "moved" as never, centre }) });
  expect(() => world.physics.pushOut({ centre: { x: 0, y: 0, z: 0 }, radius: 1 })).toThrow("clear, pushed, stuck");
});

test("a painter that changes the world still gets the whole drawing", () => {
  const [calm, wild]: unknown[][] = [[], []];
  world.drawDebug({ line: (...line) => calm.push(line) });
  world.drawDebug({
    line(...line) {
      if (wild.push(line) > 1) return;
      camera.destroy();
      world.createPreset("top_down");
    },
  });
  expect(calm.length).toBeGreaterThan(12);
  expect(wild).toEqual(calm);
});
