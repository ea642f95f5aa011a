/* Groups: several entities as one target. */
#ifndef CR_GROUP_H
#define CR_GROUP_H

#include "world/entity.h"

enum { CR_WEIGHTED_MEAN, CR_BOUNDING_BOX, CR_BOUNDING_SPHERE };

typedef struct cr_member {
    camrig_id entity;
    double weight, radius;
} cr_member;

typedef struct cr_group_def {
    camrig_list members;
    int mode;
    double weight_bias, halflife, fade_time;
} cr_group_def;

/* How much a member counts. */
typedef struct cr_standing {
    double share;    /* of the mean */
    double presence; /* in the bounds */
    double radius;
} cr_standing;

/* A member, or one that has gone and is still fading. Plain data. */
typedef struct cr_group_part {
    camrig_id entity;
    camrig_vec3 position; /* as last seen */
    cr_standing from, to;
    camrig_vec3 jump; /* back to where it was before it teleported alone. It fades, */
    double jumped_at; /* from this age of the world */
} cr_group_part;

/* How much the centre of each kind of bounds counts in the position. The rest is the mean's. */
typedef struct cr_centring {
    double box, sphere;
} cr_centring;

/* Running state: plain data. */
typedef struct cr_group_run {
    size_t part_count;
    double fade_start; /* by the world's age */
    double fade_time;  /* as it was then */
    cr_centring centring_from, centring_to;
    double held_share; /* of `held`, when the fade started */
    camrig_vec3 held;  /* where it stood while it was empty */
    double held_radius;
    camrig_vec3 position; /* as of step `sampled_in` */
    double radius;
    size_t extent_count;
    uint64_t sampled_in;
    double sampled_at; /* the world's progress then */
    bool placed;       /* it has had a position */
    bool empty;
    bool changed; /* since the last step */
} cr_group_run;

typedef struct cr_group {
    cr_object object;
    cr_group_def def;
    cr_group_run run;
    size_t capacity;
    cr_group_part *parts;
    camrig_extent *extents; /* as of the last sample */
} cr_group;

/* Brings `run` and `extents` up to date, once a step. False while the group has never had a position. */
CR_INTERNAL bool cr_sample_group(const camrig_world *world, cr_group *group);
/* After a change of members or mode. However many there are, the fade is worked out once, as the next step starts. */
CR_INTERNAL void cr_touch_group(camrig_world *world, cr_group *group);
CR_INTERNAL void cr_refade_groups(camrig_world *world);
/* Makes room for at least this many parts, members and extents; or changes nothing. */
CR_INTERNAL camrig_result cr_reserve_group(camrig_world *world, cr_group *group, size_t capacity);
/* As cr_jumps, if every member jumps: one player's respawn must not cut the others' camera. */
CR_INTERNAL bool cr_group_jumps(const camrig_world *world, const cr_group *group, bool seer_warps);
CR_INTERNAL void cr_leave_groups(camrig_world *world, const cr_entity *entity);

/* Where an entity or a group is. False for anything else, and for a group that has no position. */
CR_INTERNAL bool cr_object_pose(const camrig_world *world, cr_object *object, int view, camrig_pose *pose);

#endif
