/* Rebuilds what is derived from fields that were changed in place. */
#include "fields/table.h"

static void refresh_field(const camrig_field *field, void *at) {
    const camrig_list *list = at;
    const camrig_profile_use *use = at;
    if (field->kind == CAMRIG_FIELD_STRUCT) {
        cr_refresh_table(field->table, at);
    } else if (field->kind == CAMRIG_FIELD_OPTIONAL && *(void **)at) {
        cr_refresh_table(field->table, *(void **)at);
    } else if (field->kind == CAMRIG_FIELD_LIST) {
        for (size_t i = 0; i < list->count; i++) {
            refresh_field(field->element, cr_item_at(field, list, i));
        }
    } else if (field->kind == CAMRIG_FIELD_PROFILE && use->data && !camrig_is_id(use->shared)) {
        cr_refresh_table(&field->profile()->table, (void *)use->data);
    } else if (field->kind == CAMRIG_FIELD_STAGE && *(cr_stage **)at) {
        cr_stage *stage = *(cr_stage **)at;
        cr_refresh_table(&stage->type->params, stage->params);
        cr_refill_derived(stage);
    }
}

void cr_refresh_table(const camrig_table *table, void *object) {
    for (size_t i = 0; i < table->count; i++) {
        refresh_field(&table->fields[i], cr_field_at(&table->fields[i], object));
    }
    if (table->finish) {
        camrig_error ignored;
        (void)table->finish(object, &ignored);
    }
}
