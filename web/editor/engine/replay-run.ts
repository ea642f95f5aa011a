import { CamrigError } from "../../src/error.js";
import { readError } from "../../src/native/link.js";
import type { RawFile } from "../files/saving.js";
import type { Engine } from "./engine.js";
import { Run } from "./run.js";

/** Of `camrig_replay_status`. */
const [STEPPED, DIVERGED, FINISHED] = [0, 1, 2];

/** A game's recording, played back by the library. It has the game's own frames, whatever the rate. */
export class ReplayRun extends Run {
  /** The first thing that went wrong, such as a step that differs from the game's. */
  fault: string | undefined;
  private state: "fresh" | "playing" | "over" = "fresh";

  constructor({ heap }: Engine, { name, bytes }: RawFile) {
    super(heap, (arena) => {
      const at = heap.c.editor_open_replay(arena.copy(bytes), bytes.length, arena.result);
      if (at) return at;
      const { code, place, reason } = readError(heap, arena.result);
      throw new CamrigError(code, place, reason, name);
    });
  }

  /** A frame's time is known only once it is made, so the last one may end after `limit`. */
  advance(_: number, limit: number): boolean {
    if (this.state === "over" || (this.state === "playing" && this.time >= limit - 2e-6)) return false;
    const status = this.heap.c.editor_step_replay(this.at, this.arena.result);
    if (status !== STEPPED && status !== FINISHED) this.fault ??= readError(this.heap, this.arena.result).message;
    this.state = status <= DIVERGED ? "playing" : "over";
    return this.state === "playing";
  }
}
