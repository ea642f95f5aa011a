// The processor time from an edit to the view's frame, and to the whole graphs: npx vite-node bench/editor.ts SCENE
// The scene's folder is read as the editor reads it. Drawing is left out.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Engine } from "../editor/engine/engine.js";
import { newProject } from "../editor/files/project.js";
import { isWanted } from "../editor/files/read.js";
import { Session } from "../editor/model/session.js";
import type { Controls } from "../editor/play/input.js";
import { Player } from "../editor/play/player.js";

const ROUNDS = 21;

const scene = process.argv[2] ?? "../scenes/demo.json";
const paths = readdirSync(dirname(scene), { recursive: true, encoding: "utf8" }).filter(isWanted);
const files = new Map(paths.map((path) => [path, new Uint8Array(readFileSync(join(dirname(scene), path)))]));
const session = new Session(
  await Engine.start(readFileSync("build/editor.wasm")),
  newProject("bench", basename(scene), files),
);

function milliseconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const median = (times: number[]) => times.toSorted((a, b) => a - b)[times.length >> 1].toFixed(0);

for (const share of [0, 0.5, 1]) {
  const player = new Player(session);
  const [views, graphs] = [[] as number[], [] as number[]];
  player.playing = false;
  player.seek(share * player.span[1]);
  for (let round = 0; round < ROUNDS; round++) {
    const view = milliseconds(() => {
      session.set(session.selection, "lens.fov", 40 + round);
      player.tick(0, () => ({}) as Controls);
    });
    views.push(view);
    graphs.push(view + milliseconds(() => player.surveyFor(Infinity)));
  }
  console.log(`paused at ${player.time.toFixed(0)} s: the view ${median(views)} ms, the graphs ${median(graphs)} ms`);
}
