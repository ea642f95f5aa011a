// Gives the scene loader the tracks and the level that a scene names.
import { CamrigError } from "../../src/error.js";
import type { Arena } from "../../src/native/arena.js";
import type { At } from "../../src/native/exports.js";
import type { Callback, Heap } from "../../src/native/heap.js";
import { bool } from "../../src/native/layout.js";
import { readError } from "../../src/native/link.js";
import { readValue } from "../../src/native/values.js";
import { parseTrack } from "../files/csv.js";
import { trianglesOf } from "../files/level.js";
import { bytesOf, type Project } from "../files/project.js";
import type { EditorExports } from "./exports.js";
import * as structs from "./structs.js";

export function fileReader(heap: Heap<EditorExports>, arena: Arena, project: Project): Callback {
  function readTrack(source: At, rest: At, keys: At, error: At): void {
    const name = readValue(heap, source);
    if (typeof name !== "string") {
      throw new CamrigError("invalid", "track", "the editor reads a list of keys or a CSV file", project.scene);
    }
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

  return (method, a, b, c, d) => {
    if (method === 0) readTrack(a, b, c, d);
    else readMesh(heap.text(a), b);
    return 1;
  };
}
