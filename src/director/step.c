/* One step of the world: choose each view's camera, tick the live ones, and work out what each view shows. */
#include "director/view.h"
#include "world/faults.h"
#include "world/tick.h"

enum { STEP_DEEPEST_NOMINATION = 4 };

/* Seconds. */
#define STEP_LONGEST 1e9

CR_NOINLINE static cr_instance *step_follow_nominees(camrig_world *world, const cr_view *view) {
    cr_instance *chosen = view->winner;
    cr_instance *incumbent = view->current ? view->current : chosen;
    /* A chooser may tick the camera that has focus, to judge it. */
    uint64_t focus_in = incumbent->focus_in;
    incumbent->focus_in = world->step;
    for (int depth = 0; depth < STEP_DEEPEST_NOMINATION && chosen->chooses; depth++) {
        chosen->focus_in = world->step;
        cr_tick(world, chosen);
        const cr_camera *nominee = cr_lookup_camera(world, chosen->shot.nominee);
        if (!nominee) {
            break;
        }
        chosen = cr_instance_in(nominee, view->screen.own.index);
    }
    if (!incumbent->chooses) {
        incumbent->focus_in = focus_in;
    }
    return chosen;
}

static inline void step_choose(camrig_world *world, cr_view *view) {
    cr_instance *next = view->winner && view->winner->chooses ? step_follow_nominees(world, view) : view->winner;
    view->cut = false;
    if (next != view->current || (!next && camrig_is_id(view->current_id))) {
        cr_switch_camera(world, view, next);
    }
    if (next) {
        next->focus_in = world->step;
    }
    if (view->outgoing) {
        view->outgoing->outgoing_in = world->step;
    }
}

CR_NOINLINE static void step_blend(camrig_world *world, cr_view *view) {
    cr_blend *blend = &view->blend;
    if (view->outgoing) {
        cr_tick(world, view->outgoing);
    }
    /* The incoming camera has no weight yet when it wakes. */
    bool jumped = (view->outgoing && view->outgoing->shot.cut) || (view->current->shot.cut && blend->elapsed > 0);
    jumped |= view->outgoing && (view->outgoing->warps_in == world->step) != (view->current->warps_in == world->step);
    view->cut = cr_advance_blend(blend, (cr_sides){view->outgoing, view->current}, world->clocks[blend->clock].elapsed,
                                 jumped, &view->screen.own);
    view->shown = blend->active ? &view->screen.own : view->current;
    if (!blend->active) {
        cr_raise_for_view(world, view, CAMRIG_EVENT_BLEND_FINISHED, view->current_id, view->outgoing_id);
        view->outgoing = NULL;
    }
}

/* The view's stages take the shaken pose as their start, so the stable pose gets the same change as that. */
CR_NOINLINE static void step_view_stages(camrig_world *world, cr_view *view) {
    cr_instance *own = &view->screen.own;
    cr_hold_pose(view);
    camrig_pose stable = cr_stable_pose(own);
    camrig_pose shaken = cr_final_pose(own);
    own->clock = view->current->clock;
    own->focus_in = world->step;
    own->pending |= view->cut ? CR_PENDING_SNAP : 0;
    own->shot.cut = false;
    cr_tick_on_view(world, own);
    view->cut |= own->shot.cut;
    camrig_quat turn = camrig_multiply(own->stable.rotation, camrig_inverse(shaken.rotation));
    own->stable = (camrig_pose){camrig_add(stable.position, camrig_sub(own->stable.position, shaken.position)),
                                camrig_multiply(turn, stable.rotation)};
    if (!camrig_same_vec3(own->shot.position, shaken.position)) {
        cr_instance *collider = cr_has_collision(view->current) || !view->outgoing ? view->current : view->outgoing;
        cr_constrain(collider, true, shaken.position, &own->shot);
    }
}

/* A camera's own shot has been checked. What a blend or a guard made of it has not. */
CR_NOINLINE static void step_finish_view(camrig_world *world, cr_view *view) {
    cr_round_view(world, view);
    if (view->shown != view->current && !cr_is_usable(&view->shown->shot)) {
        view->shown = view->current;
        view->cut = true;
        view->rounded_in = 0;
        cr_hold_pose(view);
    }
}

static inline void step_present(camrig_world *world, cr_view *view) {
    cr_instance *current = view->current;
    if (!current) {
        view->cut = !view->has_shown && view->screen.own.finished_in == 0;
        view->screen.own.finished_in = world->step;
    } else {
        cr_tick(world, current);
        if (view->blend.active) {
            step_blend(world, view);
        } else {
            view->shown = current;
            view->cut |= current->shot.cut;
        }
        if (view->screen.own.slot_count > 0) {
            step_view_stages(world, view);
        }
        if (view->shown != current || current->guards) {
            step_finish_view(world, view);
        }
    }
    view->cut |= view->screen.own.warps_in == world->step;
    if (view->cut) {
        cr_raise_for_view(world, view, CAMRIG_EVENT_CUT, view->current_id, (camrig_id){0, 0});
    }
}

CR_NOINLINE static void step_watch_convergence(camrig_world *world) {
    const cr_instance *first = cr_view_at(world, 0)->current;
    bool converged = world->view_count > 1 && first && first->camera->def.scope == CR_SHARED;
    for (int i = 0; converged && i < world->view_count; i++) {
        converged = cr_view_at(world, i)->current == first && !cr_view_at(world, i)->blend.active;
    }
    camrig_id now = converged ? first->context.camera : (camrig_id){0, 0};
    if (camrig_same_id(now, world->converged_on)) {
        return;
    }
    cr_raise(world, converged ? (camrig_event){CAMRIG_EVENT_VIEWS_CONVERGED, .view = -1, .camera = now}
                              : (camrig_event){CAMRIG_EVENT_VIEWS_DIVERGED, .view = -1, .camera = world->converged_on});
    world->converged_on = now;
}

