// A `camrig_lens`, under the names that a camera's fields have.
import type { At } from "./native/exports.js";
import type { Heap } from "./native/heap.js";
import * as structs from "./native/structs.js";
import type { Lens } from "./types.js";

const { fov, nearPlane, farPlane, halfHeight, roll, orthographic } = structs.lens.offsets;

export function emptyLens(): Lens {
  return { projection: "perspective", fov: NaN, near: NaN, far: NaN, half_height: NaN, roll: NaN };
}

/** It runs every frame, so it makes no garbage. */
export function readLens({ f64, data }: Heap, at: At, lens: Lens): Lens {
  lens.projection = data.getUint8(at + orthographic) ? "orthographic" : "perspective";
  lens.fov = f64[(at + fov) >> 3];
  lens.near = f64[(at + nearPlane) >> 3];
  lens.far = f64[(at + farPlane) >> 3];
  lens.half_height = f64[(at + halfHeight) >> 3];
  lens.roll = f64[(at + roll) >> 3];
  return lens;
}
