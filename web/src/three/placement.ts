// Where three.js will draw an object. Its own `updateWorldMatrix` answers differently from one release to the next.
import { Matrix4, Quaternion, Vector3, type Object3D } from "three";

const ORIGIN = new Vector3();
const placed = { position: new Vector3(), rotation: new Quaternion() };
const [matrix, forward, up] = [new Matrix4(), new Vector3(), new Vector3()];

export function worldMatrixOf(object: Object3D, result: Matrix4): Matrix4 {
  if (!object.matrixWorldAutoUpdate) return result.copy(object.matrixWorld);
  if (object.matrixAutoUpdate) object.updateMatrix();
  return object.parent ? worldMatrixOf(object.parent, result).multiply(object.matrix) : result.copy(object.matrix);
}

/** Whether its position and quaternion are its pose in the world. For most they are, and no matrices are needed. */
export function isPlacedPlainly(object: Object3D): boolean {
  if (!object.matrixAutoUpdate || !object.matrixWorldAutoUpdate || object.pivot) return false;
  for (let parent = object.parent; parent !== null; parent = parent.parent) {
    const { position: p, scale: s } = parent;
    const still = p.x === 0 && p.y === 0 && p.z === 0 && parent.quaternion.w === 1;
    if (!still || s.x !== 1 || s.y !== 1 || s.z !== 1) return false;
    if (!parent.matrixAutoUpdate || !parent.matrixWorldAutoUpdate) return false;
  }
  return true;
}

/** Good until the next call. A parent's uneven scale shears the object's axes, and forward is then the one to keep. */
export function poseInWorld(object: Object3D): typeof placed {
  worldMatrixOf(object, matrix);
  placed.position.setFromMatrixPosition(matrix);
  forward.setFromMatrixColumn(matrix, 2).negate();
  up.setFromMatrixColumn(matrix, 1).normalize();
  if (object.scale.z < 0) forward.negate();
  if (object.scale.y < 0) up.negate();
  if (forward.lengthSq() === 0 || up.lengthSq() === 0) placed.rotation.copy(object.quaternion);
  else placed.rotation.setFromRotationMatrix(matrix.lookAt(ORIGIN, forward, up));
  return placed;
}

const UNSCALED = new Vector3(1, 1, 1);
const [local, rebuilt] = [new Matrix4(), new Matrix4()];

/** Takes the camera's position and quaternion as its pose in the world, and undoes what lies between the two. */
export function placeInWorld(camera: Object3D): void {
  matrix.compose(camera.position, camera.quaternion, UNSCALED);
  if (camera.parent) worldMatrixOf(camera.parent, local).invert().multiply(matrix);
  else local.copy(matrix);
  local.decompose(camera.position, camera.quaternion, camera.scale);
  camera.quaternion.normalize();
  // Position, quaternion and scale cannot undo a shear or a pivot, so three.js must not rebuild the matrix from them.
  rebuilt.compose(camera.position, camera.quaternion, camera.scale);
  const isSheared = rebuilt.elements.some((value, i) => i < 12 && Math.abs(value - local.elements[i]) > 1e-9);
  if (isSheared || camera.pivot) camera.matrixAutoUpdate = false;
  camera.matrix.copy(local);
  camera.matrixWorld.copy(matrix);
  camera.updateMatrixWorld(true);
}
