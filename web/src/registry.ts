import { Camera } from "./camera.js";
import { Entity, Group } from "./entity.js";
import type { Link } from "./native/link.js";
import * as structs from "./native/structs.js";
import { WorldObject } from "./object.js";
import { Profile } from "./profile.js";

/** In the order of `camrig_object_kind`. */
const CLASSES = [WorldObject, Entity, Group, Camera, Profile];

/** Keeps one JavaScript object for each of a world's, so that `===` tells them apart. */
export class Registry {
  private readonly objects = new Map<number, WorldObject>();

  constructor(private readonly link: Link) {}

  /** Null for no object, and for a destroyed one whose place has been taken. */
  lookUp(index: number, generation: number): WorldObject | null {
    const known = this.objects.get(index);
    if (known?.generation === generation) return known;
    const { link } = this;
    const kind = generation && link.c.camrig_kind_of(link.world, link.begin().put(structs.id, { index, generation }));
    if (!kind) return null;
    const object = new (CLASSES[kind] ?? WorldObject)(link, index, generation);
    this.objects.set(index, object);
    return object;
  }
}
