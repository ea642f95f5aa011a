// Serves a project's files to the readers in C, which are the command's own.
import { CamrigError } from "../../src/error.js";
import type { Arena } from "../../src/native/arena.js";
import type { At } from "../../src/native/exports.js";
import type { Callback, Heap } from "../../src/native/heap.js";
import { readArray, u32 } from "../../src/native/layout.js";
import { readError } from "../../src/native/link.js";
import { readValue } from "../../src/native/values.js";
import { resolvePath } from "../files/paths.js";
import { bytesOf, type Files, type Project } from "../files/project.js";
import type { Key } from "../files/track.js";
import type { EditorExports } from "./exports.js";
import { callModule } from "./module.js";
import * as structs from "./structs.js";

type EditorHeap = Heap<EditorExports>;

export interface Triangles {
  vertices: Float32Array;
  indices: Uint32Array;
}

export interface ModelOutline {
  hasMeshes: boolean;
  /** Their paths in the project. */
  buffers: string[];
  /** Those that move. A track must name one of the `animations`, if there are any. */
  nodes: { name: string; camera: boolean; animations: string[]; duration: number }[];
}

/** The methods of editor/native/files.c. */
const [FIND_FILE, MEASURE_FILE, COPY_FILE, FILL_MESH] = [0, 1, 2, 3];

const bytesAt = (files: Files, path: string, namedBy = "") => bytesOf({ files, scene: namedBy }, path);

/** `served` gains each file that is read. */
function fileServer(heap: EditorHeap, arena: Arena, files: Files, served = new Map<string, Uint8Array>()): Callback {
  return (method, first, second, third) => {
    const path = heap.text(first);
    if (method === MEASURE_FILE) return bytesAt(files, path).length;
    if (method === FIND_FILE) {
      const found = resolvePath(path, heap.text(second));
      bytesAt(files, found, path);
      u32.write(heap, third, arena.text(found));
    } else if (method === COPY_FILE) {
      served.set(path, bytesAt(files, path));
      heap.bytes(second).set(bytesAt(files, path));
    }
    return 1;
  };
}

/** Throws the error at `arena.result`, unless `call` returns true. */
function serve(heap: EditorHeap, arena: Arena, server: Callback, call: (callback: number) => boolean): void {
  const callback = heap.addCallback(server);
  const done = call(callback);
  heap.removeCallback(callback);
  heap.rethrow();
  if (!done) throw readError(heap, arena.result);
}

function parseLevel(files: Files, path: string, served: Map<string, Uint8Array>): Triangles {
  return callModule((heap, arena) => {
    const at = arena.copy(new Uint8Array(structs.mesh.size));
    try {
      const read = (callback: number) => heap.c.editor_read_level(callback, arena.text(path), at, arena.result) === 0;
      serve(heap, arena, fileServer(heap, arena, files, served), read);
      const { vertices, vertexCount, indices, triangleCount } = structs.mesh.read(heap, at);
      return {
        vertices: new Float32Array(heap.bytes(vertices, vertexCount * 12).slice().buffer),
        indices: new Uint32Array(heap.bytes(indices, triangleCount * 12).slice().buffer),
      };
    } finally {
      const { vertices, indices } = structs.mesh.read(heap, at);
      [vertices, indices].forEach((array) => heap.c.editor_release(array));
    }
  });
}

/** Every edit loads the scene again. A level is kept while it and its buffers stay as they are. */
const levels = new WeakMap<Uint8Array, { served: Map<string, Uint8Array>; triangles: Triangles }>();

/** In the file's own axes. */
export function readLevel(files: Files, path: string): Triangles {
  const known = levels.get(bytesAt(files, path));
  if (known?.served.has(path) && [...known.served].every(([name, bytes]) => files.get(name) === bytes)) {
    return known.triangles;
  }
  const served = new Map<string, Uint8Array>();
  const triangles = parseLevel(files, path, served);
  levels.set(bytesAt(files, path), { served, triangles });
  return triangles;
}

/** A CSV file. */
export function readTrack(files: Files, path: string): Key[] {
  return callModule((heap, arena) => {
    const at = arena.copy(new Uint8Array(structs.keys.size));
    try {
      const read = (callback: number) => heap.c.editor_read_track(callback, arena.text(path), at, arena.result) === 0;
      serve(heap, arena, fileServer(heap, arena, files), read);
      const { items, count } = structs.keys.read(heap, at);
      return readArray(heap, structs.key, items, count);
    } finally {
      heap.c.editor_release(structs.keys.read(heap, at).items);
    }
  });
}

/** A glTF file, whose buffers need not be open. */
export function describeModel(files: Files, path: string): ModelOutline {
  return callModule((heap, arena) => {
    let tree = 0;
    serve(heap, arena, fileServer(heap, arena, files), (callback) => {
      tree = heap.c.editor_outline_model(callback, arena.text(path), arena.result);
      return tree !== 0;
    });
    const outline = readValue(heap, tree) as unknown as ModelOutline;
    heap.c.camrig_free_tree(tree);
    return { ...outline, buffers: outline.buffers.map((name) => resolvePath(path, name)) };
  });
}

/** For the scene loader. */
export function fileReader(heap: EditorHeap, arena: Arena, { files }: Project): Callback {
  function fillMesh(path: string, mesh: At): number {
    const { vertices, indices } = readLevel(files, path);
    if (!heap.c.editor_size_mesh(mesh, vertices.length / 3, indices.length / 3)) {
      throw new CamrigError("no_memory", "", "is too large", path);
    }
    const arrays = structs.mesh.read(heap, mesh);
    heap.bytes(arrays.vertices).set(new Uint8Array(vertices.buffer));
    heap.bytes(arrays.indices).set(new Uint8Array(indices.buffer));
    return 1;
  }

  const server = fileServer(heap, arena, files);
  return (method, a, b, c, d) => (method === FILL_MESH ? fillMesh(heap.text(a), b) : server(method, a, b, c, d));
}
