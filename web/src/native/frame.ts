import type { WorldObject } from "../object.js";
import type { Quat, Vec3 } from "../types.js";
import type { At } from "./exports.js";
import type { Link } from "./link.js";
import * as structs from "./structs.js";

const HEAD = structs.frame.size;
const MOVER = structs.mover.size;
const POSE = structs.mover.offsets.pose;
const VIEW = structs.view.size;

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
    const size = HEAD + this.viewCount * VIEW + entities.length * MOVER;
    const at = heap.allocate(size);
    this.dispose();
    [this.at, this.size, this.movers] = [at, size, at + HEAD + this.viewCount * VIEW];
    const lists = { movers: this.movers, moverCount: entities.length, views: at + HEAD, viewCount: this.viewCount };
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
    const { f64 } = link.heap;
    f64[at >> 3] = gameDt;
    f64[(at >> 3) + 1] = realDt;
    link.check(link.c.web_run_frame(link.world, at));
  }

  /** Where the `camrig_view` lies. */
  view(number: number): At {
    return this.at + HEAD + number * VIEW;
  }

  dispose(): void {
    this.link.c.web_release(this.at, this.size);
  }
}
