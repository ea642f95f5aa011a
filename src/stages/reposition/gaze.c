#include "stages/reposition/gaze.h"

/* Metres. The view turns as if the look-at point were at least this far ahead, so it never stares at the floor. */
#define GAZE_LEAST_DEPTH 1.8
#define GAZE_HALFLIFE 0.03
/* Degrees a second. A player sees 180 as a whip. */
#define GAZE_MOST_RATE 150.0
#define GAZE_AT_REST 1e-9

static camrig_angles gaze_goal(camrig_angles before, camrig_vec3 open, camrig_vec3 moved) {
    double length = camrig_length(open);
    camrig_vec3 ahead = camrig_direction(before);
    double lacking = camrig_min(GAZE_LEAST_DEPTH, length) - camrig_dot(moved, ahead);
    camrig_angles after = camrig_angles_toward(camrig_add_scaled(moved, ahead, camrig_max(lacking, 0)), before);
    return (camrig_angles){camrig_wrap(after.yaw - before.yaw), after.pitch - before.pitch};
}

static void gaze_follow(cr_gaze *gaze, camrig_angles goal, double elapsed) {
    camrig_damper damper = camrig_make_damper(GAZE_HALFLIFE, elapsed);
    double yaw = camrig_damp(damper, gaze->turn.yaw, gaze->goal.yaw, goal.yaw) - gaze->turn.yaw;
    double pitch = camrig_damp(damper, gaze->turn.pitch, gaze->goal.pitch, goal.pitch) - gaze->turn.pitch;
    double size = sqrt(yaw * yaw + pitch * pitch);
    double share = size > GAZE_MOST_RATE * elapsed ? GAZE_MOST_RATE * elapsed / size : 1;
    gaze->turn = (camrig_angles){gaze->turn.yaw + share * yaw, gaze->turn.pitch + share * pitch};
}

/* Straight above or below the look-at point, the view's own heading stands in. */
static camrig_angles gaze_bearing(const camrig_shot *shot, camrig_vec3 open) {
    camrig_angles facing = {0, 0};
    if (open.x * open.x + open.y * open.y < 1e-12) {
        facing = camrig_to_euler(camrig_rotation_into_frame(shot, shot->rotation), NULL);
    }
    return camrig_angles_toward(open, facing);
}

static bool gaze_is_at_rest(const cr_gaze *gaze) {
    return fabs(gaze->goal.yaw) + fabs(gaze->goal.pitch) + fabs(gaze->turn.yaw) + fabs(gaze->turn.pitch) < GAZE_AT_REST;
}

void cr_move_shot_steadily(cr_gaze *gaze, camrig_shot *shot, camrig_vec3 position, double elapsed, bool snap) {
    camrig_vec3 from = shot->position;
    shot->position = position;
    if (!shot->has_look_at || (camrig_same_vec3(from, position) && (snap || gaze_is_at_rest(gaze)))) {
        *gaze = (cr_gaze){{0, 0}, {0, 0}};
        return;
    }
    camrig_vec3 open = camrig_into_frame(shot, camrig_sub(shot->look_at, from));
    camrig_vec3 moved = camrig_into_frame(shot, camrig_sub(shot->look_at, position));
    camrig_angles before = gaze_bearing(shot, open);
    camrig_angles goal = gaze_goal(before, open, moved);
    if (snap) {
        gaze->turn = goal;
    } else {
        gaze_follow(gaze, goal, elapsed);
    }
    gaze->goal = goal;
    if (gaze_is_at_rest(gaze)) {
        *gaze = (cr_gaze){{0, 0}, {0, 0}};
        shot->sight_offset = camrig_add(shot->sight_offset, camrig_sub(from, position));
        return;
    }
    camrig_angles after = {before.yaw + gaze->turn.yaw, camrig_clamp(before.pitch + gaze->turn.pitch, -90, 90)};
    double length = camrig_max(camrig_length(moved), camrig_min(GAZE_LEAST_DEPTH, camrig_length(open)));
    camrig_vec3 offset = camrig_from_frame(shot, camrig_add_scaled(moved, camrig_direction(after), -length));
    shot->sight_offset = camrig_add(shot->sight_offset, offset);
}
