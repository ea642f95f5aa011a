// The native build, and files to give it.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect } from "vitest";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const SCENES = join(ROOT, "scenes");
export const sceneNames = readdirSync(SCENES).filter((name) => name.endsWith(".json"));

/** Runs the camrig command, and throws its message if it fails. */
export function camrig(...parameters: string[]): string {
  const program = process.env.CAMRIG ?? join(ROOT, "build-dev/camrig");
  return execFileSync(program, parameters, { encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" });
}

export interface Shown {
  position: { x: number; y: number; z: number };
  rotation: { x: number; y: number; z: number; w: number };
  lens: { fov: number };
  cut: boolean;
}

/** A row of `nativeTrace`. Equal texts are equal bits, but for the sign of zero. */
export function traceRow({ position: p, rotation: q, lens, cut }: Shown): string {
  return [p.x, p.y, p.z, q.x, q.y, q.z, q.w, lens.fov, Number(cut)].join();
}

const TRACE_COLUMNS = ["x", "y", "z", "qx", "qy", "qz", "qw", "fov", "cut"];

/** Columns are counted from the right, since a camera's name may hold a comma. */
export function traceRows(csv: string): string[] {
  const [header, ...rows] = csv
    .trim()
    .split("\n")
    .map((row) => row.split(","));
  const places = TRACE_COLUMNS.map((name) => header.indexOf(name) - header.length);
  return rows.map((row) => places.map((place) => Number(row.at(place))).join());
}

export function nativeTrace(scene: string, ...options: string[]): string[] {
  return traceRows(camrig("run", scene, "--trace", "-", ...options));
}

export const readJson = <T = Record<string, unknown>>(path: string): T => JSON.parse(readFileSync(path, "utf8")) as T;

/** A folder that goes when the file's tests end. `write` takes text, bytes or JSON, and returns the path. */
export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), "camrig-web-"));
  afterAll(() => rmSync(path, { recursive: true, force: true }));
  const write = (name: string, content: unknown) => {
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), isRaw ? content : JSON.stringify(content));
    return join(path, name);
  };
  return { path, write };
}

/** Names the first row that differs, since a whole trace is too long to read. */
export function expectSameTrace(actual: string[], wanted: string[]): void {
  const row = Math.max(
    wanted.findIndex((text, i) => text !== actual[i]),
    0,
  );
  expect({ row, text: actual[row], rows: actual.length }).toEqual({ row, text: wanted[row], rows: wanted.length });
  expect(wanted.length).toBeGreaterThan(1);
}
