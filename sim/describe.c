#include "describe.h"

#include "actions.h"
#include "loader.h"

#include <string.h>

static void put_required(camrig_value *tree, camrig_value *map, const char *const *keys) {
    camrig_value *list = (camrig_value *)camrig_member(map, "required");
    list = list ? list : camrig_put_list(tree, map, "required");
    for (; *keys; keys++) {
        camrig_put_text(tree, list, NULL, *keys);
    }
}

/* A required key has no default, and an action without a "view" does not always mean view 0. */
static void drop_defaults(camrig_value *tree, const camrig_value *fields, const char *const *required) {
    for (size_t i = 0; fields && i < fields->count; i++) {
        const camrig_value *name = camrig_member(&fields->items[i], "name");
        if (name && (sim_is_among(name->text, required) || strcmp(name->text, "view") == 0)) {
            camrig_put(tree, (camrig_value *)&fields->items[i], "default", (camrig_value){0});
        }
    }
}

static void put_entry(camrig_value *tree, camrig_value *list, const char *name, const char *help,
                      const camrig_table *table, const char *const *required) {
    camrig_value *entry = camrig_put_map(tree, list, NULL);
    camrig_put_text(tree, entry, "name", name);
    camrig_put_text(tree, entry, "help", help);
    put_required(tree, entry, required);
    camrig_put_table_fields(tree, entry, table);
    drop_defaults(tree, camrig_member(entry, "fields"), required);
}

camrig_value *sim_catalogue(const camrig_world *world) {
    camrig_value *tree = camrig_catalogue(world);
    camrig_value *list = camrig_put_list(tree, tree, "scene");
    put_entry(tree, list, "scene", "The file itself.", sim_scene_table(), SIM_KEYS("format", "duration"));
    put_entry(tree, list, "level", "A mesh to collide with: OBJ or glTF.", sim_level_table(), SIM_KEYS("file"));
    put_entry(tree, list, "box", "An item of \"boxes\": solid, and square to the axes or to its entity.",
              sim_box_table(), SIM_KEYS("min", "max"));
    put_entry(tree, list, "entity", "What a scene's entity has beside its fields and its \"track\".",
              sim_sampling_table(), SIM_KEYS("name"));
    put_entry(tree, list, "key", "An item of an entity's \"track\".", sim_key_table(), SIM_KEYS("t"));
    put_entry(tree, list, "node", "A \"track\" that is a node of the animated glTF \"file\".", sim_node_track_table(),
              SIM_KEYS("file", "node"));
    list = camrig_put_list(tree, tree, "actions");
    const sim_action_type *type = NULL;
    for (size_t i = 0; (type = sim_action_type_at(i)) != NULL; i++) {
        put_entry(tree, list, type->name, type->help, &type->table, type->required);
    }
    return camrig_finish_tree(tree);
}

static void put_typed(camrig_value *tree, camrig_value *parent, const char *key, const char *type) {
    camrig_put_text(tree, camrig_put_map(tree, parent, key), "type", type);
}

/* The schema of the list's items. */
static camrig_value *put_array(camrig_value *tree, camrig_value *parent, const char *key) {
    camrig_value *schema = camrig_put_map(tree, parent, key);
    camrig_put_text(tree, schema, "type", "array");
    return camrig_put_map(tree, schema, "items");
}

/* The list of alternatives, to add those beside a path to. */
static camrig_value *put_path_or(camrig_value *tree, camrig_value *schema) {
    camrig_value *options = camrig_put_list(tree, schema, "anyOf");
    put_typed(tree, options, NULL, "string");
    return options;
}

/* Its properties. */
static camrig_value *put_object(camrig_value *tree, camrig_value *schema, const camrig_table *table,
                                const char *const *required) {
    put_required(tree, schema, required);
    return camrig_put_table_schema(tree, schema, table);
}

static camrig_value *put_named(camrig_value *tree, camrig_value *schema, camrig_object_kind kind) {
    camrig_value *properties = camrig_put_table_schema(tree, schema, camrig_object_table(kind));
    put_typed(tree, properties, "name", "string");
    return properties;
}

static void put_entity(camrig_value *tree, camrig_value *schema) {
    put_object(tree, schema, sim_sampling_table(), SIM_KEYS("name"));
    camrig_value *track = camrig_put_map(tree, put_named(tree, schema, CAMRIG_OBJECT_ENTITY), "track");
    camrig_value *options = put_path_or(tree, track);
    put_object(tree, put_array(tree, options, NULL), sim_key_table(), SIM_KEYS("t"));
    camrig_value *node = camrig_put_map(tree, options, NULL);
    put_typed(tree, put_object(tree, node, sim_node_track_table(), SIM_KEYS("file", "node")), "file", "string");
}

/* Overrides may be paths and parts of stages, whose types only the base knows. */
static void put_camera(camrig_value *tree, camrig_value *schema) {
    camrig_value *options = put_path_or(tree, schema);
    put_named(tree, camrig_put_map(tree, options, NULL), CAMRIG_OBJECT_CAMERA);
    for (const char *const *base = SIM_KEYS("rig", "preset"); *base; base++) {
        camrig_value *based = camrig_put_map(tree, options, NULL);
        camrig_put_text(tree, based, "type", "object");
        put_required(tree, based, SIM_KEYS(*base));
        put_typed(tree, camrig_put_map(tree, based, "properties"), *base, "string");
    }
}

static void put_actions(camrig_value *tree, camrig_value *schema) {
    camrig_value *options = camrig_put_list(tree, schema, "anyOf");
    const sim_action_type *type = NULL;
    for (size_t i = 0; (type = sim_action_type_at(i)) != NULL; i++) {
        camrig_value *action = camrig_put_map(tree, options, NULL);
        camrig_put_text(tree, action, "description", type->help);
        put_required(tree, action, SIM_KEYS("t", "do"));
        camrig_value *properties = put_object(tree, action, &type->table, type->required);
        put_typed(tree, properties, "t", "number");
        camrig_put_text(tree, camrig_put_map(tree, properties, "do"), "const", type->name);
        if (type->any_value) {
            camrig_put_map(tree, properties, "value");
        }
    }
}

camrig_value *sim_schema(const camrig_world *world) {
    camrig_value *tree = camrig_schema(world, NULL);
    camrig_put_table_schema(tree, tree, camrig_object_table(CAMRIG_OBJECT_SETTINGS));
    camrig_value *properties = put_object(tree, tree, sim_scene_table(), SIM_KEYS("duration"));
    camrig_value *level = camrig_put_map(tree, put_path_or(tree, camrig_put_map(tree, properties, "level")), NULL);
    put_typed(tree, put_object(tree, level, sim_level_table(), SIM_KEYS("file")), "file", "string");
    put_object(tree, put_array(tree, properties, "boxes"), sim_box_table(), SIM_KEYS("min", "max"));
    put_entity(tree, put_array(tree, properties, "entities"));
    camrig_value *group = put_array(tree, properties, "groups");
    put_required(tree, group, SIM_KEYS("name"));
    put_named(tree, group, CAMRIG_OBJECT_GROUP);
    put_camera(tree, put_array(tree, properties, "cameras"));
    camrig_put_table_schema(tree, put_array(tree, properties, "views"), camrig_object_table(CAMRIG_OBJECT_VIEW));
    put_actions(tree, put_array(tree, properties, "timeline"));
    return camrig_finish_tree(tree);
}
