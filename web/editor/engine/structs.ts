// The structs of sim/ and editor/native.
import { array, bool, f64, struct, u32, u64 } from "../../src/native/layout.js";
import { axes, error, id, pose, vec3 } from "../../src/native/structs.js";

export const key = struct("sim_key", { t: f64, position: vec3, yaw: f64, pitch: f64, roll: f64, teleport: bool });
export const keys = struct("sim_keys", { items: u32, count: u32, lacksZ: bool, doubt: error });
export const track = struct("sim_track", {
  entity: id,
  keys,
  sampleRate: f64,
  passed: u32,
  samples: u64,
  warped: bool,
  warp: pose,
});
export const box = struct("sim_box", { min: vec3, max: vec3, layers: u32 });
export const mesh = struct("sim_mesh", {
  vertices: u32,
  vertexCount: u32,
  indices: u32,
  triangleCount: u32,
  doubt: error,
});
export const summary = struct("editor_summary", {
  world: u32,
  axes,
  duration: f64,
  level: mesh,
  boxes: u32,
  boxCount: u32,
  tracks: u32,
  trackCount: u32,
});
export const ring = struct("camrig_orbit_band", { height: f64, radius: f64, fov: f64 });
export const noise = struct("camrig_noise", { channels: array(f64, 6) });
