/* A stage with a field of every kind, written and read through the public calls. */
#include "support.h"

#include <camrig/curves.h>

typedef struct {
    double low, high;
} span;

typedef struct {
    bool flag;
    int count, size, curve;
    uint32_t mask;
    camrig_collider collider;
    double number, length;
    camrig_vec3 point, direction, extent, gains;
    camrig_name label;
    camrig_id friend;
    span limits, *extra;
    camrig_list spans;
} everything;

static camrig_result check_span(void *object, camrig_error *error) {
    const span *checked = object;
    return checked->low <= checked->high ? CAMRIG_OK : camrig_fail(error, CAMRIG_INVALID, "low", "it is above high");
}

static const camrig_field span_fields[] = {{CAMRIG_FIELD(span, low, NUMBER)},
                                           {CAMRIG_FIELD(span, high, NUMBER), .initial = {CAMRIG_NUMBER(1)}}};
static const camrig_table span_table = {CAMRIG_TABLE(span, span_fields), .finish = check_span};
static const camrig_field span_item = {.kind = CAMRIG_FIELD_STRUCT, .table = &span_table};
static const camrig_value wide[] = {{"high", CAMRIG_NUMBER(9)}};
static const camrig_value one_span[] = {{CAMRIG_MAP(wide)}};
static const char *const sizes[] = {"small", "large", NULL};

static const camrig_field fields[] = {
    {CAMRIG_FIELD(everything, flag, BOOL)},
    {CAMRIG_FIELD(everything, count, INT)},
    {CAMRIG_FIELD(everything, size, CHOICE), .choices = sizes},
    {CAMRIG_FIELD(everything, curve, CURVE), .initial = {CAMRIG_TEXT("smoothstep")}},
    {CAMRIG_FIELD(everything, mask, MASK)},
    {CAMRIG_FIELD(everything, collider, COLLIDER)},
    {CAMRIG_FIELD(everything, number, NUMBER)},
    {CAMRIG_FIELD(everything, length, LENGTH), .max = 5, .initial = {CAMRIG_NUMBER(2)}},
    {CAMRIG_FIELD(everything, point, POINT), .initial = {CAMRIG_VECTOR(0, -10, 0)}},
    {CAMRIG_FIELD(everything, direction, DIRECTION)},
    {CAMRIG_FIELD(everything, extent, EXTENT)},
    {CAMRIG_FIELD(everything, gains, PER_AXIS)},
    {CAMRIG_FIELD(everything, label, NAME)},
    {CAMRIG_FIELD(everything, friend, REFERENCE), .kinds = 1U << CAMRIG_OBJECT_ENTITY},
    {CAMRIG_FIELD(everything, limits, STRUCT), .table = &span_table, .initial = {CAMRIG_MAP(wide)}},
    {CAMRIG_FIELD(everything, extra, OPTIONAL), .table = &span_table},
    {CAMRIG_FIELD(everything, spans, LIST), .element = &span_item, .min = 1, .max = 2,
     .initial = {CAMRIG_LIST(one_span)}},
};

static void do_nothing(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    (void)stage;
    (void)context;
    (void)shot;
}

static const camrig_stage_type type = {"everything", .phase = CAMRIG_PHASE_AIM,
                                       .params = {CAMRIG_TABLE(everything, fields)}, .evaluate = do_nothing};

static const char full[] =
    "'flag': true, 'count': -3, 'size': 'large', 'curve': 'ease_in_expo', 'mask': 4294967295, 'collider': 77,"
    " 'number': 0.5, 'length': 300, 'point': [100, 200, 300], 'direction': [1, 2, 3], 'extent': [100, 200, 300],"
    " 'gains': [1, 2, -3], 'label': 'a', 'friend': 'hero', 'limits': {'low': 2}, 'extra': {}, 'spans': [{}, {'high': "
    "4}]";

static test_memory memory;
static camrig_world *world;
static camrig_id camera;

static void open_world(void) {
    world = test_counted_world(&memory);
    camrig_create_entity(world, "hero");
    assert_ok(world, camrig_register_stage(world, &type));
    camera = test_camera(world, NULL, "{'aim': 'everything'}").id;
}

static void close_world(void) {
    camrig_destroy_world(world);
    cr_assert_eq(memory.blocks, 0);
}

TestSuite(tables, .init = open_world, .fini = close_world);

static everything read_everything(camrig_axes axes, const char *members) {
    everything read;
    camrig_value *value = test_json("{%s}", members);
    assert_ok(world, camrig_read_struct(world, &type.params, value, &(camrig_edit_options){.axes = axes}, &read));
    camrig_free_json(value);
    return read;
}

