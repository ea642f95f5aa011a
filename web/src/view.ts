import type { Camera } from "./camera.js";
import type { Entity, Group, Target } from "./entity.js";
import { CamrigError, choose } from "./error.js";
import type { ViewPaths } from "./generated/fields.js";
import { Input, type InputOptions } from "./input/input.js";
import { emptyLens, readLens } from "./lens.js";
import { readArray } from "./native/layout.js";
import type { Link } from "./native/link.js";
import * as structs from "./native/structs.js";
import { putId } from "./object.js";
import type { PATHS } from "./paths.js";
import { pickOpponent, type PickOptions } from "./pick.js";
import { matrixOf, transformOf, type Matrix2D, type Transform2D, type View2D } from "./plane.js";
import type { Registry } from "./registry.js";
import type { Basis, Closeness, Lens, Point, Pose, Quat, Ray, ScreenPoint, Vec2, Vec3 } from "./types.js";
import { ViewControls } from "./view-controls.js";

export interface Candidate {
  camera: Camera;
  priority: number;
  /** Added to the priority. */
  influence: number;
  /** Such as "has the highest priority". */
  reason: string;
}

/** What a view showed at one moment, as plain data. */
export interface ViewState extends Pose {
  lens: Lens;
  aspect: number;
  /** The name of the one with focus. */
  camera: string | null;
  cut: boolean;
  blending: boolean;
  blendWeight: number;
  outgoing: string | null;
}

const CLIP_SPACES = ["opengl", "direct3d", "vulkan"] as const;
const { lens: LENS, aspect: ASPECT, camera: CAMERA, cut: CUT, blending: BLENDING } = structs.view.offsets;
const { blendWeight: BLEND_WEIGHT, outgoing: OUTGOING } = structs.view.offsets;

type Writable<T> = { -readonly [K in keyof T]: T[K] };

/** One player's screen. Each `world.view(n)` gives the same object, with its members brought up to date. */
export class View extends ViewControls {
  declare readonly [PATHS]: ViewPaths;
  readonly position: Readonly<Vec3> = new Position();
  readonly rotation: Readonly<Quat> = new Rotation();
  readonly lens: Readonly<Lens> = emptyLens();
  /** To change it, call `set("aspect", width / height)`. */
  readonly aspect: number = NaN;
  /** The one with focus. */
  readonly camera: Camera | null = null;
  /** Not continuous with the frame before: reset temporal effects. */
  readonly cut: boolean = false;
  readonly blending: boolean = false;
  /** Of `camera`, after the blend's curve: from 0 to 1, and 1 outside a blend. */
  readonly blendWeight: number = NaN;
  /** The one that the blend leaves, while it exists. */
  readonly outgoing: Camera | null = null;
  readonly #registry: Registry;

  /** @internal */
  constructor(
    link: Link,
    registry: Registry,
    readonly number: number,
  ) {
    const { index, generation } = link.read(structs.id, (out) => link.c.camrig_view_id(out, link.world, number));
    super(link, index, generation);
    this.#registry = registry;
  }

