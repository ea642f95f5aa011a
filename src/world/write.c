#include "world/write.h"

#include "fields/migrate.h"

#include <string.h>

camrig_edit_options camrig_default_edit_options(const camrig_world *world) {
    return (camrig_edit_options){.axes = world->axes};
}

camrig_result cr_take_options(camrig_world *world, const camrig_edit_options *given, camrig_edit_options *options) {
    *options = given ? *given : camrig_default_edit_options(world);
    double units = options->axes.units_per_metre;
    if ((unsigned)options->axes.convention >= CAMRIG_CONVENTION_COUNT || !(units > 0 && units < CAMRIG_MAX_MAGNITUDE)) {
        return camrig_fail(&world->error, CAMRIG_INVALID, "options",
                           "their axes are not valid; start from camrig_default_edit_options");
    }
    return CAMRIG_OK;
}

static void write_start_path(cr_edit *edit) {
    void *definition = cr_definition_of(edit->object, &edit->root.table);
    cr_begin_path(&edit->location, &edit->root, definition);
}

camrig_result cr_begin_edit(cr_edit *edit, camrig_world *world, cr_object *object, const camrig_edit_options *options) {
    edit->world = world;
    edit->object = object;
    edit->root = (camrig_field){.kind = CAMRIG_FIELD_STRUCT};
    edit->kind = CR_REPLACE;
    edit->value = NULL;
    write_start_path(edit);
    return cr_take_options(world, options, &edit->options);
}

static void write_swap(void *first, void *second, size_t size) {
    char held[64];
    for (size_t done = 0; done < size; done += sizeof held) {
        size_t part = size - done < sizeof held ? size - done : sizeof held;
        memcpy(held, (char *)first + done, part);
        memcpy((char *)first + done, (char *)second + done, part);
        memcpy((char *)second + done, held, part);
    }
}

/* Lets each struct round the location check itself and derive what it must, innermost first. */
static camrig_result write_finish(const cr_edit *edit) {
    const cr_location *location = &edit->location;
    camrig_error *error = &edit->world->error;
    for (uint32_t i = location->step_count; i-- > 0;) {
        const cr_path_step *step = &location->steps[i];
        if (step->table && step->table->finish && step->table->finish(step->object, error) != CAMRIG_OK) {
            return cr_inside_path(error, location, i);
        }
    }
    return location->stage ? cr_prepare_stage(edit->world, location->stage) : CAMRIG_OK;
}

/* Afterwards `fresh` holds the value that lost. */
static camrig_result write_exchange(const cr_edit *edit, void *fresh, size_t size) {
    write_swap(edit->location.at, fresh, size);
    camrig_result result = write_finish(edit);
    const cr_kind *kind = edit->object->type;
    if (result == CAMRIG_OK && kind->commit) {
        result = kind->commit(edit->world, edit->object, &edit->location);
    }
    if (result != CAMRIG_OK) {
        camrig_error cause = edit->world->error;
        write_swap(edit->location.at, fresh, size);
        (void)write_finish(edit);
        edit->world->error = cause;
        return result;
    }
    cr_forget_lowered(&edit->location);
    return CAMRIG_OK;
}

static camrig_result write_fail_here(const cr_edit *edit) {
    return cr_inside_path(&edit->world->error, &edit->location, edit->location.step_count);
}

static camrig_result write_replace(const cr_edit *edit) {
    const cr_location *location = &edit->location;
    camrig_value small[4];
    size_t size = camrig_field_size(location->field);
    void *fresh = size <= sizeof small ? memset(small, 0, size) : cr_allocate(edit->world, size);
    if (!fresh) {
        return CAMRIG_NO_MEMORY;
    }
    bool is_item = location->step_count > 0 && !location->steps[location->step_count - 1].name;
    camrig_result result =
        is_item ? cr_read_item(edit->world, location->field, edit->value, &edit->options, fresh)
                : cr_read_field(edit->world, location->field, edit->value, location->initial, &edit->options, fresh);
    result = result == CAMRIG_OK ? write_exchange(edit, fresh, size) : write_fail_here(edit);
    cr_release_field(edit->world, location->field, fresh);
    if (size > sizeof small) {
        cr_free(edit->world, fresh);
    }
    return result;
}

static void write_copy_items(const camrig_field *field, camrig_list *to, size_t to_index, const camrig_list *from,
                             size_t from_index, size_t count) {
    if (count > 0) {
        memcpy(cr_item_at(field, to, to_index), cr_item_at(field, from, from_index),
               count * camrig_field_size(field->element));
    }
}

/* Tells the stages that a splice has moved from those that were at their indices before, for handles. */
static void write_mark_moved_stages(const cr_edit *edit, size_t first) {
    const camrig_list *list = edit->location.at;
    if (edit->location.field->element->kind == CAMRIG_FIELD_STAGE) {
        edit->object->splices++;
        for (size_t i = first; i < list->count; i++) {
            ((cr_stage **)list->items)[i]->placed_by = edit->object->splices;
        }
    }
}

