import { render } from "preact";
import { OrthographicCamera, PerspectiveCamera, type WebGLRenderer } from "three";
import type { View } from "../../src/index.js";
import type { Viewpoint } from "../model/points.js";
import { GAITS } from "../play/gaits.js";
import type { Player } from "../play/player.js";
import { Button, Select } from "../ui/controls.js";
import { byId } from "../ui/dom.js";
import { GAME_LAYER } from "./lines.js";
import type { Scenery } from "./scenery.js";
import { createRenderer, FACE_FORWARD } from "./screen.js";

/** What the player would see. */
export class GameView {
  readonly canvas: HTMLCanvasElement;
  private readonly renderer: WebGLRenderer;
  private readonly perspective = new PerspectiveCamera();
  private readonly orthographic = new OrthographicCamera();

  constructor(
    private readonly player: Player,
    private readonly scenery: Scenery,
    private readonly redraw: () => void,
  ) {
    this.showFrame();
    this.canvas = byId("game").querySelector("canvas") as HTMLCanvasElement;
    this.renderer = createRenderer(this.canvas, 0x35445c, redraw);
    [this.perspective, this.orthographic].forEach((camera) => camera.layers.enable(GAME_LAYER));
  }

  get viewpoint(): Viewpoint {
    const { world, space } = this.player.run;
    const { position, rotation } = world.view(this.player.view);
    return { position: space.point(position), rotation: space.rotation(rotation) };
  }

  render(): void {
    const view = this.player.run.world.view(this.player.view);
    this.showFrame();
    if (!view.camera) return this.renderer.clear();
    const camera = this.aim(view);
    this.scenery.markers.withoutThoseAround(camera.position, () => this.renderer.render(this.scenery, camera));
  }

  private showFrame(): void {
    const { player } = this;
    const { shown } = this.scenery;
    const { viewCount } = player.run.world;
    const { camera, lens, blending, aspect } = player.run.world.view(player.view);
    const angle = lens.projection === "orthographic" ? "orthographic" : `${lens.fov.toFixed(0)}°`;
    const views = Array.from({ length: viewCount }, (_, view) => [String(view), `View ${view}`] as const);
    render(
      <>
        <header>
          <h2>Game</h2>
          <span class="status">
            {camera ? `${blending ? "blending to " : ""}${camera.name} · ${angle}` : "no camera"}
          </span>
          {viewCount > 1 && (
            <Select
              label="View"
              value={String(player.view)}
              options={views}
              onChange={(view) => player.setView(Number(view))}
            />
          )}
          <Button
            on={shown.zones}
            title="A framing stage's screen zones"
            onClick={() => ((shown.zones = !shown.zones), this.redraw())}
          >
            Zones
          </Button>
        </header>
        <div class="screen" style={{ "--aspect": String(aspect) }}>
          <canvas aria-label="The game's view" tabIndex={0} />
          {player.driver && <p class="hint">{GAITS[player.driver.gait].hint} · drag or arrows look</p>}
        </div>
      </>,
      byId("game"),
    );
  }

  private aim({ lens, aspect, position, rotation }: View): PerspectiveCamera | OrthographicCamera {
    const { space, world } = this.player.run;
    const camera = lens.projection === "orthographic" ? this.orthographic : this.perspective;
    const [near, far, top] = [lens.near, lens.far, lens.half_height].map((length) => length / world.unitsPerMetre);
    const shape =
      lens.projection === "orthographic"
        ? { top, bottom: -top, right: top * aspect, left: -top * aspect }
        : { fov: lens.fov, aspect };
    Object.assign(camera, { near, far }, shape).setViewOffset(
      aspect,
      1,
      -lens.shift_x * aspect,
      lens.shift_y,
      aspect,
      1,
    );
    camera.position.copy(space.point(position));
    camera.quaternion.copy(space.rotation(rotation)).multiply(FACE_FORWARD);
    return camera;
  }
}
