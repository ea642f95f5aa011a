// New tug volumes and influence fields, each with whatever else it needs to be felt at once.
import { Vector3 } from "three";
import type { Json, JsonObject } from "../../src/index.js";
import { valueAt } from "../files/values.js";
import { addObject, heroOf, topPriority, vectorOf } from "./objects.js";
import type { Session } from "./session.js";
import { namesOf, type Subject } from "./subject.js";

/** Metres. */
const REACH = 6;
const EYE_HEIGHT = 1.5;

/** A point near `point`, which is in the editor's axes, as the scene writes it. */
function beside({ space }: Session, point: Vector3, x: number, y: number, z: number): number[] {
  return vectorOf(space.scenePoint(new Vector3(x, y, z).add(point)));
}

/** `shown` is the camera that should feel it. */
export function addTugVolume(session: Session, point: Vector3, shown: string | undefined): void {
  const { flat } = session.space;
  const [hero, units] = [heroOf(session), session.world.unitsPerMetre];
  const camera: Subject = { kind: "camera", name: shown ?? "" };
  const hearsAll = (stage: Json) =>
    /^tug_/.test(valueAt(stage, ["type"]) as string) && (valueAt(stage, ["channels"]) as Json[]).length === 0;
  session.together((gesture) => {
    if (hero) session.set({ kind: "entity", name: hero }, "tug_proxy", true, gesture);
    const stages = session.has(camera) ? (session.get(camera, "additives") as JsonObject[]) : undefined;
    const channel = stages?.find(({ type }) => /^tug_/.test(type as string))?.channels as string[] | undefined;
    if (stages && !channel) session.set(camera, "additives[+]", flat ? "tug_body" : "tug_aim", gesture);
    const channels = channel && !stages?.some(hearsAll) ? { channels: channel.slice(0, 1) } : undefined;
    const fields = {
      position: beside(session, point, 0, 0, flat ? 0 : EYE_HEIGHT),
      tug_volume: { radius: REACH * units, ...channels },
      tug_source: { inner_radius: (REACH / 3) * units, outer_radius: REACH * units, inner_weight: 0.6 },
    };
    addObject(session, "entity", "tug", fields, gesture);
  });
}

/** It favours the selected camera, unless that is `shown` already; then a new one overlooks the zone. */
export function addInfluenceField(session: Session, point: Vector3, shown: string | undefined): void {
  const { selection, space } = session;
  const hero = heroOf(session);
  const isSpare = selection.kind === "camera" && selection.name !== shown && session.get(selection, "enabled") === true;
  const overlook: JsonObject = space.flat
    ? { position: beside(session, point, 0, -10, 0), lens: { projection: "orthographic" } }
    : {
        position: beside(session, point, 3, -3, 3),
        aim: { type: "look_at", offset: beside(session, new Vector3(), 0, 0, 1) },
      };
  const lowest = Math.min(
    0,
    ...namesOf(session.world, "camera").map((name) => session.get({ kind: "camera", name }, "priority") as number),
  );
  session.together((gesture) => {
    const fields = { ...(hero && { target: hero }), priority: lowest - 1, ...overlook };
    const camera = isSpare ? selection.name : addObject(session, "camera", "overlook", fields, gesture);
    const amount = topPriority(session) - (session.get({ kind: "camera", name: camera }, "priority") as number) + 10;
    const size = beside(session, new Vector3(), REACH, REACH, REACH).map(Math.abs);
    const zone = { position: beside(session, point, 0, 0, 0), influence_field: { shape: "box", size, camera, amount } };
    addObject(session, "entity", "zone", zone, gesture);
  });
}
