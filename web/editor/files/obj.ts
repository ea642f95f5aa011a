// The triangles of an OBJ file.
import { ShapeUtils, Vector2, Vector3 } from "three";
import { CamrigError } from "../../src/error.js";

/** The command line's importer rounds the whole part and the fraction to floats apart. A run must get the same bits. */
function toFloat(word: string | undefined): number {
  const parts = /^([+-]?)(\d*)(\.\d{0,15})?\d*(?:e([+-]?\d+))?$/i.exec(word ?? "?");
  if (!parts) return NaN;
  const [, sign, whole, fraction = "", power = "0"] = parts;
  const size = Math.fround(Math.fround(Number(whole)) + Math.fround(Number(`0${fraction}`)));
  return Math.fround((sign === "-" ? -size : size) * Math.fround(10 ** Number(power)));
}

/** A polygon may be concave, so a fan will not do. */
function triangulate(corners: number[], vertices: number[]): number[] {
  if (corners.length <= 3) return corners.length === 3 ? corners : [];
  const points = corners.map((corner) => new Vector3().fromArray(vertices, 3 * corner));
  const normal = new Vector3();
  points.forEach((point, i) => normal.add(new Vector3().crossVectors(point, points[(i + 1) % points.length])));
  const sizes = normal.toArray().map(Math.abs);
  const axis = sizes.indexOf(Math.max(...sizes));
  const flip = Math.sign(normal.getComponent(axis)) || 1;
  const flat = points.map((p) => new Vector2(p.getComponent((axis + 1) % 3) * flip, p.getComponent((axis + 2) % 3)));
  return ShapeUtils.triangulateShape(flat, [])
    .flat()
    .map((corner) => corners[corner]);
}

export function parseObj(name: string, text: string): { vertices: number[]; indices: number[] } {
  const vertices: number[] = [];
  const indices: number[] = [];
  text
    .replace(/\\\r?\n/g, " ")
    .split(/\r\n|\r|\n/)
    .forEach((line, index) => {
      const [keyword, ...words] = line.replace(/#.*/, "").trim().split(/\s+/);
      const fail = (cause: string) => new CamrigError("invalid", `line ${index + 1}`, cause, name);
      if (keyword === "v") {
        const point = [toFloat(words[0]), toFloat(words[1]), toFloat(words[2])];
        if (!point.every(Number.isFinite)) throw fail("a vertex must be three numbers");
        vertices.push(...point);
      } else if (keyword === "f") {
        const count = vertices.length / 3;
        const corners = words.map((word) => parseInt(word, 10)).map((n) => (n < 0 ? count + n : n - 1));
        if (!corners.every((corner) => corner >= 0 && corner < count)) throw fail("a face names a missing vertex");
        indices.push(...triangulate(corners, vertices));
      }
    });
  return { vertices, indices };
}
