import { DirectionalLight, HemisphereLight, Scene, type Light, type Vector3 } from "three";
import type { World } from "../../src/index.js";
import { DRAW, Drawing, MAX_LINES, type Label } from "../engine/drawing.js";
import { getField } from "../engine/fields.js";
import type { Sample } from "../engine/run.js";
import { SceneRun } from "../engine/scene-run.js";
import { listOf } from "../files/values.js";
import { heroOf } from "../model/objects.js";
import { isSameList, surroundingsOf, type Session } from "../model/session.js";
import { namesOf } from "../model/subject.js";
import { guessGait } from "../play/driver.js";
import type { Player } from "../play/player.js";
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

function watchedIn(world: World): string | undefined {
  const targets = [world.view(0), ...world.list("camera")].map((object) => getField(object, "target"));
  return namesOf(world, "entity").find((name) => targets.includes(name));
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
  private readonly zones = new Lines(2048, GAME_LAYER, 1.5, 0.9);
  private readonly paths = new Lines(16 * PATH_LINES, OVERVIEW_LAYER, 1.2, 0.4);
  private tracks: Vector3[][] = [];
  private drawnSamples = 0;
  private drawn: { ground?: unknown[]; markers?: unknown[]; samples?: Sample[] } = {};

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
    const { run, driver, recording } = this.player;
    // A game makes and destroys its objects as it goes.
    const objects = recording && [...namesOf(run.world, "entity"), ...namesOf(run.world, "camera")].join();
    const markers = [run, this.session.project, driver?.gait, objects];
    if (!isSameList(markers, this.drawn.markers ?? [])) this.rebuild();
    this.drawn.markers = markers;
    this.markers.place(run);
    this.drawGizmos();
    this.drawPaths();
  }

  /** A recording has no level of its own, and is shown in the project's. */
  private rebuildGround(): void {
    const { session } = this;
    const run = new SceneRun(session.engine, session.project);
    this.ground.rebuild(run);
    this.tracks = [...run.tracks().values()].map((track) => track.map((point) => run.space.point(point)));
    run.dispose();
    this.drawn.samples = undefined;
  }

  private rebuild(): void {
    const { session } = this;
    const { run, recording, driver, view } = this.player;
    const ground = surroundingsOf(session.project);
    if (!isSameList(ground, this.drawn.ground ?? [])) this.rebuildGround();
    const movers = listOf(session.scene, "entities").flatMap(({ name, track }) => (track ? [name] : []));
    this.hero = recording ? watchedIn(run.world) : heroOf(session);
    const gait = driver?.gait ?? (run instanceof SceneRun ? guessGait(run, view, this.hero) : "walker");
    this.markers.rebuild(run, this.hero, gait, new Set(movers));
    this.drawn.ground = ground;
  }

  private drawGizmos(): void {
    const { gizmos, zones, drawing, shown } = this;
    const { world } = this.player.run;
    const what = (["frusta", "stages", "volumes"] as const).reduce(
      (bits, key) => bits | (shown[key] ? DRAW[key] : 0),
      0,
    );
    gizmos.redraw(() => {
      this.labels = drawing.draw(world, what | DRAW.movingColliders | DRAW.names | DRAW.sleepers, (ends, colour) =>
        gizmos.line(ends, colour),
      );
    });
    zones.redraw(() => {
      drawing.draw(world, DRAW.movingColliders, (ends, colour) => zones.line(ends, colour));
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
        for (const track of player.recording ? [] : this.tracks) paths.path(track, TRACK_COLOUR, PATH_LINES);
      });
    }
    paths.visible = this.shown.paths && player.samples.length > 1;
  }
}
