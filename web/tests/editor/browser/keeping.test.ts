// Nothing is lost: in the game's folder, or in the browser.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { editorTabs } from "../../support/editor-page.js";
import { GAME_FOLDER, lineChanges } from "../../support/game-folder.js";
import { Random } from "../../support/random.js";

const openTab = editorTabs();

/** The page's private file system has the same handles as a folder that the user picks. */
function offerFolder(page: Page, contents: Record<string, string>): Promise<void> {
  return page.evaluate(async (files) => {
    const game = await (await navigator.storage.getDirectory()).getDirectoryHandle("game", { create: true });
    for (const [path, text] of Object.entries(files)) {
      let folder = game;
      for (const name of path.split("/").slice(0, -1)) folder = await folder.getDirectoryHandle(name, { create: true });
      const stream = await (await folder.getFileHandle(path.replace(/.*\//, ""), { create: true })).createWritable();
      await stream.write(text);
      await stream.close();
    }
    Object.assign(window, { showDirectoryPicker: () => Promise.resolve(game) });
  }, contents);
}

function readFolder(page: Page): Promise<Record<string, string>> {
  return page.evaluate(async () => {
    const files: Record<string, string> = {};
    const queue = [{ start: "", folder: await (await navigator.storage.getDirectory()).getDirectoryHandle("game") }];
    for (const { start, folder } of queue) {
      for await (const [name, entry] of folder.entries()) {
        if (entry.kind === "directory") queue.push({ start: `${start}${name}/`, folder: entry });
        else
          files[start + name] = new TextDecoder("utf-8", { ignoreBOM: true }).decode(
            await (await entry.getFile()).arrayBuffer(),
          );
      }
    }
    return files;
  });
}

test("a game's folder is saved in place, one line for each edit, and never over another's change", async () => {
  const editor = await openTab({ hosted: true });
  const { page } = editor;
  const changes = async () =>
    Object.entries(await readFolder(page))
      .flatMap(([path, text]) => lineChanges(GAME_FOLDER[path] ?? "", text).added)
      .sort();
  await offerFolder(page, GAME_FOLDER);
  await editor.button("Open folder").click();
  await editor.select("chase");
  expect(await page.locator(".destination b").allInnerTexts()).toEqual([
    "rigs/chase.camrig",
    "rigs/orbits/wide.camorbit",
  ]);
  await editor.field("priority").fill("12");
  await page.keyboard.press("Control+s");
  await expect.poll(changes).toEqual(['"priority": 12,']);
  await editor.button("Live save").click();
  await editor.unfold("mid");
  await editor.type("mid.radius", "6.5");
  await expect.poll(changes).toEqual(['"mid": { "height": 10, "radius": 650 },', '"priority": 12,']);

  await offerFolder(page, { "rigs/chase.camrig": GAME_FOLDER["rigs/chase.camrig"].replace("10", "77") });
  await editor.type("priority", "13");
  await editor.answer("Load what is on disk");
  await expect.poll(() => editor.number("priority")).toBe(77);
  await editor.button("Undo").click();
  await expect.poll(changes).toContain('"priority": 13,');

  // The page still has the folder after a reload.
  await expect.poll(() => page.title()).toBe("game · camrig");
  await editor.reload();
  await editor.select("chase");
  await editor.type("priority", "14");
  await editor.button("Save").click();
  await expect.poll(changes).toContain('"priority": 14,');
});

test("neither a second tab, nor New and a reload, loses work", async () => {
  const first = await openTab();
  await first.type("priority", "42");
  const second = await openTab();
  await first.type("body.halflife", "0.5");
  await second.type("priority", "7");
  await first.reload();
  expect([await first.number("priority"), await first.number("body.halflife")]).toEqual([42, 0.5]);
  await first.page.close();
  await second.pick("New", "security");
  await second.reload();
  await expect.poll(second.shownCamera).toContain("security");
  await second.button("Recent").click();
  await second.button("Open demo").first().click();
  await expect.poll(() => second.number("priority")).toBe(7);
});

test("one edit is enough to be kept, and a seeded run of edits, deletes and undos outlasts each reload", async () => {
  const editor = await openTab();
  const random = new Random(7);
  const press = (name: string) => editor.button(name).dispatchEvent("click");
  await editor.type("priority", "42");
  await editor.pick("New", "choosing");
  for (let round = 0; round < 3; round++) {
    for (let step = 0; step < 5; step++) {
      await editor.field("Outline").locator(":scope > .item").nth(random.below(3)).dispatchEvent("click");
      const action = random.pick(step > 1 ? ["priority", "Name", "Delete", "Undo"] : ["Duplicate"]);
      await (action === "priority" || action === "Name" ? editor.type(action, `${round + 1}${step}`) : press(action));
    }
    const text = await editor.source("choosing.json");
    await editor.reload();
    expect([await editor.source("choosing.json"), await editor.message()]).toEqual([text, ""]);
  }
  await editor.pick("Recent", "Open demo");
  await expect.poll(() => editor.number("priority")).toBe(42);
});

/** As version 0.1.0 stored a project: documents parsed, other files as bytes. */
function storeAsFirstRelease(): void {
  const request = indexedDB.open("camrig-editor");
  request.onupgradeneeded = () => {
    const table = request.result.createObjectStore("files");
    const cameras = [{ name: "old", rig: "old.camrig", target: "hero", priority: 31 }];
    table.put({ format: 1, duration: 2, entities: [{ name: "hero", track: "walk.csv" }], cameras }, "mine.json");
    const additives = [{ type: "hold_size", max_fov: 2 }];
    table.put({ format: 1, body: { type: "dynamic_orbit", profile: "wide.camorbit" }, additives }, "old.camrig");
    table.put({ format: 1, roundness: 0.25 }, "wide.camorbit");
    table.put(new TextEncoder().encode("t,x,y,z,heading\n0,0,0,0,9\n2,4,0,0,9\n"), "walk.csv");
    table.put("mine.json", "/scene");
  };
}

test("a project of version 0.1.0 opens whole, and its text box keeps a draft until it is applied", async () => {
  const editor = await openTab({ prepare: storeAsFirstRelease });
  const { page } = editor;
  expect([await editor.number("priority"), await editor.number("roundness")]).toEqual([31, 0.25]);
  const edit = () => editor.button("Edit wide.camorbit as text").dispatchEvent("click");
  const twice = '{"format": 1, "roundness": 0.5,\n"roundness": 0.75}';
  await edit();
  await editor.field("Source").fill(twice);
  await page.keyboard.press("Control+s");
  await expect.poll(() => page.getByRole("dialog").getByRole("alert").innerText()).toMatch(/line 2.*roundness/);
  expect(await page.locator(".gutter .fault").innerText()).toBe("2");
  await page.keyboard.press("Escape");
  await editor.reload();
  await edit();
  expect(await editor.field("Source").inputValue()).toBe(twice);
  await editor.field("Source").fill('{"format": 1, "roundness": 0.75}');
  const downloads: string[] = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  await page.keyboard.press("Control+s");
  await expect.poll(() => downloads.length).toBeGreaterThan(0);
  expect(await editor.number("roundness")).toBe(0.75);

  // A bad file or value shows its message and changes nothing.
  await editor.drop({ "broken.json": '{"format": 1, "duration": 1, "cameras": [{"name": "a", "body": "folow"}]}' });
  await expect.poll(editor.message).toMatch(/broken\.json: cameras\[0\]\.body.*did you mean "follow"/);
  await editor.type("body.halflife", "-1");
  expect(await editor.message()).toContain("body.halflife");
  expect([await editor.number("body.halflife"), await editor.number("priority")]).toEqual([0.1, 31]);
  expect(downloads).toEqual(["mine.zip"]);
});
