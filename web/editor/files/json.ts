// JSON, as the command reads and writes it.
import { CamrigError } from "../../src/error.js";
import type { JsonObject } from "../../src/index.js";
import { readError } from "../../src/native/link.js";
import { putValue, readValue } from "../../src/native/values.js";
import { callModule } from "../engine/module.js";
import { isObject } from "./values.js";

export function parseDocument(name: string, content: string | Uint8Array): JsonObject {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  const value = callModule((heap, arena) => {
    const tree = heap.c.camrig_parse_json(arena.copy(bytes), bytes.length, arena.result);
    if (!tree) {
      const { code, place, reason } = readError(heap, arena.result);
      throw new CamrigError(code, place, reason, name);
    }
    const parsed = readValue(heap, tree);
    heap.c.camrig_free_json(tree);
    return parsed;
  });
  if (!isObject(value)) throw new CamrigError("invalid", "", 'must hold one object, such as {"format": 1}', name);
  return value;
}

export function formatDocument(document: JsonObject): string {
  return callModule((heap, arena) => {
    const at = heap.c.camrig_format_json(putValue(arena, document));
    if (!at) throw new CamrigError("no_memory", "", "out of memory");
    const text = heap.text(at);
    heap.c.editor_release(at);
    return text;
  });
}
