// However the game has set up its camera and objects, three.js draws what the library thinks that it shows.
import { ThreeRig, type ThreeCamera } from "camrig/three";
import { Group, Object3D, PerspectiveCamera, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../support/random.js";
import { RELEASES, rigFor } from "../support/three.js";

const SHOT = { position: [1, 2, 8], yaw: 10, pitch: -5 };

/** Updates the matrices as a renderer does. */
function expectSamePicture(rig: ThreeRig, camera: ThreeCamera): void {
  rig.update(1 / 60);
  let root: Object3D = camera;
  while (root.parent) root = root.parent;
  root.updateMatrixWorld();
  const { view, projection } = rig.view.matrices();
  const closeTo = (numbers: number[]) => numbers.map((number) => expect.closeTo(number, 7) as number);
  expect(camera.matrixWorldInverse.elements).toEqual(closeTo(view));
  expect(camera.projectionMatrix.elements).toEqual(closeTo(projection));
}

describe.each(RELEASES)("$release", ({ THREE }) => {
  test("a camera under any parents, with or without automatic matrices", async () => {
    for (let seed = 1; seed <= 24; seed++) {
      const random = seededRandom(seed * 7919);
      const [camera, parent, scene] = [new THREE.PerspectiveCamera(), new THREE.Group(), new THREE.Scene()];
      if (seed % 4 > 0) scene.add(parent.add(camera));
      if (seed % 4 > 1) parent.rotateX(random()).rotateY(random()).scale.setScalar(random(0.2, 3));
      if (seed % 4 > 2) parent.translateZ(random(-9, 9)).scale.set(random(0.2, 3), random(0.2, 3), random(-3, -0.2));
      camera.matrixAutoUpdate = seed % 3 > 0;
      const rig = await rigFor(camera);
      const shot = rig.world.createCamera("shot", SHOT);
      expectSamePicture(rig, camera);
      shot.set("yaw", random(-180, 180));
      expectSamePicture(rig, camera);
    }
  });

  test("zoom magnifies the lens, and gives it back", async () => {
    const camera = new THREE.PerspectiveCamera(50, 1.5);
    camera.zoom = 2;
    const rig = await rigFor(camera);
    rig.world.createCamera("shot", { ...SHOT, lens: { fov: 90 } });
    for (const zoom of [2, 0.5, 1]) {
      camera.zoom = zoom;
      expectSamePicture(rig, camera);
      expect(camera.projectionMatrix.elements[5]).toBeCloseTo(zoom, 9);
    }
  });

  test("zoom magnifies a field of view that is set later, and a resize changes nothing", async () => {
    const camera = new THREE.PerspectiveCamera(50, 1.5);
    camera.zoom = 2;
    const rig = await rigFor(camera);
    const shot = rig.world.createCamera("shot", SHOT);
    const fovAfter = (change: () => unknown) => {
      change();
      expectSamePicture(rig, camera);
      return Number(camera.fov.toFixed(6));
    };
    expect(fovAfter(() => {})).toBe(60);
    expect(fovAfter(() => shot.set("lens.fov", 50))).toBe(50);
    expect(fovAfter(() => (camera.aspect = 2))).toBe(50);
    expect(fovAfter(() => shot.override({ "lens.fov": 40 }))).toBe(40);
    expect(fovAfter(() => shot.setter("lens.fov")(30))).toBe(30);
    expect(fovAfter(() => shot.set("yaw", 5))).toBe(30);
    fovAfter(() => (camera.zoom = 0.001));
    expect(fovAfter(() => (camera.zoom = 1))).toBe(30);
  });

  test("a lens that two views share is magnified once", async () => {
    const cameras = [1, 2].map(() => Object.assign(new THREE.PerspectiveCamera(), { zoom: 2 }));
    const { world } = await rigFor(cameras[0]);
    const rig = new ThreeRig(world, ...cameras);
    world.createCamera("shot", { ...SHOT, scope: "each_view" });
    for (const aspect of [1, 1.5, 2, 2]) {
      cameras.forEach((camera) => (camera.aspect = aspect));
      rig.update(1 / 60);
      cameras.forEach((camera) => expect(camera.fov).toBeCloseTo(60, 6));
    }
  });

  test("a film offset and a lens shift add up, in either projection", async () => {
    const camera = new THREE.PerspectiveCamera(50, 1.5);
    const rig = await rigFor(camera);
    const shot = rig.world.createCamera("shot", SHOT);
    camera.filmOffset = 5;
    const wanted = Object.assign(camera.clone(), { fov: 60 });
    wanted.updateProjectionMatrix();
    expectSamePicture(rig, camera);
    expect(camera.projectionMatrix.elements[8]).toBeCloseTo(wanted.projectionMatrix.elements[8], 9);
    shot.override({ "lens.shift_x": -0.2, "lens.shift_y": 0.1, "lens.infinite_far": true });
    expectSamePicture(rig, camera);
    const flat = new THREE.OrthographicCamera(-2, 2, 1, -1);
    rig.setCamera(flat);
    shot.set("lens.projection", "orthographic");
    expectSamePicture(rig, flat);
  });

  test("an orthographic camera's first zoom leaves the size to the lens", async () => {
    const camera = new THREE.OrthographicCamera(-400, 400, 300, -300, 0, 100);
    camera.zoom = 50;
    const rig = await rigFor(camera);
    rig.world.createCamera("shot", { ...SHOT, lens: { projection: "orthographic", half_height: 8 } });
    expectSamePicture(rig, camera);
    expect(rig.view.lens.half_height).toBe(8);
    camera.zoom = 100;
    expectSamePicture(rig, camera);
    expect(rig.view.lens.half_height).toBe(4);
  });

  test("the game's near and far planes hold, unless the rig has its own", async () => {
    const camera = new THREE.PerspectiveCamera(50, 1, 0.001, 2);
    const rig = await rigFor(camera);
    const shot = rig.world.createCamera("shot", SHOT);
    const planesAfter = (change: () => unknown) => {
      change();
      expectSamePicture(rig, camera);
      return [camera.near, camera.far];
    };
    expect(planesAfter(() => {})).toEqual([0.001, 2]);
    expect(planesAfter(() => (camera.far = 7))).toEqual([0.001, 7]);
    expect(planesAfter(() => shot.reload({ format: 1, lens: { near: 0.5 } }))).toEqual([0.5, 7]);
    expect(planesAfter(() => rig.world.createCamera("next", { lens: { far: 30 } }))).toEqual([0.001, 30]);
  });

  test("another camera takes over with its own zoom and planes", async () => {
    const [first, second] = [new THREE.PerspectiveCamera(50, 1, 0.3, 30), new THREE.PerspectiveCamera(50, 2, 0.4, 40)];
    first.zoom = 3;
    const rig = await rigFor(first);
    rig.world.createCamera("shot", { ...SHOT, lens: { far: 99 } });
    rig.update(0);
    rig.setCamera(second);
    expectSamePicture(rig, second);
    expect(second).toMatchObject({ fov: 60, near: 0.4, far: 99 });
  });

  test("an entity faces where its object does, under uneven scale and with a matrix set by hand", async () => {
    const [parent, object] = [new THREE.Group(), new THREE.Object3D()];
    parent.add(object).scale.set(3, 1, 0.5);
    object.matrixAutoUpdate = false;
    const rig = await rigFor(new THREE.PerspectiveCamera());
    const entity = rig.track(object);
    object.matrix.makeRotationY(Math.PI / 4).setPosition(1, 2, 4);
    rig.update(0);
    const { position, rotation } = entity.pose();
    const facing = new Vector3(0, 0, -1).applyQuaternion(rotation);
    expect(new Vector3(3, 2, 2).distanceTo(position)).toBeLessThan(1e-9);
    expect(facing.distanceTo(new Vector3(-3, 0, -0.5).normalize())).toBeLessThan(1e-9);
  });
});

test("pivots count, on an object and on the camera", async () => {
  const [camera, door] = [new PerspectiveCamera(), new Group().rotateY(Math.PI)];
  [camera.pivot, door.pivot] = [new Vector3(0, 1, 2), new Vector3(1, 0, 0)];
  const rig = await rigFor(camera);
  const entity = rig.track(door);
  rig.world.createCamera("shot", SHOT);
  expectSamePicture(rig, camera);
  expect(new Vector3(2, 0, 0).distanceTo(entity.pose().position)).toBeLessThan(1e-9);
});

test("an update tells whether there is anything new to draw, and outlives a destroyed entity", async () => {
  const hero = new Object3D();
  const rig = await rigFor(new PerspectiveCamera());
  const entity = rig.track(hero);
  rig.world.createCamera("chase", { target: entity, body: "follow" });
  expect([rig.update(0), rig.update(1)]).toEqual([true, false]);
  hero.position.x = 1;
  expect([rig.update(0.1), rig.update(100), rig.update(1)]).toEqual([true, true, false]);
  entity.destroy();
  rig.update(1);
  expect(rig.update(1)).toBe(false);
});
