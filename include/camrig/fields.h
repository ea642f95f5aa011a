/* Field tables describe a struct once. They drive defaults, validation, loading, saving, axis conversion, the
 * schema, the reference pages and the editor. */
#ifndef CAMRIG_FIELDS_H
#define CAMRIG_FIELDS_H

#include "value.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Each kind names the C type that it is stored as. */
typedef enum camrig_field_kind {
    CAMRIG_FIELD_BOOL,      /* bool */
    CAMRIG_FIELD_INT,       /* int */
    CAMRIG_FIELD_MASK,      /* uint32_t */
    CAMRIG_FIELD_COLLIDER,  /* camrig_collider */
    CAMRIG_FIELD_CHOICE,    /* int: an index into `choices` */
    CAMRIG_FIELD_CURVE,     /* int: a camrig_curve */
    CAMRIG_FIELD_NUMBER,    /* double */
    CAMRIG_FIELD_LENGTH,    /* double: a length or a speed, which the unit scale changes */
    CAMRIG_FIELD_POINT,     /* camrig_vec3: a place in the world. Origin shift moves it; in state, so does a warp */
    CAMRIG_FIELD_OFFSET,    /* camrig_vec3 with a length. In state it is in world axes, and a warp turns it */
    CAMRIG_FIELD_DIRECTION, /* as an offset, but free of the unit scale */
    CAMRIG_FIELD_EXTENT,    /* camrig_vec3: a length along each axis, never negative */
    CAMRIG_FIELD_PER_AXIS,  /* camrig_vec3: a plain number for each axis */
    CAMRIG_FIELD_ROTATION,  /* camrig_quat in world axes; state only */
    CAMRIG_FIELD_NAME,      /* camrig_name */
    CAMRIG_FIELD_REFERENCE, /* camrig_id of an object among `kinds`; a name in files */
    CAMRIG_FIELD_STRUCT,    /* the struct of `table` */
    CAMRIG_FIELD_OPTIONAL,  /* a pointer to the struct of `table`, or NULL; not in state */
    CAMRIG_FIELD_LIST,      /* camrig_list of `element`; not in state */
    CAMRIG_FIELD_PROFILE,   /* camrig_profile_use of `profile`; not in state */
    CAMRIG_FIELD_STAGE      /* a stage of one of `phases`; only the library's own tables have it */
} camrig_field_kind;

typedef struct camrig_name {
    char text[CAMRIG_NAME_SIZE];
} camrig_name;

typedef struct camrig_list {
    void *items;
    size_t count;
} camrig_list;

/* A profile written in place, or a shared one. Stages read `data` alone. */
typedef struct camrig_profile_use {
    const void *data; /* the struct of the profile type's table; NULL if none is set */
    camrig_id shared;
    char *written; /* the name or path that it was given by */
} camrig_profile_use;

typedef struct camrig_table camrig_table;
typedef struct camrig_profile_type camrig_profile_type;

typedef struct camrig_field {
    const char *name;
    camrig_field_kind kind;
    size_t offset;
    const char *help; /* one line */
    const char *unit; /* "m", "s", "deg", "m/s" and so on */
    /* In Z-up metres: of a number, of each part of a vector, or of a list's count. Equal bounds mean no range. */
    double min, max;
    camrig_value initial; /* in Z-up metres. Left out: zero, the first choice, empty, or the table's defaults */
    const camrig_value *initial_2d; /* if set, the default where the value is written in 2D axes */
    /* An editor hides the field unless a sibling has a value: "shape=sphere|capsule", or "closed=true". */
    const char *shown_when;
    const char *const *choices; /* ends with NULL */
    const camrig_table *table;
    const struct camrig_field *element;
    const camrig_profile_type *(*profile)(void);
    uint32_t kinds;  /* bits 1 << camrig_object_kind */
    uint32_t phases; /* bits 1 << camrig_phase */
    /* 1, 2 or 3 for each of three siblings that stand for X, Y and Z. Other axes swap their names. */
    int axis;
    bool kept;     /* state only: it survives a snap */
    size_t repeat; /* state only: the member is an array of this many */
} camrig_field;

struct camrig_table {
    size_t size; /* of the struct */
    const camrig_field *fields;
    size_t count;
    /* Optional, after every write. Checks fields against each other, failing through camrig_fail with a field's
     * name as the place, and fills in members that are derived from them. */
    camrig_result (*finish)(void *object, camrig_error *error);
    /* Optional, ending with NULL: keys that stored files may have, and that no longer mean anything. They are skipped.
     */
    const char *const *retired;
};

/* The start of a C initialiser: `{CAMRIG_FIELD(my_params, radius, LENGTH), .help = "..."}`. */
#define CAMRIG_FIELD(type, member, field_kind)                                                                         \
    .name = #member, .kind = CAMRIG_FIELD_##field_kind, .offset = offsetof(type, member)
/* The same for a table: `{CAMRIG_TABLE(my_params, my_fields), .finish = ...}`. */
#define CAMRIG_TABLE(type, field_array)                                                                                \
    .size = sizeof(type), .fields = (field_array), .count = CAMRIG_COUNT(field_array)

struct camrig_profile_type {
    const char *name;      /* "orbit" */
    const char *extension; /* ".camorbit" */
    const char *help;
    camrig_table table;
    camrig_value presets; /* a map of ready-made profiles in Z-up metres, which a field can name by key */
};

/* The size of the C type that a field is stored as. */
CAMRIG_API size_t camrig_field_size(const camrig_field *field);
/* The choices of a choice or curve field, ending with NULL; NULL for other kinds. */
CAMRIG_API const char *const *camrig_field_choices(const camrig_field *field);
/* The range that the setter enforces, in Z-up metres, with the kind's own where the field states none. */
CAMRIG_API void camrig_field_range(const camrig_field *field, double *min, double *max);

#ifdef __cplusplus
}
#endif
#endif
