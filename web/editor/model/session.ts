import type { Json, World, WorldObject } from "../../src/index.js";
import type { Engine } from "../engine/engine.js";
import { Run } from "../engine/run.js";
import type { Space } from "../engine/space.js";
import { withScene, type Project } from "../files/project.js";
import { History } from "./history.js";
import { findObject, SETTINGS, type Subject } from "./subject.js";
import { writeBack } from "./write-back.js";

/** A write to one object, at or below `path`. */
export interface Edit {
  subject: Subject;
  path: string;
  apply(object: WorldObject): void;
}

/** "edited" comes with the edit, which a running world can take as it is. "opened" is another scene altogether. */
export type Change = { kind: "edited"; edit: Edit } | { kind: "replaced" | "opened" | "selected" };

/** The project being edited. Whatever it holds, the library has accepted; a change that fails leaves it as it was. */
export class Session {
  selection: Subject = SETTINGS;
  /** The scene as written, which is never stepped. It lacks the level, so that loading it at every edit is quick. */
  private authored: Run;
  private readonly history: History<Project>;
  private readonly listeners: ((change: Change) => void)[] = [];

  constructor(
    readonly engine: Engine,
    project: Project,
  ) {
    new Run(engine, project).dispose();
    this.authored = this.load(project);
    this.history = new History(project);
    this.selection = this.firstSubject();
  }

  get project(): Project {
    return this.history.present;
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

  warnings(): string[] {
    const run = new Run(this.engine, this.project);
    const warnings = run.warnings();
    run.dispose();
    return warnings;
  }

  object(subject: Subject): WorldObject {
    const object = findObject(this.world, subject);
    if (!object) throw new Error(`the scene has no ${subject.kind} "${subject.name}"`);
    return object;
  }

  select(subject: Subject): void {
    this.selection = subject;
    this.announce({ kind: "selected" });
  }

  set(subject: Subject, path: string, value: Json, gesture?: object): void {
    this.edit({ subject, path, apply: (object) => object.set(path, value) }, gesture);
  }

  edit(edit: Edit, gesture?: object): void {
    const object = this.object(edit.subject);
    try {
      edit.apply(object);
      const project = writeBack(this.project, this.world, edit.subject, object, edit.path);
      this.adopt(project);
      this.history.push(project, gesture);
    } catch (error) {
      this.adopt(this.project);
      throw error;
    }
    this.announce({ kind: "edited", edit });
  }

  /** For a change that no one object can take. */
  replace(project: Project, selection = this.selection, gesture?: object): void {
    const isAnother = project.scene !== this.project.scene;
    new Run(this.engine, project).dispose();
    this.history.push(project, gesture);
    this.settle(selection, isAnother);
  }

  open(project: Project): void {
    new Run(this.engine, project).dispose();
    this.history.push(project);
    this.settle(undefined, true);
  }

  travel(direction: "undo" | "redo"): void {
    const { scene } = this.project;
    this.history[direction]();
    this.settle(this.selection, scene !== this.project.scene);
  }

  private settle(selection: Subject | undefined, isAnother: boolean): void {
    this.adopt(this.project);
    this.selection = selection && findObject(this.world, selection) ? selection : this.firstSubject();
    this.announce({ kind: isAnother ? "opened" : "replaced" });
  }

  private firstSubject(): Subject {
    const [camera] = this.world.list("camera");
    return camera ? { kind: "camera", name: camera.name } : SETTINGS;
  }

  private load(project: Project): Run {
    return new Run(
      this.engine,
      withScene(project, (scene) => delete scene.level),
    );
  }

  private adopt(project: Project): void {
    const run = this.load(project);
    this.authored.dispose();
    this.authored = run;
  }

  private announce(change: Change): void {
    for (const listener of this.listeners) listener(change);
  }
}
