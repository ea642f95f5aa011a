import { loadCamrig, type Fields } from "camrig";
import { test } from "vitest";
import { expectSameTrace, nativeTrace, scratchFolder, traceRow } from "../support/native.js";

const FRAMES = 360;
const folder = scratchFolder();
const library = await loadCamrig();
const [min, max] = [
  { x: -5, y: -3, z: 0 },
  { x: 5, y: -2, z: 6 },
];
const SHAKE: Fields = { type: "perlin_noise", profile: "six_axis_shake" };

/** With a key at each frame, a scene gives the library exactly these. */
const walk = Array.from({ length: FRAMES + 1 }, (_, frame) => ({
  x: 4 * Math.sin(frame / 50),
  y: 3 - 3 * Math.cos(frame / 35),
  z: frame / 200,
}));

test.each(library.presets().map(({ name }) => name))("%s moves as it does natively, bit for bit", (preset) => {
  const scene = folder.write("scene.json", {
    format: 1,
    duration: FRAMES / 60,
    boxes: [{ min: Object.values(min), max: Object.values(max) }],
    entities: [
      { name: "hero", track: walk.map((point, frame) => ({ t: frame / 60, position: Object.values(point) })) },
    ],
    cameras: [{ name: "main", preset, target: "hero" }],
    timeline: [
      { t: 1, do: "stick", camera: "main", value: [0.5, 0.25] },
      { t: 1, do: "set", camera: "main", field: "additives[+]", value: SHAKE },
    ],
  });
  const world = library.createWorld();
  const hero = world.createEntity("hero");
  const camera = world.createPreset(preset, hero, "main");
  world.physics.addBox(min, max);
  const rows = walk.map((point, frame) => {
    if (frame === 61) {
      camera.setStick(0.5, 0.25);
      camera.set("additives[+]", SHAKE);
    }
    hero.setPosition(point);
    world.step(frame === 0 ? 0 : 1 / 60);
    return traceRow(world.view());
  });
  world.dispose();
  expectSameTrace(rows, nativeTrace(scene));
});
