/* JSON Schema from the field tables. The definitions are "stage.NAME", "phase.NAME" and "profile.NAME". */
#include "camrig/presets.h"
#include "camrig/world.h"
#include "document/defaults.h"

#include <stdio.h>
#include <string.h>

enum { SCHEMA_NAME_SIZE = 2 * CAMRIG_NAME_SIZE };

static camrig_value *schema_put_object(camrig_value *tree, camrig_value *schema, const camrig_table *table,
                                       const camrig_value *initial);

static void schema_put_reference(camrig_value *tree, camrig_value *options, const char *family, const char *name) {
    char pointer[SCHEMA_NAME_SIZE];
    (void)snprintf(pointer, sizeof pointer, "#/definitions/%s.%s", family, name);
    camrig_put_text(tree, camrig_put_map(tree, options, NULL), "$ref", pointer);
}

static camrig_value *schema_define(camrig_value *tree, camrig_value *definitions, const char *family,
                                   const char *name) {
    char key[SCHEMA_NAME_SIZE];
    (void)snprintf(key, sizeof key, "%s.%s", family, name);
    return camrig_put_map(tree, definitions, key);
}

/* A list of alternatives that starts with a plain type, or with none. */
static camrig_value *schema_put_any_of(camrig_value *tree, camrig_value *schema, const char *type) {
    camrig_value *options = camrig_put_list(tree, schema, "anyOf");
    if (type) {
        camrig_put_text(tree, camrig_put_map(tree, options, NULL), "type", type);
    }
    return options;
}

static void schema_put_enum(camrig_value *tree, camrig_value *schema, const char *const *choices) {
    camrig_value *list = camrig_put_list(tree, schema, "enum");
    for (; *choices; choices++) {
        camrig_put_text(tree, list, NULL, *choices);
    }
}

static void schema_put_range(camrig_value *tree, camrig_value *schema, const char *type, double min, double max) {
    bool is_list = strcmp(type, "array") == 0;
    camrig_put_text(tree, schema, "type", type);
    camrig_put_number(tree, schema, is_list ? "minItems" : "minimum", min);
    camrig_put_number(tree, schema, is_list ? "maxItems" : "maximum", max);
}

/* A file's units scale a length and its axes reorder a vector, so only what survives both is stated. */
static void schema_put_measure(camrig_value *tree, camrig_value *schema, const camrig_field *field, double min) {
    if (cr_is_vector(field)) {
        schema_put_range(tree, schema, "array", 2, 3);
        schema = camrig_put_map(tree, schema, "items");
    }
    camrig_put_text(tree, schema, "type", "number");
    if (min >= 0 && (field->kind == CAMRIG_FIELD_LENGTH || field->kind >= CAMRIG_FIELD_EXTENT)) {
        camrig_put_number(tree, schema, "minimum", 0);
    }
}

static void schema_put_plain(camrig_value *tree, camrig_value *schema, const camrig_field *field) {
    double min;
    double max;
    camrig_field_range(field, &min, &max);
    if (camrig_field_choices(field)) {
        schema_put_enum(tree, schema, camrig_field_choices(field));
    } else if (field->kind == CAMRIG_FIELD_BOOL) {
        camrig_put_text(tree, schema, "type", "boolean");
    } else if (field->kind == CAMRIG_FIELD_NAME) {
        camrig_put_text(tree, schema, "type", "string");
        camrig_put_number(tree, schema, "maxLength", CAMRIG_NAME_SIZE - 1);
    } else if (field->kind == CAMRIG_FIELD_REFERENCE) {
        camrig_put_text(tree, camrig_put_map(tree, schema_put_any_of(tree, schema, "string"), NULL), "type", "null");
    } else if (field->kind <= CAMRIG_FIELD_NUMBER) {
        schema_put_range(tree, schema, field->kind == CAMRIG_FIELD_NUMBER ? "number" : "integer", min, max);
    } else {
        schema_put_measure(tree, schema, field, min);
    }
}

