// "camrig/three"
export { DebugLines } from "./three/debug-lines.js";
export type { ThreeCamera } from "./three/projection.js";
export { ThreeRig, type ColliderOptions } from "./three/rig.js";
export { collectTriangles, type MeshChoice } from "./three-meshes.js";
