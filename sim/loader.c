#include "loader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool sim_is_among(const char *key, const char *const *keys) {
    while (*keys && strcmp(*keys, key) != 0) {
        keys++;
    }
    return *keys != NULL;
}

bool sim_fail(const sim_loader *loader, const char *place, const char *cause) {
    camrig_fail(loader->error, CAMRIG_INVALID, place, "%s", cause);
    return false;
}

bool sim_fail_within(const sim_loader *loader, const char *prefix) {
    camrig_locate_error(loader->error, NULL, prefix);
    return false;
}

bool sim_accept(const sim_loader *loader, camrig_result result) {
    if (result != CAMRIG_OK) {
        *loader->error = camrig_get_error(loader->world);
    }
    return result == CAMRIG_OK;
}

void *sim_allocate(const sim_loader *loader, size_t count, size_t size) {
    void *memory = calloc(count ? count : 1, size);
    if (!memory) {
        camrig_fail(loader->error, CAMRIG_NO_MEMORY, "", "out of memory");
    }
    return memory;
}

size_t sim_count(const sim_loader *loader, const char *key) {
    const camrig_value *list = camrig_member(loader->scene->document.value, key);
    return list && list->kind == CAMRIG_VALUE_LIST ? list->count : 0;
}

bool sim_each(const sim_loader *loader, const camrig_value *map, const char *key, sim_item_reader *read) {
    const camrig_value *list = camrig_member(map, key);
    if (list && list->kind != CAMRIG_VALUE_LIST) {
        return sim_fail(loader, key, "must be a list");
    }
    for (size_t i = 0; list && i < list->count; i++) {
        if (!read(loader, &list->items[i], i)) {
            char place[64];
            (void)snprintf(place, sizeof place, "%s[%zu]", key, i);
            return sim_fail_within(loader, place);
        }
    }
    return true;
}

bool sim_require(const sim_loader *loader, const camrig_value *value, const char *const *keys) {
    if (value->kind != CAMRIG_VALUE_MAP) {
        return sim_fail(loader, "", "must be an object");
    }
    for (; keys && *keys; keys++) {
        const camrig_value *member = camrig_member(value, *keys);
        if (!member) {
            return sim_fail(loader, *keys, "is missing");
        }
    }
    return true;
}

bool sim_read_text(const sim_loader *loader, const camrig_value *map, const char *key, const char **text) {
    const camrig_value *value = camrig_member(map, key);
    if (value && value->kind != CAMRIG_VALUE_TEXT) {
        return sim_fail(loader, key, "must be text");
    }
    *text = value ? value->text : *text;
    return true;
}

bool sim_read(const sim_loader *loader, const camrig_table *table, const camrig_value *value,
              const char *const *other_keys, void *object) {
    camrig_edit_options options = {.axes = {loader->axes.convention, 1}, .other_keys = other_keys};
    return sim_require(loader, value, NULL) &&
           sim_accept(loader, camrig_read_struct(loader->world, table, value, &options, object));
}

camrig_vec3 sim_scene_vector(const camrig_world *world, camrig_vec3 read) {
    return camrig_export_direction(camrig_get_axes(world), read);
}

bool sim_set(const sim_loader *loader, camrig_id object, const char *path, const camrig_value *value,
             const char *const *other_keys) {
    camrig_edit_options options = camrig_document_options(&loader->scene->document, loader->axes);
    options.other_keys = other_keys;
    return sim_accept(loader, camrig_set(loader->world, object, path, value, &options));
}
