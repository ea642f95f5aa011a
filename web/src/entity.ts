import type { EntityPaths, GroupPaths } from "./generated/fields.js";
import * as structs from "./native/structs.js";
import { putId, WorldObject } from "./object.js";
import type { PATHS } from "./paths.js";
import type { Pose, Quat, Point } from "./types.js";

const UNTURNED: Quat = { x: 0, y: 0, z: 0, w: 1 };

/** Something in the game: a target, a socket, a proxy or a volume. */
export class Entity extends WorldObject {
  declare readonly [PATHS]: EntityPaths;

  /** Where it is at the end of the coming step, measured in its parent. */
  setPose(position: Point, rotation: Quat): void {
    const { link } = this;
    const m = link.begin();
    link.check(link.c.camrig_set_entity_pose(link.world, this.id(m), m.vec3(position), m.quat(rotation)));
  }

  setPosition(position: Point): void {
    const { link } = this;
    const m = link.begin();
    link.check(link.c.camrig_set_entity_position(link.world, this.id(m), m.vec3(position)));
  }

  /** For a fixed-step game: the pose at a game time. It is interpolated one sample behind the world's time. */
  pushSample(time: number, position: Point, rotation: Quat = UNTURNED): void {
    const { link } = this;
    const m = link.begin();
    link.check(link.c.camrig_push_entity_sample(link.world, this.id(m), time, m.vec3(position), m.quat(rotation)));
  }

  /** Cameras that follow or watch it snap. */
  teleport(position: Point, rotation: Quat = UNTURNED): void {
    const { link } = this;
    const m = link.begin();
    link.check(link.c.camrig_teleport_entity(link.world, this.id(m), m.vec3(position), m.quat(rotation)));
  }

  /** Held until changed. Null goes back to deriving it. */
  setVelocity(velocity: Point | null): void {
    const { link } = this;
    const m = link.begin();
    link.check(link.c.camrig_set_entity_velocity(link.world, this.id(m), velocity ? m.vec3(velocity) : 0));
  }

  /** Whether it stands on something, for the cameras that keep to the floor. Held until changed. */
  setGrounded(grounded: boolean): void {
    const { link } = this;
    link.check(link.c.camrig_set_grounded(link.world, this.id(link.begin()), grounded));
  }

  /** What it stands on or rides. Cameras that follow it move and turn with that. */
  setCarrier(carrier: Entity | null): void {
    const { link } = this;
    const m = link.begin();
    link.check(link.c.camrig_set_carrier(link.world, this.id(m), putId(link, m, carrier)));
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
  declare readonly [PATHS]: GroupPaths;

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
