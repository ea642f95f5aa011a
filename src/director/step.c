/* The step: choose each view's camera, tick the live ones, and work out what each view shows. */
#include "director/view.h"
#include "world/group.h"
#include "world/tick.h"

enum { STEP_DEEPEST_NOMINATION = 4, STEP_MOST_SUB_STEPS = 8 };

/* Seconds. */
#define STEP_LONGEST 1e9
/* A frame is split until its parts come at this rate, in Hz, so that one at 60 Hz is whole even when a third late. */
#define STEP_LEAST_RATE 45.0

static void step_watch_fields(camrig_world *world) {
    for (int i = 0; i < world->view_count; i++) {
        cr_view *view = (cr_view *)world->screens[i];
        const cr_entity *watched = cr_lookup_entity(world, view->screen.watched);
        if (!watched || view->fields.count > 0 ||
            !cr_is_in_the_open(world, CR_INFLUENCE_FIELDS, &view->nearby, watched)) {
            cr_find_fields(world, view);
        }
    }
}

static void step_watch_proxies(camrig_world *world) {
    for (const cr_entity *entity = world->proxies; entity; entity = entity->proxy->next) {
        if (entity->proxy->reported.count > 0 ||
            !cr_is_in_the_open(world, CR_TUG_VOLUMES, &entity->proxy->nearby, entity)) {
            cr_watch_proxy(world, entity);
        }
    }
}

static void step_pass_input(const camrig_world *world, const cr_view *view, cr_instance *instance) {
    if (view->screen.input.used) {
        cr_listen(world, instance, 1U << (unsigned)view->screen.own.index);
    }
}

