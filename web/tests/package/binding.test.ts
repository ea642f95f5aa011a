// What the TypeScript assumes about the C code.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as editorStructs from "../../editor/engine/structs.js";
import { DEBUG_PARTS } from "../../src/debug.js";
import { RESULTS } from "../../src/error.js";
import { HAS_CAMERA, LENS_CHANGED, MOVED } from "../../src/native/frame.js";
import type { Struct } from "../../src/native/layout.js";
import * as structs from "../../src/native/structs.js";
import { POINTER_STATES } from "../../src/view-controls.js";
import { engine } from "../support/engine.js";
import { ROOT } from "../support/native.js";

const read = (path: string) => readFileSync(join(ROOT, path));
const snakeCase = (name: string) => name.replace(/[A-Z]|2d/g, (start) => `_${start.toLowerCase()}`);

function compile(claims: string[]): void {
  const asserts = claims.map((claim) => `_Static_assert(${claim}, "");`);
  const input = ['#include "web/editor/native/editor.h"', ...asserts].join("\n");
  const sysroot = process.env.SYSROOT ? [`--sysroot=${process.env.SYSROOT}`] : [];
  const flags = ["--target=wasm32-wasi", ...sysroot, "-fsyntax-only", "-Iinclude", "-I.", "-xc", "-"];
  execFileSync("clang", flags, { input, cwd: ROOT, stdio: "pipe" });
}

test("every struct lies as the compiler lays it", () => {
  const all = [...Object.values(structs), ...Object.values(editorStructs)] as Struct<Record<string, unknown>>[];
  compile(
    all.flatMap(({ name, size, offsets }) => [
      `sizeof(${name}) == ${size}`,
      ...Object.entries(offsets).map(([key, offset]) => `offsetof(${name}, ${snakeCase(key)}) == ${offset}`),
    ]),
  );
  expect(() => compile([`sizeof(camrig_view) == ${structs.view.size + 8}`])).toThrow("static_assert");
});

test("the constants are C's", () => {
  const inOrder = (prefix: string, names: readonly string[]) =>
    names.map((name, i) => `${prefix}${name.toUpperCase()} == ${i}`);
  compile([
    ...inOrder("CAMRIG_", [...RESULTS, "result_count"]),
    ...inOrder("CAMRIG_", ["z_up", "y_up", "unity", "unreal", "2d", "2d_y_down", "convention_count"]),
    ...inOrder("CAMRIG_OBJECT_", ["none", "entity", "group", "camera", "profile"]),
    ...inOrder("CAMRIG_VALUE_", ["null", "bool", "number", "text", "list", "map", "vector", "id"]),
    ...inOrder("SIM_", ["clearance", "hidden", "off_screen", "speed", "turn_rate"]),
    ...inOrder("CAMRIG_POINTER_", POINTER_STATES),
    ...DEBUG_PARTS.map((part, bit) => `CAMRIG_DRAW_${part.toUpperCase()} == ${1 << bit}`),
    `CAMRIG_DRAW_ALL == ${(1 << DEBUG_PARTS.length) - 1}`,
    `WEB_MOVED == ${MOVED} && WEB_LENS_CHANGED == ${LENS_CHANGED} && WEB_HAS_CAMERA == ${HAS_CAMERA}`,
    "CAMRIG_MAX_MOVES == 38",
    "sizeof(editor_line) == 28",
  ]);
});

test("every function is declared with as many parameters as it has", () => {
  const files = ["src/generated/calls.ts", "src/native/exports.ts", "editor/engine/exports.ts"];
  const sources = files.map((file) => read(`web/${file}`).toString()).join("");
  const declared = [...sources.matchAll(/^ {2}(\w+)\(([^)]*)\)/gm)].map(([, name, list]) => [
    name,
    list.split(":").length - 1,
  ]);
  const actual = engine.heap.c as unknown as Record<string, () => void>;
  const exported = declared.filter(([name]) => name in actual);
  expect(exported.length).toBeGreaterThan(100);
  expect(exported).toEqual(exported.map(([name]) => [name, actual[name].length]));
});
