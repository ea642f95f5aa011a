// A `camrig_lens`, under the names that a camera's fields have.
import type { At } from "./native/exports.js";
import type { Heap } from "./native/heap.js";
import * as structs from "./native/structs.js";
import type { Lens } from "./types.js";

const { fov, nearPlane, farPlane, halfHeight, roll, orthographic } = structs.lens.offsets;
const { infiniteFar, focusDistance, aperture, shiftX, shiftY, custom } = structs.lens.offsets;

export function emptyLens(): Lens {
  return {
    projection: "perspective",
    fov: NaN,
    near: NaN,
    far: NaN,
    half_height: NaN,
    roll: NaN,
    infinite_far: false,
    focus_distance: NaN,
    aperture: NaN,
    shift_x: NaN,
    shift_y: NaN,
    custom_0: NaN,
    custom_1: NaN,
    custom_2: NaN,
    custom_3: NaN,
  };
}

/** It runs every frame, so it makes no garbage. */
export function readLens({ f64, data }: Heap, at: At, lens: Lens): Lens {
  lens.projection = data.getUint8(at + orthographic) ? "orthographic" : "perspective";
  lens.fov = f64[(at + fov) >> 3];
  lens.near = f64[(at + nearPlane) >> 3];
  lens.far = f64[(at + farPlane) >> 3];
  lens.half_height = f64[(at + halfHeight) >> 3];
  lens.roll = f64[(at + roll) >> 3];
  lens.infinite_far = data.getUint8(at + infiniteFar) !== 0;
  lens.focus_distance = f64[(at + focusDistance) >> 3];
  lens.aperture = f64[(at + aperture) >> 3];
  lens.shift_x = f64[(at + shiftX) >> 3];
  lens.shift_y = f64[(at + shiftY) >> 3];
  lens.custom_0 = f64[(at + custom) >> 3];
  lens.custom_1 = f64[(at + custom + 8) >> 3];
  lens.custom_2 = f64[(at + custom + 16) >> 3];
  lens.custom_3 = f64[(at + custom + 24) >> 3];
  return lens;
}
