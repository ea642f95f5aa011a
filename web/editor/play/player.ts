import { ReplayRun } from "../engine/replay-run.js";
import type { Run, Sample } from "../engine/run.js";
import { SceneRun } from "../engine/scene-run.js";
import type { Origin } from "../files/project.js";
import type { RawFile } from "../files/saving.js";
import { leavesLevel } from "../model/footing.js";
import { heroOf } from "../model/objects.js";
import type { Change, Edit, Session } from "../model/session.js";
import { findObject } from "../model/subject.js";
import { Driver, guessGait } from "./driver.js";
import { GAITS } from "./gaits.js";
import type { Controls } from "./input.js";
import { indexAt, Survey } from "./survey.js";

/** Seconds. The timeline plays no more of a scene than this. */
export const LONGEST = 600;
/** Seconds of a drive that the graphs show. */
export const DRIVE_WINDOW = 12;
/** Milliseconds. A scene that takes longer to load is not loaded at every move of a drag. */
const SLOW_LOAD = 100;

const placingOf = ({ scene }: Session) => JSON.stringify(scene.level ?? null);

/** Runs the session's scene along its timeline or with the user at the controls; or else a game's recording. */
export class Player {
  run: Run;
  playing = true;
  fps = 60;
  view = 0;
  /** The camera that is shown whatever the priorities say. */
  solo: string | undefined;
  /** Set while the user drives. */
  driver: Driver | undefined;
  /** Set while it plays. */
  recording: RawFile | undefined;
  /** Of the whole timeline or recording, or of the last of the drive. */
  samples: Sample[] = [];
  /** Counts up whenever there is something new to draw. */
  revision = 0;
  /** Each scene's drive, which waits while its timeline or another scene is shown. */
  private drives: { origin: Origin; scene: string; driver: Driver }[] = [];
  /** Where the frames should have got to. */
  private clock = 0;
  private survey: Survey | undefined;
  private stale = { run: false, survey: true };
  private restUntil = 0;
  private placing: string;

  /** `tell` gets what the user should hear of. */
  constructor(
    private readonly session: Session,
    private readonly tell: (note: string) => void = () => undefined,
  ) {
    this.run = this.load();
    this.placing = placingOf(session);
    this.catchUp();
    this.checkLevel(false);
    session.listen((change) => this.follow(change));
  }

  get time(): number {
    return this.run.time;
  }

  /** The first and the last time that can be shown. */
  get span(): [number, number] {
    if (this.driver) return [Math.max(this.time - DRIVE_WINDOW, 0), Math.max(this.time, DRIVE_WINDOW)];
    if (this.recording) return [this.samples.at(0)?.time ?? this.time, this.samples.at(-1)?.time ?? this.time];
    return [0, Math.min(this.session.scene.duration as number, LONGEST)];
  }

  get shownCamera(): string | undefined {
    return this.run.world.view(this.view).camera?.name;
  }

  get sample(): Sample | undefined {
    return this.samples[indexAt(this.samples, this.time)];
  }

  /** The drive that is not yet kept, whether or not it is shown. */
  get unkept(): Driver | undefined {
    const { project } = this.session;
    return this.drives.find(
      ({ origin, scene, driver }) => origin === project.origin && scene === project.scene && driver.isUsed,
    )?.driver;
  }

  get hasUnkeptDrives(): boolean {
    return this.drives.some(({ driver }) => driver.isUsed);
  }

  /** How long the camera has had focus; undefined if it has not got it, or the timeline is not paused. */
  timeInShot(camera: string): number | undefined {
    if (this.playing || this.driver || camera !== this.shownCamera) return undefined;
    const before = this.samples.findLast((sample) => sample.time <= this.time && sample.camera !== camera);
    return this.time - (before?.time ?? 0);
  }

  /** Goes on with the project's drive, or starts one from where the character is. */
  drive(): void {
    if (this.driver) return;
    if (this.recording) this.showTimeline();
    if (this.stale.run) this.reload();
    const [run, hero] = [this.run as SceneRun, heroOf(this.session)];
    const driver = this.unkept ?? new Driver(hero, guessGait(run, this.view, hero), run);
    driver.hero = hero;
    driver.findGround(run, this.unkept && 1000);
    const { origin, scene } = this.session.project;
    this.drives = [
      ...this.drives.filter((other) => other.driver.isUsed && other.driver !== driver),
      { origin, scene, driver },
    ];
    this.playing = true;
    this.begin(driver, undefined);
  }

  dropDrive(): void {
    const { unkept } = this;
    this.drives = this.drives.filter(({ driver }) => driver !== unkept);
    this.showTimeline();
  }

  showTimeline(): void {
    if (this.driver || this.recording) this.begin(undefined, undefined);
  }

  watch(recording: RawFile): void {
    new ReplayRun(this.session.engine, recording).dispose();
    this.solo = undefined;
    this.begin(undefined, recording);
  }

  setRate(fps: number): void {
    this.fps = fps;
    this.invalidate(!this.driver);
  }

  setView(view: number): void {
    [this.solo, this.view] = [undefined, view];
    this.invalidate();
  }

  setSolo(name: string | undefined): void {
    if (this.recording) this.showTimeline();
    this.solo = name;
    this.invalidate();
  }

  seek(time: number): void {
    if (this.driver) return;
    const [start, end] = this.span;
    this.clock = Math.min(Math.max(time, start), end);
    this.stale.run ||= this.clock < this.time - 1e-6;
  }

