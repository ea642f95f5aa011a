#include "camrig/document.h"
#include "camrig/presets.h"
#include "camrig/world.h"
#include "fields/errors.h"

#include <string.h>

static const char *const load_rig_keys[] = {CAMRIG_HEADER_KEYS, "name", "preset", NULL};
static const char *const load_profile_keys[] = {CAMRIG_HEADER_KEYS, NULL};

static camrig_result load_options(const camrig_document *document, const char *const *other_keys,
                                  camrig_edit_options *options, camrig_error *error) {
    *options = camrig_document_options(document, camrig_default_axes());
    options->other_keys = other_keys;
    return camrig_read_header(document, &options->axes, error);
}

/* Hands on the world's error, if there was one. */
static camrig_result load_outcome(const camrig_world *world, bool done, const char *path, camrig_error *error) {
    if (done) {
        return CAMRIG_OK;
    }
    camrig_error found = camrig_get_error(world);
    camrig_locate_error(&found, path, NULL);
    *error = found;
    return found.code;
}

static camrig_id load_newest_profile(const camrig_world *world) {
    camrig_id newest = {0, 0};
    for (camrig_id next; camrig_is_id(next = camrig_next(world, CAMRIG_OBJECT_PROFILE, newest));) {
        newest = next;
    }
    return newest;
}

/* A camera of the rig's preset, with the rig's other keys over it. On failure the profiles that they loaded go too. */
static camrig_camera load_from_preset(camrig_world *world, const char *name, const camrig_document *rig,
                                      const camrig_edit_options *options, camrig_error *error) {
    camrig_camera none = {{0, 0}, 0};
    const camrig_value *preset = camrig_member(rig->value, "preset");
    if (preset->kind != CAMRIG_VALUE_TEXT) {
        camrig_fail(error, CAMRIG_INVALID, "preset", "must be text");
        camrig_locate_error(error, rig->path, NULL);
        return none;
    }
    camrig_id newest = load_newest_profile(world);
    camrig_camera camera = camrig_create_preset_named(world, preset->text, name, none.id);
    if (load_outcome(world, camrig_is_id(camera.id), rig->path, error) != CAMRIG_OK ||
        camrig_override(world, camera.id, rig->value, options, error) == CAMRIG_OK) {
        return camera;
    }
    camrig_locate_error(error, rig->path, NULL);
    camrig_destroy(world, camera.id);
    while (camrig_destroy(world, camrig_next(world, CAMRIG_OBJECT_PROFILE, newest)) == CAMRIG_OK) {
    }
    return none;
}

static camrig_camera load_new_rig(camrig_world *world, const char *name, const camrig_document *rig,
                                  camrig_error *error) {
    camrig_camera camera = {{0, 0}, 0};
    camrig_edit_options options;
    if (load_options(rig, load_rig_keys, &options, error) != CAMRIG_OK) {
        return camera;
    }
    const camrig_value *own_name = camrig_member(rig->value, "name");
    if (own_name && own_name->kind != CAMRIG_VALUE_TEXT) {
        camrig_fail(error, CAMRIG_INVALID, "name", "must be text");
        camrig_locate_error(error, rig->path, NULL);
        return camera;
    }
    name = name || !own_name ? name : own_name->text;
    if (camrig_member(rig->value, "preset")) {
        return load_from_preset(world, name, rig, &options, error);
    }
    camera = camrig_create_camera_from(world, name, rig->value, &options);
    load_outcome(world, camrig_is_id(camera.id), rig->path, error);
    return camera;
}

static void load_put_members(camrig_value *tree, const camrig_value *map) {
    for (size_t i = 0; i < map->count; i++) {
        camrig_put(tree, tree, map->items[i].key, map->items[i]);
    }
}

