import type { Json, JsonObject, World, WorldObject } from "../../src/index.js";
import { profileTypeOf } from "../engine/catalogue.js";
import type { Engine } from "../engine/engine.js";
import { getField, setField } from "../engine/fields.js";
import { SceneRun } from "../engine/scene-run.js";
import type { Space } from "../engine/space.js";
import { isDocument } from "../files/paths.js";
import { documentOf, sceneOf, type Project } from "../files/project.js";
import { isEqual, isVector, listOf, valueAt } from "../files/values.js";
import { changesOf } from "./changes.js";
import { History } from "./history.js";
import { findObject, SETTINGS, type Named, type Subject } from "./subject.js";
import { actionsOf, dropRefused, followItems, isLooking } from "./timeline.js";
import { Owners } from "./write-back.js";

/** A write to one object. */
export interface Edit {
  subject: Subject;
  apply: (object: WorldObject) => void;
}

export interface Change {
  /** "opened" is another scene altogether. After "saved", only what is on disk has changed. */
  kind: "edited" | "opened" | "selected" | "saved";
  /** Set if a running world can take the change as this one write. */
  edit?: Edit;
  renamed?: { from: Named; to: string };
  /** What else the change did, which the user should hear of. */
  note?: string;
}

export interface Replacement extends Pick<Change, "renamed" | "note"> {
  selection?: Subject;
  /** Changes that come in a row with the same one, such as a drag's, are one step to undo. */
  gesture?: object;
}

/** What the level and the tracks are made from. Two projects with the same parts have the same ones. */
export function surroundingsOf(project: Project): unknown[] {
  const { level, boxes, axes, units_per_metre, ...scene } = sceneOf(project);
  const tracks = listOf(scene, "entities").map((entity) => valueAt(entity, ["track"]));
  const data = [...project.files].filter(([path]) => !isDocument(path));
  return [JSON.stringify([project.scene, level, boxes, axes, units_per_metre, tracks]), ...data.flat()];
}

export const isSameList = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((part, i) => part === b[i]);

const isPart = (value: Json | undefined) => typeof value === "object" && value !== null && !isVector(value);

/** The project being edited. Whatever it holds, the library has accepted; a change that fails leaves it as it was. */
export class Session {
  selection: Subject;
  /** The scene as written, which is never stepped. It lacks the level and the tracks, so that it loads quickly. */
  private authored: SceneRun;
  private readonly history: History<Project>;
  private readonly listeners: ((change: Change) => void)[] = [];

  constructor(
    readonly engine: Engine,
    project: Project,
  ) {
    new SceneRun(engine, project).dispose();
    this.authored = this.load(project);
    this.history = new History(project);
    this.selection = this.firstSubject();
  }

  get project(): Project {
    return this.history.present;
  }

  get scene(): JsonObject {
    return sceneOf(this.project);
  }

  get world(): World {
    return this.authored.world;
  }

