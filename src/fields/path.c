#include "fields/path.h"

#include <string.h>

/* The members of what a location holds. A stage's common fields are numbered after its own. */
typedef struct {
    const camrig_table *table;
    void *object;
    cr_stage *stage;
    camrig_table common;
} path_members;

void cr_begin_path(cr_location *location, const camrig_field *root, void *object) {
    location->field = root;
    location->at = object;
    location->initial = NULL;
    location->top = NULL;
    location->stage = NULL;
    location->shared_field = NULL;
    location->shared_use = NULL;
    location->step_count = 0;
}

static path_members path_members_of(const cr_location *location) {
    const camrig_field *field = location->field;
    if (field->kind == CAMRIG_FIELD_STRUCT || field->kind == CAMRIG_FIELD_OPTIONAL) {
        return (path_members){.table = field->table,
                              .object = field->kind == CAMRIG_FIELD_STRUCT ? location->at : *(void **)location->at};
    }
    if (field->kind == CAMRIG_FIELD_PROFILE) {
        return (path_members){.table = &field->profile()->table,
                              .object = (void *)((camrig_profile_use *)location->at)->data};
    }
    cr_stage *stage = field->kind == CAMRIG_FIELD_STAGE ? *(cr_stage **)location->at : NULL;
    if (stage) {
        return (path_members){&stage->type->params, stage->params, stage, camrig_common_fields(stage->type->phase)};
    }
    return (path_members){0};
}

static bool path_enter_item(cr_location *location, uint32_t index) {
    const camrig_list *list = location->at;
    if (index >= list->count) {
        return false;
    }
    location->steps[location->step_count++] = (cr_path_step){.index = index};
    location->at = cr_item_at(location->field, list, index);
    location->field = location->field->element;
    location->initial = &location->field->initial;
    return true;
}

static bool path_enter_member(cr_location *location, uint32_t index, camrig_axes axes) {
    path_members members = path_members_of(location);
    if (!members.object || index >= members.table->count + members.common.count) {
        return false;
    }
    bool is_profile = location->field->kind == CAMRIG_FIELD_PROFILE;
    if (is_profile && !location->shared_use && camrig_is_id(((camrig_profile_use *)location->at)->shared)) {
        location->shared_field = location->field;
        location->shared_use = location->at;
    }
    bool own = index < members.table->count;
    const camrig_field *field =
        own ? &members.table->fields[index] : &members.common.fields[index - members.table->count];
    void *object = own ? members.object : members.stage;
    location->steps[location->step_count++] =
        (cr_path_step){index, cr_field_name(members.table, field, axes), own ? members.table : NULL, object};
    location->initial = cr_member_initial(field, is_profile ? NULL : location->initial);
    location->field = field;
    location->at = cr_field_at(field, object);
    location->top = location->top ? location->top : field;
    location->stage = members.stage ? members.stage : location->stage;
    return true;
}

bool cr_follow_step(cr_location *location, uint32_t index, camrig_axes axes) {
    if (location->step_count == CAMRIG_MAX_PATH_STEPS) {
        return false;
    }
    return location->field->kind == CAMRIG_FIELD_LIST ? path_enter_item(location, index)
                                                      : path_enter_member(location, index, axes);
}

static camrig_result path_follow_key(cr_location *location, const char *key, camrig_axes axes, camrig_error *error) {
    path_members members = path_members_of(location);
    if (!members.object) {
        bool has_members = members.table || location->field->kind == CAMRIG_FIELD_STAGE;
        return camrig_fail(error, CAMRIG_INVALID, "", "it %s, so it has no \"%s\"",
                           has_members ? "is not set" : "has no keys", key);
    }
    const camrig_field *own = cr_find_field(members.table, key, axes);
    const camrig_field *common = cr_find_field(&members.common, key, axes);
    if (own || common) {
        size_t index = own ? (size_t)(own - members.table->fields)
                           : members.table->count + (size_t)(common - members.common.fields);
        return cr_follow_step(location, (uint32_t)index, axes)
                   ? CAMRIG_OK
                   : camrig_fail(error, CAMRIG_LIMIT, "", "the path is too deep");
    }
    if (members.stage && strcmp(key, "type") == 0) {
        return camrig_fail(error, CAMRIG_INVALID, key, "a type is no field: read or write the whole stage");
    }
    camrig_suggestion suggestion = {.word = key};
    cr_suggest_fields(&suggestion, members.table);
    cr_suggest_fields(&suggestion, &members.common);
    return cr_fail_unknown_key(error, members.table, &suggestion);
}

