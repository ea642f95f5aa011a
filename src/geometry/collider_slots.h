/* How the built-in colliders are kept. */
#ifndef CR_COLLIDER_SLOTS_H
#define CR_COLLIDER_SLOTS_H

#include "geometry/colliders.h"
#include "geometry/mesh.h"

typedef struct cr_collider {
    camrig_collider id; /* the slot's number from 1, and above it the times that the slot was reused */
    uint32_t layers;    /* 0 while the slot is free */
    uint32_t leaf;      /* 0 while the slot is free */
    uint32_t next_free;
    cr_shape_kind kind;
    bool is_posed;  /* otherwise `pose` is the identity */
    bool has_moved; /* by more than shifts of the origin */
    union {
        cr_shape solid;
        cr_mesh mesh;
    } as;             /* measured in `pose` */
    camrig_pose pose; /* in the world */
    cr_attachment attachment;
} cr_collider;

struct cr_colliders {
    cr_collider *slots;
    uint32_t slot_count, capacity, first_free;
    cr_box_tree tree;
    camrig_collider id_mark; /* a bit that every new id has */
    camrig_allocator allocator;
};

/* NULL for a stale id. */
static inline cr_collider *cr_find_collider(const cr_colliders *colliders, camrig_collider id) {
    uint32_t slot = (uint32_t)id - 1;
    bool exists = slot < colliders->slot_count && colliders->slots[slot].id == id && colliders->slots[slot].leaf;
    return exists ? &colliders->slots[slot] : NULL;
}

/* Measured in the collider's pose. */
CR_INTERNAL cr_bounds cr_collider_bounds(const cr_collider *collider);
CR_INTERNAL void cr_place_collider(cr_colliders *colliders, cr_collider *collider, camrig_pose pose);

#endif
