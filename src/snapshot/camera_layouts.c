/* The layouts of cameras and views. */
#include "camrig/curves.h"
#include "snapshot/layout.h"

#define CR_LAID_OUT cr_camera
static const cr_layout_member layout_camera[] = {
    CR_STORE(def.priority, REALS),
    CR_STORE_RUN(def.position, def.pitch, REALS),
    CR_STORE_RUN(def.lens.fov, def.lens.custom, REALS),
    CR_STORE(def.lens.infinite_far, FLAG),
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
    CR_STORE_RUN(ticked_in, warps_in, STAMP),
    CR_STORE(pending, PENDING),
    CR_STORE_UP_TO(guards, SMALL, (1U << CAMRIG_PHASE_COUNT) - 1),
    CR_STORE_RUN(has_cut, has_input, FLAG),
    CR_STORE_RUN(authored_pose, stable, POSE),
    CR_STORE(own_frame, ROTATION),
    CR_STORE_RUN(frame_turn, own_input, REALS),
    CR_STORE_RUN(authored_lens.fov, authored_lens.roll, REALS),
    CR_STORE_RUN(authored_lens.orthographic, authored_lens.infinite_far, FLAG),
    CR_STORE_RUN(authored_lens.focus_distance, authored_lens.custom, REALS),
    CR_STORE_RUN(context.elapsed, context.aspect, REALS),
    CR_STORE_RUN(context.start_position, context.authored, REALS),
    CR_STORE_POINTER(context.body_target, TARGET, 1),
    CR_STORE_RUN(context.has_focus, context.blending_out, FLAG),
    CR_STORE(shot.position, REALS),
    CR_STORE(shot.rotation, ROTATION),
    CR_STORE_RUN(shot.lens.fov, shot.lens.roll, REALS),
    CR_STORE_RUN(shot.lens.orthographic, shot.lens.infinite_far, FLAG),
    CR_STORE_RUN(shot.lens.focus_distance, shot.lens.custom, REALS),
    CR_STORE_RUN(shot.input_shift, shot.sight_offset, REALS),
    CR_STORE(shot.boomless, FLAG),
    CR_STORE(shot.frame, ROTATION),
    CR_STORE_RUN(shot.turned, shot.has_look_at, FLAG),
    CR_STORE_RUN(shot.look_at, shot.body_anchor, REALS),
    CR_STORE_UP_TO(shot.nominee, ID, CR_ANY_OBJECT),
    CR_STORE_RUN(ride.carrier_rate, ride.yaw, REALS),
    CR_STORE_UP_TO(ride.carrier, ID, CR_AN_ENTITY),
    CR_STORE_RUN(ride.steered, ride.active, FLAG),
    CR_STORE_RUN(handoff.position, handoff.orbit, REALS),
    CR_STORE_RUN(handoff.has_position, handoff.has_facing, FLAG),
    CR_STORE(handoff.facing, REALS),
    CR_STORE_UP_TO(proxy, ID, CR_AN_ENTITY),
    CR_STORE_POINTER(subject, TARGET, 0),
    CR_STORE(bindings, APART),
    CR_OMIT_POINTER(slots, APART),
    CR_STORE_RUN(context.world, context.view, DERIVED),
    CR_STORE(context.motion_scale, DERIVED),
    CR_STORE(context.input, DERIVED),
    CR_STORE_RUN(context.always_update, context.aim_from_start, DERIVED),
    CR_OMIT_FROM(rig),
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
    CR_STORE(target.pose.rotation, ROTATION),
    CR_STORE(target.previous.position, REALS),
    CR_STORE(target.previous.rotation, ROTATION),
    CR_STORE_RUN(target.velocity, target.radius, REALS),
    CR_STORE_UP_TO(target.id, ID, CR_A_TARGET),
    CR_STORE_UP_TO(target.ground, SMALL, CAMRIG_AIRBORNE),
    CR_STORE_RUN(target.physical, target.lost, FLAG),
    CR_STORE_UP_TO(root, ID, CR_ANY_OBJECT),
    CR_STORE(undamped, REALS),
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
    CR_STORE_RUN(runs, faulted, FLAG),
    CR_OMIT_POINTER(stage.state, APART),
    CR_OMIT_POINTER(definition, FIXED),
    CR_STORE_RUN(stage.params, stage.derived, FIXED),
    CR_OMIT_POINTER(stage.routing, FIXED),
    CR_OMIT_POINTER(stage.type, FIXED),
    CR_STORE(stage.restart, DERIVED),
};
#undef CR_LAID_OUT

