import type { At } from "../native/exports.js";
import { HAS_CAMERA, LENS_CHANGED, MOVED } from "../native/frame.js";
import type { Heap } from "../native/heap.js";
import * as structs from "../native/structs.js";
import type { World } from "../world.js";
import { LensLink } from "./lens.js";
import { isPlacedPlainly, placeInWorld } from "./placement.js";
import type { ThreeCamera } from "./projection.js";

const ROTATION = structs.view.offsets.rotation;
const FLAGS = structs.screen.offsets.flags;

/** @internal The three.js camera that shows one view. */
export class Screen {
  readonly lens: LensLink;

  constructor(
    world: World,
    view: number,
    readonly camera: ThreeCamera,
    previous?: Screen,
  ) {
    this.lens = new LensLink(world, view, camera, previous?.lens);
  }

  /** From the `web_screen` at `at`. True if the picture changed. A view without a camera changes nothing. */
  show(heap: Heap, at: At): boolean {
    const { camera, lens } = this;
    const flags = heap.data.getInt32(at + FLAGS, true);
    if ((flags & HAS_CAMERA) === 0) return false;
    const { f64 } = heap;
    camera.position.fromArray(f64, at >> 3);
    camera.quaternion.fromArray(f64, (at + ROTATION) >> 3);
    if (!isPlacedPlainly(camera)) placeInWorld(camera);
    else if (camera.scale.x * camera.scale.y * camera.scale.z !== 1) camera.scale.setScalar(1);
    if ((flags & LENS_CHANGED) === 0 && !lens.isStale) return (flags & MOVED) !== 0;
    lens.show(heap, at);
    return true;
  }
}
