import { ThreeRig } from "camrig/three";
import { ConeGeometry, PlaneGeometry, Vector3 } from "three";
import { camera, canvas, everyFrame, mesh, scene } from "./stage.js";

const heightAt = (x: number, z: number) => 3 * Math.sin(x / 11) * Math.cos(z / 14);

const land = mesh(new PlaneGeometry(240, 240, 48, 48).rotateX(-Math.PI / 2), "yellowgreen");
const { position } = land.geometry.attributes;
for (let i = 0; i < position.count; i++) position.setY(i, heightAt(position.getX(i), position.getZ(i)));
land.geometry.computeVertexNormals();
scene.add(land, mesh(new PlaneGeometry(900, 900).rotateX(-Math.PI / 2), "steelblue", 0, -2, 0));

const tree = new ConeGeometry(1, 3.5, 6);
for (let i = 1; i < 300; i++) {
  const [x, z] = [5 * Math.sqrt(i) * Math.cos(i * 2.4), 5 * Math.sqrt(i) * Math.sin(i * 2.4)];
  if (heightAt(x, z) > -1) scene.add(mesh(tree, "forestgreen", x, heightAt(x, z) + 1.6, z));
}

const rig = await ThreeRig.create(camera);
rig.addCollider(land);
rig.world.createPreset("strategy");
rig.view.attach(canvas, { keys: window });

canvas.ondblclick = ({ clientX, clientY }) => {
  const { origin, direction } = rig.view.screenToRay(clientX / innerWidth, clientY / innerHeight);
  const far = new Vector3().copy(direction).multiplyScalar(1000).add(origin);
  const hit = rig.world.physics.sweep({ from: origin, to: far, radius: 0 });
  if (hit) scene.add(mesh(tree, "crimson", ...far.lerp(origin, 1 - hit.fraction).toArray()));
};
everyFrame((dt) => rig.update(dt));

Object.assign(window, { rig }); // for the browser's console
