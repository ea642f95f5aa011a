// A three.js camera, set from a `camrig_view` in the module's memory.
import { Matrix4, Quaternion, type Object3D, type OrthographicCamera, type PerspectiveCamera } from "three";
import type { At } from "./native/exports.js";
import type { Heap } from "./native/heap.js";
import * as structs from "./native/structs.js";

export type ThreeCamera = PerspectiveCamera | OrthographicCamera;

const { lens: LENS, aspect: ASPECT, camera: CAMERA } = structs.view.offsets;
const rotation = new Quaternion();
const matrix = new Matrix4();

/** @internal Most objects hang from a scene that has not been moved, and need no matrices. */
export function hasMovedParent(object: Object3D): boolean {
  for (let parent = object.parent; parent !== null; parent = parent.parent) {
    const { position: p, scale: s } = parent;
    const still = p.x === 0 && p.y === 0 && p.z === 0 && parent.quaternion.w === 1;
    if (!still || s.x !== 1 || s.y !== 1 || s.z !== 1 || !parent.matrixAutoUpdate) return true;
  }
  return false;
}

const isPerspective = (camera: ThreeCamera): camera is PerspectiveCamera => "isPerspectiveCamera" in camera;

/** @internal */
export function aspectOf(camera: ThreeCamera): number {
  return isPerspective(camera) ? camera.aspect : (camera.right - camera.left) / (camera.top - camera.bottom);
}

function moveIntoParent(camera: ThreeCamera, parent: Object3D): void {
  parent.updateWorldMatrix(true, false);
  camera.position.applyMatrix4(matrix.copy(parent.matrixWorld).invert());
  camera.quaternion.premultiply(parent.getWorldQuaternion(rotation).invert());
}

function setLens(camera: ThreeCamera, heap: Heap, at: At): void {
  const { f64 } = heap;
  const lens = (at + LENS) >> 3;
  camera.near = f64[lens + 1];
  camera.far = f64[lens + 2];
  if (isPerspective(camera)) {
    camera.fov = f64[lens];
  } else {
    camera.top = f64[lens + 3];
    camera.bottom = -camera.top;
    camera.right = camera.top * f64[(at + ASPECT) >> 3];
    camera.left = -camera.right;
  }
  camera.updateProjectionMatrix();
}

/** @internal A view without a camera leaves it alone. */
export function showView(camera: ThreeCamera, heap: Heap, at: At): void {
  const { f64 } = heap;
  const hasCamera = heap.data.getInt32(at + CAMERA + 4, true) !== 0;
  if (!hasCamera) return;
  const i = at >> 3;
  camera.position.set(f64[i], f64[i + 1], f64[i + 2]);
  camera.quaternion.set(f64[i + 3], f64[i + 4], f64[i + 5], f64[i + 6]);
  if (camera.parent !== null && hasMovedParent(camera)) moveIntoParent(camera, camera.parent);
  const lens = (at + LENS) >> 3;
  const sameSize = isPerspective(camera) ? camera.fov === f64[lens] : camera.top === f64[lens + 3];
  if (!sameSize || camera.near !== f64[lens + 1] || camera.far !== f64[lens + 2]) setLens(camera, heap, at);
}
