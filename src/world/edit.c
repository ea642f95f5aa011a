/* The calls that reach fields by path or handle. */
#include "fields/migrate.h"
#include "world/group.h"
#include "world/write.h"

#include <string.h>

static camrig_result edit_locate(cr_edit *edit, camrig_world *world, cr_object *object, const char *path,
                                 const camrig_edit_options *options, cr_edit_kind kind) {
    if (!object || cr_begin_edit(edit, world, object, options) != CAMRIG_OK) {
        return world->error.code;
    }
    edit->kind = kind;
    return cr_follow_path(world, &edit->location, path, edit->options.axes, kind == CR_REPLACE ? NULL : &edit->index);
}

static camrig_result edit_by_path(camrig_world *world, camrig_id object, const char *path, const camrig_value *value,
                                  const camrig_edit_options *options, cr_edit_kind kind) {
    cr_edit edit = {0};
    camrig_result result =
        edit_locate(&edit, world, cr_to_write(world, object, CAMRIG_OBJECT_NONE), path, options, kind);
    edit.value = value;
    return result == CAMRIG_OK ? cr_apply_edit(&edit) : result;
}

camrig_result camrig_set(camrig_world *world, camrig_id object, const char *path, const camrig_value *value,
                         const camrig_edit_options *options) {
    size_t length = path ? strlen(path) : 0;
    bool appends = length >= 3 && strcmp(path + length - 3, "[+]") == 0;
    if (options && options->stored && value && !appends) {
        cr_edit edit;
        cr_object *found = cr_to_write(world, object, CAMRIG_OBJECT_NONE);
        if (found && edit_locate(&edit, world, found, path, options, CR_REPLACE) == CAMRIG_OK &&
            cr_needs_migration(&edit.location)) {
            return cr_migrate_write(world, object, path, &edit.location, value, options->axes);
        }
    }
    if (world->recording) {
        return cr_record_set(world, object, path, value, options);
    }
    return edit_by_path(world, object, path, value, options, appends ? CR_INSERT : CR_REPLACE);
}

camrig_result camrig_insert(camrig_world *world, camrig_id object, const char *path, const camrig_value *value,
                            const camrig_edit_options *options) {
    if (world->recording) {
        return cr_record_insert(world, object, path, value, options);
    }
    return edit_by_path(world, object, path, value, options, CR_INSERT);
}

camrig_result camrig_remove(camrig_world *world, camrig_id object, const char *path) {
    if (world->recording) {
        return cr_record_remove(world, object, path);
    }
    return edit_by_path(world, object, path, NULL, NULL, CR_REMOVE);
}

camrig_result camrig_set_bool(camrig_world *world, camrig_id object, const char *path, bool truth) {
    return camrig_set(world, object, path, &(camrig_value){CAMRIG_BOOL(truth)}, NULL);
}

camrig_result camrig_set_number(camrig_world *world, camrig_id object, const char *path, double number) {
    return camrig_set(world, object, path, &(camrig_value){CAMRIG_NUMBER(number)}, NULL);
}

camrig_result camrig_set_vector(camrig_world *world, camrig_id object, const char *path, camrig_vec3 vector) {
    return camrig_set(world, object, path, &(camrig_value){.kind = CAMRIG_VALUE_VECTOR, .vector = vector}, NULL);
}

camrig_result camrig_set_text(camrig_world *world, camrig_id object, const char *path, const char *text) {
    return camrig_set(world, object, path, text ? &(camrig_value){CAMRIG_TEXT(text)} : NULL, NULL);
}

camrig_result camrig_set_reference(camrig_world *world, camrig_id object, const char *path, camrig_id other) {
    return camrig_set(world, object, path, &(camrig_value){CAMRIG_ID(other)}, NULL);
}

static bool edit_locate_to_read(cr_edit *edit, camrig_world *world, camrig_id object, const char *path,
                                const camrig_edit_options *options) {
    cr_object *found = cr_to_read(world, object, CAMRIG_OBJECT_NONE);
    return found && edit_locate(edit, world, found, path, options, CR_REPLACE) == CAMRIG_OK;
}

camrig_value *camrig_get(camrig_world *world, camrig_id object, const char *path, const camrig_edit_options *options) {
    cr_edit edit;
    if (!edit_locate_to_read(&edit, world, object, path, options)) {
        return NULL;
    }
    return cr_describe_field(world, edit.location.field, edit.location.at, edit.location.initial, &edit.options);
}

static camrig_value edit_read_plain(const cr_edit *edit) {
    const camrig_field *field = edit->location.field;
    if (field->kind == CAMRIG_FIELD_LIST) {
        return (camrig_value){CAMRIG_NUMBER((double)((const camrig_list *)edit->location.at)->count)};
    }
    if (camrig_field_choices(field)) {
        return (camrig_value){CAMRIG_NUMBER(*(const int *)edit->location.at)};
    }
    return cr_is_plain(field) ? cr_describe_plain(edit->world, field, edit->location.at, edit->options.axes)
                              : (camrig_value){0};
}

