import { createWorld, type Convention } from "camrig";
import { expect, onTestFinished, test, vi } from "vitest";
import { seededRandom } from "../support/random.js";

// PixiJS reads this as it loads, and Node 20 has none.
vi.stubGlobal("navigator", { userAgent: "" });
const { Container } = await import("pixi.js");

const [WIDTH, HEIGHT] = [800, 500];
const near = (x: number, y: number) => ({ x: expect.closeTo(x, 6) as number, y: expect.closeTo(y, 6) as number });

async function worldIn(axes: Convention) {
  const world = await createWorld({ axes, unitsPerMetre: 16 });
  onTestFinished(() => world.dispose());
  world.view().set("aspect", WIDTH / HEIGHT);
  return world;
}

test.each(["2d", "2d_y_down"] as const)(
  "in %s, PixiJS and a canvas draw a point where the view says it is",
  async (axes) => {
    const [world, random, level] = [await worldIn(axes), seededRandom(5), new Container()];
    const hero = world.createEntity();
    const camera = world.createPreset("top_down_2d", hero);
    for (let round = 0; round < 20; round++) {
      hero.teleport({ x: random(-500, 500), y: random(-500, 500) });
      camera.override({ "lens.roll": random(-180, 180), "lens.half_height": random(50, 300) });
      world.step(1 / 60);
      const [view, point] = [world.view(), { x: random(-500, 500), y: random(-500, 500) }];
      const { x, y } = view.worldToScreen(point);
      const { a, b, c, d, e, f } = view.matrix2d(WIDTH, HEIGHT);
      Object.assign(level, view.transform2d(WIDTH, HEIGHT));
      expect(level.toGlobal(point)).toMatchObject(near(x * WIDTH, y * HEIGHT));
      expect({ x: a * point.x + c * point.y + e, y: b * point.x + d * point.y + f }).toEqual(
        near(x * WIDTH, y * HEIGHT),
      );
      expect(view.screenTo2d(x, y)).toEqual(near(point.x, point.y));
      expect(view.worldToScreen(view.in2d().topLeft)).toMatchObject(near(0, 0));
    }
  },
);

test("a 2D world takes {x, y} for any vector", async () => {
  const world = await worldIn("2d");
  const camera = world.createPreset("side_scroller", world.createEntity("hero", { position: { x: 3, y: 4 } }));
  camera.set("body.offset", { x: 0, y: 32 });
  world.emitImpulse({ position: { x: 0, y: 0 }, radius: 10 });
  expect([world.find("entity", "hero")?.get("position"), camera.get("body.offset")]).toEqual([
    [3, 4, 0],
    [0, 32, 0],
  ]);
});

test("a 3D world refuses {x, y}, and has no 2D view", async () => {
  const world = await worldIn("y_up");
  expect(() => world.view().worldToScreen({ x: 1, y: 2 })).toThrow("z: is missing");
  expect(() => world.view().worldToScreen({ x: NaN, y: 2, z: 0 })).toThrow("not finite");
  expect(() => world.createEntity("a", { position: { x: 1, y: 2 } })).toThrow("three numbers");
  expect(() => world.view().in2d()).toThrow("2d_y_down");
});
