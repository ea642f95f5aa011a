// Lengths are in the world's units, times in seconds and angles in degrees.
import type { Curve } from "./generated/fields.js";

export interface Vec2 {
  x: number;
  y: number;
}
/** Any object with these members will do, such as three.js's `Vector3`. */
export interface Vec3 {
  x: number;
  y: number;
  z: number;
}
/** In a 2D world, z may be left out. */
export interface Point extends Vec2 {
  z?: number;
}
/** A vector as a field takes it. */
export type Vector = Point | readonly number[];
export interface Quat {
  x: number;
  y: number;
  z: number;
  w: number;
}
export interface Pose {
  position: Vec3;
  rotation: Quat;
}

export const CONVENTIONS = ["z_up", "y_up", "unity", "unreal", "2d", "2d_y_down"] as const;
export type Convention = (typeof CONVENTIONS)[number];

export interface WorldOptions {
  /** "z_up" unless given. three.js is "y_up", and Babylon.js is "unity". */
  axes?: Convention;
  unitsPerMetre?: number;
  /** Events in one step; at least 16. */
  eventCapacity?: number;
}

export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}

export interface FileOptions {
  /** For messages, and for finding the files that this one names. */
  path?: string;
  /** The files that it may name, parsed, by their paths. */
  files?: Readonly<Record<string, unknown>>;
  /** @internal In place of `files`: finds the file that the one at `from` calls `name`. */
  open?: (from: string, name: string) => { path: string; value: unknown } | undefined;
}

/** Under the names of a camera's fields, so `camera.set("lens", view.lens)` works. */
export interface Lens {
  projection: "perspective" | "orthographic";
  /** Vertical. */
  fov: number;
  near: number;
  far: number;
  /** Of an orthographic view. */
  half_height: number;
  /** Already part of the rotation. */
  roll: number;
  /** A perspective projection has no far plane; `far` stays finite, for culling. */
  infinite_far: boolean;
  focus_distance: number;
  /** An f-number. */
  aperture: number;
  /** Moves the picture right and up off the camera's axis, in shares of its width and height. */
  shift_x: number;
  shift_y: number;
  /** The game's own numbers, which blend with the rest. */
  custom_0: number;
  custom_1: number;
  custom_2: number;
  custom_3: number;
}

/** Yaw is where the camera sits: 0 on the pivot's right, -90 behind it. A zoom of 1 is as authored. */
export interface Orbit {
  yaw: number;
  pitch: number;
  zoom: number;
}

export interface CameraState {
  /** After body and aim. */
  desired: Pose;
  /** After reposition. */
  stable: Pose;
  /** After noise and the guard. */
  final: Pose;
  lens: Lens;
  frame: Quat;
  lookAt: Vec3;
  hasLookAt: boolean;
  targetDistance: number;
  execution: "asleep" | "always_update" | "blending_out" | "focus";
  cut: boolean;
}

export interface BlendOptions {
  curve?: Curve;
  /** The incoming camera starts by looking the way that the outgoing one does. */
  inherit?: boolean;
}

export interface Impulse {
  position: Point;
  radius: number;
  strength?: number;
  /** From the edge to the centre. */
  falloff?: Curve;
  /** Of the kick. */
  direction?: Point;
  channel?: string;
}

/** The pose after one part of a tick, and how far that part has moved and turned the camera since the frame before. */
export interface Move {
  name: string;
  path: string;
  status: "ran" | "disabled" | "no_target" | "faulted";
  pose: Pose;
  distance: number;
  degrees: number;
}

/** From (0, 0) at the top left to (1, 1). */
export interface ScreenPoint {
  x: number;
  y: number;
  depth: number;
  visible: boolean;
}
/** How near a view is to a character, who is taken to be the capsule in the world's "character" setting. */
export interface Closeness {
  /** 0 to draw them whole, rising smoothly to 1 before the near plane can cut them. */
  fade: number;
  /** From the eye to their spine. */
  distance: number;
  inside: boolean;
}

export interface Ray {
  origin: Vec3;
  direction: Vec3;
}
export interface Basis {
  right: Vec3;
  forward: Vec3;
  up: Vec3;
}

export interface Preset {
  name: string;
  description: string;
}
