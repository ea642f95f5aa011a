/* The layouts of cameras and views. */
#include "camrig/curves.h"
#include "snapshot/layout.h"

#define CR_LAID_OUT cr_camera
static const cr_layout_member layout_camera[] = {
    CR_STORE(def.priority, REALS),
    CR_STORE(def.position, REALS),
    CR_STORE(def.yaw, REALS),
    CR_STORE(def.pitch, REALS),
    CR_STORE(def.lens.fov, REALS),
    CR_STORE(def.lens.near_plane, REALS),
    CR_STORE(def.lens.far_plane, REALS),
    CR_STORE(def.lens.half_height, REALS),
    CR_STORE(def.lens.roll, REALS),
    CR_STORE(def.lens.focus_distance, REALS),
    CR_STORE(def.lens.aperture, REALS),
    CR_STORE(def.lens.shift_x, REALS),
    CR_STORE(def.lens.shift_y, REALS),
    CR_STORE(def.lens.custom, REALS),
    CR_STORE(def.lens.infinite_far, FLAG),
    CR_STORE(def.lens.focal_length, REALS),
    CR_STORE(def.lens.sensor_width, REALS),
    CR_STORE(def.lens.sensor_height, REALS),
    CR_STORE_UP_TO(def.lens.projection, SMALL, INT32_MAX),
    CR_STORE_UP_TO(def.lens.sensor_fit, SMALL, INT32_MAX),
    CR_STORE(def.enabled, FLAG),
    CR_STORE(was_enabled, FLAG),
    CR_STORE_UP_TO(def.rig.target, ID, CR_A_TARGET),
    CR_STORE(activation, SERIAL),
    CR_STORE(glides_in, STAMP),
    CR_STORE(instances, APART),
    CR_STORE(first, APART),
    CR_STORE(object, FIXED),
    CR_STORE(instance_count, FIXED),
    CR_STORE(def, FIXED),
    CR_STORE(influence, DERIVED),
};
#undef CR_LAID_OUT

static bool layout_camera_holds(const camrig_world *world, const void *copy) {
    const cr_camera_def *def = &((const cr_camera *)copy)->def;
    const camrig_field *lens = cr_find_field(cr_camera_kind()->table, "lens", world->axes);
    return fabs(def->pitch) <= 90 && cr_fields_hold(lens->table, &def->lens) &&
           def->lens.far_plane > def->lens.near_plane;
}

CR_DEFINE_LAYOUT(camera, layout_camera_holds)

