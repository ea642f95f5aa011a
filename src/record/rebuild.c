/* The calls that only the opening of a recording makes, to give each object the id and the room that it had. */
#include "world/group.h"
#include "world/slots.h"

/* The `next_free` of a slot that a replay has added, and that nothing may take until it is freed. */
#define REBUILD_HELD UINT32_MAX

enum { REBUILD_MOST_ROOM = 200000 };

static camrig_result rebuild_refuse(camrig_world *world) {
    return camrig_fail(&world->error, CAMRIG_MISMATCH, "", "no world can be built this way");
}

static camrig_result rebuild_add_slot(camrig_world *world, uint32_t generation) {
    cr_objects *objects = &world->objects;
    if (objects->first_free || objects->count == CAMRIG_MAX_OBJECTS) {
        return rebuild_refuse(world);
    }
    if (!cr_reserve_object(world)) {
        return CAMRIG_NO_MEMORY;
    }
    objects->slots[objects->count++] = (cr_object_slot){NULL, generation, REBUILD_HELD};
    return CAMRIG_OK;
}

static camrig_result rebuild_free_slot(camrig_world *world, uint32_t index) {
    cr_objects *objects = &world->objects;
    cr_object_slot *slot = index < objects->count ? &objects->slots[index] : NULL;
    if (!slot || slot->next_free != REBUILD_HELD || slot->generation == 0) {
        return rebuild_refuse(world);
    }
    slot->next_free = objects->first_free;
    objects->first_free = index + 1;
    return CAMRIG_OK;
}

static camrig_result rebuild_make_room(camrig_world *world, camrig_id id, uint32_t room) {
    cr_group *group = cr_lookup_kind(world, id, CAMRIG_OBJECT_GROUP);
    cr_camera *camera = cr_lookup_camera(world, id);
    if (group && room <= REBUILD_MOST_ROOM) {
        return cr_reserve_group(world, group, room);
    }
    return camera && room <= CAMRIG_MAX_VIEWS ? cr_fit_instances(world, camera, (int)room) : rebuild_refuse(world);
}

camrig_result cr_rebuild(camrig_world *world, const cr_call *call) {
    switch (call->kind) {
    case CR_NOTE_ADD_SLOT:
        return rebuild_add_slot(world, call->arguments[0].count);
    case CR_NOTE_FREE_SLOT:
        return rebuild_free_slot(world, call->arguments[0].count);
    case CR_NOTE_MAKE_ROOM:
        return rebuild_make_room(world, call->arguments[0].id, call->arguments[1].count);
    default:
        return camrig_fail(&world->error, CAMRIG_MISMATCH, "", "it is no call");
    }
}
