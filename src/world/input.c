#include "world/camera.h"

/* With stick acceleration, the share of its speed that a stick has at once. */
#define INPUT_FIRST_GAIN (1.0 / 3)

/* The way that a stick of full speed 1 has covered after being pushed for `time`. */
static double input_way(double time, double ramp_time) {
    double ramping = camrig_min(time, ramp_time);
    return time - (1 - INPUT_FIRST_GAIN) * ramping * (1 - ramping / (2 * ramp_time));
}

static void input_accelerate(cr_view_input *input, const cr_view_options *options, bool pushed, double dt) {
    double ramp_time = options->stick_acceleration;
    double from = pushed ? input->look_time : 0;
    double gain = ramp_time > 0 ? INPUT_FIRST_GAIN : 1;
    if (ramp_time > 0 && pushed && dt > 0) {
        gain = (input_way(from + dt, ramp_time) - input_way(from, ramp_time)) / dt;
    }
    input->look_time = pushed ? camrig_min(from + dt, ramp_time) : 0;
    input->look_gain = gain * options->stick_sensitivity;
}

CR_NOINLINE void cr_advance_view_input(const camrig_world *world, cr_screen *screen, const cr_instance *shown) {
    cr_view_input *input = &screen->input;
    const cr_clock *clock = &world->clocks[shown ? shown->camera->def.clock : CR_GAME_CLOCK];
    camrig_angles look = input->look;
    bool pushed = look.yaw * look.yaw + look.pitch * look.pitch > CR_STICK_AT_REST * CR_STICK_AT_REST;
    input_accelerate(input, &screen->def.options, pushed, clock->players_dt);
    cr_timed_turn *timing = &input->turn.timing;
    input->turn_cuts = timing->active && timing->length == 0;
    bool interrupted = pushed || input->moves.look_by.yaw != 0 || input->moves.look_by.pitch != 0;
    if (input->turn_cuts || (interrupted && clock->elapsed > 0)) {
        *timing = (cr_timed_turn){0, 0, false};
    }
    input->turn_share = clock->elapsed > 0 ? cr_advance_turn(timing, clock->elapsed) : 0;
}

/* A turn that takes no time is handed over as "inherit" would. */
static void input_cut_to(cr_instance *instance, const cr_view_turn *turn) {
    camrig_orbit orbit;
    if (cr_find_orbit(instance, true, &orbit)) {
        instance->handoff = (camrig_handoff){.facing = turn->facing, .has_facing = true};
        instance->centred_point = turn->point;
        instance->centres_point = turn->to_point;
        instance->pending = (instance->pending & ~(unsigned)CR_PENDING_ORBIT) | CR_PENDING_INHERIT;
    }
}

CR_NOINLINE void cr_listen(const camrig_world *world, cr_instance *instance, uint32_t views) {
    if (instance->ticked_in == world->step) {
        return;
    }
    instance->heard_views |= views;
    for (int view = 0; views >> view; view++) {
        if ((views >> view & 1U) && world->screens[view]->input.turn_cuts) {
            input_cut_to(instance, &world->screens[view]->input.turn);
        }
    }
}

camrig_vec3 cr_turning_point(camrig_pose pose, camrig_vec3 body_anchor) {
    camrig_vec3 forward = camrig_forward(pose.rotation);
    return camrig_add_scaled(pose.position, forward,
                             camrig_max(camrig_dot(camrig_sub(body_anchor, pose.position), forward), 0));
}

/* The last tick's pose is moved on by as much as the target has moved since. */
static camrig_angles input_turn_goal(const cr_instance *instance, const cr_view_turn *turn, camrig_angles now) {
    const camrig_shot *shot = &instance->shot;
    if (!turn->to_point) {
        return camrig_to_euler(camrig_rotation_into_frame(shot, turn->facing), NULL);
    }
    const camrig_target *target = instance->context.body_target;
    camrig_vec3 from = camrig_add(cr_turning_point(instance->desired, shot->body_anchor),
                                  camrig_sub(target->pose.position, target->previous.position));
    return camrig_angles_toward(camrig_into_frame(shot, camrig_sub(turn->point, from)), now);
}

/* The way to a point depends on the pose, so the goal may run ahead of the turn. What is then left at the end is given
 * up, and not made at once. */
