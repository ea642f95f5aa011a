/* Validates and stores the fields that have no parts. */
#include "camrig/world.h"
#include "fields/table.h"
#include "math/id_word.h"

#include <stdio.h>
#include <string.h>

camrig_result cr_fail_expected(camrig_world *world, const char *expected, const camrig_value *found) {
    static const char *const kinds[] = {"null",   "true or false", "a number", "text",
                                        "a list", "an object",     "a vector", "an id"};
    const char *kind = (unsigned)found->kind < CAMRIG_COUNT(kinds) ? kinds[found->kind] : "no kind of value";
    return camrig_fail(cr_error_of(world), CAMRIG_INVALID, "", "expected %s, found %s", expected, kind);
}

/* `units` puts the message in the writer's own units. */
static camrig_result plain_check_range(camrig_world *world, const camrig_field *field, double number, double units) {
    double min;
    double max;
    camrig_field_range(field, &min, &max);
    if ((number >= min && number <= max) || (field->kind == CAMRIG_FIELD_POINT && cr_admits_far(world, number))) {
        return CAMRIG_OK;
    }
    if (!isfinite(number)) {
        return camrig_fail(cr_error_of(world), CAMRIG_INVALID, "", "the number is not finite");
    }
    return camrig_fail(cr_error_of(world), CAMRIG_INVALID, "", "%.10g is out of range: it must be from %.10g to %.10g",
                       number * units, min * units, max * units);
}

static camrig_result plain_read_number(camrig_world *world, const camrig_field *field, const camrig_value *value,
                                       camrig_axes axes, void *at) {
    if (value->kind != CAMRIG_VALUE_NUMBER) {
        return cr_fail_expected(world, "a number", value);
    }
    double units = field->kind == CAMRIG_FIELD_LENGTH ? axes.units_per_metre : 1;
    double number = value->number / units;
    if (plain_check_range(world, field, number, units) != CAMRIG_OK) {
        return CAMRIG_INVALID;
    }
    if (field->kind == CAMRIG_FIELD_NUMBER || field->kind == CAMRIG_FIELD_LENGTH) {
        *(double *)at = number;
    } else if (number != floor(number)) {
        return camrig_fail(cr_error_of(world), CAMRIG_INVALID, "", "%.10g is not a whole number", number);
    } else if (field->kind == CAMRIG_FIELD_INT) {
        *(int *)at = (int)number;
    } else if (field->kind == CAMRIG_FIELD_MASK) {
        *(uint32_t *)at = (uint32_t)number;
    } else {
        *(camrig_collider *)at = (camrig_collider)number;
    }
    return CAMRIG_OK;
}

static bool plain_take_vector(const camrig_value *value, bool may_omit_z, camrig_vec3 *v) {
    if (value->kind == CAMRIG_VALUE_VECTOR) {
        *v = value->vector;
        return true;
    }
    if (value->kind != CAMRIG_VALUE_LIST || !(value->count == 3 || (value->count == 2 && may_omit_z))) {
        return false;
    }
    double *parts[] = {&v->x, &v->y, &v->z};
    for (size_t i = 0; i < value->count; i++) {
        if (value->items[i].kind != CAMRIG_VALUE_NUMBER) {
            return false;
        }
        *parts[i] = value->items[i].number;
    }
    return true;
}

static camrig_result plain_read_vector(camrig_world *world, const camrig_field *field, const camrig_value *value,
                                       const camrig_value *initial, camrig_axes axes, camrig_vec3 *at) {
    camrig_vec3 v = {0, 0, 0};
    if (plain_take_vector(initial, false, &v)) {
        v = cr_export_vector(field, axes, v);
    }
    if (!plain_take_vector(value, camrig_is_2d(axes), &v)) {
        return camrig_fail(cr_error_of(world), CAMRIG_INVALID, "", "expected a list of %s numbers",
                           camrig_is_2d(axes) ? "two or three" : "three");
    }
    *at = cr_import_vector(field, axes, v);
    double units = camrig_length(cr_export_vector(field, axes, camrig_v3(1, 0, 0)));
    bool valid = plain_check_range(world, field, at->x, units) == CAMRIG_OK &&
                 plain_check_range(world, field, at->y, units) == CAMRIG_OK &&
                 plain_check_range(world, field, at->z, units) == CAMRIG_OK;
    return valid ? CAMRIG_OK : CAMRIG_INVALID;
}

static camrig_result plain_read_choice(camrig_world *world, const camrig_field *field, const camrig_value *value,
                                       int *at) {
    const char *const *choices = camrig_field_choices(field);
    bool is_text = value->kind == CAMRIG_VALUE_TEXT && value->text;
    for (int i = 0; choices[i]; i++) {
        if (is_text ? strcmp(choices[i], value->text) == 0 : value->kind == CAMRIG_VALUE_NUMBER && value->number == i) {
            *at = i;
            return CAMRIG_OK;
        }
    }
    if (!is_text) {
        char expected[2 * CAMRIG_NAME_SIZE];
        (void)snprintf(expected, sizeof expected, "the name of a choice, such as \"%.63s\"", choices[0]);
        return cr_fail_expected(world, expected, value);
    }
    camrig_suggestion suggestion = {.word = value->text};
    for (int i = 0; choices[i]; i++) {
        camrig_suggest(&suggestion, choices[i]);
    }
    return camrig_fail_unknown(cr_error_of(world), "", field->kind == CAMRIG_FIELD_CURVE ? "curve" : "choice",
                               &suggestion);
}

