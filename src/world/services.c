/* What stages ask of the world, beside casts and tugs. */
#include "world/group.h"
#include "world/tick.h"

cr_instance *cr_instance_of(const camrig_context *context) {
    cr_object *owner = cr_lookup(context->world, context->camera);
    if (owner && owner->kind == CAMRIG_OBJECT_CAMERA) {
        return cr_instance_in((cr_camera *)owner, context->view);
    }
    return owner && owner->kind == CAMRIG_OBJECT_VIEW ? &((cr_screen *)owner)->own : NULL;
}

double camrig_near_reach(const camrig_lens *lens, double aspect) {
    double half_height = camrig_half_height_at(lens, lens->near_plane);
    double up = 1 + 2 * fabs(lens->shift_y);
    double across = (1 + 2 * fabs(lens->shift_x)) * aspect;
    return sqrt(lens->near_plane * lens->near_plane + half_height * half_height * (up * up + across * across));
}

void camrig_report(const camrig_stage *stage, const camrig_context *context, camrig_event event) {
    event.view = context->view;
    event.camera = context->camera;
    event.stage = stage->type->name;
    cr_raise(context->world, event);
}

const camrig_extent *camrig_target_members(const camrig_context *context, const camrig_target *target, size_t *count) {
    cr_group *group = cr_lookup_kind(context->world, target->id, CAMRIG_OBJECT_GROUP);
    bool placed = group && cr_sample_group(context->world, group);
    *count = placed ? group->run.extent_count : 0;
    return placed ? group->extents : NULL;
}

bool camrig_sample_object(const camrig_context *context, camrig_id object, camrig_pose *pose) {
    const cr_group *group = cr_lookup_kind(context->world, object, CAMRIG_OBJECT_GROUP);
    return !(group && group->run.empty) &&
           cr_object_pose(context->world, cr_lookup(context->world, object), context->view, pose);
}

const camrig_shot *camrig_sample_camera(const camrig_context *context, camrig_id camera) {
    camrig_world *world = context->world;
    const cr_camera *found = cr_lookup_camera(world, camera);
    if (!found) {
        return NULL;
    }
    cr_instance *instance = cr_instance_in(found, context->view);
    cr_instance *sampler = cr_instance_of(context);
    if (sampler) {
        sampler->samples_cameras = true;
    }
    if (sampler && world->stepping && sampler->heard_views) {
        cr_listen(world, instance, sampler->heard_views);
    }
    return cr_tick_other(world, instance) ? &instance->shot : NULL;
}
