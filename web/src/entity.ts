import * as structs from "./native/structs.js";
import { putId, WorldObject } from "./object.js";
import type { Pose, Quat, Vec3 } from "./types.js";

/** Something in the game: a target, a socket, a proxy or a volume. */
export class Entity extends WorldObject {
  /** Where it is at the end of the coming step, measured in its parent. */
  setPose(position: Vec3, rotation: Quat): void {
    const { link } = this;
    const m = link.begin();
    link.check(link.c.camrig_set_entity_pose(link.world, this.id(m), m.vec3(position), m.quat(rotation)));
  }

  setPosition(position: Vec3): void {
    const { link } = this;
    const m = link.begin();
    link.check(link.c.camrig_set_entity_position(link.world, this.id(m), m.vec3(position)));
  }

  /** For a fixed-step game: the pose at a game time. It is interpolated one sample behind the world's time. */
  pushSample(time: number, position: Vec3, rotation: Quat): void {
    const { link } = this;
    const m = link.begin();
    link.check(link.c.camrig_push_entity_sample(link.world, this.id(m), time, m.vec3(position), m.quat(rotation)));
  }

  /** Cameras that follow or watch it snap. */
  teleport(position: Vec3, rotation: Quat): void {
    const { link } = this;
    const m = link.begin();
    link.check(link.c.camrig_teleport_entity(link.world, this.id(m), m.vec3(position), m.quat(rotation)));
  }

  /** Held until changed. Null goes back to deriving it. */
  setVelocity(velocity: Vec3 | null): void {
    const { link } = this;
    const m = link.begin();
    link.check(link.c.camrig_set_entity_velocity(link.world, this.id(m), velocity ? m.vec3(velocity) : 0));
  }

  /** In the world, as cameras see it: after parents and interpolation. */
  pose(): Pose {
    const { link } = this;
    return link.read(structs.pose, (out, m) => link.c.camrig_get_entity_pose(link.world, this.id(m), out));
  }

  /** For a volume of shape "host": the game's trigger says that the visitor entered or left it. */
  reportOverlap(visitor: Entity, inside: boolean): void {
    const { link } = this;
    const m = link.begin();
    link.check(link.c.camrig_report_overlap(link.world, this.id(m), putId(link, m, visitor), inside));
  }
}

/** Several entities as one target. */
export class Group extends WorldObject {
  /** Adds the entity, or changes its weight and radius. */
  setMember(entity: Entity, weight = 1, radius = 0): void {
    const { link } = this;
    const m = link.begin();
    link.check(link.c.camrig_set_member(link.world, this.id(m), putId(link, m, entity), weight, radius));
  }

  removeMember(entity: Entity): void {
    const { link } = this;
    const m = link.begin();
    link.check(link.c.camrig_remove_member(link.world, this.id(m), putId(link, m, entity)));
  }
}

export type Target = Entity | Group;
