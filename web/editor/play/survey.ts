import type { Run } from "../engine/run.js";
import { takeSample, type Sample } from "./recording.js";
import { Schedule, type Pacing } from "./schedule.js";

/** Seconds. The editor plays no more of a scene than this. */
export const LONGEST = 600;

/** Runs a whole scene ahead of the player, a slice at a time, for the graphs and the camera's path. */
export class Survey {
  readonly samples: Sample[] = [];
  done = false;
  private readonly schedule: Schedule;

  /** It takes over the run. */
  constructor(
    private readonly run: Run,
    pacing: Pacing,
    private readonly view: number,
  ) {
    this.schedule = new Schedule(pacing);
  }

  work(milliseconds: number): void {
    const { run, schedule } = this;
    const deadline = performance.now() + milliseconds;
    while (!this.done && performance.now() < deadline) {
      if (schedule.nextTime > Math.min(run.duration, LONGEST) + 1e-9) return this.dispose();
      const dt = schedule.advance();
      run.step(schedule.time, dt);
      this.samples.push(takeSample(run, this.view, schedule.time));
    }
  }

  dispose(): void {
    this.done = true;
    this.run.dispose();
  }
}
