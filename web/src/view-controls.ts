import { colliderBits } from "./native/layout.js";
import { WorldObject } from "./object.js";
import type { Point } from "./types.js";

/** "dragging" pans, and holds what is under the pointer. After "turning", a viewer coasts. */
export type PointerState = "away" | "hovering" | "dragging" | "turning";

/** @internal In C's order. */
export const POINTER_STATES: readonly PointerState[] = ["away", "hovering", "dragging", "turning"];

/** The player's hands on a view, and the game's. Right is right and up is up, whichever camera the view shows. */
export abstract class ViewControls extends WorldObject {
  abstract readonly number: number;

  /** The stick: rates from -1 to 1, held until changed. */
  setLook(right: number, up: number): void {
    const { link } = this;
    link.check(link.c.camrig_set_look(link.open(), this.number, right, up));
  }

  /** The mouse or a finger: degrees of the view, added up until the next step. */
  lookBy(right: number, up: number): void {
    const { link } = this;
    link.check(link.c.camrig_look_by(link.open(), this.number, right, up));
  }

  /** Wheel notches. Positive moves in. */
  zoomBy(notches: number): void {
    const { link } = this;
    link.check(link.c.camrig_zoom_by(link.open(), this.number, notches));
  }

  /** The stick or keys that move the character or a free camera: rates from -1 to 1, held until changed. */
  setMove(right: number, forward: number, up = 0): void {
    const { link } = this;
    link.check(link.c.camrig_set_view_move(link.open(), this.number, right, forward, up));
  }

  /** From (0, 0) at the top left to (1, 1), held until changed. A zoom goes toward it. */
  setPointer(x: number, y: number, state: PointerState): void {
    const { link } = this;
    link.check(link.c.camrig_set_pointer(link.open(), this.number, x, y, POINTER_STATES.indexOf(state)));
  }

  /** As `lookBy`, but from the game, for recoil and aim assist. The player's options do not apply. */
  nudge(right: number, up: number): void {
    const { link } = this;
    link.check(link.c.camrig_nudge(link.open(), this.number, right, up));
  }

  /** Turns to a yaw and a pitch of the world in `time` seconds, unless the player interrupts. A time of 0 is a cut. */
  turnTo(yaw: number, pitch: number, time: number): void {
    const { link } = this;
    link.check(link.c.camrig_turn_to(link.open(), this.number, yaw, pitch, time));
  }

  /** The same, until the point is in the middle of the screen. */
  turnToPoint(point: Point, time: number): void {
    const { link } = this;
    link.check(link.c.camrig_turn_to_point(link.world, this.number, link.begin().vec3(point), time));
  }

  /** Eases back to the authored angles and zoom. */
  resetLook(): void {
    const { link } = this;
    link.check(link.c.camrig_reset_look(link.open(), this.number));
  }

  /** Colliders that the casts of all its cameras pass through. */
  setIgnored(colliders: readonly number[]): void {
    const { link } = this;
    const list = link.begin().copy(BigUint64Array.from(colliders, colliderBits));
    link.check(link.c.camrig_set_view_ignored(link.world, this.number, list, colliders.length));
  }
}
