import type { Matrix4 } from "three";
import type { Json, Preset, World } from "../../src/index.js";
import { Camrig } from "../../src/library.js";
import { Heap } from "../../src/native/heap.js";
import { readArray } from "../../src/native/layout.js";
import { putValue, readValue } from "../../src/native/values.js";
import type { Catalogue } from "./catalogue.js";
import type { EditorExports } from "./exports.js";
import { useModule } from "./module.js";
import type { Axes } from "./fields.js";
import { basisOf } from "./space.js";
import * as structs from "./structs.js";

export interface Ring {
  height: number;
  radius: number;
}

/** The editor's module, and what it can tell without a scene. */
export class Engine {
  readonly catalogue: Catalogue;
  readonly presets: Preset[];

  static async start(wasm: BufferSource): Promise<Engine> {
    return new Engine(await Heap.start<EditorExports>(await WebAssembly.compile(wasm)));
  }

  private constructor(readonly heap: Heap<EditorExports>) {
    useModule(heap);
    const library = new Camrig(heap);
    const world = library.createWorld();
    const tree = heap.c.sim_catalogue(world.link.world);
    this.catalogue = readValue(heap, tree) as unknown as Catalogue;
    this.presets = library.presets();
    heap.c.camrig_free_tree(tree);
    world.dispose();
  }

  /** From these axes to the editor's. */
  basis(axes: Axes): Matrix4 {
    return basisOf(this.heap, axes);
  }

  /** From the low band to the high one. */
  sampleOrbit({ link }: World, fields: Json, count: number): Ring[] {
    const m = link.begin();
    const rings = m.allocate(count * structs.ring.size);
    link.check(this.heap.c.editor_sample_orbit(link.world, putValue(m, fields), rings, count));
    return readArray(this.heap, structs.ring, rings, count);
  }

  /** The six channels at each time, in Z-up metres and degrees. */
  sampleNoise({ link }: World, fields: Json, seconds: number, count: number): number[][] {
    const m = link.begin();
    const samples = m.allocate(count * structs.noise.size);
    link.check(this.heap.c.editor_sample_noise(link.world, putValue(m, fields), seconds, samples, count));
    return readArray(this.heap, structs.noise, samples, count).map((sample) => sample.channels);
  }

  /** `curve` is its place among a curve field's choices. */
  ease(curve: number, t: number): number {
    return this.heap.c.camrig_ease(curve, t);
  }
}
