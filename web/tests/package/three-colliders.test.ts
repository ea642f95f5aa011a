// A collider is where three.js draws its meshes, and nowhere else.
import type { ColliderOptions, ThreeRig } from "camrig/three";
import type { Object3D } from "three";
import { Line2 } from "three/addons/lines/Line2.js";
import { LineGeometry } from "three/addons/lines/LineGeometry.js";
import { describe, expect, test } from "vitest";
import { RELEASES, rigFor } from "../support/three.js";

const PLACES = [0, 10, 20, 30];

/** Those of the places along x that have something within a metre. */
const wallsOf = ({ world }: ThreeRig) => PLACES.filter((x) => world.physics.clearance({ x, y: 0, z: 0 }, 1) < 1);

describe.each(RELEASES)("$release", ({ THREE }) => {
  const box = (x: number) => new THREE.Mesh(new THREE.BoxGeometry()).translateX(x);
  const shift = (x: number) => new THREE.Matrix4().makeTranslation(x, 0, 0);
  async function wallsFrom(objects: Object3D[], options?: ColliderOptions) {
    const rig = await rigFor(new THREE.PerspectiveCamera());
    rig.addCollider(new THREE.Group().add(...objects), options);
    return wallsOf(rig);
  }

  test("invisible meshes count only when asked for, or when given themselves", async () => {
    const scenery = () => {
      const [unseen, inUnseen, clear] = [box(0), new THREE.Group().add(box(10)), box(20)];
      unseen.visible = inUnseen.visible = false;
      Object.assign(clear.material, { visible: false });
      return [unseen, inUnseen, clear, box(30)];
    };
    expect(await wallsFrom(scenery())).toEqual([30]);
    expect(await wallsFrom(scenery(), { hidden: true })).toEqual(PLACES);
    const rig = await rigFor(new THREE.PerspectiveCamera());
    rig.addCollider(scenery()[0]);
    expect(wallsOf(rig)).toEqual([0]);
  });

  test("a filter leaves out an object and all below it", async () => {
    const grass = new THREE.Group().add(box(10));
    expect(await wallsFrom([box(0), grass], { filter: (object) => object !== grass })).toEqual([0]);
  });

  test("only the finest level of detail counts, whichever is shown", async () => {
    const [fine, coarse] = [box(10), box(20)];
    fine.visible = false;
    expect(await wallsFrom([new THREE.LOD().addLevel(coarse, 50).addLevel(fine, 0)])).toEqual([10]);
  });

  test("a batch gives its visible instances", async () => {
    const batch = new THREE.BatchedMesh(4, 200, 200);
    const add = (x: number) => {
      const geometry = batch.addGeometry(new THREE.BoxGeometry());
      const id = batch.addInstance?.(geometry) ?? geometry;
      batch.setMatrixAt(id, shift(x));
      return id;
    };
    add(10);
    batch.setVisibleAt(add(20), false);
    batch.deleteGeometry(add(30));
    expect(await wallsFrom([batch])).toEqual([10]);
  });

  test("a wide line is no wall", async () => {
    expect(await wallsFrom([new Line2(new LineGeometry().setPositions([10, 0, 0, 20, 0, 0])), box(30)])).toEqual([30]);
  });

  test("morphed and skinned meshes count as they are posed", async () => {
    const morphed = box(0);
    morphed.geometry.morphAttributes.position = [new THREE.BoxGeometry().translate(10, 0, 0).attributes.position];
    morphed.morphTargetInfluences = [1];
    const [skinned, bone] = [new THREE.SkinnedMesh(new THREE.BoxGeometry()), new THREE.Bone()];
    const perVertex = (values: number[]) =>
      new THREE.Float32BufferAttribute(Array<number[]>(24).fill(values).flat(), 4);
    skinned.geometry
      .setAttribute("skinIndex", perVertex([0, 0, 0, 0]))
      .setAttribute("skinWeight", perVertex([1, 0, 0, 0]));
    skinned.add(bone).bind(new THREE.Skeleton([bone]));
    bone.position.x = 20;
    expect(await wallsFrom([morphed, skinned])).toEqual([10, 20]);
  });

  test("a moving collider turns and travels with its object, until it is removed", async () => {
    const rig = await rigFor(new THREE.PerspectiveCamera());
    const door = new THREE.Group().add(box(5)).translateX(20);
    door.scale.setScalar(2);
    const collider = rig.addCollider(door, { moving: true });
    door.children[0].position.x = 0;
    rig.update(0);
    expect(rig.world.physics.clearance({ x: 28, y: 0, z: 0 }, 9)).toBeCloseTo(1);
    door.rotateY(Math.PI).position.x = 10;
    rig.update(1 / 60);
    expect(rig.world.physics.clearance({ x: 2, y: 0, z: 0 }, 9)).toBeCloseTo(1);
    rig.removeCollider(collider);
    rig.update(1 / 60);
    expect([rig.world.physics.clearance({ x: 2, y: 0, z: 0 }, 9), rig.world.list("entity")]).toEqual([9, []]);
  });
});