/* The kinds that null can clear. An item of a list of stages cannot be cleared. */
static void schema_put_nullable(camrig_value *tree, camrig_value *schema, const camrig_field *field,
                                const camrig_value *initial) {
    bool is_item = field->kind == CAMRIG_FIELD_STAGE && !field->name;
    camrig_value *options = schema_put_any_of(tree, schema, is_item ? NULL : "null");
    if (field->kind == CAMRIG_FIELD_OPTIONAL) {
        schema_put_object(tree, camrig_put_map(tree, options, NULL), field->table, initial);
    } else if (field->kind == CAMRIG_FIELD_PROFILE) {
        schema_put_reference(tree, options, "profile", field->profile()->name);
    }
    for (unsigned phase = 0; phase < CAMRIG_PHASE_COUNT; phase++) {
        if (field->phases >> phase & 1U) {
            schema_put_reference(tree, options, "phase", camrig_phase_name((camrig_phase)phase));
        }
    }
}

static void schema_put_field(camrig_value *tree, camrig_value *schema, const camrig_field *field,
                             const camrig_value *initial) {
    camrig_put_text(tree, schema, "description", field->help);
    camrig_value spelled = cr_spell_default(field, initial);
    if (field->name && spelled.kind != CAMRIG_VALUE_NULL) {
        camrig_put(tree, schema, "default", spelled);
    }
    if (cr_is_plain(field)) {
        schema_put_plain(tree, schema, field);
    } else if (field->kind == CAMRIG_FIELD_STRUCT) {
        schema_put_object(tree, schema, field->table, initial);
    } else if (field->kind == CAMRIG_FIELD_LIST) {
        double min;
        double max;
        camrig_field_range(field, &min, &max);
        schema_put_range(tree, schema, "array", min, max);
        schema_put_field(tree, camrig_put_map(tree, schema, "items"), field->element, &field->element->initial);
    } else {
        schema_put_nullable(tree, schema, field, initial);
    }
}

static void schema_put_members(camrig_value *tree, camrig_value *properties, const camrig_table *table,
                               const camrig_value *initial) {
    for (size_t i = 0; i < table->count; i++) {
        const camrig_field *field = &table->fields[i];
        schema_put_field(tree, camrig_put_map(tree, properties, field->name), field, cr_member_initial(field, initial));
    }
    for (const char *const *key = table->retired; key && *key; key++) {
        camrig_put_text(tree, camrig_put_map(tree, properties, *key), "description",
                        "It has no effect, and can be deleted.");
    }
}

static camrig_value *schema_put_object(camrig_value *tree, camrig_value *schema, const camrig_table *table,
                                       const camrig_value *initial) {
    camrig_put_text(tree, schema, "type", "object");
    camrig_put(tree, schema, "additionalProperties", (camrig_value){CAMRIG_BOOL(false)});
    camrig_value *properties = (camrig_value *)camrig_member(schema, "properties");
    properties = properties ? properties : camrig_put_map(tree, schema, "properties");
    schema_put_members(tree, properties, table, initial);
    return properties;
}

camrig_value *camrig_put_table_schema(camrig_value *tree, camrig_value *schema, const camrig_table *table) {
    return schema_put_object(tree, schema, table, NULL);
}

static void schema_define_stage(camrig_value *tree, camrig_value *definitions, const camrig_stage_type *type) {
    camrig_value *schema = schema_define(tree, definitions, "stage", type->name);
    camrig_table common = camrig_common_fields(type->phase);
    camrig_put_text(tree, schema, "description", type->help);
    camrig_put_text(tree, camrig_put_list(tree, schema, "required"), NULL, "type");
    camrig_value *properties = schema_put_object(tree, schema, &common, NULL);
    camrig_put_text(tree, camrig_put_map(tree, properties, "type"), "const", type->name);
    schema_put_members(tree, properties, &type->params, NULL);
}

static void schema_define_phase(camrig_value *tree, camrig_value *definitions, const camrig_world *world,
                                camrig_phase phase) {
    camrig_value *options =
        schema_put_any_of(tree, schema_define(tree, definitions, "phase", camrig_phase_name(phase)), NULL);
    const camrig_stage_type *type = NULL;
    for (size_t i = 0; (type = camrig_stage_type_at(world, i)) != NULL; i++) {
        if (type->phase == phase) {
            schema_put_reference(tree, options, "stage", type->name);
            camrig_put_text(tree, camrig_put_map(tree, options, NULL), "const", type->name);
        }
    }
    if (options && options->count == 0) {
        /* An "anyOf" may not be empty. */
        camrig_put(tree, options, NULL, (camrig_value){CAMRIG_BOOL(false)});
    }
}

