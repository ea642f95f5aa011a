import { DirectionalLight, HemisphereLight, Scene, type Light, type Vector3 } from "three";
import type { JsonObject } from "../../src/index.js";
import { DRAW, Drawing, MAX_LINES, type Label } from "../engine/drawing.js";
import { levelName } from "../files/level.js";
import { listOf, sceneOf } from "../files/project.js";
import { heroOf } from "../model/objects.js";
import type { Session } from "../model/session.js";
import type { Player } from "../play/player.js";
import type { Sample } from "../play/recording.js";
import { Ground } from "./ground.js";
import { GAME_LAYER, Lines, OVERVIEW_LAYER } from "./lines.js";
import { Markers } from "./markers.js";

/** The library draws a screen's dead zone and hard limit in these. */
const ZONE_COLOURS = [0x4fc3f7, 0xef5350];
const TRACK_COLOUR = 0xff9f43;
const PATH_COLOUR = 0xffffff;
const PATH_LINES = 1000;

/** From enough sides that no two walls that meet have one shade. */
function lights(): Light[] {
  const sky = new HemisphereLight(0xdfe8ff, 0x4a4f5c, 1.3);
  const [sun, fill] = [new DirectionalLight(0xfff1dc, 1.9), new DirectionalLight(0xcfdcff, 1.1)];
  sky.position.set(0, 0, 1);
  sun.position.set(0.45, -0.7, 0.8);
  fill.position.set(-0.8, 0.4, 0.2);
  return [sky, sun, fill];
}

/** The one three.js scene that both views draw, in Z-up metres. */
export class Scenery extends Scene {
  readonly ground = new Ground();
  readonly markers = new Markers();
  readonly shown = { frusta: true, stages: true, volumes: true, paths: true, zones: true };
  labels: Label[] = [];
  private hero: string | undefined;
  private readonly drawing: Drawing;
  private readonly gizmos = new Lines(MAX_LINES, OVERVIEW_LAYER, 1.5, 0.9);
  private readonly zones = new Lines(64, GAME_LAYER, 1.5, 0.9);
  private readonly paths = new Lines(16 * PATH_LINES, OVERVIEW_LAYER, 1.2, 0.4);
  private tracks: Vector3[][] = [];
  private drawnSamples = 0;
  private drawn: { ground?: unknown[]; run?: unknown; project?: unknown; samples?: Sample[] } = {};

  constructor(
    private readonly session: Session,
    private readonly player: Player,
  ) {
    super();
    this.drawing = new Drawing(session.engine);
    this.add(...lights(), this.ground, this.markers, this.gizmos, this.zones, this.paths);
  }

  get heroPosition(): Vector3 | undefined {
    return this.markers.positionOf("entity", this.hero);
  }

  update(): void {
    const { run } = this.player;
    if (run !== this.drawn.run || this.session.project !== this.drawn.project) this.rebuild();
    this.markers.place(run);
    this.drawGizmos();
    this.drawPaths();
  }

  private rebuild(): void {
    const { run } = this.player;
    const { project } = this.session;
    const scene = sceneOf(project);
    const placing = JSON.stringify([scene.level, scene.boxes, scene.axes, scene.units_per_metre]);
    const ground = [placing, project.files.get(levelName(scene) ?? "")];
    if (ground.some((part, i) => part !== this.drawn.ground?.[i])) this.ground.rebuild(run);
    const movers = (listOf(scene, "entities") as JsonObject[]).filter(({ track }) => track).map(({ name }) => name);
    this.hero = heroOf(this.session);
    this.markers.rebuild(run, this.hero, new Set(movers));
    this.tracks = run.tracks().map((track) => track.map((point) => run.space.point(point)));
    this.drawn = { ground, run, project };
  }

  private drawGizmos(): void {
    const { gizmos, zones, drawing, shown } = this;
    const { world } = this.player.run;
    const what = (["frusta", "stages", "volumes"] as const).reduce(
      (bits, key) => bits | (shown[key] ? DRAW[key] : 0),
      0,
    );
    gizmos.redraw(() => {
      this.labels = drawing.draw(world, what | DRAW.names | DRAW.sleepers, (ends, colour) => gizmos.line(ends, colour));
    });
    zones.redraw(() => {
      if (!shown.zones) return;
      drawing.draw(world, DRAW.stages, (ends, colour) => ZONE_COLOURS.includes(colour) && zones.line(ends, colour));
    });
  }

  private drawPaths(): void {
    const { paths, player } = this;
    if (player.driver || player.samples !== this.drawn.samples || this.drawnSamples !== player.samples.length) {
      [this.drawn.samples, this.drawnSamples] = [player.samples, player.samples.length];
      paths.redraw(() => {
        paths.path(
          player.samples.map(({ position }) => position),
          PATH_COLOUR,
          PATH_LINES,
        );
        for (const track of this.tracks) paths.path(track, TRACK_COLOUR, PATH_LINES);
      });
    }
    paths.visible = this.shown.paths && player.samples.length > 1;
  }
}
