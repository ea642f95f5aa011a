// Usage: node bench/compare.mjs [--level FILE.obj] [--walk FILE.csv]
// Without --walk, the walk is LEVEL_walk.csv beside the level.
// Times camrig beside camera-controls. Their rounds alternate, and each one's best counts, since noise only adds.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { Object3D, PerspectiveCamera } from "three";
import { withCameraControls, withCamrig, withPrivateGoal } from "./contenders.mjs";
import { readLevel, readWalk } from "./inputs.mjs";

const DT = 1 / 60;
const WARM_ROUNDS = 15;
const ROUNDS = 41;
/** Metres. A camera farther than this from the hero has not done the job that is being timed. */
const FARTHEST = 12;

const bundled = (name) => fileURLToPath(new URL(`../../scenes/${name}`, import.meta.url));

/** Gives a function that runs the whole walk, and returns the nanoseconds of one frame. */
async function enter(contender, walk, level) {
  const camera = new PerspectiveCamera(60, 16 / 9, 0.1, 1000);
  const hero = new Object3D();
  hero.position.copy(walk[0]);
  const frame = await contender(camera, hero, level);
  return () => {
    const start = performance.now();
    for (let i = 0; i < walk.length; i++) {
      hero.position.copy(walk[i]);
      frame(DT);
    }
    const elapsed = performance.now() - start;
    if (!(camera.position.distanceTo(hero.position) < FARTHEST)) throw new Error(`${contender.name} lost the hero`);
    return (elapsed * 1e6) / walk.length;
  };
}

async function compare(title, wanted, walk, level) {
  const runs = [];
  for (const contender of [withCamrig, withCameraControls, withPrivateGoal])
    runs.push(await enter(contender, walk, level));
  const rounds = Array.from({ length: WARM_ROUNDS + ROUNDS }, () => runs.map((run) => run())).slice(WARM_ROUNDS);
  const [ours, ...theirs] = runs.map((_, side) => Math.min(...rounds.map((round) => round[side])));
  const peers = theirs.map((time) => `${time.toFixed(0)} ns (${(time / ours).toFixed(1)}x)`);
  printRow(title, [`${ours.toFixed(0)} ns`, ...peers, `${wanted}x`]);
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
await compare("follow + look-at", 2, walk);
await compare(`with collision, on ${triangles} triangles`, 5, walk, level);
