/* What a world holds. */
#ifndef CR_WORLD_H
#define CR_WORLD_H

#include "camrig/profile.h"
#include "camrig/services.h"
#include "geometry/box_tree.h"
#include "geometry/colliders.h"
#include "record/call.h"
#include "world/objects.h"

typedef struct cr_instance cr_instance;
typedef struct cr_recording cr_recording;
typedef struct cr_screen cr_screen;

enum { CR_GAME_CLOCK, CR_REAL_CLOCK, CR_CLOCK_COUNT };

typedef struct cr_clock {
    double elapsed, dt;
    double per_second;                  /* 0 where the step is too short to measure a speed in */
    double players_elapsed, players_dt; /* those of real time, unless this clock stands still */
} cr_clock;

typedef struct cr_character_def {
    double height, radius, fade_distance;
} cr_character_def;

/* A long frame is split into equal sub-steps, each of which counts as a step. */
typedef struct cr_span {
    uint64_t first;  /* the frame's first step */
    int count;       /* of its steps */
    double elapsed;  /* its whole length, in game time */
    double from, to; /* the shares of it that have passed as this step begins and ends */
} cr_span;

typedef struct cr_settings_def {
    double max_dt;
    uint32_t soft_layers;
    cr_character_def character;
    camrig_profile_use blends;
} cr_settings_def;

typedef struct cr_settings {
    cr_object object;
    cr_settings_def def;
} cr_settings;

typedef struct cr_profile {
    cr_object object;
    const camrig_profile_type *type;
    void *data;
    size_t users;
} cr_profile;

typedef struct cr_queued_signal {
    camrig_camera camera; /* a zero id for every camera */
    camrig_signal signal;
} cr_queued_signal;

typedef struct cr_influence {
    camrig_camera camera;
    camrig_name source;
    double amount;
} cr_influence;

typedef struct cr_overlap {
    camrig_id volume, visitor;
} cr_overlap;

enum { CR_TUG_VOLUMES, CR_INFLUENCE_FIELDS, CR_VOLUME_KIND_COUNT };

typedef struct cr_volume_set {
    cr_box_tree tree;
    uint64_t revision; /* rises when a leaf comes, goes or moves */
    size_t count;
} cr_volume_set;

/* In the order of their indices. */
typedef struct cr_contacts {
    size_t count;
    bool overflowed;
    camrig_id volumes[CAMRIG_MAX_CONTACTS];
} cr_contacts;

/* Only a cache, within one step: a camera's listeners and the proxy's events all ask the same question. */
typedef struct cr_tug_answer {
    const camrig_context *asker; /* NULL between steps */
    const cr_entity *proxy;
    int count;
    camrig_tug tugs[CAMRIG_MAX_CONTACTS];
    cr_contacts contacts;
} cr_tug_answer;

typedef struct cr_event_queue {
    camrig_event *items, *spare;
    size_t count, capacity, dropped;
    size_t held; /* in `spare`: those that a stage raised as it stopped between steps */
    bool holds;  /* a stage is stopping */
} cr_event_queue;

/* How many instances ticked in this step, and how many of them did in the last one too. */
typedef struct cr_awake {
    size_t count, continuing;
} cr_awake;

struct camrig_world {
    /* Counts steps. It starts above 1, so that a stamp of 0 is never the step before. */
    uint64_t step;
    double time;
    double age; /* game time that camrig_set_time does not move */
    cr_objects objects;
    camrig_id converged_on;
    size_t signal_count, influence_count, overlap_count;
    cr_screen *screens[CAMRIG_MAX_VIEWS];
    uint64_t activations;
    camrig_vec3 origin; /* the sum of all shifts */
    cr_queued_signal signals[CAMRIG_MAX_SIGNALS];
    cr_influence influences[CAMRIG_MAX_INFLUENCES];
    cr_overlap overlaps[CAMRIG_MAX_HOST_OVERLAPS];