static double input_turn_share(const cr_view_input *given, camrig_angles now, camrig_angles goal, double elapsed) {
    double left = fabs(camrig_wrap(goal.yaw - now.yaw)) + fabs(goal.pitch - now.pitch);
    double most = CR_FASTEST_TURN * elapsed;
    double wanted = given->turn_share * left * given->turn.timing.length;
    return given->turn.to_point && wanted > most ? given->turn_share * most / wanted : given->turn_share;
}

static camrig_angles input_sum(camrig_angles a, camrig_angles b, camrig_angles gain) {
    return (camrig_angles){a.yaw + gain.yaw * b.yaw, a.pitch + gain.pitch * b.pitch};
}

static double input_rate_sum(double a, double b) { return camrig_clamp(a + b, -1, 1); }

/* It is where the drag had got to at the end of this sub-step. */
static camrig_pointer input_pointer_now(const camrig_world *world, camrig_pointer pointer, double share) {
    double left = 1 - world->span.to;
    return (camrig_pointer){pointer.x - left * pointer.drag_x, pointer.y - left * pointer.drag_y,
                            share * pointer.drag_x, share * pointer.drag_y, pointer.state};
}

/* Of the sticks of several views that share a camera, the one that is pushed farthest counts. */
static void input_add_view(cr_instance *instance, const cr_screen *screen, double share) {
    const cr_view_input *given = &screen->input;
    const cr_view_options *options = &screen->def.options;
    camrig_input *input = &instance->context.input;
    camrig_angles sign = {options->invert_x ? -1 : 1, options->invert_y ? -1 : 1};
    if (fabs(given->look.yaw) + fabs(given->look.pitch) > fabs(input->look.yaw) + fabs(input->look.pitch)) {
        input->look = (camrig_angles){sign.yaw * given->look.yaw, sign.pitch * given->look.pitch};
        input->look_gain = given->look_gain;
    }
    double gain = share * options->mouse_sensitivity;
    input->look_by =
        input_sum(input->look_by, given->moves.look_by, (camrig_angles){sign.yaw * gain, sign.pitch * gain});
    input->nudge = input_sum(input->nudge, given->moves.nudge, (camrig_angles){share, share});
    input->zoom += share * given->moves.zoom;
    input->move = camrig_v3(input_rate_sum(input->move.x, given->move.x), input_rate_sum(input->move.y, given->move.y),
                            input_rate_sum(input->move.z, given->move.z));
    input->reset |= given->moves.reset;
    if (input->pointer.state == CAMRIG_POINTER_AWAY) {
        input->pointer = input_pointer_now(instance->context.world, given->pointer, share);
    }
    if (given->turn_share > 0 && share > 0) {
        camrig_angles now =
            camrig_to_euler(camrig_rotation_into_frame(&instance->shot, instance->desired.rotation), NULL);
        camrig_angles goal = input_turn_goal(instance, &given->turn, now);
        input->turn = (camrig_turn){now, goal, input_turn_share(given, now, goal, instance->clock->elapsed),
                                    given->turn.timing.length};
    }
}

/* What is given for a frame is spread evenly over its sub-steps, and dropped in a pause. */
CR_NOINLINE void cr_gather_input(const camrig_world *world, cr_instance *instance) {
    cr_own_input *own = &instance->own_input;
    camrig_input *input = &instance->context.input;
    double share = instance->clock->elapsed > 0 ? 1.0 / world->span.count : 0;
    if (instance->input_in != world->span.first || (instance->context.woke && instance->input_in != world->step)) {
        *own = (cr_own_input){own->stick, own->move, {0, 0}, 0};
        instance->input_in = 0;
    }
    *input = (camrig_input){.stick = own->stick,
                            .mouse = {share * own->mouse.yaw, share * own->mouse.pitch},
                            .move = own->move,
                            .zoom = share * own->zoom,
                            .reset = instance->pending & CR_PENDING_RESET};
    uint32_t views = instance->heard_views & ((1U << (unsigned)world->view_count) - 1);
    for (int view = 0; views >> view; view++) {
        if (views >> view & 1U) {
            input_add_view(instance, world->screens[view], share);
        }
    }
}
