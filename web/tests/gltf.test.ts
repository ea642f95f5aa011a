// `camrig run --gltf`, judged by gltf-validator and played by three.js. It needs the command: `make` builds it, or set
// CAMRIG to its path.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { AnimationMixer, LoopOnce, OrthographicCamera, PerspectiveCamera, Quaternion, Vector3 } from "three";
import { GLTFLoader, type GLTF } from "three/addons/loaders/GLTFLoader.js";
import { afterAll, expect, test, vi } from "vitest";

const validator = createRequire(import.meta.url)("gltf-validator") as {
  validateBytes(bytes: Uint8Array): Promise<{ issues: { messages: { severity: number }[] } }>;
};

const root = fileURLToPath(new URL("../..", import.meta.url));
const builds = ["build-dev/camrig", "build/camrig"].map((path) => join(root, path));
const command = process.env.CAMRIG ?? builds.find(existsSync) ?? builds[1];
const folder = mkdtempSync(join(tmpdir(), "camrig-gltf-"));
afterAll(() => rmSync(folder, { recursive: true }));
// three.js reports its progress through a data URI with this, which Node lacks.
vi.stubGlobal("ProgressEvent", Event);
vi.setConfig({ testTimeout: 60_000 });

// Right, up and forward in each convention.
const conventions = {
  z_up: [
    [1, 0, 0],
    [0, 0, 1],
    [0, 1, 0],
  ],
  y_up: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, -1],
  ],
  unity: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  unreal: [
    [0, 1, 0],
    [0, 0, 1],
    [1, 0, 0],
  ],
  "2d": [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, -1],
  ],
  "2d_y_down": [
    [1, 0, 0],
    [0, -1, 0],
    [0, 0, 1],
  ],
};
type Convention = keyof typeof conventions;

function parseRow(line: string) {
  const [t, view, , x, y, z, qx, qy, qz, qw, fov, cut] = line.split(",").map(Number);
  return { t, view, position: new Vector3(x, y, z), rotation: new Quaternion(qx, qy, qz, qw), fov, cut: cut === 1 };
}

async function bake(scene: string | object, extension: string, ...options: string[]) {
  const path = typeof scene === "string" ? join(root, scene) : join(folder, "scene.json");
  if (typeof scene !== "string") writeFileSync(path, JSON.stringify({ format: 1, ...scene }));
  const [model, trace] = [join(folder, `camera.${extension}`), join(folder, "trace.csv")];
  execFileSync(command, ["run", path, "--gltf", model, "--trace", trace, ...options]);
  const bytes = new Uint8Array(readFileSync(model));
  const { issues } = await validator.validateBytes(bytes);
  expect(issues.messages.filter((message) => message.severity <= 1)).toEqual([]);
  const gltf = await new GLTFLoader().parseAsync(bytes.buffer, "");
  return { gltf, rows: readFileSync(trace, "utf8").trim().split("\n").slice(1).map(parseRow) };
}

function play(gltf: GLTF) {
  const mixer = new AnimationMixer(gltf.scene);
  const action = mixer.clipAction(gltf.animations[0]).setLoop(LoopOnce, 1);
  action.clampWhenFinished = true;
  return (time: number, name: string) => {
    action.reset().play();
    mixer.setTime(time);
    return gltf.scene.getObjectByName(name)!;
  };
}

function expectTrace({ gltf, rows }: Awaited<ReturnType<typeof bake>>, axes: Convention = "z_up", units = 1) {
  const [right, up, forward] = conventions[axes].map((axis) => new Vector3().fromArray(axis));
  const toGltf = (v: Vector3) => new Vector3(v.dot(right), v.dot(up), -v.dot(forward));
  const nodeAt = play(gltf);
  const worst = { metres: 0, direction: 0, fov: 0 };
  for (const row of rows) {
    const eye = nodeAt(row.t, `view${row.view}`);
    worst.metres = Math.max(worst.metres, eye.position.distanceTo(toGltf(row.position).divideScalar(units)));
    for (const axis of [forward, up]) {
      const wanted = toGltf(axis.clone().applyQuaternion(row.rotation));
      worst.direction = Math.max(worst.direction, toGltf(axis).applyQuaternion(eye.quaternion).distanceTo(wanted));
    }
    worst.fov = Math.max(worst.fov, Math.abs(nodeAt(row.t, `view${row.view}_lens`).position.x - row.fov));
  }
  expect(rows.length).toBeGreaterThan(0);
  expect(worst.metres).toBeLessThan(1e-3);
  expect(worst.direction).toBeLessThan(1e-3);
  expect(worst.fov).toBeLessThan(1e-2);
}

