// Real mouse, touch and key events in Chromium. The tests step the world themselves, so no result depends on time.
import type * as library from "camrig";
import type { Input, InputOptions, PresetName, World } from "camrig";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { WEB } from "../support/installed.js";
import { scratchFolder } from "../support/native.js";
import { serveFolder, startBrowser } from "../support/pages.js";

declare const camrig: typeof library;
declare const world: World;
declare const input: Input;
declare const pad: { axes: number[] };

const [WIDTH, HEIGHT] = [400, 250];
const folder = scratchFolder();
for (const name of ["camrig.global.js", "camrig.wasm"]) cpSync(join(WEB, "dist", name), join(folder.path, name));
folder.write(
  "page.html",
  `<body style="margin: 0"><script src="camrig.global.js"></script>
  <canvas width="${WIDTH}" height="${HEIGHT}" style="display: block"></canvas><input>`,
);
const [site, open] = [await serveFolder(folder.path), await startBrowser()];

async function start(preset: PresetName, options: InputOptions = {}) {
  const { page } = await open(`${site}page.html`, { hasTouch: true });
  await page.evaluate(
    async ({ preset, options, aspect }) => {
      const pad = { index: 0, mapping: "standard", axes: [0, 0, 0, 0], buttons: Array(17).fill({ value: 0 }) };
      const world = await camrig.createWorld({ axes: "y_up" });
      Object.assign(navigator, { getGamepads: () => [pad] });
      world.view().set("aspect", aspect);
      world.createPreset(preset, preset === "third_person" ? world.createEntity() : null);
      world.step(0);
      Object.assign(window, { world, pad, input: world.view().attach(document.querySelector("canvas")!, options) });
    },
    { preset, options, aspect: WIDTH / HEIGHT },
  );
  /** Steps, and gives the view: `heading` is degrees to the right, and `pitch` degrees up. */
  const run = (frames = 240) =>
    page.evaluate((frames) => {
      for (let frame = 0; frame < frames; frame++) world.step(1 / 60);
      const { origin, direction: way } = world.view().aimRay();
      const [heading, pitch] = [Math.atan2(way.x, -way.z), Math.asin(way.y)].map((angle) => (angle * 180) / Math.PI);
      return { ...origin, heading, pitch, distance: Math.hypot(origin.x, origin.y, origin.z) };
    }, frames);
  const groundAt = (x: number, y: number) =>
    page.evaluate(
      ([x, y]) => {
        const { origin, direction } = world.view().screenToRay(x, y);
        return [origin.x - (direction.x * origin.y) / direction.y, origin.z - (direction.z * origin.y) / direction.y];
      },
      [x / WIDTH, y / HEIGHT],
    );
  const devTools = await page.context().newCDPSession(page);
  const touch = async (type: "touchStart" | "touchMove" | "touchEnd", ...places: number[][]) => {
    await devTools.send("Input.dispatchTouchEvent", { type, touchPoints: places.map(([x, y], id) => ({ x, y, id })) });
    // Chromium holds a move back until its next frame.
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  };
  const drag = async (from: number[], to: number[], button: "left" | "right" = "left") => {
    await page.mouse.move(from[0], from[1]);
    await page.mouse.down({ button });
    await page.mouse.move(to[0], to[1], { steps: 3 });
    await run();
    await page.mouse.up({ button });
  };
  return { page, run, groundAt, touch, drag, first: await run() };
}

const closeTo = (numbers: number[]) => numbers.map((number) => expect.closeTo(number, 1) as number);

test("a viewer turns with the left button, pans with the right, and zooms with the wheel", async () => {
  const { page, run, drag, first } = await start("viewer");
  await drag([200, 100], [300, 120]);
  const turned = await run();
  expect([turned.heading - first.heading, turned.pitch - first.pitch]).toEqual(closeTo([30, -6]));
  await page.mouse.move(WIDTH / 2, HEIGHT / 2);
  await page.mouse.wheel(0, -200);
  await expect.poll(async () => (await run()).distance / turned.distance).toBeCloseTo(0.85 ** 2, 2);
  const zoomed = await run();
  await drag([200, 100], [200, 160], "right");
  const panned = await run();
  expect(panned.heading).toBeCloseTo(zoomed.heading);
  expect(panned.y).toBeGreaterThan(zoomed.y + 0.1);
});

test("on a strategy map the ground stays under the mouse, and under two fingers that pinch and pan", async () => {
  const { run, groundAt, touch, drag } = await start("strategy");
  const grabbed = await groundAt(150, 100);
  await drag([150, 100], [260, 170]);
  expect(await groundAt(260, 170)).toEqual(closeTo(grabbed));
  const before = await run();
  const held = await groundAt(200, 120);
  await touch("touchStart", [170, 120]);
  await touch("touchStart", [170, 120], [230, 120]);
  await run(5);
  await touch("touchMove", [190, 150], [310, 150]);
  expect((await run()).y).toBeLessThan(0.6 * before.y);
  expect(await groundAt(250, 150)).toEqual(closeTo(held));
  await touch("touchEnd");
});

test("keys work while the element has focus, and not after it has lost it", async () => {
  const { page, run, first } = await start("strategy");
  await page.focus("canvas");
  await page.keyboard.down("d");
  expect((await run(30)).x).toBeGreaterThan(first.x + 1);
  await page.focus("input");
  await page.keyboard.type("was");
  const stopped = await run();
  expect([(await run()).x, await page.inputValue("input")]).toEqual([expect.closeTo(stopped.x), "was"]);
});

test("a gamepad looks and moves, beyond its dead zone", async () => {
  const { page, run, first } = await start("third_person");
  await page.evaluate(() => (pad.axes = [0.1, 0, 0.1, 0]));
  expect((await run(10)).heading).toBeCloseTo(first.heading);
  await page.evaluate(() => (pad.axes = [0, -1, 1, 0]));
  expect((await run(15)).heading).toBeGreaterThan(first.heading + 10);
  expect(await page.evaluate(() => input.rates)).toMatchObject({ right: 0, forward: 1, lookRight: 1 });
});

test("a click captures the mouse, and detaching gives everything back", async () => {
  const { page, run, drag, first } = await start("third_person", { pointerLock: true });
  await page.mouse.click(200, 100);
  await page.waitForFunction(() => document.pointerLockElement !== null);
  await page.evaluate(() =>
    document.pointerLockElement?.dispatchEvent(new PointerEvent("pointermove", { movementX: 100 })),
  );
  expect((await run(30)).heading).toBeGreaterThan(first.heading + 5);
  await page.keyboard.down("e");
  await run(5);
  await page.evaluate(() => input.detach());
  await page.waitForFunction(() => document.pointerLockElement === null);
  const detached = await run();
  await drag([100, 100], [300, 100]);
  expect((await run()).heading).toBeCloseTo(detached.heading);
  expect(await page.$eval("canvas", (canvas) => [canvas.tabIndex, canvas.style.touchAction])).toEqual([-1, ""]);
});
