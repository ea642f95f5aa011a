// Keeps a three.js camera's projection and a view's lens the same. What the game sets on the camera goes into the
// lenses, so that framing, collision and picking all work with the picture that is drawn.
import { MathUtils, type PerspectiveCamera } from "three";
import type { Camera } from "../camera.js";
import { emptyLens, readLens } from "../lens.js";
import type { At } from "../native/exports.js";
import type { Heap } from "../native/heap.js";
import * as structs from "../native/structs.js";
import type { Lens } from "../types.js";
import type { World } from "../world.js";
import { aspectOf, filmShift, isPerspective, magnified, project, type ThreeCamera } from "./projection.js";

const { lens: LENS, aspect: ASPECT } = structs.view.offsets;

const PLANES = ["near", "far"] as const;
type Planes = Pick<Lens, "near" | "far">;

/** What is known of one of the world's cameras. */
interface Adopted {
  reloads: number;
  /** Its field of view or half-height, without the zoom and with it. */
  authored: number;
  zoomed: number;
  /** What the film offset has added to its shift. */
  shift: number;
}

/** @internal */
export class LensLink {
  /** Whether the camera needs its projection set, even from the same lens. */
  isStale = true;
  private readonly adopted: WeakMap<Camera, Adopted>;
  private readonly perspective: PerspectiveCamera | null;
  /** An orthographic camera's first zoom is only a way to give its size, which the lens now decides. */
  private readonly plainZoom: number;
  /** The planes that the game gave the camera. */
  private readonly planes: Planes;
  /** What the camera had after the last frame. A difference is the game's doing. */
  private readonly last = { aspect: NaN, near: NaN, far: NaN, zoom: NaN, filmOffset: NaN };
  private readonly shown = emptyLens();
  private isShifted = false;
  private writes = 0;

  constructor(
    private readonly world: World,
    private readonly view: number,
    private readonly camera: ThreeCamera,
    previous?: LensLink,
  ) {
    this.adopted = previous?.adopted ?? new WeakMap();
    const { near, far, zoom } = camera;
    this.perspective = isPerspective(camera) ? camera : null;
    this.plainZoom = this.perspective ? 1 : zoom;
    this.planes = { near, far };
    Object.assign(this.last, { near, far });
    if (previous) this.replacePlanes(previous.planes, this.planes);
  }

  /** Before the step. */
  passIn(): void {
    const { camera, perspective, last } = this;
    const filmOffset = perspective ? perspective.filmOffset : 0;
    if (camera.near !== last.near || camera.far !== last.far) this.passPlanes();
    const aspect = perspective ? perspective.aspect : aspectOf(camera);
    if (aspect !== last.aspect || camera.zoom !== last.zoom || filmOffset !== last.filmOffset) {
      this.passFraming(filmOffset);
    } else if ((camera.zoom !== this.plainZoom || filmOffset !== 0) && this.writes !== this.world.link.writes) {
      // The game may have set a field of view, which the zoom must magnify too.
      this.reframeAll();
    }
  }

  /** A camera that is new, or reloaded, takes the game's planes unless it has its own. */
  adoptNewCameras(): void {
    for (const camera of this.cameras()) {
      if (this.adopted.get(camera)?.reloads === camera.reloads) continue;
      this.adopted.set(camera, { reloads: camera.reloads, authored: NaN, zoomed: NaN, shift: 0 });
      setPlanes(camera, this.planes, camera.get("lens", { omitDefaults: true }) as Partial<Lens>);
      this.reframe(camera);
    }
  }

  /** After the step, from the `camrig_view` at `at`. */
  show(heap: Heap, at: At): void {
    const { camera, last } = this;
    const lens = readLens(heap, at + LENS, this.shown);
    this.isShifted = project(camera, lens, heap.f64[(at + ASPECT) >> 3], this.isShifted);
    this.isStale = false;
    last.near = camera.near;
    last.far = camera.far;
    last.aspect = aspectOf(camera);
  }

  private cameras(): Camera[] {
    return this.world
      .list("camera")
      .filter((camera) => camera.get("scope") !== "view" || camera.get("view") === this.view);
  }

  /** A canvas that is hidden has no aspect, and the view then keeps its last. */
  private passFraming(filmOffset: number): void {
    const aspect = aspectOf(this.camera);
    if (!(aspect >= 0.01 && aspect <= 100)) return;
    this.world.view(this.view).set("aspect", aspect);
    this.reframeAll();
    Object.assign(this.last, { aspect, zoom: this.camera.zoom, filmOffset });
    this.isStale = true;
  }

  private passPlanes(): void {
    const { camera, last, planes } = this;
    const changed: Partial<Lens> = {};
    for (const plane of PLANES) {
      if (camera[plane] !== last[plane]) changed[plane] = planes[plane] = last[plane] = camera[plane];
    }
    for (const each of this.cameras()) setPlanes(each, changed);
    this.isStale = true;
  }

  /** The lenses that took their planes from another three.js camera now take them from this one. */
  private replacePlanes(old: Planes, planes: Planes): void {
    for (const camera of this.cameras()) {
      const taken = PLANES.filter((plane) => camera.get("lens")[plane] === old[plane]);
      setPlanes(camera, Object.fromEntries(taken.map((plane) => [plane, planes[plane]])));
    }
  }

  private reframeAll(): void {
    for (const camera of this.cameras()) this.reframe(camera);
    this.writes = this.world.link.writes;
  }

  /** A lens that several views show follows the first, or each would magnify the other's zoom again. */
  private reframe(camera: Camera): void {
    const known = this.adopted.get(camera);
    if (!known || (this.view > 0 && camera.get("scope") !== "view")) return;
    const zoom = this.camera.zoom / this.plainZoom;
    const path = this.perspective ? "lens.fov" : "lens.half_height";
    const size = camera.get(path);
    if (size !== known.zoomed) known.authored = size;
    const zoomed = this.perspective
      ? MathUtils.clamp(magnified(known.authored, zoom), 0.1, 179)
      : known.authored / zoom;
    if (zoomed !== size) camera.set(path, zoomed);
    known.zoomed = camera.get(path);
    const shift = filmShift(this.camera, known.zoomed);
    if (shift === known.shift || !Number.isFinite(shift)) return;
    camera.set("lens.shift_x", camera.get("lens.shift_x") - known.shift + shift);
    known.shift = shift;
  }
}

/** three.js lets an orthographic near plane be 0 or less, and a lens does not. Such planes are left as they are. */
function setPlanes(camera: Camera, planes: Partial<Lens>, kept: Partial<Lens> = {}): void {
  const before = camera.get("lens");
  const lens = { ...before, ...planes, ...kept };
  if (!(lens.near > 0)) lens.near = before.near;
  if (lens.far > lens.near && (lens.near !== before.near || lens.far !== before.far)) camera.set("lens", lens);
}
