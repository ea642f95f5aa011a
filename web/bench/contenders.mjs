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

function createControls(camera, hero, level) {
  const controls = new CameraControls(camera);
  const { x, y, z } = hero.position;
  controls.setLookAt(x + OFFSET.x, y + OFFSET.y, z + OFFSET.z, x, y + EYE_HEIGHT, z);
  controls.colliderMeshes = level ? [accelerated(level)] : [];
  return controls;
}

/** Its public way to follow smoothly. */
export function withCameraControls(camera, hero, level) {
  const controls = createControls(camera, hero, level);
  return (dt) => {
    controls.moveTo(hero.position.x, hero.position.y + EYE_HEIGHT, hero.position.z, true);
    // Each moveTo adds a listener that stays until the camera rests. Left to pile up, they would slow it far more.
    controls.removeAllEventListeners("rest");
    controls.update(dt);
  };
}

/** Its best case: writing a private member saves moveTo's promise and listener. */
export function withPrivateGoal(camera, hero, level) {
  const controls = createControls(camera, hero, level);
  return (dt) => {
    controls._targetEnd.set(hero.position.x, hero.position.y + EYE_HEIGHT, hero.position.z);
    controls.update(dt);
  };
}

const MODEL = new THREE.Box3(new THREE.Vector3(-1, 0, -1), new THREE.Vector3(1, 2, 1));

/** The viewers take the hero's way as a hand's: across turns, and along zooms. Each frame has both. */
function handOf(hero) {
  const before = hero.position.clone();
  const hand = { degrees: 0, notches: 0 };
  return () => {
    hand.degrees = 10 * (hero.position.x - before.x);
    hand.notches = 0.05 * (hero.position.z - before.z);
    before.copy(hero.position);
    return hand;
  };
}

export async function viewWithCamrig(camera, hero) {
  const rig = await ThreeRig.create(camera);
  rig.world.createPreset("viewer").fitBox(MODEL.min, MODEL.max);
  const [{ view }, hand] = [rig, handOf(hero)];
  return (dt) => {
    const { degrees, notches } = hand();
    view.lookBy(degrees, 0);
    view.zoomBy(notches);
    rig.update(dt);
  };
}

function createViewer(camera) {
  const controls = new CameraControls(camera);
  controls.setLookAt(0, 2, 5, 0, 1, 0);
  controls.fitToBox(MODEL, false);
  return controls;
}

/** The calls that its own pointer and wheel handlers make. */
export function viewWithCameraControls(camera, hero) {
  const [controls, hand] = [createViewer(camera), handOf(hero)];
  return (dt) => {
    const { degrees, notches } = hand();
    controls.rotate(-degrees * THREE.MathUtils.DEG2RAD, 0, true);
    controls.dollyTo(controls._sphericalEnd.radius * 0.85 ** notches, true);
    controls.removeAllEventListeners("rest");
    controls.update(dt);
  };
}

export function viewWithPrivateGoal(camera, hero) {
  const [controls, hand] = [createViewer(camera), handOf(hero)];
  return (dt) => {
    const { degrees, notches } = hand();
    controls._sphericalEnd.theta -= degrees * THREE.MathUtils.DEG2RAD;
    controls._sphericalEnd.radius *= 0.85 ** notches;
    controls.update(dt);
  };
}
