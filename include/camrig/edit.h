/* Reading and writing the fields of any object by path, such as "lens.fov" or "body.points[1]". An additive is
 * named by its type, as in "additives.collision.halflife", by its own "name", or by its index.
 * The empty path is the whole object. Every write is validated, and one that fails changes nothing. */
#ifndef CAMRIG_EDIT_H
#define CAMRIG_EDIT_H

#include "axes.h"
#include "fields.h"
#include "tree.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A profile as its file gives it. The pointers must last until the write that asked returns. */
typedef struct camrig_profile_source {
    const char *key; /* the same for every spelling of one file, such as its full path */
    const camrig_value *value;
    camrig_axes axes;
} camrig_profile_source;

typedef struct camrig_edit_options {
    camrig_axes axes; /* of the value */
    /* Keys of the outermost map that the caller reads itself, ending with NULL. They are skipped, and suggested. */
    const char *const *other_keys;
    /* Asked for a profile that is neither in the world nor a preset. It becomes a shared profile named by its key.
     * Its map may carry the keys that head a file. */
    camrig_result (*find_profile)(void *user, const camrig_profile_type *type, const char *name,
                                  camrig_profile_source *source, camrig_error *error);
    void *user;
    bool omit_defaults; /* when reading */
    bool stored;        /* the value is from a file, so what an earlier release took is migrated and not refused */
} camrig_edit_options;

/* The world's axes, and nothing else. A NULL `options` below means these. */
CAMRIG_API camrig_edit_options camrig_default_edit_options(const camrig_world *world);

/* Replaces what is at `path`; keys that a map leaves out take their defaults. A stage is a map with a "type", or
 * just the type's name. Null clears a stage, a reference or an optional part. A path that ends in "[+]" appends.
 * Running stages whose type stays the same keep their state. A path into a shared profile gives the stage its own
 * copy. */
CAMRIG_API camrig_result camrig_set(camrig_world *world, camrig_id object, const char *path, const camrig_value *value,
                                    const camrig_edit_options *options);
CAMRIG_API camrig_result camrig_set_bool(camrig_world *world, camrig_id object, const char *path, bool truth);
CAMRIG_API camrig_result camrig_set_number(camrig_world *world, camrig_id object, const char *path, double number);
CAMRIG_API camrig_result camrig_set_vector(camrig_world *world, camrig_id object, const char *path, camrig_vec3 vector);
CAMRIG_API camrig_result camrig_set_text(camrig_world *world, camrig_id object, const char *path, const char *text);
CAMRIG_API camrig_result camrig_set_reference(camrig_world *world, camrig_id object, const char *path, camrig_id other);

/* `path` names an item of a list, such as "additives.collision" or "additives[0]". Insert puts the value before it, or
 * last if the index is the list's count. */
CAMRIG_API camrig_result camrig_insert(camrig_world *world, camrig_id object, const char *path,
                                       const camrig_value *value, const camrig_edit_options *options);
CAMRIG_API camrig_result camrig_remove(camrig_world *world, camrig_id object, const char *path);

/* A tree that camrig_set accepts, to be given to camrig_free_tree; NULL on failure. References come as names. */
CAMRIG_API camrig_value *camrig_get(camrig_world *world, camrig_id object, const char *path,
                                    const camrig_edit_options *options);
/* The same as camrig_free_tree. */
CAMRIG_API void camrig_free_value(camrig_world *world, camrig_value *value);
/* These allocate nothing. A bool reads as 0 or 1, a choice as its index and a list as its count. */
CAMRIG_API camrig_result camrig_get_number(camrig_world *world, camrig_id object, const char *path, double *number);
CAMRIG_API camrig_result camrig_get_vector(camrig_world *world, camrig_id object, const char *path,
                                           camrig_vec3 *vector);

enum { CAMRIG_MAX_PATH_STEPS = 12 };

/* A path resolved once, for writing every frame. It goes stale when the path no longer leads to the same field of
 * the same stage or member. */
typedef struct camrig_handle {
    camrig_id object;
    const camrig_field *field;
    uint32_t steps[CAMRIG_MAX_PATH_STEPS];
    uint32_t step_count;
    uint32_t item; /* which stage or member the path led into */
} camrig_handle;

CAMRIG_API camrig_result camrig_resolve(camrig_world *world, camrig_id object, const char *path, camrig_handle *handle);
/* A number or a vector allocates nothing, unless the path leads into a shared profile. */
CAMRIG_API camrig_result camrig_set_by_handle(camrig_world *world, const camrig_handle *handle,
                                              const camrig_value *value);

/* The table of a kind of object; NULL for profiles, whose tables are in their types. */
CAMRIG_API const camrig_table *camrig_object_table(camrig_object_kind kind);

/* Fills a struct of your own from a tree, with the same defaults, checks and messages as camrig_set. Nothing needs
 * freeing after a failure; after success, call camrig_release_struct before the world is destroyed. */
CAMRIG_API camrig_result camrig_read_struct(camrig_world *world, const camrig_table *table, const camrig_value *value,
                                            const camrig_edit_options *options, void *object);
CAMRIG_API void camrig_release_struct(camrig_world *world, const camrig_table *table, void *object);

#ifdef __cplusplus
}
#endif
#endif
