/* Levels and tracks from OBJ, glTF and CSV files, for the command and the editor alike. Nothing here touches a disk.
 * Each reader names its file in the error, and leaves what it filled to its caller to free, even after a failure. */
#ifndef READERS_H
#define READERS_H

#include "sim/scene.h"

enum { READER_MAX_TRACK_BYTES = 512 << 20, READER_MAX_MODEL_BYTES = 1024 << 20, READER_PATH_SIZE = 4096 };

typedef struct reader_path {
    char text[READER_PATH_SIZE];
} reader_path;

/* Where files come from. */
typedef struct reader_files {
    /* The path of the file that the file `from` calls `name`. */
    camrig_result (*find)(void *user, const char *from, const char *name, reader_path *path, camrig_error *error);
    /* The whole file and a terminator, to be given to free(); NULL on failure, as for a file past `limit`. */
    char *(*read)(void *user, const char *path, size_t limit, size_t *size, camrig_error *error);
    void *user;
} reader_files;

/* In any letter case. `extension` starts with its dot. */
bool reader_has_extension(const char *path, const char *extension);
bool reader_is_model(const char *path);

/* Every triangle of an OBJ or glTF file, in the file's own axes. */
camrig_result read_level(const reader_files *files, const char *path, sim_mesh *mesh, camrig_error *error);
/* A CSV file, or `request->node` of a glTF file. The request's `scene` and `source` are not used. */
camrig_result read_track(const reader_files *files, const char *path, const sim_track_request *request, sim_keys *keys,
                         camrig_error *error);

typedef struct reader_lens {
    double fov;         /* vertical, in degrees */
    double half_height; /* of an orthographic lens */
} reader_lens;

/* A glTF camera over time, with lengths in the units that were asked for. Straight lines between its keys are true to
 * 0.1 mm and 0.01 degrees. A step is two keys at one time. */
typedef struct reader_shot {
    camrig_name name;
    sim_keys keys;
    reader_lens *lenses; /* one for each key */
    bool orthographic;
    double near_plane, far_plane; /* the latter may be infinite */
    double aspect;                /* 0 if the file gives none */
} reader_shot;

/* An empty `wanted->node` means the file's only camera. The animation plays once. */
camrig_result read_gltf_shot(const reader_files *files, const char *path, const sim_node_track *wanted,
                             camrig_axes axes, reader_shot *shot, camrig_error *error);
void reader_free_shot(reader_shot *shot);

/* What a glTF file offers, from its JSON alone, as a tree for camrig_free_tree; NULL on failure. It has "hasMeshes",
 * the names of its "buffers" that are files, and the "nodes" that move. Each of those has a "name" for a track to use,
 * "camera", a "duration", and the "animations" among which a track must choose. */
camrig_value *read_gltf_outline(const reader_files *files, const char *path, camrig_error *error);

#endif
