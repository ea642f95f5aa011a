import type { Entity } from "./entity.js";
import { CamrigError, choose } from "./error.js";
import type { Arena } from "./native/arena.js";
import type { Callback, Heap } from "./native/heap.js";
import { colliderBits, readArray, u64 } from "./native/layout.js";
import type { Link } from "./native/link.js";
import * as structs from "./native/structs.js";
import { putId } from "./object.js";
import type { Point, Quat, Vec3 } from "./types.js";

/** A collider counts when one of its layers is in the mask, and it is not ignored. */
export interface Filter {
  mask: number;
  ignored: readonly number[];
}
export interface Sweep<V = Vec3> {
  from: V;
  to: V;
  radius: number;
}
export interface Sphere<V = Vec3> {
  centre: V;
  radius: number;
}
export interface Hit {
  fraction: number;
  normal: Vec3;
  collider: number;
  startedInside: boolean;
}
export interface Clearing {
  outcome: "clear" | "pushed" | "stuck";
  centre: Vec3;
}

/** The game's own physics. Both run inside a step, and must not change the world. */
export interface HostPhysics {
  sweep(sweep: Sweep, filter: Filter): Hit | null;
  /** Moves the sphere a short way until it overlaps nothing. */
  pushOut(sphere: Sphere, filter: Filter): Clearing;
}

export interface Mesh {
  /** x, y, z for each, measured from `origin`. */
  vertices: ArrayLike<number>;
  /** Three for each triangle. Without them, every three vertices are one. */
  indices?: ArrayLike<number>;
  origin?: Point;
  layers?: number;
}

const OUTCOMES = ["clear", "pushed", "stuck"] as const;
const EVERY_LAYER = 0xffffffff;

function putFilter(arena: Arena, { mask = EVERY_LAYER, ignored = [] }: Partial<Filter>) {
  return { mask, ignoredCount: ignored.length, ignored: arena.copy(BigUint64Array.from(ignored, colliderBits)) };
}

function callbackFor(heap: Heap, host: HostPhysics): Callback {
  const readFilter = ({ mask, ignored, ignoredCount }: ReturnType<typeof putFilter>) => ({
    mask,
    ignored: readArray(heap, u64, ignored, ignoredCount),
  });
  return (method, query, answer) => {
    if (method === 0) {
      const { filter, ...sweep } = structs.sweep.read(heap, query);
      const hit = host.sweep(sweep, readFilter(filter));
      if (hit) structs.hit.write(heap, answer, hit);
      return hit ? 1 : 0;
    }
    const { filter, ...sphere } = structs.sphere.read(heap, query);
    const { outcome, centre } = host.pushOut(sphere, readFilter(filter));
    structs.vec3.write(heap, answer, centre);
    return choose(OUTCOMES, outcome, "outcome");
  };
}

/** What cameras collide with: built-in colliders, the game's own physics, or both. A collider is a number. */
export class Physics {
  readonly #link: Link;
  private callback = 0;

  /** @internal */
  constructor(link: Link) {
    this.#link = link;
    link.owned.push({ dispose: () => link.heap.removeCallback(this.callback) });
  }

  /** The triangles are copied, and collide from both sides. */
  addMesh({ vertices, indices, origin = { x: 0, y: 0, z: 0 }, layers = 1 }: Mesh): number {
    const link = this.#link;
    const vertexCount = vertices.length / 3;
    const corners = indices ? new Uint32Array(indices) : new Uint32Array(Math.floor(vertexCount)).map((_, i) => i);
    if (vertices.length % 3 !== 0 || corners.length % 3 !== 0) {
      throw new CamrigError("invalid", "mesh", "needs three numbers for each vertex, and three for each triangle");
    }
    const m = link.begin();
    const arrays = { vertices: m.copy(new Float32Array(vertices)), indices: m.copy(corners) };
    const mesh = m.put(structs.mesh, {
      ...arrays,
      vertexCount,
      triangleCount: corners.length / 3,
      origin: m.point(origin),
      layers,
    });
    return Number(link.c.camrig_add_mesh(link.world, mesh)) || link.fail();
  }

  addBox(min: Point, max: Point, layers = 1): number {
    const link = this.#link;
    const m = link.begin();
    return Number(link.c.camrig_add_box(link.world, m.vec3(min), m.vec3(max), layers)) || link.fail();
  }

  addSphere(centre: Point, radius: number, layers = 1): number {
    const link = this.#link;
    return Number(link.c.camrig_add_sphere(link.world, link.begin().vec3(centre), radius, layers)) || link.fail();
  }

  /** `from` and `to` are the centres of its two round ends. */
  addCapsule(from: Point, to: Point, radius: number, layers = 1): number {
    const link = this.#link;
    const m = link.begin();
    return Number(link.c.camrig_add_capsule(link.world, m.vec3(from), m.vec3(to), radius, layers)) || link.fail();
  }

  /** Turns the collider about the origin that it was measured from, and puts that origin at `position`. */
  setPose(collider: number, position: Point, rotation: Quat): void {
    const link = this.#link;
    const m = link.begin();
    link.check(link.c.camrig_set_collider_pose(link.world, colliderBits(collider), m.vec3(position), m.quat(rotation)));
  }

  /** The collider is now measured in the entity, moves with it, and is removed with it. Null detaches it. */
  attach(collider: number, entity: Entity | null): void {
    const link = this.#link;
    link.check(link.c.camrig_attach_collider(link.world, colliderBits(collider), putId(link, link.begin(), entity)));
  }

  /** It does nothing once the world is disposed. */
  remove(collider: number): void {
    const link = this.#link;
    if (link.world === 0) return;
    link.check(link.c.camrig_remove_collider(link.world, colliderBits(collider)));
  }

  /** Replaces the built-in colliders; null brings them back. With `combine` both count: set that before adding any. */
  setHost(host: HostPhysics | null, { combine = false } = {}): void {
    const link = this.#link;
    if (link.world === 0 && !host) return;
    link.checkOpen();
    const callback = host ? link.heap.addCallback(callbackFor(link.heap, host)) : 0;
    const result = link.c.web_set_physics(link.world, callback, combine);
    link.heap.removeCallback(result === 0 ? this.callback : callback);
    link.check(result);
    this.callback = callback;
  }

  /** The first hit. A radius of 0 casts a ray. */
  sweep({ from, to, radius }: Sweep<Point>, filter: Partial<Filter> = {}): Hit | null {
    const link = this.#link;
    const m = link.begin();
    const query = m.put(structs.sweep, { from: m.point(from), to: m.point(to), radius, filter: putFilter(m, filter) });
    const found = link.c.camrig_sweep_sphere(link.world, query, m.result);
    link.heap.rethrow();
    return found ? structs.hit.read(link.heap, m.result) : null;
  }

  pushOut({ centre, radius }: Sphere<Point>, filter: Partial<Filter> = {}): Clearing {
    const link = this.#link;
    const m = link.begin();
    const query = m.put(structs.sphere, { centre: m.point(centre), radius, filter: putFilter(m, filter) });
    const outcome = OUTCOMES[link.c.camrig_push_out(link.world, query, m.result)];
    link.heap.rethrow();
    return { outcome, centre: structs.vec3.read(link.heap, m.result) };
  }

  /** The distance to the nearest built-in collider, or `limit` if none is nearer. */
  clearance(point: Point, limit: number, mask = EVERY_LAYER): number {
    const link = this.#link;
    return link.c.camrig_clearance(link.world, link.begin().vec3(point), limit, mask);
  }
}
