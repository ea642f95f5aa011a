import type { Camera } from "./camera.js";
import { DEBUG_PARTS, drawDebug, Recording, type DebugPart, type Painter } from "./debug.js";
import { Group, type Entity, type Target } from "./entity.js";
import { CamrigError, choose } from "./error.js";
import { readEvents, type CamrigEvent } from "./events.js";
import type * as generated from "./generated/fields.js";
import type { Host } from "./host/host.js";
import { emitImpulse, findCurve } from "./impulse.js";
import type { Arena } from "./native/arena.js";
import type { At } from "./native/exports.js";
import type { Link } from "./native/link.js";
import * as structs from "./native/structs.js";
import { putField, putId, type Value, type WorldObject } from "./object.js";
import type { Checked, Name, PATHS } from "./paths.js";
import { Physics } from "./physics.js";
import type { Profile } from "./profile.js";
import { Registry } from "./registry.js";
import { fetchRig, type FetchOptions } from "./rig-url.js";
import type { BlendOptions, Convention, FileOptions, Impulse, Point, Pose } from "./types.js";
import { View } from "./view.js";

export interface Kinds {
  entity: Entity;
  group: Group;
  camera: Camera;
  profile: Profile;
}
export type ProfileType = keyof generated.ProfileFields;
export type Settings = WorldObject & { readonly [PATHS]: generated.SettingsPaths };

const kindOf = (kind: keyof Kinds) => 1 + choose(["entity", "group", "camera", "profile"], kind, "kind");

/** Owns everything. Each frame: move the entities, step, then read the views and the events. */
export class World {
  readonly physics: Physics;
  readonly #link: Link;
  readonly #registry: Registry;
  #views: View[] = [];

  /** @internal */
  constructor(
    link: Link,
    readonly axes: Convention,
    readonly unitsPerMetre: number,
    private readonly destroy: () => void,
    private readonly host?: Host,
  ) {
    link.axes = axes;
    this.#link = link;
    this.physics = new Physics(link);
    this.#registry = new Registry(link);
  }

  /** @internal */
  get link(): Link {
    return this.#link;
  }

  /** Moves every live camera. `realDt` is for pause and slow motion. */
  step(dt: number, realDt = dt): void {
    const { link } = this;
    link.pollInputs(realDt);
    link.check(link.c.camrig_step_clocks(link.open(), dt, realDt));
  }

  /** What to draw, as of the last step. */
  view(number = 0): View {
    const view = this.#views[number] ?? this.openView(number);
    view.update();
    return view;
  }

