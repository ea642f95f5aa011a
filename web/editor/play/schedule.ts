export const FRAME_RATES = [15, 24, 30, 60, 90, 120, 144, 240];
/** Seconds. */
export const HITCH = 0.25;

export interface Pacing {
  fps: number;
  /** The first frame that starts at or after each of these times is a long one. */
  hitches: readonly number[];
}

/** The frames of a run. They are counted as `camrig run --fps` counts them, so that both give the same bits. */
export class Schedule {
  /** Of the last frame; -1 before the first. */
  private count = -1;

  constructor(public pacing: Pacing) {}

  get time(): number {
    return Math.max(this.count, 0) / this.pacing.fps;
  }

  get nextTime(): number {
    return (this.count + this.stride()) / this.pacing.fps;
  }

  /** Moves on to the next frame, and returns its length. */
  advance(): number {
    const stride = this.stride();
    this.count += stride;
    return this.count === 0 ? 0 : stride / this.pacing.fps;
  }

  /** Goes on from about the same time. */
  repace(pacing: Pacing): void {
    this.count = Math.ceil(this.time * pacing.fps - 1e-6);
    this.pacing = pacing;
  }

  private stride(): number {
    const { fps, hitches } = this.pacing;
    return hitches.some((time) => Math.ceil(time * fps - 1e-6) === this.count) ? Math.round(HITCH * fps) : 1;
  }
}
