import { createWorld, type World } from "camrig";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../support/native.js";
import { serveFolder } from "../support/pages.js";

const folder = scratchFolder();
const site = await serveFolder(folder.path);
const orbitRig = (profile: string, more = {}) => ({ format: 1, body: { type: "dynamic_orbit", profile }, ...more });
mkdirSync(join(folder.path, "rigs"));

let world: World;
beforeEach(async () => void (world = await createWorld({ axes: "y_up" })));
afterEach(() => world.dispose());

test.each([site, `${folder.path}/`])("a rig is fetched with its profiles, even with a BOM: %#", async (base) => {
  folder.write("wide one.camorbit", `\uFEFF${JSON.stringify({ format: 1, mid: { radius: 9 } })}`);
  folder.write("rigs/orbit.camrig", orbitRig("../wide one.camorbit"));
  const camera = await world.loadRig(`${base}rigs/orbit.camrig`, { name: "orbit" });
  expect([camera.name, camera.get("body.profile.mid.radius")]).toEqual(["orbit", 9]);
});

test("a fault names its file and cause, and leaves nothing behind", async () => {
  folder.write("rigs/lost.camrig", orbitRig("lost.camorbit"));
  folder.write("rigs/cut.camrig", '{"format": ');
  folder.write("rigs/typo.camrig", { format: 1, additives: [{ type: "perlin_noise", profile: "wide_mld" }] });
  await expect(world.loadRig(`${site}rigs/lost.camrig`)).rejects.toThrow(
    "lost.camorbit: cannot be fetched: status 404",
  );
  await expect(world.loadRig(`${site}rigs/cut.camrig`)).rejects.toThrow("cut.camrig: is not JSON");
  await expect(world.loadRig(`${site}rigs/typo.camrig`)).rejects.toThrow("wide_mild");
  expect([world.list("camera"), world.list("profile")]).toEqual([[], []]);
});

test("a watched rig follows its files, and outlives a bad edit", async () => {
  const errors: unknown[] = [];
  folder.write("a.camorbit", { format: 1 });
  folder.write("watched.camrig", orbitRig("a.camorbit"));
  const camera = await world.loadRig(`${site}watched.camrig`, { watch: true, onError: (error) => errors.push(error) });
  const radius = () => camera.get("body.profile.mid.radius");
  folder.write("a.camorbit", { format: 1, mid: { radius: 7 } });
  await expect.poll(radius).toBe(7);
  folder.write("watched.camrig", { format: 1, body: "folow" });
  await expect.poll(() => errors.join()).toContain("folow");
  expect(radius()).toBe(7);
  folder.write("b.camorbit", { format: 1, mid: { radius: 3 } });
  folder.write("watched.camrig", orbitRig("b.camorbit"));
  await expect.poll(radius).toBe(3);
});

test("a rig with vectors and no axes gets a hint", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  world.loadRig({ format: 1, lens: { fov: 50 } });
  world.loadRig({ format: 1, axes: "z_up", position: [0, 0, 2] });
  expect(warn).not.toHaveBeenCalled();
  expect(world.loadRig({ format: 1, position: [0, 0, 2] }, { path: "a.camrig" }).get("position")[1]).toBe(2);
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringMatching(/a\.camrig has no "axes".*"y_up"/));
});
