// Plays each example as `make examples` serves it, and leaves a picture of it in build/screenshots.
import type { Vec3, World } from "camrig";
import type { ThreeRig } from "camrig/three";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { createServer } from "vite";
import { afterAll, expect, test } from "vitest";
import { WEB } from "../support/installed.js";
import { startBrowser } from "../support/pages.js";

declare const rig: ThreeRig;
declare const world: World;
declare const hero: { position: Vec3; x: number; y: number; grounded: boolean };

const server = await createServer({ root: join(WEB, "examples"), logLevel: "error", server: { port: 0 } });
const site = (await server.listen()).resolvedUrls?.local[0];
afterAll(() => server.close());
const open = await startBrowser();

async function play(name: string) {
  const { page } = await open(`${site}${name}.html`);
  await page.waitForFunction("(window.rig?.world ?? window.world)?.view().camera");
  return { page, photograph: () => page.screenshot({ path: join(WEB, `build/screenshots/${name}.png`) }) };
}

async function holdUntil(page: Page, key: string, isDone: () => boolean): Promise<void> {
  await page.keyboard.down(key);
  await page.waitForFunction(isDone);
  await page.keyboard.up(key);
}

test("third person: the hero backs up to a wall, and the camera stays on this side of it", async () => {
  const { page, photograph } = await play("third-person");
  await holdUntil(page, "s", () => hero.position.z > 4.5);
  await photograph();
  const { position, isInView } = await page.evaluate(() => ({
    position: rig.view.position,
    isInView: rig.view.worldToScreen({ ...hero.position, y: 1.5 }).visible,
  }));
  expect(position.z < 7.5 || position.y > 5 || Math.abs(position.x) > 8).toBe(true);
  expect(isInView).toBe(true);
});

test("viewer: a 5 cm cup fills the screen, and a button eases to a named view", async () => {
  const { page, photograph } = await play("viewer");
  const [top, bottom] = await page.evaluate(() => [0.052, 0].map((y) => rig.view.worldToScreen({ x: 0, y, z: 0 })));
  await photograph();
  expect([top.visible, bottom.visible, bottom.y - top.y > 0.3]).toEqual([true, true, true]);
  await page.click("button[value=top]");
  await page.waitForFunction(() => rig.view.aimRay().direction.y < -0.95);
});

test("strategy: keys scroll the map, and the wheel zooms", async () => {
  const { page, photograph } = await play("strategy");
  await holdUntil(page, "d", () => rig.view.position.x > 8);
  await photograph();
  const height = await page.evaluate(() => rig.view.position.y);
  await page.mouse.move(240, 150);
  await page.mouse.wheel(0, -400);
  await page.waitForFunction((height) => rig.view.position.y < 0.75 * height, height);
});

test("platformer: the view follows the hero, who runs and jumps", async () => {
  const { page, photograph } = await play("platformer");
  await holdUntil(page, "d", () => hero.x > 300);
  await holdUntil(page, "w", () => !hero.grounded);
  await photograph();
  const view = await page.evaluate(() => ({ ...world.view().worldToScreen(hero), centre: world.view().in2d().centre }));
  expect([view.visible, view.centre.x > 150]).toEqual([true, true]);
});

test("react: StrictMode leaves one of everything, and the rig can be unmounted and mounted again", async () => {
  const { page, photograph } = await play("react");
  const contents = () =>
    page.evaluate(() => [
      rig.world.list("entity").length,
      rig.world.list("camera").length,
      rig.view.lens.fov,
      rig.world.physics.clearance({ x: 0, y: 2, z: 2 }, 9),
    ]);
  await expect.poll(contents).toEqual([1, 1, 50, 0.5]);
  await photograph();
  await page.click("button");
  await page.waitForFunction(() => rig.world.disposed);
  await page.click("button");
  await page.waitForFunction(() => !rig.world.disposed);
  await expect.poll(contents).toEqual([1, 1, 50, 0.5]);
});
