/* Structs that field tables describe: finding their fields, filling, describing, walking and releasing them. */
#ifndef CR_TABLE_H
#define CR_TABLE_H

#include "camrig/stage.h"
#include "fields/errors.h"
#include "fields/links.h"
#include "fields/memory.h"

enum { CR_MAX_LIST = 1000000 };

/* What a field of kind STAGE points to. */
typedef struct cr_stage {
    const camrig_stage_type *type;
    void *params;
    void *derived;
    size_t derived_size;
    uint64_t fingerprint;   /* of its fields, once a snapshot has asked; 0 after a write */
    uint32_t placed_by;     /* the splice of its list that last gave it a new index, or 0 */
    double lowered_from[3]; /* see migrate.c */
    bool enabled;
    camrig_name name;
    camrig_routing routing; /* left off the end of an additive */
} cr_stage;

/* Rebuilds the derived data. It can only fail where their size changes. */
CR_INTERNAL camrig_result cr_prepare_stage(camrig_world *world, cr_stage *stage);

/* The same in the memory that it has. */
CR_INTERNAL void cr_refill_derived(cr_stage *stage);
/* Rebuilds all that is derived from a struct's fields, after a change that can neither invalidate nor resize it. */
CR_INTERNAL void cr_refresh_table(const camrig_table *table, void *object);

static inline void *cr_field_at(const camrig_field *field, const void *object) {
    return (char *)object + field->offset;
}

static inline void *cr_item_at(const camrig_field *field, const camrig_list *list, size_t index) {
    return (char *)list->items + index * camrig_field_size(field->element);
}

/* A plain field owns no memory and has no parts. */
static inline bool cr_is_plain(const camrig_field *field) { return field->kind < CAMRIG_FIELD_STRUCT; }

static inline bool cr_is_vector(const camrig_field *field) {
    return field->kind >= CAMRIG_FIELD_POINT && field->kind <= CAMRIG_FIELD_PER_AXIS;
}

/* The name that the field goes by in `axes`. */
CR_INTERNAL const char *cr_field_name(const camrig_table *table, const camrig_field *field, camrig_axes axes);
CR_INTERNAL const camrig_field *cr_find_field(const camrig_table *table, const char *key, camrig_axes axes);
/* `keys` ends with NULL, or is NULL. */
CR_INTERNAL bool cr_is_listed(const char *const *keys, const char *key);
CR_INTERNAL void cr_suggest_fields(camrig_suggestion *suggestion, const camrig_table *table);
/* Names the member of `table` that has the key, if it was only written a level too high; else the suggestion. */
CR_INTERNAL camrig_result cr_fail_unknown_key(camrig_error *error, const camrig_table *table,
                                              const camrig_suggestion *suggestion);
/* A member's default: what the enclosing default says of it, else its own. */
CR_INTERNAL const camrig_value *cr_member_initial(const camrig_field *field, const camrig_value *enclosing);

static inline const camrig_value *cr_initial_in(const camrig_field *field, const camrig_value *enclosing,
                                                camrig_axes axes) {
    return field->initial_2d && camrig_is_2d(axes) ? field->initial_2d : cr_member_initial(field, enclosing);
}

CR_INTERNAL camrig_vec3 cr_import_vector(const camrig_field *field, camrig_axes axes, camrig_vec3 v);
CR_INTERNAL camrig_vec3 cr_export_vector(const camrig_field *field, camrig_axes axes, camrig_vec3 v);

/* Refuses a table that would make the library read out of bounds. */
CR_INTERNAL camrig_result cr_check_table(const camrig_table *table, bool is_state, camrig_error *error);

/* The readers fill zeroed memory, from the default where `value` is NULL. After a failure, release what they left. */
CR_INTERNAL camrig_result cr_read_plain(camrig_world *world, const camrig_field *field, const camrig_value *value,
                                        const camrig_value *initial, camrig_axes axes, void *at);
CR_INTERNAL camrig_result cr_read_field(camrig_world *world, const camrig_field *field, const camrig_value *value,
                                        const camrig_value *initial, const camrig_edit_options *options, void *at);
CR_INTERNAL camrig_result cr_read_table(camrig_world *world, const camrig_table *table, const camrig_value *value,
                                        const camrig_value *initial, const camrig_edit_options *options, void *object);
CR_INTERNAL camrig_result cr_read_item(camrig_world *world, const camrig_field *element, const camrig_value *value,
                                       const camrig_edit_options *options, void *at);
CR_INTERNAL camrig_result cr_check_count(camrig_world *world, const camrig_field *field, size_t count);
CR_INTERNAL camrig_result cr_fail_expected(camrig_world *world, const char *expected, const camrig_value *found);

CR_INTERNAL void cr_release_field(camrig_world *world, const camrig_field *field, void *at);
CR_INTERNAL void cr_release_table(camrig_world *world, const camrig_table *table, void *object);

/* A tree for camrig_free_value, or NULL. */
CR_INTERNAL camrig_value *cr_describe_field(camrig_world *world, const camrig_field *field, const void *at,
                                            const camrig_value *initial, const camrig_edit_options *options);
/* The same for a whole struct, in Z-up metres and with ids, even stale ones, in place of names. */
CR_INTERNAL camrig_value *cr_describe_exactly(camrig_world *world, const camrig_table *table, const void *object);
/* A plain field as a value, whose text points into the field or the world. */
CR_INTERNAL camrig_value cr_describe_plain(const camrig_world *world, const camrig_field *field, const void *at,
                                           camrig_axes axes);

/* Visits every field, each before its parts. It goes into stages and inline profiles, but not into shared ones. */
typedef void cr_field_visitor(void *user, const camrig_field *field, void *at);
CR_INTERNAL void cr_visit_table(const camrig_table *table, void *object, cr_field_visitor *visit, void *user);

#endif
