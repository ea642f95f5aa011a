import { Color, Float32BufferAttribute, LineBasicMaterial, LineSegments, type BufferGeometry } from "three";
import type { DebugPart } from "../debug.js";
import type { Vec3 } from "../types.js";
import type { World } from "../world.js";

/** A world's debug drawing. Add it to the scene, and update it after each step. */
export class DebugLines extends LineSegments<BufferGeometry, LineBasicMaterial> {
  constructor(private readonly world: World) {
    super(undefined, new LineBasicMaterial({ vertexColors: true }));
    this.frustumCulled = false;
  }

  update(parts?: readonly DebugPart[]): void {
    const [positions, colours, colour] = [[] as number[], [] as number[], new Color()];
    const line = (from: Vec3, to: Vec3, hex: number) => {
      const { r, g, b } = colour.setHex(hex);
      positions.push(from.x, from.y, from.z, to.x, to.y, to.z);
      colours.push(r, g, b, r, g, b);
    };
    this.world.drawDebug({ line }, parts);
    // This frees the last frame's buffers on the GPU.
    this.geometry.dispose();
    this.geometry.setAttribute("position", new Float32BufferAttribute(positions, 3));
    this.geometry.setAttribute("color", new Float32BufferAttribute(colours, 3));
  }
}
