import type { At, Exports, Result } from "../../src/native/exports.js";

/** The editor's module has these as well. The Makefile exports those that are named here. */
export interface EditorExports extends Exports {
  editor_load(document: At, callback: number, error: At): At;
  editor_free(run: At): void;
  editor_summarise(out: At, run: At): void;
  editor_step(run: At, time: number, dt: number, error: At): Result;
  editor_time(run: At): number;
  editor_next_time(run: At, fps: number): number;
  editor_step_at_rate(run: At, fps: number, error: At): Result;
  editor_measure(run: At, view: number, sample: At): void;
  editor_open_replay(bytes: At, size: number, error: At): At;
  editor_step_replay(run: At, error: At): number;
  editor_review(run: At, callback: number): void;
  editor_read_level(callback: number, path: At, mesh: At, error: At): Result;
  editor_read_track(callback: number, path: At, keys: At, error: At): Result;
  editor_outline_model(callback: number, path: At, error: At): At;
  editor_release(memory: At): void;
  editor_size_mesh(mesh: At, vertexCount: number, triangleCount: number): number;
  editor_sample_orbit(world: At, fields: At, rings: At, count: number): Result;
  editor_sample_noise(world: At, fields: At, seconds: number, samples: At, count: number): Result;
  editor_draw(world: At, what: number, lines: At, capacity: number, callback: number): number;

  sim_catalogue(world: At): At;

  camrig_parse_json(text: At, size: number, error: At): At;
  camrig_free_json(value: At): void;
  camrig_format_json(value: At): At;
}
