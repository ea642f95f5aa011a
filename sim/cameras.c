/* A scene's camera is written in place, or starts from a rig file or a preset and overrides parts of it. */
#include "loader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    camrig_document base;            /* its value is NULL for a camera written in place */
    camrig_axes axes;                /* of the base */
    char name[CAMRIG_NAME_SIZE + 1]; /* one byte more, so that the world refuses a long name and none is cut */
} camera_source;

static const char *const own_keys[] = {"name", "rig", "preset", NULL};

static bool find_preset(const sim_loader *loader, const char *name, camera_source *source) {
    const camrig_preset *preset = camrig_find_preset(name);
    if (preset) {
        source->base.value = &preset->fields;
        source->axes = camrig_preset_axes(preset, camrig_get_axes(loader->world));
        return true;
    }
    camrig_suggestion suggestion = {.word = name};
    for (size_t i = 0; camrig_preset_at(i); i++) {
        camrig_suggest(&suggestion, camrig_preset_at(i)->name);
    }
    camrig_fail_unknown(loader->error, "preset", "preset", &suggestion);
    return false;
}

static bool open_base(const sim_loader *loader, const camrig_value *item, camera_source *source) {
    const char *rig = item->kind == CAMRIG_VALUE_TEXT ? item->text : NULL;
    if (!rig && item->kind != CAMRIG_VALUE_MAP) {
        return sim_fail(loader, "", "must be an object or the path of a rig file");
    }
    const char *preset = NULL;
    if (!sim_read_text(loader, item, "rig", &rig) || !sim_read_text(loader, item, "preset", &preset)) {
        return false;
    }
    if (preset) {
        return rig ? sim_fail(loader, "", "give a \"rig\" or a \"preset\", not both")
                   : find_preset(loader, preset, source);
    }
    if (rig && camrig_open_document(&loader->scene->document, rig, &source->base, loader->error) != CAMRIG_OK) {
        return sim_fail_within(loader, item->kind == CAMRIG_VALUE_MAP ? "rig" : "");
    }
    return !rig || camrig_read_header(&source->base, &source->axes, loader->error) == CAMRIG_OK;
}

static void name_by_path(camera_source *source, const char *path) {
    const char *stem = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    (void)snprintf(source->name, sizeof source->name, "%.*s", (int)strcspn(stem, "."), stem);
}

static bool find_source(const sim_loader *loader, const camrig_value *item, size_t index, camera_source *source) {
    const char *name = NULL;
    *source = (camera_source){0};
    if (!open_base(loader, item, source)) {
        return false;
    }
    if (!sim_read_text(loader, item, "preset", &name) || !sim_read_text(loader, source->base.value, "name", &name)) {
        camrig_locate_error(loader->error, source->base.path, NULL);
        return false;
    }
    if (!sim_read_text(loader, item, "name", &name)) {
        return false;
    }
    if (name) {
        (void)snprintf(source->name, sizeof source->name, "%s", name);
    } else if (source->base.path) {
        name_by_path(source, source->base.path);
    } else {
        (void)snprintf(source->name, sizeof source->name, "camera%zu", index);
    }
    return true;
}

bool sim_create_camera(const sim_loader *loader, const camrig_value *item, size_t index) {
    camera_source source;
    if (!find_source(loader, item, index, &source)) {
        return false;
    }
    if (!camrig_member(item, "name") && camrig_is_id(camrig_find(loader->world, CAMRIG_OBJECT_CAMERA, source.name))) {
        camrig_fail(loader->error, CAMRIG_INVALID, "", "needs a \"name\" of its own: another camera is named \"%s\"",
                    source.name);
        return false;
    }
    return sim_accept(loader,
                      camrig_is_id(camrig_create_camera(loader->world, source.name).id) ? CAMRIG_OK : CAMRIG_INVALID);
}

/* The base's target is left out where the scene has its own, since it may name an entity of some other scene. */
static bool set_base(const sim_loader *loader, const camera_source *source, const camrig_value *item,
                     camrig_id camera) {
    const camrig_value *base = source->base.value;
    camrig_value *kept = sim_allocate(loader, base->count, sizeof *kept);
    if (!kept) {
        return false;
    }
    camrig_value fields = {.kind = CAMRIG_VALUE_MAP, .items = kept};
    for (size_t i = 0; i < base->count; i++) {
        kept[fields.count] = base->items[i];
        fields.count += strcmp(base->items[i].key, "target") != 0 || !camrig_member(item, "target");
    }
    camrig_document rig = source->base;
    rig.value = &fields;
    camrig_edit_options options = {.axes = source->axes};
    bool done = camrig_member(item, "preset")
                    ? sim_accept(loader, camrig_set(loader->world, camera, "", &fields, &options))
                    : camrig_reload_rig(loader->world, camrig_as_camera(camera), &rig, loader->error) == CAMRIG_OK;
    free(kept);
    return done;
}

bool sim_fill_camera(const sim_loader *loader, const camrig_value *item, size_t index) {
    camera_source source;
    if (!find_source(loader, item, index, &source)) {
        return false;
    }
    camrig_id camera = camrig_find(loader->world, CAMRIG_OBJECT_CAMERA, source.name);
    if (!source.base.value) {
        return sim_set(loader, camera, "", item, own_keys);
    }
    camrig_edit_options options = camrig_document_options(&loader->scene->document, loader->axes);
    options.other_keys = own_keys;
    return set_base(loader, &source, item, camera) &&
           (item->kind == CAMRIG_VALUE_TEXT ||
            camrig_override(loader->world, camera, item, &options, loader->error) == CAMRIG_OK);
}