/* A game sets these by calls, and would lose them at every edit of the file. */
static camrig_value *load_with_live_fields(camrig_world *world, camrig_camera camera, const camrig_value *rig,
                                           const camrig_value *fields) {
    static const char *const live[] = {"target", "priority", "enabled", "view", "ignore"};
    camrig_value *tree = camrig_create_tree(camrig_get_allocator(world));
    for (size_t i = 0; i < CAMRIG_COUNT(live); i++) {
        if (camrig_member(rig, live[i])) {
            continue;
        }
        camrig_value *value = camrig_get(world, camera.id, live[i], NULL);
        if (!value) {
            camrig_free_tree(tree);
            return NULL;
        }
        camrig_put(tree, tree, live[i], *value);
        camrig_free_value(world, value);
    }
    load_put_members(tree, fields);
    return camrig_finish_tree(tree);
}

static camrig_result load_into(camrig_world *world, camrig_camera camera, const camrig_document *rig,
                               const camrig_value *fields, const camrig_edit_options *options, camrig_error *error) {
    camrig_value *whole = fields ? load_with_live_fields(world, camera, rig->value, fields) : NULL;
    if (!whole) {
        return cr_out_of_memory(error);
    }
    camrig_result result = camrig_set(world, camera.id, "", whole, options);
    camrig_free_tree(whole);
    return load_outcome(world, result == CAMRIG_OK, rig->path, error);
}

/* The overrides are tried on a draft, so that the running camera gets one write or none. */
static camrig_result load_into_by_draft(camrig_world *world, camrig_camera camera, const camrig_document *rig,
                                        camrig_edit_options options, camrig_error *error) {
    camrig_camera draft = load_from_preset(world, NULL, rig, &options, error);
    if (!camrig_is_id(draft.id)) {
        return error->code;
    }
    options.axes = camrig_default_axes();
    options.omit_defaults = true;
    camrig_value *fields = camrig_get(world, draft.id, "", &options);
    camrig_result result = load_into(world, camera, rig, fields, &options, error);
    camrig_free_tree(fields);
    camrig_destroy(world, draft.id);
    return result;
}

static camrig_result load_rig_again(camrig_world *world, camrig_camera camera, const camrig_document *rig,
                                    camrig_error *error) {
    if (camrig_kind_of(world, camera.id) != CAMRIG_OBJECT_CAMERA) {
        return camrig_fail(error, CAMRIG_STALE, "camera", "names no camera that exists");
    }
    camrig_edit_options options;
    camrig_result result = load_options(rig, load_rig_keys, &options, error);
    if (result != CAMRIG_OK) {
        return result;
    }
    return camrig_member(rig->value, "preset") ? load_into_by_draft(world, camera, rig, options, error)
                                               : load_into(world, camera, rig, rig->value, &options, error);
}

static camrig_result load_profile_again(camrig_world *world, camrig_profile profile, const camrig_document *document,
                                        camrig_error *error) {
    if (camrig_kind_of(world, profile.id) != CAMRIG_OBJECT_PROFILE) {
        return camrig_fail(error, CAMRIG_STALE, "profile", "names no profile that exists");
    }
    camrig_edit_options options;
    camrig_result result = load_options(document, load_profile_keys, &options, error);
    if (result != CAMRIG_OK) {
        return result;
    }
    result = camrig_set(world, profile.id, "", document->value, &options);
    return load_outcome(world, result == CAMRIG_OK, document->path, error);
}

static camrig_profile load_any_profile(camrig_world *world, const char *type, const camrig_document *profile,
                                       camrig_error *error) {
    camrig_profile none = {{0, 0}};
    camrig_profile loaded = {profile->path ? camrig_find(world, CAMRIG_OBJECT_PROFILE, profile->path) : none.id};
    if (camrig_is_id(loaded.id) && (!type || strcmp(type, camrig_profile_type_of(world, loaded)->name) == 0)) {
        return load_profile_again(world, loaded, profile, error) == CAMRIG_OK ? loaded : none;
    }
    const camrig_profile_type *by_extension = camrig_profile_type_for(world, profile->path);
    camrig_edit_options options;
    if (!type && !by_extension) {
        camrig_fail(error, CAMRIG_UNKNOWN, "", "its extension is not that of any type of profile");
        camrig_locate_error(error, profile->path, NULL);
        return none;
    }
    if (load_options(profile, load_profile_keys, &options, error) != CAMRIG_OK) {
        return none;
    }
    loaded = camrig_create_profile(world, type ? type : by_extension->name, profile->path, profile->value, &options);
    load_outcome(world, camrig_is_id(loaded.id), profile->path, error);
    return loaded;
}

