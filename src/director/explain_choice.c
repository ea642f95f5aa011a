/* Why a view chose its camera. */
#include "camrig/debug.h"
#include "director/view.h"

#define EXPLAIN_TEXT(id, text) text,

const char *camrig_verdict_text(camrig_verdict verdict) {
    static const char *const texts[] = {CAMRIG_VERDICTS(EXPLAIN_TEXT)};
    return (unsigned)verdict < CAMRIG_VERDICT_COUNT ? texts[verdict] : NULL;
}

static bool explain_ties(const cr_camera *a, const cr_camera *b) { return cr_score(a) == cr_score(b); }

static camrig_verdict explain_win(const camrig_world *world, const cr_camera *winner, int view) {
    for (const cr_camera *other = cr_first_camera(world); other; other = cr_next_camera(other)) {
        if (other != winner && cr_competes(other, view) && explain_ties(other, winner)) {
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
    if (!cr_competes(camera, index)) {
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
