import RAPIER from "@dimforge/rapier3d-compat";
import { RapierPhysics } from "camrig/rapier";
import { ThreeRig } from "camrig/three";
import { BoxGeometry, CapsuleGeometry, GridHelper, Group, Vector3 } from "three";
import { camera, canvas, everyFrame, mesh, scene } from "./stage.js";

const SPEED = 5;

await RAPIER.init();
const physics = new RAPIER.World({ x: 0, y: 0, z: 0 });

function addBlock(colour: string, [width, height, depth]: number[], [x, y, z]: number[]): void {
  scene.add(mesh(new BoxGeometry(width, height, depth), colour, x, y, z));
  physics.createCollider(RAPIER.ColliderDesc.cuboid(width / 2, height / 2, depth / 2).setTranslation(x, y, z));
}
addBlock("darkseagreen", [60, 1, 60], [0, -0.5, 0]);
addBlock("tan", [16, 5, 1], [0, 2.5, 8]);
for (const x of [-5, 5]) addBlock("tan", [7, 4, 1], [x, 2, -8]);
for (const x of [-6, 6]) addBlock("wheat", [1, 4, 1], [x, 2, -2]);
scene.add(new GridHelper(60, 30, "seagreen", "seagreen").translateY(0.01));

// The hero's origin is at their feet, which is what the presets expect.
const hero = new Group().add(mesh(new CapsuleGeometry(0.35, 1.1), "tomato", 0, 0.9, 0));
scene.add(hero);
const capsule = physics.createCollider(RAPIER.ColliderDesc.capsule(0.55, 0.35).setTranslation(0, 0.92, 0));
const walker = physics.createCharacterController(0.02);

const rig = await ThreeRig.create(camera);
rig.world.physics.setHost(new RapierPhysics(RAPIER, physics, { ignore: [capsule] }));
rig.world.createPreset("third_person", rig.track(hero, "hero"));
const input = rig.view.attach(canvas, { pointerLock: true, keys: window });

everyFrame((dt) => {
  physics.step();
  const { right, forward } = rig.view.movementBasis();
  const stride = new Vector3().addScaledVector(right, input.rates.right).addScaledVector(forward, input.rates.forward);
  walker.computeColliderMovement(capsule, stride.multiplyScalar(SPEED * dt));
  hero.position.copy(capsule.translation()).add(walker.computedMovement());
  capsule.setTranslation(hero.position);
  hero.position.y -= 0.92;
  rig.update(dt);
});

Object.assign(window, { rig, hero }); // for the browser's console