static camrig_value *load_saved_tree(const camrig_world *world, const char *name, const camrig_value *fields,
                                     camrig_axes axes) {
    camrig_value *tree = camrig_create_tree(camrig_get_allocator(world));
    camrig_put_number(tree, tree, "format", CAMRIG_FORMAT);
    if (axes.convention != CAMRIG_Z_UP) {
        camrig_put_text(tree, tree, "axes", camrig_convention_names()[axes.convention]);
    }
    if (axes.units_per_metre != 1) {
        camrig_put_number(tree, tree, "units_per_metre", axes.units_per_metre);
    }
    camrig_put_text(tree, tree, "name", name);
    load_put_members(tree, fields);
    return camrig_finish_tree(tree);
}

static camrig_value *load_save(camrig_world *world, camrig_id object, const camrig_edit_options *options,
                               camrig_error *error) {
    camrig_object_kind kind = camrig_kind_of(world, object);
    if (kind != CAMRIG_OBJECT_CAMERA && kind != CAMRIG_OBJECT_PROFILE) {
        camrig_fail(error, CAMRIG_STALE, "object", "names no camera or profile that exists");
        return NULL;
    }
    camrig_edit_options terse = {.axes = camrig_get_axes(world), .omit_defaults = true};
    options = options ? options : &terse;
    camrig_value *fields = camrig_get(world, object, "", options);
    if (load_outcome(world, fields != NULL, NULL, error) != CAMRIG_OK || !fields) {
        return NULL;
    }
    const char *name = kind == CAMRIG_OBJECT_CAMERA ? camrig_name_of(world, object) : NULL;
    camrig_value *tree = load_saved_tree(world, name, fields, options->axes);
    camrig_free_value(world, fields);
    if (!tree) {
        cr_out_of_memory(error);
    }
    return tree;
}

/* Each call keeps its error apart until the end, since cleaning up after it may set the world's. */

camrig_camera camrig_load_rig(camrig_world *world, const char *name, const camrig_document *rig, camrig_error *error) {
    camrig_error own = {.code = CAMRIG_OK};
    camrig_camera camera = load_new_rig(world, name, rig, &own);
    camrig_set_error(world, &own, error);
    return camera;
}

camrig_result camrig_reload_rig(camrig_world *world, camrig_camera camera, const camrig_document *rig,
                                camrig_error *error) {
    camrig_error own = {.code = CAMRIG_OK};
    load_rig_again(world, camera, rig, &own);
    return camrig_set_error(world, &own, error);
}

camrig_profile camrig_load_profile(camrig_world *world, const char *type, const camrig_document *profile,
                                   camrig_error *error) {
    camrig_error own = {.code = CAMRIG_OK};
    camrig_profile loaded = load_any_profile(world, type, profile, &own);
    camrig_set_error(world, &own, error);
    return loaded;
}

camrig_result camrig_reload_profile(camrig_world *world, camrig_profile profile, const camrig_document *document,
                                    camrig_error *error) {
    camrig_error own = {.code = CAMRIG_OK};
    load_profile_again(world, profile, document, &own);
    return camrig_set_error(world, &own, error);
}

camrig_value *camrig_save(camrig_world *world, camrig_id object, const camrig_edit_options *options,
                          camrig_error *error) {
    camrig_error own = {.code = CAMRIG_OK};
    camrig_value *tree = load_save(world, object, options, &own);
    camrig_set_error(world, &own, error);
    return tree;
}
