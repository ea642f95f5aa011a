// Usage: node bench/first-frame.mjs camrig|camera-controls
// Prints the milliseconds from importing the library to its first frame. three.js is loaded before the clock starts.
import * as THREE from "three";

const camera = new THREE.PerspectiveCamera();
const start = performance.now();
if (process.argv[2] === "camrig") {
  const { ThreeRig } = await import("camrig/three");
  const rig = await ThreeRig.create(camera);
  rig.world.createPreset("third_person", rig.track(new THREE.Object3D()));
  rig.update(1 / 60);
} else {
  const { default: module } = await import("camera-controls");
  const CameraControls = module.default ?? module;
  CameraControls.install({ THREE });
  globalThis.DOMRect ??= class {};
  const controls = new CameraControls(camera);
  controls.setLookAt(0, 2, 5, 0, 1.5, 0);
  controls.update(1 / 60);
}
console.log(performance.now() - start);
