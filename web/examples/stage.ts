// What the three.js examples share: a lit scene, a camera and a loop. Nothing here is about camrig.
import * as THREE from "three";

export const canvas = document.querySelector("canvas")!;
export const camera = new THREE.PerspectiveCamera();
export const scene = new THREE.Scene();

const sun = new THREE.DirectionalLight("white", 2);
sun.position.set(3, 5, 2);
scene.add(sun, new THREE.HemisphereLight("white", "slategray", 1.5));
scene.background = new THREE.Color("lightsteelblue");

const renderer = new THREE.WebGLRenderer({ canvas, antialias: true });

function resize(): void {
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(innerWidth, innerHeight, false);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
addEventListener("resize", resize);
resize();

export function mesh(geometry: THREE.BufferGeometry, color: string, x = 0, y = 0, z = 0) {
  const made = new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color }));
  made.position.set(x, y, z);
  return made;
}

export function everyFrame(update: (dt: number) => void): void {
  let last: number | undefined;
  renderer.setAnimationLoop((now) => {
    update(Math.min((now - (last ?? now)) / 1000, 0.1));
    last = now;
    renderer.render(scene, camera);
  });
}
