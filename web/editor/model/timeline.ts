// Keeps a timeline's actions in step with the objects that they write to.
import { CamrigError } from "../../src/error.js";
import type { Json, JsonObject } from "../../src/index.js";
import { sceneOf, withScene, type Project } from "../files/project.js";
import { align, isEqual, listOf, pathOf, stepsIn, stepsOf, valueAt } from "../files/values.js";
import { subjectOfAction, type Subject } from "./subject.js";

export const actionsOf = (project: Project): JsonObject[] => listOf(sceneOf(project), "timeline");

/** Whether it is the player's input to a view. */
export const isLooking = (action: JsonObject): boolean =>
  ["look", "look_by", "zoom_by", "view_move"].includes(action.do as string);

export function withActions(project: Project, actions: JsonObject[]): Project {
  return actions.length + actionsOf(project).length === 0
    ? project
    : withScene(project, (scene) => (scene.timeline = actions));
}

/** The action goes after those that are no later. */
export function withAction(project: Project, action: JsonObject): { project: Project; index: number } {
  const actions = actionsOf(project);
  const index = actions.findLastIndex(({ t }) => (t as number) <= (action.t as number)) + 1;
  return { project: withActions(project, actions.toSpliced(index, 0, action)), index };
}

/** Where what was at the path is now, after items of lists have moved or been renamed; undefined if it has gone. */
function movedPath(path: string, before: Json | undefined, after: Json | undefined): string | undefined {
  const [steps, places] = [stepsOf(path), stepsIn(before ?? null, path)];
  for (const [i, place] of places.entries()) {
    let moved = place;
    if (typeof place === "number" && Array.isArray(before) && Array.isArray(after) && place < before.length) {
      moved = align(before, after).indexOf(place);
      if (moved === -1) return undefined;
      const spellings = [steps[i], valueAt(after, [moved, "name"]), valueAt(after, [moved, "type"])];
      const leadsThere = (step: unknown) => typeof step === "string" && stepsIn(after ?? null, step)[0] === moved;
      steps[i] = typeof steps[i] === "string" ? ((spellings.find(leadsThere) as string | undefined) ?? moved) : moved;
    }
    [before, after] = [valueAt(before, [place]), valueAt(after, [moved])];
  }
  return pathOf(steps);
}

type Fields = (subject: Subject) => Json | undefined;

/** A `set` action follows an item that has moved in its list, and goes with one that has gone. */
export function followItems(project: Project, before: Fields, after: Fields): Project {
  const actions = actionsOf(project).flatMap((action) => {
    if (action.do !== "set") return [action];
    const subject = subjectOfAction(action);
    const field = movedPath(action.field as string, before(subject), after(subject));
    return field === undefined ? [] : [{ ...action, field }];
  });
  return isEqual(actions, actionsOf(project)) ? project : withActions(project, actions);
}

/** Takes out each action that `load` refuses, until it loads. */
export function dropRefused<T>(project: Project, load: (project: Project) => T): { project: Project; loaded: T } {
  for (;;) {
    try {
      return { project, loaded: load(project) };
    } catch (error) {
      const refused = error instanceof CamrigError ? /^timeline\[(\d+)\]/.exec(error.place) : null;
      if (!refused) throw error;
      project = withActions(project, actionsOf(project).toSpliced(Number(refused[1]), 1));
    }
  }
}

/** A short time at which an action falls on the step that starts at `time`. */
export const timeOfFrame = (time: number): number => Math.floor(time * 1e4 + 1e-6) / 1e4;
