import { createWorld } from "camrig";

const world = await createWorld(); // metres, +Z up, +Y forward
world.physics.addBox({ x: -5, y: -3, z: 0 }, { x: 5, y: -2, z: 6 }); // a wall 2 m behind the hero
const hero = world.createEntity("hero");
world.createPreset("third_person", hero);

for (let frame = 0; frame <= 240; frame++) {
  const walked = frame * 0.05;
  hero.setPosition({ x: 0, y: walked, z: 0 });
  world.step(1 / 60);
  const view = world.view(0); // position, rotation and lens to draw with
  if (frame % 60 === 0) {
    console.log(`hero at y = ${walked.toFixed(1)}, camera at y = ${view.position.y.toFixed(2)}`);
  }
}
world.dispose();
