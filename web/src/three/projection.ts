// A three.js camera's projection, set from a view's lens. The camera keeps its `zoom` and `filmOffset`, which the lens
// already includes, so the other members are set to make up for them.
import { MathUtils, type OrthographicCamera, type PerspectiveCamera } from "three";
import type { Lens } from "../types.js";

export type ThreeCamera = PerspectiveCamera | OrthographicCamera;

/** three.js has no infinite projection, and one whose planes are this many times apart is the same to twelve digits. */
const ENDLESS = 1e12;

export const isPerspective = (camera: ThreeCamera): camera is PerspectiveCamera => "isPerspectiveCamera" in camera;
const slopeOf = (fov: number) => Math.tan((fov / 2) * MathUtils.DEG2RAD);

export function magnified(fov: number, zoom: number): number {
  return zoom === 1 ? fov : 2 * MathUtils.RAD2DEG * Math.atan(slopeOf(fov) / zoom);
}

export function aspectOf(camera: ThreeCamera): number {
  return isPerspective(camera) ? camera.aspect : (camera.right - camera.left) / (camera.top - camera.bottom);
}

/** The lens shift that the camera's film offset comes to, at this field of view. */
export function filmShift(camera: ThreeCamera, fov: number): number {
  if (!isPerspective(camera) || camera.filmOffset === 0) return 0;
  return camera.filmOffset / camera.getFilmWidth() / (2 * slopeOf(fov) * camera.aspect);
}

/** Returns whether it needed the camera's view offset, which is the next call's `wasShifted`. */
export function project(camera: ThreeCamera, lens: Lens, aspect: number, wasShifted: boolean): boolean {
  camera.near = lens.near;
  camera.far = lens.infinite_far && isPerspective(camera) ? lens.near * ENDLESS : lens.far;
  if (isPerspective(camera)) {
    camera.fov = magnified(lens.fov, 1 / camera.zoom);
  } else {
    camera.top = lens.half_height * camera.zoom;
    camera.right = camera.top * aspect;
    camera.bottom = -camera.top;
    camera.left = -camera.right;
  }
  const shiftX = lens.shift_x - filmShift(camera, lens.fov);
  const isShifted = Math.abs(shiftX) + Math.abs(lens.shift_y) > 1e-12;
  if (isShifted) camera.setViewOffset(aspect, 1, shiftX * aspect, -lens.shift_y, aspect, 1);
  else if (wasShifted) camera.clearViewOffset();
  else camera.updateProjectionMatrix();
  return isShifted;
}
