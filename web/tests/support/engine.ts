// The editor without its page.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { afterEach } from "vitest";
import { Engine } from "../../editor/engine/engine.js";
import { SceneRun } from "../../editor/engine/scene-run.js";
import { encode, textOf, type Project } from "../../editor/files/project.js";
import { sampleProject } from "../../editor/files/samples.js";
import type { RawFile } from "../../editor/files/saving.js";
import { openFolder, type Ask } from "../../editor/model/opening.js";
import { Session } from "../../editor/model/session.js";
import type { Controls } from "../../editor/play/input.js";
import type { Player } from "../../editor/play/player.js";
import { ROOT, traceRow, type scratchFolder } from "./native.js";

export const engine = await Engine.start(readFileSync(join(ROOT, "web/build/editor.wasm")));

// These tests never wait, and the runner gives up on a worker that does not answer it for a minute.
afterEach(() => setImmediate());

export const IDLE: Controls = {
  move: { right: 0, forward: 0 },
  look: { right: 0, up: 0 },
  mouse: { right: 0, up: 0 },
  zoom: 0,
  sprint: false,
  jump: false,
};

export const camera = (name: string) => ({ kind: "camera", name }) as const;
export const entity = (name: string) => ({ kind: "entity", name }) as const;
export const profile = (name: string) => ({ kind: "profile", name }) as const;
export const firstAnswer: Ask = () => Promise.resolve(0);
export const startSession = (sample = "demo") => new Session(engine, sampleProject(sample));
export const textAt = ({ files }: Project, path: string): string => textOf(files.get(path) ?? new Uint8Array());

export function rawFile(name: string, content: unknown): RawFile {
  const isBytes = content instanceof Uint8Array;
  return { name, bytes: isBytes ? content : encode(typeof content === "string" ? content : JSON.stringify(content)) };
}

/** A session on a folder with these files. */
export async function sessionOn(contents: Record<string, unknown>): Promise<Session> {
  const session = startSession("security");
  const files = new Map(Object.entries(contents).map(([path, content]) => [path, rawFile(path, content).bytes]));
  const { faults = [] } = await openFolder(session, "game", files, firstAnswer);
  if (faults.length > 0) throw new Error(faults.join("\n"));
  return session;
}

export function editorTrace(project: Project, fps = 60): string[] {
  const run = new SceneRun(engine, project);
  const rows: string[] = [];
  while (run.advance(fps, Infinity)) {
    for (let view = 0; view < run.world.viewCount; view++) rows.push(traceRow(run.world.view(view)));
  }
  run.dispose();
  return rows;
}

/** The most by which any number of two traces differs. */
export function greatestGap(a: string[], b: string[]): number {
  const [first, second] = [a, b].map((rows) => rows.flatMap((row) => row.split(",").map(Number)));
  return first.length === second.length
    ? first.reduce((most, cell, i) => Math.max(most, Math.abs(cell - second[i])), 0)
    : Infinity;
}

/** Plays for some seconds, with the controls held. */
export function hold(player: Player, seconds: number, controls: Partial<Controls> = {}): void {
  for (let frame = 0; frame < seconds * 60; frame++) player.tick(1 / 60, () => ({ ...IDLE, ...controls }));
}

/** Returns the scene's path. */
export function saveInto(folder: ReturnType<typeof scratchFolder>, { scene, files }: Project): string {
  for (const [path, bytes] of files) folder.write(path, bytes);
  return join(folder.path, scene);
}