  /** What happened in the last step. */
  events(): readonly CamrigEvent[] {
    return readEvents(this.link, this.#registry);
  }

  get viewCount(): number {
    return this.link.c.camrig_get_view_count(this.link.open());
  }

  set viewCount(count: number) {
    this.link.check(this.link.c.camrig_set_view_count(this.link.open(), count));
    this.#views = this.#views.slice(0, count);
  }

  /** Game time: 0 at first, plus every step. */
  get time(): number {
    return this.link.c.camrig_get_time(this.link.open());
  }

  set time(time: number) {
    this.link.check(this.link.c.camrig_set_time(this.link.open(), time));
  }

  /** Sweeps and push-outs that cameras have asked for. */
  get castCount(): number {
    return Number(this.link.c.camrig_get_cast_count(this.link.open()));
  }

  /** Holds the fields "max_dt" and "blends". */
  get settings(): Settings {
    return this.create((out) => this.link.c.camrig_settings(out, this.link.world));
  }

  createEntity<F = object>(name?: string, fields?: Checked<F, generated.EntityFields>): Entity {
    const { link } = this;
    return filled(
      this.create<Entity>((out, m) => link.c.camrig_create_entity(out, link.world, m.text(name))),
      fields,
    );
  }

  createGroup<F = object>(name?: string, fields?: Checked<F, generated.GroupFields>): Group {
    const { link } = this;
    return filled(
      this.create<Group>((out, m) => link.c.camrig_create_group(out, link.world, m.text(name))),
      fields,
    );
  }

  createCamera<F = object>(name?: string, fields?: Checked<F, generated.CameraFields>): Camera {
    const { link } = this;
    return this.create((out, m) =>
      link.c.camrig_create_camera_from(out, link.world, m.text(name), putField(link, m, fields ?? {}), 0),
    );
  }

  /** A ready-made camera, such as "third_person". Without a target it has the view's. */
  createPreset<P extends string = never>(
    preset: Name<P, generated.PresetName>,
    target?: Target | null,
    name?: string,
  ): Camera {
    const { link } = this;
    if (name === undefined && !(target instanceof Group)) {
      return this.create((out, m) =>
        link.c.camrig_create_preset(out, link.world, m.text(preset), putId(link, m, target)),
      );
    }
    return this.create((out, m) =>
      link.c.camrig_create_preset_named(out, link.world, m.text(preset), m.text(name), putId(link, m, target)),
    );
  }

  createProfile<T extends ProfileType, F = object>(
    type: T,
    name: string,
    fields?: Checked<F, generated.ProfileFields[T]>,
  ): Profile {
    const { link } = this;
    return this.create((out, m) =>
      link.c.camrig_create_profile(out, link.world, m.text(type), m.text(name), putField(link, m, fields ?? {}), 0),
    );
  }

  /** Fetches a .camrig file, and the profiles that it names. The entities that it names must exist. */
  loadRig<T>(url: T & (unknown extends T ? never : string | URL), options?: FetchOptions): Promise<Camera>;
  /** A parsed .camrig file. */
  loadRig(rig: unknown, options?: FileOptions & { name?: string }): Camera;
  loadRig(rig: unknown, options: FileOptions & FetchOptions = {}): Camera | Promise<Camera> {
    const { link, host } = this;
    if (host && (typeof rig === "string" || rig instanceof URL)) return fetchRig(this, host, rig, options);
    link.revision++;
    return this.load<Camera>(rig, options, (at, error, m) =>
      link.c.camrig_load_rig(m.result, link.world, m.text(options.name), at, error),
    );
  }

  /** A parsed profile file. Its path is its name, and gives its type. One that the world has already is reloaded. */
  loadProfile(profile: unknown, options: FileOptions & { type?: ProfileType }): Profile {
    const { link } = this;
    return this.load(profile, options, (at, error, m) =>
      link.c.camrig_load_profile(m.result, link.world, m.text(options.type), at, error),
    );
  }

  find<K extends keyof Kinds>(kind: K, name: string): Kinds[K] | null {
    const { link } = this;
    return this.fetch((out, m) => link.c.camrig_find(out, link.world, kindOf(kind), m.text(name)));
  }

  /** In the order of creation. */
  list<K extends keyof Kinds>(kind: K): Kinds[K][] {
    const { link } = this;
    const found: Kinds[K][] = [];
    const next = (out: At, m: Arena) => link.c.camrig_next(out, link.world, kindOf(kind), putId(link, m, found.at(-1)));
    for (let object; (object = this.fetch<Kinds[K]>(next));) found.push(object);
    return found;
  }

  /** The blend between two cameras, by their names; null is any camera. The other blends stay. */
  setBlend(from: string | null, to: string | null, time: number, options: BlendOptions = {}): void {
    const { link } = this;
    const m = link.begin();
    const curve = findCurve(link.heap, options.curve ?? "ease_in_out_sine", "curve");
    const [source, destination] = [m.text(from ?? undefined), m.text(to ?? undefined)];
    link.check(link.c.camrig_set_blend(link.world, source, destination, time, curve, options.inherit ?? false));
  }

  /** Shakes every live camera that listens and is near enough. */
  emitImpulse(impulse: Impulse): void {
    emitImpulse(this.link, impulse);
  }

  /** A portal: moves the object by a rigid transform. The cameras that follow it go along, with all their state. */
  warp(object: Target | Camera, transform: Pose): void {
    const { link } = this;
    const m = link.begin();
    link.check(link.c.camrig_warp(link.world, putId(link, m, object), m.put(structs.pose, transform)));
  }

  /** Adds to every position in the world. It is no cut. */
  shiftOrigin(shift: Point): void {
    const { link } = this;
    link.check(link.c.camrig_shift_origin(link.world, link.begin().vec3(shift)));
  }

  /** The running state, for rollback. It fits only a world with the same objects and stages. */
  snapshot(): Uint8Array {
    const { link } = this;
    const m = link.begin();
    const capacity = link.c.camrig_snapshot_capacity(link.world);
    const at = m.allocate(capacity);
    return link.heap.bytes(at, link.c.camrig_snapshot(link.world, at, capacity) || link.fail()).slice();
  }

  restore(snapshot: Uint8Array): void {
    const { link } = this;
    link.check(link.c.camrig_restore(link.world, link.begin().copy(snapshot), snapshot.length));
  }

  /** Draws what the cameras did in the last step. */
  drawDebug(painter: Painter, parts: readonly DebugPart[] = DEBUG_PARTS): void {
    drawDebug(this.link, painter, parts);
  }

  startRecording(): Recording {
    return new Recording(this.link);
  }

  get disposed(): boolean {
    return this.link.world === 0;
  }

  /** Frees the world and all that is in it. A second call does nothing. */
  dispose(): void {
    if (this.disposed) return;
    if (this.link.heap.depth > 0) throw new CamrigError("busy", "", "a callback cannot dispose a world");
    this.destroy();
    this.link.close();
  }

  private openView(number: number): View {
    if (!(Number.isInteger(number) && number >= 0 && number < this.viewCount)) {
      throw new CamrigError("invalid", "view", `is ${number}, but the last view is ${this.viewCount - 1}`);
    }
    return (this.#views[number] = new View(this.link, this.#registry, number));
  }

  private fetch<T extends WorldObject>(call: (out: At, arena: Arena) => void): T | null {
    const { index, generation } = this.link.read(structs.id, call);
    return this.#registry.lookUp(index, generation) as T | null;
  }

  private create<T extends WorldObject>(call: (out: At, arena: Arena) => void): T {
    this.link.revision++;
    return this.fetch<T>(call) ?? this.link.fail();
  }

  private load<T extends WorldObject>(
    value: unknown,
    options: FileOptions,
    call: (at: At, error: At, m: Arena) => void,
  ) {
    let id = { index: 0, generation: 0 };
    this.link.load(value, options, (at, error, m) => {
      call(at, error, m);
      id = structs.id.read(m.heap, m.result);
      return id.generation !== 0;
    });
    return this.#registry.lookUp(id.index, id.generation) as T;
  }
}

/** With all its fields, or not at all. */
function filled<T extends WorldObject>(object: T, fields: unknown): T {
  try {
    if (fields) (object as WorldObject).set("", fields as Value);
    return object;
  } catch (error) {
    object.destroy();
    throw error;
  }
}
