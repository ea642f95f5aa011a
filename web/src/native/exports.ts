/** An address in the module's memory. The C ABI passes a struct by its address, and returns one through `out`. */
export type At = number;
/** A `camrig_result`. */
export type Result = number;
/** A C `bool`. */
export type Flag = number | boolean;

/** The C functions of the module. The Makefile exports those that are named here. */
export interface Exports {
  memory: WebAssembly.Memory;

  web_allocate(size: number): At;
  web_release(memory: At, size: number): void;
  web_bytes_in_use(): number;
  web_create_world(axes: At, eventCapacity: number): At;
  web_set_physics(world: At, callback: number, combine: Flag): Result;
  web_run_frame(world: At, frame: At): Result;
  web_start_recording(world: At, callback: number): Result;
  web_draw_debug(world: At, callback: number, what: number): void;
  web_document(out: At, value: At, path: At, callback: number): void;

  camrig_destroy_world(world: At): void;
  camrig_get_error(out: At, world: At): void;
  camrig_step_clocks(world: At, gameDt: number, realDt: number): Result;
  camrig_get_time(world: At): number;
  camrig_set_time(world: At, time: number): Result;
  camrig_settings(out: At, world: At): void;
  camrig_find(out: At, world: At, kind: number, name: At): void;
  camrig_name_of(world: At, object: At): At;
  camrig_kind_of(world: At, object: At): number;
  camrig_next(out: At, world: At, kind: number, after: At): void;
  camrig_destroy(world: At, object: At): Result;
  camrig_get_cast_count(world: At): bigint;
  camrig_warp(world: At, object: At, transform: At): Result;
  camrig_shift_origin(world: At, shift: At): Result;
  camrig_snapshot_capacity(world: At): number;
  camrig_snapshot(world: At, buffer: At, capacity: number): number;
  camrig_restore(world: At, snapshot: At, size: number): Result;
  camrig_stop_recording(world: At): Result;
  camrig_stamp_recording(world: At, time: number): void;
  camrig_get_events(out: At, world: At): void;
  camrig_event_name(kind: number): At;

  camrig_create_entity(out: At, world: At, name: At): void;
  camrig_set_entity_pose(world: At, entity: At, position: At, rotation: At): Result;
  camrig_set_entity_position(world: At, entity: At, position: At): Result;
  camrig_push_entity_sample(world: At, entity: At, time: number, position: At, rotation: At): Result;
  camrig_teleport_entity(world: At, entity: At, position: At, rotation: At): Result;
  camrig_set_entity_velocity(world: At, entity: At, velocity: At): Result;
  camrig_get_entity_pose(world: At, entity: At, pose: At): Result;
  camrig_set_grounded(world: At, entity: At, grounded: Flag): Result;
  camrig_set_carrier(world: At, entity: At, carrier: At): Result;
  camrig_report_overlap(world: At, volume: At, visitor: At, inside: Flag): Result;
  camrig_create_group(out: At, world: At, name: At): void;
  camrig_set_member(world: At, group: At, entity: At, weight: number, radius: number): Result;
  camrig_remove_member(world: At, group: At, entity: At): Result;

  camrig_create_camera_from(out: At, world: At, name: At, fields: At, options: At): void;
  camrig_create_preset(out: At, world: At, preset: At, target: At): void;
  camrig_create_preset_named(out: At, world: At, preset: At, name: At, target: At): void;
  camrig_preset_at(index: number): At;
  camrig_set_target(world: At, camera: At, target: At, glide: Flag): Result;
  camrig_set_priority(world: At, camera: At, priority: number): Result;
  camrig_set_enabled(world: At, camera: At, enabled: Flag): Result;
  camrig_set_ignored(world: At, camera: At, colliders: At, count: number): Result;
  camrig_set_influence(world: At, camera: At, source: At, amount: number): Result;
  camrig_snap(world: At, camera: At): Result;
  camrig_set_stick(world: At, camera: At, yaw: number, pitch: number): Result;
  camrig_set_move(world: At, camera: At, right: number, forward: number, up: number): Result;
  camrig_add_mouse(world: At, camera: At, yaw: number, pitch: number): Result;
  camrig_add_zoom(world: At, camera: At, notches: number): Result;
  camrig_reset_input(world: At, camera: At): Result;
  camrig_get_orbit(world: At, camera: At, orbit: At): Result;
  camrig_set_orbit(world: At, camera: At, orbit: At): Result;
  camrig_fit_box(world: At, camera: At, min: At, max: At): Result;
  camrig_set_frame(world: At, camera: At, frame: At): Result;
  camrig_trigger_impulse(world: At, camera: At, strength: number): Result;
  camrig_default_impulse(out: At): void;
  camrig_emit_impulse(world: At, impulse: At): Result;
  camrig_curve_names(): At;
  camrig_send_signal(world: At, camera: At, name: At, value: number): Result;
  camrig_get_camera(world: At, camera: At, state: At): Result;
  camrig_get_stage_state(world: At, owner: At, view: number, path: At): At;

