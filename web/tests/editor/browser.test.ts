import { join } from "node:path";
import { afterAll, afterEach, beforeEach, expect, test } from "vitest";
import { launchChromium } from "../support/browser.js";
import { EditorPage } from "../support/editor-page.js";
import { camrig, readJson, scratchFolder } from "../support/native.js";

const browser = await launchChromium();
const folder = scratchFolder();
let editor: EditorPage;

beforeEach(async () => void (editor = await EditorPage.open(browser)));
afterEach(async () => {
  await editor.page.context().close();
  expect(editor.faults).toEqual([]);
});
afterAll(() => browser.close());

/** A floor of 40 by 40 metres. */
const FLOOR = [-20, 0, -20, -20, 0, 20, 20, 0, 20, 20, 0, -20];

function gltfFloor(uri: string): string {
  return JSON.stringify({
    asset: { version: "2.0" },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0, translation: [0, 3, 0] }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 6, type: "VEC3", min: [-20, 0, -20], max: [20, 0, 20] }],
    bufferViews: [{ buffer: 0, byteLength: 72 }],
    buffers: [{ byteLength: 72, uri }],
  });
}

test("a designer tunes a preset, adds a tug and a second camera, and ships it", { timeout: 600_000 }, async () => {
  const { page } = editor;
  await editor.pick("New", "third_person");
  await expect.poll(editor.shownCamera).toContain("third_person");
  await editor.scrub(0.1);

  // A wider orbit and a longer lens, with a step back and forth.
  await editor.unfold("mid");
  const radius = await editor.number("body.profile.mid.radius");
  await editor.drag(editor.button("mid band"), [30, 0]);
  const wider = await editor.number("body.profile.mid.radius");
  expect(wider).toBeGreaterThan(radius + 0.3);
  await page.keyboard.press("Control+z");
  expect(await editor.number("body.profile.mid.radius")).toBe(radius);
  await editor.button("Redo").click();
  await editor.unfold("lens");
  expect(await editor.field("lens.half_height").isVisible()).toBe(false);
  await editor.type("lens.fov", "48");
  await expect.poll(editor.shownCamera).toContain("48°");
  expect(await page.locator("#help").innerText()).toMatch(/field of view.*0\.1 to 179 deg/s);

  // A hand-held shake, and a pull toward a sight.
  const stages = () => page.locator(".card > summary .title").allInnerTexts();
  const first = (await stages()).length - 2;
  await editor.pick("Add stage", "perlin_noise");
  await editor.field(`additives[${first}].profile`).selectOption("wide_intense");
  expect(
    await page
      .getByLabel(/^Waveform/)
      .last()
      .getAttribute("aria-label"),
  ).toMatch(/pitch ±\d/);
  await editor.pick("Add stage", "tug_body");
  await editor.button(`Move additives[${first + 1}] up`).click();
  expect((await stages()).slice(-2)).toEqual(["tug body", "perlin noise"]);
  await editor.button(`Remove additives[${first}]`).click();
  await editor.pick("Add stage", "tug_aim");
  await editor.pick("Add an object", "tug volume");
  await editor.field("The overview").click({ position: { x: 120, y: 150 } });
  await editor.button("Focus").click();
  const placed = await editor.number("position.z");
  await editor.drag(editor.field("The overview"), [0, -30], [0, -30]);
  expect(await editor.number("position.z")).toBeGreaterThan(placed + 0.3);
  await editor.button("Focus").click();
  await editor.button("Resize").click();
  await editor.drag(editor.field("The overview"), [0, -25], [0, -30]);
  expect(await editor.number("tug_volume.radius")).toBeGreaterThan(5);

  // A second camera that takes over in a zone, by a blend of its own.
  await editor.pick("Add a camera", "top_down");
  await editor.type("priority", "-5");
  await editor.button("Focus").click();
  await editor.pick("Add an object", "influence field");
  await editor.field("The overview").click();
  for (const [axis, place] of Object.entries({ x: "0", y: "5", z: "0" })) await editor.type(`position.${axis}`, place);
  await expect
    .poll(() => editor.field("Priorities").innerText())
    .toMatch(/top_down\s+has the highest priority\s+-5 \+ 20/);
  await editor.select("Scene and blends");
  await editor.field("blends").selectOption("custom");
  await editor.button("Blend from third_person to top_down").click();
  await editor.type("blends.entries[0].time", "4");
  await expect.poll(editor.shownCamera).toContain("blending to top_down");

  // It holds at a low frame rate, survives a reload, and runs natively.
  await editor.field("Frame rate").selectOption("15");
  await editor.button("Add hitch").click();
  await expect.poll(() => editor.reading("Clearance")).toBeGreaterThan(0);
  await page.reload();
  await editor.button("Play or pause").click();
  await editor.save("Save", folder);
  expect(camrig("run", join(folder.path, "third_person.json"))).toContain("peak speed");
  expect(readJson(join(folder.path, "third_person.json"))).toMatchObject({
    entities: [{ tug_proxy: true }, { name: "tug" }, { influence_field: { camera: "top_down" } }],
    cameras: [{ lens: { fov: 48 }, body: { profile: { mid: { radius: wider } } } }, { preset: "top_down" }],
    blends: { entries: [{ from: "third_person", to: "top_down", time: 4 }] },
  });
  expect(camrig("check", await editor.save("Save rig", folder))).toContain("third_person.camrig");
  const orbit = await editor.save("Save body.profile as a .camorbit file", folder);
  expect(camrig("check", orbit)).toContain(".camorbit");
});

