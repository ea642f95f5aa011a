import { Euler, MathUtils, Vector3 } from "three";
import type { Camera } from "../../src/index.js";
import type { Run } from "../engine/run.js";
import type { Key } from "../files/track.js";
import { isObject, listOf, withScene, type Project } from "../files/project.js";
import { Character } from "./character.js";

/** Rates are from -1 to 1. Positive `look` and `mouse` turn the view right and up. */
export interface Controls {
  move: { right: number; forward: number };
  look: { right: number; up: number };
  /** Degrees, and notches, since the last frame. */
  mouse: { right: number; up: number };
  zoom: number;
  sprint: boolean;
  jump: boolean;
}

const KEY_INTERVAL = 1 / 30;

function bodyType(camera: Camera): string {
  const body = camera.get("body", { omitDefaults: true });
  return (isObject(body) ? body.type : (body ?? "")) as string;
}

/** Gives the player's controls to one entity, in place of its track, and to the camera with focus. */
export class Driver {
  readonly character = new Character();
  /** The way so far, in the scene's axes. */
  readonly keys: Key[] = [];
  private steered: Camera | null = null;
  private jumped = false;

  constructor(
    readonly hero: string | undefined,
    from: Run,
  ) {
    const pose = hero === undefined ? undefined : from.world.find("entity", hero)?.pose();
    if (!pose) return;
    const yaw = new Euler().setFromQuaternion(from.space.rotation(pose.rotation), "ZXY").z;
    this.character.place(from.space.point(pose.position), MathUtils.radToDeg(yaw));
  }

  /** The project without what would steer for the player. */
  prepare(project: Project): Project {
    return withScene(project, (scene) => {
      delete scene.timeline;
      for (const entity of listOf(scene, "entities")) {
        if (isObject(entity) && entity.name === this.hero) delete entity.track;
      }
    });
  }

  teleport(position: Vector3): void {
    this.character.place(position);
    this.jumped = true;
  }

  /** Puts the character into a run that has just been loaded. */
  resume({ world, space }: Run): void {
    const entity = this.hero === undefined ? null : world.find("entity", this.hero);
    entity?.teleport(space.scenePoint(this.character.position), space.sceneRotation(this.character.rotation));
  }

  /** Before each step. */
  drive(run: Run, view: number, controls: Controls, time: number, dt: number): void {
    const { camera } = run.world.view(view);
    const flies = this.steer(camera, controls);
    const entity = this.hero === undefined ? null : run.world.find("entity", this.hero);
    if (!entity) return;
    if (!flies) this.character.move(run, { ...controls, move: this.heading(run, view, controls) }, dt);
    const position = run.space.scenePoint(this.character.position);
    entity[this.jumped ? "teleport" : "setPose"](position, run.space.sceneRotation(this.character.rotation));
    if (this.jumped || time >= (this.keys.at(-1)?.t ?? -1) + KEY_INTERVAL - 1e-6) {
      this.keys.push({ t: time, position, yaw: this.character.yaw, pitch: 0, roll: 0, teleport: this.jumped });
    }
    this.jumped = false;
  }

  private heading({ world, space }: Run, view: number, { move }: Controls): Vector3 {
    if (space.flat) return new Vector3(move.right, 0, move.forward).clampLength(0, 1);
    const { right, forward } = world.view(view).movementBasis();
    const ahead = space.point(forward).setLength(move.forward);
    return ahead.add(space.point(right).setLength(move.right)).clampLength(0, 1);
  }

  /** Returns whether the camera takes the movement for itself. */
  private steer(camera: Camera | null, { look, mouse, move, zoom, jump }: Controls): boolean {
    if (this.steered !== camera && this.steered?.exists) this.steered.setStick(0, 0);
    this.steered = camera;
    if (!camera) return false;
    const type = bodyType(camera);
    // An orbit's pitch is where the camera sits, so it must sink for the view to rise.
    const up = type.includes("orbit") ? -1 : 1;
    camera.setStick(-look.right, up * look.up);
    if (mouse.right || mouse.up) camera.addMouse(-mouse.right, up * mouse.up);
    if (zoom) camera.addZoom(zoom);
    if (type === "fly") camera.setMove(move.right, move.forward, Number(jump));
    return type === "fly";
  }
}
