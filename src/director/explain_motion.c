/* Why a camera moved: how much more or less each part of its tick did than in the frame before. */
#include "camrig/debug.h"
#include "director/view.h"

#include <stdio.h>

typedef struct {
    const camrig_world *world;
    const cr_motion_marks *before;
    camrig_move *moves;
    size_t count;
    camrig_pose last, last_before; /* after the latest move, in this frame and in the one before */
} explain_story;

static camrig_quat explain_turn(camrig_pose from, camrig_pose to) {
    return camrig_multiply(camrig_inverse(from.rotation), to.rotation);
}

static camrig_move *explain_add(explain_story *story, const char *name, camrig_pose pose, camrig_pose before) {
    camrig_axes axes = story->world->axes;
    camrig_vec3 shift = camrig_sub(pose.position, story->last.position);
    camrig_vec3 shift_before = camrig_sub(before.position, story->last_before.position);
    camrig_move *move = &story->moves[story->count++];
    *move = (camrig_move){
        name, .pose = camrig_export_pose(axes, pose),
        .distance = camrig_distance(shift, shift_before) * axes.units_per_metre,
        .degrees = camrig_degrees_between(explain_turn(story->last, pose), explain_turn(story->last_before, before))};
    story->last = pose;
    story->last_before = before;
    return move;
}

static void explain_stage(explain_story *story, const cr_instance *instance, size_t index) {
    const cr_slot *slot = &instance->slots[index];
    const cr_stage *stage = slot->definition;
    camrig_move *move = explain_add(story, stage->type->name, slot->pose, story->before->slots[index]);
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

static camrig_pose explain_authored(const cr_instance *instance, const cr_motion_marks *marks) {
    return (camrig_pose){marks->authored.position,
                         camrig_rotation_from_frame(&instance->shot, marks->authored.rotation)};
}

static void explain_tick(explain_story *story, const cr_instance *instance, const cr_motion_marks *now) {
    const cr_motion_marks *before = story->before;
    explain_add(story, "authored", explain_authored(instance, now), explain_authored(instance, before));
    size_t i = 0;
    for (; i < instance->slot_count && instance->slots[i].stage.type->phase <= CAMRIG_PHASE_COLLIDE; i++) {
        explain_stage(story, instance, i);
    }
    if (instance->slot_count > instance->aimed_count || instance->guards || instance->shot.lens.roll != 0) {
        explain_add(story, "re-aim", (camrig_pose){story->last.position, now->reaimed},
                    (camrig_pose){story->last_before.position, before->reaimed});
        /* The round phase is the view's, and no part of the tick. */
        for (; i < instance->slot_count && instance->slots[i].stage.type->phase < CAMRIG_PHASE_ROUND; i++) {
            explain_stage(story, instance, i);
        }
        explain_add(story, "guard", now->final, before->final);
    }
}

/* The view in which the instance has focus: the one that the call names, if it names one. */
static const cr_view *explain_find_view(const camrig_world *world, camrig_camera camera, const cr_instance *instance) {
    const cr_view *found = NULL;
    for (int i = world->view_count; i-- > 0;) {
        const cr_view *view = cr_view_at(world, i);
        if (view->current == instance && camrig_in_view(camera, i).view_tag == camera.view_tag) {
            return view;
        }
        found = view->current == instance ? view : found;
    }
    return found;
}

size_t camrig_explain_motion(camrig_world *world, camrig_camera camera, camrig_move moves[CAMRIG_MAX_MOVES]) {
    cr_reach reach = cr_reach_to_read(world, camera);
    if (reach.count == 0) {
        return 0;
    }
    const cr_instance *instance = reach.instances[0];
    const cr_view *view = explain_find_view(world, camera, instance);
    cr_motion_marks now = {0};
    cr_mark_motion(&now, instance, view ? view->shown : instance);
    const cr_motion_marks *last = view && camrig_is_id(view->last_frame.camera) ? &view->last_frame : &now;
    /* A camera that has just gained focus has changed nothing yet: all the view's motion is the blend's. */
    bool goes_on = camrig_same_id(last->camera, now.camera) && last->slot_count == now.slot_count;
    camrig_pose nowhere = {.rotation = camrig_identity()};
    explain_story story = {world, goes_on ? last : &now, moves, 0, nowhere, nowhere};
    explain_tick(&story, instance, &now);
    bool blends = view && (view->blend.active || view->last_frame.blending);
    if (blends || (view && view->shown != instance)) {
        explain_add(&story, blends ? "blend" : "view", now.shown, last->shown);
    }
    return story.count;
}