CR_NOINLINE static cr_instance *step_follow_nominees(camrig_world *world, const cr_view *view) {
    cr_instance *chosen = view->winner;
    cr_instance *incumbent = view->current ? view->current : chosen;
    /* A chooser may tick the camera that has focus, to judge it. */
    uint64_t focus_in = incumbent->focus_in;
    incumbent->focus_in = world->step;
    for (int depth = 0; depth < STEP_DEEPEST_NOMINATION && chosen->chooses; depth++) {
        chosen->focus_in = world->step;
        step_pass_input(world, view, chosen);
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

static void step_choose(camrig_world *world, cr_view *view) {
    if (view->screen.input.used) {
        cr_advance_view_input(world, &view->screen, view->current);
    }
    cr_instance *next = view->winner && view->winner->chooses ? step_follow_nominees(world, view) : view->winner;
    view->cut = false;
    if (next != view->current || (!next && camrig_is_id(view->current_id))) {
        cr_switch_camera(world, view, next);
    }
    if (next) {
        next->focus_in = world->step;
        step_pass_input(world, view, next);
    }
    if (view->outgoing) {
        view->outgoing->outgoing_in = world->step;
        step_pass_input(world, view, view->outgoing);
    }
}

/* Before any view is presented, since it sets the aspect that they are drawn at. */
CR_NOINLINE static void step_watch_convergence(camrig_world *world) {
    const cr_instance *first = cr_view_at(world, 0)->current;
    bool converged = world->view_count > 1 && first && first->camera->def.scope == CR_SHARED;
    for (int i = 0; converged && i < world->view_count; i++) {
        const cr_blend *blend = &cr_view_at(world, i)->blend;
        converged = cr_view_at(world, i)->current == first &&
                    (!blend->active || cr_blend_ends(blend, world->clocks[blend->clock].elapsed));
    }
    camrig_id now = converged ? first->context.camera : (camrig_id){0, 0};
    if (camrig_same_id(now, world->converged_on)) {
        return;
    }
    cr_raise(world, converged ? (camrig_event){CAMRIG_EVENT_VIEWS_CONVERGED, .view = -1, .camera = now}
                              : (camrig_event){CAMRIG_EVENT_VIEWS_DIVERGED, .view = -1, .camera = world->converged_on});
    world->converged_on = now;
    world->revision++;
}

static void step_stop_if_asleep(const camrig_world *world, const cr_instance *instance) {
    if (instance->ticked_in + 1 == world->step) {
        cr_stop_stages(instance);
    }
}

CR_NOINLINE static void step_stop_sleepers(const camrig_world *world) {
    for (const cr_camera *camera = cr_first_camera(world); camera; camera = cr_next_camera(camera)) {
        for (int i = 0; i < camera->instance_count; i++) {
            step_stop_if_asleep(world, camera->instances[i]);
        }
    }
    for (int i = 0; i < world->view_count; i++) {
        step_stop_if_asleep(world, &world->screens[i]->own);
    }
}

static void step_once(camrig_world *world) {
    /* A restore calls an election, and leaves the count unknown. */
    size_t were_awake = world->election_due ? SIZE_MAX : world->awake.count;
    world->awake.count = world->awake.continuing = 0;
    if (world->volumes[CR_INFLUENCE_FIELDS].count > 0 && !world->election_due) {
        step_watch_fields(world);
    }
    if (world->election_due) {
        cr_hold_election(world);
    }
    /* All choose before any ticks, so that a camera that several show knows whether it has focus. */
    for (int i = 0; i < world->view_count; i++) {
        step_choose(world, cr_view_at(world, i));
    }
    if (world->view_count > 1 || camrig_is_id(world->converged_on)) {
        step_watch_convergence(world);
    }
    for (int i = 0; i < world->view_count; i++) {
        cr_view *view = cr_view_at(world, i);
        cr_present_view(world, view);
        view->has_cut |= view->cut || view->screen.own.warps_in == world->step;
    }
    for (cr_instance *instance = world->always_updating; instance; instance = instance->next_updating) {
        cr_tick(world, instance);
    }
    if (world->awake.continuing < were_awake) {
        step_stop_sleepers(world);
    }
    world->signal_count = 0;
}

/* Most frames are whole, and everything in the step would wait for the division. */
static double step_part(double whole, int count) { return count == 1 ? whole : whole / count; }

static cr_clock step_clock(const camrig_world *world, double frame, double real_frame) {
    double max_dt = world->settings->def.max_dt;
    int count = world->span.count;
    double elapsed = step_part(frame, count);
    double players = frame > 0 && real_frame > 0 ? real_frame : frame;
    return (cr_clock){elapsed, step_part(camrig_min(frame, max_dt), count), elapsed <= 1e-9 ? 0 : 1 / elapsed,
                      step_part(players, count), step_part(camrig_min(players, max_dt), count)};
}

static void step_begin_frame(camrig_world *world, double game_dt, double real_dt) {
    int count = 1 + (int)camrig_min(camrig_max(game_dt, real_dt) * STEP_LEAST_RATE, STEP_MOST_SUB_STEPS - 1);
    world->span = (cr_span){.first = world->step + 1, .count = count, .elapsed = game_dt};
    cr_clock real = step_clock(world, real_dt, real_dt);
    world->clocks[CR_REAL_CLOCK] = real;
    world->clocks[CR_GAME_CLOCK] = game_dt == real_dt ? real : step_clock(world, game_dt, real_dt);
    world->time += game_dt;
    world->age += game_dt;
    world->stepping = true;
    cr_begin_events(&world->events);
    for (int i = 0; i < world->view_count; i++) {
        cr_view *view = cr_view_at(world, i);
        if (view->screen.def.options.hold_basis) {
            cr_watch_basis(view);
        }
        view->has_cut = false;
        view->last_frame.camera = (camrig_id){0, 0};
        view->last_frame.blending = view->blend.active;
        if (view->current) {
            cr_mark_motion(&view->last_frame, view->current, view->shown);
        }
    }
}

static void step_end_frame(camrig_world *world) {
    for (int i = 0; i < world->view_count; i++) {
        cr_view *view = cr_view_at(world, i);
        view->screen.input.moves = (cr_view_moves){.zoom = 0};
        view->screen.input.pointer.drag_x = view->screen.input.pointer.drag_y = 0;
        if (view->has_cut) {
            /* A portal turns the player along with the view. */
            view->screen.input.holds_basis |=
                view->screen.input.has_basis && view->screen.own.warps_in != world->span.first;
            cr_raise_for_view(world, view, CAMRIG_EVENT_CUT, view->current_id, (camrig_id){0, 0});
        }
    }
    step_watch_proxies(world);
    if (world->events.count > 1) {
        cr_order_events(&world->events);
    }
    world->last_tugs.asker = NULL;
    world->physics_at_fault = false;
    world->stepping = false;
}

CR_FLATTEN static void step_frame(camrig_world *world, double game_dt, double real_dt) {
    if (world->groups_changed) {
        cr_refade_groups(world);
    }
    step_begin_frame(world, game_dt, real_dt);
    for (int part = 1; part <= world->span.count; part++) {
        world->step++;
        world->span.from = world->span.to;
        world->progress = world->span.to = part == world->span.count ? 1 : (double)part / world->span.count;
        if (world->moved_carriers) {
            cr_refit_volumes(world);
        }
        step_once(world);
    }
    step_end_frame(world);
}

static camrig_result step_run(camrig_world *world, double game_dt, double real_dt, const char *game_argument) {
    bool game_valid = game_dt >= 0 && game_dt <= STEP_LONGEST;
    if (world->stepping) {
        return cr_fail_busy(world);
    }
    if (!game_valid || !(real_dt >= 0 && real_dt <= STEP_LONGEST)) {
        return camrig_fail(&world->error, CAMRIG_INVALID, game_valid ? "real_dt" : game_argument,
                           "a step must be from 0 to %g seconds", STEP_LONGEST);
    }
    if (world->recording) {
        return cr_record_step(world, game_dt, real_dt);
    }
    step_frame(world, game_dt, real_dt);
    return CAMRIG_OK;
}

camrig_result camrig_step_clocks(camrig_world *world, double game_dt, double real_dt) {
    return step_run(world, game_dt, real_dt, "game_dt");
}

camrig_result camrig_step(camrig_world *world, double dt) { return step_run(world, dt, dt, "dt"); }