// Two views. The first blends to another lens and back; the second is cut by a teleport.
function busyScene(axes: Convention, units: number) {
  const at = (...metres: number[]) => metres.map((length) => length * units);
  const lens = (fov: number) => ({ projection: "perspective", fov, roll: fov / 5 });
  const track = [
    { t: 0, position: at(1, 2, 3) },
    { t: 2, position: at(9, -4, 5) },
    { t: 2.3, position: at(-40, 7, 1), teleport: true },
    { t: 4, position: at(-30, 9, -6) },
  ];
  const chase = { target: "hero", body: { type: "follow", offset: at(3, 4, 5) }, aim: "look_at" };
  return {
    axes,
    units_per_metre: units,
    duration: 4,
    entities: [{ name: "hero", track }],
    cameras: [
      { name: "chase", priority: 1, lens: lens(70), ...chase },
      { name: "tower", position: at(20, 15, 10), target: "hero", aim: "look_at", lens: lens(25) },
      { name: "second", view: 1, ...chase },
    ],
    blends: { default: { time: 0.5 } },
    timeline: [{ t: 1, do: "set_priority", camera: "tower", priority: 2 }],
  };
}

const everyForm = (Object.keys(conventions) as Convention[]).flatMap((axes) => [
  { axes, units: 1, extension: "glb" },
  { axes, units: 100, extension: "gltf" },
]);

test.each(everyForm)(
  "$axes at $units units a metre plays back from .$extension",
  async ({ axes, units, extension }) => {
    const baked = await bake(busyScene(axes, units), extension);
    expect(baked.gltf.cameras[0]).toBeInstanceOf(PerspectiveCamera);
    expect(baked.gltf.cameras[1]).toBeInstanceOf(axes.startsWith("2d") ? OrthographicCamera : PerspectiveCamera);
    expectTrace(baked, axes, units);
  },
);

test.each(["demo", "flight", "racing", "choosing", "isometric"])("scenes/%s.json plays back", async (name) => {
  expectTrace(await bake(`scenes/${name}.json`, "glb"));
});

test("nothing glides through a cut", async () => {
  const { gltf, rows } = await bake(busyScene("y_up", 1), "glb");
  const second = rows.filter((row) => row.view === 1);
  const cut = second.findIndex((row) => row.cut && row.t > 0);
  expect(second[cut].position.distanceTo(second[cut - 1].position)).toBeGreaterThan(40);
  expect(play(gltf)(second[cut].t - 1.1e-4, "view1").position.distanceTo(second[cut - 1].position)).toBeLessThan(1e-3);
  // Blender takes a key within 0.0001 frame as exact, and would show the held pose on the frame of the cut.
  const { times } = gltf.animations[0].tracks.filter(({ name }) => name === "view1.position")[0];
  const held = Math.max(...times.filter((time) => time < second[cut].t - 1e-6));
  expect(second[cut].t - held).toBeCloseTo(1e-4, 5);
});

interface Animation {
  samplers: { output: number }[];
  channels: { sampler: number; target: { path: string; extensions: Record<string, { pointer: string }> } }[];
}

test("a changing field of view drives the camera through KHR_animation_pointer", async () => {
  const { gltf } = await bake(busyScene("y_up", 1), "glb");
  const { channels, samplers } = (gltf.parser.json as { animations: Animation[] }).animations[0];
  const pointing = channels.filter((channel) => channel.target.path === "pointer");
  expect(pointing).toHaveLength(1);
  expect(pointing[0].target.extensions.KHR_animation_pointer.pointer).toBe("/cameras/0/perspective/yfov");
  const { array } = await gltf.parser.loadAccessor(samplers[pointing[0].sampler].output);
  expect((array[0] * 180) / Math.PI).toBeCloseTo(70, 3);
  expect((array[array.length - 1] * 180) / Math.PI).toBeCloseTo(25, 3);
});

test("fast motion after ten hours, and frames of no length, stay within a millimetre", async () => {
  const track = [
    { t: 36000, position: [0, 0, 0] },
    { t: 36002, position: [600, 0, 0] },
  ];
  const camera = { target: "jet", body: "follow" };
  const times = join(folder, "times.txt");
  writeFileSync(times, `0\n36000\n${"0.0167\n0\n0.021\n".repeat(40)}`);
  const scene = { duration: 1, entities: [{ name: "jet", track }], cameras: [camera] };
  expectTrace(await bake(scene, "glb", "--frame-times", times));
});

test.each([0, 0.02, 0.04])("a run of %f s with no camera is valid, however its base64 ends", async (duration) => {
  expectTrace(await bake({ duration }, "gltf"));
});
