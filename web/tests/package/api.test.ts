import { CamrigError, createWorld, loadCamrig, type HostPhysics, type World } from "camrig";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { camrig, scratchFolder } from "../support/native.js";

const v = (x: number, y: number, z: number) => ({ x, y, z });
const UNTURNED = { x: 0, y: 0, z: 0, w: 1 };
const CHASE = { body: { type: "follow", offset: [0, -5, 2] }, aim: "look_at" } as const;
const near = (x: number, y: number, z: number) => ({
  x: expect.closeTo(x) as number,
  y: expect.closeTo(y) as number,
  z: expect.closeTo(z) as number,
});

const folder = scratchFolder();
let world: World;
beforeEach(async () => void (world = await createWorld()));
afterEach(() => world.dispose());

function chase(fields = {}) {
  const hero = world.createEntity("hero");
  return { hero, camera: world.createCamera("chase", { ...CHASE, target: hero, ...fields }) };
}

function run(seconds: number): void {
  for (let frame = 0; frame < seconds * 60; frame++) world.step(1 / 60);
}

describe("objects", () => {
  test("are the same JavaScript objects however they are found", () => {
    const { hero, camera } = chase();
    world.step(0);
    expect(
      [world.view().camera, world.find("camera", "chase"), ...world.list("camera")].every((c) => c === camera),
    ).toBe(true);
    expect(world.find("entity", "hero")).toBe(hero);
    expect(world.find("entity", "nobody")).toBeNull();
    expect(world.view()).toMatchObject({
      position: near(0, -5, 2),
      lens: { fov: 60, projection: "perspective" },
      cut: true,
    });
  });

  test("have fields to get, set, insert and remove", () => {
    const { camera } = chase();
    camera.set("body.offset", v(1, 2, 3));
    camera.set("additives[+]", "collision");
    camera.insert("additives[0]", { type: "perlin_noise", profile: "normal_mild" });
    camera.remove("additives[1]");
    camera.setter("lens.fov")(45);
    expect(camera.get("", { omitDefaults: true })).toMatchObject({
      target: "hero",
      lens: { fov: 45 },
      body: { offset: [1, 2, 3] },
      additives: [{ type: "perlin_noise" }],
    });
  });

  test("are refused once destroyed, in another world, or after dispose", async () => {
    const { hero, camera } = chase();
    const other = await createWorld();
    expect(() => camera.setTarget(other.createEntity())).toThrow("not one of this world's");
    other.dispose();
    hero.destroy();
    expect([hero.exists, camera.exists]).toEqual([false, true]);
    expect(() => hero.setPosition(v(0, 0, 0))).toThrow(expect.objectContaining({ code: "stale" }) as Error);
    world.dispose();
    expect(() => camera.snap()).toThrow("disposed");
    expect(() => world.step(0)).toThrow("disposed");
  });

  test("are created whole or not at all", () => {
    expect(() => world.createEntity("statue", { tug_volume: { radius: -1 } })).toThrow(CamrigError);
    expect(world.list("entity")).toEqual([]);
    expect(() => world.createEntity().setPosition({ x: 1, y: 2 })).toThrow(CamrigError);
    expect(() => world.view(1)).toThrow("the last view is 0");
  });

  test("keep their names in any script", () => {
    expect(world.createEntity("héros 勇者 🎥").name).toBe("héros 勇者 🎥");
  });
});

