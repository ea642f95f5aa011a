import { PerspectiveCamera, Raycaster, Vector2, Vector3, type WebGLRenderer } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Session } from "../model/session.js";
import type { Player } from "../play/player.js";
import { button, byId, el, fill, press, toggle } from "../ui/dom.js";
import { showNote } from "../ui/messages.js";
import { Handles } from "./handles.js";
import { placeLabels } from "./labels.js";
import { OVERVIEW_LAYER } from "./lines.js";
import type { Scenery } from "./scenery.js";
import { createRenderer } from "./screen.js";

/** Metres above the point that the overview looks at. */
const CUTAWAY_HEIGHT = 2.2;

/** A free view of the scene from outside, with what the cameras are doing drawn in. */
export class Overview {
  private readonly canvas = el("canvas", { ariaLabel: "The overview" });
  private readonly labels = el("div.labels");
  private readonly camera = new PerspectiveCamera(40, 1, 0.2, 5000);
  private readonly renderer: WebGLRenderer;
  private readonly orbit: OrbitControls;
  private readonly handles: Handles;
  private readonly follow: HTMLButtonElement;
  private needsFraming = true;
  /** Takes the next click on the level. */
  private placing: ((point: Vector3) => void) | undefined;

  constructor(
    private readonly session: Session,
    private readonly player: Player,
    private readonly scenery: Scenery,
    private readonly redraw: () => void,
  ) {
    const { camera, canvas } = this;
    camera.up.set(0, 0, 1);
    camera.layers.enable(OVERVIEW_LAYER);
    this.renderer = createRenderer(canvas, 0x171b22, redraw);
    this.renderer.localClippingEnabled = true;
    this.handles = new Handles(session, player, camera, canvas);
    this.orbit = new OrbitControls(camera, canvas);
    this.follow = toggle("Follow", true, redraw, "Keep the character in the middle");
    scenery.add(...this.handles.objects);
    this.listen();
    const tools = el("div.tools", {}, ...this.layerToggles());
    fill(byId("overview"), this.header(), el("div.screen", {}, canvas, this.labels, tools));
  }

  /** Asks the user for a point on the level, and gives it in the scene's axes. */
  askForPlace(what: string, place: (point: Vector3) => void): void {
    showNote(`Click in the overview to place the ${what}.`);
    this.canvas.style.cursor = "crosshair";
    this.placing = place;
  }

  /** Looks at the character and its camera afresh. */
  frame(): void {
    this.needsFraming = true;
    press(this.follow, true);
  }

  render(): void {
    const { camera, orbit, scenery } = this;
    if (this.needsFraming) this.frameScene();
    const hero = scenery.heroPosition;
    if (hero && this.follow.ariaPressed === "true") this.centreOn(hero);
    scenery.ground.cutaway.constant = this.player.run.space.flat ? 1e9 : orbit.target.z + CUTAWAY_HEIGHT;
    camera.aspect = this.canvas.clientWidth / (this.canvas.clientHeight || 1);
    camera.updateProjectionMatrix();
    this.renderer.render(scenery, camera);
    placeLabels(this.labels, scenery.labels, camera);
  }

  private header(): HTMLElement {
    const modes = (["translate", "scale"] as const).map((mode, i) =>
      toggle(
        ["Move", "Resize"][i],
        i === 0,
        () => {
          this.handles.mode = mode;
          modes.forEach((other, k) => press(other, k === i));
        },
        ["Drag the selected object", "Drag the selected volume's size"][i],
      ),
    );
    const focus = button("Focus", () => this.focusSelection(), "Look at the selected object");
    const title = [el("h2", {}, "Overview"), el("span.status")];
    return el("header", {}, ...title, el("div.segments", {}, ...modes), focus, this.follow);
  }

  private layerToggles(): HTMLElement[] {
    const layers = (["frusta", "stages", "volumes", "paths"] as const).map((key) =>
      toggle(key[0].toUpperCase() + key.slice(1), true, (on) => ((this.scenery.shown[key] = on), this.redraw())),
    );
    const cut = (on: boolean) => ((this.renderer.localClippingEnabled = on), this.redraw());
    return [...layers, toggle("Cutaway", true, cut, "Hide roofs, and whatever else is above the character")];
  }

  private listen(): void {
    const { canvas, orbit, handles } = this;
    let down: Vector2 | undefined;
    orbit.addEventListener("change", this.redraw);
    handles.controls.addEventListener("change", this.redraw);
    handles.controls.addEventListener("dragging-changed", ({ value }) => {
      orbit.enabled = !value;
      if (value) press(this.follow, false);
    });
    canvas.addEventListener("pointerdown", (event) => {
      down = handles.controls.dragging || event.button !== 0 ? undefined : new Vector2(event.x, event.y);
      if (event.button === 2 || event.shiftKey) press(this.follow, false);
    });
    canvas.addEventListener("pointerup", (event) => {
      if (down && down.distanceTo(event) < 4) this.click(event);
    });
    canvas.addEventListener("dblclick", (event) => this.player.driver?.teleport(this.pointAt(event)));
    this.session.listen(({ kind }) => kind === "opened" && this.frame());
  }

  private click(event: MouseEvent): void {
    const { placing } = this;
    [this.placing, this.canvas.style.cursor] = [undefined, ""];
    if (placing) return placing(this.player.run.space.scenePoint(this.pointAt(event)));
    const subject = this.scenery.markers.pick(this.rayAt(event));
    if (subject) this.session.select(subject);
  }

  private rayAt({ offsetX, offsetY }: MouseEvent): Raycaster {
    const raycaster = new Raycaster();
    const { clientWidth, clientHeight } = this.canvas;
    raycaster.setFromCamera(
      new Vector2((2 * offsetX) / clientWidth - 1, 1 - (2 * offsetY) / clientHeight),
      this.camera,
    );
    raycaster.layers.enable(OVERVIEW_LAYER);
    return raycaster;
  }

  /** On the part of the level that is shown; failing that, as far away as the middle of the view. */
  private pointAt(event: MouseEvent): Vector3 {
    const { ground } = this.scenery;
    const raycaster = this.rayAt(event);
    const isShown = (point: Vector3) =>
      !this.renderer.localClippingEnabled || ground.cutaway.distanceToPoint(point) > 0;
    const hit = raycaster.intersectObject(ground).find(({ point }) => isShown(point));
    const point = hit?.point ?? raycaster.ray.at(this.orbit.getDistance(), new Vector3());
    return this.player.run.space.flat ? point.setY(0) : point;
  }

  private focusSelection(): void {
    const { kind, name } = this.session.selection;
    const position = this.scenery.markers.positionOf(kind, name);
    if (!position) return;
    press(this.follow, false);
    this.centreOn(position);
    this.redraw();
  }

  private centreOn(point: Vector3): void {
    this.camera.position.add(point).sub(this.orbit.target);
    this.orbit.target.copy(point);
  }

  private frameScene(): void {
    const { world, space } = this.player.run;
    const { position, lens } = world.view(this.player.view);
    const centre = this.scenery.heroPosition ?? new Vector3();
    const reach = space.flat
      ? (2.6 * lens.half_height) / world.unitsPerMetre
      : space.point(position).distanceTo(centre);
    const direction = space.flat ? new Vector3(0, -1, 0.001) : new Vector3(0.62, -0.62, 0.62);
    this.camera.position.copy(centre).add(direction.setLength(Math.max(3 * Math.min(reach, 100), 28)));
    this.orbit.target.copy(centre);
    this.orbit.update();
    this.needsFraming = false;
  }
}
