/* Entities, their parents, and the volumes that they carry. */
#ifndef CR_ENTITY_H
#define CR_ENTITY_H

#include "camrig/entity.h"
#include "world/world.h"

enum { CR_SPHERE, CR_BOX, CR_CAPSULE, CR_HOST_SHAPE };

typedef struct cr_volume_shape {
    int shape;
    double radius, height;
    camrig_vec3 size;
} cr_volume_shape;

typedef struct cr_tug_volume {
    cr_volume_shape form;
    camrig_list channels;
    camrig_id source;
} cr_tug_volume;

typedef struct cr_influence_field {
    cr_volume_shape form;
    camrig_id camera;
    double amount;
} cr_influence_field;

typedef struct cr_tug_source {
    camrig_vec3 offset;
    camrig_id destination;
    double inner_radius, outer_radius, inner_weight, outer_weight;
    int falloff;
} cr_tug_source;

typedef struct cr_entity_def {
    camrig_pose local; /* the game's pushes land here too */
    double yaw, pitch;
    camrig_id parent;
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
    camrig_pose before;    /* the local pose at the start of step `moved_in` */
    uint64_t moved_in;     /* a step */
    int sample_count;      /* with any, they stand in for the local pose */
    bool physical;         /* `velocity` is the game's */
    bool said_inert;       /* of its tug volume */
    uint64_t teleports_in; /* a step */
    uint64_t warps_in;     /* a step */
    camrig_vec3 velocity;
    cr_sample samples[CR_SAMPLES]; /* oldest first */
} cr_motion;

enum { CR_NEARBY = 16 };

/* Only a cache: the volumes whose leaves meet `region`, as of a revision of their set. All zero is valid. */
typedef struct cr_nearby {
    cr_bounds region;
    uint64_t revision;
    size_t count;                /* above CR_NEARBY where they did not fit */
    uint32_t indices[CR_NEARBY]; /* rising */
} cr_nearby;

typedef struct cr_proxy {
    cr_contacts reported; /* what events have said that it is inside */
    cr_nearby nearby;
    cr_entity *next;
} cr_proxy;

struct cr_entity {
    cr_object object;
    cr_object *parent;
    size_t carried; /* volumes with a leaf, on it and below it */
    cr_motion motion;
    cr_entity_def def;
    cr_entity *next_sibling, *previous_sibling;
    cr_proxy *proxy;
    uint32_t leaves[CR_VOLUME_KIND_COUNT];
    bool counted[CR_VOLUME_KIND_COUNT]; /* in its volume set */
    bool listed_as_moved;
    bool was_member;
    uint32_t scratch;
    cr_entity *next_moved;
};

static inline cr_entity *cr_lookup_entity(const camrig_world *world, camrig_id id) {
    return cr_lookup_kind(world, id, CAMRIG_OBJECT_ENTITY);
}

static inline cr_entity *cr_parent_entity(const cr_entity *entity) {
    return entity->parent && entity->parent->kind == CAMRIG_OBJECT_ENTITY ? (cr_entity *)entity->parent : NULL;
}

/* Through samples and parents, now or at the start of this step. A parent camera is taken as it runs in `view`. */
CR_INTERNAL camrig_pose cr_derive_pose(const camrig_world *world, const cr_entity *entity, int view, bool at_start);

static inline bool cr_is_direct(const cr_entity *entity) { return !entity->parent && !entity->motion.sample_count; }

static inline camrig_pose cr_entity_pose(const camrig_world *world, const cr_entity *entity, int view) {
    return cr_is_direct(entity) ? entity->def.local : cr_derive_pose(world, entity, view, false);
}

static inline camrig_vec3 cr_entity_position(const camrig_world *world, const cr_entity *entity, int view) {
    if (CR_RARELY(!cr_is_direct(entity))) {
        camrig_pose pose = cr_derive_pose(world, entity, view, false);
        return CR_VEC3_PARTS(pose.position);
    }
    return CR_VEC3_PARTS(entity->def.local.position);
}

CR_INTERNAL camrig_pose cr_parent_pose(const camrig_world *world, const cr_entity *entity, int view, bool at_start);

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

/* Makes room for the entity's volumes; then cr_place_volumes cannot fail. */
CR_INTERNAL camrig_result cr_reserve_volumes(camrig_world *world, const cr_entity *entity);
/* Gives its volumes leaves, or takes those away, as its definition says; or takes all away if not `present`. */
CR_INTERNAL void cr_place_volumes(camrig_world *world, cr_entity *entity, bool present);
/* Has the volumes on it and below it refitted in the next step. */
CR_INTERNAL void cr_list_as_moved(camrig_world *world, cr_entity *entity);
CR_INTERNAL void cr_refit_volumes(camrig_world *world);
CR_INTERNAL void cr_shift_volumes(camrig_world *world, camrig_vec3 shift);
/* The volumes of a kind that hold `point`, and those that the game says hold `visitor`. */
CR_INTERNAL void cr_find_contacts(const camrig_world *world, int kind, cr_nearby *nearby, camrig_id visitor,
                                  camrig_vec3 point, cr_contacts *contacts);
/* Raises the event for more contacts than fit, once. */
CR_INTERNAL void cr_report_crowding(camrig_world *world, const cr_contacts *before, const cr_contacts *now,
                                    camrig_id visitor);
CR_INTERNAL void cr_forget_overlaps(camrig_world *world, camrig_id object);
/* Raises its enter and exit events. */
CR_INTERNAL void cr_watch_proxy(camrig_world *world, const cr_entity *entity);

static inline const cr_volume_shape *cr_shape_of(const cr_entity *entity, int kind) {
    return kind == CR_TUG_VOLUMES ? (const cr_volume_shape *)entity->def.tug_volume
                                  : (const cr_volume_shape *)entity->def.influence_field;
}

/* From a capsule's centre to that of a cap; 0 for other shapes. */
static inline double cr_half_spine(const cr_volume_shape *shape) {
    return shape->shape == CR_CAPSULE ? camrig_max(shape->height / 2 - shape->radius, 0) : 0;
}

static inline bool cr_bounds_hold(const cr_bounds *bounds, camrig_vec3 point) {
    return point.x >= bounds->min.x && point.x <= bounds->max.x && point.y >= bounds->min.y &&
           point.y <= bounds->max.y && point.z >= bounds->min.z && point.z <= bounds->max.z;
}

/* True where it is known, without a search, that no volume holds `point`. */
static inline bool cr_is_far_from_volumes(const camrig_world *world, int kind, const cr_nearby *nearby,
                                          camrig_vec3 point) {
    return nearby->count == 0 && world->overlap_count == 0 && nearby->revision == world->volumes[kind].revision &&
           cr_bounds_hold(&nearby->region, point);
}

/* The same for an entity, where that needs no work either. */
static inline bool cr_is_in_the_open(const camrig_world *world, int kind, const cr_nearby *nearby,
                                     const cr_entity *entity) {
    return world->volumes[kind].count == 0 ||
           (cr_is_direct(entity) &&
            cr_is_far_from_volumes(world, kind, nearby, CR_VEC3_PARTS(entity->def.local.position)));
}

#endif
