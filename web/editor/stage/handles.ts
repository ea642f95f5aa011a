import { Object3D, Vector3, type Camera } from "three";
import { TransformControls } from "three/addons/controls/TransformControls.js";
import type { Json, JsonObject } from "../../src/index.js";
import { isObject, listOf, sceneOf } from "../files/project.js";
import { rounded, vectorOf } from "../model/objects.js";
import type { Session } from "../model/session.js";
import type { Player } from "../play/player.js";
import { attempt } from "../ui/messages.js";
import { OVERVIEW_LAYER } from "./lines.js";
import { VOLUME_KEYS } from "./markers.js";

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
    private readonly player: Player,
    camera: Camera,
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
    return this.session.object(this.session.selection).get() as JsonObject;
  }

  /** Only what stays where its "position" says can be moved by hand. */
  private attach(): void {
    if (this.controls.dragging) return;
    const { kind, name } = this.session.selection;
    const fields = kind === "entity" || kind === "camera" ? this.fields() : undefined;
    const entities = listOf(sceneOf(this.session.project), "entities") as JsonObject[];
    const hasTrack = kind === "entity" && entities.some((entity) => entity.name === name && entity.track);
    if (!fields || fields.parent || fields.body || hasTrack) return void this.controls.detach();
    this.proxy.position.copy(
      this.player.run.space.point(new Vector3().fromArray([...(fields.position as number[]), 0])),
    );
    this.proxy.scale.setScalar(1);
    this.proxy.rotation.z = ((fields.yaw as number) * Math.PI) / 180;
    this.controls.setMode(VOLUME_KEYS.some((key) => fields[key]) ? this.wanted : "translate");
    this.controls.attach(this.proxy);
  }

  private move(): void {
    const position = vectorOf(this.player.run.space.scenePoint(this.proxy.position));
    this.session.set(this.session.selection, "position", position, this.before);
  }

  /** A tug's reach grows with its volume, since it pulls only inside both. */
  private resize(): void {
    const { before, session } = this;
    const { space } = this.player.run;
    const factors = this.proxy.scale.toArray().map((factor) => Math.min(Math.max(Math.abs(factor), 0.02), 50));
    const strongest = factors.reduce((a, b) => (Math.abs(Math.log(b)) > Math.abs(Math.log(a)) ? b : a));
    const scaled = (length: Json, factor = strongest) => rounded((length as number) * factor, 2);
    const resized = (volume: JsonObject): JsonObject => {
      if (volume.shape === "sphere") return { radius: scaled(volume.radius) };
      if (volume.shape === "capsule")
        return factors[2] === 1 ? { radius: scaled(volume.radius) } : { height: scaled(volume.height) };
      const size = space.point(new Vector3().fromArray([...(volume.size as number[]), 0]));
      return { size: vectorOf(space.scenePoint(size.multiply(new Vector3(...factors)))) };
    };
    for (const key of VOLUME_KEYS) {
      const volume = before[key];
      if (isObject(volume)) session.set(session.selection, key, { ...volume, ...resized(volume) }, before);
    }
    const { tug_volume: volume, tug_source: source } = before;
    if (isObject(volume) && volume.shape === "sphere" && isObject(source)) {
      const radii = { inner_radius: scaled(source.inner_radius), outer_radius: scaled(source.outer_radius) };
      session.set(session.selection, "tug_source", { ...source, ...radii }, before);
    }
  }
}
