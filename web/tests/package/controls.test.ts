// The calls for playing: the view's input, lock-on, moving ground and moving colliders.
import { createWorld, type Entity, type World } from "camrig";
import { afterEach, beforeEach, expect, test } from "vitest";

const v = (x: number, y: number, z: number) => ({ x, y, z });
const DEGREES = 180 / Math.PI;

let world: World, hero: Entity;
beforeEach(async () => {
  world = await createWorld();
  hero = world.createEntity("hero");
});
afterEach(() => world.dispose());

/** Gives the view's yaw and pitch. */
function run(seconds: number): number[] {
  for (let frame = 0; frame < seconds * 60; frame++) world.step(1 / 60);
  const { x, y, z } = world.view().aimRay().direction;
  return [Math.atan2(-x, y) * DEGREES, Math.asin(z) * DEGREES];
}
const closeTo = (...numbers: number[]) => numbers.map((number) => expect.closeTo(number, 1) as number);

test("the player and the game turn the view", () => {
  world.createPreset("first_person", hero);
  const view = world.view();
  run(0.1);
  view.override({ options: { invert_y: true } });
  view.lookBy(20, 10);
  expect(run(2)).toEqual(closeTo(-20, -10));
  view.nudge(0, 15);
  expect(run(2)).toEqual(closeTo(-20, 5));
  view.turnTo(70, -30, 0.5);
  expect(run(2)).toEqual(closeTo(70, -30));
  view.turnToPoint(v(9, 9, world.view().position.z), 0.5);
  expect(run(2)).toEqual(closeTo(-45, 0));
  view.resetLook();
  expect(run(4)).toEqual(closeTo(0, 0));
  view.setLook(-1, 0);
  expect(run(0.2)[0]).toBeGreaterThan(10);
});

test("an override keeps the fields that it does not name", () => {
  const camera = world.createCamera("a", { lens: { near: 0.3 } });
  camera.override({ lens: { fov: 40 }, "lens.far": 50 });
  expect(camera.get("lens")).toMatchObject({ near: 0.3, fov: 40, far: 50 });
  expect(() => camera.override({ "lens.fov": -1 })).toThrow("lens.fov");
});

test("an opponent is picked, and the next to one side", () => {
  world.createPreset("third_person", hero);
  const foes = world.createGroup();
  const [left, ahead, right] = [-3, 0, 3].map((x) => world.createEntity(`at ${x}`, { position: [x, 8, 0] }));
  [left, ahead, right].forEach((foe) => foes.setMember(foe));
  run(0.1);
  const picks = [{}, { current: ahead, side: -1 }, { current: ahead, side: 1 }, { maxDistance: 2 }] as const;
  expect(picks.map((pick) => world.view().pickOpponent(foes, pick)?.name)).toEqual([
    "at 0",
    "at -3",
    "at 3",
    undefined,
  ]);
});

test("a camera does not lag behind its target's carrier", () => {
  const train = world.createEntity("train");
  world.createCamera("chase", { target: hero, body: { type: "follow", halflife: 1 } });
  hero.setCarrier(train);
  hero.setGrounded(true);
  for (let frame = 0; frame <= 60; frame++) {
    [train, hero].forEach((entity) => entity.setPosition(v(frame / 2, 0, 0)));
    world.step(1 / 60);
  }
  expect([world.view().position.x, hero.get("ground")]).toEqual([expect.closeTo(30), "grounded"]);
});

test("spheres and capsules are posed, ride entities, and count beside the game's physics", () => {
  const { physics } = world;
  physics.setHost({ sweep: () => null, pushOut: ({ centre }) => ({ outcome: "clear", centre }) }, { combine: true });
  const [ball, post] = [physics.addSphere(v(0, 0, 0), 1), physics.addCapsule(v(0, 0, -1), v(0, 0, 1), 0.5)];
  physics.setPose(ball, v(5, 0, 0), { x: 0, y: 0, z: 0, w: 1 });
  physics.attach(post, hero);
  hero.setPosition(v(0, 5, 0));
  world.step(0);
  const hits = [v(10, 0, 0), v(0, 10, 0)].map((to) => physics.sweep({ from: v(0, 0, 0), to, radius: 0 }));
  expect(hits).toMatchObject([
    { collider: ball, fraction: expect.closeTo(0.4) as number },
    { collider: post, fraction: expect.closeTo(0.45) as number },
  ]);
});

test("the hero fades when the view is close", () => {
  const camera = world.createCamera("a", { position: [0, -5, 1] });
  world.step(0);
  expect(world.view().closeness(hero)).toEqual({ fade: 0, distance: 5, inside: false });
  camera.set("position", [0, -0.1, 1]);
  run(2);
  expect(world.view().closeness(hero)).toMatchObject({ fade: 1, inside: true });
});
