/* What assimp needs help with to read a glTF level rightly. */
#ifndef GLTF_LEVEL_H
#define GLTF_LEVEL_H

#include "cli/scene_file.h"

/* Fails for extensions that change geometry and that assimp ignores without a word. Other faults are left to it. */
camrig_result gltf_check_level(const char *path, camrig_error *error);
/* As aiImportFile, but it decodes the URIs of buffers and notes them as inputs of `scene`, which may be NULL. */
const struct aiScene *gltf_import_level(cli_scene *scene, const char *path);

#endif
