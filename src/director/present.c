/* What a view shows in one step: its camera or a blend, its own stages, the guard, and rounding. */
#include "director/view.h"
#include "world/faults.h"
#include "world/tick.h"

CR_NOINLINE static void present_blend(camrig_world *world, cr_view *view, double elapsed) {
    cr_blend *blend = &view->blend;
    /* In its last step the outgoing camera has no weight. It sleeps already, so that no later step decides when. */
    cr_instance *outgoing = cr_blend_ends(blend, elapsed) ? NULL : view->outgoing;
    /* The incoming camera has no weight yet when it wakes. */
    bool jumped = view->current->shot.cut && blend->elapsed > 0;
    if (outgoing) {
        cr_tick(world, outgoing);
        jumped |= outgoing->shot.cut || (outgoing->warps_in == world->step) != (view->current->warps_in == world->step);
    }
    view->cut |= cr_advance_blend(blend, (cr_sides){outgoing, view->current}, elapsed, jumped, &view->screen.own);
    view->shown = blend->active ? &view->screen.own : view->current;
    if (!blend->active) {
        cr_raise_for_view(world, view, CAMRIG_EVENT_BLEND_FINISHED, view->current_id, view->outgoing_id);
        view->outgoing = NULL;
    }
}

/* The view's stages take the shaken pose as their start, so the stable pose gets the same change as that.
 * Returns how far they moved it. */
CR_NOINLINE static camrig_vec3 present_own_stages(camrig_world *world, cr_view *view) {
    cr_instance *own = &view->screen.own;
    cr_hold_pose(view);
    camrig_pose stable = own->stable;
    camrig_pose shaken = cr_final_pose(own);
    own->clock = view->current->clock;
    own->focus_in = world->step;
    own->pending |= view->cut ? CR_PENDING_SNAP : 0;
    cr_tick(world, own);
    view->cut |= own->shot.cut;
    camrig_quat turn = camrig_multiply(own->stable.rotation, camrig_inverse(shaken.rotation));
    own->stable = (camrig_pose){camrig_add(stable.position, camrig_sub(own->stable.position, shaken.position)),
                                camrig_multiply(turn, stable.rotation)};
    return camrig_sub(own->shot.position, shaken.position);
}

/* In the second half of a blend from a camera with collision to one without. */
static bool present_fades(const cr_blend *blend) {
    return blend->active && blend->shown.has_collision > 0 && blend->shown.has_collision < 0.5;
}

CR_NOINLINE static void present_guard(cr_view *view, camrig_vec3 own_shift, double elapsed, bool faded) {
    cr_instance *own = &view->screen.own;
    const cr_blend *blend = &view->blend;
    cr_guarding job = {
        .guard = &view->guard,
        .incoming = view->current,
        .outgoing = view->outgoing,
        .own = own->slot_count > 0 ? own : NULL,
        .wanted = &view->shown->shot,
        .own_shift = own_shift,
        .elapsed = elapsed,
        .aspect = cr_drawn_aspect(view->screen.own.context.world, &view->screen),
        .blend_left = blend->active ? blend->time - blend->elapsed : 0,
        .fades = present_fades(blend) || (faded && !cr_has_collision(view->current)),
        .cut = view->cut,
    };
    view->cut |= cr_advance_guard(&job);
    if (!cr_guard_is_idle(&view->guard)) {
        cr_hold_pose(view);
        camrig_quat shake = camrig_multiply(camrig_inverse(own->stable.rotation), own->shot.rotation);
        own->stable = cr_guard_pose(&view->guard, &own->shot, own->stable);
        own->shot.position = view->guard.position;
        own->shot.rotation = camrig_multiply(own->stable.rotation, shake);
    }
    if (view->shown == own) {
        own->shot.lens.near_plane = cr_guard_near_plane(&job);
    }
}

/* A camera's own shot has been checked. What a blend or the guard made of it has not. */
static void present_check(cr_view *view) {
    if (view->shown != view->current && !cr_is_usable(&view->shown->shot)) {
        view->shown = view->current;
        view->cut = true;
        view->rounded_in = 0;
        view->guard = (cr_guard){.started = false};
        cr_hold_pose(view);
    }
}

void cr_present_view(camrig_world *world, cr_view *view) {
    cr_instance *own = &view->screen.own;
    if (!view->current) {
        view->cut |= !view->has_shown && own->finished_in == 0;
        own->finished_in = world->step;
        return;
    }
    cr_tick(world, view->current);
    bool faded = present_fades(&view->blend);
    double elapsed = (view->blend.active ? &world->clocks[view->blend.clock] : view->current->clock)->elapsed;
    if (view->blend.active) {
        present_blend(world, view, elapsed);
    } else {
        view->shown = view->current;
        view->cut |= view->current->shot.cut;
    }
    /* The last stage to be taken off leaves a cut pending. */
    bool has_stages = own->slot_count > 0 || (own->pending & CR_PENDING_CUT);
    if (has_stages || view->blend.active || view->cut || view->current->slipped || !cr_guard_is_idle(&view->guard)) {
        present_guard(view, has_stages ? present_own_stages(world, view) : camrig_v3(0, 0, 0), elapsed, faded);
    } else {
        cr_guard_keep_pace(&view->guard, &view->shown->shot);
    }
    cr_round_view(world, view);
    present_check(view);
}
