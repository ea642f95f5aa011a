// The main flow, in a browser that has no folder API, as Firefox and Safari have not.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { editorTabs } from "../../support/editor-page.js";
import { floorModel, GAME_FOLDER, lineChanges } from "../../support/game-folder.js";
import { camrig, readJson, scratchFolder } from "../../support/native.js";

const openTab = editorTabs();
const [folder, game] = [scratchFolder(), scratchFolder()];

function withoutFolderApi(): void {
  for (const name of ["showDirectoryPicker", "showOpenFilePicker", "showSaveFilePicker"])
    Reflect.deleteProperty(window, name);
  Reflect.deleteProperty(DataTransferItem.prototype, "getAsFileSystemHandle");
}

test("a designer tunes a preset, adds a tug and a second camera, and ships it", async () => {
  const editor = await openTab({ prepare: withoutFolderApi });
  const { page } = editor;
  await editor.pick("New", "third_person");
  await editor.unfold("mid");
  const radius = await editor.number("body.profile.mid.radius");
  await editor.drag(editor.button("mid band"), [30, 0]);
  const wider = await editor.number("body.profile.mid.radius");
  expect(wider).toBeGreaterThan(radius + 0.3);
  await page.keyboard.press("Control+z");
  expect(await editor.number("body.profile.mid.radius")).toBe(radius);
  await editor.button("Redo").click();
  await editor.button("Share body.profile").click();
  await editor.unfold("lens");
  await editor.type("lens.fov", "48");
  await expect.poll(editor.shownCamera).toContain("48°");

  // A drag of a few pixels from the handle's very centre is a small change.
  await editor.pick("Add an object", "tug volume");
  await editor.field("The overview").click({ position: { x: 120, y: 150 } });
  await editor.button("Focus").click();
  await editor.button("Resize").click();
  await editor.drag(editor.field("The overview"), [11, 0], [1, 0]);
  expect(await editor.number("tug_volume.radius")).toSatisfy((size: number) => size > 6 && size < 7.5);

  await editor.button("Follow").click();
  await editor.pick("Add an object", "influence field");
  await editor.field("The overview").click();
  await expect.poll(editor.shownCamera).toContain("overlook");
  await editor.reload();
  const scene = await editor.save("Save", folder);
  expect(camrig("run", scene)).toContain("peak speed");
  expect(readJson(scene)).toMatchObject({
    entities: [{ tug_proxy: true }, { name: "tug" }, { influence_field: { camera: "overlook" } }],
    cameras: [{ preset: "third_person", lens: { fov: 48 }, body: { profile: "third_person.camorbit" } }, {}],
  });
  expect(readJson(join(folder.path, "third_person.camorbit"))).toMatchObject({ mid: { radius: wider } });
  expect(camrig("check", await editor.save("Save rig", folder))).toContain("third_person.camrig");
});

test("a folder comes back as a download with its folders, and one line changed", async () => {
  const editor = await openTab({ prepare: withoutFolderApi });
  for (const [path, text] of Object.entries(GAME_FOLDER)) game.write(path, text);
  const [chooser] = await Promise.all([editor.page.waitForEvent("filechooser"), editor.button("Open folder").click()]);
  await chooser.setFiles(game.path);
  await editor.select("chase");
  await editor.type("body.offset.z", "1.75");
  await editor.save("Save", game);
  const changes = Object.entries(GAME_FOLDER).flatMap(
    ([path, text]) => lineChanges(text, readFileSync(join(game.path, path), "utf8")).added,
  );
  expect(changes).toEqual(['"offset": [0.0, 1.75, 0.0]']);
  expect(camrig("check", join(game.path, "rigs/chase.camrig"))).toContain("chase.camrig");
});

test("a designer drives through a level of their own, and keeps the drive", async () => {
  const editor = await openTab({ prepare: withoutFolderApi });
  const { page } = editor;
  const { text, buffer } = floorModel("data/yard.bin", 3);
  await editor.drop({ "yard.gltf": text, "yard.bin": buffer });
  const reaches = (graph: string, least: number) => expect.poll(() => editor.reading(graph)).toBeGreaterThan(least);
  const usePad = (axes: number[]) =>
    page.evaluate(
      (held) =>
        void (navigator.getGamepads = () => [
          { connected: true, mapping: "", axes: held, buttons: [] } as unknown as Gamepad,
        ]),
      axes,
    );
  await editor.field("Character").waitFor();
  await editor.select("Scene and blends");
  await editor.type("level.scale", "100");
  await editor.button("Remove level.obj").dispatchEvent("click");
  await editor.button("Drive").click();
  await expect.poll(() => editor.reading("Clearance")).toSatisfy((metres: number) => metres > 1 && metres < 3);
  await usePad([0, 0, -1, 0, 0, -1]);
  await page.keyboard.down("KeyW");
  await reaches("Speed", 3);
  await page.keyboard.up("KeyW");
  expect(await editor.reading("Turn rate")).toBeLessThan(20);
  await usePad([0, 0, -1, 1, 0, -1]);
  await reaches("Turn rate", 100);
  await editor.button("Hitch").click();
  await expect.poll(() => editor.field("Warnings").innerText()).toContain("shortens the stick's input");

  // Neither mode's button loses the drive.
  await editor.button("Drive").click();
  await editor.pause();
  await editor.button("Timeline").click();
  await editor.pick("Keep as track", "Keep them too");
  await expect.poll(editor.message).toContain("The drive is now");
  const scene = await editor.save("Save", folder);
  const actions = readJson<{ timeline: { do: string }[] }>(scene).timeline.map((action) => action.do);
  expect(actions).toEqual(["impulse", "stick", "hitch", "look"]);
  expect(readJson(scene)).toMatchObject({ level: { file: "yard.gltf", scale: 100 } });
  expect(camrig("run", scene)).toContain("least clearance");
});
