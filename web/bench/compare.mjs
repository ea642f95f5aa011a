// Usage: node bench/compare.mjs [--level FILE.obj] [--walk FILE.csv]
// Without --walk, the walk is LEVEL_walk.csv beside the level.
// Times camrig beside camera-controls. Their rounds alternate, and the best time of each stretch of the walk counts,
// since noise only adds.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { Object3D, PerspectiveCamera, Vector3 } from "three";
import * as contenders from "./contenders.mjs";
import { readLevel, readWalk } from "./inputs.mjs";

const DT = 1 / 60;
const WARM_ROUNDS = 15;
const ROUNDS = 41;
/** Frames. It is short, so that some round gets through it without being interrupted. */
const STRETCH = 500;
const STARTS = 9;
/** Metres. A camera farther than this from its subject has not done the job that is being timed. */
const FARTHEST = 12;

const FOLLOWERS = {
  contenders: [contenders.withCamrig, contenders.withCameraControls, contenders.withPrivateGoal],
  subject: (hero) => hero.position,
};
const VIEWERS = {
  contenders: [contenders.viewWithCamrig, contenders.viewWithCameraControls, contenders.viewWithPrivateGoal],
  subject: () => new Vector3(),
};

const bundled = (name) => fileURLToPath(new URL(`../../scenes/${name}`, import.meta.url));

/** Gives a function that runs the whole walk, and returns the milliseconds of each stretch. */
async function enter(contender, subject, walk, level) {
  const camera = new PerspectiveCamera(60, 16 / 9, 0.1, 1000);
  const hero = new Object3D();
  hero.position.copy(walk[0]);
  const frame = await contender(camera, hero, level);
  const timeStretch = (first) => {
    const end = Math.min(first + STRETCH, walk.length);
    const start = performance.now();
    for (let i = first; i < end; i++) {
      hero.position.copy(walk[i]);
      frame(DT);
    }
    return performance.now() - start;
  };
  return () => {
    const times = Array.from({ length: Math.ceil(walk.length / STRETCH) }, (_, i) => timeStretch(i * STRETCH));
    if (!(camera.position.distanceTo(subject(hero)) < FARTHEST)) throw new Error(`${contender.name} lost its subject`);
    return times;
  };
}

const sumOfBest = (rounds) => rounds[0].reduce((sum, _, i) => sum + Math.min(...rounds.map((times) => times[i])), 0);

async function compare(title, wanted, { contenders, subject }, walk, level) {
  const runs = [];
  for (const contender of contenders) runs.push(await enter(contender, subject, walk, level));
  const rounds = Array.from({ length: WARM_ROUNDS + ROUNDS }, () => runs.map((run) => run())).slice(WARM_ROUNDS);
  const [ours, ...theirs] = runs.map((_, side) => (sumOfBest(rounds.map((round) => round[side])) * 1e6) / walk.length);
  const peers = theirs.map((time) => `${time.toFixed(0)} ns (${(time / ours).toFixed(1)}x)`);
  printRow(title, [`${ours.toFixed(0)} ns`, ...peers, `${wanted}x`]);
}

/** The best of several new processes. */
function timeToFirstFrame(name) {
  const script = fileURLToPath(new URL("first-frame.mjs", import.meta.url));
  const times = Array.from({ length: STARTS }, () => Number(execFileSync(process.execPath, [script, name])));
  return `${Math.min(...times).toFixed(1)} ms`;
}

function printRow(title, cells) {
  console.log(title.padEnd(40) + cells.map((cell) => cell.padStart(19)).join(""));
}

const { values } = parseArgs({ options: { level: { type: "string" }, walk: { type: "string" } } });
const levelPath = values.level ?? bundled("level.obj");
const walkPath = values.walk ?? levelPath.replace(/\.[^./]*$/, "_walk.csv");
if (!levelPath.toLowerCase().endsWith(".obj") || !(values.walk ?? existsSync(walkPath))) {
  console.log("The comparison with camera-controls is left out: it needs an OBJ level, and a walk through it.");
  process.exit(0);
}
const walk = readWalk(walkPath, DT);
const level = readLevel(levelPath);
const triangles = level.geometry.attributes.position.count / 3;

printRow(`One three.js frame, in Node ${process.version}`, ["camrig", "camera-controls", "by private goal", "target"]);
await compare("follow + look-at", 2, FOLLOWERS, walk);
await compare(`with collision, on ${triangles} triangles`, 5, FOLLOWERS, walk, level);
await compare("viewer, turning and zooming", 2, VIEWERS, walk);
printRow("from import to first frame", ["camrig", "camera-controls"].map(timeToFirstFrame));
