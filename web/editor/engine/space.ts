import { Euler, MathUtils, Matrix4, Quaternion, Vector3 } from "three";
import type { Quat, Vec3, World } from "../../src/index.js";
import { Arena } from "../../src/native/arena.js";
import type { Heap } from "../../src/native/heap.js";
import * as structs from "../../src/native/structs.js";
import type { EditorExports } from "./exports.js";
import type { Axes } from "./fields.js";

/** Of a rotation in the editor's axes, as files give them. */
export function anglesOf(rotation: Quaternion): { yaw: number; pitch: number; roll: number } {
  const { x, y, z } = new Euler().setFromQuaternion(rotation, "ZXY");
  return { yaw: MathUtils.radToDeg(z), pitch: MathUtils.radToDeg(x), roll: MathUtils.radToDeg(y) };
}

export function basisOf(heap: Heap<EditorExports>, axes: Axes): Matrix4 {
  const m = new Arena(heap);
  const [x, y, z] = [0, 1, 2].map((axis) => {
    heap.c.camrig_import_point(m.result, m.put(structs.axes, axes), m.vec3(new Vector3().setComponent(axis, 1)));
    return new Vector3().copy(structs.vec3.read(heap, m.result));
  });
  m.dispose();
  return new Matrix4().makeBasis(x, y, z);
}

/** Converts between a scene's axes and the editor's, which are Z-up metres. */
export class Space {
  /** From the scene's to the editor's. */
  readonly matrix: Matrix4;
  readonly flat: boolean;
  private readonly inverse: Matrix4;

  constructor(
    private readonly heap: Heap<EditorExports>,
    private readonly world: World,
  ) {
    this.matrix = basisOf(heap, { convention: world.axes, unitsPerMetre: world.unitsPerMetre });
    this.inverse = this.matrix.clone().invert();
    this.flat = world.axes.startsWith("2d");
  }

  point(inScene: Vec3): Vector3 {
    return new Vector3().copy(inScene).applyMatrix4(this.matrix);
  }

  /** Of a field's value, which in 2D may lack its third part. */
  written(parts: readonly number[]): Vector3 {
    return this.point(new Vector3().fromArray([...parts, 0]));
  }

  scenePoint(point: Vec3): Vector3 {
    return new Vector3().copy(point).applyMatrix4(this.inverse);
  }

  rotation(inScene: Quat): Quaternion {
    const { x, y, z, w } = this.world.link.read(structs.quat, (out, m) =>
      this.heap.c.camrig_import_rotation(out, this.axes(m), m.quat(inScene)),
    );
    return new Quaternion(x, y, z, w);
  }

  sceneRotation(rotation: Quat): Quat {
    return this.world.link.read(structs.quat, (out, m) =>
      this.heap.c.camrig_export_rotation(out, this.axes(m), m.quat(rotation)),
    );
  }

  private axes(arena: Arena): number {
    return arena.put(structs.axes, { convention: this.world.axes, unitsPerMetre: this.world.unitsPerMetre });
  }
}
