/* How the static colliders are kept. */
#ifndef CR_COLLIDERS_H
#define CR_COLLIDERS_H

#include "geometry/mesh.h"
#include "geometry/statics.h"

typedef struct cr_collider {
    camrig_collider id; /* the slot's number from 1, and above it the times that the slot was reused */
    uint32_t layers;    /* 0 while the slot is free */
    uint32_t leaf;      /* 0 while the slot is free */
    uint32_t next_free;
    bool is_box;
    union {
        cr_bounds box;
        cr_mesh mesh;
    } as;
} cr_collider;

struct cr_statics {
    cr_collider *slots;
    uint32_t slot_count, capacity, first_free;
    cr_box_tree tree;
    camrig_allocator allocator;
};

#endif
