/* A whole frame in one call, since each crossing from JavaScript costs about as much as a stage. */
#include "bridge.h"

camrig_result web_run_frame(camrig_world *world, const web_frame *frame) {
    camrig_result result = CAMRIG_OK;
    for (size_t i = 0; i < frame->mover_count && result == CAMRIG_OK; i++) {
        const web_mover *mover = &frame->movers[i];
        result = camrig_set_entity_pose(world, mover->entity, mover->pose.position, mover->pose.rotation);
    }
    result = result == CAMRIG_OK ? camrig_step_clocks(world, frame->game_dt, frame->real_dt) : result;
    for (int i = 0; i < frame->view_count; i++) {
        frame->views[i] = camrig_get_view(world, i);
    }
    return result;
}
