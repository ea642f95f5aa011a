// Keeps a three.js camera's projection and a view's lens the same. What the game sets on the camera goes into the
// lenses, so that framing, collision and picking all work with the picture that is drawn.
import { MathUtils, type OrthographicCamera, type PerspectiveCamera } from "three";
import type { Camera } from "../camera.js";
import type { At } from "../native/exports.js";
import type { Heap } from "../native/heap.js";
import * as structs from "../native/structs.js";
import type { Lens } from "../types.js";
import type { World } from "../world.js";

export type ThreeCamera = PerspectiveCamera | OrthographicCamera;

const { lens: LENS, aspect: ASPECT } = structs.view.offsets;
const { fov: FOV, nearPlane: NEAR, farPlane: FAR, halfHeight: HALF_HEIGHT } = structs.lens.offsets;

const isPerspective = (camera: ThreeCamera): camera is PerspectiveCamera => "isPerspectiveCamera" in camera;
const slopeOf = (fov: number) => Math.tan((fov / 2) * MathUtils.DEG2RAD);
const magnified = (fov: number, zoom: number) =>
  zoom === 1 ? fov : 2 * MathUtils.RAD2DEG * Math.atan(slopeOf(fov) / zoom);

/** What is known of one of the world's cameras: its size without the zoom, and the size that it was given for it. */
interface Adopted {
  reloads: number;
  authored: number;
  zoomed: number;
}

/** @internal */
export class LensLink {
  private readonly adopted = new WeakMap<Camera, Adopted>();
  private readonly perspective: PerspectiveCamera | null;
  /** An orthographic camera's first zoom is only a way to give its size, which the lens now decides. */
  private readonly plainZoom: number;
  /** The planes that the game gave the camera. */
  private readonly planes: { near: number; far: number };
  /** What the camera was last seen or set to have, and the view's size that it was set from. */
  private readonly last = { aspect: NaN, near: NaN, far: NaN, zoom: NaN, size: NaN };

  constructor(
    private readonly world: World,
    private readonly view: number,
    private readonly camera: ThreeCamera,
  ) {
    const { near, far, zoom } = camera;
    this.perspective = isPerspective(camera) ? camera : null;
    this.plainZoom = this.perspective ? 1 : zoom;
    this.planes = { near, far };
    Object.assign(this.last, { near, far, zoom });
  }

  /** Before the step. */
  passIn(): void {
    const { camera, last } = this;
    if (this.aspect() !== last.aspect) this.passAspect();
    if (camera.near !== last.near || camera.far !== last.far) this.passPlanes();
    if (camera.zoom !== last.zoom) this.passZoom();
  }

  /** A camera that is new, or reloaded, takes the game's planes unless it has its own. */
  adoptNewCameras(): void {
    for (const camera of this.cameras()) {
      if (this.adopted.get(camera)?.reloads === camera.reloads) continue;
      this.adopted.set(camera, { reloads: camera.reloads, authored: NaN, zoomed: NaN });
      setPlanes(camera, this.planes, camera.get("lens", { omitDefaults: true }) as Partial<Lens>);
      this.applyZoom(camera);
    }
  }

  /** After the step, from the `camrig_view` at `at`. True if the projection changed. */
  show({ f64 }: Heap, at: At): boolean {
    const { camera, perspective, last } = this;
    const lens = at + LENS;
    const size = f64[(lens + (perspective ? FOV : HALF_HEIGHT)) >> 3];
    const near = f64[(lens + NEAR) >> 3];
    // three.js has no infinite projection, and this one is the same to twelve digits.
    const far = Math.min(f64[(lens + FAR) >> 3], near * 1e12);
    if (size === last.size && near === last.near && far === last.far) return false;
    last.size = size;
    camera.near = last.near = near;
    camera.far = last.far = far;
    if (isPerspective(camera)) {
      camera.fov = magnified(size, 1 / camera.zoom);
    } else {
      camera.top = size * camera.zoom;
      camera.right = camera.top * f64[(at + ASPECT) >> 3];
      camera.bottom = -camera.top;
      camera.left = -camera.right;
      last.aspect = this.aspect();
    }
    camera.updateProjectionMatrix();
    return true;
  }

  private aspect(): number {
    if (this.perspective) return this.perspective.aspect;
    const { left, right, top, bottom } = this.camera as OrthographicCamera;
    return (right - left) / (top - bottom);
  }

  private cameras(): Camera[] {
    return this.world
      .list("camera")
      .filter((camera) => camera.get("scope") !== "view" || camera.get("view") === this.view);
  }

  /** A canvas that is hidden has no aspect, and the view then keeps its last. */
  private passAspect(): void {
    const aspect = (this.last.aspect = this.aspect());
    if (aspect >= 0.01 && aspect <= 100) this.world.view(this.view).set("aspect", aspect);
    this.last.size = NaN;
  }

  private passPlanes(): void {
    const { camera, last, planes } = this;
    const changed: Partial<Lens> = {};
    for (const plane of ["near", "far"] as const) {
      if (camera[plane] !== last[plane]) changed[plane] = planes[plane] = last[plane] = camera[plane];
    }
    for (const each of this.cameras()) setPlanes(each, changed);
    last.size = NaN;
  }

  private passZoom(): void {
    this.last.zoom = this.camera.zoom;
    this.last.size = NaN;
    for (const camera of this.cameras()) this.applyZoom(camera);
  }

  private applyZoom(camera: Camera): void {
    const known = this.adopted.get(camera);
    if (!known) return;
    const zoom = this.camera.zoom / this.plainZoom;
    const path = this.perspective ? "lens.fov" : "lens.half_height";
    const size = camera.get(path);
    if (size !== known.zoomed) known.authored = size;
    const zoomed = this.perspective ? Math.max(magnified(known.authored, zoom), 0.1) : known.authored / zoom;
    if (zoomed !== size) camera.set(path, zoomed);
    known.zoomed = camera.get(path);
  }
}

/** three.js lets an orthographic near plane be 0 or less, and a lens does not. Such planes are left as they are. */
function setPlanes(camera: Camera, planes: Partial<Lens>, kept: Partial<Lens> = {}): void {
  const before = camera.get("lens");
  const lens = { ...before, ...planes, ...kept };
  if (!(lens.near > 0)) lens.near = before.near;
  if (lens.far > lens.near && (lens.near !== before.near || lens.far !== before.far)) camera.set("lens", lens);
}
