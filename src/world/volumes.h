/* The volumes that entities carry, and the proxies that sense them. */
#ifndef CR_VOLUMES_H
#define CR_VOLUMES_H

#include "world/entity.h"

enum { CR_SPHERE, CR_BOX, CR_CAPSULE, CR_HOST_SHAPE };

typedef struct cr_volume_shape {
    int shape;
    double radius, height;
    camrig_vec3 size;
} cr_volume_shape;

struct cr_tug_volume {
    cr_volume_shape form;
    camrig_list channels;
    camrig_id source;
};

struct cr_influence_field {
    cr_volume_shape form;
    camrig_id camera;
    double amount;
};

struct cr_tug_source {
    camrig_vec3 offset;
    camrig_id destination;
    double inner_radius, outer_radius, inner_weight, outer_weight;
    int falloff;
};

enum { CR_NEARBY = 16 };

/* Only a cache: the volumes whose leaves meet `region`, as of a revision of their set. All zero is valid. */
typedef struct cr_nearby {
    cr_bounds region;
    uint64_t revision;
    size_t count;                /* above CR_NEARBY where they did not fit */
    uint32_t indices[CR_NEARBY]; /* rising */
} cr_nearby;

struct cr_proxy {
    cr_contacts reported; /* what events have said that it is inside */
    cr_nearby nearby;
    cr_entity *next;
};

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
