// Gives the scene loader the tracks and the level that a scene names.
import { CamrigError } from "../../src/error.js";
import type { Arena } from "../../src/native/arena.js";
import type { At } from "../../src/native/exports.js";
import type { Callback, Heap } from "../../src/native/heap.js";
import { bool, u32 } from "../../src/native/layout.js";
import { readError } from "../../src/native/link.js";
import { putValue } from "../../src/native/values.js";
import { parseTrack } from "../files/csv.js";
import { parseDocument } from "../files/json.js";
import { trianglesOf } from "../files/level.js";
import { bytesOf, type Project } from "../files/project.js";
import type { EditorExports } from "./exports.js";
import * as structs from "./structs.js";

/** The methods of editor/native/files.c. */
const [READ_CSV, READ_MESH, MEASURE_FILE, COPY_FILE] = [0, 1, 2, 3];

export function fileReader(heap: Heap<EditorExports>, arena: Arena, project: Project): Callback {
  function readTrack(name: string, rest: At, keys: At, error: At): void {
    const { rows, lacksZ } = parseTrack(name, bytesOf(project, name), structs.key.read(heap, rest));
    const key = arena.allocate(structs.key.size);
    for (const row of rows) {
      structs.key.write(heap, key, row);
      if (heap.c.sim_add_key(keys, key, error) !== 0) {
        throw new CamrigError("invalid", `line ${row.line}`, readError(heap, error).reason, name);
      }
    }
    bool.write(heap, keys + structs.keys.offsets.lacksZ, lacksZ);
  }

  function readMesh(name: string, mesh: At): void {
    const { vertices, indices } = trianglesOf(name, bytesOf(project, name));
    if (!heap.c.editor_size_mesh(mesh, vertices.length / 3, indices.length / 3)) {
      throw new CamrigError("no_memory", "", "is too large", name);
    }
    const arrays = structs.mesh.read(heap, mesh);
    heap.bytes(arrays.vertices).set(new Uint8Array(vertices.buffer));
    heap.bytes(arrays.indices).set(new Uint8Array(indices.buffer));
  }

  function parseJson(text: At, size: At, value: At): void {
    const document = parseDocument(
      "a track's glTF file",
      new TextDecoder().decode(heap.bytes(text, u32.read(heap, size))),
    );
    u32.write(heap, value, putValue(arena, document));
  }

  return (method, first, b, c, d) => {
    if (method === MEASURE_FILE) return bytesOf(project, heap.text(first)).length;
    if (method === READ_CSV) readTrack(heap.text(first), b, c, d);
    else if (method === READ_MESH) readMesh(heap.text(first), b);
    else if (method === COPY_FILE) heap.bytes(b).set(bytesOf(project, heap.text(first)));
    else parseJson(first, b, c);
    return 1;
  };
}
