import { Run } from "../engine/run.js";
import { heroOf } from "../model/objects.js";
import type { Change, Session } from "../model/session.js";
import { findObject } from "../model/subject.js";
import { Driver, type Controls } from "./driver.js";
import { takeSample, type Sample } from "./recording.js";
import { Schedule, type Pacing } from "./schedule.js";
import { LONGEST, Survey } from "./survey.js";

/** Seconds of a drive that the graphs show. */
export const DRIVE_WINDOW = 12;
/** Milliseconds of each screen frame. */
const SURVEY_SLICE = 8;

/** Runs the session's scene: along its timeline, or with the user at the controls. */
export class Player {
  run: Run;
  playing = true;
  view = 0;
  /** The camera that is shown whatever the priorities say. */
  solo: string | undefined;
  /** Set while the user drives. */
  driver: Driver | undefined;
  /** Of the whole timeline, or of the last of the drive. */
  samples: Sample[] = [];
  /** Counts up whenever there is something new to draw. */
  revision = 0;
  private schedule = new Schedule({ fps: 60, hitches: [] });
  /** Where the frames should have got to. */
  private clock = 0;
  private survey: Survey | undefined;
  private stale = { run: true, survey: true };
  /** A large level is slow to load, so a drag must not load it at every move. */
  private restUntil = 0;

  constructor(private readonly session: Session) {
    this.run = new Run(session.engine, session.project);
    this.reload();
    session.listen((change) => this.follow(change));
  }

  get time(): number {
    return this.schedule.time;
  }

  get duration(): number {
    return Math.min(this.run.duration, LONGEST);
  }

  get pacing(): Pacing {
    return this.schedule.pacing;
  }

  set pacing(pacing: Pacing) {
    this.schedule.repace(pacing);
    if (!this.driver) this.stale = { run: true, survey: true };
  }

  setDriving(driving: boolean): void {
    this.driver = driving ? new Driver(heroOf(this.session), this.run) : undefined;
    this.playing = true;
    this.restart();
  }

  setView(view: number): void {
    this.setSolo(undefined);
    this.view = view;
  }

  setSolo(name: string | undefined): void {
    this.solo = name;
    this.dispatch(this.run);
    // A paused timeline has no next frame in which to blend.
    this.stale = { run: this.stale.run || (!this.playing && !this.driver), survey: true };
  }

  seek(time: number): void {
    this.clock = Math.min(Math.max(time, 0), this.duration);
    this.stale.run ||= this.clock < this.time;
  }

  /** Once a screen frame. `read` gives the controls, and forgets the mouse's travel. */
  tick(elapsed: number, read: () => Controls): void {
    if (this.playing) this.clock += elapsed;
    if (!this.driver && this.clock > this.duration + 1e-9) this.seek(0);
    if (performance.now() >= this.restUntil) this.refresh();
    while (this.schedule.nextTime <= this.clock + 1e-6) this.advance(read);
    this.survey?.work(SURVEY_SLICE);
    if (this.survey && (this.survey.done || this.samples.length === 0)) {
      this.samples = this.survey.samples;
      this.survey = this.survey.done ? undefined : this.survey;
      this.revision++;
    }
  }

  private follow(change: Change): void {
    if (change.kind === "opened") {
      [this.driver, this.solo, this.view] = [undefined, undefined, 0];
      this.restart();
    } else if (change.kind === "edited") {
      const taken = this.takeEdit(change);
      // On a timeline the edit also changes the past, so the run is made again up to the same time.
      this.stale = { run: this.stale.run || !taken || !this.driver, survey: true };
    } else if (change.kind === "replaced" && this.driver && this.driver.hero !== heroOf(this.session)) {
      this.driver = undefined;
      this.restart();
    } else if (change.kind === "replaced") {
      this.stale.survey = true;
      this.reload();
    }
  }

  /** The timeline may have changed or destroyed what the edit is about. */
  private takeEdit({ edit }: Change & { kind: "edited" }): boolean {
    const object = findObject(this.run.world, edit.subject);
    try {
      if (object) edit.apply(object);
      this.revision++;
      return object !== null;
    } catch {
      return false;
    }
  }

  private restart(): void {
    this.survey?.dispose();
    this.schedule = new Schedule({ ...this.pacing, hitches: [] });
    [this.clock, this.samples, this.survey, this.stale.survey] = [0, [], undefined, true];
    this.reload();
  }

  private refresh(): void {
    const start = performance.now();
    if (this.stale.run) this.reload();
    if (this.stale.survey && !this.driver) {
      this.survey?.dispose();
      this.survey = new Survey(this.load(), this.pacing, this.view);
      this.stale.survey = false;
    }
    this.restUntil = performance.now() + 2 * (performance.now() - start);
  }

  private load(): Run {
    const { engine, project } = this.session;
    const run = new Run(engine, this.driver?.prepare(project) ?? project);
    this.view = Math.min(this.view, run.world.viewCount - 1);
    this.dispatch(run);
    return run;
  }

  private dispatch({ world }: Run): void {
    const camera = this.solo === undefined ? null : world.find("camera", this.solo);
    if (camera) world.view(this.view).dispatch(camera);
    else world.view(this.view).release();
  }

  private reload(): void {
    const run = this.load();
    this.run.dispose();
    [this.run, this.stale.run] = [run, false];
    this.revision++;
    if (this.driver) {
      this.driver.resume(run);
      run.step(this.time, 0);
      return;
    }
    this.clock = Math.min(this.clock, this.duration);
    this.schedule = new Schedule(this.pacing);
    while (this.schedule.nextTime <= this.clock + 1e-6) this.advance();
  }

  private advance(read?: () => Controls): void {
    const dt = this.schedule.advance();
    if (read) this.driver?.drive(this.run, this.view, read(), this.time, dt);
    this.run.step(this.time, dt);
    this.revision++;
    if (!this.driver) return;
    this.samples.push(takeSample(this.run, this.view, this.time));
    while (this.samples[0].time < this.time - DRIVE_WINDOW) this.samples.shift();
  }
}
