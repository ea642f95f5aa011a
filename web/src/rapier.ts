// "camrig/rapier": cameras that collide with a Rapier 3D world. The types name only what is used, so that any build of
// Rapier fits them.
import type { Clearing, Filter, Hit, HostPhysics, Sphere, Sweep } from "./physics.js";
import type { Quat, Vec3 } from "./types.js";

export interface RapierCollider {
  readonly handle: number;
  collisionGroups(): number;
  contactShape(
    shape: never,
    position: Vec3,
    rotation: Quat,
    prediction: number,
  ): { distance: number; normal1: Vec3 } | null;
}

/** The `RAPIER` module, after its `init`. */
export interface RapierModule {
  Ball: new (radius: number) => { radius: number };
  QueryFilterFlags: { EXCLUDE_SENSORS: number };
}

type Narrowing<C> = [
  flags: number,
  groups: undefined,
  collider: undefined,
  body: undefined,
  accepts: (collider: C) => boolean,
];

export interface RapierWorld<C> {
  castShape(
    position: Vec3,
    rotation: Quat,
    velocity: Vec3,
    shape: never,
    targetDistance: number,
    maxTime: number,
    stopAtPenetration: boolean,
    ...narrowing: Narrowing<C>
  ): { collider: C; time_of_impact: number; normal1: Vec3 } | null;
  intersectionsWithShape(
    position: Vec3,
    rotation: Quat,
    shape: never,
    visit: (collider: C) => boolean,
    ...narrowing: Narrowing<C>
  ): void;
}

export interface RapierOptions<C> {
  /** Colliders that no camera sees, such as the hero's own. */
  ignore?: Iterable<C>;
  /** A collider's layers. By default they are the groups that it is a member of, or layer 1 if it is in all. */
  layers?: (collider: C) => number;
}

interface Overlap<C> {
  collider: C;
  normal: Vec3;
  depth: number;
}

const UNTURNED = { x: 0, y: 0, z: 0, w: 1 };
const ALL_GROUPS = 0xffff;
const MAX_PUSHES = 16;

/** A shallower overlap is only a touch, since Rapier works in floats. */
const touchOf = (radius: number) => Math.max(1e-3, radius / 250);
const along = (from: Vec3, way: Vec3, amount: number) => ({
  x: from.x + way.x * amount,
  y: from.y + way.y * amount,
  z: from.z + way.z * amount,
});

function layersOfGroups(collider: RapierCollider): number {
  const memberships = collider.collisionGroups() >>> 16;
  return memberships === ALL_GROUPS ? 1 : memberships;
}

const handleBits = new DataView(new ArrayBuffer(8));

/** The number that camrig knows a collider by, in hits, events and lists to ignore. */
export function idOf({ handle }: { readonly handle: number }): number {
  // A handle is an index and a generation in the bits of a double. The number is never 0, and stays under 2^52.
  handleBits.setFloat64(0, handle);
  return (handleBits.getUint32(0) % 2 ** 19) * 2 ** 32 + handleBits.getUint32(4) + 1;
}

/** For `world.physics.setHost`. Sensors are not seen, and Rapier sees a new collider only after its next step. */
export class RapierPhysics<C extends RapierCollider> implements HostPhysics {
  /** Colliders that no camera sees. */
  readonly ignored: Set<C>;
  private readonly layersOf: (collider: C) => number;
  private readonly ball: { radius: number };

  constructor(
    private readonly rapier: RapierModule,
    private readonly world: RapierWorld<C>,
    { ignore = [], layers = layersOfGroups }: RapierOptions<C> = {},
  ) {
    this.ignored = new Set(ignore);
    this.layersOf = layers;
    this.ball = new rapier.Ball(1);
  }

  sweep({ from, to, radius }: Sweep, filter: Filter): Hit | null {
    const touch = touchOf(radius);
    const inside = this.deepestOverlap({ centre: from, radius }, filter, touch);
    if (inside) return { fraction: 0, normal: inside.normal, collider: idOf(inside.collider), startedInside: true };
    // A slightly smaller ball slides along a surface that the sphere rests on.
    const core = Math.max(radius - 1.5 * touch, touch / 16);
    const way = along(to, from, -1);
    const hit = this.narrowed(filter, (narrowing) =>
      this.world.castShape(from, UNTURNED, way, this.shape(core), 0, 1, false, ...narrowing),
    );
    if (!hit) return null;
    const normal = { ...hit.normal1 };
    const approach = -(normal.x * way.x + normal.y * way.y + normal.z * way.z);
    const early = approach > 0 ? Math.max(radius - core, 0) / approach : 0;
    return {
      fraction: Math.max(hit.time_of_impact - early, 0),
      normal,
      collider: idOf(hit.collider),
      startedInside: false,
    };
  }

  /** Clears the deepest overlap, again and again. Where there is no room, the best place is the least overlapped. */
  pushOut({ centre, radius }: Sphere, filter: Filter): Clearing {
    const touch = touchOf(radius);
    let best = { centre, depth: Infinity };
    for (let pushes = 0; pushes < MAX_PUSHES; pushes++) {
      const overlap = this.deepestOverlap({ centre, radius }, filter, pushes === 0 ? touch : touch / 2);
      if (!overlap) return { outcome: pushes === 0 ? "clear" : "pushed", centre };
      if (overlap.depth < best.depth) best = { centre, depth: overlap.depth };
      // Whole pushes would bounce between two walls for ever, and these later ones close in on the middle.
      centre = along(centre, overlap.normal, overlap.depth * (pushes < MAX_PUSHES / 2 ? 1 : 0.5));
    }
    return { outcome: "stuck", centre: best.centre };
  }

  private deepestOverlap({ centre, radius }: Sphere, filter: Filter, least: number): Overlap<C> | null {
    const shape = this.shape(radius);
    const met: C[] = [];
    this.narrowed(filter, (narrowing) =>
      this.world.intersectionsWithShape(centre, UNTURNED, shape, (collider) => met.push(collider) > 0, ...narrowing),
    );
    let deepest: Overlap<C> | null = null;
    for (const collider of met) {
      const contact = collider.contactShape(shape, centre, UNTURNED, 0);
      if (contact && -contact.distance > (deepest?.depth ?? least)) {
        deepest = { collider, normal: { ...contact.normal1 }, depth: -contact.distance };
      }
    }
    return deepest;
  }

  private shape(radius: number): never {
    this.ball.radius = radius;
    return this.ball as never;
  }

  /** Rapier swallows what a predicate throws, so a fault in the game's `layers` is kept until the query returns. */
  private narrowed<T>({ mask, ignored }: Filter, query: (narrowing: Narrowing<C>) => T): T {
    const faults: unknown[] = [];
    const accepts = (collider: C) => {
      if (this.ignored.has(collider) || ignored.includes(idOf(collider))) return false;
      try {
        return (this.layersOf(collider) & mask) !== 0;
      } catch (fault) {
        faults.push(fault);
        return false;
      }
    };
    const result = query([this.rapier.QueryFilterFlags.EXCLUDE_SENSORS, undefined, undefined, undefined, accepts]);
    if (faults.length > 0) throw faults[0];
    return result;
  }
}