Test(tables, each_kind_converts_in_its_own_way) {
    everything read = read_everything((camrig_axes){CAMRIG_Y_UP, 100}, full);
    cr_assert(read.flag && read.count == -3 && read.size == 1 && read.curve == CAMRIG_EASE_IN_EXPO);
    cr_assert(read.mask == UINT32_MAX && read.collider == 77 && read.number == 0.5 && read.length == 3);
    assert_near_vec3(read.point, camrig_v3(1, -3, 2), 0);
    assert_near_vec3(read.direction, camrig_v3(1, -3, 2), 0);
    assert_near_vec3(read.extent, camrig_v3(1, 3, 2), 0);
    assert_near_vec3(read.gains, camrig_v3(1, -3, 2), 0);
    cr_assert(read.limits.high == 9 && read.extra->high == 1 && read.spans.count == 2);
    camrig_release_struct(world, &type.params, &read);
}

Test(tables, defaults_mean_the_same_in_any_axes_and_fill_the_depth_of_a_2d_vector) {
    everything read = read_everything((camrig_axes){CAMRIG_2D_Y_DOWN, 16}, "'point': [16, 32]");
    assert_near_vec3(read.point, camrig_v3(1, -10, -2), 0);
    cr_assert(read.length == 2 && read.curve == CAMRIG_SMOOTHSTEP && !read.extra && read.spans.count == 1);
    camrig_release_struct(world, &type.params, &read);
}

Test(tables, what_is_written_is_read_back_in_every_convention) {
    camrig_value *written = test_json("{'type': 'everything', %s}", full);
    for (camrig_convention convention = CAMRIG_Z_UP; convention < CAMRIG_CONVENTION_COUNT; convention++) {
        camrig_edit_options options = {.axes = {convention, 100}, .omit_defaults = true};
        assert_ok(world, camrig_set(world, camera, "aim", written, &options));
        camrig_value *read = camrig_get(world, camera, "aim", &options);
        cr_assert(camrig_same_value(read, written), "%s", camrig_convention_names()[convention]);
        camrig_free_value(world, read);
    }
    camrig_free_json(written);
}

Test(tables, a_read_without_memory_fails_cleanly) {
    test_set(world, camera, "aim", "{'type': 'everything', 'label': 'a', 'extra': {}}");
    camrig_value *read = NULL;
    for (size_t nth = 1; !read; nth++) {
        test_fail_allocation(&memory, nth);
        read = camrig_get(world, camera, "", NULL);
        cr_assert_eq(read == NULL, test_allocation_failed(&memory));
    }
    camrig_free_value(world, read);
}

Test(tables, a_collider_keeps_all_64_bits) {
    const camrig_collider collider = UINT64_MAX - 1;
    assert_ok(world, camrig_set_ignored(world, camrig_as_camera(camera), &collider, 1));
    camrig_value *read = camrig_get(world, camera, "ignore[0]", NULL);
    cr_assert(read->kind == CAMRIG_VALUE_ID && read->id.index == UINT32_MAX - 1 && read->id.generation == UINT32_MAX);
    camrig_free_value(world, read);
}