  camrig_set_view_count(world: At, count: number): Result;
  camrig_get_view_count(world: At): number;
  camrig_view_id(out: At, world: At, view: number): void;
  camrig_get_view(out: At, world: At, view: number): void;
  camrig_get_view_2d(out: At, world: At, view: number): void;
  camrig_get_stable_pose(out: At, world: At, view: number): void;
  camrig_get_closeness(out: At, world: At, view: number, entity: At): void;
  camrig_get_remainder(out: At, world: At, view: number): void;
  camrig_set_view_target(world: At, view: number, target: At, glide: Flag): Result;
  camrig_dispatch(world: At, view: number, camera: At): Result;
  camrig_set_blend(world: At, from: At, to: At, time: number, curve: number, inherit: Flag): Result;
  camrig_release(world: At, view: number): Result;
  camrig_get_matrices(out: At, world: At, view: number, clip: number, reversedDepth: Flag): void;
  camrig_world_to_screen(out: At, world: At, view: number, point: At): void;
  camrig_screen_to_ray(out: At, world: At, view: number, x: number, y: number): void;
  camrig_get_aim_ray(out: At, world: At, view: number): void;
  camrig_get_movement_basis(out: At, world: At, view: number): void;
  camrig_explain_motion(world: At, camera: At, moves: At): number;
  camrig_explain_choice(world: At, view: number, candidates: At, capacity: number): number;
  camrig_verdict_text(verdict: number): At;

  camrig_set_look(world: At, view: number, right: number, up: number): Result;
  camrig_look_by(world: At, view: number, right: number, up: number): Result;
  camrig_zoom_by(world: At, view: number, notches: number): Result;
  camrig_set_view_move(world: At, view: number, right: number, forward: number, up: number): Result;
  camrig_set_pointer(world: At, view: number, x: number, y: number, state: number): Result;
  camrig_nudge(world: At, view: number, right: number, up: number): Result;
  camrig_turn_to(world: At, view: number, yaw: number, pitch: number, time: number): Result;
  camrig_turn_to_point(world: At, view: number, point: At, time: number): Result;
  camrig_default_pick(out: At, world: At): void;
  camrig_pick_opponent(out: At, world: At, view: number, group: At, pick: At): void;
  camrig_reset_look(world: At, view: number): Result;
  camrig_set_view_ignored(world: At, view: number, colliders: At, count: number): Result;

  camrig_default_edit_options(out: At, world: At): void;
  camrig_set(world: At, object: At, path: At, value: At, options: At): Result;
  camrig_override(world: At, object: At, changes: At, options: At, error: At): Result;
  camrig_insert(world: At, object: At, path: At, value: At, options: At): Result;
  camrig_remove(world: At, object: At, path: At): Result;
  camrig_get(world: At, object: At, path: At, options: At): At;
  camrig_free_value(world: At, value: At): void;
  camrig_resolve(world: At, object: At, path: At, handle: At): Result;
  camrig_set_by_handle(world: At, handle: At, value: At): Result;
  camrig_create_profile(out: At, world: At, type: At, name: At, fields: At, options: At): void;

  camrig_load_rig(out: At, world: At, name: At, rig: At, error: At): void;
  camrig_reload_rig(world: At, camera: At, rig: At, error: At): Result;
  camrig_load_profile(out: At, world: At, type: At, profile: At, error: At): void;
  camrig_reload_profile(world: At, profile: At, document: At, error: At): Result;
  camrig_save(world: At, object: At, options: At, error: At): At;
  camrig_catalogue(world: At): At;
  camrig_schema(world: At, kind: At): At;
  camrig_free_tree(tree: At): void;

  camrig_add_mesh(world: At, mesh: At): bigint;
  camrig_add_box(world: At, min: At, max: At, layers: number): bigint;
  camrig_add_sphere(world: At, centre: At, radius: number, layers: number): bigint;
  camrig_add_capsule(world: At, from: At, to: At, radius: number, layers: number): bigint;
  camrig_set_collider_pose(world: At, collider: bigint, position: At, rotation: At): Result;
  camrig_attach_collider(world: At, collider: bigint, entity: At): Result;
  camrig_remove_collider(world: At, collider: bigint): Result;
  camrig_sweep_sphere(world: At, sweep: At, hit: At): number;
  camrig_push_out(world: At, sphere: At, centre: At): number;
  camrig_clearance(world: At, point: At, limit: number, mask: number): number;
}