static camrig_result plain_read_name(camrig_world *world, const camrig_value *value, camrig_name *at) {
    if (value->kind != CAMRIG_VALUE_TEXT || !value->text) {
        return cr_fail_expected(world, "text", value);
    }
    if (strlen(value->text) >= sizeof at->text) {
        return camrig_fail(cr_error_of(world), CAMRIG_LIMIT, "", "a name has at most %d bytes", CAMRIG_NAME_SIZE - 1);
    }
    cr_copy_text(at->text, sizeof at->text, value->text);
    return CAMRIG_OK;
}

static camrig_result plain_fail_unknown_name(camrig_world *world, uint32_t kinds, const char *name) {
    camrig_suggestion suggestion = {.word = name};
    const char *what = "name";
    for (camrig_object_kind kind = CAMRIG_OBJECT_KIND_COUNT - 1; kind > CAMRIG_OBJECT_NONE; kind--) {
        if (kinds >> kind & 1U) {
            what = cr_kind_name(kind);
            camrig_id id = {0, 0};
            while (camrig_is_id(id = camrig_next(world, kind, id))) {
                camrig_suggest(&suggestion, camrig_name_of(world, id));
            }
        }
    }
    return camrig_fail_unknown(cr_error_of(world), "", what, &suggestion);
}

static camrig_result plain_find_named(camrig_world *world, uint32_t kinds, const char *name, camrig_id *at) {
    for (camrig_object_kind kind = CAMRIG_OBJECT_ENTITY; kind < CAMRIG_OBJECT_KIND_COUNT; kind++) {
        camrig_id id = kinds >> kind & 1U ? camrig_find(world, kind, name) : (camrig_id){0, 0};
        if (camrig_is_id(id) && camrig_is_id(*at)) {
            return camrig_fail(cr_error_of(world), CAMRIG_INVALID, "", "\"%s\" names both the %s and the %s", name,
                               cr_kind_name(camrig_kind_of(world, *at)), cr_kind_name(kind));
        }
        *at = camrig_is_id(id) ? id : *at;
    }
    return camrig_is_id(*at) ? CAMRIG_OK : plain_fail_unknown_name(world, kinds, name);
}

static camrig_result plain_read_reference(camrig_world *world, const camrig_field *field, const camrig_value *value,
                                          camrig_id *at) {
    if (value->kind == CAMRIG_VALUE_NULL || (value->kind == CAMRIG_VALUE_ID && !camrig_is_id(value->id))) {
        return CAMRIG_OK;
    }
    if (value->kind == CAMRIG_VALUE_TEXT && value->text) {
        return plain_find_named(world, field->kinds, value->text, at);
    }
    if (value->kind != CAMRIG_VALUE_ID) {
        return cr_fail_expected(world, "a name", value);
    }
    camrig_object_kind kind = camrig_kind_of(world, value->id);
    if (kind == CAMRIG_OBJECT_NONE && !cr_admits_stale(world, value->id)) {
        return camrig_fail(cr_error_of(world), CAMRIG_STALE, "", "the id names nothing that exists");
    }
    if (kind != CAMRIG_OBJECT_NONE && !(field->kinds >> kind & 1U)) {
        return camrig_fail(cr_error_of(world), CAMRIG_INVALID, "", "no %s can stand here", cr_kind_name(kind));
    }
    *at = value->id;
    return CAMRIG_OK;
}

camrig_result cr_read_plain(camrig_world *world, const camrig_field *field, const camrig_value *value,
                            const camrig_value *initial, camrig_axes axes, void *at) {
    if (!value) {
        bool is_zero = initial->kind == CAMRIG_VALUE_NULL;
        return is_zero ? CAMRIG_OK : cr_read_plain(world, field, initial, initial, camrig_default_axes(), at);
    }
    if (cr_is_vector(field)) {
        return plain_read_vector(world, field, value, initial, axes, at);
    }
    if (field->kind == CAMRIG_FIELD_COLLIDER && value->kind == CAMRIG_VALUE_ID) {
        /* A number cannot carry all 64 bits. */
        *(camrig_collider *)at = cr_id_word(value->id);
        return CAMRIG_OK;
    }
    switch (field->kind) {
    case CAMRIG_FIELD_BOOL:
        *(bool *)at = value->number != 0;
        return value->kind == CAMRIG_VALUE_BOOL ? CAMRIG_OK : cr_fail_expected(world, "true or false", value);
    case CAMRIG_FIELD_CHOICE:
    case CAMRIG_FIELD_CURVE:
        return plain_read_choice(world, field, value, at);
    case CAMRIG_FIELD_NAME:
        return plain_read_name(world, value, at);
    case CAMRIG_FIELD_REFERENCE:
        return plain_read_reference(world, field, value, at);
    default:
        return plain_read_number(world, field, value, axes, at);
    }
}
