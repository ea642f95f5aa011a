/* The calls that read and write fields. What they allocate to make their arguments does not count. */
#include "game.h"

#include <camrig/conformance.h>
#include <stdio.h>
#include <string.h>

enum { PATH_SIZE = 160 };

static camrig_random any_random(fuzz_game *game) {
    unsigned high = fuzz_byte(game);
    return (camrig_random){high << 8U | fuzz_byte(game), high % 4 == 0 ? 0.3 : 0};
}

static camrig_id any_object(fuzz_game *game) {
    static const camrig_object_kind kinds[] = {CAMRIG_OBJECT_CAMERA, CAMRIG_OBJECT_ENTITY, CAMRIG_OBJECT_CAMERA,
                                               CAMRIG_OBJECT_GROUP, CAMRIG_OBJECT_PROFILE};
    return fuzz_id(game, kinds[fuzz_byte(game) % CAMRIG_COUNT(kinds)]);
}

/* Walks into the tree, writing the path, and returns where it stopped. `node` may be NULL. */
static const camrig_value *any_path(fuzz_game *game, const camrig_value *node, char path[PATH_SIZE]) {
    static const char *const endings[] = {"[+]", "[99]", ".", "[", ".typo", "[0]", "[-1]", ".type"};
    size_t length = 0;
    for (unsigned byte = 0; node && node->count > 0 && (byte = fuzz_byte(game)) < 232;) {
        size_t index = byte % node->count;
        node = &node->items[index];
        length += (size_t)(node->key ? snprintf(path + length, PATH_SIZE - length, length ? ".%s" : "%s", node->key)
                                     : snprintf(path + length, PATH_SIZE - length, "[%zu]", index));
    }
    unsigned ending = fuzz_byte(game);
    snprintf(path + length, PATH_SIZE - length, "%s", ending >= 232 ? endings[ending % CAMRIG_COUNT(endings)] : "");
    return node;
}

static camrig_value *fields_of(fuzz_game *game, camrig_id object) {
    game->counting = false;
    camrig_value *fields = camrig_get(game->world, object, "", NULL);
    game->counting = true;
    return fields;
}

/* Mostly of the kind that is there now. */
static camrig_value any_value(fuzz_game *game, const camrig_value *now, const camrig_value *whole) {
    unsigned which = fuzz_byte(game);
    camrig_vec3 v = fuzz_vector(game);
    char path[PATH_SIZE];
    switch (now && which < 176 ? now->kind : which % 8) {
    case CAMRIG_VALUE_NULL:
        return which % 2 ? (camrig_value){.kind = CAMRIG_VALUE_MAP} : (camrig_value){CAMRIG_ID(any_object(game))};
    case CAMRIG_VALUE_BOOL:
        return (camrig_value){CAMRIG_BOOL(which % 2)};
    case CAMRIG_VALUE_NUMBER:
        return (camrig_value){CAMRIG_NUMBER(v.x)};
    case CAMRIG_VALUE_TEXT:
        return (camrig_value){CAMRIG_TEXT(fuzz_name(game))};
    case CAMRIG_VALUE_VECTOR:
        return (camrig_value){CAMRIG_VECTOR(v.x, v.y, v.z)};
    case CAMRIG_VALUE_ID:
        return (camrig_value){.kind = CAMRIG_VALUE_NULL};
    default:
        return !whole ? (camrig_value){0} : which % 2 || !now ? *any_path(game, whole, path) : *now;
    }
}

static camrig_result write_by_handle(camrig_world *world, camrig_id object, const char *path,
                                     const camrig_value *value) {
    camrig_handle handle;
    camrig_result result = camrig_resolve(world, object, path, &handle);
    return result == CAMRIG_OK ? camrig_set_by_handle(world, &handle, value) : result;
}

camrig_result fuzz_write_field(fuzz_game *game) {
    camrig_world *world = game->world;
    camrig_id object = any_object(game);
    camrig_value *fields = fields_of(game, object);
    char path[PATH_SIZE];
    camrig_value value = any_value(game, any_path(game, fields, path), fields);
    unsigned how = fuzz_byte(game) % 8;
    camrig_result result = how == 0   ? camrig_insert(world, object, path, &value, NULL)
                           : how == 1 ? camrig_remove(world, object, path)
                           : how == 2 ? write_by_handle(world, object, path, &value)
                                      : camrig_set(world, object, path, &value, NULL);
    camrig_free_value(world, fields);
    return result;
}