#define CR_LAID_OUT cr_instance
static const cr_layout_member layout_instance[] = {
    CR_STORE(ticked_in, STAMP),
    CR_STORE(finished_in, STAMP),
    CR_STORE(focus_in, STAMP),
    CR_STORE(outgoing_in, STAMP),
    CR_STORE(input_in, STAMP),
    CR_STORE(warps_in, STAMP),
    CR_STORE(pending, PENDING),
    CR_STORE(has_cut, FLAG),
    CR_STORE(frame_turn, REALS),
    CR_STORE(shaken, REALS),
    CR_STORE(deflection, REALS),
    CR_STORE_UP_TO(guards, SMALL, (1U << CAMRIG_PHASE_COUNT) - 1),
    CR_STORE(said_lost, FLAG),
    CR_STORE(authored_pose, POSE),
    CR_STORE(desired, POSE),
    CR_STORE(stable, POSE),
    CR_STORE(own_frame, ROTATION),
    CR_STORE(shot.rotation, ROTATION),
    CR_STORE(shot.frame, ROTATION),
    CR_STORE(reaimed, REALS),
    CR_STORE(reaim, REALS),
    CR_STORE(inertia, REALS),
    CR_STORE(authored_lens.orthographic, FLAG),
    CR_STORE(authored_lens.fov, REALS),
    CR_STORE(authored_lens.near_plane, REALS),
    CR_STORE(authored_lens.far_plane, REALS),
    CR_STORE(authored_lens.half_height, REALS),
    CR_STORE(authored_lens.roll, REALS),
    CR_STORE(authored_lens.focus_distance, REALS),
    CR_STORE(authored_lens.aperture, REALS),
    CR_STORE(authored_lens.shift_x, REALS),
    CR_STORE(authored_lens.shift_y, REALS),
    CR_STORE(authored_lens.custom, REALS),
    CR_STORE(authored_lens.infinite_far, FLAG),
    CR_STORE(shot.position, REALS),
    CR_STORE(shot.input_shift, REALS),
    CR_STORE(shot.sight_offset, REALS),
    CR_STORE(shot.boomless, FLAG),
    CR_STORE(shot.input_turn, REALS),
    CR_STORE(shot.look_at, REALS),
    CR_STORE(shot.slack, REALS),
    CR_STORE(shot.body_anchor, REALS),
    CR_STORE(shot.lens.fov, REALS),
    CR_STORE(shot.lens.near_plane, REALS),
    CR_STORE(shot.lens.far_plane, REALS),
    CR_STORE(shot.lens.half_height, REALS),
    CR_STORE(shot.lens.roll, REALS),
    CR_STORE(shot.lens.focus_distance, REALS),
    CR_STORE(shot.lens.aperture, REALS),
    CR_STORE(shot.lens.shift_x, REALS),
    CR_STORE(shot.lens.shift_y, REALS),
    CR_STORE(shot.lens.custom, REALS),
    CR_STORE(shot.lens.infinite_far, FLAG),
    CR_STORE(shot.lens.orthographic, FLAG),
    CR_STORE(shot.turned, FLAG),
    CR_STORE(shot.cut, FLAG),
    CR_STORE(shot.snap_requested, FLAG),
    CR_STORE(shot.has_look_at, FLAG),
    CR_STORE(reaim_catching_up, FLAG),
    CR_STORE_UP_TO(shot.nominee, ID, CR_ANY_OBJECT),
    CR_STORE(context.elapsed, REALS),
    CR_STORE(context.dt, REALS),
    CR_STORE(context.aspect, REALS),
    CR_STORE(context.start_position, REALS),
    CR_STORE(context.start_rotation, REALS),
    CR_STORE(warp_shift, REALS),
    CR_STORE(context.authored, REALS),
    CR_STORE(own_input, REALS),
    CR_STORE(has_input, FLAG),
    CR_STORE(ride.carrier_rate, REALS),
    CR_STORE(ride.coast, REALS),
    CR_STORE(ride.coasting, REALS),
    CR_STORE(ride.yaw, REALS),
    CR_STORE(ride.steered, FLAG),
    CR_STORE(ride.active, FLAG),
    CR_STORE_UP_TO(ride.carrier, ID, CR_AN_ENTITY),
    CR_STORE(context.has_focus, FLAG),
    CR_STORE(context.blending_out, FLAG),
    CR_STORE(handoff.position, REALS),
    CR_STORE(handoff.pivot, REALS),
    CR_STORE(handoff.orbit, REALS),
    CR_STORE(handoff.facing, REALS),
    CR_STORE(handoff.has_facing, FLAG),
    CR_STORE(handoff.has_zoom, FLAG),
    CR_STORE(handoff.has_position, FLAG),
    CR_STORE(handoff.has_orbit, FLAG),
    CR_STORE_UP_TO(proxy, ID, CR_AN_ENTITY),
    CR_STORE_POINTER(subject, TARGET, 0),
    CR_STORE_POINTER(context.body_target, TARGET, 1),
    CR_OMIT_POINTER(slots, APART),
    CR_STORE(bindings, APART),
    CR_STORE(chooses, FIXED),
    CR_STORE(slot_count, FIXED),
    CR_STORE(aimed_count, FIXED),
    CR_STORE(phase_starts, FIXED),
    CR_OMIT_POINTER(rig, FIXED),
    CR_OMIT_POINTER(camera, FIXED),
    CR_STORE(index, FIXED),
    CR_OMIT_POINTER(context.world, FIXED),
    CR_STORE(context.camera, FIXED),
    CR_STORE(revision, DERIVED),
    CR_STORE(binding_count, DERIVED),
    CR_STORE(rides_camera, DERIVED),
    CR_STORE(samples_cameras, DERIVED),
    CR_STORE(snapped, DERIVED),
    CR_STORE(slipped, DERIVED),
    CR_OMIT_POINTER(clock, DERIVED),
    CR_OMIT_POINTER(next_updating, DERIVED),
    CR_STORE(context.view, DERIVED),
    CR_STORE(context.input, DERIVED),
    CR_STORE(heard_views, DERIVED),
    CR_STORE(fov_offset, DERIVED),
    CR_STORE(centres_point, DERIVED),
    CR_STORE(centred_point, DERIVED),
    CR_STORE(context.woke, DERIVED),
    CR_STORE(context.motion_scale, DERIVED),
    CR_STORE(context.always_update, DERIVED),
    CR_STORE(context.aim_from_start, DERIVED),
};
#undef CR_LAID_OUT

