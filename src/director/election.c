/* Who wins each view. Priorities are looked at only when something that they depend on has changed. */
#include "director/view.h"
#include "world/targets.h"

static bool election_beats(const cr_camera *camera, const cr_camera *other) {
    return !other || cr_score(camera) > cr_score(other) ||
           (cr_score(camera) == cr_score(other) && camera->activation > other->activation);
}

/* Its own target comes before its body's, since that is the player even where the body circles something else. */
static camrig_id election_target_of(const cr_camera *camera) {
    const cr_rig *rig = &camera->def.rig;
    bool by_body = !camrig_is_id(rig->target) && rig->body && cr_is_rerouted(&rig->body->routing);
    return by_body ? cr_rerouted_to(&rig->body->routing) : rig->target;
}

static cr_camera *election_best(const camrig_world *world, int view, bool needs_target) {
    cr_camera *best = NULL;
    for (cr_camera *camera = cr_first_camera(world); camera; camera = cr_next_camera(camera)) {
        if (cr_competes(camera, view) && election_beats(camera, best) &&
            (!needs_target || cr_lookup(world, election_target_of(camera)))) {
            best = camera;
        }
    }
    return best;
}

/* Influences do not count here: a field could otherwise switch off the very target that it watches. */
static void election_choose_watched(camrig_world *world, cr_screen *screen, int view) {
    const cr_camera *best = camrig_is_id(screen->def.rig.target) ? NULL : election_best(world, view, true);
    camrig_id watched = best ? election_target_of(best) : screen->def.rig.target;
    screen->own.pending |= camrig_same_id(watched, screen->watched) ? 0 : CR_PENDING_WRITE;
    screen->watched = watched;
}

static void election_list_updating(camrig_world *world) {
    cr_instance **link = &world->always_updating;
    for (const cr_camera *camera = cr_first_camera(world); camera; camera = cr_next_camera(camera)) {
        const cr_camera_def *def = &camera->def;
        bool runs = def->always_update && def->enabled && (def->scope != CR_ONE_VIEW || def->view < world->view_count);
        for (int i = 0; runs && i < cr_instances_in_use(world, camera); i++) {
            *link = camera->instances[i];
            link = &camera->instances[i]->next_updating;
        }
    }
    *link = NULL;
}

CR_NOINLINE void cr_hold_election(camrig_world *world) {
    for (int view = 0; view < world->view_count; view++) {
        election_choose_watched(world, world->screens[view], view);
        cr_find_fields(world, cr_view_at(world, view));
    }
    for (int i = 0; i < world->view_count; i++) {
        cr_view *view = (cr_view *)world->screens[i];
        const cr_camera *winner = cr_lookup_camera(world, view->screen.dispatched);
        if (!winner) {
            cr_apply_influences(world, i, true);
            winner = election_best(world, i, false);
            cr_apply_influences(world, i, false);
        }
        view->winner = winner ? cr_instance_in(winner, i) : NULL;
    }
    election_list_updating(world);
    world->election_due = false;
}
