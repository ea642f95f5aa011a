import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { editorTabs } from "../../support/editor-page.js";
import { camrig, SCENES, scratchFolder } from "../../support/native.js";

const openTab = editorTabs();
const folder = scratchFolder();

test("the inspector keeps the click after typing, whole numbers, and each box's own undo", async () => {
  const editor = await openTab();
  const { page } = editor;
  await editor.pick("New", "choosing");
  await editor.select("chase");
  await editor.button("Solo chase").click();
  await editor.field("Name").fill("runner");
  await editor.unfold("collision");
  await editor.field("additives[0].mask layer 1").click();
  await expect.poll(() => editor.button("Solo runner").getAttribute("aria-pressed")).toBe("true");
  await editor.field("priority").fill("99");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  expect(await editor.number("priority")).toBe(0);
  expect(await editor.source("choosing.json")).toContain('"mask": 4294967293');

  await editor.select("Scene and blends");
  await editor.button("Blend from east to north").click();
  await page.keyboard.type("0.5\n");
  expect(await editor.number("blends.entries[1].time")).toBe(0.5);
  await editor.field("axes").selectOption("y_up");
  await editor.select("west");
  expect(await editor.number("position.y")).toBe(4);
  await editor.button("Delete").click();
  expect(await editor.source("choosing.json")).not.toMatch(/"west"|null/);
});

test("the worst frame can be reached and explained, in a scene and in a recording", async () => {
  const editor = await openTab();
  const largest = () => editor.field("Stages").locator(".most td").allInnerTexts();
  await editor.type("Time", "21.5");
  await editor.button("Next frame").click();
  await expect.poll(() => editor.number("Time")).toBe(21.517);
  await editor.button("Zoom in").click();
  await editor.button("Zoom in").click();
  const peak = editor.button("Go to the peak speed");
  await expect.poll(() => peak.innerText()).toMatch(/at 2[12]\.\d+ s/);
  await peak.click();
  await expect.poll(() => editor.reading("Speed")).toBe(parseFloat((await peak.innerText()).slice(5)));
  const [cause, metres] = await largest();
  expect([cause, parseFloat(metres) < 0.3]).toEqual(["blend", true]);

  const path = join(folder.path, "bug.camrec");
  camrig("run", join(SCENES, "rail.json"), "--record", path);
  await editor.drop({ "bug.camrec": readFileSync(path) });
  await expect.poll(editor.shownCamera).toContain("rail");
  await editor.button("Go to the peak speed").click();
  await expect.poll(async () => (await largest())[0]).toBe("track");
});

test("actions, rail points and keys are added and dragged", async () => {
  const editor = await openTab();
  await editor.pick("New", "rail");
  await editor.type("Time", "2");
  await expect.poll(() => editor.number("Time")).toBe(2);
  await editor.pick("Add an action", "set");
  await editor.type("value", "30");
  await editor.drag(editor.button("set at 2 s"), [-40, 0]);
  expect(await editor.number("t")).toBeLessThan(1.8);
  await expect.poll(editor.shownCamera).toContain("30°");

  await editor.select("rail");
  await editor.button("Focus").click();
  const before = await editor.source("rail.json");
  await editor.drag(editor.button("Drag body.points[0]"), [25, 0]);
  const after = (await editor.source("rail.json")).split("\n");
  expect(after.filter((line) => !before.includes(line))).toEqual([expect.stringMatching(/\[-?\d+\.\d+, /)]);

  await editor.pick("Add a camera", "keyed shot");
  await expect.poll(editor.shownCamera).toContain("shot");
  await editor.drag(editor.field("The overview"), [60, 0], [-100, -120]);
  await editor.button("Key the overview").click();
  expect(JSON.parse(await editor.source("rail.json"))).toMatchObject({
    cameras: [{}, { body: { keys: [{ t: 0 }, { t: 2 }] } }],
  });
});

test("names from files stay text, and no name or warning is cut off", async () => {
  const editor = await openTab();
  const name = '<img src=x><b id="bold">&amp;_a_long_name_indeed';
  const cameras = [{ name, target: name, additives: ["tug_aim"] }];
  await editor.drop({
    "<i>.json": JSON.stringify({ format: 1, duration: 700, entities: [{ name, tug_volume: {} }], cameras }),
  });
  await expect.poll(() => editor.field("Warnings").innerText()).toContain(`${name}, tug_`);
  expect(await editor.field("Warnings").innerText()).toContain("only the first 600 s");
  expect(await editor.field("Priorities").innerText()).toContain(name);
  expect(await editor.page.locator("img, #bold, i").count()).toBe(0);
  const isCut = (all: Element[]) =>
    all.filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.textContent);
  expect(
    await editor.page
      .locator("#outline span, #director .scroll, #warnings li, .label, #transport, #toolbar")
      .evaluateAll(isCut),
  ).toEqual([]);
});

test("a framing stage's zones are drawn over the game", async () => {
  const editor = await openTab();
  await editor.pick("New", "side_scroller");
  await expect.poll(editor.shownCamera).toContain("side_scroller");
  const picture = async () => (await editor.field("The game's view").screenshot()).toString("base64");
  const withZones = await picture();
  await editor.button("Zones").click();
  await expect.poll(picture).not.toBe(withZones);
});
