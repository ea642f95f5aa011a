// The installed package's types, as a compiler and an editor see them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { gameWithPackage, WEB } from "../support/installed.js";
import { ROOT } from "../support/native.js";

const PEERS = ["three", "@types/three", "react", "@types/react", "@react-three/fiber", "@dimforge/rapier3d-compat"];
const game = gameWithPackage(...PEERS);
const HEAD = `import { createWorld, Presets, Stages, type Fields, type Json, type WorldObject } from "camrig";
const world = await createWorld();
const hero = world.createEntity("hero");
const camera = world.createPreset("third_person", hero);
const view = world.view();
declare const text: string, index: number, json: Json, fields: Fields;
`;

const MISTAKES = [
  'world.createPreset("thirdperson")',
  'camera.set("lens.fvo", 50)',
  'camera.set("lens.fov", "wide")',
  'camera.set("body", { type: "folow" })',
  'camera.set("body", { type: "look_at" })',
  'camera.set("body.damping", "bouncy")',
  'camera.set("additives[+]", "colision")',
  'camera.set("additives[1].strenght", 1)',
  'camera.set("additives.collision.strength", 1)',
  'camera.set("target", camera)',
  'camera.override({ "lens.fvo": 50 })',
  'camera.get("lens.fvo")',
  'camera.remove("additive[0]")',
  'camera.setter("lens.fov")("wide")',
  'const fov: string = camera.get("lens.fov")',
  'world.createCamera("a", { body: { type: "folow" } })',
  'world.createCamera("a", { body: { type: "follow", radius: 3 } })',
  'world.createCamera("a", { lens: { fvo: 50 } })',
  'world.createEntity("a", { tug_volume: { shape: "cone" } })',
  'world.createProfile("orbit", "a", { middle: {} })',
  'world.settings.set("maxdt", 1)',
  'hero.set("lens.fov", 50)',
  'world.emitImpulse({ position: { x: 0, y: 0 }, radius: 1, falloff: "soft" })',
  'world.events()[0].kind === "blend_begun"',
  "view.aspect = 1",
  "view.lens.fov = 1",
  "view.position.x = 1",
  'world.step("1")',
];

const RIGHT = [
  'const fov: number = camera.get("lens.fov")',
  'const offset: number[] = camera.get("body.offset")',
  'const target: string | null = camera.get("target")',
  'const type: string | undefined = camera.get("body")?.type',
  "const near: number = camera.get().lens.near",
  "hero.setPosition({ x: 1, y: 2 })",
  'camera.set("lens", view.lens)',
  'camera.set("body", camera.get("body"))',
  'camera.set("body.offset", { x: 0, y: 1, z: 2 })',
  'camera.set("target", hero)',
  "camera.set(`additives[${index}].halflife`, 1)",
  'camera.set("additives.collision.halflife", 1)',
  'camera.set("additives.my_shake.amplitude_gain", 1)',
  'camera.override({ "lens.fov": 50, "body.halflife": 0.2 })',
  'camera.insert("additives[0]", { type: Stages.perlin_noise, profile: "normal_mild" })',
  'world.createCamera("a", { body: { type: "follow", offset: [0, 1, 2] }, aim: "look_at" })',
  "world.createPreset(Presets.shoulder)",
  'const later: Promise<unknown> = world.loadRig("a.camrig")',
  'world.loadRig(JSON.parse("{}")).snap()',
  // What only the running program knows is left to the library.
  'camera.set(text, json), camera.set("body", fields), world.createCamera("a", fields), world.createPreset(text)',
  'const anyObject: WorldObject = camera; anyObject.set("anything", 1)',
];

/** What is typed up to the cursor, and something that must be offered there. */
const COMPLETIONS = [
  ['world.createPreset("|")', "third_person"],
  ['camera.set("|")', "lens.fov"],
  ['camera.get("|")', "additives.collision.halflife"],
  ['camera.set("lens.projection", "|")', "orthographic"],
  ['camera.set("body", { type: "|" })', "follow"],
];
const WITH_HELP = [
  ["Presets.|", "third_person", "character"],
  ["Stages.|", "look_at", "target"],
  ["camera.override({ | })", '"lens.fov"', "field of view"],
  ['world.createCamera("a", { lens: { | } })', "near", "near plane"],
  ['camera.set("body", { type: "follow", | })', "halflife", "Default: 0.1 s"],
];

const samples = [join(ROOT, "docs/web.md"), join(WEB, "README.md")].flatMap((page) =>
  [...readFileSync(page, "utf8").matchAll(/```tsx?\n(.*?)```/gs)].map(([, code]) => code),
);
const files = new Map<string, string>();
const add = (code: string) => {
  const path = game.write(
    `program${files.size}.tsx`,
    code.replace("|", (bar) => (code.startsWith(HEAD) ? "" : bar)),
  );
  files.set(code, path);
  return path;
};
const typed = [...COMPLETIONS, ...WITH_HELP].map(([line]) => line);
[...[...MISTAKES, ...typed].map((line) => HEAD + line), ...samples].forEach(add);
const rightLines = game.write("right.ts", HEAD + RIGHT.join(";\n"));

const { options } = ts.convertCompilerOptionsFromJson(
  { strict: true, module: "nodenext", target: "es2022", jsx: "react-jsx", types: [] },
  game.path,
);
const service = ts.createLanguageService({
  ...ts.sys,
  useCaseSensitiveFileNames: () => true,
  getCurrentDirectory: () => game.path,
  getCompilationSettings: () => options,
  getScriptFileNames: () => [...files.values(), rightLines],
  getScriptVersion: () => "",
  getScriptSnapshot: (path) => ts.ScriptSnapshot.fromString(ts.sys.readFile(path) ?? ""),
  getDefaultLibFileName: ts.getDefaultLibFilePath,
});

function errorsIn(path: string): string[] {
  return [...service.getSyntacticDiagnostics(path), ...service.getSemanticDiagnostics(path)].map(
    ({ messageText, file, start = 0 }) =>
      `${file?.text.slice(start, start + 40)}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`,
  );
}

function offered(line: string) {
  const [path, cursor] = [files.get(HEAD + line)!, (HEAD + line).indexOf("|")];
  const names = service.getCompletionsAtPosition(path, cursor, {})?.entries.map(({ name }) => name);
  const helpOf = (name: string) =>
    ts.displayPartsToString(
      service.getCompletionEntryDetails(path, cursor, name, {}, undefined, {}, undefined)?.documentation,
    );
  return { names, helpOf };
}

test("the declarations have no errors of their own", () => {
  const own = service
    .getProgram()!
    .getSourceFiles()
    .filter(({ fileName }) => fileName.includes("node_modules/camrig/"));
  expect(own.length).toBeGreaterThan(15);
  expect(own.flatMap(({ fileName }) => errorsIn(fileName))).toEqual([]);
});

test("right lines compile", () => expect(errorsIn(rightLines)).toEqual([]));

test("the manual's examples compile", () => {
  expect(samples.length).toBeGreaterThan(5);
  expect(samples.flatMap((code) => errorsIn(files.get(code)!))).toEqual([]);
});

test.each(MISTAKES)("%s is rejected", (line) => expect(errorsIn(files.get(HEAD + line)!)).toHaveLength(1));

test.each(COMPLETIONS)("%s offers %s", (line, name) => expect(offered(line).names).toContain(name));

test.each(WITH_HELP)("%s offers %s with its help", (line, name, help) => {
  expect(offered(line).names).toContain(name);
  expect(offered(line).helpOf(name)).toContain(help);
});