    /* No snapshot holds the rest: it is how the world was built, or the next step works it out. */
    /* Rises with anything that a running camera must look into: objects, parents, views, teleports and signals. */
    uint64_t revision;
    cr_clock clocks[CR_CLOCK_COUNT];
    cr_span span;
    double progress; /* the share of the frame at which entities and groups are read; 1 between frames */
    bool stepping;
    bool election_due;
    bool groups_changed;
    bool physics_at_fault;   /* in this step */
    bool admits_stale;       /* references may name objects that are gone, while a replay rebuilds the world */
    cr_recording *recording; /* NULL inside a call that is being recorded */
    cr_tap *tap;
    int view_count;
    int tick_depth;
    cr_settings *settings;
    cr_event_queue events;
    cr_awake awake;
    cr_instance *always_updating;
    cr_entity *proxies;
    cr_entity *moved_carriers;
    cr_volume_set volumes[CR_VOLUME_KIND_COUNT];
    camrig_axes axes;
    camrig_allocator allocator;
    camrig_physics physics; /* the game's, if `sweep` is set */
    bool combines_physics;  /* with the built-in colliders */
    cr_colliders *colliders;
    uint64_t cast_count;
    camrig_list stage_types, profile_types; /* of pointers */
    cr_tug_answer last_tugs;
    camrig_error error;
};

/* Game time from the moment at which entities are read to the end of the frame. */
static inline double cr_time_left(const camrig_world *world) { return (1 - world->progress) * world->span.elapsed; }

/* NULL for a stale id. */
static inline cr_object *cr_lookup(const camrig_world *world, camrig_id id) {
    const cr_objects *objects = &world->objects;
    return id.index < objects->count && objects->slots[id.index].generation == id.generation
               ? objects->slots[id.index].object
               : NULL;
}

static inline void *cr_lookup_kind(const camrig_world *world, camrig_id id, camrig_object_kind kind) {
    cr_object *object = cr_lookup(world, id);
    return object && object->kind == kind ? object : NULL;
}

CR_INTERNAL camrig_result cr_check_world_def(const camrig_world_def *def, camrig_error *error);

CR_INTERNAL camrig_result cr_fail_stale(camrig_world *world, camrig_object_kind kind);
CR_INTERNAL camrig_result cr_fail_busy(camrig_world *world);
CR_INTERNAL camrig_result cr_fail_not_finite(camrig_world *world, const char *argument);

/* The object, for a call that reads it; or NULL, with the world's error set. */
static inline void *cr_to_read(camrig_world *world, camrig_id id, camrig_object_kind kind) {
    void *object = kind == CAMRIG_OBJECT_NONE ? cr_lookup(world, id) : cr_lookup_kind(world, id, kind);
    if (CR_RARELY(!object)) {
        cr_fail_stale(world, kind);
    }
    return object;
}

/* The same for a call that changes it, which a callback inside the step must not. */
static inline void *cr_to_write(camrig_world *world, camrig_id id, camrig_object_kind kind) {
    if (CR_RARELY(world->stepping)) {
        cr_fail_busy(world);
        return NULL;
    }
    return cr_to_read(world, id, kind);
}

/* A rotation from the game, in our axes and of unit length. */
CR_INTERNAL camrig_result cr_take_rotation(camrig_world *world, camrig_quat given, camrig_quat *rotation);

CR_INTERNAL camrig_result cr_take_name(camrig_world *world, const char *argument, const char *text, camrig_name *name);

CR_INTERNAL void cr_raise(camrig_world *world, camrig_event event);
CR_INTERNAL void cr_begin_events(cr_event_queue *events);
CR_INTERNAL void cr_order_events(cr_event_queue *events);

/* Takes Z-up metres. `moving` chooses between those that have moved and the rest. */
CR_INTERNAL void cr_paint_colliders(const camrig_world *world, const camrig_painter *painter, bool moving,
                                    uint32_t colour);

/* Undoes the shared profiles that a failed write made after `newest`. */
CR_INTERNAL void cr_undo_profiles(camrig_world *world, const cr_object *newest);
CR_INTERNAL camrig_result cr_register_profile_type(camrig_world *world, const camrig_profile_type *type);

#endif
