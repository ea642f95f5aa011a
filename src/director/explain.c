/* Why a camera moved, and why a view chose it. */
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
    if (!instance->plain) {
        explain_add(&story, "re-aim", (camrig_pose){story.last.position, instance->reaimed});
        /* The round phase is the view's, and no part of the tick. */
        for (; i < instance->slot_count && instance->slots[i].stage.type->phase < CAMRIG_PHASE_ROUND; i++) {
            explain_stage(&story, instance, &instance->slots[i]);
        }
        explain_add(&story, "guard", cr_final_pose(instance));
    }
    return story.count;
}

#define EXPLAIN_TEXT(id, text) text,

const char *camrig_verdict_text(camrig_verdict verdict) {
    static const char *const texts[] = {CAMRIG_VERDICTS(EXPLAIN_TEXT)};
    return (unsigned)verdict < CAMRIG_VERDICT_COUNT ? texts[verdict] : NULL;
}

static bool explain_competes(const cr_camera *camera, int view) {
    return camera->def.enabled && cr_belongs_to(camera, view);
}

static bool explain_ties(const cr_camera *a, const cr_camera *b) { return cr_score(a) == cr_score(b); }

static camrig_verdict explain_win(const camrig_world *world, const cr_camera *winner, int view) {
    for (const cr_camera *other = cr_first_camera(world); other; other = cr_next_camera(other)) {
        if (other != winner && explain_competes(other, view) && explain_ties(other, winner)) {
            return CAMRIG_LATEST;
        }
    }
    return CAMRIG_HIGHEST;
}

/* CAMRIG_VERDICT_COUNT for a camera that has nothing to do with the view. */
static camrig_verdict explain_verdict(const camrig_world *world, const cr_camera *camera, int index) {
    const cr_view *view = cr_view_at(world, index);
    const cr_camera *winner = view->winner ? view->winner->camera : NULL;
    bool dispatched = winner && camrig_same_id(winner->object.id, view->screen.dispatched);
    if (camera == winner) {
        return dispatched ? CAMRIG_DISPATCHED : explain_win(world, winner, index);
    }
    if (view->current && camera == view->current->camera) {
        return CAMRIG_NOMINATED;
    }
    if (!explain_competes(camera, index)) {
        return cr_belongs_to(camera, index) ? CAMRIG_DISABLED : CAMRIG_VERDICT_COUNT;
    }
    if (dispatched) {
        return CAMRIG_OVERRULED;
    }
    return winner && explain_ties(camera, winner) ? CAMRIG_EARLIER : CAMRIG_OUTRANKED;
}

static bool explain_ranks_above(const camrig_candidate *a, const camrig_candidate *b) {
    return a->verdict != b->verdict ? a->verdict < b->verdict : a->priority + a->influence > b->priority + b->influence;
}

static size_t explain_insert(camrig_candidate *candidates, size_t count, size_t capacity, camrig_candidate added) {
    size_t place = count;
    for (; place > 0 && explain_ranks_above(&added, &candidates[place - 1]); place--) {
        if (place < capacity) {
            candidates[place] = candidates[place - 1];
        }
    }
    if (place < capacity) {
        candidates[place] = added;
    }
    return count + (count < capacity);
}

size_t camrig_explain_choice(camrig_world *world, int view, camrig_candidate *candidates, size_t capacity) {
    size_t count = 0;
    if (!cr_view_to_write(world, view)) {
        return 0;
    }
    cr_apply_influences(world, view, true);
    for (const cr_camera *camera = cr_first_camera(world); camera; camera = cr_next_camera(camera)) {
        camrig_candidate candidate = {camrig_as_camera(camera->object.id), camera->def.priority, camera->influence,
                                      explain_verdict(world, camera, view)};
        if (candidate.verdict != CAMRIG_VERDICT_COUNT) {
            count = explain_insert(candidates, count, capacity, candidate);
        }
    }
    cr_apply_influences(world, view, false);
    return count;
}
