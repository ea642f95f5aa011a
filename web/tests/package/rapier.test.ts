import RAPIER from "@dimforge/rapier3d-compat";
import { CamrigError, createWorld, type Vec3, type World } from "camrig";
import { idOf, RapierPhysics } from "camrig/rapier";
import { Vector3 } from "three";
import { afterEach, beforeEach, expect, test } from "vitest";
import { seededRandom } from "../support/random.js";

await RAPIER.init();
const v = (x: number, y: number, z: number) => new Vector3(x, y, z);
const BACKWARD = { from: v(0, 1, 0), to: v(0, 1, 10), radius: 0.2 };

/** `world` collides with `physics`, and `twin` has the same boxes built in. */
let world: World, twin: World, physics: RAPIER.World;
beforeEach(async () => {
  [world, twin] = [await createWorld({ axes: "y_up" }), await createWorld({ axes: "y_up" })];
  physics = new RAPIER.World(v(0, 0, 0));
  world.physics.setHost(new RapierPhysics(RAPIER, physics));
});
afterEach(() => {
  [world, twin].forEach((each) => each.dispose());
  physics.free();
});

function addBox(centre: Vector3, half: Vec3): RAPIER.Collider {
  twin.physics.addBox(centre.clone().sub(half), centre.clone().add(half));
  const collider = physics.createCollider(
    RAPIER.ColliderDesc.cuboid(half.x, half.y, half.z).setTranslation(...centre.toArray()),
  );
  physics.step();
  return collider;
}
const addWall = (z: number) => addBox(v(0, 0, z + 0.5), v(20, 20, 0.5));

test("sweeps and push-outs agree with the built-in colliders", () => {
  const random = seededRandom(3);
  const point = () => v(random(-6, 6), random(-6, 6), random(-6, 6));
  for (let i = 0; i < 8; i++) addBox(point(), v(random(0.3, 2), random(0.3, 2), random(0.3, 2)));
  const counts = { hits: 0, pushes: 0 };
  for (let i = 0; i < 600; i++) {
    const [from, to, radius] = [point(), point(), i % 5 ? random(0.1, 0.6) : 0];
    const gap = twin.physics.clearance(from, 9) - radius;
    const hit = world.physics.sweep({ from, to, radius });
    if (gap > 0.01) {
      const fractionFor = (size: number) => twin.physics.sweep({ from, to, radius: Math.max(size, 0) })?.fraction ?? 1;
      expect(hit?.fraction ?? 1).toBeGreaterThanOrEqual(fractionFor(radius + 0.01) - 1e-4);
      expect(hit?.fraction ?? 1).toBeLessThanOrEqual(fractionFor(radius - 0.01) + 1e-4);
      counts.hits += Number(hit !== null);
    } else if (gap < -0.01) {
      expect(hit).toMatchObject({ fraction: 0, startedInside: true });
      const { outcome, centre } = world.physics.pushOut({ centre: from, radius });
      if (outcome === "pushed") expect(twin.physics.clearance(centre, 9)).toBeGreaterThan(radius - 0.01);
      counts.pushes += Number(outcome === "pushed");
    }
  }
  expect(Math.min(counts.hits, counts.pushes)).toBeGreaterThan(40);
});

test("a sphere slides along a wall that it rests on, and is stuck in the middle of too narrow a gap", () => {
  addWall(3);
  expect(world.physics.sweep({ from: v(0, 0, 2.5), to: v(5, 0, 2.5), radius: 0.5 })).toBeNull();
  addWall(1.4);
  const { outcome, centre } = world.physics.pushOut({ centre: v(0, 0, 2.55), radius: 0.5 });
  expect([outcome, Math.abs(centre.z - 2.7) < 0.1]).toEqual(["stuck", true]);
});

test("layers are collision groups, and sensors and ignored colliders are not seen", () => {
  const [sensor, glass, wall] = [2, 4, 6].map(addWall);
  sensor.setSensor(true);
  glass.setCollisionGroups(0x0002_0000);
  physics.step();
  const firstHit = (filter = {}) => world.physics.sweep(BACKWARD, filter)?.collider;
  expect([firstHit(), firstHit({ mask: 1 }), firstHit({ mask: 4 })]).toEqual([idOf(glass), idOf(wall), undefined]);
  expect(firstHit({ ignored: [idOf(glass)] })).toBe(idOf(wall));
  world.physics.setHost(new RapierPhysics(RAPIER, physics, { ignore: [glass], layers: () => 4 }));
  expect(firstHit({ mask: 4 })).toBe(idOf(wall));
});

test("a collider in a removed one's place has a number of its own, and a bare handle gets a clear error", () => {
  const first = addWall(2);
  const before = idOf(first);
  physics.removeCollider(first, false);
  const second = addWall(2);
  expect(new Set([0, before, idOf(second)]).size).toBe(3);
  expect(() => world.createCamera().setIgnored([second.handle])).toThrow(CamrigError);
  world.physics.setHost({
    sweep: () => ({ fraction: 0.5, normal: v(0, 0, -1), collider: second.handle, startedInside: false }),
    pushOut: ({ centre }) => ({ outcome: "clear", centre }),
  });
  expect(() => world.physics.sweep(BACKWARD)).toThrow("idOf");
});

test("a third-person camera keeps out of a mesh and boxes, as it does of the built-in ones", () => {
  const floor = new Float32Array([-90, 0, -90, 90, 0, -90, 0, 0, 90]);
  physics.createCollider(RAPIER.ColliderDesc.trimesh(floor, new Uint32Array([0, 1, 2])));
  twin.physics.addMesh({ vertices: floor });
  addWall(3);
  addBox(v(3, 2, -2), v(0.5, 2, 0.5));
  const heroes = [world, twin].map((each) => each.createEntity());
  const cameras = [world, twin].map((each, i) => each.createPreset("third_person", heroes[i]));
  let apart = 0;
  for (let frame = 0; frame < 600; frame++) {
    heroes.forEach((hero) => hero.setPosition(v(2 * Math.sin(frame / 70), 0, 2 * Math.cos(frame / 90))));
    cameras.forEach((camera) => camera.setStick(0.3, Math.sin(frame / 60)));
    [world, twin].forEach((each) => each.step(1 / 60));
    expect(twin.physics.clearance(world.view().position, 9)).toBeGreaterThan(0.1);
    apart += v(0, 0, 0).copy(world.view().position).distanceTo(twin.view().position);
  }
  expect(apart / 600).toBeLessThan(0.1);
});

test("an exception in the game's layers reaches the game", () => {
  addWall(2);
  const layers = () => {
    throw new Error("no layers");
  };
  world.physics.setHost(new RapierPhysics(RAPIER, physics, { layers }));
  expect(() => world.physics.sweep(BACKWARD)).toThrow("no layers");
  expect(() => world.physics.pushOut({ centre: v(0, 0, 2), radius: 0.2 })).toThrow("no layers");
});
