// The editor without its page.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Engine } from "../../editor/engine/engine.js";
import { Run } from "../../editor/engine/run.js";
import type { Project } from "../../editor/files/project.js";
import type { RawFile } from "../../editor/files/read.js";
import { sampleProject } from "../../editor/files/samples.js";
import { writeFile } from "../../editor/files/write.js";
import { Session } from "../../editor/model/session.js";
import { Schedule, type Pacing } from "../../editor/play/schedule.js";
import { ROOT, traceRow, type scratchFolder } from "./native.js";

export const engine = await Engine.start(readFileSync(join(ROOT, "web/build/editor.wasm")));

export const startSession = async (sample = "demo") => new Session(engine, await sampleProject(sample));

export function rawFile(name: string, content: unknown): RawFile {
  return { name, bytes: new TextEncoder().encode(typeof content === "string" ? content : JSON.stringify(content)) };
}

export function editorTrace(project: Project, pacing: Pacing = { fps: 60, hitches: [] }): string[] {
  const [run, schedule] = [new Run(engine, project), new Schedule(pacing)];
  const rows: string[] = [];
  while (schedule.nextTime <= run.duration + 1e-9) {
    const dt = schedule.advance();
    run.step(schedule.time, dt);
    for (let view = 0; view < run.world.viewCount; view++) rows.push(traceRow(run.world.view(view)));
  }
  run.dispose();
  return rows;
}

/** Returns the scene's path. */
export function saveInto(folder: ReturnType<typeof scratchFolder>, { scene, files }: Project): string {
  for (const [name, file] of files) folder.write(name, writeFile(name, file).bytes);
  return join(folder.path, scene);
}
