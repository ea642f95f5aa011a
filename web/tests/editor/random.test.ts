// Seeded runs of edits, deletes, undos and reloads.
import { expect, test } from "vitest";
import type { Field } from "../../editor/engine/catalogue.js";
import { removeField } from "../../editor/engine/fields.js";
import { stemOf } from "../../editor/files/paths.js";
import { newProject, type Project } from "../../editor/files/project.js";
import { isEqual, isVector, pathOf, type Step } from "../../editor/files/values.js";
import { namesFor, newItem } from "../../editor/model/items.js";
import { addCamera, addObject, duplicateObject } from "../../editor/model/objects.js";
import { removeObject, renameObject } from "../../editor/model/references.js";
import { Session } from "../../editor/model/session.js";
import { namesOf, type Named } from "../../editor/model/subject.js";
import { Walker } from "../../editor/model/walk.js";
import type { Json, JsonObject } from "../../src/index.js";
import { editorTrace, engine, saveInto, sessionOn, startSession } from "../support/engine.js";
import { GAME_FOLDER } from "../support/game-folder.js";
import { expectSameTrace, nativeTrace, sceneNames, scratchFolder } from "../support/native.js";
import { Random } from "../support/random.js";

const STEPS = Number(process.env.EDITOR_STEPS ?? 60);
const folder = scratchFolder();

const subjectsOf = ({ world }: Session): Named[] =>
  (["camera", "entity", "group"] as const).flatMap((kind) => namesOf(world, kind).map((name) => ({ kind, name })));
const stateOf = (session: Session) => subjectsOf(session).map((subject) => [subject, session.get(subject)]);

/** What a control of the inspector could give. */
function randomValue(session: Session, random: Random, field: Field, value: Json): Json {
  const nudged = (number: number) =>
    Math.min(Math.max(Math.round((number + random.share()) * 80) / 100, field.min ?? -Infinity), field.max ?? Infinity);
  if (field.kind === "stage")
    return random.pick(engine.catalogue.stages.filter(({ phase }) => field.phases?.includes(phase))).name;
  if (field.kind === "reference") return random.pick(namesFor(session, field));
  if (field.kind === "optional") return value === null ? {} : null;
  if (field.kind === "int" || field.kind === "mask") return Math.round(nudged(1));
  if (field.choices) return random.pick(field.choices);
  if (typeof value === "boolean") return !value;
  return typeof value === "number" ? nudged(value) : isVector(value) ? value.map(nudged) : value;
}

/** Returns false if the library refused the value itself, as it does an inner radius past the outer one. */
function editAtRandom(session: Session, random: Random, subject: Named): boolean {
  const places: { value: Json; field: Field; steps: Step[] }[] = [];
  const fields = session.get(subject) as JsonObject;
  new Walker(
    engine.catalogue,
    (value, field, steps) => (steps.length > 0 && places.push({ value, field, steps }), value),
  ).object(subject.kind, fields);
  const { value, field, steps } = random.pick(places);
  const [path, { element }] = [pathOf(steps), field];
  const item = () =>
    element?.kind === "stage"
      ? randomValue(session, random, element, null)
      : newItem(session, subject, element as Field, value as Json[]);
  let wanted: Json | undefined;
  try {
    session.edit({
      subject,
      apply(object) {
        if (typeof steps.at(-1) === "number" && random.share() < 0.5) removeField(object, path);
        else object.set(element ? `${path}[+]` : path, element ? item() : randomValue(session, random, field, value));
        wanted = object.get();
      },
    });
  } catch (error) {
    // A view that is listed or has an action cannot be left by its camera.
    if (wanted !== undefined && !/view|scope/.test(path)) throw error;
    return false;
  }
  expect(isEqual(session.get(subject), wanted, 1e-9), path).toBe(true);
  return true;
}

function changeAtRandom(session: Session, random: Random, step: number): void {
  const subjects = subjectsOf(session);
  const [subject, roll] = [random.pick(subjects), random.share()];
  const { project } = session;
  if (subjects.length < 3) addCamera(session, "added", { preset: random.pick(engine.presets).name });
  else if (roll < 0.08) removeObject(session, subject);
  else if (roll < 0.16) renameObject(session, subject, `name ${step}`);
  else if (roll < 0.22) duplicateObject(session, subject);
  else if (roll < 0.25) addObject(session, "group", "group", {});
  else if (!editAtRandom(session, random, subject)) expect(session.project).toBe(project);
}

/** As a page would find it: the bytes, and nothing that was worked out from them. */
const reloaded = ({ scene, files }: Project) => new Session(engine, newProject("again", scene, structuredClone(files)));

test.each([...sceneNames.map(stemOf), "folder", "folder", "folder"].map((name, seed) => [name, seed] as const))(
  "%s is never lost or broken, with seed %i",
  async (name, seed) => {
    const random = new Random(seed);
    let session = name === "folder" ? await sessionOn(GAME_FOLDER) : startSession(name);
    let past: unknown[] = [];
    for (let step = 0; step < STEPS; step++) {
      const [roll, state, { project }] = [random.share(), stateOf(session), session];
      if (roll < 0.05) {
        [session, past] = [reloaded(project), []];
        expect(stateOf(session)).toEqual(state);
      } else if (roll < 0.2 && past.length > 0) {
        session.travel("undo");
        expect(stateOf(session)).toEqual(past.pop());
      } else {
        changeAtRandom(session, random, step);
        if (session.project !== project) past.push(state);
        expect([...project.files.keys()].filter((path) => !session.project.files.has(path))).toEqual([]);
      }
    }
    expectSameTrace(nativeTrace(saveInto(folder, session.project), "--fps", "2"), editorTrace(session.project, 2));
  },
);
