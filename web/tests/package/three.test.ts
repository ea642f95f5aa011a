import { createWorld, loadCamrig } from "camrig";
import { ThreeRig } from "camrig/three";
import * as THREE from "three";
import { expect, test } from "vitest";

const CHASE = { body: { type: "follow", offset: [0, 2, 5] }, aim: "look_at" } as const;
const worldPosition = (object: THREE.Object3D) => object.getWorldPosition(new THREE.Vector3());

test("three.js draws a point where the library says it is", async () => {
  const camera = new THREE.PerspectiveCamera(50, 4 / 3);
  const rig = await ThreeRig.create(camera);
  const hero = new THREE.Object3D();
  rig.world.createCamera("chase", { ...CHASE, target: rig.track(hero), lens: { fov: 35, roll: 10 } });
  for (let frame = 0; frame < 30; frame++) {
    hero.position.x += 0.2;
    rig.update(1 / 60);
  }
  camera.updateMatrixWorld();
  const point = new THREE.Vector3(5, 0.5, -1);
  const [ours, theirs] = [rig.world.view().worldToScreen(point), point.clone().project(camera)];
  expect([2 * ours.x - 1, 1 - 2 * ours.y]).toEqual([expect.closeTo(theirs.x, 9), expect.closeTo(theirs.y, 9)]);
  expect(new THREE.Quaternion().setFromEuler(camera.rotation).angleTo(camera.quaternion)).toBeLessThan(1e-6);
  rig.dispose();
  expect(() => rig.update(0)).toThrow("disposed");
});

test("objects and cameras may have parents that move", async () => {
  const [ship, mount, hero, camera] = [
    new THREE.Group(),
    new THREE.Group(),
    new THREE.Object3D(),
    new THREE.PerspectiveCamera(),
  ];
  ship.add(hero).position.set(10, 0, 0);
  mount.add(camera).rotateY(1).position.set(-3, 7, 0);
  const rig = await ThreeRig.create(camera);
  rig.world.createCamera("chase", { ...CHASE, target: rig.track(hero) });
  rig.update(0);
  expect(worldPosition(camera).distanceTo(new THREE.Vector3(10, 2, 5))).toBeLessThan(1e-9);
  expect(camera.getWorldDirection(new THREE.Vector3()).angleTo(new THREE.Vector3(0, -2, -5))).toBeLessThan(1e-6);
  rig.untrack(hero);
  rig.update(1 / 60);
  expect(rig.world.list("entity")).toEqual([]);
  rig.dispose();
});

test("collision comes from nested and instanced meshes", async () => {
  const camera = new THREE.PerspectiveCamera();
  const rig = await ThreeRig.create(camera);
  const walls = new THREE.InstancedMesh(new THREE.BoxGeometry(10, 10, 1), undefined, 2);
  walls.setMatrixAt(1, new THREE.Matrix4().makeTranslation(0, 0, 23));
  const level = new THREE.Group().add(walls).translateZ(-20);
  rig.addCollider(level);
  rig.world.createCamera("chase", { ...CHASE, target: rig.track(new THREE.Object3D()), additives: ["collision"] });
  rig.update(0);
  expect(camera.position.z).toBeGreaterThan(1);
  expect(camera.position.z).toBeLessThan(2.5);
  rig.dispose();
});

test("each view drives its own camera, and nothing leaks", async () => {
  const library = await loadCamrig();
  const [left, right] = [new THREE.PerspectiveCamera(), new THREE.OrthographicCamera(-2, 2, 1, -1)];
  const rig = new ThreeRig(library.createWorld({ axes: "y_up" }), left, right);
  rig.world.createCamera("map", { view: 1, position: [0, 9, 0], lens: { projection: "orthographic", half_height: 7 } });
  rig.track(new THREE.Object3D());
  rig.update(0);
  expect([left.position.y, left.fov, right.position.y, right.top, right.right]).toEqual([0, 50, 9, 7, 14]);
  rig.dispose();
  expect(library.bytesInUse).toBe(0);
});

test("a world in other axes is refused", async () => {
  const world = await createWorld();
  expect(() => new ThreeRig(world, new THREE.PerspectiveCamera())).toThrow("y_up");
  world.dispose();
});
