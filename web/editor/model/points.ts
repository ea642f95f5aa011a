// The places in a camera's stages that can be dragged: a rail's points, a confiner's corners and a shot's keys.
import type { Quaternion, Vector3 } from "three";
import type { JsonObject } from "../../src/index.js";
import { anglesOf } from "../engine/space.js";
import { pathOf, rounded, valueAt } from "../files/values.js";
import { vectorOf } from "./objects.js";
import type { Session } from "./session.js";
import type { Subject } from "./subject.js";
import { Walker } from "./walk.js";

/** In the editor's axes. */
export interface Point {
  path: string;
  index: number;
  position: Vector3;
  /** What its value is measured from. */
  origin: Vector3;
}

export function pointsOf(session: Session, subject: Subject): Point[] {
  if (subject.kind !== "camera") return [];
  const { space } = session;
  const fields = session.get(subject) as JsonObject;
  const points: Point[] = [];
  new Walker(session.engine.catalogue, (value, field, steps) => {
    const stage =
      steps.at(-3) === "keys" && steps.at(-1) === "position"
        ? (valueAt(fields, steps.slice(0, -3)) as JsonObject)
        : undefined;
    const index = steps.at(stage ? -2 : -1);
    if (typeof index === "number" && (stage ? stage.relative_to === "world" : field.kind === "point")) {
      const origin = space.written((stage?.origin ?? [0, 0]) as number[]);
      points.push({ path: pathOf(steps), index, origin, position: space.written(value as number[]).add(origin) });
    }
    return value;
  }).object("camera", fields);
  return points;
}

export function movePoint(session: Session, subject: Subject, point: Point, to: Vector3, gesture: object): void {
  session.set(subject, point.path, vectorOf(session.space.scenePoint(to.clone().sub(point.origin))), gesture);
}

export interface Viewpoint {
  position: Vector3;
  rotation: Quaternion;
}

export function keyAt({ space }: Session, { position, rotation }: Viewpoint, t: number): JsonObject {
  const { yaw, pitch, roll } = anglesOf(rotation);
  return {
    t,
    position: vectorOf(space.scenePoint(position)),
    yaw: rounded(yaw, 1),
    pitch: rounded(pitch, 1),
    roll: rounded(roll, 1),
  };
}

/** Gives a keyed shot a key with this pose, in place of any at that time. Without a time it comes a second after the last. */
export function setKey(session: Session, subject: Subject, { position, rotation }: Viewpoint, time?: number): void {
  const { keys, origin, relative_to } = session.get(subject, "body") as {
    keys: JsonObject[];
    origin: number[];
    relative_to: string;
  };
  if (relative_to !== "world") throw new Error('A view can be keyed only while "relative to" is "world".');
  const t = rounded(time ?? (keys[keys.length - 1].t as number) + 1, 2);
  const pose = keyAt(session, { position: position.clone().sub(session.space.written(origin)), rotation }, t);
  const [before, after] = [keys.filter((key) => (key.t as number) < t), keys.filter((key) => (key.t as number) > t)];
  session.set(subject, "body.keys", [...before, { ...keys.find((key) => key.t === t), ...pose }, ...after]);
}