describe("a running world", () => {
  test("blends to the winner, and says why", () => {
    const { hero, camera } = chase();
    const tower = world.createCamera("tower", { position: [9, 9, 9], target: hero, aim: "look_at", priority: -1 });
    world.setBlend(null, "tower", 1);
    run(0.1);
    tower.setInfluence("alarm", 5);
    world.step(1 / 60);
    const started = world.events().find(({ kind }) => kind === "blend_started");
    expect([started?.camera?.name, started?.other?.name]).toEqual(["tower", "chase"]);
    expect(world.view().blending).toBe(true);
    expect(world.view().explainChoice()[0]).toMatchObject({
      priority: -1,
      influence: 5,
      reason: "has the highest priority",
    });
    world.view().dispatch(camera);
    run(2);
    expect(world.view().camera).toBe(camera);
    expect(camera.explainMotion().map(({ name }) => name)).toEqual(expect.arrayContaining(["follow", "look_at"]));
    world.view().release();
    tower.setEnabled(false);
    camera.setPriority(3);
    world.step(1 / 60);
    expect([world.view().camera === camera, tower.state().execution, world.events()]).toEqual([true, "asleep", []]);
  });

  test("takes input, for one view or for all", () => {
    const camera = world.createCamera("orbit", {
      target: world.createEntity(),
      body: "dynamic_orbit",
      scope: "each_view",
    });
    world.viewCount = 2;
    run(0.1);
    camera.inView(1).addMouse(30, 10);
    run(2);
    expect([camera.inView(0).orbit().yaw, camera.inView(1).orbit().yaw]).toEqual([-90, expect.closeTo(-60)]);
    camera.setOrbit({ yaw: 0, pitch: 0, zoom: 1 });
    world.step(1 / 60);
    expect(world.view(1).position).toMatchObject(near(5, 0, 0));
    camera.setStick(1, 0);
    run(0.25);
    expect(camera.orbit().yaw).toBeGreaterThan(20);
  });

  test("follows groups, timed samples and impulses", () => {
    const [a, b] = [world.createEntity("a"), world.createEntity("b", { position: [4, 0, 0] })];
    const party = world.createGroup("party");
    [a, b].forEach((member) => party.setMember(member));
    const camera = world.createCamera("chase", { ...CHASE, target: party, additives: ["impulse_noise"] });
    a.pushSample(0, v(0, 0, 0), UNTURNED);
    run(0.1);
    expect(world.view().position).toMatchObject(near(2, -5, 2));
    world.emitImpulse({ position: v(2, -5, 2), radius: 10, falloff: "smoothstep" });
    run(0.1);
    expect(camera.state().final.rotation).not.toEqual(world.view().stablePose().rotation);
    expect(() => world.emitImpulse({ position: v(0, 0, 0), radius: 1, falloff: "soft" as never })).toThrow(
      "unknown curve",
    );
  });

  test("projects points and gives rays", () => {
    chase();
    world.step(0);
    const view = world.view();
    expect(view.worldToScreen(v(0, 0, 0))).toMatchObject({ x: expect.closeTo(0.5) as number, visible: true });
    expect(view.screenToRay(0.5, 0.5).direction).toMatchObject(near(0, 5 / Math.sqrt(29), -2 / Math.sqrt(29)));
    expect(view.aimRay().origin).toMatchObject(near(0, -5, 2));
    expect(view.movementBasis().forward).toMatchObject(near(0, 1, 0));
    expect(view.matrices().projection[5]).toBeCloseTo(Math.sqrt(3));
  });

  test("warps, shifts its origin and rolls back", () => {
    const { hero } = chase({ additives: [{ type: "perlin_noise", profile: "wide_intense" }] });
    const ahead = () => (
      hero.setPosition(v(3, 0, 0)),
      run(0.2),
      { ...world.view().rotation, ...world.view().position }
    );
    run(0.5);
    const snapshot = world.snapshot();
    const first = ahead();
    world.restore(snapshot);
    expect(ahead()).toEqual(first);
    expect(() => world.restore(snapshot.subarray(0, 40))).toThrow(
      expect.objectContaining({ code: "mismatch" }) as Error,
    );
    world.warp(hero, { position: v(100, 0, 0), rotation: UNTURNED });
    world.shiftOrigin(v(0, 50, 0));
    expect(hero.pose().position).toMatchObject(near(103, 50, 0));
  });
});