static inline cr_clock step_clock(double elapsed, double max_dt) {
    return (cr_clock){elapsed, camrig_min(elapsed, max_dt), CR_RARELY(elapsed <= 1e-9) ? 0 : 1 / elapsed};
}

static inline void step_watch_fields(camrig_world *world) {
    for (int i = 0; i < world->view_count; i++) {
        cr_view *view = (cr_view *)world->screens[i];
        const cr_entity *watched = cr_lookup_entity(world, view->screen.watched);
        if (!watched || view->fields.count > 0 ||
            !cr_is_in_the_open(world, CR_INFLUENCE_FIELDS, &view->nearby, watched)) {
            cr_find_fields(world, view);
        }
    }
}

static inline void step_watch_proxies(camrig_world *world) {
    for (const cr_entity *entity = world->proxies; entity; entity = entity->proxy->next) {
        if (entity->proxy->reported.count > 0 ||
            !cr_is_in_the_open(world, CR_TUG_VOLUMES, &entity->proxy->nearby, entity)) {
            cr_watch_proxy(world, entity);
        }
    }
}

static inline void step_begin(camrig_world *world, double game_dt) {
    cr_renew_forecast(&world->forecast, game_dt);
    world->step++;
    world->time += game_dt;
    world->age += game_dt;
    world->stepping = true;
    world->events.count = 0;
    if (CR_RARELY(world->moved_carriers)) {
        cr_refit_volumes(world);
    }
    if (world->volumes[CR_INFLUENCE_FIELDS].count > 0 && !world->election_due) {
        step_watch_fields(world);
    }
}

static inline void step_end(camrig_world *world) {
    step_watch_proxies(world);
    world->last_tugs.asker = NULL;
    if (CR_RARELY(world->events.count > 1)) {
        cr_order_events(&world->events);
    }
    world->signal_count = 0;
    world->physics_at_fault = false;
    world->stepping = false;
}

/* All choose before any ticks, so that a camera that several show knows whether it has focus. */
CR_NOINLINE static void step_direct(camrig_world *world) {
    if (world->election_due) {
        cr_hold_election(world);
    }
    for (int view = 0; view < world->view_count; view++) {
        step_choose(world, (cr_view *)world->screens[view]);
    }
    for (int view = 0; view < world->view_count; view++) {
        step_present(world, (cr_view *)world->screens[view]);
    }
    if (world->view_count > 1 || camrig_is_id(world->converged_on)) {
        step_watch_convergence(world);
    }
    const cr_view *first = cr_view_at(world, 0);
    bool as_it_is = world->view_count == 1 && first->shown == first->current && first->winner == first->current;
    world->sole = as_it_is && !first->current->chooses ? first->current : NULL;
}

/* All that step_direct would do, while nothing happens to the view. */
static inline void step_carry_on(camrig_world *world, cr_instance *sole) {
    cr_view *view = (cr_view *)world->screens[0];
    sole->focus_in = world->step;
    cr_tick_routinely(world, sole);
    view->cut = sole->shot.cut;
    if (CR_RARELY(view->cut)) {
        cr_raise_for_view(world, view, CAMRIG_EVENT_CUT, view->current_id, (camrig_id){0, 0});
    }
}

static inline camrig_result step_run(camrig_world *world, double game_dt) {
    step_begin(world, game_dt);
    if (CR_RARELY(world->election_due || !world->sole || !cr_is_routine(world, world->sole))) {
        step_direct(world);
    } else {
        step_carry_on(world, world->sole);
    }
    if (world->always_updating) {
        cr_tick_always_updating(world);
    }
    step_end(world);
    return CAMRIG_OK;
}

CR_NOINLINE static camrig_result step_refuse(camrig_world *world, const char *argument) {
    return world->stepping ? cr_fail_busy(world)
                           : camrig_fail(&world->error, CAMRIG_INVALID, argument, "a step must be from 0 to %g seconds",
                                         STEP_LONGEST);
}

static inline bool step_is_length(double dt) { return dt >= 0 && dt <= STEP_LONGEST; }

CR_FLATTEN camrig_result camrig_step_clocks(camrig_world *world, double game_dt, double real_dt) {
    if (world->stepping || !step_is_length(game_dt) || !step_is_length(real_dt)) {
        return step_refuse(world, step_is_length(game_dt) ? "real_dt" : "game_dt");
    }
    if (CR_RARELY(world->recording)) {
        return cr_record_step(world, game_dt, real_dt);
    }
    world->clocks[CR_GAME_CLOCK] = step_clock(game_dt, world->settings->def.max_dt);
    world->clocks[CR_REAL_CLOCK] = step_clock(real_dt, world->settings->def.max_dt);
    return step_run(world, game_dt);
}

CR_FLATTEN camrig_result camrig_step(camrig_world *world, double dt) {
    if (CR_RARELY(world->stepping || !step_is_length(dt))) {
        return step_refuse(world, "dt");
    }
    if (CR_RARELY(world->recording)) {
        return cr_record_step(world, dt, dt);
    }
    cr_clock clock = step_clock(dt, world->settings->def.max_dt);
    world->clocks[CR_GAME_CLOCK] = clock;
    world->clocks[CR_REAL_CLOCK] = clock;
    return step_run(world, dt);
}