  get space(): Space {
    return this.authored.space;
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  listen(listener: (change: Change) => void): void {
    this.listeners.push(listener);
  }

  announce(change: Change): void {
    for (const listener of this.listeners) listener(change);
  }

  has(subject: Subject): boolean {
    if (subject.kind === "action") return Number(subject.name) < actionsOf(this.project).length;
    return findObject(this.world, subject) !== null;
  }

  object(subject: Subject): WorldObject {
    const object = findObject(this.world, subject);
    if (!object) throw new Error(`the scene has no ${subject.kind} "${subject.name}"`);
    return object;
  }

  get(subject: Subject, path = ""): Json {
    return getField(this.object(subject), path);
  }

  owners(subject: Subject): Owners {
    return new Owners(this.project, this.world, subject);
  }

  select(subject: Subject): void {
    this.selection = subject;
    this.announce({ kind: "selected" });
  }

  set(subject: Subject, path: string, value: Json, gesture?: object): void {
    this.edit({ subject, apply: (object) => setField(object, path, value) }, gesture);
  }

  edit(edit: Edit, gesture?: object): void {
    const { project } = this;
    let written: { project: Project; loaded: SceneRun };
    try {
      written = this.write(edit);
    } catch (error) {
      this.adopt(this.load(project));
      throw error;
    }
    this.adopt(written.loaded);
    if (written.project === project) return;
    this.history.push(written.project, gesture);
    const note = droppedNote(project, written.project);
    const isAlone = isEqual(actionsOf(project), actionsOf(written.project)) && !this.sharesRig(edit.subject);
    this.announce({ kind: "edited", edit: isAlone ? edit : undefined, note });
  }

  /** Several changes as one step to undo. If one fails, none is kept. */
  together(changes: (gesture: object) => void): void {
    const { project, selection } = this;
    try {
      changes({});
    } catch (error) {
      if (this.project !== project) this.travel("undo", selection);
      throw error;
    }
  }

  /** For a change that no one object can take. */
  replace(project: Project, { selection = this.selection, gesture, ...told }: Replacement = {}): void {
    const before = this.project;
    if (!isSameList(surroundingsOf(project), surroundingsOf(before))) new SceneRun(this.engine, project).dispose();
    this.adopt(this.load(project));
    if (project !== before) this.history.push(project, gesture);
    this.settle(before, selection, told);
  }

  /** The same for a change that takes parts away. The timeline's actions follow, or go if they no longer apply. */
  reshape(project: Project, replacement: Replacement = {}): void {
    const untimed = this.load(project, []);
    try {
      const followed = followItems(project, fieldsIn(this.world), fieldsIn(untimed.world));
      const mended = dropRefused(followed, (next) => this.load(next).dispose()).project;
      this.replace(mended, { ...replacement, note: droppedNote(this.project, mended) });
    } finally {
      untimed.dispose();
    }
  }

  travel(direction: "undo" | "redo", selection = this.selection): void {
    const before = this.project;
    this.history[direction]();
    this.adopt(this.load(this.project));
    this.settle(before, selection, {});
  }

  /** Throws what is wrong with a profile that the scene does not use. */
  checkProfile(project: Project, path: string): void {
    const run = new SceneRun(this.engine, project, { format: 1, duration: 0 });
    try {
      run.world.loadProfile(documentOf(project, path), { path });
    } finally {
      run.dispose();
    }
  }

  /** The first way to write the edit that, loaded afresh, gives the edited object. */
  private write({ subject, apply }: Edit): { project: Project; loaded: SceneRun } {
    const object = this.object(subject);
    const before = getField(object);
    const ways = this.owners(subject).record(object, apply);
    const after = getField(object);
    const reshapes = changesOf(before, after).some((steps) =>
      [before, after].some((all) => isPart(valueAt(all, steps))),
    );
    const only = (fields: Json) => (other: Subject) => (findObject(this.world, other) === object ? fields : undefined);
    let fault: unknown = new Error("This edit cannot be written beside the file's overrides. Make it in the text.");
    for (const way of ways) {
      try {
        const project = followItems(way(), only(before), only(after));
        const written = reshapes
          ? dropRefused(project, (next) => this.load(next))
          : { project, loaded: this.loadEdited(project) };
        if (isEqual(fieldsIn(written.loaded.world)(subject), after, 1e-11)) return written;
        written.loaded.dispose();
      } catch (error) {
        fault = error;
      }
    }
    throw fault;
  }

  /** No edit of a value can invalidate the player's looking, of which a kept drive has thousands of actions. */
  private loadEdited(project: Project): SceneRun {
    const actions = actionsOf(project);
    // The others keep their places, which messages name.
    return this.load(project, actions.slice(0, actions.findLastIndex((action) => !isLooking(action)) + 1));
  }

  private sharesRig(subject: Subject): boolean {
    const { main } = this.owners(subject);
    return listOf<Json>(this.scene, "cameras").filter((item) => (valueAt(item, ["rig"]) ?? item) === main).length > 1;
  }

  private settle(before: Project, selection: Subject, told: Pick<Change, "renamed" | "note">): void {
    const isAnother = before.origin !== this.project.origin || before.scene !== this.project.scene;
    const carriesOver = !isAnother || selection !== this.selection;
    this.selection = carriesOver && this.has(selection) ? selection : this.firstSubject();
    this.announce({ kind: isAnother ? "opened" : "edited", ...told });
  }

  private firstSubject(): Subject {
    const [camera] = this.world.list("camera");
    return camera ? { kind: "camera", name: camera.name } : SETTINGS;
  }

  private load(project: Project, timeline?: Json[]): SceneRun {
    const scene = withoutSurroundings({ ...sceneOf(project), ...(timeline && { timeline }) });
    const run = new SceneRun(this.engine, project, scene);
    // Then an edit can name a profile that the scene does not use yet.
    for (const path of project.files.keys()) {
      if (!profileTypeOf(this.engine.catalogue, path) || run.world.find("profile", path)) continue;
      try {
        run.world.loadProfile(documentOf(project, path), { path });
      } catch {
        // Choosing the file shows its fault.
      }
    }
    return run;
  }

  private adopt(run: SceneRun): void {
    this.authored.dispose();
    this.authored = run;
  }
}

/** Without the level and the tracks, which are slow to load. */
export function withoutSurroundings(written: JsonObject): JsonObject {
  const scene = { ...written };
  delete scene.level;
  if (Array.isArray(scene.entities)) scene.entities = listOf(scene, "entities").map(withoutTrack);
  return scene;
}

function withoutTrack(entity: JsonObject): JsonObject {
  const copy = { ...entity };
  delete copy.track;
  return copy;
}

const fieldsIn = (world: World) => (subject: Subject) => {
  const object = findObject(world, subject);
  return object ? getField(object) : undefined;
};

function droppedNote(before: Project, after: Project): string | undefined {
  const count = actionsOf(before).length - actionsOf(after).length;
  const what = count === 1 ? "One timeline action" : `${count} timeline actions`;
  return count > 0 ? `${what} no longer applied and went too. Undo brings everything back.` : undefined;
}
