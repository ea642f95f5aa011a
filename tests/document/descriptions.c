#include "support.h"

#include <string.h>

typedef struct {
    double reach;
    int style;
} own_params;

static void own_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    (void)context;
    shot->position.x += ((const own_params *)stage->params)->reach;
}

static const camrig_field own_fields[] = {
    {CAMRIG_FIELD(own_params, reach, NUMBER), .max = 9, .initial = {CAMRIG_NUMBER(2)}, .help = "How far."},
    {CAMRIG_FIELD(own_params, style, CHOICE), .choices = (const char *const[]){"calm", "wild", NULL}, .help = "How."},
};
static const camrig_stage_type own_type = {
    "own", "Leans.", CAMRIG_PHASE_PULL, {CAMRIG_TABLE(own_params, own_fields)}, .evaluate = own_evaluate};

static void assert_is(const camrig_value *value, const char *json) {
    camrig_value *wanted = test_json("%s", json);
    cr_assert(value && camrig_same_value(value, wanted), "%s is not %s", camrig_format_json(value), json);
    camrig_free_json(wanted);
}

Test(descriptions, a_registered_stage_is_in_the_schema_and_the_catalogue) {
    camrig_world *world = camrig_create_world(NULL);
    assert_ok(world, camrig_register_stage(world, &own_type));
    camrig_value *schema = camrig_schema(world, "rig");
    const camrig_value *keys =
        camrig_member(camrig_member(camrig_member(schema, "definitions"), "stage.own"), "properties");
    assert_is(camrig_member(keys, "reach"),
              "{'description': 'How far.', 'default': 2, 'type': 'number', 'minimum': 0, 'maximum': 9}");
    assert_is(camrig_member(keys, "style"), "{'description': 'How.', 'default': 'calm', 'enum': ['calm', 'wild']}");
    camrig_value *catalogue = camrig_catalogue(world);
    const camrig_value *stages = camrig_member(catalogue, "stages");
    assert_is(&camrig_member(&stages->items[stages->count - 1], "fields")->items[2],
              "{'name': 'reach', 'kind': 'number', 'help': 'How far.', 'min': 0, 'max': 9, 'default': 2}");
    cr_assert_null(camrig_schema(world, "nothing"));
    camrig_free_tree(schema);
    camrig_free_tree(catalogue);
    camrig_destroy_world(world);
}

static size_t check_defaults(const camrig_value *fields, const camrig_value *actual) {
    size_t checked = 0;
    for (size_t i = 0; i < fields->count; i++) {
        const camrig_value *field = &fields->items[i];
        const char *name = camrig_member(field, "name")->text;
        const camrig_value *stated = camrig_member(field, "default");
        cr_assert_not_null(camrig_member(field, "help"), "%s has no help", name);
        if (!stated) {
            checked += check_defaults(camrig_member(field, "fields"), camrig_member(actual, name));
        } else if (stated->count == 0 && stated->kind != CAMRIG_VALUE_MAP) {
            cr_assert(camrig_same_value(stated, camrig_member(actual, name)), "%s", name);
            checked++;
        }
    }
    return checked;
}

Test(descriptions, the_stated_defaults_are_the_real_ones) {
    camrig_world *world = camrig_create_world(NULL);
    camrig_value *catalogue = camrig_catalogue(world);
    const camrig_value *stages = camrig_member(catalogue, "stages");
    for (size_t i = 0; i < stages->count; i++) {
        const char *name = camrig_member(&stages->items[i], "name")->text;
        const char *phase = camrig_member(&stages->items[i], "phase")->text;
        bool is_additive = strcmp(phase, "body") != 0 && strcmp(phase, "aim") != 0;
        camrig_camera camera = camrig_create_camera(world, name);
        test_set(world, camera.id, is_additive ? "additives[+]" : phase, "'%s'", name);
        camrig_value *actual = camrig_get(world, camera.id, is_additive ? "additives[0]" : phase, NULL);
        cr_assert_gt(check_defaults(camrig_member(&stages->items[i], "fields"), actual), 0);
        camrig_free_value(world, actual);
    }
    camrig_free_tree(catalogue);
    camrig_destroy_world(world);
}

Test(descriptions, running_out_of_memory_gives_null_and_leaks_nothing) {
    test_memory memory = {0};
    camrig_world *world = test_counted_world(&memory);
    size_t blocks = memory.blocks;
    for (int which = 0; which < 2; which++) {
        camrig_value *tree = NULL;
        for (size_t nth = 1; !tree; nth++) {
            cr_assert_eq(memory.blocks, blocks);
            test_fail_allocation(&memory, nth);
            tree = which ? camrig_schema(world, "rig") : camrig_catalogue(world);
            cr_assert_eq(test_allocation_failed(&memory), !tree);
        }
        camrig_free_tree(tree);
    }
    camrig_destroy_world(world);
}
