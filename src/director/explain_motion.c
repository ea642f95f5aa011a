/* Why a camera moved. */
#include "camrig/debug.h"
#include "director/view.h"

#include <stdio.h>

typedef struct {
    const camrig_world *world;
    camrig_move *moves;
    size_t count;
    camrig_pose last;
} explain_story;

static camrig_move *explain_add(explain_story *story, const char *name, camrig_pose pose) {
    camrig_axes axes = story->world->axes;
    camrig_move *move = &story->moves[story->count++];
    *move = (camrig_move){name, .pose = camrig_export_pose(axes, pose),
                          .distance = camrig_distance(pose.position, story->last.position) * axes.units_per_metre,
                          .degrees = camrig_degrees_between(pose.rotation, story->last.rotation)};
    story->last = pose;
    return move;
}

static void explain_stage(explain_story *story, const cr_instance *instance, const cr_slot *slot) {
    const cr_stage *stage = slot->definition;
    camrig_move *move = explain_add(story, stage->type->name, slot->pose);
    move->status = !stage->enabled ? CAMRIG_STAGE_DISABLED
                   : slot->faulted ? CAMRIG_STAGE_FAULTED
                   : slot->runs    ? CAMRIG_STAGE_RAN
                                   : CAMRIG_STAGE_NO_TARGET;
    cr_copy_text(move->path, sizeof move->path, camrig_phase_name(stage->type->phase));
    for (size_t i = 0; i < instance->rig->additives.count; i++) {
        if (((cr_stage **)instance->rig->additives.items)[i] == stage) {
            (void)snprintf(move->path, sizeof move->path, "additives[%d]", (int)(i % 100));
        }
    }
}

size_t camrig_explain_motion(camrig_world *world, camrig_camera camera, camrig_move moves[CAMRIG_MAX_MOVES]) {
    cr_reach reach = cr_reach_to_read(world, camera);
    if (reach.count == 0) {
        return 0;
    }
    const cr_instance *instance = reach.instances[0];
    explain_story story = {world, moves, 0, instance->authored_pose};
    story.last.rotation = camrig_rotation_from_frame(&instance->shot, story.last.rotation);
    explain_add(&story, "authored", story.last);
    size_t i = 0;
    for (; i < instance->slot_count && instance->slots[i].stage.type->phase <= CAMRIG_PHASE_COLLIDE; i++) {
        explain_stage(&story, instance, &instance->slots[i]);
    }
    if (instance->slot_count > instance->aimed_count || instance->guards || instance->shot.lens.roll != 0) {
        explain_add(&story, "re-aim", (camrig_pose){story.last.position, instance->reaimed});
        /* The round phase is the view's, and no part of the tick. */
        for (; i < instance->slot_count && instance->slots[i].stage.type->phase < CAMRIG_PHASE_ROUND; i++) {
            explain_stage(&story, instance, &instance->slots[i]);
        }
        explain_add(&story, "guard", cr_final_pose(instance));
    }
    return story.count;
}
