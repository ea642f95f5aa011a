import { render } from "preact";
import { PerspectiveCamera, Raycaster, Vector2, Vector3, type WebGLRenderer } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { pointsOf, type Point, type Viewpoint } from "../model/points.js";
import type { Session } from "../model/session.js";
import type { Player } from "../play/player.js";
import { Button } from "../ui/controls.js";
import { byId } from "../ui/dom.js";
import { attempt, showNote } from "../ui/messages.js";
import { Handles } from "./handles.js";
import { Labels, Points } from "./labels.js";
import { OVERVIEW_LAYER } from "./lines.js";
import type { Scenery } from "./scenery.js";
import { createRenderer, FACE_FORWARD } from "./screen.js";

/** Metres above the point that the overview looks at. */
const CUTAWAY_HEIGHT = 2.2;
const LAYERS = ["frusta", "stages", "volumes", "paths"] as const;

/** A free view of the scene from outside, with what the cameras are doing drawn in. */
export class Overview {
  private readonly canvas: HTMLCanvasElement;
  private readonly camera = new PerspectiveCamera(40, 1, 0.2, 5000);
  private readonly renderer: WebGLRenderer;
  private readonly orbit: OrbitControls;
  private readonly handles: Handles;
  private points: Point[];
  private follows = true;
  private cutsAway = true;
  private resizes = false;
  private needsFraming = true;
  /** Takes the next click on the level. */
  private placing: ((point: Vector3) => void) | undefined;

  constructor(
    private readonly session: Session,
    private readonly player: Player,
    private readonly scenery: Scenery,
    private readonly redraw: () => void,
  ) {
    const { camera } = this;
    camera.up.set(0, 0, 1);
    camera.layers.enable(OVERVIEW_LAYER);
    this.points = pointsOf(session, session.selection);
    this.showFrame();
    this.canvas = byId("overview").querySelector("canvas") as HTMLCanvasElement;
    this.renderer = createRenderer(this.canvas, 0x171b22, redraw);
    this.handles = new Handles(session, camera, this.canvas);
    this.orbit = new OrbitControls(camera, this.canvas);
    scenery.add(...this.handles.objects);
    this.listen();
  }

  get viewpoint(): Viewpoint {
    const { position, quaternion } = this.camera;
    return { position: position.clone(), rotation: quaternion.clone().multiply(FACE_FORWARD.clone().invert()) };
  }

  /** Asks the user for a point on the level, and gives it in the editor's axes. */
  askForPlace(what: string, place: (point: Vector3) => void): void {
    showNote(`Click in the overview to place the ${what}.`);
    this.canvas.style.cursor = "crosshair";
    this.placing = place;
  }

  render(): void {
    const { camera, orbit, scenery } = this;
    if (this.needsFraming) this.frameScene();
    const hero = scenery.heroPosition;
    if (hero && this.follows) this.centreOn(hero);
    scenery.ground.cutaway.constant = this.player.run.space.flat ? 1e9 : orbit.target.z + CUTAWAY_HEIGHT;
    camera.aspect = this.canvas.clientWidth / (this.canvas.clientHeight || 1);
    camera.updateProjectionMatrix();
    this.renderer.localClippingEnabled = this.cutsAway;
    this.renderer.render(scenery, camera);
    this.showFrame();
  }

  private showFrame(): void {
    const { camera, scenery, session } = this;
    const toggle = (text: string, on: boolean, change: () => unknown, title?: string) => (
      <Button on={on} title={title} onClick={() => (change(), this.redraw())}>
        {text}
      </Button>
    );
    const setMode = (resizes: boolean) => {
      this.resizes = resizes;
      this.handles.mode = resizes ? "scale" : "translate";
    };
    render(
      <>
        <header>
          <h2>Overview</h2>
          <span class="status" />
          <div class="segments">
            {toggle("Move", !this.resizes, () => setMode(false), "Drag the selected object")}
            {toggle("Resize", this.resizes, () => setMode(true), "Drag the selected volume's size")}
          </div>
          <Button title="Look at the selected object" onClick={() => this.focusSelection()}>
            Focus
          </Button>
          {toggle("Follow", this.follows, () => (this.follows = !this.follows), "Keep the character in the middle")}
        </header>
        <div class="screen">
          <canvas aria-label="The overview" />
          <Labels labels={scenery.labels} camera={camera} />
          <Points
            session={session}
            points={this.points}
            camera={camera}
            rayAt={(event) => this.rayAt(event).ray}
            onGrab={() => (this.follows = false)}
          />
          <div class="tools">
            {LAYERS.map((key) =>
              toggle(
                key[0].toUpperCase() + key.slice(1),
                scenery.shown[key],
                () => (scenery.shown[key] = !scenery.shown[key]),
              ),
            )}
            {toggle(
              "Cutaway",
              this.cutsAway,
              () => (this.cutsAway = !this.cutsAway),
              "Hide roofs, and whatever else is above the character",
            )}
          </div>
        </div>
      </>,
      byId("overview"),
    );
  }

  private listen(): void {
    const { canvas, orbit, handles, session } = this;
    let down: Vector2 | undefined;
    orbit.addEventListener("change", this.redraw);
    handles.controls.addEventListener("change", this.redraw);
    handles.controls.addEventListener("dragging-changed", ({ value }) => {
      orbit.enabled = !value;
      this.follows &&= !value;
    });
    canvas.addEventListener("pointerdown", (event) => {
      down = handles.controls.dragging || event.button !== 0 ? undefined : new Vector2(event.x, event.y);
      this.follows &&= event.button !== 2 && !event.shiftKey;
    });
    canvas.addEventListener("pointerup", (event) => {
      if (down && down.distanceTo(event) < 4) attempt(() => this.click(event));
    });
    canvas.addEventListener("dblclick", (event) => this.player.driver?.character.place(this.pointAt(event)));
    session.listen(({ kind }) => {
      this.points = pointsOf(session, session.selection);
      if (kind === "opened") [this.needsFraming, this.follows] = [true, true];
    });
  }

  private click(event: MouseEvent): void {
    const { placing, session } = this;
    [this.placing, this.canvas.style.cursor] = [undefined, ""];
    if (placing) return placing(this.pointAt(event));
    const subject = this.scenery.markers.pick(this.rayAt(event));
    if (subject && session.has(subject)) session.select(subject);
  }

  private rayAt({ x, y }: MouseEvent): Raycaster {
    const raycaster = new Raycaster();
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    raycaster.setFromCamera(new Vector2((2 * (x - left)) / width - 1, 1 - (2 * (y - top)) / height), this.camera);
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
    const position = this.points.at(0)?.position ?? this.scenery.markers.positionOf(kind, name);
    if (!position) return;
    this.follows = false;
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
