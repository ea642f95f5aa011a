import type { Vec3 } from "../../src/index.js";
import { Arena } from "../../src/native/arena.js";
import type { At } from "../../src/native/exports.js";
import type { Heap } from "../../src/native/heap.js";
import { Link, readError } from "../../src/native/link.js";
import { World } from "../../src/world.js";
import type { EditorExports } from "./exports.js";
import { Space } from "./space.js";
import * as structs from "./structs.js";

/** One frame of one view, in metres, seconds and degrees. A measure is NaN where the frame has none. */
export interface Sample {
  time: number;
  dt: number;
  speed: number;
  turnRate: number;
  clearance: number;
  hidden: boolean;
  /** It moved as `camrig run` counts a jump. */
  jump: boolean;
  cut: boolean;
  blending: boolean;
  /** In the editor's axes. */
  position: Vec3;
  /** The one with focus. */
  camera: string;
}

/** A long timeline says the same few keys thousands of times. It must never be reset. */
class DocumentArena extends Arena {
  private readonly texts = new Map<string | undefined, At>();

  override text(text: string | undefined): At {
    const at = this.texts.get(text) ?? super.text(text);
    this.texts.set(text, at);
    return at;
  }
}

/** A world that is stepped frame by frame: a scene's, or a recording's. */
export abstract class Run {
  readonly world: World;
  readonly space: Space;
  /** What the run reads for as long as it lives. */
  protected readonly arena: Arena;
  protected readonly at: At;
  private shown = { index: 0, generation: 0, name: "" };

  /** `open` returns the run, or 0 with the error in the arena's result. What it adds to `callbacks` goes with the run. */
  protected constructor(
    protected readonly heap: Heap<EditorExports>,
    open: (arena: Arena, callbacks: number[]) => At,
  ) {
    const [arena, callbacks] = [new DocumentArena(heap), [] as number[]];
    let at = 0;
    const free = () => {
      if (at) heap.c.editor_free(at);
      callbacks.forEach((callback) => heap.removeCallback(callback));
      arena.dispose();
    };
    try {
      at = open(arena, callbacks);
      heap.rethrow();
      if (!at) throw readError(heap, arena.result);
    } catch (error) {
      free();
      throw error;
    }
    [this.arena, this.at] = [arena, at];
    const { world, axes } = this.summary();
    this.world = new World(new Link(heap, world), axes.convention, axes.unitsPerMetre, free);
    this.space = new Space(heap, this.world);
  }

  /** Of the last frame. */
  get time(): number {
    return this.heap.c.editor_time(this.at);
  }

  /** Makes the next frame, unless that is after `limit` or there is none. */
  abstract advance(fps: number, limit: number): boolean;

  /** Call it after every frame of a run, or after none. */
  measure(view: number): Sample {
    const { result } = this.arena;
    this.heap.c.editor_measure(this.at, view, result);
    const [parts, i] = [this.heap.f64, result >> 3];
    return {
      time: parts[i],
      dt: parts[i + 1],
      speed: parts[i + 2],
      turnRate: parts[i + 3],
      clearance: parts[i + 4],
      hidden: parts[i + 5] > 0,
      jump: parts[i + 6] > 0,
      cut: parts[i + 7] > 0,
      blending: parts[i + 8] > 0,
      position: { x: parts[i + 9], y: parts[i + 10], z: parts[i + 11] },
      camera: this.cameraName(view, parts[i + 12], parts[i + 13]),
    };
  }

  dispose(): void {
    this.world.dispose();
  }

  protected summary() {
    this.heap.c.editor_summarise(this.arena.result, this.at);
    return structs.summary.read(this.heap, this.arena.result);
  }

  /** Reading a name would cost more than the rest of a sample. */
  private cameraName(view: number, index: number, generation: number): string {
    if (index !== this.shown.index || generation !== this.shown.generation) {
      this.shown = { index, generation, name: this.world.view(view).camera?.name ?? "" };
    }
    return this.shown.name;
  }
}
