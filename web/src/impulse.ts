import { CamrigError } from "./error.js";
import type { Heap } from "./native/heap.js";
import { text, u32 } from "./native/layout.js";
import type { Link } from "./native/link.js";
import * as structs from "./native/structs.js";
import type { Impulse } from "./types.js";

export function findCurve(heap: Heap, name: string, place: string): number {
  const names = heap.c.camrig_curve_names();
  for (let i = 0; u32.read(heap, names + 4 * i); i++) {
    if (text.read(heap, names + 4 * i) === name) return i;
  }
  throw new CamrigError("unknown", place, `unknown curve "${name}"`);
}

export function emitImpulse(link: Link, impulse: Impulse): void {
  const usual = link.read(structs.impulse, (out) => link.c.camrig_default_impulse(out));
  const { position, radius, strength = usual.strength, direction = usual.direction } = impulse;
  const falloff = impulse.falloff === undefined ? usual.falloff : findCurve(link.heap, impulse.falloff, "falloff");
  const m = link.begin();
  const whole = {
    position: m.point(position),
    radius,
    strength,
    direction: m.point(direction),
    falloff,
    channel: m.text(impulse.channel),
  };
  link.check(link.c.camrig_emit_impulse(link.world, m.put(structs.impulse, whole)));
}
