// Each contender moves a three.js camera after an object. It gives a function to call once a frame.
import controlsModule from "camera-controls";
import { ThreeRig } from "camrig/three";
import * as THREE from "three";
import { acceleratedRaycast, MeshBVH } from "three-mesh-bvh";

const EYE_HEIGHT = 1.5;
const OFFSET = { x: 0, y: 2, z: 5 };

// Node gets its CommonJS build, which wraps the class.
const CameraControls = controlsModule.default ?? controlsModule;
CameraControls.install({ THREE });
// Its constructor asks for this class of the browser's, and uses it only with an element.
globalThis.DOMRect ??= class {};

export async function withCamrig(camera, hero, level) {
  const rig = await ThreeRig.create(camera);
  if (level) rig.addCollider(level);
  rig.world.createCamera("chase", {
    target: rig.track(hero),
    body: { type: "follow", offset: OFFSET },
    aim: { type: "look_at", offset: [0, EYE_HEIGHT, 0] },
    additives: level ? ["collision"] : [],
  });
  return (dt) => rig.update(dt);
}

/** A copy of the level as one mesh with a tree, which three-mesh-bvh answers fastest. */
function accelerated(level) {
  const mesh = new THREE.Mesh(level.geometry.clone(), new THREE.MeshBasicMaterial({ side: THREE.DoubleSide }));
  mesh.geometry.boundsTree = new MeshBVH(mesh.geometry);
  mesh.raycast = (raycaster, hits) => {
    raycaster.firstHitOnly = true;
    acceleratedRaycast.call(mesh, raycaster, hits);
  };
  return mesh;
}

export function withCameraControls(camera, hero, level) {
  const controls = new CameraControls(camera);
  const { x, y, z } = hero.position;
  controls.setLookAt(x + OFFSET.x, y + OFFSET.y, z + OFFSET.z, x, y + EYE_HEIGHT, z);
  controls.colliderMeshes = level ? [accelerated(level)] : [];
  // moveTo makes a promise and a listener at every call, which a camera that never rests does not release.
  // Writing the goal itself spares camera-controls that cost.
  const goal = controls._targetEnd;
  return (dt) => {
    goal.set(hero.position.x, hero.position.y + EYE_HEIGHT, hero.position.z);
    controls.update(dt);
  };
}
