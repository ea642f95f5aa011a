/* A blend entry holds names as text, so that a game can create its cameras later. A scene has them all from the start,
 * so there a name that matches none is a slip. */
#include "loader.h"

#include <string.h>

static bool check_name(const sim_loader *loader, const camrig_value *entry, const char *key) {
    const camrig_value *name = camrig_member(entry, key);
    if (!name || !name->text || strcmp(name->text, "any") == 0 ||
        camrig_is_id(camrig_find(loader->world, CAMRIG_OBJECT_CAMERA, name->text))) {
        return true;
    }
    camrig_suggestion suggestion = {.word = name->text};
    camrig_id camera = {0, 0};
    while (camrig_is_id(camera = camrig_next(loader->world, CAMRIG_OBJECT_CAMERA, camera))) {
        camrig_suggest(&suggestion, camrig_name_of(loader->world, camera));
    }
    camrig_suggest(&suggestion, "any");
    camrig_fail_unknown(loader->error, key, "camera", &suggestion);
    return false;
}

static bool check_entry(const sim_loader *loader, const camrig_value *entry, size_t index) {
    (void)index;
    return check_name(loader, entry, "from") && check_name(loader, entry, "to");
}

bool sim_check_blend_names(const sim_loader *loader, const camrig_value *map, const char *key) {
    const camrig_value *blends = camrig_member(map, key);
    camrig_document file = {.value = blends};
    camrig_error unused;
    /* A name that is no file is for the world to judge. */
    if (blends && blends->kind == CAMRIG_VALUE_TEXT &&
        camrig_open_document(&loader->scene->document, blends->text, &file, &unused) != CAMRIG_OK) {
        return true;
    }
    if (sim_each(loader, file.value, "entries", check_entry)) {
        return true;
    }
    camrig_locate_error(loader->error, file.path, file.path ? NULL : key);
    return false;
}

bool sim_check_written_blend_names(const sim_loader *loader, const char *path, const camrig_value *action) {
    static const char entries[] = "blends.entries";
    if (strncmp(path, entries, strlen(entries)) != 0) {
        return strcmp(path, "blends") != 0 || sim_check_blend_names(loader, action, "value");
    }
    const char *key = strchr(path + strlen(entries), '.');
    if (key) {
        return (strcmp(key, ".from") != 0 && strcmp(key, ".to") != 0) || check_name(loader, action, "value");
    }
    if (strcmp(path, entries) == 0) {
        return sim_each(loader, action, "value", check_entry);
    }
    return check_entry(loader, camrig_member(action, "value"), 0) || sim_fail_within(loader, "value");
}
