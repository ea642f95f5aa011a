import { Object3D, Vector3, type Camera } from "three";
import { TransformControls } from "three/addons/controls/TransformControls.js";
import type { JsonObject } from "../../src/index.js";
import { isObject, listOf, rounded } from "../files/values.js";
import { vectorOf } from "../model/objects.js";
import type { Session } from "../model/session.js";
import { attempt } from "../ui/messages.js";
import { OVERVIEW_LAYER } from "./lines.js";
import { VOLUME_KEYS } from "./markers.js";

/** Metres. */
const SMALLEST = 0.1;

/** The arrows that move the selected object, and the handles that resize its volume. */
export class Handles {
  readonly controls: TransformControls;
  readonly objects: Object3D[];
  private readonly proxy = new Object3D();
  /** The object's fields when the drag began. It also tells one drag from the next. */
  private before: JsonObject = {};
  private wanted: "translate" | "scale" = "translate";

  constructor(
    private readonly session: Session,
    private readonly camera: Camera,
    canvas: HTMLElement,
  ) {
    this.controls = new TransformControls(camera, canvas);
    this.controls.size = 0.7;
    this.objects = [this.proxy, this.controls.getHelper()];
    this.controls.getHelper().traverse((part) => part.layers.set(OVERVIEW_LAYER));
    this.controls.getRaycaster().layers.set(OVERVIEW_LAYER);
    this.controls.addEventListener("mouseDown", () => (this.before = this.fields()));
    this.controls.addEventListener("mouseUp", () => queueMicrotask(() => this.attach()));
    this.controls.addEventListener("objectChange", () =>
      attempt(() => (this.controls.mode === "scale" ? this.resize() : this.move())),
    );
    session.listen(() => this.attach());
    this.attach();
  }

  set mode(mode: "translate" | "scale") {
    this.wanted = mode;
    this.attach();
  }

  private fields(): JsonObject {
    return this.session.get(this.session.selection) as JsonObject;
  }

  /** Only what stays where its "position" says can be moved by hand. */
  private attach(): void {
    if (this.controls.dragging) return;
    const { kind, name } = this.session.selection;
    const fields = kind === "entity" || kind === "camera" ? this.fields() : undefined;
    const entities = listOf(this.session.scene, "entities");
    const hasTrack = kind === "entity" && entities.some((entity) => entity.name === name && entity.track);
    if (!fields || fields.parent || fields.body || hasTrack) return void this.controls.detach();
    this.proxy.position.copy(this.session.space.written(fields.position as number[]));
    this.proxy.scale.setScalar(1);
    this.proxy.rotation.z = ((fields.yaw as number) * Math.PI) / 180;
    this.controls.setMode(VOLUME_KEYS.some((key) => fields[key]) ? this.wanted : "translate");
    this.controls.attach(this.proxy);
  }

  private move(): void {
    const position = vectorOf(this.session.space.scenePoint(this.proxy.position));
    this.session.set(this.session.selection, "position", position, this.before);
  }

  /**
   * Metres that the pointer has moved outward along each of the volume's axes. The controls' own factor is a ratio of
   * distances from the centre, which runs away for a drag that starts close to it.
   */
  private growth(): Vector3 {
    const { axis, pointStart, pointEnd } = this.controls as TransformControls & {
      pointStart: Vector3;
      pointEnd: Vector3;
    };
    const moved = pointEnd.clone().sub(pointStart);
    if (axis === "XYZ")
      return new Vector3().setScalar(
        moved.dot(new Vector3(1, 1, 0).normalize().applyQuaternion(this.camera.quaternion)),
      );
    const [along, start] = [moved, pointStart.clone()].map((vector) =>
      vector.applyQuaternion(this.proxy.quaternion.clone().invert()),
    );
    return new Vector3(
      ...[0, 1, 2].map((i) =>
        axis?.includes("XYZ"[i]) ? along.getComponent(i) * Math.sign(start.getComponent(i)) : 0,
      ),
    );
  }

  /** A tug's reach grows with its volume, since it pulls only inside both. */
  private resize(): void {
    const { before, session } = this;
    const { space, world, selection } = session;
    const growth = this.growth();
    const most = growth.toArray().reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a));
    const grown = (length: number, by: number) =>
      rounded(Math.max(length + by * world.unitsPerMetre, SMALLEST * world.unitsPerMetre), 2);
    const resized = ({ shape, radius, height, size }: JsonObject): JsonObject => {
      if (shape === "capsule" && most === growth.z) return { height: grown(height as number, 2 * most) };
      if (shape !== "box") return { radius: grown(radius as number, most) };
      const sides = space.written(size as number[]);
      const parts = sides.toArray().map((side, i) => Math.max(Math.abs(side) + 2 * growth.getComponent(i), SMALLEST));
      return { size: vectorOf(space.scenePoint(new Vector3(...parts))).map(Math.abs) };
    };
    for (const key of VOLUME_KEYS) {
      const volume = before[key];
      if (isObject(volume)) session.set(selection, key, { ...volume, ...resized(volume) }, before);
    }
    const { tug_volume: volume, tug_source: source } = before;
    if (isObject(volume) && volume.shape === "sphere" && isObject(source) && volume.radius) {
      const scaled = (key: string) =>
        rounded(((source[key] as number) * (resized(volume).radius as number)) / (volume.radius as number), 2);
      session.set(
        selection,
        "tug_source",
        { ...source, inner_radius: scaled("inner_radius"), outer_radius: scaled("outer_radius") },
        before,
      );
    }
  }
}
