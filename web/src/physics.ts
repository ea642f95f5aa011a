import { CamrigError } from "./error.js";
import type { Arena } from "./native/arena.js";
import type { Callback, Heap } from "./native/heap.js";
import { readArray, u64 } from "./native/layout.js";
import type { Link } from "./native/link.js";
import * as structs from "./native/structs.js";
import type { Vec3 } from "./types.js";

/** A collider counts when one of its layers is in the mask, and it is not ignored. */
export interface Filter {
  mask: number;
  ignored: readonly number[];
}
export interface Sweep {
  from: Vec3;
  to: Vec3;
  radius: number;
}
export interface Sphere {
  centre: Vec3;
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
  origin?: Vec3;
  layers?: number;
}

const OUTCOMES = ["clear", "pushed", "stuck"] as const;
const EVERY_LAYER = 0xffffffff;

function putFilter(arena: Arena, { mask = EVERY_LAYER, ignored = [] }: Partial<Filter>) {
  return { mask, ignoredCount: ignored.length, ignored: arena.copy(BigUint64Array.from(ignored, BigInt)) };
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
    return OUTCOMES.indexOf(outcome);
  };
}

/** What cameras collide with: static meshes and boxes, or the game's own physics. A collider is a number. */
export class Physics {
  private callback = 0;

  /** @internal */
  constructor(private readonly link: Link) {
    link.owned.push({ dispose: () => link.heap.removeCallback(this.callback) });
  }

  /** The triangles are copied, and collide from both sides. */
  addMesh({ vertices, indices, origin = { x: 0, y: 0, z: 0 }, layers = 1 }: Mesh): number {
    const { link } = this;
    const vertexCount = vertices.length / 3;
    const corners = indices ? new Uint32Array(indices) : new Uint32Array(Math.floor(vertexCount)).map((_, i) => i);
    if (vertices.length % 3 !== 0 || corners.length % 3 !== 0) {
      throw new CamrigError("invalid", "mesh", "needs three numbers for each vertex, and three for each triangle");
    }
    const m = link.begin();
    const arrays = { vertices: m.copy(new Float32Array(vertices)), indices: m.copy(corners) };
    const mesh = m.put(structs.mesh, { ...arrays, vertexCount, triangleCount: corners.length / 3, origin, layers });
    return Number(link.c.camrig_add_mesh(link.world, mesh)) || link.fail();
  }

  addBox(min: Vec3, max: Vec3, layers = 1): number {
    const { link } = this;
    const m = link.begin();
    return Number(link.c.camrig_add_box(link.world, m.vec3(min), m.vec3(max), layers)) || link.fail();
  }

  remove(collider: number): void {
    const { link } = this;
    link.checkOpen();
    link.check(link.c.camrig_remove_collider(link.world, BigInt(collider)));
  }

  /** Replaces the meshes and boxes in every query. Null brings them back. */
  setHost(host: HostPhysics | null): void {
    const { link } = this;
    link.checkOpen();
    const callback = host ? link.heap.addCallback(callbackFor(link.heap, host)) : 0;
    const result = link.c.web_set_physics(link.world, callback);
    link.heap.removeCallback(result === 0 ? this.callback : callback);
    link.check(result);
    this.callback = callback;
  }

  /** The first hit. A radius of 0 casts a ray. */
  sweep(sweep: Sweep, filter: Partial<Filter> = {}): Hit | null {
    const { link } = this;
    const m = link.begin();
    const query = m.put(structs.sweep, { ...sweep, filter: putFilter(m, filter) });
    const found = link.c.camrig_sweep_sphere(link.world, query, m.result);
    link.heap.rethrow();
    return found ? structs.hit.read(link.heap, m.result) : null;
  }

  pushOut(sphere: Sphere, filter: Partial<Filter> = {}): Clearing {
    const { link } = this;
    const m = link.begin();
    const query = m.put(structs.sphere, { ...sphere, filter: putFilter(m, filter) });
    const outcome = OUTCOMES[link.c.camrig_push_out(link.world, query, m.result)];
    link.heap.rethrow();
    return { outcome, centre: structs.vec3.read(link.heap, m.result) };
  }

  /** The distance to the nearest mesh or box, or `limit` if none is nearer. */
  clearance(point: Vec3, limit: number, mask = EVERY_LAYER): number {
    const { link } = this;
    return link.c.camrig_clearance(link.world, link.begin().vec3(point), limit, mask);
  }
}