  /** To the frame that is nearest to the time. */
  seekNear(time: number): void {
    const index = indexAt(this.samples, time);
    const [before, after] = [this.samples[index], this.samples[index + 1]] as (Sample | undefined)[];
    this.seek(before && after ? (time - before.time < after.time - time ? before : after).time : time);
  }

  /** Pauses, and goes a number of frames on or back. */
  stepBy(count: number): void {
    const from = indexAt(this.samples, this.stale.run ? this.clock : Math.max(this.time, this.clock));
    const sample = this.samples[Math.min(Math.max(from + count, 0), this.samples.length - 1)] as Sample | undefined;
    this.playing = false;
    if (sample) this.seek(sample.time);
  }

  /** Once a screen frame. `read` gives the controls, and forgets the mouse's travel. */
  tick(elapsed: number, read: () => Controls): void {
    if (this.playing) this.clock = Math.max(this.clock, this.span[0]) + elapsed;
    if (!this.driver && this.clock > this.span[1] + 1e-9) this.seek(this.playing ? -Infinity : this.clock);
    if (this.stale.run && performance.now() >= this.restUntil) this.reload();
    const { driver, run, samples } = this;
    if (!driver) return this.catchUp();
    while (driver.nextTime(this.fps) <= this.clock + 1e-6) {
      samples.push(driver.advance(run as SceneRun, this.view, this.fps, read()));
      this.revision++;
    }
    samples.splice(0, indexAt(samples, this.time - DRIVE_WINDOW));
  }

  /** Works on the graphs for about so long. Returns whether there is more to do. */
  surveyFor(milliseconds: number): boolean {
    if (this.driver || this.stale.run) return false;
    if (this.stale.survey) {
      this.survey?.dispose();
      this.stale.survey = false;
      this.survey = new Survey(this.load(), this.fps, this.view, this.recording ? Infinity : LONGEST);
    }
    const { survey } = this;
    if (!survey) return false;
    survey.work(milliseconds);
    // The graphs of the last edit stay until the new ones are whole.
    if (survey.done || this.samples.length === 0) this.samples = survey.samples;
    if (this.samples === survey.samples) this.revision++;
    if (survey.done) this.survey = undefined;
    if (survey.done && survey.run instanceof ReplayRun && survey.run.fault) this.tell(survey.run.fault);
    return !survey.done;
  }

  private follow({ kind, edit, renamed }: Change): void {
    if (kind === "selected" || kind === "saved") return;
    const isNewLevel = this.placing !== (this.placing = placingOf(this.session));
    if (kind === "opened") {
      if (this.driver?.isUsed) this.tell("The drive is not kept yet. Undo goes back to it.");
      [this.solo, this.view] = [undefined, 0];
      this.begin(undefined, undefined);
      return this.checkLevel(false);
    }
    if (renamed?.from.kind === "camera") {
      if (renamed.from.name === this.solo) this.solo = renamed.to;
      this.unkept?.renameCamera(renamed.from.name, renamed.to);
    }
    if (this.driver) this.driver.hero = heroOf(this.session);
    if (this.recording && !isNewLevel) return;
    // On a timeline the edit also changes the past, so the run is made again up to the same time.
    this.invalidate(!(this.driver && edit && this.takeEdit(edit)));
    if (isNewLevel && !this.recording) this.checkLevel(true);
  }

  /** A character that has no way through the level is driven, from a place in it. */
  private checkLevel(isNew: boolean): void {
    if (this.stale.run) this.reload();
    const [run, hero] = [this.run as SceneRun, heroOf(this.session)];
    if (this.driver) return this.driver.findGround(run);
    if (hero === undefined || !run.hasLevel || !GAITS[guessGait(run, this.view, hero)].falls) return;
    const track = run.tracks().get(hero);
    if (track ? !leavesLevel(run, track) : !isNew) return;
    this.drive();
    if (track)
      this.tell(`The track of ${hero} is off the level's floor, so you are driving. Check the level's axes and scale.`);
  }

  /** The timeline may have changed or destroyed what the edit is about. */
  private takeEdit({ subject, apply }: Edit): boolean {
    const object = findObject(this.run.world, subject);
    try {
      if (object) apply(object);
      this.revision++;
      return object !== null;
    } catch {
      return false;
    }
  }

  private invalidate(run = true): void {
    this.stale = { run: this.stale.run || run, survey: true };
  }

  private begin(driver: Driver | undefined, recording: RawFile | undefined): void {
    this.survey?.dispose();
    [this.driver, this.recording, this.survey, this.samples] = [driver, recording, undefined, []];
    [this.clock, this.stale.survey] = [driver?.time ?? 0, true];
    this.reload();
  }

  private load(): Run {
    const { engine, project, scene } = this.session;
    const run = this.recording
      ? new ReplayRun(engine, this.recording)
      : new SceneRun(engine, project, this.driver?.prepare(scene));
    this.view = Math.min(this.view, run.world.viewCount - 1);
    const camera = this.solo === undefined ? null : run.world.find("camera", this.solo);
    if (camera) run.world.view(this.view).dispatch(camera);
    else this.solo = undefined;
    return run;
  }

  private reload(): void {
    const start = performance.now();
    const run = this.load();
    this.run.dispose();
    [this.run, this.stale.run] = [run, false];
    this.revision++;
    if (this.driver) this.samples = this.driver.replay(run as SceneRun, this.view);
    else this.catchUp();
    const spent = performance.now() - start;
    this.restUntil = spent > SLOW_LOAD ? performance.now() + Math.min(spent, 1000) : 0;
  }

  private catchUp(): void {
    while (this.run.advance(this.fps, this.clock + 1e-6)) this.revision++;
  }
}
