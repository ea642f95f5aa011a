// `camrig schema`, judged by an independent validator.
import { Ajv } from "ajv";
import { loadCamrig } from "camrig";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { camrig, readJson, sceneNames, SCENES, scratchFolder } from "./support/native.js";

const EXTENSIONS = {
  scene: "json",
  rig: "camrig",
  orbit: "camorbit",
  noise: "camnoiseprofile",
  blend: "camblendprofile",
};
type Kind = keyof typeof EXTENSIONS;

const folder = scratchFolder();
const library = await loadCamrig();
const schemaOf = (kind: string) => JSON.parse(camrig("schema", kind)) as object;
const ajv = new Ajv({ strictTypes: false, allowUnionTypes: true });
const validators = Object.fromEntries(Object.keys(EXTENSIONS).map((kind) => [kind, ajv.compile(schemaOf(kind))]));
const faults = (kind: Kind, file: unknown) => (validators[kind](file) ? [] : validators[kind].errors);

test.each(Object.keys(EXTENSIONS))("the %s schema is a valid draft 7 schema", (kind) => {
  expect(ajv.validateSchema(schemaOf(kind))).toBe(true);
});

test.each(sceneNames)("it accepts %s", (name) => {
  expect(faults("scene", readJson(join(SCENES, name)))).toEqual([]);
});

test.each(library.presets().map(({ name }) => name))("it accepts the preset %s, terse and spelt out", (name) => {
  const world = library.createWorld();
  const camera = world.createPreset(name);
  expect(faults("rig", camera.save())).toEqual([]);
  expect(faults("rig", { format: 1, ...(camera.get() as object) })).toEqual([]);
  world.dispose();
});

test.each(["orbit", "noise", "blend"] as const)("it accepts a %s profile with every default", (type) => {
  const world = library.createWorld();
  expect(faults(type, { format: 1, ...(world.createProfile(type, "spelt").get() as object) })).toEqual([]);
  world.dispose();
});

describe("it refuses what the loader refuses", () => {
  const scene = { format: 1, duration: 1 };
  test.each<[Kind, object]>([
    ["scene", { format: 1 }],
    ["scene", { ...scene, format: 2 }],
    ["scene", { ...scene, duration: -1 }],
    ["scene", { ...scene, camras: [] }],
    ["scene", { ...scene, axes: "x_up" }],
    ["scene", { ...scene, entities: [{ position: [0, 0, 0] }] }],
    ["scene", { ...scene, boxes: [{ min: [0, 0, 0] }] }],
    ["scene", { ...scene, cameras: [{ name: "a", body: { type: "follow", halflife: -1 } }] }],
    ["scene", { ...scene, timeline: [{ t: 0, do: "dance" }] }],
    ["rig", {}],
    ["rig", { format: 1, body: "folow" }],
    ["rig", { format: 1, body: "look_at" }],
    ["rig", { format: 1, body: { type: "follow", ofset: [0, 0, 0] } }],
    ["rig", { format: 1, lens: { fov: 200 } }],
    ["rig", { format: 1, position: [0, 0, 0, 0] }],
    ["orbit", { format: 1, roundness: 2 }],
    ["noise", { format: 1, x: [{ octaves: 1.5 }] }],
    ["blend", { format: 1, default: { curve: "wobbly" } }],
  ])("%s: %j", (kind, file) => {
    expect(faults(kind, file)).not.toEqual([]);
    expect(() => camrig("check", folder.write(`bad.${EXTENSIONS[kind]}`, file))).toThrow(/bad\.\w+: /);
  });
});
