import { Box3, Matrix4, Vector3, type Object3D } from "three";
import type { Camera } from "../camera.js";
import type { Entity } from "../entity.js";
import { CamrigError } from "../error.js";
import type { EntityFields } from "../generated/fields.js";
import { createWorld } from "../load.js";
import { Frame } from "../native/frame.js";
import type { Link } from "../native/link.js";
import type { Checked } from "../paths.js";
import { collectTriangles, trianglesIn, type MeshChoice } from "../three-meshes.js";
import type { View } from "../view.js";
import type { World } from "../world.js";
import type { ThreeCamera } from "./projection.js";
import { isPlacedPlainly, poseInWorld } from "./placement.js";
import { Screen } from "./screen.js";

export interface ColliderOptions extends MeshChoice {
  /** A bit for each layer that it is on; 1 unless given. */
  layers?: number;
  /** The collider goes wherever the object does, as one rigid piece: for a door, a lift or a vehicle. */
  moving?: boolean;
}

interface Tracked {
  object: Object3D;
  entity: Entity;
  /** The moving collider that the entity is there to carry. */
  collider?: number;
}

/** Joins a world to a three.js scene: objects move entities, and views move cameras. */
export class ThreeRig {
  private tracked: Tracked[] = [];
  private readonly screens: Screen[];
  private readonly frame: Frame;
  private readonly link: Link;
  private revision = -1;

  /** With a new world in three.js's axes. */
  static async create(camera: ThreeCamera, { unitsPerMetre = 1 } = {}): Promise<ThreeRig> {
    return new ThreeRig(await createWorld({ axes: "y_up", unitsPerMetre }), camera);
  }

  /** One camera for each view. */
  constructor(
    readonly world: World,
    ...cameras: ThreeCamera[]
  ) {
    if (world.axes !== "y_up" && world.axes !== "2d") {
      throw new CamrigError("invalid", "axes", `are "${world.axes}"; three.js needs a world in "y_up" or "2d"`);
    }
    world.viewCount = Math.max(world.viewCount, cameras.length);
    this.link = world.link;
    this.screens = cameras.map((camera, view) => new Screen(world, view, camera));
    this.frame = new Frame(world.link, cameras.length);
  }

  /** The first view. */
  get view(): View {
    return this.world.view(0);
  }

  /** Makes a view move another camera. */
  setCamera(camera: ThreeCamera, view = 0): void {
    if (!this.screens[view]) throw new CamrigError("invalid", "view", `is ${view}, which the rig has no camera for`);
    if (this.screens[view].camera === camera) return;
    this.screens[view] = new Screen(this.world, view, camera, this.screens[view]);
  }

  /** An entity that goes wherever the object does, until it is destroyed. It faces -Z, as a camera does. */
  track<F = object>(object: Object3D, name?: string, fields?: Checked<F, EntityFields>): Entity {
    const entity = this.world.createEntity<F>(name, fields);
    const { position, rotation } = poseInWorld(object);
    entity.setPose(position, rotation);
    this.tracked.push({ object, entity });
    return entity;
  }

  /** Destroys the object's entity. */
  untrack(object: Object3D): void {
    const isIts = (item: Tracked) => item.object === object && item.collider === undefined && item.entity.exists;
    this.tracked.find(isIts)?.entity.destroy();
  }

  /** One collider of the visible meshes at and below the object, as they stand now. A number gives its layers. */
  addCollider(object: Object3D, options: ColliderOptions | number = {}): number {
    const { layers, moving, ...choice }: ColliderOptions = typeof options === "number" ? { layers: options } : options;
    const { physics } = this.world;
    if (!moving) return physics.addMesh({ ...collectTriangles(object, choice), layers });
    const { position, rotation } = poseInWorld(object);
    const frame = new Matrix4().compose(position, rotation, new Vector3(1, 1, 1)).invert();
    const collider = physics.addMesh({ ...trianglesIn(frame, object, choice), layers });
    physics.attach(collider, this.track(object));
    this.tracked[this.tracked.length - 1].collider = collider;
    return collider;
  }

  removeCollider(collider: number): void {
    const carrier = this.tracked.find((item) => item.collider === collider)?.entity;
    if (carrier?.exists) carrier.destroy();
    else this.world.physics.remove(collider);
  }

  /** Makes a viewer that has no target frame the object. */
  fit(viewer: Camera, object: Object3D): void {
    object.updateWorldMatrix(true, false);
    const { min, max } = new Box3().setFromObject(object);
    viewer.fitBox(min, max);
  }

  /** Call it once a frame, after the game has moved its objects and before it draws. True if a camera changed. */
  update(dt: number, realDt = dt): boolean {
    const { frame, screens, link } = this;
    link.checkOpen();
    if (link.revision !== this.revision) this.catchUp();
    const { tracked } = this;
    for (let i = 0; i < tracked.length; i++) {
      const { object } = tracked[i];
      if (isPlacedPlainly(object)) {
        frame.setPose(i, object.position, object.quaternion);
      } else {
        const { position, rotation } = poseInWorld(object);
        frame.setPose(i, position, rotation);
      }
    }
    for (let i = 0; i < screens.length; i++) screens[i].lens.passIn();
    frame.run(dt, realDt);
    let changed = false;
    for (let i = 0; i < screens.length; i++) changed = screens[i].show(link.heap, frame.screen(i)) || changed;
    return changed;
  }

  dispose(): void {
    this.world.dispose();
  }

  /** After the world has gained or lost objects. */
  private catchUp(): void {
    this.tracked = this.tracked.filter(({ entity }) => entity.exists);
    this.frame.setEntities(this.tracked.map(({ entity }) => entity));
    for (const { lens } of this.screens) lens.adoptNewCameras();
    this.revision = this.link.revision;
  }
}
