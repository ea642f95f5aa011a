import type { Target } from "./entity.js";
import type { CameraPaths } from "./generated/fields.js";
import { emptyLens, readLens } from "./lens.js";
import { colliderBits, readArray } from "./native/layout.js";
import * as structs from "./native/structs.js";
import { putId, saveObject, takeValue, WorldObject } from "./object.js";
import type { PATHS } from "./paths.js";
import type { CameraState, FileOptions, Json, JsonObject, Move, Orbit, Point, Quat } from "./types.js";

const MAX_MOVES = 38;

/** A lens and its stages. It runs once for each view that has it: a call reaches all, and a read gives the first. */
export class Camera extends WorldObject {
  declare readonly [PATHS]: CameraPaths;
  /** @internal How often it has been reloaded. */
  reloads = 0;

  /** The same camera, for calls about one view alone. */
  inView(view: number): Camera {
    return new Camera(this.link, this.index, this.generation, view < 0 ? -1 : view + 1);
  }

  /** Null for the view's target. The camera snaps to it, unless it should glide. */
  setTarget(target: Target | null, { glide = false } = {}): void {
    const { link } = this;
    const m = link.begin();
    link.check(link.c.camrig_set_target(link.world, this.id(m), putId(link, m, target), glide));
  }

  setPriority(priority: number): void {
    const { link } = this;
    link.check(link.c.camrig_set_priority(link.world, this.id(link.begin()), priority));
  }

  setEnabled(enabled: boolean): void {
    const { link } = this;
    link.check(link.c.camrig_set_enabled(link.world, this.id(link.begin()), enabled));
  }

  /** Adds to its priority. Different sources add up, and an amount of 0 removes one. */
  setInfluence(source: string, amount: number): void {
    const { link } = this;
    const m = link.begin();
    link.check(link.c.camrig_set_influence(link.world, this.id(m), m.text(source), amount));
  }

  /** Colliders that its casts pass through. */
  setIgnored(colliders: readonly number[]): void {
    const { link } = this;
    const m = link.begin();
    const list = m.copy(BigUint64Array.from(colliders, colliderBits));
    link.check(link.c.camrig_set_ignored(link.world, this.id(m), list, colliders.length));
  }

  /** On its next tick it is as a fresh camera would be. */
  snap(): void {
    const { link } = this;
    link.check(link.c.camrig_snap(link.world, this.id(link.begin())));
  }

  /** Rates from -1 to 1, held until changed. Positive raises that angle. */
  setStick(yaw: number, pitch: number): void {
    const { link } = this;
    link.check(link.c.camrig_set_stick(link.world, this.id(link.begin()), yaw, pitch));
  }

  /** Rates of travel for a free camera, held likewise. */
  setMove(right: number, forward: number, up: number): void {
    const { link } = this;
    link.check(link.c.camrig_set_move(link.world, this.id(link.begin()), right, forward, up));
  }

  /** Degrees, added up until the next step. */
  addMouse(yaw: number, pitch: number): void {
    const { link } = this;
    link.check(link.c.camrig_add_mouse(link.world, this.id(link.begin()), yaw, pitch));
  }

  /** Wheel notches. Positive moves in. */
  addZoom(notches: number): void {
    const { link } = this;
    link.check(link.c.camrig_add_zoom(link.world, this.id(link.begin()), notches));
  }

  resetInput(): void {
    const { link } = this;
    link.check(link.c.camrig_reset_input(link.world, this.id(link.begin())));
  }

  /** Throws if no stage of the camera has such angles. */
  orbit(): Orbit {
    const { link } = this;
    return link.read(structs.orbit, (out, m) => link.c.camrig_get_orbit(link.world, this.id(m), out));
  }

  /** A cut. */
  setOrbit(orbit: Orbit): void {
    const { link } = this;
    const m = link.begin();
    link.check(link.c.camrig_set_orbit(link.world, this.id(m), m.put(structs.orbit, orbit)));
  }

  /** Eases a viewer until the box fills the screen; at once, before its first step. The box is measured from its target. */
  fitBox(min: Point, max: Point): void {
    const { link } = this;
    const m = link.begin();
    link.check(link.c.camrig_fit_box(link.world, this.id(m), m.vec3(min), m.vec3(max)));
  }

  /** The rotation in which it measures up, yaw, pitch and offsets. */
  setFrame(frame: Quat): void {
    const { link } = this;
    const m = link.begin();
    link.check(link.c.camrig_set_frame(link.world, this.id(m), m.quat(frame)));
  }

  /** Starts a burst in each of its impulse stages. */
  triggerImpulse(strength = 1): void {
    const { link } = this;
    link.check(link.c.camrig_trigger_impulse(link.world, this.id(link.begin()), strength));
  }

  sendSignal(name: string, value = 0): void {
    const { link } = this;
    const m = link.begin();
    link.check(link.c.camrig_send_signal(link.world, this.id(m), m.text(name), value));
  }

  /** As of its last tick. */
  state(): CameraState {
    const { link } = this;
    const m = link.begin();
    link.check(link.c.camrig_get_camera(link.world, this.id(m), m.result));
    const lens = readLens(link.heap, m.result + structs.cameraState.offsets.lens, emptyLens());
    return { ...structs.cameraState.read(link.heap, m.result), lens };
  }

  /** The running state of a stage, such as "body" or "additives[0]". */
  stageState(path: string, view = 0): Json {
    const { link } = this;
    const m = link.begin();
    return takeValue(link, link.c.camrig_get_stage_state(link.world, this.id(m), view, m.text(path)));
  }

  /** Why did it move? The pose after each part of its last tick. */
  explainMotion(): Move[] {
    const { link } = this;
    const m = link.begin();
    const moves = m.allocate(MAX_MOVES * structs.move.size);
    const count = link.c.camrig_explain_motion(link.world, this.id(m), moves) || link.fail();
    return readArray(link.heap, structs.move, moves, count);
  }

  /** Takes a changed rig file while it runs. */
  reload(rig: unknown, options: FileOptions = {}): void {
    const { link } = this;
    link.load(rig, options, (at, error, m) => !link.c.camrig_reload_rig(link.world, this.id(m), at, error));
    this.reloads++;
    link.revision++;
  }

  /** What its rig file holds. */
  save(): JsonObject {
    return saveObject(this);
  }
}
