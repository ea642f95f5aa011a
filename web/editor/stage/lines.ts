import { Color, type InterleavedBufferAttribute } from "three";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";
import type { Vec3 } from "../../src/index.js";

/** What only one of the two views shows. */
export const OVERVIEW_LAYER = 1;
export const GAME_LAYER = 2;

const tint = new Color();

/** Coloured lines that show through walls, and can be drawn anew each frame. */
export class Lines extends LineSegments2 {
  private readonly ends: Float32Array;
  private readonly colours: Float32Array;
  private used = 0;

  constructor(
    private readonly capacity: number,
    layer: number,
    linewidth: number,
    opacity: number,
  ) {
    const material = new LineMaterial({ vertexColors: true, depthTest: false, transparent: true, linewidth, opacity });
    super(new LineSegmentsGeometry(), material);
    [this.ends, this.colours] = [new Float32Array(6 * capacity), new Float32Array(6 * capacity)];
    this.geometry.setPositions(this.ends).setColors(this.colours);
    this.frustumCulled = false;
    this.renderOrder = 2;
    this.layers.set(layer);
    this.redraw(() => undefined);
  }

  /** `draw` calls `line` and `path`. */
  redraw(draw: () => void): void {
    this.used = 0;
    draw();
    this.geometry.instanceCount = this.used;
    this.visible = this.used > 0;
    for (const name of ["instanceStart", "instanceColorStart"]) {
      const { data } = this.geometry.getAttribute(name) as InterleavedBufferAttribute;
      data.clearUpdateRanges();
      data.addUpdateRange(0, 6 * this.used);
      data.needsUpdate = true;
    }
  }

  line(ends: ArrayLike<number>, colour: number): void {
    if (this.used === this.capacity) return;
    const at = 6 * this.used++;
    this.ends.set(ends, at);
    tint.set(colour).toArray(this.colours, at);
    tint.toArray(this.colours, at + 3);
  }

  /** A long one is thinned to `most` lines. */
  path(points: readonly Vec3[], colour: number, most: number): void {
    const stride = Math.ceil(points.length / most);
    for (let i = stride; i < points.length; i += stride) {
      const [from, to] = [points[i - stride], points[i]];
      this.line([from.x, from.y, from.z, to.x, to.y, to.z], colour);
    }
  }
}
