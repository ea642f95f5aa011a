// The triangles of a part of a three.js scene, where they are drawn.
import { Matrix4, Vector3, type BatchedMesh, type InstancedMesh, type LOD, type Mesh, type Object3D } from "three";
import { worldMatrixOf } from "./three/placement.js";

export interface MeshChoice {
  /** Return false to leave out an object, and all that is below it. */
  filter?: (object: Object3D) => boolean;
  /** Takes invisible meshes too. The object that you give counts even when it is invisible, as a proxy often is. */
  hidden?: boolean;
}

/** A run of a geometry's corners, and where one copy of it stands in its mesh. */
interface Piece {
  start: number;
  count: number;
  matrix: Matrix4;
}

interface BatchedItem {
  active: boolean;
  visible: boolean;
  geometryIndex: number;
}

/** No public member lists a batch's instances. Before r166 it had none, and drew each geometry once. */
interface BatchInternals {
  _instanceInfo?: BatchedItem[];
  _drawInfo?: BatchedItem[];
  _geometryInfo?: Omit<Piece, "matrix">[];
  _drawRanges: Omit<Piece, "matrix">[];
  _active: boolean[];
  _visibility: boolean[];
}

function batchedPieces(mesh: BatchedMesh, hidden: boolean): Piece[] {
  const batch = mesh as unknown as BatchInternals;
  const ranges = batch._geometryInfo ?? batch._drawRanges;
  const items =
    batch._instanceInfo ??
    batch._drawInfo ??
    batch._active.map((active, i) => ({ active, visible: batch._visibility[i], geometryIndex: i }));
  return items.flatMap(({ active, visible, geometryIndex }, i) =>
    active && (visible || hidden) ? [{ ...ranges[geometryIndex], matrix: mesh.getMatrixAt(i, new Matrix4()) }] : [],
  );
}

function piecesOf(mesh: Mesh, hidden: boolean): Piece[] {
  if ("isBatchedMesh" in mesh) return batchedPieces(mesh as BatchedMesh, hidden);
  const { index, attributes, drawRange } = mesh.geometry;
  const { start } = drawRange;
  const count = Math.min((index ?? attributes.position).count - start, drawRange.count);
  if (!("isInstancedMesh" in mesh)) return [{ start, count, matrix: new Matrix4() }];
  const { count: length, instanceMatrix } = mesh as InstancedMesh;
  return Array.from({ length }, (_, i) => ({
    start,
    count,
    matrix: new Matrix4().fromArray(instanceMatrix.array, 16 * i),
  }));
}

/** A shader places the copies of an instanced geometry, such as the quads of a `Line2`, so they are not where it says. */
function hasSurface(object: Object3D): object is Mesh {
  const { isMesh, geometry } = object as Mesh;
  return (
    isMesh &&
    geometry.hasAttribute("position") &&
    ("isInstancedMesh" in object || !("isInstancedBufferGeometry" in geometry))
  );
}

function* meshesBelow(object: Object3D, choice: MeshChoice, isRoot = false): Generator<Mesh> {
  if (choice.filter && !choice.filter(object)) return;
  if (hasSurface(object) && (isRoot || choice.hidden || [object.material].flat().some(({ visible }) => visible))) {
    yield object;
  }
  // Distance decides which level of detail is visible, so the finest is taken whatever it says.
  const levels = "isLOD" in object ? (object as LOD).levels.map((level) => level.object) : [];
  for (const child of object.children) {
    if (levels.includes(child) ? child === levels[0] : child.visible || choice.hidden)
      yield* meshesBelow(child, choice);
  }
}

interface Triangles {
  vertices: number[];
  indices: number[];
}

function addPiece({ vertices, indices }: Triangles, mesh: Mesh, { start, count, matrix }: Piece): void {
  const { index } = mesh.geometry;
  const added = new Map<number, number>();
  const point = new Vector3();
  for (let corner = start; corner < start + count - (count % 3); corner++) {
    const vertex = index ? index.getX(corner) : corner;
    let number = added.get(vertex);
    if (number === undefined) {
      added.set(vertex, (number = vertices.length / 3));
      mesh.getVertexPosition(vertex, point).applyMatrix4(matrix);
      vertices.push(point.x, point.y, point.z);
    }
    indices.push(number);
  }
}

/** @internal `frame` leads from the world to the space in which the triangles are measured. */
export function trianglesIn(frame: Matrix4, root: Object3D, choice: MeshChoice): Triangles {
  const triangles: Triangles = { vertices: [], indices: [] };
  // Skinning reads the world matrices of the bones.
  root.updateWorldMatrix(true, false);
  root.updateMatrixWorld(true);
  for (const mesh of meshesBelow(root, choice, true)) {
    const placed = worldMatrixOf(mesh, new Matrix4()).premultiply(frame);
    for (const piece of piecesOf(mesh, choice.hidden ?? false)) {
      addPiece(triangles, mesh, { ...piece, matrix: piece.matrix.premultiply(placed) });
    }
  }
  return triangles;
}

/** The triangles of the meshes at and below `root`, as they are placed, skinned and morphed now. */
export function collectTriangles(root: Object3D, choice: MeshChoice = {}): Triangles & { origin: Vector3 } {
  // Vertices are floats, which are too coarse far from their origin.
  const origin = new Vector3().setFromMatrixPosition(worldMatrixOf(root, new Matrix4()));
  return { ...trianglesIn(new Matrix4().makeTranslation(-origin.x, -origin.y, -origin.z), root, choice), origin };
}