test("a designer drives through a level of their own, and keeps the drive", async () => {
  const { page } = editor;
  const corners = [0, 1, 2, 0, 2, 3].flatMap((corner) => FLOOR.slice(3 * corner, 3 * corner + 3));
  const buffer = Buffer.from(new Float32Array(corners).buffer).toString("base64");
  await editor.drop("yard.gltf", gltfFloor(`data:application/octet-stream;base64,${buffer}`));
  await editor.button("Keep as track").waitFor();
  const reaches = async (graph: string, least: number) => {
    await expect.poll(() => editor.reading(graph)).toBeGreaterThan(least);
  };
  const rests = (graph: string) => expect.poll(() => editor.reading(graph)).toBeLessThan(0.5);
  await reaches("Clearance", 1);
  await page.keyboard.down("KeyW");
  await reaches("Speed", 3);
  await page.keyboard.up("KeyW");
  await rests("Speed");
  await page.evaluate(() => {
    const pad = { connected: true, axes: [0, 0, 1, 0], buttons: [] };
    navigator.getGamepads = () => [pad as unknown as Gamepad];
  });
  await reaches("Turn rate", 100);
  await page.evaluate(() => void (navigator.getGamepads = () => []));
  await editor.field("body.recentre").uncheck();
  await rests("Speed");
  const height = await editor.reading("Clearance");
  await editor.drag(editor.field("The game's view"), [0, 100]);
  await reaches("Clearance", height + 0.3);
  await editor.button("Keep as track").click();
  await editor.save("Save", folder);
  expect(readJson(join(folder.path, "demo.json"))).toMatchObject({ level: { file: "yard.gltf" } });
  expect(camrig("run", join(folder.path, "demo.json"))).toContain("least clearance");
});

test("a bad file or value shows its message and loses nothing", async () => {
  await editor.type("priority", "42");
  await editor.drop("broken.json", '{"format": 1, "duration": 1, "cameras": [{"name": "a", "body": "folow"}]}');
  await expect.poll(editor.message).toMatch(/broken\.json: cameras\[0\]\.body.*did you mean "follow"/);
  await editor.drop("half.gltf", gltfFloor("half.bin"));
  await expect.poll(editor.message).toContain('needs "half.bin"');
  await editor.type("body.halflife", "-1");
  expect(await editor.message()).toContain("body.halflife");
  expect([await editor.number("body.halflife"), await editor.number("priority")]).toEqual([0.15, 42]);
  await editor.page.reload();
  expect(await editor.number("priority")).toBe(42);
});

test("names from files stay text", async () => {
  const name = '<img src=x><b id="bold">&amp;';
  const entities = [{ name, tug_volume: {} }];
  await editor.drop(
    "<i>.json",
    JSON.stringify({ format: 1, duration: 1, entities, cameras: [{ name, target: name }] }),
  );
  await expect.poll(editor.shownCamera).toContain(name);
  expect(await editor.field("Priorities").innerText()).toContain(name);
  expect(await editor.field("Name").inputValue()).toBe(name);
  expect(await editor.page.locator("img, #bold, i").count()).toBe(0);
});

test("a framing stage's zones are drawn over the game", async () => {
  await editor.pick("New", "side_scroller");
  await expect.poll(editor.shownCamera).toContain("side_scroller");
  const picture = async () => (await editor.field("The game's view").screenshot()).toString("base64");
  const withZones = await picture();
  await editor.button("Zones").click();
  await expect.poll(picture).not.toBe(withZones);
  await editor.button("Zones").click();
  await expect.poll(picture).toBe(withZones);
});
