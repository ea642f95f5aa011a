import { Triangle, Vector3 } from "three";
import type { Run } from "../engine/run.js";

const CANDIDATES = 300;

/** A place to stand in a level that is new, in the editor's axes: a roomy, level floor, and low rather than a roof. */
export function findFooting(run: Run): Vector3 {
  const { vertices, indices } = run.level();
  const { world, space } = run;
  const corner = (i: number) => space.point(new Vector3().fromArray(vertices, 3 * indices[i]));
  const floors: { centre: Vector3; area: number }[] = [];
  for (let i = 0; i < indices.length; i += 3) {
    const triangle = new Triangle(corner(i), corner(i + 1), corner(i + 2));
    const rise = triangle.getNormal(new Vector3()).z;
    if (rise > 0.8) floors.push({ centre: triangle.getMidpoint(new Vector3()), area: triangle.getArea() });
  }
  const largest = floors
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
