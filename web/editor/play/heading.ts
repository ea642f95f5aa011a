import { Vector3 } from "three";
import type { Run } from "../engine/run.js";
import type { Controls } from "./input.js";

/** Seconds for which a turn by hand goes on, through the camera's damping. */
const AFTERTURN = 0.3;
/** The cosine of the angle by which the stick must move to mean another direction. */
const SAME_DIRECTION = 0.94;

/**
 * Where the stick points in the world. A camera that swings in behind the character would turn "right" as it swings,
 * and send the character round in circles. So the axes are held until the player turns the view or the stick.
 */
export class Heading {
  private held: { right: Vector3; forward: Vector3; stick: Vector3 } | undefined;
  private freeUntil = 0;

  of({ world, space }: Run, view: number, { move, look, mouse }: Controls, time: number): Vector3 {
    const stick = new Vector3(move.right, move.forward).normalize();
    if (look.right || mouse.right) this.freeUntil = time + AFTERTURN;
    if (!this.held || time < this.freeUntil || stick.dot(this.held.stick) < SAME_DIRECTION) {
      const { right, forward } = world.view(view).movementBasis();
      this.held = { right: space.point(right).normalize(), forward: space.point(forward).normalize(), stick };
    }
    const { right, forward } = this.held;
    return forward.clone().multiplyScalar(move.forward).addScaledVector(right, move.right).clampLength(0, 1);
  }
}
