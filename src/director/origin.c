/* Origin shifts, which move everything and are no cut. */
#include "director/view.h"
#include "world/carry.h"
#include "world/volumes.h"

static void origin_shift_object(camrig_world *world, cr_object *object, camrig_pose by) {
    if (object->kind == CAMRIG_OBJECT_ENTITY) {
        if (!((cr_entity *)object)->parent) {
            cr_carry_entity((cr_entity *)object, by);
        }
        if (((cr_entity *)object)->first_collider) {
            cr_list_as_moved(world, (cr_entity *)object);
        }
        return;
    }
    cr_shift_fields(object, by.position);
    if (object->kind == CAMRIG_OBJECT_GROUP) {
        cr_carry_group((cr_group *)object, by);
    } else if (object->kind == CAMRIG_OBJECT_VIEW) {
        cr_carry_view((cr_view *)object, by);
    }
    for (int i = 0; object->kind == CAMRIG_OBJECT_CAMERA && i < ((cr_camera *)object)->instance_count; i++) {
        cr_carry_instance(((cr_camera *)object)->instances[i], by);
    }
}

void cr_move_origin(camrig_world *world, camrig_vec3 origin, camrig_vec3 shift) {
    /* Profiles go first, since stages derive data from them. */
    static const camrig_object_kind kinds[] = {CAMRIG_OBJECT_PROFILE, CAMRIG_OBJECT_ENTITY, CAMRIG_OBJECT_GROUP,
                                               CAMRIG_OBJECT_CAMERA, CAMRIG_OBJECT_VIEW};
    for (size_t i = 0; i < CAMRIG_COUNT(kinds); i++) {
        for (cr_object *object = world->objects.first[kinds[i]]; object; object = object->next) {
            origin_shift_object(world, object, (camrig_pose){shift, camrig_identity()});
        }
    }
    for (size_t i = 0; i < world->signal_count; i++) {
        world->signals[i].signal.position = camrig_add(world->signals[i].signal.position, shift);
    }
    cr_shift_volumes(world, shift);
    cr_colliders_shift(world->colliders, shift);
    world->origin = origin;
}

camrig_result camrig_shift_origin(camrig_world *world, camrig_vec3 shift) {
    if (world->recording) {
        return cr_record_shift_origin(world, shift);
    }
    shift = camrig_import_point(world->axes, shift);
    camrig_vec3 origin = camrig_add(world->origin, shift);
    if (world->stepping || !camrig_in_range(shift) || !camrig_in_range(origin)) {
        return world->stepping ? cr_fail_busy(world) : cr_fail_not_finite(world, "shift");
    }
    cr_move_origin(world, origin, shift);
    return CAMRIG_OK;
}