camrig_result camrig_get_number(camrig_world *world, camrig_id object, const char *path, double *number) {
    cr_edit edit;
    if (!edit_locate_to_read(&edit, world, object, path, NULL)) {
        return world->error.code;
    }
    camrig_value value = edit_read_plain(&edit);
    if (value.kind != CAMRIG_VALUE_NUMBER && value.kind != CAMRIG_VALUE_BOOL) {
        return camrig_fail(&world->error, CAMRIG_INVALID, path, "it is not a number");
    }
    *number = value.number;
    return CAMRIG_OK;
}

camrig_result camrig_get_vector(camrig_world *world, camrig_id object, const char *path, camrig_vec3 *vector) {
    cr_edit edit;
    if (!edit_locate_to_read(&edit, world, object, path, NULL)) {
        return world->error.code;
    }
    camrig_value value = edit_read_plain(&edit);
    if (value.kind != CAMRIG_VALUE_VECTOR) {
        return camrig_fail(&world->error, CAMRIG_INVALID, path, "it is not a vector");
    }
    *vector = value.vector;
    return CAMRIG_OK;
}

/* An index alone would lead to the next stage or member, once one is removed. */
static uint32_t edit_item_of(const cr_edit *edit) {
    const cr_location *location = &edit->location;
    if (edit->object->kind == CAMRIG_OBJECT_GROUP && location->step_count > 2 &&
        location->field->kind != CAMRIG_FIELD_REFERENCE) {
        camrig_id member = ((const cr_member *)location->steps[2].object)->entity;
        return member.index + member.generation * (uint32_t)CAMRIG_MAX_OBJECTS;
    }
    return location->stage ? location->stage->placed_by : 0;
}

camrig_handle cr_handle_to(const cr_edit *edit) {
    const cr_location *location = &edit->location;
    camrig_handle handle = {edit->object->id, location->top ? location->field : NULL,
                            .step_count = location->step_count, .item = edit_item_of(edit)};
    for (uint32_t i = 0; i < location->step_count; i++) {
        handle.steps[i] = location->steps[i].index;
    }
    return handle;
}

camrig_result camrig_resolve(camrig_world *world, camrig_id object, const char *path, camrig_handle *handle) {
    cr_edit edit;
    if (!edit_locate_to_read(&edit, world, object, path, NULL)) {
        return world->error.code;
    }
    *handle = cr_handle_to(&edit);
    return CAMRIG_OK;
}

camrig_result camrig_set_by_handle(camrig_world *world, const camrig_handle *handle, const camrig_value *value) {
    if (world->recording) {
        return cr_record_by_handle(world, handle, value);
    }
    cr_edit edit;
    cr_object *object = cr_to_write(world, handle->object, CAMRIG_OBJECT_NONE);
    if (!object || cr_begin_edit(&edit, world, object, NULL) != CAMRIG_OK) {
        return world->error.code;
    }
    bool leads_there = handle->step_count <= CAMRIG_MAX_PATH_STEPS;
    for (uint32_t i = 0; i < handle->step_count && leads_there; i++) {
        leads_there = cr_follow_step(&edit.location, handle->steps[i], world->axes);
    }
    if (!leads_there || (edit.location.top ? edit.location.field : NULL) != handle->field ||
        edit_item_of(&edit) != handle->item) {
        return camrig_fail(&world->error, CAMRIG_STALE, "handle", "its path no longer leads to the same field");
    }
    edit.value = value;
    return cr_apply_edit(&edit);
}

camrig_result camrig_read_struct(camrig_world *world, const camrig_table *table, const camrig_value *value,
                                 const camrig_edit_options *options, void *object) {
    camrig_edit_options chosen;
    if (world->stepping) {
        return cr_fail_busy(world);
    }
    if (cr_take_options(world, options, &chosen) != CAMRIG_OK) {
        return world->error.code;
    }
    const cr_object *newest = world->objects.last[CAMRIG_OBJECT_PROFILE];
    camrig_result result = cr_read_table(world, table, value, NULL, &chosen, memset(object, 0, table->size));
    if (result != CAMRIG_OK) {
        camrig_release_struct(world, table, object);
        cr_undo_profiles(world, newest);
    } else if (world->recording) {
        cr_record_profiles(world, newest ? newest->id : (camrig_id){0, 0});
    }
    return result;
}

void camrig_release_struct(camrig_world *world, const camrig_table *table, void *object) {
    cr_release_table(world, table, object);
    memset(object, 0, table->size);
}
