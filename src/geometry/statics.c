/* Adding and removing the built-in colliders. */
#include "geometry/colliders.h"

#include <string.h>

cr_statics *cr_create_statics(camrig_allocator allocator) {
    cr_statics *statics = allocator.allocate(allocator.user, sizeof *statics);
    if (statics) {
        *statics = (cr_statics){.allocator = allocator};
    }
    return statics;
}

static void statics_release_slots(cr_statics *statics) {
    if (statics->slots) {
        statics->allocator.release(statics->allocator.user, statics->slots, statics->capacity * sizeof(cr_collider));
    }
}

void cr_destroy_statics(cr_statics *statics) {
    if (!statics) {
        return;
    }
    camrig_allocator allocator = statics->allocator;
    for (uint32_t slot = 0; slot < statics->slot_count; slot++) {
        cr_statics_remove(statics, statics->slots[slot].id);
    }
    statics_release_slots(statics);
    cr_box_tree_release(&statics->tree, &allocator);
    allocator.release(allocator.user, statics, sizeof *statics);
}

static bool statics_reserve_slot(cr_statics *statics) {
    if (statics->first_free || statics->slot_count < statics->capacity) {
        return true;
    }
    uint32_t capacity = statics->capacity ? 2 * statics->capacity : 2;
    cr_collider *slots = statics->allocator.allocate(statics->allocator.user, capacity * sizeof *slots);
    if (!slots) {
        return false;
    }
    if (statics->slots) {
        memcpy(slots, statics->slots, statics->slot_count * sizeof *slots);
    }
    statics_release_slots(statics);
    statics->slots = slots;
    statics->capacity = capacity;
    return true;
}

static camrig_result statics_reserve(cr_statics *statics, const char *place, camrig_error *error) {
    if (statics->tree.leaf_count >= CAMRIG_MAX_OBJECTS) {
        return camrig_fail(error, CAMRIG_LIMIT, place, "a world holds at most %d colliders", CAMRIG_MAX_OBJECTS);
    }
    if (!statics_reserve_slot(statics) || !cr_box_tree_reserve(&statics->tree, &statics->allocator)) {
        return camrig_fail(error, CAMRIG_NO_MEMORY, place, "out of memory for another collider");
    }
    return CAMRIG_OK;
}

static camrig_collider statics_insert(cr_statics *statics, cr_collider collider) {
    uint32_t slot = statics->first_free ? statics->first_free - 1 : statics->slot_count++;
    collider.id = slot + 1;
    if (statics->first_free) {
        collider.id = statics->slots[slot].id + ((camrig_collider)1 << 32);
        statics->first_free = statics->slots[slot].next_free;
    }
    collider.id |= statics->id_mark;
    collider.pose.rotation = camrig_identity();
    collider.leaf = cr_box_tree_insert(&statics->tree, cr_collider_bounds(&collider), slot);
    statics->slots[slot] = collider;
    return collider.id;
}

camrig_collider cr_statics_add_mesh(cr_statics *statics, const camrig_mesh *mesh, camrig_axes axes,
                                    camrig_error *error) {
    cr_collider collider = {.kind = CR_TRIANGLES};
    if (cr_import_mesh(&collider.as.mesh, mesh, axes, &statics->allocator, error) != CAMRIG_OK) {
        return 0;
    }
    if (statics_reserve(statics, "mesh", error) != CAMRIG_OK) {
        cr_release_block(&collider.as.mesh.block, &statics->allocator);
        return 0;
    }
    collider.layers = mesh->layers;
    return statics_insert(statics, collider);
}

static camrig_result statics_check_box(camrig_vec3 min, camrig_vec3 max, camrig_error *error) {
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

camrig_collider cr_statics_add_box(cr_statics *statics, camrig_vec3 min, camrig_vec3 max, uint32_t layers,
                                   camrig_axes axes, camrig_error *error) {
    if (statics_check_box(min, max, error) != CAMRIG_OK || statics_reserve(statics, "box", error) != CAMRIG_OK) {
        return 0;
    }
    camrig_vec3 a = camrig_import_point(axes, min);
    camrig_vec3 b = camrig_import_point(axes, max);
    cr_shape box = {.a = cr_lowest(a, b), .b = cr_highest(a, b), .kind = CR_SOLID_BOX};
    return statics_insert(statics, (cr_collider){.layers = layers, .kind = box.kind, .as.solid = box});
}

static camrig_result statics_check_capsule(const cr_shape *capsule, camrig_error *error) {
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

camrig_collider cr_statics_add_capsule(cr_statics *statics, camrig_vec3 from, camrig_vec3 to, double radius,
                                       uint32_t layers, camrig_axes axes, camrig_error *error) {
    camrig_vec3 end = camrig_import_point(axes, to);
    cr_shape capsule = {camrig_import_point(axes, from), end, end, CR_SOLID_CAPSULE, radius / axes.units_per_metre};
    if (statics_check_capsule(&capsule, error) != CAMRIG_OK ||
        statics_reserve(statics, "collider", error) != CAMRIG_OK) {
        return 0;
    }
    return statics_insert(statics, (cr_collider){.layers = layers, .kind = capsule.kind, .as.solid = capsule});
}

bool cr_statics_remove(cr_statics *statics, camrig_collider collider) {
    cr_collider *held = cr_find_collider(statics, collider);
    if (!held) {
        return false;
    }
    if (held->kind == CR_TRIANGLES) {
        cr_release_block(&held->as.mesh.block, &statics->allocator);
    }
    cr_box_tree_remove(&statics->tree, held->leaf);
    *held = (cr_collider){.id = collider, .next_free = statics->first_free};
    statics->first_free = (uint32_t)collider;
    return true;
}
