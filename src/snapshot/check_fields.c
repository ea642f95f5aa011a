/* Checks a struct that arrived as bytes against its field table. */
#include "snapshot/layout.h"

#include <string.h>

static bool stored_is_in_range(const camrig_field *field, double number) {
    return field->min == field->max || (number >= field->min && number <= field->max);
}

static bool stored_int_holds(const camrig_field *field, const void *at) {
    int number;
    memcpy(&number, at, sizeof number);
    const char *const *choices = camrig_field_choices(field);
    for (int i = 0; choices && i < number && *choices; i++) {
        choices++;
    }
    return choices ? number >= 0 && *choices : stored_is_in_range(field, number);
}

static bool stored_field_holds(const camrig_field *field, const unsigned char *at) {
    double number;
    switch (field->kind) {
    case CAMRIG_FIELD_BOOL:
        return *at <= 1;
    case CAMRIG_FIELD_INT:
    case CAMRIG_FIELD_CHOICE:
    case CAMRIG_FIELD_CURVE:
        return stored_int_holds(field, at);
    case CAMRIG_FIELD_NUMBER:
    case CAMRIG_FIELD_LENGTH:
        memcpy(&number, at, sizeof number);
        return fabs(number) <= CR_LARGEST_REAL && stored_is_in_range(field, number);
    case CAMRIG_FIELD_ROTATION:
        return cr_are_reals(at, sizeof(camrig_quat));
    case CAMRIG_FIELD_NAME:
        return memchr(at, 0, CAMRIG_NAME_SIZE) != NULL;
    default:
        return !cr_is_vector(field) || cr_are_reals(at, sizeof(camrig_vec3));
    }
}

static void stored_check_field(void *user, const camrig_field *field, void *at) {
    *(bool *)user &= stored_field_holds(field, at);
}

bool cr_fields_hold(const camrig_table *table, const void *object) {
    bool holds = true;
    cr_visit_table(table, (void *)object, stored_check_field, &holds);
    return holds;
}
