import { MathUtils, Quaternion, Vector3 } from "three";
import type { Run } from "../engine/run.js";

// Metres, seconds and degrees.
const WALK = 4;
const SPRINT = 9;
const JUMP = 6.5;
const GRAVITY = 18;
const RADIUS = 0.35;
const STEP_HEIGHT = 0.45;
const DEEPEST_FALL = 200;
const LONGEST_STEP = 1 / 60;
const UP = new Vector3(0, 0, 1);

export interface Intent {
  /** In the editor's axes, and no longer than 1. */
  move: Vector3;
  sprint: boolean;
  jump: boolean;
}

/** A stand-in for the game's character, in the editor's axes. It walks, climbs steps, jumps and slides along walls. */
export class Character {
  readonly position = new Vector3();
  yaw = 0;
  private readonly velocity = new Vector3();

  get rotation(): Quaternion {
    return new Quaternion().setFromAxisAngle(UP, MathUtils.degToRad(this.yaw));
  }

  place(position: Vector3, yaw = this.yaw): void {
    this.position.copy(position);
    this.velocity.set(0, 0, 0);
    this.yaw = yaw;
  }

  /** In short steps, so that a long frame does not carry it through a wall. */
  move(run: Run, intent: Intent, dt: number): void {
    const steps = Math.ceil(dt / LONGEST_STEP - 1e-6);
    for (let i = 0; i < steps; i++) this.step(run, intent, dt / steps);
  }

  private step(run: Run, { move, sprint, jump }: Intent, dt: number): void {
    const { velocity, position } = this;
    const ease = 1 - Math.exp(-12 * dt);
    const wanted = move.clone().multiplyScalar(sprint ? SPRINT : WALK);
    const floor = this.findFloor(run);
    // Over nothing it floats: in a 2D scene without platforms, that is how it goes up and down.
    velocity.lerp(floor === undefined ? wanted : wanted.setZ(velocity.z), ease);
    if (floor !== undefined) {
      const grounded =
        velocity.z <= 0 && position.z - floor < (velocity.z === 0 ? STEP_HEIGHT : -velocity.z * dt + 0.01);
      if (grounded)
        position.z = Math.abs(floor - position.z) < 1e-3 ? floor : MathUtils.lerp(position.z, floor, 2 * ease);
      velocity.z = grounded ? (jump ? JUMP : 0) : velocity.z - GRAVITY * dt;
    }
    position.addScaledVector(velocity, dt);
    this.leaveWalls(run);
    if (Math.hypot(move.x, move.y) > 0.05 && !run.space.flat) {
      const heading = MathUtils.radToDeg(Math.atan2(-move.x, move.y));
      this.yaw += (MathUtils.euclideanModulo(heading - this.yaw + 180, 360) - 180) * ease;
    }
  }

  private findFloor({ world, space }: Run): number | undefined {
    const from = this.position.clone().addScaledVector(UP, STEP_HEIGHT + RADIUS);
    const to = from.clone().addScaledVector(UP, -DEEPEST_FALL);
    const hit = world.physics.sweep({ from: space.scenePoint(from), to: space.scenePoint(to), radius: 0 });
    return hit ? from.z - hit.fraction * DEEPEST_FALL : undefined;
  }

  private leaveWalls({ world, space }: Run): void {
    for (const height of [STEP_HEIGHT + RADIUS, 1.8 - RADIUS]) {
      const centre = this.position.clone().addScaledVector(UP, height);
      const cleared = world.physics.pushOut({ centre: space.scenePoint(centre), radius: RADIUS * world.unitsPerMetre });
      if (cleared.outcome === "pushed") this.position.add(space.point(cleared.centre).sub(centre));
    }
  }
}