Test(tables, an_error_gives_its_place_and_cause) {
    const char *const cases[][4] = {
        {"aim.flag", "1", "aim.flag", "expected true or false, found a number"},
        {"aim.count", "1.5", "aim.count", "not a whole number"},
        {"aim.count", "3e9", "aim.count", "out of range"},
        {"aim.mask", "-1", "aim.mask", "from 0 to 4294967295"},
        {"aim.number", "'1'", "aim.number", "expected a number, found text"},
        {"aim.length", "6", "aim.length", "6 is out of range: it must be from 0 to 5"},
        {"aim.size", "'larg'", "aim.size", "unknown choice \"larg\"; did you mean \"large\"?"},
        {"aim.size", "2", "aim.size", "expected the name of a choice"},
        {"aim.curve", "'EaseInSine'", "aim.curve", "\"ease_in_sine\"?"},
        {"aim.point", "[1, 2]", "aim.point", "three numbers"},
        {"aim.point", "[1, 2, null]", "aim.point", "three numbers"},
        {"aim.point", "4", "aim.point", "three numbers"},
        {"aim.extent", "[-1, 1, 1]", "aim.extent", "out of range"},
        {"aim.extent", "[1, -1, 1]", "aim.extent", "out of range"},
        {"aim.extent", "[1, 1, -1]", "aim.extent", "out of range"},
        {"aim.label", "[]", "aim.label", "expected text, found a list"},
        {"aim.label", "'0123456789012345678901234567890123456789012345678901234567890123'", "aim.label", "63 bytes"},
        {"aim.friend", "'heron'", "aim.friend", "unknown entity \"heron\"; did you mean \"hero\"?"},
        {"aim.friend", "3", "aim.friend", "expected a name"},
        {"aim.group", "'party'", "aim.group", "unknown group \"party\""},
        {"aim.limits", "null", "aim.limits", "expected an object, found null"},
        {"aim.limits.high", "-1", "aim.limits.low", "above high"},
        {"aim.extra.low", "0", "aim.extra", "is not set"},
        {"aim.spans", "{}", "aim.spans", "expected a list"},
        {"aim.spans", "[]", "aim.spans", "at least 1"},
        {"aim.spans", "[{}, {}, {}]", "aim.spans", "at most 2"},
        {"aim.spans", "[{}, {'hihg': 1}]", "aim.spans[1].hihg", "\"high\"?"},
        {"aim.spans[0].low", "10", "aim.spans[0].low", "above high"},
        {"aim", "{'type': 'everything', 'half_life': 1}", "aim.half_life", "\"halflife\"?"},
        {"aim", "{'type': 'lookat'}", "aim.type", "\"look_at\"?"},
        {"aim", "{'type': 1}", "aim", "expected a stage"},
        {"aim.halflive", "1", "aim.halflive", "\"halflife\"?"},
        {"aim.flag.x", "1", "aim.flag", "has no keys"},
        {"aim.point[0]", "1", "aim.point", "not a list"},
        {"aim.spans[-1]", "{}", "aim.spans", "expected an index"},
        {"aim.spans[0", "{}", "aim.spans", "expected an index"},
        {"aim.spans[4294967296]", "{}", "aim.spans", "expected an index"},
        {"aim.spans[0]low", "0", "aim.spans[0]", "expected a dot"},
    };
    for (size_t i = 0; i < CAMRIG_COUNT(cases); i++) {
        cr_assert_neq(test_try_set(world, camera, cases[i][0], "%s", cases[i][1]), CAMRIG_OK, "%s", cases[i][0]);
        camrig_error error = camrig_get_error(world);
        cr_assert_str_eq(error.place, cases[i][2]);
        assert_contains(error.cause, cases[i][3]);
    }
    cr_assert_eq(camrig_set_number(world, camera, NULL, 1), CAMRIG_INVALID);
}

Test(tables, a_range_is_reported_in_the_writer_s_units) {
    camrig_edit_options centimetres = {.axes = {CAMRIG_UNREAL, 100}};
    cr_assert_eq(camrig_set(world, camera, "aim.length", &(camrig_value){CAMRIG_NUMBER(600)}, &centimetres),
                 CAMRIG_INVALID);
    camrig_error error = camrig_get_error(world);
    assert_contains(error.cause, "600 is out of range: it must be from 0 to 500");
}

Test(tables, a_tree_that_is_wrongly_built_is_refused) {
    const camrig_value keyless[] = {{CAMRIG_NUMBER(1)}};
    const camrig_value values[] = {{.kind = CAMRIG_VALUE_TEXT}, {.kind = (camrig_value_kind)99}, {CAMRIG_MAP(keyless)}};
    const char *const paths[] = {"aim", "aim.size", "aim.label", "aim.friend", "aim.limits", "aim.number"};
    for (size_t i = 0; i < CAMRIG_COUNT(values) * CAMRIG_COUNT(paths); i++) {
        cr_assert_neq(
            camrig_set(world, camera, paths[i / CAMRIG_COUNT(values)], &values[i % CAMRIG_COUNT(values)], NULL),
            CAMRIG_OK);
    }
}

Test(tables, a_struct_that_fails_to_read_needs_no_freeing) {
    static const char *const other_keys[] = {"comment", NULL};
    const camrig_edit_options options = {camrig_default_axes(), .other_keys = other_keys};
    camrig_value *value = test_json("{'comment': 1, 'extra': {}, 'spans': [{'comment': 1}]}");
    everything read;
    cr_assert_eq(camrig_read_struct(world, &type.params, value, &options, &read), CAMRIG_UNKNOWN);
    camrig_error error = camrig_get_error(world);
    cr_assert_str_eq(error.place, "spans[0].comment");
    camrig_free_json(value);
}