  /** @internal It runs every frame, so it reads the memory itself and makes no garbage. */
  update(): void {
    const { link } = this;
    const shown = this as Writable<View>;
    const position: Vec3 = this.position;
    const rotation: Quat = this.rotation;
    const at = link.begin().result;
    link.c.camrig_get_view(at, link.world, this.number);
    const { f64, data } = link.heap;
    const i = at >> 3;
    position.x = f64[i];
    position.y = f64[i + 1];
    position.z = f64[i + 2];
    rotation.x = f64[i + 3];
    rotation.y = f64[i + 4];
    rotation.z = f64[i + 5];
    rotation.w = f64[i + 6];
    readLens(link.heap, at + LENS, this.lens);
    shown.aspect = f64[(at + ASPECT) >> 3];
    shown.cut = data.getUint8(at + CUT) !== 0;
    shown.blending = data.getUint8(at + BLENDING) !== 0;
    shown.blendWeight = f64[(at + BLEND_WEIGHT) >> 3];
    shown.outgoing = this.blending
      ? (this.#registry.lookUp(
          data.getUint32(at + OUTGOING, true),
          data.getUint32(at + OUTGOING + 4, true),
        ) as Camera | null)
      : null;
    const index = data.getUint32(at + CAMERA, true);
    const generation = data.getUint32(at + CAMERA + 4, true);
    if (this.camera === null || this.camera.index !== index || this.camera.generation !== generation) {
      shown.camera = this.#registry.lookUp(index, generation) as Camera | null;
    }
  }

  /** Feeds the element's mouse, touch and keys, and the gamepads, to this view, until `detach`. */
  attach(element: HTMLElement, options: InputOptions = {}): Input {
    return new Input(this, element, options);
  }

  /** A copy to keep, or to post to another thread. */
  clone(): ViewState {
    const { aspect, cut, blending, blendWeight } = this;
    const names = { camera: this.camera?.name ?? null, outgoing: this.outgoing?.name ?? null };
    const parts = { position: { ...this.position }, rotation: { ...this.rotation }, lens: { ...this.lens } };
    return { ...parts, ...names, aspect, cut, blending, blendWeight };
  }

  override toJSON(): ViewState {
    return this.clone();
  }

  /** The target of the cameras that name none, and the entity that influence fields watch. */
  setTarget(target: Target | null, { glide = false } = {}): void {
    const { link } = this;
    link.check(link.c.camrig_set_view_target(link.world, this.number, putId(link, link.begin(), target), glide));
  }

  /** Shows the camera above all priorities, until `release`. */
  dispatch(camera: Camera): void {
    const { link } = this;
    link.check(link.c.camrig_dispatch(link.world, this.number, putId(link, link.begin(), camera)));
  }

  release(): void {
    const { link } = this;
    link.check(link.c.camrig_release(link.open(), this.number));
  }

  /** Without shake or roll. */
  stablePose(): Pose {
    const { link } = this;
    return link.read(structs.pose, (out) => link.c.camrig_get_stable_pose(out, link.world, this.number));
  }

  /** The member of the group to lock on to: in sight, near the target and near the middle of the screen. */
  pickOpponent(group: Group, options: PickOptions = {}): Entity | null {
    const { index, generation } = pickOpponent(this.link, this.number, group, options);
    return this.#registry.lookUp(index, generation) as Entity | null;
  }

  /** For fading the hero. */
  closeness(entity: Entity): Closeness {
    const { link, number } = this;
    return link.read(structs.closeness, (out, m) =>
      link.c.camrig_get_closeness(out, link.world, number, putId(link, m, entity)),
    );
  }

  /** What pixel snapping took off the position. */
  remainder(): Vec3 {
    const { link } = this;
    return link.read(structs.vec3, (out) => link.c.camrig_get_remainder(out, link.world, this.number));
  }

  /** Column-major. WebGL's clip space is "opengl", and WebGPU's is "direct3d". */
  matrices(clip: (typeof CLIP_SPACES)[number] = "opengl", reversed = false): { view: number[]; projection: number[] } {
    const { link, number } = this;
    const space = choose(CLIP_SPACES, clip, "clip");
    return link.read(structs.matrices, (out) => link.c.camrig_get_matrices(out, link.world, number, space, reversed));
  }

  worldToScreen(point: Point): ScreenPoint {
    if (!Number.isFinite(point.x + point.y + (point.z ?? 0)))
      throw new CamrigError("invalid", "point", "is not finite");
    const { link, number } = this;
    return link.read(structs.screenPoint, (out, m) =>
      link.c.camrig_world_to_screen(out, link.world, number, m.vec3(point)),
    );
  }

  /** For picking. */
  screenToRay(x: number, y: number): Ray {
    const { link } = this;
    return link.read(structs.ray, (out) => link.c.camrig_screen_to_ray(out, link.world, this.number, x, y));
  }

  /** What a 2D world shows. */
  in2d(): View2D {
    const { link } = this;
    const { valid, ...shown } = link.read(structs.view2d, (out) =>
      link.c.camrig_get_view_2d(out, link.world, this.number),
    );
    if (!valid) throw new CamrigError("invalid", "axes", `are "${link.axes}"; a 2D world has "2d" or "2d_y_down"`);
    return shown;
  }

  /** For PixiJS, on a screen of this many pixels: `Object.assign(level, view.transform2d(width, height))`. */
  transform2d(width: number, height: number): Transform2D {
    return transformOf(this.in2d(), this.link.axes, { x: width, y: height });
  }

  /** For a canvas of this many pixels: `context.setTransform(view.matrix2d(width, height))`. */
  matrix2d(width: number, height: number): Matrix2D {
    return matrixOf(this.transform2d(width, height));
  }

  /** The point of a 2D world that is shown there, from (0, 0) at the top left to (1, 1). */
  screenTo2d(x: number, y: number): Vec2 {
    const { origin, direction } = this.screenToRay(x, y);
    const reach = -origin.z / direction.z;
    return { x: origin.x + reach * direction.x, y: origin.y + reach * direction.y };
  }

  /** Through the centre of the screen without shake, for shooting. */
  aimRay(): Ray {
    const { link } = this;
    return link.read(structs.ray, (out) => link.c.camrig_get_aim_ray(out, link.world, this.number));
  }

  /** Level unit vectors, for moving a character relative to the camera. */
  movementBasis(): Basis {
    const { link } = this;
    return link.read(structs.basis, (out) => link.c.camrig_get_movement_basis(out, link.world, this.number));
  }

  /** Why did the winner win? The view's best cameras, with the one that it shows first. */
  explainChoice(limit = 32): Candidate[] {
    const { link } = this;
    const at = link.begin().allocate(limit * structs.candidate.size);
    const count = link.c.camrig_explain_choice(link.world, this.number, at, limit);
    return readArray(link.heap, structs.candidate, at, count).map(({ camera, priority, influence, verdict }) => ({
      camera: this.#registry.lookUp(camera.id.index, camera.id.generation) as Camera,
      priority,
      influence,
      reason: link.heap.text(link.c.camrig_verdict_text(verdict)),
    }));
  }
}

// With shapes of their own these hold bare doubles. A literal would share its shape with every other {x, y, z}.
class Position {
  x = NaN;
  y = NaN;
  z = NaN;
}

class Rotation {
  x = NaN;
  y = NaN;
  z = NaN;
  w = NaN;
}
