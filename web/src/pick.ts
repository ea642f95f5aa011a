import type { Entity, Group } from "./entity.js";
import type { Link } from "./native/link.js";
import * as structs from "./native/structs.js";
import { putId } from "./object.js";

export interface PickOptions {
  /** The opponent so far, who is not picked again. */
  current?: Entity | null;
  /** 0 for the best; -1 or 1 for the next to the left or right of `current` on the screen. */
  side?: -1 | 0 | 1;
  /** From the camera's target. */
  maxDistance?: number;
  /** From the middle of the screen. */
  maxAngle?: number;
  /** Of the point above each member that must be in sight. */
  height?: number;
  /** The layers that hide it. */
  mask?: number;
}

/** @internal Gives the id of the one picked. */
export function pickOpponent(
  link: Link,
  view: number,
  group: Group,
  options: PickOptions,
): { index: number; generation: number } {
  const usual = link.read(structs.pick, (out) => link.c.camrig_default_pick(out, link.world));
  const {
    side = 0,
    maxDistance = usual.maxDistance,
    maxAngle = usual.maxAngle,
    height = usual.height,
    mask = usual.mask,
  } = options;
  return link.read(structs.id, (out, m) => {
    const current = structs.id.read(link.heap, putId(link, m, options.current));
    const pick = m.put(structs.pick, { current, side, maxDistance, maxAngle, height, mask });
    link.c.camrig_pick_opponent(out, link.world, view, putId(link, m, group), pick);
  });
}
