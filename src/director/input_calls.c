/* The calls that give a view its input. */
#include "camrig/input.h"
#include "director/view.h"

/* NULL on failure. */
static cr_view_input *input_to_write(camrig_world *world, int view, const char *argument, camrig_vec3 given) {
    cr_view *found = cr_view_to_write(world, view);
    if (!found) {
        return NULL;
    }
    if (!camrig_in_range(given)) {
        cr_fail_not_finite(world, argument);
        return NULL;
    }
    found->screen.input.used = true;
    return &found->screen.input;
}

static double input_rate(double rate) { return camrig_clamp(rate, -1, 1); }

static void input_add(camrig_angles *sum, double right, double up) {
    *sum = (camrig_angles){sum->yaw - right, sum->pitch + up};
}

camrig_result camrig_set_look(camrig_world *world, int view, double right, double up) {
    if (world->recording) {
        return cr_record_set_look(world, view, right, up);
    }
    cr_view_input *input = input_to_write(world, view, "look", camrig_v3(right, up, 0));
    if (!input) {
        return world->error.code;
    }
    input->look = (camrig_angles){input_rate(0 - right), input_rate(up)};
    return CAMRIG_OK;
}

camrig_result camrig_look_by(camrig_world *world, int view, double right, double up) {
    if (world->recording) {
        return cr_record_look_by(world, view, right, up);
    }
    cr_view_input *input = input_to_write(world, view, "look", camrig_v3(right, up, 0));
    if (!input) {
        return world->error.code;
    }
    input_add(&input->moves.look_by, right, up);
    return CAMRIG_OK;
}

camrig_result camrig_nudge(camrig_world *world, int view, double right, double up) {
    if (world->recording) {
        return cr_record_nudge(world, view, right, up);
    }
    cr_view_input *input = input_to_write(world, view, "nudge", camrig_v3(right, up, 0));
    if (!input) {
        return world->error.code;
    }
    input_add(&input->moves.nudge, right, up);
    return CAMRIG_OK;
}

camrig_result camrig_zoom_by(camrig_world *world, int view, double notches) {
    if (world->recording) {
        return cr_record_zoom_by(world, view, notches);
    }
    cr_view_input *input = input_to_write(world, view, "notches", camrig_v3(notches, 0, 0));
    if (!input) {
        return world->error.code;
    }
    input->moves.zoom += notches;
    return CAMRIG_OK;
}

camrig_result camrig_set_view_move(camrig_world *world, int view, double right, double forward, double up) {
    if (world->recording) {
        return cr_record_set_view_move(world, view, right, forward, up);
    }
    cr_view_input *input = input_to_write(world, view, "move", camrig_v3(right, forward, up));
    if (!input) {
        return world->error.code;
    }
    input->move = camrig_v3(input_rate(right), input_rate(forward), input_rate(up));
    if (camrig_length(input->move) < CR_STICK_AT_REST) {
        input->has_basis = input->holds_basis = false;
    }
    return CAMRIG_OK;
}

camrig_result camrig_set_pointer(camrig_world *world, int view, double x, double y, camrig_pointer_state state) {
    if (world->recording) {
        return cr_record_set_pointer(world, view, x, y, state);
    }
    if ((unsigned)state > CAMRIG_POINTER_TURNING) {
        return camrig_fail(&world->error, CAMRIG_INVALID, "state", "it is not a camrig_pointer_state");
    }
    cr_view_input *input = input_to_write(world, view, "pointer", camrig_v3(x, y, 0));
    if (!input) {
        return world->error.code;
    }
    camrig_pointer *pointer = &input->pointer;
    bool drags = state == CAMRIG_POINTER_DRAGGING && pointer->state == CAMRIG_POINTER_DRAGGING;
    *pointer = (camrig_pointer){x, y, pointer->drag_x + (drags ? x - pointer->x : 0),
                                pointer->drag_y + (drags ? y - pointer->y : 0), (int)state};
    return CAMRIG_OK;
}

camrig_result camrig_reset_look(camrig_world *world, int view) {
    if (world->recording) {
        return cr_record_reset_look(world, view);
    }
    cr_view_input *input = input_to_write(world, view, "", camrig_v3(0, 0, 0));
    if (!input) {
        return world->error.code;
    }
    input->moves.reset = true;
    input->turn.timing.active = false;
    return CAMRIG_OK;
}

static camrig_result input_start_turn(camrig_world *world, int view, const char *argument, camrig_vec3 given,
                                      cr_view_turn turn) {
    if (!(turn.timing.length >= 0 && turn.timing.length <= 1e6)) {
        return camrig_fail(&world->error, CAMRIG_INVALID, "time", "it must be from 0 to 1000000");
    }
    cr_view_input *input = input_to_write(world, view, argument, given);
    if (!input) {
        return world->error.code;
    }
    input->turn = turn;
    return CAMRIG_OK;
}

camrig_result camrig_turn_to(camrig_world *world, int view, double yaw, double pitch, double time) {
    if (world->recording) {
        return cr_record_turn_to(world, view, yaw, pitch, time);
    }
    camrig_vec3 angles = {yaw, pitch, 0};
    cr_view_turn turn = {.timing = cr_start_turn(time)};
    if (camrig_in_range(angles)) {
        turn.facing = camrig_from_angles((camrig_angles){yaw, camrig_clamp(pitch, -90, 90)});
    }
    return input_start_turn(world, view, "angles", angles, turn);
}

camrig_result camrig_turn_to_point(camrig_world *world, int view, camrig_vec3 point, double time) {
    if (world->recording) {
        return cr_record_turn_to_point(world, view, point, time);
    }
    point = camrig_import_point(world->axes, point);
    return input_start_turn(world, view, "point", point,
                            (cr_view_turn){camrig_identity(), point, cr_start_turn(time), true});
}

camrig_result camrig_set_view_ignored(camrig_world *world, int view, const camrig_collider *colliders, size_t count) {
    const cr_view *found = cr_view_to_write(world, view);
    return found ? cr_set_ignored(world, found->screen.object.id, colliders, count) : world->error.code;
}
