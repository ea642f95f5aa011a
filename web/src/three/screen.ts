import type { At } from "../native/exports.js";
import type { Heap } from "../native/heap.js";
import * as structs from "../native/structs.js";
import type { World } from "../world.js";
import { LensLink, type ThreeCamera } from "./lens.js";
import { isPlacedPlainly, placeInWorld } from "./placement.js";

const GENERATION = structs.view.offsets.camera + structs.id.offsets.generation;
const POSE_NUMBERS = structs.pose.size / 8;
/** Far less than a pixel, in metres or as a part of a quaternion. */
const STILL = 1e-7;

/** @internal The three.js camera that shows one view. */
export class Screen {
  readonly lens: LensLink;
  /** The pose when it was last said to have moved. */
  private readonly reported = new Float64Array(POSE_NUMBERS).fill(Infinity);

  constructor(
    world: World,
    view: number,
    readonly camera: ThreeCamera,
  ) {
    this.lens = new LensLink(world, view, camera);
  }

  /** From the `camrig_view` at `at`. True if the picture changed. A view without a camera changes nothing. */
  show(heap: Heap, at: At): boolean {
    const { camera } = this;
    const { f64 } = heap;
    if (heap.data.getInt32(at + GENERATION, true) === 0) return false;
    const i = at >> 3;
    camera.position.set(f64[i], f64[i + 1], f64[i + 2]);
    camera.quaternion.set(f64[i + 3], f64[i + 4], f64[i + 5], f64[i + 6]);
    if (!isPlacedPlainly(camera)) placeInWorld(camera);
    const moved = this.hasMoved(f64, i);
    return this.lens.show(heap, at) || moved;
  }

  private hasMoved(f64: Float64Array, first: number): boolean {
    const { reported } = this;
    let change = 0;
    for (let k = 0; k < POSE_NUMBERS; k++) change += Math.abs(f64[first + k] - reported[k]);
    if (change < STILL) return false;
    for (let k = 0; k < POSE_NUMBERS; k++) reported[k] = f64[first + k];
    return true;
  }
}
