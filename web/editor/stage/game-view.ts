import { OrthographicCamera, PerspectiveCamera, Quaternion, Vector3, type WebGLRenderer } from "three";
import type { View } from "../../src/index.js";
import type { Player } from "../play/player.js";
import { byId, el, fill, select, toggle } from "../ui/dom.js";
import { GAME_LAYER } from "./lines.js";
import type { Scenery } from "./scenery.js";
import { createRenderer } from "./screen.js";

/** A three.js camera looks down -Z, and one of the editor's along +Y. */
const FACE_FORWARD = new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), Math.PI / 2);
const HINT = "WASD move · Shift run · Space jump · drag or arrows look · wheel zoom · or a gamepad";

/** What the player would see. */
export class GameView {
  readonly canvas = el("canvas", { ariaLabel: "The game's view", tabIndex: 0 });
  private readonly renderer: WebGLRenderer;
  private readonly perspective = new PerspectiveCamera();
  private readonly orthographic = new OrthographicCamera();
  private readonly status = el("span.status");
  private readonly views = el("span");
  private readonly hint = el("p.hint");
  private viewCount = 1;

  constructor(
    private readonly player: Player,
    private readonly scenery: Scenery,
    redraw: () => void,
  ) {
    const zones = toggle(
      "Zones",
      true,
      (on) => ((scenery.shown.zones = on), redraw()),
      "A framing stage's screen zones",
    );
    const head = el("header", {}, el("h2", {}, "Game"), this.status, this.views, zones);
    fill(byId("game"), head, el("div.screen", {}, this.canvas, this.hint));
    this.renderer = createRenderer(this.canvas, 0x35445c, redraw);
    [this.perspective, this.orthographic].forEach((camera) => camera.layers.enable(GAME_LAYER));
  }

  render(): void {
    const { player } = this;
    const view = player.run.world.view(player.view);
    const lens = view.lens.projection === "orthographic" ? "orthographic" : `${view.lens.fov.toFixed(0)}°`;
    this.status.textContent = view.camera
      ? `${view.blending ? "blending to " : ""}${view.camera.name} · ${lens}`
      : "no camera";
    this.hint.textContent = player.driver ? HINT : "";
    this.canvas.style.setProperty("--aspect", String(view.aspect));
    this.offerViews(player.run.world.viewCount);
    if (view.camera) this.renderer.render(this.scenery, this.aim(view));
    else this.renderer.clear();
  }

  private offerViews(count: number): void {
    if (count === this.viewCount) return;
    this.viewCount = count;
    const options = Array.from({ length: count }, (_, view): [string, string] => [String(view), `View ${view}`]);
    fill(this.views, count > 1 && select("View", options, (view) => this.player.setView(Number(view))));
  }

  private aim({ lens, aspect, position, rotation }: View): PerspectiveCamera | OrthographicCamera {
    const { space, world } = this.player.run;
    const camera = lens.projection === "orthographic" ? this.orthographic : this.perspective;
    const [near, far, top] = [lens.near, lens.far, lens.half_height].map((length) => length / world.unitsPerMetre);
    const shape =
      lens.projection === "orthographic"
        ? { top, bottom: -top, right: top * aspect, left: -top * aspect }
        : { fov: lens.fov, aspect };
    Object.assign(camera, { near, far }, shape).updateProjectionMatrix();
    camera.position.copy(space.point(position));
    camera.quaternion.copy(space.rotation(rotation)).multiply(FACE_FORWARD);
    return camera;
  }
}
