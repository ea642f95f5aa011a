// The three.js helper: "camrig/three".
import { Quaternion, Vector3, type Object3D } from "three";
import type { Entity } from "./entity.js";
import { CamrigError } from "./error.js";
import { createWorld } from "./load.js";
import { Frame } from "./native/frame.js";
import type { Fields } from "./object.js";
import { aspectOf, hasMovedParent, showView, type ThreeCamera } from "./three-camera.js";
import { collectTriangles } from "./three-meshes.js";
import type { Pose } from "./types.js";
import type { World } from "./world.js";

export { collectTriangles, type ThreeCamera };

const placed = { position: new Vector3(), rotation: new Quaternion() };
const scale = new Vector3();

/** Good until the next call. */
function poseInWorld(object: Object3D): Pose {
  object.updateWorldMatrix(true, false);
  object.matrixWorld.decompose(placed.position, placed.rotation, scale);
  return placed;
}

/** Joins a world to a three.js scene: objects move entities, and views move cameras. */
export class ThreeRig {
  private readonly tracked: { object: Object3D; entity: Entity }[] = [];
  private readonly screens: { camera: ThreeCamera; aspect: number }[];
  private readonly frame: Frame;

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
    this.screens = cameras.map((camera) => ({ camera, aspect: NaN }));
    this.frame = new Frame(world.link, cameras.length);
  }

  /** An entity that goes wherever the object does. It faces -Z, as a camera does. */
  track(object: Object3D, name?: string, fields?: Fields): Entity {
    const entity = this.world.createEntity(name, fields);
    const { position, rotation } = poseInWorld(object);
    entity.setPose(position, rotation);
    this.tracked.push({ object, entity });
    this.frame.setEntities(this.tracked.map((item) => item.entity));
    return entity;
  }

  /** Destroys the object's entity. */
  untrack(object: Object3D): void {
    const found = this.tracked.findIndex((item) => item.object === object);
    if (found < 0) return;
    const [{ entity }] = this.tracked.splice(found, 1);
    this.frame.setEntities(this.tracked.map((item) => item.entity));
    if (entity.exists) entity.destroy();
  }

  /** One static collider of every mesh at and below the object, as they stand now. */
  addCollider(object: Object3D, layers = 1): number {
    return this.world.physics.addMesh({ ...collectTriangles(object), layers });
  }

  /** Call it once a frame, after the game has moved its objects and before it draws. */
  update(dt: number, realDt = dt): void {
    const { frame, tracked, screens } = this;
    const { link } = this.world;
    link.checkOpen();
    for (let i = 0; i < tracked.length; i++) {
      const { object } = tracked[i];
      if (object.matrixAutoUpdate && !hasMovedParent(object)) frame.setPose(i, object.position, object.quaternion);
      else frame.setPose(i, poseInWorld(object).position, placed.rotation);
    }
    for (let i = 0; i < screens.length; i++) {
      if (aspectOf(screens[i].camera) !== screens[i].aspect) this.passAspect(i);
    }
    frame.run(dt, realDt);
    for (let i = 0; i < screens.length; i++) showView(screens[i].camera, link.heap, frame.view(i));
  }

  dispose(): void {
    this.world.dispose();
  }

  /** A canvas that is hidden has no aspect, and the view then keeps its last. */
  private passAspect(view: number): void {
    const screen = this.screens[view];
    screen.aspect = aspectOf(screen.camera);
    if (screen.aspect >= 0.01 && screen.aspect <= 100) this.world.view(view).set("aspect", screen.aspect);
  }
}
