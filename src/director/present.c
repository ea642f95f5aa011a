/* What a view shows in one step: its camera or a blend, then its own stages, then rounding. */
#include "director/view.h"
#include "world/faults.h"
#include "world/tick.h"

static void present_blend(camrig_world *world, cr_view *view) {
    cr_blend *blend = &view->blend;
    double elapsed = world->clocks[blend->clock].elapsed;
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

/* The view's stages take the shaken pose as their start, so the stable pose gets the same change as that. */
static void present_own_stages(camrig_world *world, cr_view *view) {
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
    if (!camrig_same_vec3(own->shot.position, shaken.position)) {
        cr_instance *collider = cr_has_collision(view->current) || !view->outgoing ? view->current : view->outgoing;
        cr_constrain(collider, true, shaken.position, &own->shot);
    }
}

/* A camera's own shot has been checked. What a blend or the guard made of it has not. */
static void present_check(cr_view *view) {
    if (view->shown != view->current && !cr_is_usable(&view->shown->shot)) {
        view->shown = view->current;
        view->cut = true;
        view->rounded_in = 0;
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
    if (view->blend.active) {
        present_blend(world, view);
    } else {
        view->shown = view->current;
        view->cut |= view->current->shot.cut;
    }
    /* The last stage to be taken off leaves a cut pending. */
    if (own->slot_count > 0 || (own->pending & CR_PENDING_CUT)) {
        present_own_stages(world, view);
    }
    cr_round_view(world, view);
    present_check(view);
}