CR_DEFINE_LAYOUT(slot, NULL)

#define CR_LAID_OUT cr_view
static const cr_layout_member layout_view[] = {
    CR_STORE_UP_TO(screen.def.rig.target, ID, CR_A_TARGET),
    CR_STORE_UP_TO(screen.dispatched, ID, CR_A_CAMERA),
    CR_STORE_UP_TO(screen.watched, ID, CR_A_TARGET),
    CR_STORE(screen.glides_in, STAMP),
    CR_STORE_RUN(screen.input.look, screen.input.pointer.drag_y, REALS),
    CR_STORE_UP_TO(screen.input.pointer.state, SMALL, CAMRIG_POINTER_TURNING),
    CR_STORE_RUN(screen.input.moves.look_by, screen.input.moves.zoom, REALS),
    CR_STORE(screen.input.moves.reset, FLAG),
    CR_STORE_RUN(screen.input.turn.facing, screen.input.turn.timing.left, REALS),
    CR_STORE(screen.input.turn.timing.active, FLAG),
    CR_STORE(screen.input.turn.to_point, FLAG),
    CR_STORE_RUN(screen.input.has_basis, screen.input.used, FLAG),
    CR_STORE_POINTER(winner, INSTANCE, 0),
    CR_STORE_POINTER(current, INSTANCE, 0),
    CR_STORE_POINTER(outgoing, INSTANCE, 0),
    CR_STORE_POINTER(shown, SHOWN, 0),
    CR_STORE_UP_TO(current_id, ID, CR_A_CAMERA),
    CR_STORE_UP_TO(outgoing_id, ID, CR_A_CAMERA),
    CR_STORE(current_name, NAME),
    CR_STORE_RUN(has_shown, reversible, FLAG),
    CR_STORE(remainder, REALS),
    CR_STORE(rounded_in, STAMP),
    CR_STORE_RUN(blend.time, blend.shown_pace.earlier, REALS),
    CR_STORE(blend.shown_pace.known, FLAG),
    CR_STORE_RUN(blend.incoming_pace.elapsed, blend.incoming_pace.earlier, REALS),
    CR_STORE(blend.incoming_pace.known, FLAG),
    CR_STORE_UP_TO(blend.curve, SMALL, CAMRIG_CURVE_COUNT - 1),
    CR_STORE_UP_TO(blend.clock, SMALL, CR_CLOCK_COUNT - 1),
    CR_STORE_RUN(blend.active, blend.needs_coast, FLAG),
    CR_STORE_UP_TO(blend.route.shape, SMALL, CR_SPHERICAL),
    CR_STORE_UP_TO(blend.route.pivot, SMALL, CR_DESTINATION_PIVOT),
    CR_STORE_RUN(blend.route.yaw_gap, blend.route.aim_pitch_gap, REALS),
    CR_STORE(blend.route.started, FLAG),
    CR_STORE_RUN(guard.position, guard.search_in, REALS),
    CR_STORE_RUN(guard.started, guard.has_source_slack, FLAG),
    CR_STORE(screen.own, APART),
    CR_STORE(fields, APART),
    CR_STORE_RUN(screen.object, screen.def, FIXED),
    CR_STORE_RUN(screen.input.look_gain, screen.input.turn_cuts, DERIVED),
    CR_OMIT_FROM(cut),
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
