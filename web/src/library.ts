import { CamrigError } from "./error.js";
import type { Host } from "./host/host.js";
import { Arena } from "./native/arena.js";
import type { Heap } from "./native/heap.js";
import { Link } from "./native/link.js";
import * as structs from "./native/structs.js";
import { CONVENTIONS, type Preset, type WorldOptions } from "./types.js";
import { World } from "./world.js";

/** The loaded library. */
export class Camrig {
  /** @internal */
  constructor(
    private readonly heap: Heap,
    private readonly host?: Host,
  ) {}

  createWorld({ axes = "z_up", unitsPerMetre = 1, eventCapacity = 0 }: WorldOptions = {}): World {
    const { heap } = this;
    if (!CONVENTIONS.includes(axes)) {
      throw new CamrigError("unknown", "axes", `is "${axes}"; it must be one of ${CONVENTIONS.join(", ")}`);
    }
    const m = new Arena(heap);
    const world = heap.c.web_create_world(m.put(structs.axes, { convention: axes, unitsPerMetre }), eventCapacity);
    m.dispose();
    if (!world) throw new CamrigError("invalid", "", "unitsPerMetre or eventCapacity is out of range");
    return new World(new Link(heap, world), axes, unitsPerMetre, () => heap.c.camrig_destroy_world(world), this.host);
  }

  presets(): Preset[] {
    const presets: Preset[] = [];
    for (let at; (at = this.heap.c.camrig_preset_at(presets.length));) {
      const { name, description } = structs.preset.read(this.heap, at);
      presets.push({ name, description });
    }
    return presets;
  }

  /** Of all its worlds; 0 when every one is disposed. */
  get bytesInUse(): number {
    return this.heap.c.web_bytes_in_use();
  }
}
