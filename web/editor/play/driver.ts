import type { Quaternion, Vector3 } from "three";
import type { Json, JsonObject } from "../../src/index.js";
import { getField } from "../engine/fields.js";
import type { Sample } from "../engine/run.js";
import type { SceneRun } from "../engine/scene-run.js";
import { isEqual, listOf, rounded, valueAt } from "../files/values.js";
import { findFooting, isStanding } from "../model/footing.js";
import { isLooking, timeOfFrame } from "../model/timeline.js";
import { Character } from "./character.js";
import { GAITS, type GaitName } from "./gaits.js";
import { Heading } from "./heading.js";
import type { Controls } from "./input.js";

/** Bodies that the movement keys move, in place of the character. */
const FREE_BODIES = ["fly", "strategy", "viewer"];
const STEERING = ["stick", "mouse", "move", "zoom", "hitch", "time_scale"];

/** One frame of a drive, in the editor's axes. Its actions come at its start. */
export interface DriveFrame {
  time: number;
  dt: number;
  position: Vector3;
  rotation: Quaternion;
  teleport: boolean;
  actions: JsonObject[];
}

/** Whether the timeline's action plays the player's part, which a drive takes over. */
export function isSteering(action: JsonObject, hero: string | undefined): boolean {
  const movesHero = (action.do === "warp" || action.do === "destroy_entity") && action.entity === hero;
  return movesHero || isLooking(action) || STEERING.includes(action.do as string);
}

/** What the shown camera is made for. */
export function guessGait(run: SceneRun, view: number, hero: string | undefined): GaitName {
  const feet = hero === undefined ? undefined : run.world.find("entity", hero)?.pose().position;
  const { camera } = run.world.view(view);
  if (run.space.flat) {
    const snapsToPlatforms = camera && valueAt(getField(camera, "body"), ["platforms", "enabled"]) === true;
    return snapsToPlatforms || (feet && isStanding(run, run.space.point(feet), 0.05)) ? "platformer" : "overhead";
  }
  const stages = camera ? (getField(camera, "additives") as JsonObject[]) : [];
  const aligned = stages.find(({ type }) => type === "align")?.to;
  return aligned === "heading" ? "car" : aligned === "rotation" ? "aircraft" : "walker";
}

/** Gives the player's controls to one entity, in place of its track, and to the view. It keeps every frame. */
export class Driver {
  readonly character = new Character();
  readonly frames: DriveFrame[] = [];
  /** Those of all its frames, each with its time. */
  readonly actions: JsonObject[] = [];
  /** Whether the player has done anything. */
  isUsed = false;
  private readonly heading = new Heading();
  private pending: JsonObject[] = [];
  private readonly heldInput = new Map<string, Json>();

  /** The character starts as it stands in `from`. */
  constructor(
    public hero: string | undefined,
    public gait: GaitName,
    from: SceneRun,
  ) {
    const pose = hero === undefined ? undefined : from.world.find("entity", hero)?.pose();
    if (pose) this.character.place(from.space.point(pose.position));
    if (pose) this.character.rotation.copy(from.space.rotation(pose.rotation));
    this.findGround(from);
    this.log(0, 0, []);
  }

  get time(): number {
    return this.frames[this.frames.length - 1].time;
  }

  /** A copy of the scene without what would steer for the player. */
  prepare(written: JsonObject): JsonObject {
    const scene = structuredClone(written);
    scene.timeline = listOf(scene, "timeline").filter((action) => !isSteering(action, this.hero));
    for (const entity of listOf(scene, "entities")) if (entity.name === this.hero) delete entity.track;
    return scene;
  }

  /** After the level has changed, the character may be far from it. */
  findGround(run: SceneRun, drop = 3): void {
    const { character } = this;
    const stands = isStanding(run, character.position, run.hasLevel ? drop : 1000);
    character.plain = stands || run.hasLevel ? -Infinity : character.position.z;
    if (!stands && run.hasLevel && GAITS[this.gait].falls) character.place(findFooting(run));
  }

  /** It happens at the start of the next frame, and is kept with the drive. */
  queue(action: JsonObject): void {
    this.pending.push(action);
  }

  /** Its impulses follow the camera. */
  renameCamera(from: string, to: string): void {
    const all = [...this.pending, ...this.actions, ...this.frames.flatMap(({ actions }) => actions)];
    for (const action of all) if (action.camera === from) action.camera = to;
  }

  /** Brings a run that has just been loaded to where the drive is. Returns the samples of its frames. */
  replay(run: SceneRun, view: number): Sample[] {
    return this.frames.map((frame) => this.play(run, view, frame));
  }

  nextTime(fps: number): number {
    const hitch = this.pending.find((action) => action.do === "hitch")?.duration as number | undefined;
    return (Math.floor(this.time * fps + 1e-6) + Math.max(Math.round((hitch ?? 0) * fps), 1)) / fps;
  }

  advance(run: SceneRun, view: number, fps: number, controls: Controls): Sample {
    const [start, time] = [this.time, this.nextTime(fps)];
    const { camera } = run.world.view(view);
    const body = camera && getField(camera, "body", { terse: true });
    const isFree = FREE_BODIES.includes((valueAt(body, ["type"]) ?? body) as string);
    const actions = [...this.pending.splice(0), ...this.inputActions(controls, view, isFree)];
    const { move, sprint, jump } = controls;
    const intent = { ...move, sprint, jump, heading: this.heading.of(run, view, controls, time) };
    if (!isFree) this.character.move(run, GAITS[this.gait], intent, time - start);
    this.isUsed ||= actions.length > 0 || move.right !== 0 || move.forward !== 0 || jump;
    return this.play(run, view, this.log(time, time - start, actions));
  }

  /** Rounded, so that they are short in the file, and given to the view just as they are written. */
  private inputActions({ look, mouse, move, zoom, jump }: Controls, view: number, isFree: boolean): JsonObject[] {
    const action = (type: string, parts: number[], isHeld: boolean): JsonObject[] => {
      const value = parts.map((part) => rounded(part, 2));
      const rest = parts.map(() => 0);
      if (isEqual(value, this.heldInput.get(type) ?? rest)) return [];
      if (isHeld) this.heldInput.set(type, value);
      return [{ do: type, ...(view > 0 && { view }), value: value.length === 1 ? value[0] : value }];
    };
    return [
      ...action("look", [look.right, look.up], true),
      ...action("look_by", [mouse.right, mouse.up], false),
      ...action("zoom_by", [zoom], false),
      ...action("view_move", isFree ? [move.right, move.forward, Number(jump)] : [0, 0, 0], true),
    ];
  }

  private log(time: number, dt: number, actions: JsonObject[]): DriveFrame {
    const { position, rotation, teleported } = this.character;
    const frame = { time, dt, actions, position: position.clone(), rotation: rotation.clone(), teleport: teleported };
    this.character.teleported = false;
    this.frames.push(frame);
    this.actions.push(...actions.map((action) => ({ t: timeOfFrame(time - dt), ...action })));
    return frame;
  }

  private play(run: SceneRun, view: number, { time, dt, actions, position, rotation, teleport }: DriveFrame): Sample {
    const { world, space } = run;
    for (const action of actions) run.perform(action);
    const entity = this.hero === undefined ? null : world.find("entity", this.hero);
    entity?.[teleport ? "teleport" : "setPose"](space.scenePoint(position), space.sceneRotation(rotation));
    run.step(time, dt);
    return run.measure(view);
  }
}
