/* The game's calls on built-in colliders, and the entities that carry them. */
#include "geometry/collider_slots.h"
#include "world/volumes.h"

camrig_mesh camrig_default_mesh(void) { return (camrig_mesh){.layers = 1}; }

static bool colliders_may_change(camrig_world *world) {
    if (world->stepping) {
        cr_fail_busy(world);
    }
    return !world->stepping;
}

camrig_collider camrig_add_mesh(camrig_world *world, const camrig_mesh *mesh) {
    return colliders_may_change(world) ? cr_colliders_add_mesh(world->colliders, mesh, world->axes, &world->error) : 0;
}

camrig_collider camrig_add_box(camrig_world *world, camrig_vec3 min, camrig_vec3 max, uint32_t layers) {
    return colliders_may_change(world)
               ? cr_colliders_add_box(world->colliders, min, max, layers, world->axes, &world->error)
               : 0;
}

camrig_collider camrig_add_capsule(camrig_world *world, camrig_vec3 from, camrig_vec3 to, double radius,
                                   uint32_t layers) {
    return colliders_may_change(world)
               ? cr_colliders_add_capsule(world->colliders, from, to, radius, layers, world->axes, &world->error)
               : 0;
}

camrig_collider camrig_add_sphere(camrig_world *world, camrig_vec3 centre, double radius, uint32_t layers) {
    return camrig_add_capsule(world, centre, centre, radius, layers);
}

/* NULL, with the world's error set, if it cannot be changed. */
static cr_collider *colliders_to_write(camrig_world *world, camrig_collider id) {
    if (!colliders_may_change(world)) {
        return NULL;
    }
    cr_collider *collider = cr_find_collider(world->colliders, id);
    if (!collider) {
        camrig_fail(&world->error, CAMRIG_STALE, "collider", "it names no built-in collider that exists");
    }
    return collider;
}

static void colliders_detach(camrig_world *world, cr_collider *collider) {
    cr_attachment old = collider->attachment;
    cr_entity *entity = cr_lookup_entity(world, old.entity);
    if (!entity) {
        return;
    }
    cr_collider *previous = cr_find_collider(world->colliders, old.previous);
    cr_collider *next = cr_find_collider(world->colliders, old.next);
    *(previous ? &previous->attachment.next : &entity->first_collider) = old.next;
    if (next) {
        next->attachment.previous = old.previous;
    }
    cr_count_carried(entity, 0, 1);
    collider->attachment = (cr_attachment){0};
}

camrig_result camrig_remove_collider(camrig_world *world, camrig_collider collider) {
    cr_collider *found = colliders_to_write(world, collider);
    if (!found) {
        return world->error.code;
    }
    colliders_detach(world, found);
    cr_colliders_remove(world->colliders, collider);
    return CAMRIG_OK;
}

/* `pose` is in the collider's entity, if it has one. */
static void colliders_move(camrig_world *world, cr_collider *collider, camrig_pose pose) {
    cr_entity *entity = cr_lookup_entity(world, collider->attachment.entity);
    if (entity) {
        collider->attachment.local = pose;
        pose = camrig_compose(cr_entity_pose(world, entity, 0), pose);
        cr_list_as_moved(world, entity);
    }
    collider->has_moved = true;
    cr_place_collider(world->colliders, collider, pose);
}

camrig_result camrig_set_collider_pose(camrig_world *world, camrig_collider collider, camrig_vec3 position,
                                       camrig_quat rotation) {
    cr_collider *found = colliders_to_write(world, collider);
    camrig_pose pose = {.position = camrig_import_point(world->axes, position)};
    if (!found || cr_take_rotation(world, rotation, &pose.rotation) != CAMRIG_OK) {
        return world->error.code;
    }
    if (!camrig_in_range(pose.position)) {
        return cr_fail_not_finite(world, "position");
    }
    colliders_move(world, found, pose);
    return CAMRIG_OK;
}

static void colliders_attach(camrig_world *world, cr_collider *collider, cr_entity *entity) {
    cr_collider *next = cr_find_collider(world->colliders, entity->first_collider);
    if (next) {
        next->attachment.previous = collider->id;
    }
    collider->attachment = (cr_attachment){.entity = entity->object.id, .next = entity->first_collider};
    entity->first_collider = collider->id;
    cr_count_carried(entity, 1, 0);
    colliders_move(world, collider, (camrig_pose){.rotation = camrig_identity()});
}

camrig_result camrig_attach_collider(camrig_world *world, camrig_collider collider, camrig_entity entity) {
    cr_collider *found = colliders_to_write(world, collider);
    cr_entity *carrier = cr_lookup_entity(world, entity.id);
    if (!found) {
        return world->error.code;
    }
    if (!carrier && camrig_is_id(entity.id)) {
        return cr_fail_stale(world, CAMRIG_OBJECT_ENTITY);
    }
    colliders_detach(world, found);
    if (carrier) {
        colliders_attach(world, found, carrier);
    }
    return CAMRIG_OK;
}

void cr_move_attached_colliders(camrig_world *world, const cr_entity *entity) {
    camrig_pose pose = cr_entity_pose(world, entity, 0);
    for (cr_collider *collider = cr_find_collider(world->colliders, entity->first_collider); collider;
         collider = cr_find_collider(world->colliders, collider->attachment.next)) {
        cr_place_collider(world->colliders, collider, camrig_compose(pose, collider->attachment.local));
    }
}

void cr_remove_attached_colliders(camrig_world *world, const cr_entity *entity) {
    while (entity->first_collider) {
        camrig_remove_collider(world, entity->first_collider);
    }
}
