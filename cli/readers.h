/* The files that a scene names. Each reader names its file in the error, and leaves what it filled to its caller. */
#ifndef CLI_READERS_H
#define CLI_READERS_H

#include "scene_file.h"

enum { CLI_MAX_TRACK_BYTES = 512 << 20, CLI_MAX_MESH_BYTES = 1024 << 20 };

/* `text` has a terminator after its `size` bytes. `rest` gives the angles that have no column. */
camrig_result cli_parse_csv_track(const char *text, size_t size, const sim_key *rest, sim_keys *keys,
                                  camrig_error *error);
camrig_result cli_read_csv_track(const char *path, const sim_key *rest, sim_keys *keys, camrig_error *error);

/* The path of `request->node` through the animated glTF file. Buffers in files of their own become inputs of `scene`.
 */
camrig_result cli_read_node_track(cli_scene *scene, const char *path, const sim_track_request *request, sim_keys *keys,
                                  camrig_error *error);

bool cli_is_mesh_file(const char *path);
/* Every triangle of an OBJ or glTF file, where its nodes put it. */
camrig_result cli_read_mesh(const char *path, sim_mesh *mesh, camrig_error *error);
/* The same, noting the files that it names as inputs of `scene`, which may be NULL. */
camrig_result cli_read_level(cli_scene *scene, const char *path, sim_mesh *mesh, camrig_error *error);

/* In any letter case. `extension` starts with its dot. */
bool cli_has_extension(const char *path, const char *extension);

#endif
