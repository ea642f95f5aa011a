// Where the character can stand.
import { Triangle, Vector3 } from "three";
import type { Vec3 } from "../../src/index.js";
import { SceneRun } from "../engine/scene-run.js";
import { withScene, type Project } from "../files/project.js";
import { listOf } from "../files/values.js";
import { heroOf, vectorOf } from "./objects.js";
import type { Session } from "./session.js";

const CANDIDATES = 300;
/** Metres. */
const KNEE = 0.5;

/** The height of the first surface below a point, in the editor's axes. */
export function floorBelow({ world, space }: SceneRun, from: Vector3, reach: number): number | undefined {
  const to = from.clone().setZ(from.z - reach);
  const hit = world.physics.sweep({ from: space.scenePoint(from), to: space.scenePoint(to), radius: 0 });
  return hit ? from.z - hit.fraction * reach : undefined;
}

export function isStanding(run: SceneRun, feet: Vector3, drop = KNEE): boolean {
  return floorBelow(run, feet.clone().setZ(feet.z + KNEE), KNEE + drop) !== undefined;
}

/** Whether a track, in the scene's axes, runs mostly where there is no floor. */
export function leavesLevel(run: SceneRun, track: readonly Vec3[]): boolean {
  const places = track.filter((_, i) => i % Math.ceil(track.length / 40) === 0);
  return places.filter((place) => isStanding(run, run.space.point(place), 3)).length < places.length / 2;
}

/** Puts the character on the level's floor, unless it is there or a track carries it. */
export function withFooting(session: Session, project: Project): Project {
  const hero = heroOf(session);
  const run = new SceneRun(session.engine, project);
  try {
    return withScene(project, (scene) => {
      const item = listOf(scene, "entities").find(({ name }) => name === hero);
      if (!item || item.track || !scene.level) return;
      const feet = run.space.written((item.position ?? [0, 0]) as number[]);
      if (!isStanding(run, feet)) item.position = vectorOf(run.space.scenePoint(findFooting(run)));
    });
  } finally {
    run.dispose();
  }
}

/** A place to stand in a level that is new, in the editor's axes: a roomy, level floor, and low rather than a roof. */
export function findFooting(run: SceneRun): Vector3 {
  const { vertices, indices } = run.level();
  const { world, space } = run;
  const corner = (i: number) => space.point(new Vector3().fromArray(vertices, 3 * indices[i]));
  const floors: { centre: Vector3; area: number; rank: number }[] = [];
  for (let i = 0; i < indices.length; i += 3) {
    const triangle = new Triangle(corner(i), corner(i + 1), corner(i + 2));
    // A level in the wrong axes, or of the other hand, may have nothing that faces up.
    const rise = triangle.getNormal(new Vector3()).z;
    const rank = rise > 0.8 ? 2 : Number(rise < -0.8);
    floors.push({ centre: triangle.getMidpoint(new Vector3()), area: triangle.getArea(), rank });
  }
  const best = floors.reduce((most, { rank }) => Math.max(most, rank), 0);
  const largest = floors
    .filter(({ rank }) => rank === best)
    .sort((a, b) => b.area - a.area)
    .slice(0, CANDIDATES)
    .map(({ centre }) => centre);
  const room = (centre: Vector3) => {
    const head = space.scenePoint(centre.clone().setZ(centre.z + 1.5));
    return world.physics.clearance(head, 2 * world.unitsPerMetre) / world.unitsPerMetre;
  };
  const roomy = largest.filter((centre) => room(centre) > 1.2).sort((a, b) => a.z - b.z);
  return roomy[Math.floor(roomy.length / 4)] ?? largest[0] ?? new Vector3();
}