static bool layout_instance_holds(const camrig_world *world, const void *copy) {
    const cr_instance *instance = copy;
    const camrig_lens *lens = &instance->shot.lens;
    const cr_own_input *input = &instance->own_input;
    (void)world;
    return lens->fov > 0 && lens->fov < 180 && lens->near_plane > 0 && lens->far_plane > lens->near_plane &&
           lens->half_height > 0 && fabs(input->stick.yaw) <= 1 && fabs(input->stick.pitch) <= 1 &&
           camrig_quat_dot(instance->desired.rotation, instance->desired.rotation) > 0 &&
           camrig_quat_dot(instance->stable.rotation, instance->stable.rotation) > 0 &&
           (!(instance->pending & CR_PENDING_ORBIT) || instance->handoff.orbit.zoom > 0);
}

CR_DEFINE_LAYOUT(instance, layout_instance_holds)

#define CR_LAID_OUT cr_binding
static const cr_layout_member layout_binding[] = {
    CR_STORE(target.pose.position, REALS),
    CR_STORE(target.previous.position, REALS),
    CR_STORE(target.velocity, REALS),
    CR_STORE(target.radius, REALS),
    CR_STORE(undamped, REALS),
    CR_STORE(target.pose.rotation, ROTATION),
    CR_STORE(target.previous.rotation, ROTATION),
    CR_STORE_UP_TO(target.id, ID, CR_A_TARGET),
    CR_STORE_UP_TO(root, ID, CR_ANY_OBJECT),
    CR_STORE_UP_TO(target.ground, SMALL, CAMRIG_AIRBORNE),
    CR_STORE(target.physical, FLAG),
    CR_STORE(target.present, FLAG),
    CR_STORE(target.lost, FLAG),
    CR_OMIT_POINTER(entity, DERIVED),
};
#undef CR_LAID_OUT

CR_DEFINE_LAYOUT(binding, NULL)

#define CR_LAID_OUT cr_slot
static const cr_layout_member layout_slot[] = {
    CR_STORE(pose, POSE),
    CR_STORE_POINTER(stage.target, TARGET, 0),
    CR_STORE(stage.snap, FLAG),
    CR_STORE(stage.changed, FLAG),
    CR_STORE(runs, FLAG),
    CR_STORE(fresh, FLAG),
    CR_STORE(faulted, FLAG),
    CR_OMIT_POINTER(stage.state, APART),
    CR_OMIT_POINTER(definition, FIXED),
    CR_OMIT_POINTER(stage.params, FIXED),
    CR_OMIT_POINTER(stage.derived, FIXED),
    CR_OMIT_POINTER(stage.routing, FIXED),
    CR_OMIT_POINTER(stage.type, FIXED),
    CR_STORE(stage.restart, DERIVED),
};
#undef CR_LAID_OUT

CR_DEFINE_LAYOUT(slot, NULL)

