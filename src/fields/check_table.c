#include "fields/table.h"

static camrig_result check_nested_table(const camrig_table *table, bool is_state, int depth, camrig_error *error);

static const char *check_field_fault(const camrig_field *field, bool is_state) {
    camrig_field_kind kind = field->kind;
    if ((unsigned)kind >= CAMRIG_FIELD_STAGE) {
        return "has a kind that a stage cannot use";
    }
    if (is_state ? kind > CAMRIG_FIELD_STRUCT : kind == CAMRIG_FIELD_ROTATION || field->repeat > 0) {
        return is_state ? "holds a pointer, which state must not" : "is a rotation or repeats, as only state may";
    }
    bool lacking = (kind == CAMRIG_FIELD_CHOICE && (!field->choices || !field->choices[0])) ||
                   ((kind == CAMRIG_FIELD_STRUCT || kind == CAMRIG_FIELD_OPTIONAL) && !field->table) ||
                   (kind == CAMRIG_FIELD_LIST && !field->element) || (kind == CAMRIG_FIELD_PROFILE && !field->profile);
    return lacking ? "lacks the choices, table, element or profile that its kind needs" : NULL;
}

static camrig_result check_field(const camrig_field *field, bool is_state, int depth, camrig_error *error) {
    const char *fault =
        depth >= CAMRIG_MAX_PATH_STEPS - 2 ? "is nested too deeply" : check_field_fault(field, is_state);
    if (fault) {
        return camrig_fail(error, CAMRIG_INVALID, "", "the field %s", fault);
    }
    switch (field->kind) {
    case CAMRIG_FIELD_STRUCT:
    case CAMRIG_FIELD_OPTIONAL:
        return check_nested_table(field->table, is_state, depth + 1, error);
    case CAMRIG_FIELD_PROFILE:
        return check_nested_table(&field->profile()->table, is_state, depth + 1, error);
    case CAMRIG_FIELD_LIST:
        return check_field(field->element, is_state, depth + 1, error);
    default:
        return CAMRIG_OK;
    }
}

static camrig_result check_member(const camrig_table *table, const camrig_field *field, bool is_state, int depth,
                                  camrig_error *error) {
    if (check_field(field, is_state, depth, error) != CAMRIG_OK) {
        return error->code;
    }
    if (field->offset + camrig_field_size(field) * (field->repeat ? field->repeat : 1) > table->size) {
        return camrig_fail(error, CAMRIG_INVALID, "", "the field ends outside its struct");
    }
    camrig_table earlier = {.fields = table->fields, .count = (size_t)(field - table->fields)};
    if (cr_find_field(&earlier, field->name, camrig_default_axes())) {
        return camrig_fail(error, CAMRIG_INVALID, "", "two fields have this name");
    }
    return CAMRIG_OK;
}

static camrig_result check_nested_table(const camrig_table *table, bool is_state, int depth, camrig_error *error) {
    for (size_t i = 0; i < table->count; i++) {
        if (!table->fields || !table->fields[i].name) {
            return camrig_fail(error, CAMRIG_INVALID, "", "a field has no name");
        }
        if (check_member(table, &table->fields[i], is_state, depth, error) != CAMRIG_OK) {
            return cr_inside(error, table->fields[i].name);
        }
    }
    return CAMRIG_OK;
}

camrig_result cr_check_table(const camrig_table *table, bool is_state, camrig_error *error) {
    return check_nested_table(table, is_state, 0, error);
}
