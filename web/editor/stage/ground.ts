import { Box3, BoxGeometry, BufferAttribute, BufferGeometry, Group, Mesh, Plane, PlaneGeometry, Vector3 } from "three";
import type { SceneRun } from "../engine/scene-run.js";
import { blockoutMaterial } from "./blockout.js";

/** Metres. A 2D scene's boxes go far into the screen, and are drawn thin. */
const FLAT_DEPTH = 1;

/** What cameras collide with. */
export class Ground extends Group {
  /** The overview hides what is above it. */
  readonly cutaway = new Plane(new Vector3(0, 0, -1), 0);
  private readonly surface = blockoutMaterial(0xaab2bf, [this.cutaway]);
  private readonly backdrop = blockoutMaterial(0x4b5565, []);

  rebuild(run: SceneRun): void {
    for (const mesh of this.children as Mesh[]) mesh.geometry.dispose();
    this.clear();
    const { vertices, indices } = run.level();
    const level = new BufferGeometry().setAttribute("position", new BufferAttribute(vertices, 3));
    if (indices.length > 0) {
      this.add(new Mesh(level.setIndex(new BufferAttribute(indices, 1)).applyMatrix4(run.space.matrix), this.surface));
    }
    for (const { min, max } of run.boxes()) {
      const box = new Box3().setFromPoints([run.space.point(min), run.space.point(max)]);
      if (run.space.flat) [box.min.y, box.max.y] = [0, FLAT_DEPTH];
      const [size, centre] = [box.getSize(new Vector3()), box.getCenter(new Vector3())];
      this.add(new Mesh(new BoxGeometry(...size.toArray()).translate(centre.x, centre.y, centre.z), this.surface));
    }
    if (run.space.flat) {
      this.add(new Mesh(new PlaneGeometry(1000, 1000).rotateX(Math.PI / 2).translate(0, FLAT_DEPTH, 0), this.backdrop));
    } else if (
      indices.length === 0 &&
      run.boxes().every(({ min, max }) => Math.min(run.space.point(min).z, run.space.point(max).z) >= 0)
    ) {
      this.add(new Mesh(new PlaneGeometry(1000, 1000, 10, 10).translate(0, 0, -0.01), this.backdrop));
    }
  }
}
