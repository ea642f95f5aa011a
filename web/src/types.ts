// Lengths are in the world's units, times in seconds and angles in degrees.

/** Any object with these members will do, such as three.js's `Vector3`. */
export interface Vec3 {
  x: number;
  y: number;
  z: number;
}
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
}

export interface Lens {
  /** Vertical. */
  fov: number;
  nearPlane: number;
  farPlane: number;
  /** Of an orthographic view. */
  halfHeight: number;
  /** Already part of the rotation. */
  roll: number;
  orthographic: boolean;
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

export interface Impulse {
  position: Vec3;
  radius: number;
  strength?: number;
  /** The name of a curve, from the edge to the centre. */
  falloff?: string;
  /** Of the kick. */
  direction?: Vec3;
  channel?: string;
}

/** The pose after one part of a tick, and how far that part moved and turned the camera. */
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
