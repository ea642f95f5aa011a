/* A view's focus passing from one camera to another. */
#include "camrig/services.h"
#include "director/view.h"

/* Metres beyond the point that the camera turns about. A nearer surface would swing the view too far. */
#define SWITCH_NEAREST_AIM 1.5
#define SWITCH_FARTHEST_AIM 500.0

CR_NOINLINE void cr_raise_for_view(camrig_world *world, const cr_view *view, camrig_event_kind kind, camrig_id camera,
                                   camrig_id other) {
    cr_raise(world, (camrig_event){kind, view->screen.own.index, camera, .other = other});
}

CR_NOINLINE void cr_hold_pose(cr_view *view) {
    cr_instance *own = &view->screen.own;
    if (view->shown != own) {
        own->stable = view->shown->stable;
        own->shot = view->shown->shot;
        view->shown = own;
    }
}

void cr_forget_instance(camrig_world *world, const cr_instance *instance) {
    for (int i = 0; i < world->view_count; i++) {
        cr_view *view = cr_view_at(world, i);
        if (view->current == instance) {
            if (!view->blend.active) {
                view->blend.outgoing = cr_take_of(instance, &view->blend.outgoing, false);
            }
            cr_hold_pose(view);
            view->current = NULL;
        }
        view->outgoing = view->outgoing == instance ? NULL : view->outgoing;
        view->winner = view->winner == instance ? NULL : view->winner;
    }
}

static const cr_blend_def *switch_entry(const camrig_world *world, const cr_view *view, const cr_instance *next) {
    const void *own = view->screen.def.blends.data;
    const cr_blend_def *entry = cr_match_blend(own ? own : world->settings->def.blends.data, view->current_name.text,
                                               next->camera->object.name);
    return view->has_shown ? entry : NULL;
}

static const cr_slot *switch_body(const cr_instance *instance) {
    for (size_t i = 0; i < instance->aimed_count; i++) {
        if (instance->slots[i].stage.type->phase == CAMRIG_PHASE_BODY && instance->slots[i].definition->enabled) {
            return &instance->slots[i];
        }
    }
    return NULL;
}

static void switch_keep_reticle(const cr_instance *from, camrig_pose seen, cr_instance *to) {
    camrig_vec3 start = cr_turning_point(seen, from->shot.body_anchor);
    camrig_vec3 forward = camrig_forward(seen.rotation);
    camrig_sweep ray = {start, camrig_add_scaled(start, forward, SWITCH_FARTHEST_AIM), 0, {.mask = UINT32_MAX}};
    camrig_hit hit;
    if (camrig_cast(&from->context, &ray, &hit) && !hit.started_inside) {
        to->centred_point =
            camrig_add_scaled(start, forward, camrig_max(hit.fraction * SWITCH_FARTHEST_AIM, SWITCH_NEAREST_AIM));
        to->centres_point = true;
    }
}

/* Adopting is a snap, so a camera that another view shows, or that has run in this step, keeps its own pose. */
static void switch_inherit(const camrig_world *world, const cr_view *view, const cr_blend_def *entry, cr_instance *to) {
    const cr_instance *from = view->current;
    camrig_orbit orbit;
    bool steered = cr_find_orbit(to, true, &orbit);
    const cr_slot *giver = switch_body(from);
    const cr_slot *taker = switch_body(to);
    bool in_use = to->ticked_in == world->step || (to->pending & CR_PENDING_ORBIT);
    for (int i = 0; i < world->view_count; i++) {
        const cr_view *other = cr_view_at(world, i);
        in_use |= other != view && (other->current == to || other->outgoing == to);
    }
    if (in_use || !(steered || (taker && taker->stage.type->adopt_pose))) {
        return;
    }
    camrig_vec3 position = from->desired.position;
    camrig_vec3 pivot = from->subject->present ? from->subject->pose.position : position;
    to->handoff = (camrig_handoff){position, from->shot.has_look_at ? from->shot.look_at : pivot, .has_position = true};
    if (giver && !giver->fresh && giver->stage.type->export_pose) {
        giver->stage.type->export_pose(&giver->stage, &to->handoff);
    }
    camrig_pose seen = view->shown->stable;
    to->handoff.facing = seen.rotation;
    to->handoff.has_facing = true;
    to->centres_point = false;
    if (steered && entry->keep_reticle) {
        switch_keep_reticle(from, seen, to);
    }
    to->pending |= CR_PENDING_INHERIT;
}

static int switch_clock(const cr_blend_def *entry, const cr_instance *from, const cr_instance *to) {
    bool real = entry->clock == CR_CAMERAS_CLOCK
                    ? to->camera->def.clock == CR_REAL_CLOCK || (from && from->camera->def.clock == CR_REAL_CLOCK)
                    : entry->clock == CR_BLEND_ON_REAL_TIME;
    return real ? CR_REAL_CLOCK : CR_GAME_CLOCK;
}

static void switch_blend(camrig_world *world, cr_view *view, const cr_blend_def *entry, cr_instance *next) {
    cr_blend *blend = &view->blend;
    bool reverses = blend->active && view->reversible && next == view->outgoing;
    double time = reverses ? entry->time * blend->elapsed / blend->time : entry->time;
    int clock = switch_clock(entry, view->current, next);
    if (!blend->active && view->current) {
        blend->outgoing = cr_take_of(view->current, &blend->outgoing, false);
    }
    /* A blend that has not yet moved leaves the view where it started. */
    if (!blend->active || blend->elapsed > 0) {
        view->outgoing = view->current;
    }
    view->reversible = !blend->active;
    view->guard.has_source_slack = false;
    view->outgoing_id = view->current_id;
    cr_start_blend(blend, entry, time, clock);
    cr_raise_for_view(world, view, CAMRIG_EVENT_BLEND_STARTED, next->context.camera, view->current_id);
}

static void switch_stop(cr_view *view) {
    cr_blend *blend = &view->blend;
    if (blend->active) {
        blend->outgoing = blend->shown;
    } else if (view->current) {
        blend->outgoing = cr_take_of(view->current, &blend->outgoing, false);
    }
    blend->active = false;
    view->outgoing = NULL;
}

CR_NOINLINE void cr_switch_camera(camrig_world *world, cr_view *view, cr_instance *next) {
    camrig_id next_id = next ? next->context.camera : (camrig_id){0, 0};
    const cr_blend_def *entry = next ? switch_entry(world, view, next) : NULL;
    if (view->blend.active) {
        cr_raise_for_view(world, view, CAMRIG_EVENT_BLEND_INTERRUPTED, view->current_id, view->outgoing_id);
    }
    if (camrig_is_id(view->current_id)) {
        cr_raise_for_view(world, view, CAMRIG_EVENT_CAMERA_DEACTIVATED, view->current_id, next_id);
    }
    if (next) {
        cr_raise_for_view(world, view, CAMRIG_EVENT_CAMERA_ACTIVATED, next_id, view->current_id);
    }
    if (entry && entry->inherit && view->current) {
        switch_inherit(world, view, entry, next);
    }
    cr_hold_pose(view);
    if (entry && entry->time > 0) {
        switch_blend(world, view, entry, next);
    } else {
        switch_stop(view);
        view->cut = next != NULL;
    }
    view->current = next;
    view->current_id = next_id;
    view->has_shown |= next != NULL;
    cr_copy_text(view->current_name.text, sizeof view->current_name.text, next ? next->camera->object.name : "");
}
