// The level and the walk through it, both in three.js's axes.
import { readFileSync } from "node:fs";
import { Mesh, Vector3 } from "three";
import { OBJLoader } from "three/addons/loaders/OBJLoader.js";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";

export function readLevel(path) {
  const parts = new OBJLoader().parse(readFileSync(path, "utf8")).children.filter((part) => part.isMesh);
  if (parts.length === 0) throw new Error(`${path}: has no triangles; the level must be an OBJ file`);
  return new Mesh(mergeGeometries(parts.map((part) => part.geometry.deleteAttribute("uv").deleteAttribute("normal"))));
}

/** A position for each frame, there and back, so that it can repeat without a jump. The file is Z-up. */
export function readWalk(path, dt) {
  const [header, ...rows] = readFileSync(path, "utf8").trim().split(/\r?\n/);
  const keys = rows.map((row) => row.split(",").map(Number));
  if (!header.startsWith("t,x,y,z") || keys.length < 2 || keys.flat().some(Number.isNaN)) {
    throw new Error(`${path}: must be two or more rows of numbers under the columns t,x,y,z`);
  }
  const point = ([, x, y, z]) => new Vector3(x, z, -y);
  const walk = [];
  for (let t = keys[0][0], i = 0; t < keys.at(-1)[0]; t += dt) {
    while (keys[i + 1][0] < t) i++;
    walk.push(point(keys[i]).lerp(point(keys[i + 1]), (t - keys[i][0]) / (keys[i + 1][0] - keys[i][0])));
  }
  return [...walk, ...[...walk].reverse()];
}
