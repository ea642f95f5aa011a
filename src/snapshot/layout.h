/* What a snapshot does with each member of the running structs. A test fails while a member is in no layout.
 * Of a definition, only the fields that are listed are stored. */
#ifndef CR_LAYOUT_H
#define CR_LAYOUT_H

#include "director/view.h"
#include "world/group.h"

#include <string.h>

typedef enum cr_storage {
    /* There may be any number of these. */
    CR_AS_REALS, /* doubles */
    CR_AS_POSE,  /* its rotation is of unit length, or still zero */
    CR_AS_FLAG,  /* bool */
    CR_AS_STAMP, /* a step, at most the coming one */
    /* There is one of these. */
    CR_AS_ROTATION, /* of unit length */
    CR_AS_SMALL,    /* 32 bits, from 0 to the limit */
    CR_AS_SERIAL,   /* 64 bits that only count up */
    CR_AS_ID,       /* of no living object, or of a kind whose bit is in the limit */
    CR_AS_NAME,
    CR_AS_COUNT,    /* size_t, up to the limit */
    CR_AS_PENDING,  /* an instance's bits, but for the one that a restore always sets */
    CR_AS_TARGET,   /* a pointer to a target of the instance; it may be NULL if the limit is 1 */
    CR_AS_INSTANCE, /* a pointer to a camera's instance, or NULL */
    CR_AS_SHOWN,    /* a view's pointer to its own instance or its current one */
    /* The rest are left out. */
    CR_AS_APART,   /* it has a layout of its own, or the walk sees to it */
    CR_AS_FIXED,   /* it belongs to how the world was built */
    CR_AS_DERIVED, /* the next step works it out afresh, or it never changes a result */
} cr_storage;

typedef struct cr_layout_member {
    const char *name;
    uint32_t offset, size;
    cr_storage storage;
    uint32_t limit;
} cr_layout_member;

typedef struct cr_layout {
    const cr_layout_member *members; /* those that are left out come last */
    size_t count;
    /* Optional: whether the stored members of a copy agree with each other. */
    bool (*holds)(const camrig_world *world, const void *copy);
} cr_layout;

#define CR_LAYOUTS(X)                                                                                                  \
    X(world, camrig_world)                                                                                             \
    X(signal, cr_queued_signal)                                                                                        \
    X(influence, cr_influence)                                                                                         \
    X(overlap, cr_overlap)                                                                                             \
    X(entity, cr_entity)                                                                                               \
    X(sample, cr_sample)                                                                                               \
    X(proxy, cr_proxy)                                                                                                 \
    X(contacts, cr_contacts)                                                                                           \
    X(contact, camrig_id)                                                                                              \
    X(group, cr_group)                                                                                                 \
    X(member, cr_member)                                                                                               \
    X(part, cr_group_part)                                                                                             \
    X(extent, camrig_extent)                                                                                           \
    X(camera, cr_camera)                                                                                               \
    X(instance, cr_instance)                                                                                           \
    X(binding, cr_binding)                                                                                             \
    X(slot, cr_slot)                                                                                                   \
    X(view, cr_view)

#define CR_DECLARE_LAYOUT(name, type) CR_INTERNAL const cr_layout *cr_##name##_layout(void);
CR_LAYOUTS(CR_DECLARE_LAYOUT)

/* These are for the files that define layouts, where CR_LAID_OUT names the struct at hand. */
#define CR_STORE_UP_TO(member, how, most)                                                                              \
    { #member, offsetof(CR_LAID_OUT, member), sizeof(((CR_LAID_OUT *)0)->member), CR_AS_##how, (most) }
#define CR_STORE(member, how) CR_STORE_UP_TO(member, how, 0)
/* The members from one to another, all of one kind and with no padding between them. */
#define CR_STORE_RUN(first, last, how)                                                                                 \
    {                                                                                                                  \
#first " to " #last, offsetof(CR_LAID_OUT, first),                                                             \
            offsetof(CR_LAID_OUT, last) + sizeof(((CR_LAID_OUT *)0)->last) - offsetof(CR_LAID_OUT, first),             \
            CR_AS_##how, 0                                                                                             \
    }
/* Lint takes the size of a pointer to a struct for a slip. */
#define CR_STORE_POINTER(member, how, most)                                                                            \
    { #member, offsetof(CR_LAID_OUT, member), sizeof(void *), CR_AS_##how, (most) }
#define CR_OMIT_POINTER(member, how) CR_STORE_POINTER(member, how, 0)
/* This member and all that are declared after it. */
#define CR_OMIT_FROM(member)                                                                                           \
    { #member, offsetof(CR_LAID_OUT, member), sizeof(CR_LAID_OUT) - offsetof(CR_LAID_OUT, member), CR_AS_DERIVED, 0 }
#define CR_DEFINE_LAYOUT(name, check)                                                                                  \
    const cr_layout *cr_##name##_layout(void) {                                                                        \
        static const cr_layout layout = {layout_##name, CAMRIG_COUNT(layout_##name), check};                           \
        return &layout;                                                                                                \
    }

enum {
    CR_AN_ENTITY = 1U << CAMRIG_OBJECT_ENTITY,
    CR_A_TARGET = CR_AN_ENTITY | 1U << CAMRIG_OBJECT_GROUP,
    CR_A_CAMERA = 1U << CAMRIG_OBJECT_CAMERA,
    CR_ANY_OBJECT = (1U << CAMRIG_OBJECT_KIND_COUNT) - 1
};

static inline bool cr_was_destroyed(const camrig_world *world, camrig_id id) {
    return id.index < world->objects.count && id.generation < world->objects.slots[id.index].generation;
}

/* Of one in a run. */
static inline size_t cr_item_size(const cr_layout_member *member) {
    static const size_t sizes[] = {sizeof(double), sizeof(camrig_pose), sizeof(bool), sizeof(uint64_t)};
    return member->storage <= CR_AS_STAMP ? sizes[member->storage] : member->size;
}

/* Far beyond any real state, and small enough that products of such numbers stay finite. */
#define CR_LARGEST_REAL 1e30

static inline bool cr_are_reals(const unsigned char *at, size_t size) {
    bool sound = true;
    for (size_t i = 0; i < size; i += sizeof(double)) {
        double number;
        memcpy(&number, at + i, sizeof number);
        sound &= fabs(number) <= CR_LARGEST_REAL;
    }
    return sound;
}

/* Whether each field that the table lists holds what its kind and range allow. `object` needs no alignment. */
CR_INTERNAL bool cr_fields_hold(const camrig_table *table, const void *object);

#endif
