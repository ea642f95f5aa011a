// How each kind of stand-in turns the player's wishes into motion. Metres, seconds and degrees, in the editor's axes.
import { MathUtils, Quaternion, Vector3 } from "three";
import { anglesOf } from "../engine/space.js";

const WALK = 4;
const SPRINT = 9;
const CAR = { top: 45, reverse: 10, thrust: 14, brake: 30, drag: 0.25, wheelbase: 2.7, grip: 16 };
const AIRCRAFT = { cruise: 70, top: 180, pitchRate: 50, rollRate: 120, bankTurn: 25 };

export interface Intent {
  /** The stick or the keys, from -1 to 1. */
  right: number;
  forward: number;
  /** Where they point in the world, no longer than 1. */
  heading: Vector3;
  sprint: boolean;
  jump: boolean;
}

export interface Motion {
  readonly velocity: Vector3;
  readonly rotation: Quaternion;
}

export interface Gait {
  label: string;
  hint: string;
  falls: boolean;
  /** The speed at which it leaves the ground. */
  jump: number;
  steer(motion: Motion, intent: Intent, dt: number): void;
}

const [RIGHT, FORWARD, UP] = [0, 1, 2].map((axis) => new Vector3().setComponent(axis, 1));
const turn = (axis: Vector3, degrees: number) => new Quaternion().setFromAxisAngle(axis, MathUtils.degToRad(degrees));
const ease = (rate: number, dt: number) => 1 - Math.exp(-rate * dt);
const paceOf = ({ sprint }: Intent) => (sprint ? SPRINT : WALK);

function walk({ velocity, rotation }: Motion, intent: Intent, dt: number): void {
  const { heading } = intent;
  velocity.lerp(heading.clone().multiplyScalar(paceOf(intent)).setZ(velocity.z), ease(12, dt));
  const facing = turn(UP, MathUtils.radToDeg(Math.atan2(-heading.x, heading.y)));
  if (heading.length() > 0.05) rotation.slerp(facing, ease(12, dt));
}

function runAlong({ velocity }: Motion, intent: Intent, dt: number): void {
  velocity.x = MathUtils.lerp(velocity.x, intent.right * paceOf(intent) * 1.5, ease(12, dt));
}

function glide({ velocity }: Motion, intent: Intent, dt: number): void {
  velocity.lerp(
    new Vector3(intent.right, 0, intent.forward).clampLength(0, 1).multiplyScalar(paceOf(intent)),
    ease(12, dt),
  );
}

function drive({ velocity, rotation }: Motion, { right, forward }: Intent, dt: number): void {
  const before = velocity.dot(FORWARD.clone().applyQuaternion(rotation));
  const push = forward * (forward * before < 0 ? CAR.brake : CAR.thrust);
  const speed = MathUtils.clamp(before + (push - CAR.drag * before) * dt, -CAR.reverse, CAR.top);
  // The wheels set the turn at low speed, and the tyres' grip limits it at high speed.
  const rate =
    Math.sign(speed) * Math.min((0.5 * Math.abs(speed)) / CAR.wheelbase, CAR.grip / Math.max(Math.abs(speed), 1));
  rotation.copy(turn(UP, anglesOf(rotation).yaw - MathUtils.radToDeg(right * rate * dt)));
  velocity.copy(FORWARD.clone().applyQuaternion(rotation).multiplyScalar(speed).setZ(velocity.z));
}

function fly({ velocity, rotation }: Motion, { right, forward, sprint }: Intent, dt: number): void {
  const bank = -RIGHT.clone().applyQuaternion(rotation).z;
  rotation
    .multiply(turn(RIGHT, -forward * AIRCRAFT.pitchRate * dt))
    .multiply(turn(FORWARD, right * AIRCRAFT.rollRate * dt));
  rotation.premultiply(turn(UP, -bank * AIRCRAFT.bankTurn * dt)).normalize();
  const speed = MathUtils.lerp(velocity.length(), sprint ? AIRCRAFT.top : AIRCRAFT.cruise, ease(0.7, dt));
  velocity.copy(FORWARD).applyQuaternion(rotation).multiplyScalar(speed);
}

export const GAITS = {
  walker: { label: "Walk", hint: "WASD move · Shift run · Space jump", falls: true, jump: 6.5, steer: walk },
  car: { label: "Car", hint: "W go · S brake · A D steer", falls: true, jump: 0, steer: drive },
  aircraft: { label: "Aircraft", hint: "W S pitch · A D roll · Shift faster", falls: false, jump: 0, steer: fly },
  platformer: { label: "Platformer", hint: "A D run · Space jump", falls: true, jump: 10, steer: runAlong },
  overhead: { label: "Top-down", hint: "WASD move · Shift run", falls: false, jump: 0, steer: glide },
} satisfies Record<string, Gait>;
export type GaitName = keyof typeof GAITS;

export const gaitsFor = (isFlat: boolean): GaitName[] =>
  isFlat ? ["platformer", "overhead"] : ["walker", "car", "aircraft"];