#define CR_LAID_OUT cr_view
static const cr_layout_member layout_view[] = {
    CR_STORE_UP_TO(screen.def.rig.target, ID, CR_A_TARGET),
    CR_STORE_UP_TO(screen.watched, ID, CR_A_TARGET),
    CR_STORE_UP_TO(screen.dispatched, ID, CR_A_CAMERA),
    CR_STORE_UP_TO(current_id, ID, CR_A_CAMERA),
    CR_STORE_UP_TO(outgoing_id, ID, CR_A_CAMERA),
    CR_STORE(screen.glides_in, STAMP),
    CR_STORE(rounded_in, STAMP),
    CR_STORE_POINTER(winner, INSTANCE, 0),
    CR_STORE_POINTER(current, INSTANCE, 0),
    CR_STORE_POINTER(outgoing, INSTANCE, 0),
    CR_STORE_POINTER(shown, SHOWN, 0),
    CR_STORE(current_name, NAME),
    CR_STORE(has_shown, FLAG),
    CR_STORE(has_cut, FLAG),
    CR_STORE(reversible, FLAG),
    CR_STORE(blend.active, FLAG),
    CR_STORE(blend.interrupts, FLAG),
    CR_STORE(blend.needs_coast, FLAG),
    CR_STORE(blend.shown_pace.known, FLAG),
    CR_STORE(blend.incoming_pace.known, FLAG),
    CR_STORE(blend.route.started, FLAG),
    CR_STORE(guard.started, FLAG),
    CR_STORE(guard.has_source_slack, FLAG),
    CR_STORE_UP_TO(blend.curve, SMALL, CAMRIG_CURVE_COUNT - 1),
    CR_STORE_UP_TO(blend.clock, SMALL, CR_CLOCK_COUNT - 1),
    CR_STORE_UP_TO(blend.route.shape, SMALL, CR_SPHERICAL),
    CR_STORE_UP_TO(blend.route.pivot, SMALL, CR_DESTINATION_PIVOT),
    CR_STORE(remainder, REALS),
    CR_STORE(screen.input.look, REALS),
    CR_STORE(screen.input.pointer.x, REALS),
    CR_STORE(screen.input.pointer.y, REALS),
    CR_STORE(screen.input.pointer.drag_x, REALS),
    CR_STORE(screen.input.pointer.drag_y, REALS),
    CR_STORE_UP_TO(screen.input.pointer.state, SMALL, CAMRIG_POINTER_TURNING),
    CR_STORE(screen.input.move, REALS),
    CR_STORE(screen.input.moves.look_by, REALS),
    CR_STORE(screen.input.moves.nudge, REALS),
    CR_STORE(screen.input.moves.zoom, REALS),
    CR_STORE(screen.input.turn.timing.length, REALS),
    CR_STORE(screen.input.turn.timing.left, REALS),
    CR_STORE(screen.input.turn.facing, REALS),
    CR_STORE(screen.input.turn.point, REALS),
    CR_STORE(screen.input.look_time, REALS),
    CR_STORE(screen.input.basis, REALS),
    CR_STORE(screen.input.moves.reset, FLAG),
    CR_STORE(screen.input.turn.timing.active, FLAG),
    CR_STORE(screen.input.turn.to_point, FLAG),
    CR_STORE(screen.input.has_basis, FLAG),
    CR_STORE(screen.input.holds_basis, FLAG),
    CR_STORE(screen.input.used, FLAG),
    CR_STORE(blend.time, REALS),
    CR_STORE(blend.elapsed, REALS),
    CR_STORE(blend.route.yaw_gap, REALS),
    CR_STORE(blend.route.pitch_gap, REALS),
    CR_STORE(blend.route.roll_gap, REALS),
    CR_STORE(blend.route.aim_gap, REALS),
    CR_STORE(blend.route.aim_pitch_gap, REALS),
    CR_STORE(blend.route.azimuth_gap, REALS),
    CR_STORE(blend.outgoing, REALS),
    CR_STORE(blend.incoming, REALS),
    CR_STORE(blend.shown, REALS),
    CR_STORE(blend.shown_pace.rate, REALS),
    CR_STORE(blend.shown_pace.earlier, REALS),
    CR_STORE(blend.incoming_pace.rate, REALS),
    CR_STORE(blend.incoming_pace.earlier, REALS),
    CR_STORE(blend.stand_off, REALS),
    CR_STORE(blend.coast, REALS),
    CR_STORE(guard.position, REALS),
    CR_STORE(guard.wanted, REALS),
    CR_STORE(guard.view_size, REALS),
    CR_STORE(guard.detour, REALS),
    CR_STORE(guard.source_slack, REALS),
    CR_STORE(guard.turn, REALS),
    CR_STORE(guard.blocked_for, REALS),
    CR_STORE(guard.search_in, REALS),
    CR_STORE(screen.own, APART),
    CR_STORE(fields, APART),
    CR_STORE(screen.object, FIXED),
    CR_STORE(screen.def, FIXED),
    CR_STORE(screen.input.look_gain, DERIVED),
    CR_STORE(screen.input.turn_share, DERIVED),
    CR_STORE(screen.input.turn_cuts, DERIVED),
    CR_STORE(nearby, DERIVED),
    CR_STORE(cut, DERIVED),
    CR_STORE(last_frame, DERIVED),
};
#undef CR_LAID_OUT

static bool layout_view_holds(const camrig_world *world, const void *copy) {
    const cr_view *view = copy;
    const cr_blend *blend = &view->blend;
    (void)world;
    return view->shown && (blend->active ? blend->time > 1e-9 && blend->elapsed >= 0 && blend->elapsed < blend->time
                                         : !view->outgoing);
}

CR_DEFINE_LAYOUT(view, layout_view_holds)
