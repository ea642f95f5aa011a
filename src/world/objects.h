/* Every object of a world, found by id or by name. */
#ifndef CR_OBJECTS_H
#define CR_OBJECTS_H

#include "camrig/world.h"
#include "fields/path.h"

typedef struct cr_entity cr_entity;

/* The first member of each kind's struct. */
typedef struct cr_object {
    camrig_id id;
    camrig_object_kind kind;
    uint32_t splices; /* of its list of stages, so far */
    const struct cr_kind *type;
    const char *name;
    struct cr_object *next, *previous; /* of its kind, in the order of creation */
    struct cr_object *same_hash;
    cr_entity *first_child, *last_child;
} cr_object;

typedef struct cr_object_slot {
    cr_object *object;
    uint32_t generation;
    uint32_t next_free; /* an index + 1 */
} cr_object_slot;

typedef struct cr_objects {
    cr_object_slot *slots;
    cr_object **by_hash; /* as long as the slots' capacity, which is a power of two */
    uint32_t count, capacity, first_free;
    cr_object *first[CAMRIG_OBJECT_KIND_COUNT], *last[CAMRIG_OBJECT_KIND_COUNT];
} cr_objects;

/* What differs between the kinds of object. */
typedef struct cr_kind {
    camrig_object_kind kind;
    size_t size;
    const camrig_table *table;
    size_t definition; /* the offset of the table's struct */
    /* Brings running state in line after a write at `location`. If it fails, it has changed nothing. */
    camrig_result (*commit)(camrig_world *world, cr_object *object, const cr_location *location);
    /* Lets the rest of the world go on without the object. */
    void (*detach)(camrig_world *world, cr_object *object);
    /* Frees its running state. */
    void (*release)(camrig_world *world, cr_object *object);
} cr_kind;

CR_INTERNAL const cr_kind *cr_entity_kind(void);
CR_INTERNAL const cr_kind *cr_group_kind(void);
CR_INTERNAL const cr_kind *cr_camera_kind(void);
CR_INTERNAL const cr_kind *cr_profile_kind(void);

/* Makes room for one more. */
CR_INTERNAL bool cr_reserve_object(camrig_world *world);
/* Zeroed, with an id and a name. NULL on failure. */
CR_INTERNAL cr_object *cr_add_object(camrig_world *world, const cr_kind *type, const char *name);
/* The same, with its fields read from `fields`, or the defaults if that is NULL. */
CR_INTERNAL cr_object *cr_create_object(camrig_world *world, const cr_kind *type, const char *name,
                                        const camrig_value *fields, const camrig_edit_options *options);
CR_INTERNAL void cr_destroy_object(camrig_world *world, cr_object *object);
/* For an object whose id no caller has seen: the next one gets that id, as if this one had never been. */
CR_INTERNAL void cr_undo_object(camrig_world *world, cr_object *object);
CR_INTERNAL void cr_release_objects(camrig_world *world);

/* Brings an entity's "yaw" and "pitch" up to date with its pose. */
CR_INTERNAL void cr_refresh_angles(cr_entity *entity);
/* The struct that an object's fields are in, and its table. */
CR_INTERNAL void *cr_definition_of(cr_object *object, const camrig_table **table);
/* Writes all its fields. The caller undoes the profiles that a failure leaves. */
CR_INTERNAL camrig_result cr_write_object(camrig_world *world, cr_object *object, const camrig_value *fields,
                                          const camrig_edit_options *options);

/* Whether a write at `location` reached the object's own field at this offset. */
static inline bool cr_wrote(const cr_location *location, size_t offset) {
    return !location->top || location->top->offset == offset;
}

#endif
