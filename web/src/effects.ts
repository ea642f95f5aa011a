// The world's calls that need more than their arguments passed on.
import { CamrigError } from "./error.js";
import type { Heap } from "./native/heap.js";
import { text, u32 } from "./native/layout.js";
import type { Link } from "./native/link.js";
import * as structs from "./native/structs.js";
import type { DebugPart, Impulse, Painter } from "./types.js";

/** In the order of their bits. */
export const DEBUG_PARTS: readonly DebugPart[] = ["frusta", "stages", "volumes", "names", "sleepers"];

function findCurve(heap: Heap, name: string): number {
  const names = heap.c.camrig_curve_names();
  for (let i = 0; u32.read(heap, names + 4 * i); i++) {
    if (text.read(heap, names + 4 * i) === name) return i;
  }
  throw new CamrigError("unknown", "falloff", `unknown curve "${name}"`);
}

export function emitImpulse(link: Link, impulse: Impulse): void {
  const usual = link.read(structs.impulse, (out) => link.c.camrig_default_impulse(out));
  const { position, radius, strength = usual.strength, direction = usual.direction } = impulse;
  const falloff = impulse.falloff === undefined ? usual.falloff : findCurve(link.heap, impulse.falloff);
  const m = link.begin();
  const whole = { position, radius, strength, direction, falloff, channel: m.text(impulse.channel) };
  link.check(link.c.camrig_emit_impulse(link.world, m.put(structs.impulse, whole)));
}

export function drawDebug(link: Link, painter: Painter, parts: readonly DebugPart[]): void {
  const { heap } = link;
  link.begin();
  const what = DEBUG_PARTS.reduce((bits, part, bit) => (parts.includes(part) ? bits | (1 << bit) : bits), 0);
  const callback = heap.addCallback((method, first, second, colour) => {
    const point = structs.vec3.read(heap, first);
    if (method === 0) painter.line(point, structs.vec3.read(heap, second), u32.read(heap, colour));
    else painter.text?.(point, heap.text(second), u32.read(heap, colour));
    return 0;
  });
  link.c.web_draw_debug(link.world, callback, what);
  heap.removeCallback(callback);
  heap.rethrow();
}