camrig_result fuzz_write_stage(fuzz_game *game) {
    camrig_world *world = game->world;
    camrig_id object = fuzz_id(game, CAMRIG_OBJECT_CAMERA);
    unsigned which = fuzz_byte(game);
    const camrig_stage_type *type = camrig_stage_type_at(world, which % 43);
    camrig_random random = any_random(game);
    if (!type) {
        return camrig_remove(world, object, "additives[0]");
    }
    game->counting = false;
    camrig_value *stage = camrig_random_stage(world, type, &random);
    game->counting = true;
    DEMAND(stage);
    bool alone = type->phase == CAMRIG_PHASE_BODY || type->phase == CAMRIG_PHASE_AIM;
    camrig_result result = camrig_set(world, object, alone ? camrig_phase_name(type->phase) : "additives[+]",
                                      which < 64 ? camrig_member(stage, "type") : stage, NULL);
    camrig_free_value(world, stage);
    return result;
}

camrig_result fuzz_write_object(fuzz_game *game) {
    camrig_world *world = game->world;
    camrig_id object = any_object(game);
    camrig_random random = any_random(game);
    const camrig_profile_type *profile = camrig_profile_type_of(world, (camrig_profile){object});
    const camrig_table *table = profile ? &profile->table : camrig_object_table(camrig_kind_of(world, object));
    game->counting = false;
    camrig_value *fields = camrig_random_fields(world, table, &random);
    game->counting = true;
    camrig_result result = camrig_kind_of(world, object) == CAMRIG_OBJECT_CAMERA && random.state % 2
                               ? fuzz_keep(game, camrig_create_camera_from(world, NULL, fields, NULL).id)
                               : camrig_set(world, object, "", fields, NULL);
    camrig_free_value(world, fields);
    return result;
}

static camrig_result read_tree(fuzz_game *game, camrig_value *tree) {
    camrig_result result = fuzz_made(game, tree != NULL);
    camrig_free_value(game->world, tree);
    return result;
}

camrig_result fuzz_read(fuzz_game *game) {
    static const char *const stages[] = {"body", "aim", "additives[0]", "additives[1]", "lens"};
    camrig_world *world = game->world;
    camrig_id object = any_object(game);
    camrig_value *fields = fields_of(game, object);
    char path[PATH_SIZE];
    any_path(game, fields, path);
    camrig_free_value(world, fields);
    unsigned which = fuzz_byte(game);
    camrig_edit_options options = {{(camrig_convention)(which / 8 % 8), 2}, .omit_defaults = which & 64U};
    camrig_pose pose;
    fuzz_inspect(world);
    switch (which % 6) {
    case 0:
        return camrig_get_number(world, object, path, &pose.position.x);
    case 1:
        return camrig_get_vector(world, object, path, &pose.position);
    case 2:
        return camrig_get_entity_pose(world, (camrig_entity){object}, &pose);
    case 3:
        return camrig_get_orbit(world, camrig_as_camera(object), &(camrig_orbit){0});
    case 4:
        return read_tree(game, camrig_get_stage_state(world, object, (int)which / 100, stages[which / 6 % 5]));
    default:
        return read_tree(game, camrig_get(world, object, path, &options));
    }
}

camrig_result fuzz_reload(fuzz_game *game) {
    camrig_world *world = game->world;
    camrig_id object = fuzz_id(game, fuzz_byte(game) % 4 ? CAMRIG_OBJECT_CAMERA : CAMRIG_OBJECT_PROFILE);
    camrig_camera other = fuzz_camera(game);
    const char *name = fuzz_name(game);
    camrig_error error = {0};
    camrig_document saved = {camrig_save(world, object, NULL, &error), "saved.camorbit", NULL, NULL};
    if (saved.value && camrig_kind_of(world, object) == CAMRIG_OBJECT_PROFILE) {
        const char *type = camrig_profile_type_of(world, (camrig_profile){object})->name;
        camrig_load_profile(world, type, &saved, &error);
    } else if (saved.value) {
        name ? (void)camrig_reload_rig(world, other, &saved, &error)
             : (void)camrig_load_rig(world, NULL, &saved, &error);
    }
    camrig_free_tree((camrig_value *)saved.value);
    game->error = error;
    return error.code;
}
