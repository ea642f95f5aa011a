// One table of files, which the command and the editor must read alike or refuse in the same words.
import { mkdirSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { describeModel, readLevel } from "../../editor/engine/readers.js";
import { newProject, type Project } from "../../editor/files/project.js";
import { editorTrace } from "../support/engine.js";
import { camrig, expectSameTrace, nativeTrace, ROOT, scratchFolder } from "../support/native.js";

type Contents = Record<string, string | Uint8Array>;

const folder = scratchFolder();
const bytesOf = (content: string | Uint8Array) =>
  typeof content === "string" ? new TextEncoder().encode(content) : content;
const filesOf = (contents: Contents) => new Map(Object.entries(contents).map(([path, held]) => [path, bytesOf(held)]));
const seed = (name: string) => new Uint8Array(readFileSync(join(ROOT, "fuzz/seeds", name)));

const WALL = "v -3.1 -1 0.7\nv 3.3 -1 0.1\nv 0.1 4.7 0.3\n";
const buffer = (z: number) => new Uint8Array(Float32Array.of(-3, -1, z, 3, -1, z, 0, 5, z, 0, 1).buffer);
const model = (more: object = {}) =>
  JSON.stringify({
    asset: { version: "2.0" },
    nodes: [{ mesh: 0 }, { name: "cart", children: [2] }, { name: "hero" }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    animations: [1, 2].map((node) => ({
      samplers: [{ input: 1, output: 2 }],
      channels: [{ sampler: 0, target: { node, path: "translation" } }],
    })),
    accessors: [
      { bufferView: 0, componentType: 5126, count: 3, type: "VEC3" },
      { bufferView: 0, byteOffset: 36, componentType: 5126, count: 2, type: "SCALAR", max: [1] },
      { bufferView: 0, componentType: 5126, count: 2, type: "VEC3" },
    ],
    bufferViews: [{ buffer: 0, byteLength: 44 }],
    buffers: [{ uri: "data/the%20wall.bin", byteLength: 44 }],
    ...more,
  });
const withBuffer = (text: string): Contents => ({ "art/a.gltf": text, "art/data/the wall.bin": buffer(0.5) });

/** The first file is the level or the track. The camera's boom crosses the level, so the trace depends on both. */
function sceneFor(contents: Contents) {
  const [file] = Object.keys(contents);
  const walk = [-1, 3].map((x, t) => ({ t, position: [x, 0.4, -0.6] }));
  const track = file.endsWith(".csv") ? file : file.endsWith(".gltf") ? { file, node: "hero" } : walk;
  const body = { type: "follow", offset: [0, 0.1, 4], offset_relative: true };
  return {
    format: 1,
    duration: 1,
    axes: "y_up",
    ...(track === file ? {} : { level: file }),
    entities: [{ name: "hero", track }],
    cameras: [{ target: "hero", body, additives: [{ type: "collision", anchor_offset: [0, 0, 0] }] }],
  };
}

function save(contents: Contents): Project {
  const all = { "scene.json": JSON.stringify(sceneFor(contents)), ...contents };
  for (const [path, content] of Object.entries(all)) {
    mkdirSync(dirname(join(folder.path, path)), { recursive: true });
    folder.write(path, content);
  }
  return newProject("test", "scene.json", filesOf(all));
}

function commandRefusal(): string {
  try {
    return camrig("run", join(folder.path, "scene.json"));
  } catch (error) {
    const { stderr } = error as { stderr: string };
    return stderr
      .replace(/^camrig: /, "")
      .replace(`${realpathSync(folder.path)}/`, "")
      .trim();
  }
}

test.each<[string, Contents]>([
  ["a concave face", { "a.obj": seed("floor.obj") }],
  ["an OBJ as typed", { "a.obj": `\uFEFF# C:\\\n  ${WALL.replaceAll("\n", " 1 1 1 1 # c\r\n")}vt 0.5\nf 1 2 3 # c` }],
  ["meshopt", { "a.glb": seed("floor_meshopt.glb") }],
  ["Draco", { "a.glb": seed("floor_draco.glb") }],
  ["one glTF as level and track, with a buffer in a folder", withBuffer(`\uFEFF${model()}`)],
  ["semicolons", { "walks/a.csv": "Walk\nT;X;Y;Z;Yaw (deg);raw\n0;0;0;0;0;a\n\n1;1,5;0;2;90;b\n" }],
  ["quaternions", { "a.csv": "t,x,y,z,qx,qy,qz,qw\n0,0,0,0,0,0,0,1\n1,1,0,0,0.5,0.5,0.5,0.5\n" }],
])("%s: the same trace", (_, contents) => {
  const trace = editorTrace(save(contents));
  expectSameTrace(trace, nativeTrace(join(folder.path, "scene.json")));
});

test.each<[string, Contents]>([
  ["a.obj: is empty", { "a.obj": "" }],
  ["a.obj: is UTF-16", { "a.obj": new Uint8Array(Buffer.from(`\uFEFF${WALL}`, "utf16le")) }],
  ["a.obj: is an FBX", { "a.obj": "Kaydara FBX Binary  \0" }],
  ["a.glb: is a Git LFS pointer", { "a.glb": "version https://git-lfs.github.com/spec/v1\n" }],
  ['a.obj: line 2: "x" is not a number', { "a.obj": "v 0 0 0\nv x 0 0" }],
  ['a.obj: line 4: "99999999999" names no vertex', { "a.obj": `${WALL}f 1 2 99999999999` }],
  ["a.obj: has no triangles", { "a.obj": WALL }],
  ["a.glb: bufferViews", { "a.glb": seed("floor_draco.glb").fill(0, -130) }],
  ["a.glb: is cut short", { "a.glb": seed("floor_meshopt.glb").slice(0, 100) }],
  ["art/a.gltf: line 1, column", withBuffer(model().slice(0, -1))],
  ["art/a.gltf: extensionsRequired: CESIUM_RTC", withBuffer(model({ extensionsRequired: ["CESIUM_RTC"] }))],
  ["art/a.gltf: animations: none moves", withBuffer(model({ animations: [] }))],
  ['a.csv: line 1: unknown column "pich"', { "a.csv": "t,x,y,z,pich\n0,0,0,0,0" }],
  ["a.csv: line 3: t goes back from 1.5 to 1e-07", { "a.csv": "t,x,y,z\n1.5,0,0,0\n1e-7,0,0,0" }],
  ["a.csv: line 2: has a quotation mark", { "a.csv": 't,x,y,z\n0,0,0,"0' }],
  ["scene.json: line 2, column 8: not valid JSON: duplicate", { "scene.json": '{"format": 1,\n"format": 1}' }],
  ["scene.json: must hold one object", { "scene.json": "[]" }],
  ["no comma after the last item", { "scene.json": '{"format": 1,}' }],
])("%s: the same refusal", (part, contents) => {
  const project = save(contents);
  const message = commandRefusal();
  expect(message).toContain(part);
  expect(() => editorTrace(project)).toThrow(expect.objectContaining({ message }) as Error);
});

test("a level is read again only when it or its buffer changes", () => {
  const files = filesOf(withBuffer(model()));
  const first = readLevel(files, "art/a.gltf");
  expect(readLevel(new Map(files), "art/a.gltf")).toBe(first);
  expect(readLevel(files.set("art/data/the wall.bin", buffer(7)), "art/a.gltf").vertices[2]).toBe(7);
  files.delete("art/data/the wall.bin");
  expect(() => readLevel(files, "art/a.gltf")).toThrow('needs "art/data/the wall.bin"');
});

test("a model tells what it offers without its buffers", () => {
  expect(describeModel(filesOf({ "art/a.gltf": model() }), "art/a.gltf")).toEqual({
    hasMeshes: true,
    buffers: ["art/data/the wall.bin"],
    nodes: ["cart", "hero"].map((name) => ({ name, camera: false, animations: [], duration: 1 })),
  });
});
