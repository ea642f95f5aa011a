/* Adding, removing and moving the static colliders. */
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

static cr_bounds statics_bounds(const cr_collider *collider) {
    return collider->is_box ? collider->as.box : cr_mesh_bounds(&collider->as.mesh);
}

static camrig_collider statics_insert(cr_statics *statics, cr_collider collider) {
    uint32_t slot = statics->first_free ? statics->first_free - 1 : statics->slot_count++;
    collider.id = slot + 1;
    if (statics->first_free) {
        collider.id = statics->slots[slot].id + ((camrig_collider)1 << 32);
        statics->first_free = statics->slots[slot].next_free;
    }
    collider.leaf = cr_box_tree_insert(&statics->tree, statics_bounds(&collider), slot);
    statics->slots[slot] = collider;
    return collider.id;
}

camrig_collider cr_statics_add_mesh(cr_statics *statics, const camrig_mesh *mesh, camrig_axes axes,
                                    camrig_error *error) {
    cr_collider collider = {.is_box = false};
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
    cr_collider collider = {.layers = layers, .is_box = true, .as.box = {cr_lowest(a, b), cr_highest(a, b)}};
    return statics_insert(statics, collider);
}

bool cr_statics_remove(cr_statics *statics, camrig_collider collider) {
    uint32_t slot = (uint32_t)collider - 1;
    if (slot >= statics->slot_count || statics->slots[slot].id != collider || !statics->slots[slot].leaf) {
        return false;
    }
    cr_collider *held = &statics->slots[slot];
    if (!held->is_box) {
        cr_release_block(&held->as.mesh.block, &statics->allocator);
    }
    cr_box_tree_remove(&statics->tree, held->leaf);
    *held = (cr_collider){.id = collider, .next_free = statics->first_free};
    statics->first_free = slot + 1;
    return true;
}

void cr_statics_shift(cr_statics *statics, camrig_vec3 shift) {
    for (uint32_t slot = 0; slot < statics->slot_count; slot++) {
        cr_collider *collider = &statics->slots[slot];
        if (!collider->leaf) {
            continue;
        }
        if (collider->is_box) {
            cr_bounds box = collider->as.box;
            collider->as.box = (cr_bounds){camrig_add(box.min, shift), camrig_add(box.max, shift)};
        } else {
            collider->as.mesh.origin = camrig_add(collider->as.mesh.origin, shift);
        }
        cr_box_tree_move(&statics->tree, collider->leaf, statics_bounds(collider));
    }
}
