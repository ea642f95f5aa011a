import { Matrix4, Vector3, type InstancedMesh, type Mesh, type Object3D } from "three";

function placements(mesh: Mesh): Matrix4[] {
  if (!("isInstancedMesh" in mesh)) return [mesh.matrixWorld];
  const { count, instanceMatrix } = mesh as InstancedMesh;
  const place = (i: number) => new Matrix4().fromArray(instanceMatrix.array, 16 * i).premultiply(mesh.matrixWorld);
  return Array.from({ length: count }, (_, i) => place(i));
}

/** The triangles of every mesh at and below `root`, instances included, where they are in the world now. */
export function collectTriangles(root: Object3D): { vertices: number[]; indices: number[]; origin: Vector3 } {
  const vertices: number[] = [];
  const indices: number[] = [];
  const point = new Vector3();
  root.updateWorldMatrix(true, true);
  // Vertices are floats, which are too coarse far from their origin.
  const origin = new Vector3().setFromMatrixPosition(root.matrixWorld);
  root.traverse((object) => {
    const mesh = object as Mesh;
    if (!mesh.isMesh || !mesh.geometry.hasAttribute("position")) return;
    const { index, attributes, drawRange } = mesh.geometry;
    const end = Math.min(index?.count ?? attributes.position.count, drawRange.start + drawRange.count);
    for (const matrix of placements(mesh)) {
      const first = vertices.length / 3;
      for (let i = 0; i < attributes.position.count; i++) {
        point.fromBufferAttribute(attributes.position, i).applyMatrix4(matrix).sub(origin);
        vertices.push(point.x, point.y, point.z);
      }
      for (let i = drawRange.start; i + 2 < end; i += 3) {
        for (let k = i; k < i + 3; k++) indices.push(first + (index ? index.getX(k) : k));
      }
    }
  });
  return { vertices, indices, origin };
}
