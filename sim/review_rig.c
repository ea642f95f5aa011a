/* A rig names objects that only a scene or a game has. */
#include "reviewer.h"

#include <string.h>

static void stand_in_for_table(camrig_world *world, const camrig_table *table, const camrig_value *map);

static void stand_in(camrig_world *world, uint32_t kinds, const char *name) {
    for (camrig_object_kind kind = CAMRIG_OBJECT_ENTITY; kind <= CAMRIG_OBJECT_CAMERA; kind++) {
        if (kinds >> kind & 1U && camrig_is_id(camrig_find(world, kind, name))) {
            return;
        }
    }
    if (kinds >> CAMRIG_OBJECT_ENTITY & 1U) {
        camrig_create_entity(world, name);
    } else if (kinds >> CAMRIG_OBJECT_GROUP & 1U) {
        camrig_create_group(world, name);
    } else {
        camrig_create_camera(world, name);
    }
}

static void stand_in_for_field(camrig_world *world, const camrig_field *field, const camrig_value *value) {
    const char *type_name = field->kind == CAMRIG_FIELD_STAGE ? sim_text_of(value, "type") : NULL;
    const camrig_stage_type *type = type_name ? camrig_find_stage_type(world, type_name) : NULL;
    if (type) {
        camrig_table common = camrig_common_fields(type->phase);
        stand_in_for_table(world, &common, value);
        stand_in_for_table(world, &type->params, value);
    } else if (field->kind == CAMRIG_FIELD_REFERENCE && value->kind == CAMRIG_VALUE_TEXT) {
        stand_in(world, field->kinds, value->text);
    } else if (field->table) {
        stand_in_for_table(world, field->table, value);
    }
    for (size_t i = 0; field->element && i < value->count; i++) {
        stand_in_for_field(world, field->element, &value->items[i]);
    }
}

/* Backward, so that a stage's group exists by the time that "target", which may be either kind, names it too. */
static void stand_in_for_table(camrig_world *world, const camrig_table *table, const camrig_value *map) {
    for (size_t i = table->count; i-- > 0;) {
        const camrig_value *value = camrig_member(map, table->fields[i].name);
        if (value) {
            stand_in_for_field(world, &table->fields[i], value);
        }
    }
}

camrig_result sim_review_rig(camrig_world *world, const camrig_document *rig, sim_warn *warn, void *user,
                             camrig_error *error) {
    stand_in_for_table(world, camrig_object_table(CAMRIG_OBJECT_CAMERA), rig->value);
    camrig_camera camera = camrig_load_rig(world, NULL, rig, error);
    if (!camrig_is_id(camera.id)) {
        return error->code;
    }
    sim_reviewer reviewer = {world, NULL, rig->path, warn, user, "", NULL};
    camrig_value *fields = camrig_get(world, camera.id, "", NULL);
    sim_review_stages(&reviewer, fields);
    sim_review_limits(&reviewer, rig->value);
    camrig_free_value(world, fields);
    return CAMRIG_OK;
}
