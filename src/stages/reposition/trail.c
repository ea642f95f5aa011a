#include "stages/reposition/trail.h"

enum { TRAIL_MOST_SHORTCUTS = 3 };

/* A link may graze a wall, and be free only from its very end. So the camera keeps to it while this share of the probe
 * is free, and sliding makes up for the rest. */
#define TRAIL_THIN 0.25

/* Metres to the side of an obstacle that the first mends try. */
#define TRAIL_SIDESTEP 0.7

void cr_reset_trail(cr_trail *trail, camrig_vec3 camera, camrig_vec3 anchor) {
    trail->points[0] = camera;
    trail->points[1] = anchor;
    trail->count = 2;
    trail->failed_mends = 0;
}

static void trail_insert(cr_trail *trail, int index, camrig_vec3 point) {
    if (trail->count == CR_TRAIL_POINTS) {
        trail->points[index < trail->count ? index : index - 1] = point;
        return;
    }
    for (int i = trail->count++; i > index; i--) {
        trail->points[i] = trail->points[i - 1];
    }
    trail->points[index] = point;
}

static void trail_drop_first(cr_trail *trail, int dropped) {
    trail->count -= dropped;
    for (int i = 0; i < trail->count; i++) {
        trail->points[i] = trail->points[i + dropped];
    }
}

static void trail_move_anchor(cr_trail *trail, cr_probe probe, camrig_vec3 anchor) {
    int last = trail->count - 1;
    if (last > 1 && cr_probe_is_free(probe, trail->points[last - 1], anchor)) {
        trail->points[last] = anchor;
        return;
    }
    trail_insert(trail, trail->count, anchor);
}

/* Tries one way round what has come between the camera and the next point: to a side or over, and wider each time. */
static void trail_mend(cr_trail *trail, cr_probe probe, camrig_vec3 up) {
    camrig_vec3 camera = trail->points[0];
    camrig_vec3 next = trail->points[1];
    camrig_vec3 side = camrig_normalize(camrig_cross(camrig_sub(next, camera), up), camrig_v3(1, 0, 0));
    const camrig_vec3 ways[] = {side, camrig_scale(side, -1), up};
    int tried = trail->failed_mends;
    int doublings = tried / (int)CAMRIG_COUNT(ways);
    camrig_vec3 front = camrig_lerp(camera, next, cr_probe_reach(probe, camera, next));
    camrig_vec3 via =
        camrig_add_scaled(front, ways[tried % (int)CAMRIG_COUNT(ways)], TRAIL_SIDESTEP * (1 << doublings));
    if (cr_probe_is_free(probe, camera, via) && cr_probe_is_free(probe, via, next)) {
        trail_insert(trail, 1, via);
        trail->failed_mends = 0;
    } else {
        trail->failed_mends++;
    }
}

/* The camera does not see the next point. It goes back to where it last did, unless something has moved across. */
static void trail_recover(cr_trail *trail, cr_probe probe, camrig_vec3 camera, camrig_vec3 up) {
    if (trail->failed_mends == 0 && cr_probe_is_free(probe, trail->points[0], trail->points[1])) {
        trail_insert(trail, 0, camera);
    } else if (!cr_is_trail_broken(trail)) {
        trail->points[0] = camera;
        trail_mend(trail, probe, up);
    }
}

static void trail_move_camera(cr_trail *trail, cr_probe probe, camrig_vec3 camera, camrig_vec3 up) {
    int newest = trail->count - 2 < TRAIL_MOST_SHORTCUTS ? trail->count - 2 : TRAIL_MOST_SHORTCUTS;
    while (newest > 0 && !cr_probe_is_free(probe, camera, trail->points[newest])) {
        newest--;
    }
    if (newest > 0) {
        trail_drop_first(trail, newest - 1);
        trail->points[0] = camera;
        trail->failed_mends = 0;
    } else if (trail->failed_mends > 0 ||
               !cr_probe_is_free(cr_probe_sized(probe, probe.radius * TRAIL_THIN), camera, trail->points[1])) {
        trail_recover(trail, probe, camera, up);
    }
}

void cr_extend_trail(cr_trail *trail, cr_probe probe, camrig_vec3 camera, camrig_vec3 anchor, camrig_vec3 up) {
    if (trail->count < 2) {
        cr_reset_trail(trail, camera, anchor);
    }
    trail_move_anchor(trail, probe, anchor);
    trail_move_camera(trail, probe, camera, up);
}

void cr_pass_waypoint(cr_trail *trail) { trail_drop_first(trail, 1); }
