// Carries an edit that the library has accepted into the files that own the values, each in its own axes and units.
import type { Json, JsonObject, World, WorldObject } from "../../src/index.js";
import { axesOf, getField } from "../engine/fields.js";
import { documentOf, sceneOf, withDocument, withScene, type Project } from "../files/project.js";
import { isObject, stepsOf, type Step } from "../files/values.js";
import { changesOf, dropOverrides, overrides, writeChange, type States } from "./changes.js";
import { itemOf, readItem, rigPathOf, type Subject } from "./subject.js";

/** Unless its rig has them, these belong to a camera's place in one scene. */
export const PLACING_KEYS = ["target", "enabled", "view", "position"];

/** Without the rounding noise that a change of units leaves. */
function tidy(value: Json): Json {
  if (typeof value === "number") return Number.isInteger(value) ? value + 0 : Number(value.toPrecision(13));
  if (Array.isArray(value)) return value.map(tidy);
  return isObject(value) ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, tidy(item)])) : value;
}

/** The files that can hold a subject's fields. */
export class Owners {
  /** A camera's rig, or a profile's own file; else the scene. */
  readonly main: string;
  private readonly item: JsonObject | undefined;

  constructor(
    private readonly project: Project,
    private readonly world: World,
    private readonly subject: Subject,
  ) {
    const scene = sceneOf(project);
    const rig = rigPathOf(scene, world, subject);
    this.main = subject.kind === "profile" ? subject.name : (rig ?? project.scene);
    this.item = rig === undefined ? undefined : readItem(scene, world, subject);
  }

  /** The file that an edit at the path goes to. `fields` are all of the subject's. */
  of(path: string | readonly Step[], fields: Json): string {
    const steps = typeof path === "string" ? stepsOf(path) : path;
    if (!this.item) return this.main;
    const key = steps[0] as string;
    const isPlacing = PLACING_KEYS.includes(key) && !(key in documentOf(this.project, this.main));
    return isPlacing || overrides(this.item, steps, fields) ? this.project.scene : this.main;
  }

  /**
   * Applies the edit to the object, and returns ways to write it, the least change first. The second spells out each
   * key that the edit touched, for a file whose overrides hide a part of it.
   */
  record(object: WorldObject, apply: (object: WorldObject) => void): (() => Project)[] {
    const files = [...new Set([this.main, ...(this.item ? [this.project.scene] : [])])];
    const read = (file: string, terse = false) =>
      tidy(getField(object, "", { axes: axesOf(documentOf(this.project, file)), terse }));
    const befores = files.map((file) => read(file));
    apply(object);
    const states = files.map((file, i) => ({ before: befores[i], after: read(file), terse: read(file, true) }));
    const write = (isWhole: boolean) => () =>
      files.reduce((project, file, i) => this.writeTo(project, file, states[i], isWhole), this.project);
    return this.mixesOwners(states[0]) ? [write(false)] : [write(false), write(true)];
  }

  /** Whether spelling out a key in the rig would move the scene's overrides of its other parts there too. */
  private mixesOwners({ before = null, after }: States): boolean {
    const overridden = Object.keys(this.item ?? {}).map((key) => stepsOf(key)[0]);
    return changesOf(before, after).some(
      (steps) => steps.length > 1 && this.of(steps, before) === this.main && overridden.includes(steps[0]),
    );
  }

  private writeTo(project: Project, file: string, states: States, isWhole: boolean): Project {
    const fields = states.before ?? null;
    const owned = changesOf(fields, states.after).filter((steps) => this.of(steps, fields) === file);
    const changes = isWhole ? owned.map((steps) => steps.slice(0, 1)) : owned;
    if (changes.length === 0) return project;
    const written = withDocument(project, file, (document) => {
      const holder = file === project.scene ? itemOf(document, this.world, this.subject) : document;
      for (const steps of changes) {
        if (isWhole) delete holder[steps[0]];
        writeChange(holder, steps, states);
      }
    });
    if (!this.item || file === project.scene) return written;
    return withScene(written, (scene) => {
      const item = readItem(scene, this.world, this.subject);
      for (const steps of changes) dropOverrides(item, steps, fields);
    });
  }
}
