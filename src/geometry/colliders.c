/* Adding and removing the built-in colliders. */
#include "geometry/collider_slots.h"

#include <string.h>

cr_colliders *cr_create_colliders(camrig_allocator allocator) {
    cr_colliders *colliders = allocator.allocate(allocator.user, sizeof *colliders);
    if (colliders) {
        *colliders = (cr_colliders){.allocator = allocator};
    }
    return colliders;
}

static void colliders_release_slots(cr_colliders *colliders) {
    if (colliders->slots) {
        colliders->allocator.release(colliders->allocator.user, colliders->slots,
                                     colliders->capacity * sizeof(cr_collider));
    }
}

void cr_destroy_colliders(cr_colliders *colliders) {
    if (!colliders) {
        return;
    }
    camrig_allocator allocator = colliders->allocator;
    for (uint32_t slot = 0; slot < colliders->slot_count; slot++) {
        cr_colliders_remove(colliders, colliders->slots[slot].id);
    }
    colliders_release_slots(colliders);
    cr_box_tree_release(&colliders->tree, &allocator);
    allocator.release(allocator.user, colliders, sizeof *colliders);
}

static bool colliders_reserve_slot(cr_colliders *colliders) {
    if (colliders->first_free || colliders->slot_count < colliders->capacity) {
        return true;
    }
    uint32_t capacity = colliders->capacity ? 2 * colliders->capacity : 2;
    cr_collider *slots = colliders->allocator.allocate(colliders->allocator.user, capacity * sizeof *slots);
    if (!slots) {
        return false;
    }
    if (colliders->slots) {
        memcpy(slots, colliders->slots, colliders->slot_count * sizeof *slots);
    }
    colliders_release_slots(colliders);
    colliders->slots = slots;
    colliders->capacity = capacity;
    return true;
}

static camrig_result colliders_reserve(cr_colliders *colliders, const char *place, camrig_error *error) {
    if (colliders->tree.leaf_count >= CAMRIG_MAX_OBJECTS) {
        return camrig_fail(error, CAMRIG_LIMIT, place, "a world holds at most %d colliders", CAMRIG_MAX_OBJECTS);
    }
    if (!colliders_reserve_slot(colliders) || !cr_box_tree_reserve(&colliders->tree, &colliders->allocator)) {
        return camrig_fail(error, CAMRIG_NO_MEMORY, place, "out of memory for another collider");
    }
    return CAMRIG_OK;
}

static camrig_collider colliders_insert(cr_colliders *colliders, cr_collider collider) {
    uint32_t slot = colliders->first_free ? colliders->first_free - 1 : colliders->slot_count++;
    collider.id = slot + 1;
    if (colliders->first_free) {
        collider.id = colliders->slots[slot].id + ((camrig_collider)1 << 32);
        colliders->first_free = colliders->slots[slot].next_free;
    }
    collider.id |= colliders->id_mark;
    collider.pose.rotation = camrig_identity();
    collider.leaf = cr_box_tree_insert(&colliders->tree, cr_collider_bounds(&collider), slot);
    colliders->slots[slot] = collider;
    return collider.id;
}

camrig_collider cr_colliders_add_mesh(cr_colliders *colliders, const camrig_mesh *mesh, camrig_axes axes,
                                      camrig_error *error) {
    cr_collider collider = {.kind = CR_TRIANGLES};
    if (cr_import_mesh(&collider.as.mesh, mesh, axes, &colliders->allocator, error) != CAMRIG_OK) {
        return 0;
    }
    if (colliders_reserve(colliders, "mesh", error) != CAMRIG_OK) {
        cr_release_block(&collider.as.mesh.block, &colliders->allocator);
        return 0;
    }
    collider.layers = mesh->layers;
    return colliders_insert(colliders, collider);
}

static camrig_result colliders_check_box(camrig_vec3 min, camrig_vec3 max, camrig_error *error) {
    if (!camrig_in_range(min) || !camrig_in_range(max)) {
        return camrig_fail(error, CAMRIG_INVALID, camrig_in_range(min) ? "max" : "min",
                           "a box's corner must be finite and within %g of the origin", CAMRIG_MAX_MAGNITUDE);
    }
    for (int axis = 0; axis < 3; axis++) {
        if (cr_along(min, axis) > cr_along(max, axis)) {
            return camrig_fail(error, CAMRIG_INVALID, "min", "a box's min is above its max in %c: %g > %g", "xyz"[axis],
                               cr_along(min, axis), cr_along(max, axis));
        }
    }
    return CAMRIG_OK;
}

camrig_collider cr_colliders_add_box(cr_colliders *colliders, camrig_vec3 min, camrig_vec3 max, uint32_t layers,
                                     camrig_axes axes, camrig_error *error) {
    if (colliders_check_box(min, max, error) != CAMRIG_OK || colliders_reserve(colliders, "box", error) != CAMRIG_OK) {
        return 0;
    }
    camrig_vec3 a = camrig_import_point(axes, min);
    camrig_vec3 b = camrig_import_point(axes, max);
    cr_shape box = {.a = cr_lowest(a, b), .b = cr_highest(a, b), .kind = CR_SOLID_BOX};
    return colliders_insert(colliders, (cr_collider){.layers = layers, .kind = box.kind, .as.solid = box});
}

static camrig_result colliders_check_capsule(const cr_shape *capsule, camrig_error *error) {
    if (!camrig_in_range(capsule->a) || !camrig_in_range(capsule->b)) {
        return camrig_fail(error, CAMRIG_INVALID, "centre", "it must be finite and within %g of the origin",
                           CAMRIG_MAX_MAGNITUDE);
    }
    if (!(capsule->radius >= CR_LEAST_RADIUS && capsule->radius <= CAMRIG_MAX_MAGNITUDE)) {
        return camrig_fail(error, CAMRIG_INVALID, "radius", "it must be from %g to %g metres, not %g", CR_LEAST_RADIUS,
                           CAMRIG_MAX_MAGNITUDE, capsule->radius);
    }
    return CAMRIG_OK;
}

camrig_collider cr_colliders_add_capsule(cr_colliders *colliders, camrig_vec3 from, camrig_vec3 to, double radius,
                                         uint32_t layers, camrig_axes axes, camrig_error *error) {
    camrig_vec3 end = camrig_import_point(axes, to);
    cr_shape capsule = {camrig_import_point(axes, from), end, end, CR_SOLID_CAPSULE, radius / axes.units_per_metre};
    if (colliders_check_capsule(&capsule, error) != CAMRIG_OK ||
        colliders_reserve(colliders, "collider", error) != CAMRIG_OK) {
        return 0;
    }
    return colliders_insert(colliders, (cr_collider){.layers = layers, .kind = capsule.kind, .as.solid = capsule});
}

bool cr_colliders_remove(cr_colliders *colliders, camrig_collider collider) {
    cr_collider *held = cr_find_collider(colliders, collider);
    if (!held) {
        return false;
    }
    if (held->kind == CR_TRIANGLES) {
        cr_release_block(&held->as.mesh.block, &colliders->allocator);
    }
    cr_box_tree_remove(&colliders->tree, held->leaf);
    *held = (cr_collider){.id = collider, .next_free = colliders->first_free};
    colliders->first_free = (uint32_t)collider;
    return true;
}
