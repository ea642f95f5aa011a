/* Destroying an object, which the views must first let go of. */
#include "director/view.h"

static void destroy_leave_views(camrig_world *world, camrig_id id) {
    const cr_camera *camera = cr_lookup_camera(world, id);
    for (int view = 0; view < world->view_count; view++) {
        world->election_due |= camrig_same_id(world->screens[view]->watched, id);
    }
    if (camera) {
        for (int i = 0; i < camera->instance_count; i++) {
            cr_forget_instance(world, camera->instances[i]);
        }
        cr_drop_influences(world, camrig_as_camera(id));
    }
}

camrig_result camrig_destroy(camrig_world *world, camrig_id object) {
    if (world->recording) {
        return cr_record_destroy(world, object);
    }
    cr_object *found = cr_to_write(world, object, CAMRIG_OBJECT_NONE);
    if (!found) {
        return world->error.code;
    }
    if (found->kind == CAMRIG_OBJECT_VIEW || found->kind == CAMRIG_OBJECT_SETTINGS) {
        return camrig_fail(&world->error, CAMRIG_INVALID, "object", "views and settings cannot be destroyed");
    }
    if (found->kind == CAMRIG_OBJECT_PROFILE && ((cr_profile *)found)->users > 0) {
        return camrig_fail(&world->error, CAMRIG_BUSY, "object", "the profile \"%.200s\" is in use", found->name);
    }
    destroy_leave_views(world, object);
    cr_destroy_object(world, found);
    return CAMRIG_OK;
}
