/* Entities: their fields, their motion and their parents. */
#ifndef CR_ENTITY_H
#define CR_ENTITY_H

#include "camrig/entity.h"
#include "math/copy.h"
#include "world/world.h"

/* See volumes.h. */
typedef struct cr_tug_volume cr_tug_volume;
typedef struct cr_tug_source cr_tug_source;
typedef struct cr_influence_field cr_influence_field;
typedef struct cr_proxy cr_proxy;

typedef struct cr_entity_def {
    camrig_pose local; /* the game's pushes land here too */
    double yaw, pitch; /* those of `local`, as of the last read or write of a field */
    camrig_id parent, carrier;
    int ground; /* a camrig_ground */
    camrig_name socket;
    bool tug_proxy;
    cr_tug_volume *tug_volume;
    cr_tug_source *tug_source;
    cr_influence_field *influence_field;
} cr_entity_def;

typedef struct cr_sample {
    double time;
    camrig_pose pose;
} cr_sample;

enum { CR_SAMPLES = 3 };

/* Running state: plain data. */
typedef struct cr_motion {
    camrig_pose before;    /* the local pose at the start of the frame whose first step is `moved_in` */
    uint64_t moved_in;     /* a step */
    uint64_t teleports_in; /* a step */
    uint64_t warps_in;     /* a step */
    int sample_count;      /* with any, they stand in for the local pose */
    bool physical;         /* `velocity` is the game's */
    bool said_inert;       /* of its tug volume */
    camrig_angles written; /* the last "yaw" and "pitch" that were */
    camrig_vec3 velocity;
    cr_sample samples[CR_SAMPLES]; /* oldest first */
} cr_motion;

struct cr_entity {
    cr_object object;
    cr_motion motion;
    cr_entity_def def;
    cr_proxy *proxy;

    /* No snapshot holds the rest: it is how the world was built, or the next step works it out. */
    cr_object *parent;
    size_t carried; /* colliders, and volumes with a leaf, on it and below it */
    cr_entity *next_sibling, *previous_sibling;
    camrig_collider first_collider;
    uint32_t leaves[CR_VOLUME_KIND_COUNT];
    bool counted[CR_VOLUME_KIND_COUNT]; /* in its volume set */
    bool was_member;
    uint32_t scratch;
    cr_entity *next_moved;
    cr_entity **moved_link; /* what points to it in the list of moved carriers; NULL if it is not there */
};

static inline cr_entity *cr_lookup_entity(const camrig_world *world, camrig_id id) {
    return cr_lookup_kind(world, id, CAMRIG_OBJECT_ENTITY);
}

static inline cr_entity *cr_parent_entity(const cr_entity *entity) {
    return entity->parent && entity->parent->kind == CAMRIG_OBJECT_ENTITY ? (cr_entity *)entity->parent : NULL;
}

/* Through samples and parents, at the world's `progress`. A parent camera is taken as it runs in `view`. */
CR_INTERNAL camrig_pose cr_derive_pose(const camrig_world *world, const cr_entity *entity, int view);

static inline bool cr_is_direct(const cr_entity *entity) { return !entity->parent && !entity->motion.sample_count; }

static inline camrig_pose cr_entity_pose(const camrig_world *world, const cr_entity *entity, int view) {
    return cr_is_direct(entity) && world->progress == 1 ? CR_POSE_PARTS(entity->def.local)
                                                        : cr_derive_pose(world, entity, view);
}

static inline camrig_vec3 cr_entity_position(const camrig_world *world, const cr_entity *entity, int view) {
    return cr_entity_pose(world, entity, view).position;
}

CR_INTERNAL camrig_pose cr_parent_pose(const camrig_world *world, const cr_entity *entity, int view);

/* Whether it jumps in this step, as seen by something that has itself warped, or has not. */
CR_INTERNAL bool cr_jumps(const camrig_world *world, const cr_entity *entity, bool seer_warps);

/* Refuses a cycle, or too deep a tree. */
CR_INTERNAL camrig_result cr_check_parent(camrig_world *world, const cr_entity *entity, const cr_object *parent);
CR_INTERNAL void cr_set_parent(cr_entity *entity, cr_object *parent);
/* The children stay where they are in the world. */
CR_INTERNAL void cr_orphan_children(camrig_world *world, cr_object *parent);
CR_INTERNAL void cr_count_carried(cr_entity *entity, size_t added, size_t removed);
/* The first below `root`, depth first, with this socket; or with a proxy, if `socket` is NULL. */
CR_INTERNAL cr_entity *cr_find_descendant(const cr_object *root, const char *socket);

CR_INTERNAL void cr_move_attached_colliders(camrig_world *world, const cr_entity *entity);
CR_INTERNAL void cr_remove_attached_colliders(camrig_world *world, const cr_entity *entity);

#endif