describe("physics", () => {
  test("collides with meshes and boxes", () => {
    const wall = world.physics.addMesh({ vertices: [-9, -2, -9, 9, -2, -9, 0, -2, 20] });
    const { camera } = chase({ additives: ["collision"] });
    world.step(0);
    expect(world.view().position.y).toBeGreaterThan(-2);
    expect(world.physics.sweep({ from: v(0, 0, 0), to: v(0, -4, 0), radius: 0 })).toMatchObject({
      fraction: 0.5,
      collider: wall,
    });
    expect(world.physics.pushOut({ centre: v(0, -1.9, 0), radius: 0.5 })).toMatchObject({
      outcome: "pushed",
      centre: near(0, -1.5, 0),
    });
    expect(world.physics.clearance(v(0, 0, 0), 10)).toBeCloseTo(2);
    camera.setIgnored([wall]);
    run(3);
    expect(world.view().position.y).toBeCloseTo(-5);
    world.physics.remove(wall);
    expect(world.physics.clearance(v(0, 0, 0), 10)).toBe(10);
    expect(() => world.physics.addMesh({ vertices: [0, 0, 0], indices: [0, 1, 2] })).toThrow(CamrigError);
  });

  test("asks the game's own, which may call the library itself", async () => {
    const level = await createWorld();
    level.physics.addBox(v(-9, -3, -9), v(9, -2, 9));
    world.physics.setHost(level.physics satisfies HostPhysics);
    chase({ additives: ["collision"] });
    run(0.1);
    expect(world.view().position.y).toBeGreaterThan(-2);
    expect(world.castCount).toBeGreaterThan(0);
    level.dispose();
  });

  test("hands on what a callback throws, and goes on working", () => {
    const fail = () => {
      throw new Error("from the game");
    };
    world.physics.setHost({ sweep: fail, pushOut: fail });
    chase({ additives: ["collision"] });
    expect(() => world.step(0)).toThrow("from the game");
    world.physics.setHost(null);
    run(1);
    expect(world.view().position).toMatchObject(near(0, -5, 2));
  });
});

describe("files", () => {
  test("a rig finds its profiles, reloads and saves", () => {
    world.createEntity("hero");
    const files = { "profiles/wide.camorbit": { format: 1, mid: { radius: 9 } } };
    const rig = { format: 1, target: "hero", body: { type: "dynamic_orbit", profile: "../profiles/wide.camorbit" } };
    const camera = world.loadRig(rig, { name: "orbit", path: "rigs/orbit.camrig", files });
    world.step(0);
    expect(world.view().position.y).toBeCloseTo(-9);
    world.loadProfile({ format: 1, mid: { radius: 4 } }, { path: "profiles/wide.camorbit" });
    run(3);
    expect(world.view().position.y).toBeCloseTo(-4);
    camera.reload({ format: 1, ...CHASE });
    expect(camrig("check", folder.write("saved.camrig", camera.save()))).toContain("saved.camrig");
    expect(() => world.loadRig(rig, { path: "elsewhere/deep/orbit.camrig" })).toThrow("not among the files");
  });

  test.each([
    { lens: { fov: 1e-7 } },
    { lens: { far: 2e10 } },
    { lens: { near: 1234.56789, far: 0.5 } },
    { view: 1.5 },
    { body: "folow" },
    { additives: [{ type: "collision", halflife: -0.25 }] },
    { format: 1234567 },
  ])("%j gets the native message", (fields) => {
    const rig = { format: 1, ...fields };
    const path = folder.write("bad.camrig", rig);
    const messageOf = (action: () => unknown) => {
      try {
        return `accepted: ${String(action())}`;
      } catch (error) {
        return (error as Error).message;
      }
    };
    const ours = messageOf(() => world.loadRig(rig, { path }));
    expect(ours).toContain("bad.camrig: ");
    expect(messageOf(() => camrig("check", path))).toContain(ours);
  });
});

test("creating and disposing leaks nothing", async () => {
  const library = await loadCamrig();
  for (let round = 0; round < 200; round++) {
    const made = library.createWorld({ axes: "y_up" });
    const hero = made.createEntity("hero", { tug_volume: { channels: ["a"] } });
    made.physics.addMesh({ vertices: Array.from({ length: 9000 }, (_, i) => Math.sin(i) * 50) });
    for (const { name } of library.presets()) made.createPreset(name, hero).save();
    expect(() => made.loadRig({ format: 1, body: "nothing" })).toThrow(CamrigError);
    made.step(1 / 60);
    made.restore(made.snapshot());
    made.find("camera", "third_person")?.stageState("body");
    expect(library.bytesInUse).toBeGreaterThan(10000);
    made.dispose();
    expect(library.bytesInUse).toBe(0);
  }
});

test("it goes on working when its memory grows", () => {
  const { hero } = chase();
  const view = world.view();
  world.physics.addMesh({ vertices: new Float32Array(900000).map((_, i) => 500 + Math.sin(i) * 50) });
  hero.teleport(v(1, 0, 0), UNTURNED);
  world.step(0);
  expect(world.view()).toBe(view);
  expect(view.position).toMatchObject(near(1, -5, 2));
});