static void schema_define_profile(camrig_value *tree, camrig_value *definitions, const camrig_profile_type *type) {
    camrig_value *options = schema_put_any_of(tree, schema_define(tree, definitions, "profile", type->name), NULL);
    schema_put_object(tree, camrig_put_map(tree, options, NULL), &type->table, NULL);
    camrig_value *named = camrig_put_map(tree, options, NULL);
    camrig_put_text(tree, named, "type", "string");
    camrig_put_text(tree, named, "description", "The path of a profile's file, or the name of a preset.");
    camrig_value *examples = camrig_put_list(tree, named, "examples");
    for (size_t i = 0; i < type->presets.count; i++) {
        camrig_put_text(tree, examples, NULL, type->presets.items[i].key);
    }
}

static void schema_put_definitions(camrig_value *tree, const camrig_world *world) {
    camrig_value *definitions = camrig_put_map(tree, tree, "definitions");
    for (size_t i = 0; camrig_stage_type_at(world, i); i++) {
        schema_define_stage(tree, definitions, camrig_stage_type_at(world, i));
    }
    for (int phase = 0; phase < CAMRIG_PHASE_COUNT; phase++) {
        schema_define_phase(tree, definitions, world, (camrig_phase)phase);
    }
    for (size_t i = 0; camrig_profile_type_at(world, i); i++) {
        schema_define_profile(tree, definitions, camrig_profile_type_at(world, i));
    }
}

static void schema_put_header(camrig_value *tree, camrig_value *properties) {
    camrig_put_text(tree, camrig_put_map(tree, properties, "$schema"), "type", "string");
    camrig_put_number(tree, camrig_put_map(tree, properties, "format"), "const", CAMRIG_FORMAT);
    camrig_put_text(tree, camrig_put_map(tree, properties, "description"), "type", "string");
    schema_put_enum(tree, camrig_put_map(tree, properties, "axes"), camrig_convention_names());
    schema_put_range(tree, camrig_put_map(tree, properties, "units_per_metre"), "number", 1e-6, 1e6);
}

/* Beside a preset, keys may be paths and parts of stages, whose types only the preset knows. */
static void schema_put_rig(camrig_value *tree) {
    camrig_put_text(tree, tree, "type", "object");
    camrig_value *properties = (camrig_value *)camrig_member(tree, "properties");
    camrig_put_text(tree, camrig_put_map(tree, properties, "name"), "type", "string");
    camrig_value *presets = camrig_put_list(tree, camrig_put_map(tree, properties, "preset"), "enum");
    for (size_t i = 0; camrig_preset_at(i); i++) {
        camrig_put_text(tree, presets, NULL, camrig_preset_at(i)->name);
    }
    camrig_put_text(tree, camrig_put_list(tree, camrig_put_map(tree, tree, "if"), "required"), NULL, "preset");
    camrig_value *whole = camrig_put_map(tree, tree, "else");
    schema_put_header(tree, camrig_put_map(tree, whole, "properties"));
    properties = schema_put_object(tree, whole, camrig_object_table(CAMRIG_OBJECT_CAMERA), NULL);
    camrig_put_map(tree, properties, "name");
}

camrig_value *camrig_schema(const camrig_world *world, const char *kind) {
    bool is_rig = kind && strcmp(kind, "rig") == 0;
    const camrig_profile_type *profile = kind && !is_rig ? camrig_find_profile_type(world, kind) : NULL;
    if (kind && !is_rig && !profile) {
        return NULL;
    }
    camrig_value *tree = camrig_create_tree(camrig_get_allocator(world));
    camrig_put_text(tree, tree, "$schema", "http://json-schema.org/draft-07/schema#");
    camrig_put_text(tree, camrig_put_list(tree, tree, "required"), NULL, "format");
    schema_put_header(tree, camrig_put_map(tree, tree, "properties"));
    if (is_rig) {
        schema_put_rig(tree);
    } else if (profile) {
        schema_put_object(tree, tree, &profile->table, NULL);
    }
    schema_put_definitions(tree, world);
    return camrig_finish_tree(tree);
}
