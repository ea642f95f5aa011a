import { Quaternion, Vector3 } from "three";
import type { SceneRun } from "../engine/scene-run.js";
import { floorBelow } from "../model/footing.js";
import type { Gait, Intent } from "./gaits.js";

// Metres and seconds.
const GRAVITY = 18;
const RADIUS = 0.35;
const HEIGHT = 1.8;
const STEP_HEIGHT = 0.45;
/** After this fall with nothing below, it is put back. */
const LOST_AFTER = 25;
const DEEPEST_FLOOR = 1000;
const LONGEST_STEP = 1 / 60;
/** Less than its radius, so that it cannot pass through a wall. */
const LONGEST_STRIDE = 0.3;
const UP = new Vector3(0, 0, 1);

/** A stand-in for the game's character, in the editor's axes. It falls, climbs steps and slides along walls. */
export class Character {
  readonly position = new Vector3();
  readonly velocity = new Vector3();
  readonly rotation = new Quaternion();
  /** It has been put somewhere since this was last cleared. */
  teleported = false;
  /** The height of a floor without edges, in a scene that has none. */
  plain = -Infinity;
  private readonly start = new Vector3();

  place(position: Vector3): void {
    this.position.copy(position);
    this.start.copy(position);
    this.velocity.set(0, 0, 0);
    this.teleported = true;
  }

  move(run: SceneRun, gait: Gait, intent: Intent, dt: number): void {
    const steps = Math.ceil(Math.max(dt / LONGEST_STEP, (this.velocity.length() * dt) / LONGEST_STRIDE) - 1e-6);
    for (let i = 0; i < steps; i++) {
      gait.steer(this, intent, dt / steps);
      if (gait.falls) this.fall(run, intent.jump ? gait.jump : 0, dt / steps);
      this.position.addScaledVector(this.velocity, dt / steps);
      this.leaveWalls(run);
    }
  }

  private fall(run: SceneRun, jump: number, dt: number): void {
    const { position, velocity } = this;
    const found = floorBelow(run, position.clone().addScaledVector(UP, STEP_HEIGHT + RADIUS), DEEPEST_FLOOR);
    const floor = Math.max(found ?? -Infinity, this.plain);
    const gap = position.z - floor;
    if (velocity.z <= 0 && gap < (velocity.z === 0 ? STEP_HEIGHT : 0.01 - velocity.z * dt)) {
      // A step is taken over a few frames, as a game's animation would hide it.
      position.z = Math.abs(gap) < 1e-3 || velocity.z < 0 ? floor : floor + gap * Math.exp(-27 * dt);
      velocity.z = jump;
    } else if (floor === -Infinity && velocity.z ** 2 > 2 * GRAVITY * LOST_AFTER) {
      this.place(this.start);
    } else {
      velocity.z -= GRAVITY * dt;
    }
  }

  private leaveWalls({ world, space }: SceneRun): void {
    for (const height of [STEP_HEIGHT + RADIUS, HEIGHT - RADIUS]) {
      const centre = this.position.clone().addScaledVector(UP, height);
      const cleared = world.physics.pushOut({ centre: space.scenePoint(centre), radius: RADIUS * world.unitsPerMetre });
      if (cleared.outcome !== "pushed") continue;
      const push = space.point(cleared.centre).sub(centre);
      this.position.add(push);
      // A wall stops it, and a ceiling ends a jump; an edge does not throw it up.
      const normal = push.setZ(Math.min(push.z, 0)).normalize();
      const rise = this.velocity.z;
      this.velocity.addScaledVector(normal, Math.max(-this.velocity.dot(normal), 0));
      if (rise <= 0) this.velocity.z = rise;
    }
  }
}
