/* A scene: a world, the tracks that move its entities, and a timeline. Nothing in sim/ does I/O or calls libm's
 * trigonometry, so a scene gives the same bits on every platform. No `error` here may be NULL. */
#ifndef SIM_SCENE_H
#define SIM_SCENE_H

#include <camrig/camrig.h>

/* Seconds. */
#define SIM_MAX_DURATION 1e6
/* Two times this close are one. */
#define SIM_INSTANT 1e-9

enum { SIM_MAX_KEYS = 10000000 };

typedef struct sim_key {
    double t;
    camrig_vec3 position; /* in the scene's axes */
    double yaw, pitch, roll;
    bool teleport;
} sim_key;

/* Start it as {0}; `items` is for free(). */
typedef struct sim_keys {
    sim_key *items;
    size_t count;
    bool lacks_z;       /* the file had no such column, which only a 2D scene allows */
    camrig_error doubt; /* a warning, if it has a cause: why some of the file's columns were skipped */
} sim_keys;

/* Checks the key's range and order, and appends it. */
camrig_result sim_add_key(sim_keys *keys, const sim_key *key, camrig_error *error);

/* A share of the way from one key to another. The position is in the keys' axes, and the rotation is Z-up. */
camrig_pose sim_mix_keys(const sim_key *from, const sim_key *to, double share);

/* Both arrays are for free(). */
typedef struct sim_mesh {
    float *vertices; /* x, y, z for each */
    size_t vertex_count;
    uint32_t *indices;
    size_t triangle_count;
    camrig_error doubt; /* a warning, if it has a cause: the first line of the file that was skipped as suspect */
} sim_mesh;

typedef struct sim_box {
    camrig_vec3 min, max;
    uint32_t layers;
} sim_box;

typedef struct sim_moving_box {
    sim_box box; /* measured in the entity */
    camrig_id entity;
} sim_moving_box;

typedef enum sim_node_front { SIM_FRONT_AUTO, SIM_FRONT_PLUS_Z, SIM_FRONT_MINUS_Z } sim_node_front;

/* A track that is a node of an animated glTF file. */
typedef struct sim_node_track {
    camrig_name node, animation;
    int front; /* a sim_node_front */
    int repeat;
    double scale;
} sim_node_track;

typedef struct sim_track_request {
    const camrig_document *scene;
    const camrig_value *source; /* the file's name, as text */
    const sim_node_track *node; /* NULL for a CSV file */
    camrig_axes axes;
    sim_key rest; /* the entity's own pose, for what the file leaves out */
} sim_track_request;

/* What a scene needs from outside; any may be NULL. The scene frees what they fill, even after a failure. */
typedef struct sim_host {
    camrig_result (*read_track)(void *user, const sim_track_request *request, sim_keys *keys, camrig_error *error);
    /* The triangles as the file has them, in its own axes. */
    camrig_result (*read_mesh)(void *user, const camrig_document *scene, const char *name, sim_mesh *mesh,
                               camrig_error *error);
    /* Called on the scene's empty world: register stages here. */
    camrig_result (*prepare_world)(void *user, camrig_world *world);
    void *user;
} sim_host;

typedef struct sim_track {
    camrig_entity entity;
    sim_keys keys;
    double sample_rate; /* 0 for every frame */
    size_t passed;      /* keys */
    uint64_t samples;   /* given so far */
    bool warped;
    camrig_pose warp; /* takes the keys to where warps have put the entity, in the scene's axes */
} sim_track;

/* Read it freely; only sim/ writes it. */
typedef struct sim_scene {
    camrig_world *world; /* in the scene's axes */
    camrig_document document;
    double duration;
    sim_mesh level; /* in the scene's axes */
    sim_box *boxes;
    size_t box_count;
    sim_moving_box *moving_boxes;
    size_t moving_box_count;
    sim_track *tracks;
    size_t track_count;
    struct sim_action *actions; /* in the order of time */
    size_t action_count, actions_done;

    /* The last frame. */
    size_t frames; /* so far */
    double time, dt;
    uint64_t casts;

    /* Game time, which tracks follow, is `game_mark` at `real_mark` and runs `time_scale` times as fast. */
    double time_scale, real_mark, game_mark;
} sim_scene;

static inline bool sim_has_geometry(const sim_scene *scene) {
    return scene->level.triangle_count + scene->box_count + scene->moving_box_count > 0;
}

/* The document, and all that it opens, must outlive the scene. `host` may be NULL. NULL on failure. */
sim_scene *sim_load(const camrig_document *document, const sim_host *host, camrig_error *error);
void sim_free(sim_scene *scene);

/* Makes the frame at `time`, which is `dt` after the last. The first must be at 0, with a `dt` of 0. The caller counts
 * time, as n / fps where it can, since a running sum drifts. */
camrig_result sim_step(sim_scene *scene, double time, double dt, camrig_error *error);

/* The frames from 0 to the scene's duration, the first included. Hitches make them fewer. */
size_t sim_frame_count(const sim_scene *scene, double fps);
/* For a run at a steady rate, in which a hitch makes one frame as long as several. */
bool sim_has_next_frame(const sim_scene *scene, double fps);
double sim_next_frame_time(const sim_scene *scene, double fps);
camrig_result sim_step_at_rate(sim_scene *scene, double fps, camrig_error *error);

#endif
