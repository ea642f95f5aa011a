// The page has one module. Reading and writing files needs nothing else of the engine.
import { Arena } from "../../src/native/arena.js";
import type { Heap } from "../../src/native/heap.js";
import type { EditorExports } from "./exports.js";

let running: Heap<EditorExports> | undefined;

export function useModule(heap: Heap<EditorExports>): void {
  running = heap;
}

/** The arena lasts for the call. */
export function callModule<T>(call: (heap: Heap<EditorExports>, arena: Arena) => T): T {
  if (!running) throw new Error("the engine has not started");
  const arena = new Arena(running);
  try {
    return call(running, arena);
  } finally {
    arena.dispose();
  }
}
