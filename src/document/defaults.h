#ifndef CR_DOCUMENT_DEFAULTS_H
#define CR_DOCUMENT_DEFAULTS_H

#include "camrig/document.h"
#include "fields/table.h"

/* A field's default as a file would spell it, in Z-up metres. Null for a struct, whose members have their own. */
static inline camrig_value cr_spell_default(const camrig_field *field, const camrig_value *initial) {
    const char *const *choices = camrig_field_choices(field);
    if (choices && initial->kind != CAMRIG_VALUE_TEXT) {
        return (camrig_value){CAMRIG_TEXT(choices[(size_t)initial->number])};
    }
    if (field->kind == CAMRIG_FIELD_STRUCT) {
        return (camrig_value){0};
    }
    if (initial->kind != CAMRIG_VALUE_NULL) {
        return *initial;
    }
    if (cr_is_vector(field)) {
        return (camrig_value){CAMRIG_VECTOR(0, 0, 0)};
    }
    switch (field->kind) {
    case CAMRIG_FIELD_BOOL:
        return (camrig_value){CAMRIG_BOOL(false)};
    case CAMRIG_FIELD_NAME:
        return (camrig_value){CAMRIG_TEXT("")};
    case CAMRIG_FIELD_LIST:
        return (camrig_value){.kind = CAMRIG_VALUE_LIST};
    default:
        return field->kind <= CAMRIG_FIELD_LENGTH ? (camrig_value){CAMRIG_NUMBER(0)} : (camrig_value){0};
    }
}

#endif
