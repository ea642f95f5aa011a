#include "camrig/world.h"
#include "fields/links.h"
#include "presets/families.h"

#include <string.h>

/* More than a camera has fields. */
enum { PRESET_MAX_FIELDS = 32 };

#define PRESET_FAMILY(name) cr_##name##_presets(),

const camrig_preset *camrig_preset_at(size_t index) {
    const cr_preset_family families[] = {CR_PRESET_FAMILIES(PRESET_FAMILY)};
    for (size_t i = 0; i < CAMRIG_COUNT(families); i++) {
        if (index < families[i].count) {
            return &families[i].items[index];
        }
        index -= families[i].count;
    }
    return NULL;
}

const camrig_preset *camrig_find_preset(const char *name) {
    const camrig_preset *preset = NULL;
    for (size_t i = 0; name && (preset = camrig_preset_at(i)) != NULL; i++) {
        if (strcmp(preset->name, name) == 0) {
            break;
        }
    }
    return preset;
}

camrig_axes camrig_preset_axes(const camrig_preset *preset, camrig_axes world) {
    const camrig_value *additives = camrig_member(&preset->fields, "additives");
    camrig_axes axes = camrig_default_axes();
    for (size_t i = 0; additives && i < additives->count && camrig_is_2d(world) && world.units_per_metre != 1; i++) {
        const camrig_value *pixel_size = camrig_member(&additives->items[i], "pixel_size");
        axes.units_per_metre = pixel_size ? world.units_per_metre * pixel_size->number : axes.units_per_metre;
    }
    return axes;
}

static void preset_fail_unknown(camrig_world *world, const char *name) {
    camrig_suggestion suggestion = {.word = name ? name : ""};
    for (size_t i = 0; camrig_preset_at(i); i++) {
        camrig_suggest(&suggestion, camrig_preset_at(i)->name);
    }
    camrig_fail_unknown(cr_error_of(world), "preset", "preset", &suggestion);
}

/* The target goes in with the other fields, so that a bad one creates nothing. */
static camrig_camera preset_create(camrig_world *world, const camrig_preset *preset, const char *name,
                                   camrig_id target) {
    const camrig_value *fields = &preset->fields;
    camrig_value members[PRESET_MAX_FIELDS + 1] = {{"target", CAMRIG_ID(target)}};
    size_t count = fields->count < PRESET_MAX_FIELDS ? fields->count : PRESET_MAX_FIELDS;
    memcpy(members + 1, fields->items, count * sizeof *members);
    camrig_value map = {.kind = CAMRIG_VALUE_MAP, .items = members, .count = count + 1};
    camrig_edit_options options = {.axes = camrig_preset_axes(preset, camrig_get_axes(world))};
    return camrig_create_camera_from(world, name, &map, &options);
}

camrig_camera camrig_create_preset_named(camrig_world *world, const char *preset, const char *name, camrig_id target) {
    const camrig_preset *found = camrig_find_preset(preset);
    if (world && !found) {
        preset_fail_unknown(world, preset);
    }
    return world && found ? preset_create(world, found, name, target) : (camrig_camera){{0, 0}, 0};
}

camrig_camera camrig_create_preset(camrig_world *world, const char *preset, camrig_entity target) {
    bool is_free = world && preset && !camrig_is_id(camrig_find(world, CAMRIG_OBJECT_CAMERA, preset));
    return camrig_create_preset_named(world, preset, is_free ? preset : NULL, target.id);
}
