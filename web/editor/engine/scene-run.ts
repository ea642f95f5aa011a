import { CamrigError } from "../../src/error.js";
import type { JsonObject, Vec3 } from "../../src/index.js";
import { putDocument } from "../../src/native/documents.js";
import { readArray } from "../../src/native/layout.js";
import { readError } from "../../src/native/link.js";
import { isDocument, mapPaths, relativePath } from "../files/paths.js";
import { documentOf, sceneOf, type Project } from "../files/project.js";
import type { Engine } from "./engine.js";
import { fileReader, type Triangles } from "./readers.js";
import { Run } from "./run.js";
import * as structs from "./structs.js";

/** A project's scene, loaded by the same C code as `camrig run`. */
export class SceneRun extends Run {
  readonly duration: number;

  /** `scene` stands in for the project's own. Rigs and profiles are known to the world by their paths in the project. */
  constructor({ heap }: Engine, project: Project, scene: JsonObject = sceneOf(project)) {
    super(heap, (arena, callbacks) => {
      const open = (from: string, path: string) => {
        if (isDocument(path) && !project.files.has(path)) {
          throw new CamrigError("io", "", `needs "${path}"; open the two files together, or their folder`, from);
        }
        return isDocument(path) ? { path, value: documentOf(project, path) } : undefined;
      };
      const forReaders = mapPaths(scene, (path) => (isDocument(path) ? path : relativePath(project.scene, path)));
      const document = putDocument(arena, forReaders, { path: project.scene, open });
      const reader = heap.addCallback(fileReader(heap, arena, project));
      callbacks.push(document.callback, reader);
      return heap.c.editor_load(document.at, reader, arena.result);
    });
    this.duration = this.summary().duration;
  }

  /** The frames are those of `camrig run --fps`, hitches included. */
  advance(fps: number, limit: number): boolean {
    const next = this.heap.c.editor_next_time(this.at, fps);
    if (next > limit || next === Infinity) return false;
    this.check(this.heap.c.editor_step_at_rate(this.at, fps, this.arena.result));
    return true;
  }

  /** For a caller that keeps its own time. The first frame is at 0, with a `dt` of 0. */
  step(time: number, dt: number): void {
    this.check(this.heap.c.editor_step(this.at, time, dt, this.arena.result));
  }

  /** Does now what the timeline's action would do. It takes the player's input and impulses. */
  perform({ do: type, view = 0, value, camera }: JsonObject): void {
    const [{ link }, { c }, at] = [this.world, this.heap, view as number];
    const [first, second, third] = [value].flat() as number[];
    if (type === "look") link.check(c.camrig_set_look(link.world, at, first, second));
    if (type === "look_by") link.check(c.camrig_look_by(link.world, at, first, second));
    if (type === "zoom_by") link.check(c.camrig_zoom_by(link.world, at, first));
    if (type === "view_move") link.check(c.camrig_set_view_move(link.world, at, first, second, third));
    if (type === "impulse") this.world.find("camera", camera as string)?.triggerImpulse();
  }

  /** What is legal but does nothing. Ask before the first step. */
  warnings(): CamrigError[] {
    const found: CamrigError[] = [];
    const callback = this.heap.addCallback((_, warning) => found.push(readError(this.heap, warning)));
    this.heap.c.editor_review(this.at, callback);
    this.heap.removeCallback(callback);
    return found;
  }

  get hasLevel(): boolean {
    return this.summary().level.triangleCount > 0;
  }

  /** The level, the boxes and the tracks are in the scene's axes. */
  level(): Triangles {
    const { vertices, vertexCount, indices, triangleCount } = this.summary().level;
    return {
      vertices: new Float32Array(this.heap.bytes(vertices, vertexCount * 12).slice().buffer),
      indices: new Uint32Array(this.heap.bytes(indices, triangleCount * 12).slice().buffer),
    };
  }

  boxes() {
    const { boxes, boxCount } = this.summary();
    return readArray(this.heap, structs.box, boxes, boxCount);
  }

  /** The places along each track, by its entity's name. */
  tracks(): Map<string, Vec3[]> {
    const { tracks, trackCount } = this.summary();
    const entities = this.world.list("entity");
    const places = readArray(this.heap, structs.track, tracks, trackCount).map(({ entity, keys }) => {
      const name = entities.find(({ index }) => index === entity.index)?.name ?? "";
      return [name, readArray(this.heap, structs.key, keys.items, keys.count).map((key) => key.position)] as const;
    });
    return new Map(places);
  }

  private check(result: number): void {
    this.heap.rethrow();
    if (result !== 0) throw readError(this.heap, this.arena.result);
  }
}
