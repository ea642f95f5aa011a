// The three.js helper: "camrig/three".
import { Matrix4, Quaternion, Vector3, type Object3D, type OrthographicCamera, type PerspectiveCamera } from "three";
import type { Entity } from "./entity.js";
import { CamrigError } from "./error.js";
import { createWorld } from "./load.js";
import type { Fields } from "./object.js";
import { collectTriangles } from "./three-meshes.js";
import type { Lens } from "./types.js";
import type { View } from "./view.js";
import type { World } from "./world.js";

export { collectTriangles };
export type ThreeCamera = PerspectiveCamera | OrthographicCamera;

const position = new Vector3();
const rotation = new Quaternion();
const scale = new Vector3();
const matrix = new Matrix4();

/** Most objects hang from a scene that has not been moved, and need no matrices. */
function hasMovedParent(object: Object3D): boolean {
  for (let parent = object.parent; parent !== null; parent = parent.parent) {
    const { position: p, scale: s } = parent;
    const still = p.x === 0 && p.y === 0 && p.z === 0 && parent.quaternion.w === 1;
    if (!still || s.x !== 1 || s.y !== 1 || s.z !== 1 || !parent.matrixAutoUpdate) return true;
  }
  return false;
}

function pushPose(object: Object3D, entity: Entity): void {
  if (object.matrixAutoUpdate && !hasMovedParent(object)) {
    entity.setPose(object.position, object.quaternion);
    return;
  }
  object.updateWorldMatrix(true, false);
  object.matrixWorld.decompose(position, rotation, scale);
  entity.setPose(position, rotation);
}

function applyPose(camera: ThreeCamera, { position: p, rotation: q }: View): void {
  camera.position.set(p.x, p.y, p.z);
  camera.quaternion.set(q.x, q.y, q.z, q.w);
  if (camera.parent !== null && hasMovedParent(camera)) {
    camera.parent.updateWorldMatrix(true, false);
    camera.position.applyMatrix4(matrix.copy(camera.parent.matrixWorld).invert());
    camera.quaternion.premultiply(camera.parent.getWorldQuaternion(rotation).invert());
  }
}

function applyPerspective(camera: PerspectiveCamera, lens: Lens): void {
  if (camera.fov === lens.fov && camera.near === lens.nearPlane && camera.far === lens.farPlane) return;
  camera.fov = lens.fov;
  camera.near = lens.nearPlane;
  camera.far = lens.farPlane;
  camera.updateProjectionMatrix();
}

function applyOrthographic(camera: OrthographicCamera, { halfHeight, nearPlane, farPlane }: Lens, aspect: number): void {
  if (camera.top === halfHeight && camera.near === nearPlane && camera.far === farPlane) return;
  camera.top = halfHeight;
  camera.bottom = -halfHeight;
  camera.right = halfHeight * aspect;
  camera.left = -camera.right;
  camera.near = nearPlane;
  camera.far = farPlane;
  camera.updateProjectionMatrix();
}

/** Joins a world to a three.js scene: objects move entities, and views move cameras. */
export class ThreeRig {
  private readonly tracked: { object: Object3D; entity: Entity }[] = [];
  private readonly screens: { camera: ThreeCamera; aspect: number }[];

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
  }

  /** An entity that goes wherever the object does. It faces -Z, as a camera does. */
  track(object: Object3D, name?: string, fields?: Fields): Entity {
    const entity = this.world.createEntity(name, fields);
    pushPose(object, entity);
    this.tracked.push({ object, entity });
    return entity;
  }

  /** Destroys the object's entity. */
  untrack(object: Object3D): void {
    const found = this.tracked.findIndex((item) => item.object === object);
    if (found >= 0) this.tracked.splice(found, 1)[0].entity.destroy();
  }

  /** One static collider of every mesh at and below the object, as they stand now. */
  addCollider(object: Object3D, layers = 1): number {
    return this.world.physics.addMesh({ ...collectTriangles(object), layers });
  }

  /** Call it once a frame, after the game has moved its objects and before it draws. */
  update(dt: number, realDt = dt): void {
    const { world, tracked, screens } = this;
    for (let i = 0; i < tracked.length; i++) pushPose(tracked[i].object, tracked[i].entity);
    for (let i = 0; i < screens.length; i++) this.passAspect(i);
    world.step(dt, realDt);
    for (let i = 0; i < screens.length; i++) {
      const { camera } = screens[i];
      const view = world.view(i);
      if (view.camera === null) continue;
      applyPose(camera, view);
      if ("isPerspectiveCamera" in camera) applyPerspective(camera, view.lens);
      else applyOrthographic(camera, view.lens, view.aspect);
    }
  }

  dispose(): void {
    this.world.dispose();
  }

  /** A canvas that is hidden has no aspect, and the view then keeps its last. */
  private passAspect(view: number): void {
    const screen = this.screens[view];
    const { camera } = screen;
    const aspect =
      "isPerspectiveCamera" in camera ? camera.aspect : (camera.right - camera.left) / (camera.top - camera.bottom);
    if (Math.abs(aspect - screen.aspect) < 1e-9 || !(aspect >= 0.01 && aspect <= 100)) return;
    screen.aspect = aspect;
    this.world.view(view).set("aspect", aspect);
  }
}
