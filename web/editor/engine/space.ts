import { Matrix4, Quaternion, Vector3 } from "three";
import type { Quat, Vec3, World } from "../../src/index.js";
import type { Arena } from "../../src/native/arena.js";
import * as structs from "../../src/native/structs.js";
import type { EditorExports } from "./exports.js";

/** Converts between a scene's axes and the editor's, which are Z-up metres. */
export class Space {
  /** From the scene's to the editor's. */
  readonly matrix: Matrix4;
  readonly flat: boolean;
  private readonly inverse: Matrix4;

  constructor(
    private readonly c: EditorExports,
    private readonly world: World,
  ) {
    const [x, y, z] = [0, 1, 2].map((axis) => {
      const unit = new Vector3().setComponent(axis, 1);
      const found = world.link.read(structs.vec3, (out, m) => c.camrig_import_point(out, this.axes(m), m.vec3(unit)));
      return new Vector3().copy(found);
    });
    this.matrix = new Matrix4().makeBasis(x, y, z);
    this.inverse = this.matrix.clone().invert();
    this.flat = world.axes.startsWith("2d");
  }

  point(inScene: Vec3): Vector3 {
    return new Vector3().copy(inScene).applyMatrix4(this.matrix);
  }

  scenePoint(point: Vec3): Vector3 {
    return new Vector3().copy(point).applyMatrix4(this.inverse);
  }

  rotation(inScene: Quat): Quaternion {
    const { x, y, z, w } = this.world.link.read(structs.quat, (out, m) =>
      this.c.camrig_import_rotation(out, this.axes(m), m.quat(inScene)),
    );
    return new Quaternion(x, y, z, w);
  }

  sceneRotation(rotation: Quat): Quat {
    return this.world.link.read(structs.quat, (out, m) =>
      this.c.camrig_export_rotation(out, this.axes(m), m.quat(rotation)),
    );
  }

  private axes(arena: Arena): number {
    return arena.put(structs.axes, { convention: this.world.axes, unitsPerMetre: this.world.unitsPerMetre });
  }
}