/* The new list shares what the other items own with the old one, so only the odd item out is released. */
static camrig_result write_splice(const cr_edit *edit, size_t index) {
    const camrig_field *field = edit->location.field;
    const camrig_list *list = edit->location.at;
    bool inserting = edit->kind == CR_INSERT;
    camrig_list fresh = {NULL, inserting ? list->count + 1 : list->count - 1};
    if (cr_check_count(edit->world, field, fresh.count) != CAMRIG_OK) {
        return write_fail_here(edit);
    }
    fresh.items = cr_allocate(edit->world, fresh.count * camrig_field_size(field->element));
    if (!fresh.items) {
        return CAMRIG_NO_MEMORY;
    }
    write_copy_items(field, &fresh, 0, list, 0, index);
    write_copy_items(field, &fresh, index + inserting, list, index + !inserting, list->count - index - !inserting);
    camrig_result result = CAMRIG_OK;
    if (inserting) {
        result =
            cr_read_item(edit->world, field->element, edit->value, &edit->options, cr_item_at(field, &fresh, index));
    }
    if (result == CAMRIG_OK) {
        result = write_exchange(edit, &fresh, sizeof fresh);
    } else {
        cr_inside_item(&edit->world->error, index);
        write_fail_here(edit);
    }
    if (fresh.count > list->count) {
        cr_release_field(edit->world, field->element, cr_item_at(field, &fresh, index));
    }
    cr_free(edit->world, fresh.items);
    if (result == CAMRIG_OK) {
        write_mark_moved_stages(edit, index);
    }
    return result;
}

static camrig_result write_in_place(const cr_edit *edit) {
    if (edit->kind == CR_REPLACE) {
        return write_replace(edit);
    }
    size_t count = ((const camrig_list *)edit->location.at)->count;
    size_t index = edit->index == CR_APPEND ? count : edit->index;
    if (index >= count + (edit->kind == CR_INSERT)) {
        camrig_fail(&edit->world->error, CAMRIG_INVALID, "", "the list has no such item: it has %lu",
                    (unsigned long)count);
        return write_fail_here(edit);
    }
    return write_splice(edit, index);
}

static camrig_result write_copy_profile(const cr_edit *edit, camrig_profile_use *copy) {
    const camrig_field *field = edit->location.shared_field;
    camrig_edit_options options = {.axes = camrig_default_axes()};
    camrig_field whole = {.kind = CAMRIG_FIELD_STRUCT, .table = &field->profile()->table};
    camrig_value *tree = cr_describe_field(edit->world, &whole, edit->location.shared_use->data, NULL, &options);
    camrig_result result =
        tree ? cr_read_field(edit->world, field, tree, &field->initial, &options, copy) : CAMRIG_NO_MEMORY;
    camrig_free_value(edit->world, tree);
    return result;
}

static camrig_result write_anywhere(cr_edit *edit) {
    cr_location before = edit->location;
    if (!before.shared_use) {
        return write_in_place(edit);
    }
    camrig_profile_use copy = {0};
    camrig_result result = write_copy_profile(edit, &copy);
    if (result == CAMRIG_OK) {
        write_swap(before.shared_use, &copy, sizeof copy);
        write_start_path(edit);
        for (uint32_t i = 0; i < before.step_count; i++) {
            (void)cr_follow_step(&edit->location, before.steps[i].index, edit->options.axes);
        }
        result = write_anywhere(edit);
        if (result != CAMRIG_OK) {
            write_swap(before.shared_use, &copy, sizeof copy);
        }
        if (result != CAMRIG_OK && before.stage) {
            (void)cr_prepare_stage(edit->world, before.stage);
        }
    }
    cr_release_field(edit->world, before.shared_field, &copy);
    return result;
}

camrig_result cr_apply_edit(cr_edit *edit) {
    if (!edit->value && edit->kind != CR_REMOVE) {
        return camrig_fail(&edit->world->error, CAMRIG_INVALID, "value", "it is NULL");
    }
    const cr_object *newest = edit->world->objects.last[CAMRIG_OBJECT_PROFILE];
    camrig_result result = edit->location.shared_use ? write_anywhere(edit) : write_in_place(edit);
    if (result != CAMRIG_OK) {
        cr_undo_profiles(edit->world, newest);
    }
    return result;
}

camrig_result cr_write_object(camrig_world *world, cr_object *object, const camrig_value *fields,
                              const camrig_edit_options *options) {
    cr_edit edit;
    camrig_result result = cr_begin_edit(&edit, world, object, options);
    edit.value = fields;
    return result == CAMRIG_OK ? write_replace(&edit) : result;
}
