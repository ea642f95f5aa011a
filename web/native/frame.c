/* A whole frame in one call, since each crossing from JavaScript costs about as much as a stage. */
#include "bridge.h"

/* Far less than a pixel, as a distance or as a part of a rotation. */
static const double still = 1e-7;

static bool has_moved(camrig_pose from, const camrig_view *to) {
    camrig_quat a = from.rotation;
    camrig_quat b = to->rotation;
    camrig_vec3 shift = camrig_sub(to->position, from.position);
    return fabs(shift.x) + fabs(shift.y) + fabs(shift.z) > still ||
           fabs(a.x - b.x) + fabs(a.y - b.y) + fabs(a.z - b.z) + fabs(a.w - b.w) > still;
}

/* Keeps the lens's numbers, and tells whether any was new. */
static bool keep_projection(double *kept, const camrig_lens *lens) {
    const double parts[WEB_PROJECTION_COUNT] = {lens->fov,       lens->half_height,  lens->near_plane,
                                                lens->far_plane, lens->infinite_far, lens->shift_x,
                                                lens->shift_y};
    bool changed = false;
    for (size_t i = 0; i < WEB_PROJECTION_COUNT; i++) {
        changed |= kept[i] != parts[i];
        kept[i] = parts[i];
    }
    return changed;
}

static void refresh(web_screen *screen, const camrig_world *world, int number) {
    screen->view = camrig_get_view(world, number);
    screen->flags = keep_projection(screen->projection, &screen->view.lens) ? WEB_LENS_CHANGED : 0;
    screen->flags |= camrig_is_id(screen->view.camera.id) ? WEB_HAS_CAMERA : 0;
    if (has_moved(screen->reported, &screen->view)) {
        screen->flags |= WEB_MOVED;
        screen->reported = (camrig_pose){screen->view.position, screen->view.rotation};
    }
}

camrig_result web_run_frame(camrig_world *world, const web_frame *frame) {
    camrig_result result = CAMRIG_OK;
    for (size_t i = 0; i < frame->mover_count && result == CAMRIG_OK; i++) {
        const web_mover *mover = &frame->movers[i];
        result = camrig_set_entity_pose(world, mover->entity, mover->pose.position, mover->pose.rotation);
    }
    result = result == CAMRIG_OK ? camrig_step_clocks(world, frame->game_dt, frame->real_dt) : result;
    for (int i = 0; i < frame->screen_count; i++) {
        refresh(&frame->screens[i], world, i);
    }
    return result;
}
