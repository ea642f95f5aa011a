// The structs of include/camrig, and those of the bridge.
import { id, pose, view } from "../generated/structs.js";
import { array, f64, i32, struct, u32 } from "./layout.js";

export * from "../generated/structs.js";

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
