import type { Camera } from "./camera.js";
import type { Entity } from "./entity.js";
import type { EventKind } from "./generated/fields.js";
import { readArray, u32 } from "./native/layout.js";
import type { Link } from "./native/link.js";
import * as structs from "./native/structs.js";
import type { WorldObject } from "./object.js";
import type { Registry } from "./registry.js";

export interface CamrigEvent {
  kind: EventKind;
  /** -1 where no one view is meant. */
  view: number;
  camera: Camera | null;
  entity: Entity | null;
  /** The camera, target or volume on the other side. */
  other: WorldObject | null;
  collider: number;
  dropped: number;
  stage: string;
  message: string;
}

const NONE: readonly CamrigEvent[] = Object.freeze([]);

/** @internal */
export function readEvents(link: Link, registry: Registry): readonly CamrigEvent[] {
  const { heap, c } = link;
  const { result } = link.begin();
  c.camrig_get_events(result, link.world);
  const count = u32.read(heap, result + structs.events.offsets.count);
  if (count === 0) return NONE;
  const find = (id: { index: number; generation: number }) => registry.lookUp(id.index, id.generation);
  return readArray(heap, structs.event, u32.read(heap, result), count).map((event) => ({
    ...event,
    kind: heap.text(c.camrig_event_name(event.kind)) as EventKind,
    camera: find(event.camera) as Camera | null,
    entity: find(event.entity) as Entity | null,
    other: find(event.other),
  }));
}
