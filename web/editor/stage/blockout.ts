import { DoubleSide, MeshLambertMaterial, type Plane } from "three";

const VERTEX = "vPlace = (modelMatrix * vec4(transformed, 1.0)).xyz;";

const FRAGMENT = `
  vec3 facing = abs(normalize(cross(dFdx(vPlace), dFdy(vPlace))));
  vec2 cell = facing.z > 0.7 ? vPlace.xy : facing.x > facing.y ? vPlace.yz : vPlace.xz;
  vec2 pixels = abs(fract(cell - 0.5) - 0.5) / fwidth(cell);
  float nearness = 1.0 - smoothstep(0.05, 0.4, max(fwidth(cell).x, fwidth(cell).y));
  float line = (1.0 - min(min(pixels.x, pixels.y), 1.0)) * nearness;
  float checker = mod(floor(cell.x / 4.0 + 0.001) + floor(cell.y / 4.0 + 0.001), 2.0);
  diffuseColor.rgb *= (facing.z > 0.7 ? vec3(0.2, 0.235, 0.3) : vec3(1.0)) * (1.0 - 0.3 * line - 0.07 * checker);
`;

/** Grey, with a line every metre: motion cannot be judged against a blank wall. */
export function blockoutMaterial(color: number, cutaway: Plane[]): MeshLambertMaterial {
  const material = new MeshLambertMaterial({ color, flatShading: true, side: DoubleSide, clippingPlanes: cutaway });
  material.onBeforeCompile = (shader) => {
    const after = (source: string, chunk: string, code: string) =>
      `varying vec3 vPlace;\n${source.replace(`#include <${chunk}>`, `#include <${chunk}>\n${code}`)}`;
    shader.vertexShader = after(shader.vertexShader, "begin_vertex", VERTEX);
    shader.fragmentShader = after(shader.fragmentShader, "color_fragment", FRAGMENT);
  };
  return material;
}
