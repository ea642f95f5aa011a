/* Rig and profile files on disk. Paths are UTF-8, on Windows too. Link camrig_json. Each call is its namesake in
 * camrig/document.h with the reading or writing added, and finds the profiles that a file names beside that file. */
#ifndef CAMRIG_FILES_H
#define CAMRIG_FILES_H

#include <camrig/document.h>

#ifdef __cplusplus
extern "C" {
#endif

CAMRIG_API camrig_camera camrig_load_rig_file(camrig_world *world, const char *name, const char *path,
                                              camrig_error *error);
/* Profiles that the world has already are not read again: give each to camrig_load_profile_file when it changes. */
CAMRIG_API camrig_result camrig_reload_rig_file(camrig_world *world, camrig_camera camera, const char *path,
                                                camrig_error *error);
/* The extension gives the type. If the file was loaded before, even through a rig, this reloads that profile. */
CAMRIG_API camrig_profile camrig_load_profile_file(camrig_world *world, const char *path, camrig_error *error);

/* Saves a camera or a profile. The old file stays as it was until the new one is whole. Paths of profiles are kept as
 * they were written. */
CAMRIG_API camrig_result camrig_save_file(camrig_world *world, camrig_id object, const char *path, camrig_error *error);

/* Reads any JSON file as a document that can open others. After success, camrig_close_file frees them all. */
CAMRIG_API camrig_result camrig_open_file(const char *path, camrig_document *document, camrig_error *error);
CAMRIG_API void camrig_close_file(camrig_document *document);
/* The full paths of the file and of those that it has opened; NULL past the end. */
CAMRIG_API const char *camrig_opened_path(const camrig_document *document, size_t index);

#ifdef __cplusplus
}
#endif
#endif
