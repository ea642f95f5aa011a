// What is legal but will not do what the designer expects.
import type { JsonObject } from "../../src/index.js";
import { SceneRun } from "../engine/scene-run.js";
import { isVector, pathOf, rounded, stepsOf, valueAt } from "../files/values.js";
import type { Session } from "./session.js";
import { LIST_KEYS, namesOf, SETTINGS, type NamedKind, type Subject } from "./subject.js";
import { actionsOf } from "./timeline.js";

export interface Warning {
  text: string;
  subject?: Subject;
}

/** The object at a place such as "entities[3].tug_volume", and what to call that place. */
function namePlace(session: Session, place: string): { subject?: Subject; title: string } {
  const [list, index, ...rest] = stepsOf(place);
  const kind = (Object.keys(LIST_KEYS) as NamedKind[]).find((key) => LIST_KEYS[key] === list);
  if (typeof index !== "number") return { title: place };
  if (list === "timeline") {
    const action = actionsOf(session.project)[index];
    return {
      subject: { kind: "action", name: String(index) },
      title: `${action.do as string} at ${action.t as number} s`,
    };
  }
  if (!kind) return { title: place };
  const subject = { kind, name: namesOf(session.world, kind)[index] };
  const stage = rest[0] === "additives" && (valueAt(session.get(subject), [...rest.slice(0, 2), "type"]) as string);
  return {
    subject,
    title: [subject.name, pathOf(stage ? [stage, ...rest.slice(2)] : rest)].filter(Boolean).join(", "),
  };
}

/** Those of `camrig check`, each with its object's name. It loads the level. */
export function reviewScene(session: Session): Warning[] {
  const run = new SceneRun(session.engine, session.project);
  const found = run.warnings();
  run.dispose();
  return found.map(({ place, reason }) => {
    const { subject, title } = namePlace(session, place);
    return { subject, text: [title, reason].filter(Boolean).join(": ") };
  });
}

/** A stick counts for no more than `max_dt` of a frame. `actions` are in the order of time. */
export function reviewPacing(session: Session, actions: readonly JsonObject[], fps: number): Warning[] {
  const limit = session.get(SETTINGS, "max_dt") as number;
  const held = new Set<string>();
  const texts = new Set<string>();
  for (const { do: type, t, camera, view, value, duration = 0.25 } of actions) {
    const key = JSON.stringify([type, camera, view]);
    if ((type === "look" || type === "stick") && isVector(value)) held[value.some(Boolean) ? "add" : "delete"](key);
    if (held.size > 0 && 1 / fps > limit + 1e-9) {
      texts.add(`At ${fps} fps the stick turns more slowly: only ${limit} s of each frame counts (max_dt).`);
    }
    if (held.size > 0 && type === "hitch" && (duration as number) > limit) {
      texts.add(
        `The hitch at ${rounded(t as number, 2)} s shortens the stick's input: only ${limit} s of it counts (max_dt).`,
      );
    }
  }
  return [...texts].map((text) => ({ text }));
}
