#include "demand.h"

#include <stdio.h>
#include <stdlib.h>

void fuzz_fail(const char *file, int line, const char *what) {
    fprintf(stderr, "%s:%d: does not hold: %s\n", file, line, what);
    abort();
}

static bool is_finite(camrig_vec3 v) { return isfinite(v.x) && isfinite(v.y) && isfinite(v.z); }

static void demand_shot(camrig_pose pose, camrig_lens lens) {
    DEMAND(is_finite(pose.position));
    DEMAND(fabs(camrig_quat_dot(pose.rotation, pose.rotation) - 1) < 1e-6);
    DEMAND(lens.fov > 0 && lens.fov < 180 && lens.half_height > 0 && isfinite(lens.half_height + lens.roll));
    DEMAND(lens.near_plane > 0 && lens.far_plane > lens.near_plane && isfinite(lens.far_plane));
}

void fuzz_demand_sound(camrig_world *world) {
    for (int i = 0; i < camrig_get_view_count(world); i++) {
        camrig_view view = camrig_get_view(world, i);
        demand_shot((camrig_pose){view.position, view.rotation}, view.lens);
        demand_shot(camrig_get_stable_pose(world, i), view.lens);
        DEMAND(is_finite(camrig_get_remainder(world, i)));
    }
    for (camrig_id id = {0, 0}; camrig_is_id(id = camrig_next(world, CAMRIG_OBJECT_CAMERA, id));) {
        camrig_camera_state state;
        DEMAND(camrig_get_camera(world, camrig_as_camera(id), &state) == CAMRIG_OK);
        demand_shot(state.desired, state.lens);
        demand_shot(state.stable, state.lens);
        demand_shot(state.final, state.lens);
        DEMAND(is_finite(state.look_at) && isfinite(state.target_distance));
    }
}

void fuzz_demand_explained(const camrig_error *error) {
    DEMAND(error->code > CAMRIG_OK && error->code < CAMRIG_RESULT_COUNT);
    DEMAND(error->cause[0] != '\0');
}

static void demand_line(void *user, camrig_vec3 from, camrig_vec3 to, uint32_t colour) {
    (void)user;
    DEMAND(is_finite(from) && is_finite(to) && colour <= 0xFFFFFF);
}

static void demand_text(void *user, camrig_vec3 at, const char *text, uint32_t colour) {
    (void)user;
    DEMAND(is_finite(at) && text && colour <= 0xFFFFFF);
}

void fuzz_inspect(camrig_world *world) {
    camrig_draw_debug(world, &(camrig_painter){.line = demand_line, .text = demand_text}, CAMRIG_DRAW_ALL);
    camrig_candidate candidates[3];
    for (int view = 0; view < camrig_get_view_count(world); view++) {
        DEMAND(camrig_explain_choice(world, view, candidates, CAMRIG_COUNT(candidates)) <= CAMRIG_COUNT(candidates));
    }
    camrig_move moves[CAMRIG_MAX_MOVES];
    for (camrig_id id = {0, 0}; camrig_is_id(id = camrig_next(world, CAMRIG_OBJECT_CAMERA, id));) {
        for (size_t i = camrig_explain_motion(world, camrig_as_camera(id), moves); i-- > 0;) {
            DEMAND(isfinite(moves[i].distance) && isfinite(moves[i].degrees));
        }
    }
}
