import type { WorldObject } from "../object.js";
import type { Quat, Vec3 } from "../types.js";
import type { At } from "./exports.js";
import type { Link } from "./link.js";
import * as structs from "./structs.js";

const HEAD = structs.frame.size;
const MOVER = structs.mover.size;
const POSE = structs.mover.offsets.pose;
const SCREEN = structs.screen.size;

/** The bits of a screen's `flags`. */
export const MOVED = 1;
export const LENS_CHANGED = 2;
export const HAS_CAMERA = 4;

/** Shared memory for a frame's poses and views, so that the frame is one call. */
export class Frame {
  private at = 0;
  private size = 0;
  private movers = 0;

  constructor(
    private readonly link: Link,
    private readonly viewCount: number,
  ) {
    this.setEntities([]);
    link.owned.push(this);
  }

  /** Each needs `setPose` before the next `run`. */
  setEntities(entities: readonly WorldObject[]): void {
    const { heap } = this.link;
    const size = HEAD + this.viewCount * SCREEN + entities.length * MOVER;
    const at = heap.allocate(size);
    heap.bytes(at, size).fill(0);
    this.dispose();
    [this.at, this.size, this.movers] = [at, size, at + HEAD + this.viewCount * SCREEN];
    const lists = { movers: this.movers, moverCount: entities.length, screens: at + HEAD, screenCount: this.viewCount };
    structs.frame.write(heap, at, { gameDt: 0, realDt: 0, ...lists });
    entities.forEach((entity, i) => structs.id.write(heap, this.movers + i * MOVER, entity));
  }

  setPose(entity: number, position: Vec3, rotation: Quat): void {
    const { f64 } = this.link.heap;
    const i = (this.movers + entity * MOVER + POSE) >> 3;
    f64[i] = position.x;
    f64[i + 1] = position.y;
    f64[i + 2] = position.z;
    f64[i + 3] = rotation.x;
    f64[i + 4] = rotation.y;
    f64[i + 5] = rotation.z;
    f64[i + 6] = rotation.w;
  }

  run(gameDt: number, realDt: number): void {
    const { link, at } = this;
    if (link.inputs.length > 0) link.pollInputs(realDt);
    const { f64 } = link.heap;
    f64[at >> 3] = gameDt;
    f64[(at >> 3) + 1] = realDt;
    link.check(link.c.web_run_frame(link.world, at));
  }

  /** Where the `web_screen` lies. */
  screen(number: number): At {
    return this.at + HEAD + number * SCREEN;
  }

  dispose(): void {
    this.link.c.web_release(this.at, this.size);
  }
}
