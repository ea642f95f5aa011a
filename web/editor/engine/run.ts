import type { JsonObject, Vec3 } from "../../src/index.js";
import { Arena } from "../../src/native/arena.js";
import { putDocument } from "../../src/native/documents.js";
import type { At } from "../../src/native/exports.js";
import type { Heap } from "../../src/native/heap.js";
import { f64, readArray } from "../../src/native/layout.js";
import { Link, readError } from "../../src/native/link.js";
import { readValue } from "../../src/native/values.js";
import { World } from "../../src/world.js";
import type { Triangles } from "../files/level.js";
import { documentsOf, sceneOf, type Project } from "../files/project.js";
import { profileTypeOf } from "./catalogue.js";
import type { Engine } from "./engine.js";
import type { EditorExports } from "./exports.js";
import { fileReader } from "./readers.js";
import { Space } from "./space.js";
import * as structs from "./structs.js";

/** NaN where the frame has none. */
export interface Measures {
  clearance: number;
  hidden: number;
  speed: number;
  turnRate: number;
}

/** A project's scene, loaded by the same C code as `camrig run`. */
export class Run {
  readonly world: World;
  readonly space: Space;
  readonly duration: number;
  private readonly heap: Heap<EditorExports>;
  /** The documents, which the scene reads for as long as it lives. */
  private readonly arena: Arena;
  private readonly callbacks: number[] = [];
  private at: At = 0;

  constructor(engine: Engine, project: Project) {
    this.heap = engine.heap;
    this.arena = new Arena(engine.heap);
    try {
      this.load(project);
      const { world, axes, duration } = this.summary();
      this.duration = duration;
      this.world = new World(new Link(this.heap, world), axes.convention, axes.unitsPerMetre, () => this.free());
      this.space = new Space(this.heap.c, this.world);
      // Then an edit can name a profile that the scene does not use yet.
      for (const [path, file] of Object.entries(documentsOf(project))) {
        if (profileTypeOf(engine.catalogue, path) && !this.world.find("profile", path)) {
          this.world.loadProfile(file, { path });
        }
      }
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  /** The first frame is at 0, with a `dt` of 0. */
  step(time: number, dt: number): void {
    const error = this.arena.result;
    if (this.heap.c.editor_step(this.at, time, dt, error) !== 0) throw readError(this.heap, error);
  }

  measures(view: number): Measures {
    const at = this.heap.c.editor_measures(this.at, view);
    const [clearance, hidden, , speed, turnRate] = readArray(this.heap, f64, at, 5);
    return { clearance, hidden, speed, turnRate };
  }

  /** What `camrig run --report` would write, of the frames so far. */
  report(): JsonObject {
    const tree = this.heap.c.editor_report(this.at);
    const report = readValue(this.heap, tree) as JsonObject;
    this.heap.c.camrig_free_tree(tree);
    return report;
  }

  /** What is legal but does nothing. Ask before the first step. */
  warnings(): string[] {
    const found: string[] = [];
    const callback = this.heap.addCallback((_, warning) => {
      const { place, reason } = readError(this.heap, warning);
      return found.push([place, reason].filter(Boolean).join(": "));
    });
    this.heap.c.editor_review(this.at, callback);
    this.heap.removeCallback(callback);
    return found;
  }

  /** The level, the boxes and the tracks are in the scene's axes. */
  level(): Triangles {
    const { vertices, vertexCount, indices, triangleCount } = this.summary().level;
    return {
      vertices: new Float32Array(this.heap.bytes(vertices, vertexCount * 12).slice().buffer),
      indices: new Uint32Array(this.heap.bytes(indices, triangleCount * 12).slice().buffer),
    };
  }

  boxes(): { min: Vec3; max: Vec3 }[] {
    const { boxes, boxCount } = this.summary();
    return readArray(this.heap, structs.box, boxes, boxCount);
  }

  tracks(): Vec3[][] {
    const { tracks, trackCount } = this.summary();
    return readArray(this.heap, structs.track, tracks, trackCount).map(({ keys }) =>
      readArray(this.heap, structs.key, keys.items, keys.count).map((key) => key.position),
    );
  }

  dispose(): void {
    if (this.world) this.world.dispose();
    else this.free();
  }

  private load(project: Project): void {
    const { heap, arena } = this;
    const document = putDocument(arena, sceneOf(project), { path: project.scene, files: documentsOf(project) });
    const reader = heap.addCallback(fileReader(heap, arena, project));
    this.callbacks.push(document.callback, reader);
    this.at = heap.c.editor_load(document.at, reader, arena.result);
    heap.rethrow();
    if (!this.at) throw readError(heap, arena.result);
  }

  private summary() {
    this.heap.c.editor_summarise(this.arena.result, this.at);
    return structs.summary.read(this.heap, this.arena.result);
  }

  private free(): void {
    if (this.at) this.heap.c.editor_free(this.at);
    this.callbacks.forEach((callback) => this.heap.removeCallback(callback));
    this.arena.dispose();
  }
}
