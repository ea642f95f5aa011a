/* Rigs and profiles as the trees that their files hold, and descriptions of them for editors. Nothing here reads a
 * file: camrig/files.h does, or your own parser can. A load that fails changes nothing. Every `error` may be NULL:
 * where a call has a world, it gets a copy of what camrig_get_error gives. */
#ifndef CAMRIG_DOCUMENT_H
#define CAMRIG_DOCUMENT_H

#include "camera.h"
#include "profile.h"
#include "tree.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { CAMRIG_FORMAT = 1 };

/* The keys that head every file, for a list of `other_keys`. */
#define CAMRIG_HEADER_KEYS "$schema", "format", "description", "axes", "units_per_metre"

/* Only `value` is required. */
typedef struct camrig_document {
    const camrig_value *value;
    const char *path; /* for messages, and for finding the files that it names */
    /* Fills in `value` and `path` for the file that `from` calls `name`. Both must last until the load returns, and the
     * path must be the same for every spelling of one file. */
    camrig_result (*open)(const struct camrig_document *from, const char *name, struct camrig_document *opened,
                          camrig_error *error);
    void *user;
} camrig_document;

/* `name` may be NULL for the rig's own. The objects that the rig names must exist. A zero id on failure.
 * A rig with a "preset" starts from that, and its other keys override it. */
CAMRIG_API camrig_camera camrig_load_rig(camrig_world *world, const char *name, const camrig_document *rig,
                                         camrig_error *error);
/* Into a running camera. It keeps its name; and its target, priority, enabled, view and ignore unless the rig has them.
 */
CAMRIG_API camrig_result camrig_reload_rig(camrig_world *world, camrig_camera camera, const camrig_document *rig,
                                           camrig_error *error);

/* A shared profile that is named by the document's path. `type` may be NULL to go by the path's extension. If the world
 * has that profile already, it is reloaded. */
CAMRIG_API camrig_profile camrig_load_profile(camrig_world *world, const char *type, const camrig_document *profile,
                                              camrig_error *error);
/* Changes every camera that uses it, while they run. */
CAMRIG_API camrig_result camrig_reload_profile(camrig_world *world, camrig_profile profile,
                                               const camrig_document *document, camrig_error *error);

/* What a file of the camera or profile holds, to be given to camrig_free_tree; NULL on failure. With NULL `options` it
 * is in the world's axes and leaves out defaults. */
CAMRIG_API camrig_value *camrig_save(camrig_world *world, camrig_id object, const camrig_edit_options *options,
                                     camrig_error *error);

/* Descriptions of every field table, registered stages included. Give them to camrig_free_tree. */

/* JSON Schema, draft 7, for "rig" or for a profile type's name. With NULL: the definitions and the keys that head a
 * file, to add a format of your own to. NULL for an unknown name, or if memory runs out. */
CAMRIG_API camrig_value *camrig_schema(const camrig_world *world, const char *kind);
/* {"stages", "profiles", "objects"}: lists of {"name", "help", "fields"}, with a profile's "extension" and
 * "presets", and a stage's "phase" and "common": how many of its first fields the whole phase shares. A field has
 * "name", "kind", "help" and, where they apply, "unit", "min", "max", "default", "shown_when", "choices", "fields",
 * "element", "profile", "kinds" and "phases". All is in Z-up metres. */
CAMRIG_API camrig_value *camrig_catalogue(const camrig_world *world);

/* Parts for a loader of your own. */

/* Changes only the fields that the map names. Its keys may be paths, and a map inside it is merged too, unless it has a
 * "type". After a failure the other changes stand. */
CAMRIG_API camrig_result camrig_override(camrig_world *world, camrig_id object, const camrig_value *changes,
                                         const camrig_edit_options *options, camrig_error *error);

/* Checks the version and the other keys that head a file, and gives its axes. */
CAMRIG_API camrig_result camrig_read_header(const camrig_document *document, camrig_axes *axes, camrig_error *error);
/* The file that `from` calls `name`, which can open others in turn. */
CAMRIG_API camrig_result camrig_open_document(const camrig_document *from, const char *name, camrig_document *opened,
                                              camrig_error *error);
/* Options for writing what the document holds. They find profiles through it, so it must outlive them. */
CAMRIG_API camrig_edit_options camrig_document_options(const camrig_document *document, camrig_axes axes);
/* The type whose extension the path has, in any letter case; or NULL. */
CAMRIG_API const camrig_profile_type *camrig_profile_type_for(const camrig_world *world, const char *path);

/* Makes `schema`, a map, that of an object with these fields, and returns its "properties" to add more to. */
CAMRIG_API camrig_value *camrig_put_table_schema(camrig_value *tree, camrig_value *schema, const camrig_table *table);
/* Puts the table's "fields" in `entry`, as camrig_catalogue gives them. */
CAMRIG_API void camrig_put_table_fields(camrig_value *tree, camrig_value *entry, const camrig_table *table);

#ifdef __cplusplus
}
#endif
#endif
