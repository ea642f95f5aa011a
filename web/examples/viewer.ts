import { ThreeRig } from "camrig/three";
import { CylinderGeometry, Group, TorusGeometry } from "three";
import { camera, canvas, everyFrame, mesh, scene } from "./stage.js";

// A cup, 5 cm high.
const cup = new Group().add(
  mesh(new CylinderGeometry(0.026, 0.018, 0.05, 48), "ivory", 0, 0.027, 0),
  mesh(new CylinderGeometry(0.023, 0.023, 0.001, 48), "saddlebrown", 0, 0.052, 0),
  mesh(new TorusGeometry(0.013, 0.003, 12, 32), "ivory", 0.028, 0.03, 0),
  mesh(new CylinderGeometry(0.045, 0.03, 0.004, 48), "teal"),
);
scene.add(cup);

const rig = await ThreeRig.create(camera);
const viewer = rig.world.createPreset("viewer");
rig.fit(viewer, cup);
rig.view.attach(canvas);

for (const button of document.querySelectorAll("button")) button.onclick = () => viewer.sendSignal(button.value);
everyFrame((dt) => rig.update(dt));

Object.assign(window, { rig }); // for the browser's console
