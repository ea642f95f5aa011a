/* The round phase. It works on what a view shows, after blends and the view's own stages, so that they see smooth
 * motion and nothing undoes the rounding. */
#include "camrig/services.h"
#include "director/view.h"
#include "world/tick.h"

static bool round_has_stage(const cr_instance *instance) {
    return instance && instance->guards >> CAMRIG_PHASE_ROUND & 1U;
}

void cr_round_view(camrig_world *world, cr_view *view) {
    cr_instance *own = &view->screen.own;
    cr_instance *owner = round_has_stage(own) ? own : round_has_stage(view->current) ? view->current : view->outgoing;
    if (!round_has_stage(owner)) {
        return;
    }
    cr_hold_pose(view);
    camrig_vec3 smooth = own->shot.position;
    /* It goes on from the last step's rounding, whichever camera did that. A camera that snaps starts afresh. */
    bool continues = view->rounded_in + 1 == world->step && (!view->cut || owner->context.woke);
    camrig_vec3 as_before = continues ? camrig_sub(smooth, view->remainder) : smooth;
    /* A shared or dispatched camera would otherwise name another view. */
    int usual_view = owner->context.view;
    owner->context.view = own->index;
    cr_constrain_phases(owner, 1U << CAMRIG_PHASE_ROUND, as_before, &own->shot);
    owner->context.view = usual_view;
    view->remainder = camrig_sub(smooth, own->shot.position);
    view->rounded_in = world->step;
}

static camrig_vec3 round_confine(cr_instance *instance, camrig_shot shot, camrig_vec3 position) {
    camrig_vec3 safe = shot.position;
    shot.position = position;
    cr_constrain(instance, false, safe, &shot);
    return shot.position;
}

camrig_vec3 camrig_confine(const camrig_context *context, const camrig_shot *shot, camrig_vec3 position) {
    cr_view *view = cr_view_at(context->world, context->view);
    if (!view) {
        return position;
    }
    cr_instance *confiners[] = {view->outgoing, view->current, &view->screen.own};
    for (size_t i = 0; i < CAMRIG_COUNT(confiners); i++) {
        if (confiners[i] && cr_confining_phases(confiners[i])) {
            camrig_vec3 allowed = round_confine(confiners[i], *shot, position);
            if (!camrig_same_vec3(allowed, position) &&
                camrig_distance(round_confine(confiners[i], *shot, shot->position), shot->position) <= CAMRIG_TOUCH) {
                position = allowed;
            }
        }
    }
    return position;
}

camrig_vec3 camrig_get_remainder(const camrig_world *world, int view) {
    const cr_view *found = cr_view_at(world, view);
    bool rounded = found && found->rounded_in == world->step;
    return rounded ? camrig_export_point(world->axes, found->remainder) : camrig_v3(0, 0, 0);
}