/* Reads "[12]" or "[+]", and returns what follows; NULL if it is neither. */
static const char *path_read_index(const char *text, uint32_t *index) {
    if (strncmp(text, "[+]", 3) == 0) {
        *index = CR_APPEND;
        return text + 3;
    }
    size_t digits = strspn(text + 1, "0123456789");
    if (digits == 0 || digits > 9 || text[1 + digits] != ']') {
        return NULL;
    }
    *index = 0;
    for (size_t i = 1; i <= digits; i++) {
        *index = *index * 10 + (uint32_t)(text[i] - '0');
    }
    return text + digits + 2;
}

/* A stage's own name goes before another's type. */
static camrig_result path_find_stage(const camrig_list *list, const char *key, uint32_t *index, camrig_error *error) {
    camrig_suggestion suggestion = {.word = key};
    for (int by_type = 0; by_type < 2; by_type++) {
        int matches = 0;
        for (uint32_t i = 0; i < list->count; i++) {
            const cr_stage *stage = ((cr_stage **)list->items)[i];
            const char *name = by_type ? stage->type->name : stage->name.text;
            if (!name[0]) {
                continue;
            }
            camrig_suggest(&suggestion, name);
            if (strcmp(name, key) == 0) {
                *index = i;
                matches++;
            }
        }
        if (matches > 0) {
            return matches == 1 ? CAMRIG_OK
                                : camrig_fail(error, CAMRIG_INVALID, key,
                                              "%d stages go by it: give each a \"name\" of its own", matches);
        }
    }
    return camrig_fail_unknown(error, key, "stage", &suggestion);
}

static bool path_is_at_stages(const cr_location *location) {
    return location->field->kind == CAMRIG_FIELD_LIST && location->field->element->kind == CAMRIG_FIELD_STAGE;
}

static camrig_result path_follow_name(cr_location *location, const char **path, camrig_axes axes, uint32_t *last_index,
                                      camrig_error *error) {
    char key[CAMRIG_NAME_SIZE];
    *path += location->step_count > 0;
    size_t length = strcspn(*path, ".[");
    cr_copy_text(key, length < sizeof key ? length + 1 : sizeof key, *path);
    *path += length;
    bool wants_item = last_index && !**path;
    if (!path_is_at_stages(location)) {
        return wants_item ? camrig_fail(error, CAMRIG_INVALID, key, "the path must end in an index or a stage's name")
                          : path_follow_key(location, key, axes, error);
    }
    uint32_t index = 0;
    camrig_result result = path_find_stage(location->at, key, wants_item ? last_index : &index, error);
    if (result == CAMRIG_OK && !wants_item) {
        (void)cr_follow_step(location, index, axes);
    }
    return result;
}

static camrig_result path_follow_index(cr_location *location, const char **path, camrig_axes axes, uint32_t *last_index,
                                       camrig_error *error) {
    uint32_t index = 0;
    *path = path_read_index(*path, &index);
    if (!*path || location->field->kind != CAMRIG_FIELD_LIST) {
        return camrig_fail(error, CAMRIG_INVALID, "", "%s",
                           *path ? "it is not a list" : "expected an index such as [0]");
    }
    if (last_index && !**path) {
        *last_index = index;
        return CAMRIG_OK;
    }
    if (!cr_follow_step(location, index, axes)) {
        return camrig_fail(error, CAMRIG_INVALID, "", "the list has no such item: it has %lu",
                           (unsigned long)((camrig_list *)location->at)->count);
    }
    return CAMRIG_OK;
}

camrig_result cr_follow_path(camrig_world *world, cr_location *location, const char *path, camrig_axes axes,
                             uint32_t *last_index) {
    camrig_error *error = cr_error_of(world);
    if (!path || (last_index && !*path)) {
        return camrig_fail(error, CAMRIG_INVALID, path, "%s",
                           path ? "the path must end in an index" : "the path is NULL");
    }
    while (*path) {
        camrig_result result;
        if (*path == '[') {
            result = path_follow_index(location, &path, axes, last_index, error);
        } else if (*path != '.' && location->step_count > 0) {
            result = camrig_fail(error, CAMRIG_INVALID, "", "expected a dot before \"%.100s\"", path);
        } else {
            result = path_follow_name(location, &path, axes, last_index, error);
        }
        if (result != CAMRIG_OK) {
            return cr_inside_path(error, location, location->step_count);
        }
    }
    return CAMRIG_OK;
}

camrig_result cr_inside_path(camrig_error *error, const cr_location *location, uint32_t step_count) {
    for (uint32_t i = step_count; i-- > 0;) {
        const cr_path_step *step = &location->steps[i];
        if (step->name) {
            cr_inside(error, step->name);
        } else {
            cr_inside_item(error, step->index);
        }
    }
    return error->code;
}
