// The structs of include/camrig.
import { RESULTS } from "../error.js";
import { CONVENTIONS } from "../types.js";
import { array, bool, chars, choice, f64, i32, struct, text, u32, u64 } from "./layout.js";

export const id = struct("camrig_id", { index: u32, generation: u32 });
export const camera = struct("camrig_camera", { id, viewTag: u32 });
export const vec2 = struct("camrig_vec2", { x: f64, y: f64 });
export const vec3 = struct("camrig_vec3", { x: f64, y: f64, z: f64 });
export const quat = struct("camrig_quat", { x: f64, y: f64, z: f64, w: f64 });
export const pose = struct("camrig_pose", { position: vec3, rotation: quat });
export const axes = struct("camrig_axes", { convention: choice(CONVENTIONS), unitsPerMetre: f64 });
export const error = struct("camrig_error", {
  code: choice(RESULTS),
  file: chars(256),
  place: chars(160),
  cause: chars(320),
});

export const value = struct("camrig_value", {
  key: u32,
  kind: i32,
  number: f64,
  text: u32,
  items: u32,
  count: u32,
  vector: vec3,
  id,
});
export const document = struct("camrig_document", { value: u32, path: u32, open: u32, user: u32 });
export const editOptions = struct("camrig_edit_options", {
  axes,
  otherKeys: u32,
  findProfile: u32,
  user: u32,
  omitDefaults: bool,
});
export const handle = struct("camrig_handle", {
  object: id,
  field: u32,
  steps: array(u32, 12),
  stepCount: u32,
  item: u32,
});
export const preset = struct("camrig_preset", { name: text, description: text, fields: value });

export const lens = struct("camrig_lens", {
  fov: f64,
  nearPlane: f64,
  farPlane: f64,
  halfHeight: f64,
  roll: f64,
  orthographic: bool,
  infiniteFar: bool,
  focusDistance: f64,
  aperture: f64,
  shiftX: f64,
  shiftY: f64,
  custom: array(f64, 4),
});
export const view = struct("camrig_view", {
  position: vec3,
  rotation: quat,
  lens,
  aspect: f64,
  camera,
  cut: bool,
  blending: bool,
  valid: bool,
  blendWeight: f64,
  outgoing: camera,
});
export const view2d = struct("camrig_view_2d", {
  centre: vec2,
  size: vec2,
  topLeft: vec2,
  remainder: vec2,
  angle: f64,
  cut: bool,
  valid: bool,
});
export const closeness = struct("camrig_closeness", { fade: f64, distance: f64, inside: bool });
export const pick = struct("camrig_pick", {
  current: id,
  side: i32,
  maxDistance: f64,
  maxAngle: f64,
  height: f64,
  mask: u32,
});
export const orbit = struct("camrig_orbit", { yaw: f64, pitch: f64, zoom: f64 });
export const impulse = struct("camrig_impulse", {
  position: vec3,
  radius: f64,
  strength: f64,
  falloff: i32,
  direction: vec3,
  channel: u32,
});
export const cameraState = struct("camrig_camera_state", {
  desired: pose,
  stable: pose,
  final: pose,
  lens,
  frame: quat,
  lookAt: vec3,
  targetDistance: f64,
  execution: choice(["asleep", "always_update", "blending_out", "focus"]),
  hasLookAt: bool,
  cut: bool,
});
export const events = struct("camrig_events", { items: u32, count: u32 });
export const event = struct("camrig_event", {
  kind: i32,
  view: i32,
  camera: id,
  entity: id,
  other: id,
  collider: u64,
  dropped: u32,
  stage: text,
  message: text,
});

export const matrices = struct("camrig_matrices", { view: array(f64, 16), projection: array(f64, 16) });
export const screenPoint = struct("camrig_screen_point", { x: f64, y: f64, depth: f64, visible: bool });
export const ray = struct("camrig_ray", { origin: vec3, direction: vec3 });
export const basis = struct("camrig_basis", { right: vec3, forward: vec3, up: vec3 });
export const move = struct("camrig_move", {
  name: text,
  path: chars(16),
  status: choice(["ran", "disabled", "no_target", "faulted"]),
  pose,
  distance: f64,
  degrees: f64,
});
export const candidate = struct("camrig_candidate", { camera, priority: f64, influence: f64, verdict: i32 });

export const filter = struct("camrig_filter", { mask: u32, ignoredCount: u32, ignored: u32 });
export const sweep = struct("camrig_sweep", { from: vec3, to: vec3, radius: f64, filter });
export const sphere = struct("camrig_sphere", { centre: vec3, radius: f64, filter });
export const hit = struct("camrig_hit", { fraction: f64, normal: vec3, collider: u64, startedInside: bool });
export const mesh = struct("camrig_mesh", {
  vertices: u32,
  vertexCount: u32,
  indices: u32,
  triangleCount: u32,
  origin: vec3,
  layers: u32,
});

export const mover = struct("web_mover", { entity: id, pose });
export const screen = struct("web_screen", { view, reported: pose, projection: array(f64, 7), flags: u32 });
export const frame = struct("web_frame", {
  gameDt: f64,
  realDt: f64,
  movers: u32,
  moverCount: u32,
  screens: u32,
  screenCount: i32,
});
