/* A sound stage with one fault put in at a time. The check must pass the first and name each fault. */
#include "support.h"

typedef struct {
    double halflife;
} drag_params;

typedef struct {
    camrig_vec3 position;
    double ticks;
} drag_state;

static const camrig_field drag_fields[] = {
    {CAMRIG_FIELD(drag_params, halflife, NUMBER), .max = 10, .initial = {CAMRIG_NUMBER(0.5)}, .help = "The lag."}};
static const camrig_field drag_state_fields[] = {{CAMRIG_FIELD(drag_state, position, POINT)}};

static void follow_lazily(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    drag_state *state = stage->state;
    camrig_damper damper = camrig_make_damper(((const drag_params *)stage->params)->halflife, context->elapsed);
    shot->position = state->position = camrig_damp_vec3(damper, state->position, shot->position, shot->position);
}

static void drag(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    if (stage->snap) {
        ((drag_state *)stage->state)->position = shot->position;
    }
    follow_lazily(stage, context, shot);
}

static camrig_stage_type drag_with(void (*evaluate)(const camrig_stage *, const camrig_context *, camrig_shot *)) {
    return (camrig_stage_type){.name = "drag",
                               .help = "Lags.",
                               .phase = CAMRIG_PHASE_PULL,
                               .params = {CAMRIG_TABLE(drag_params, drag_fields)},
                               .state = {CAMRIG_TABLE(drag_state, drag_state_fields)},
                               .evaluate = evaluate};
}

static void assert_caught(camrig_stage_type type, const char *cause) {
    camrig_error error = {0};
    cr_assert_eq(camrig_check_stage(&type, NULL, &error), CAMRIG_INVALID, "missed: %s", cause);
    assert_contains(error.cause, cause);
}

Test(bad_stages, the_sound_one_passes) {
    camrig_stage_type type = drag_with(drag);
    camrig_error error = {0};
    cr_assert_eq(camrig_check_stage(&type, NULL, &error), CAMRIG_OK, "%s", error.cause);
}

static void divide_by_a_field(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    drag(stage, context, shot);
    shot->position.z += 1 / ((const drag_params *)stage->params)->halflife;
}

static void divide_by_time(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    drag(stage, context, shot);
    shot->lens.fov += 0 / context->elapsed;
}

static void stretch_the_rotation(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    drag(stage, context, shot);
    shot->rotation.x += 0.1;
}

static void constrain_to_nowhere(const camrig_stage *stage, const camrig_context *context, camrig_vec3 safe,
                                 camrig_shot *shot) {
    (void)stage;
    (void)context;
    shot->position.x = safe.x * NAN;
}

Test(bad_stages, output_that_is_not_finite) {
    assert_caught(drag_with(divide_by_a_field), "position is not finite");
    assert_caught(drag_with(divide_by_time), "lens is not finite");
    assert_caught(drag_with(stretch_the_rotation), "unit length");
    camrig_stage_type guard = drag_with(NULL);
    guard.constrain = constrain_to_nowhere;
    assert_caught(guard, "position is not finite");
}

static void lerp_each_frame(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    camrig_context fixed = *context;
    fixed.elapsed = 1 / 60.0;
    drag(stage, &fixed, shot);
}

static void count_ticks(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    drag_state *state = stage->state;
    state->ticks++;
    shot->position.z += context->elapsed > 0 ? state->ticks : 0;
    state->position = context->elapsed > 0 ? shot->position : state->position;
    shot->position = state->position;
}

Test(bad_stages, a_change_on_a_step_of_length_0) {
    assert_caught(drag_with(lerp_each_frame), "length 0 moved the camera");
    assert_caught(drag_with(count_ticks), "length 0 changed its state");
}

static void remember_outside(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    static double clock;
    clock += context->elapsed;
    drag(stage, context, shot);
    shot->position.z += clock;
}

Test(bad_stages, a_memory_outside_the_state) { assert_caught(drag_with(remember_outside), "outside its state"); }

static void start_from_the_last_pose(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    if (stage->snap) {
        ((drag_state *)stage->state)->position = context->start_position;
    }
    follow_lazily(stage, context, shot);
}

Test(bad_stages, a_snap_that_remembers) {
    static const camrig_field kept[] = {{CAMRIG_FIELD(drag_state, position, POINT), .kept = true}};
    camrig_stage_type type = drag_with(follow_lazily);
    type.state.fields = kept;
    assert_caught(type, "after a snap");
    assert_caught(drag_with(start_from_the_last_pose), "after a snap");
}

Test(bad_stages, a_snap_that_is_ignored) { assert_caught(drag_with(follow_lazily), "does not start settled"); }

Test(bad_stages, a_point_that_is_not_listed) {
    camrig_stage_type type = drag_with(drag);
    type.state.count = 0;
    assert_caught(type, "origin shift");
}

static camrig_result halve_on_every_load(void *object, camrig_error *error) {
    (void)error;
    ((drag_params *)object)->halflife /= 2;
    return CAMRIG_OK;
}

static camrig_result push_out_of_range(void *object, camrig_error *error) {
    (void)error;
    ((drag_params *)object)->halflife += 20;
    return CAMRIG_OK;
}

Test(bad_stages, fields_that_do_not_round_trip) {
    camrig_stage_type type = drag_with(drag);
    type.params.finish = halve_on_every_load;
    assert_caught(type, "a save and load changed");
    type.params.finish = push_out_of_range;
    assert_caught(type, "does not load");
}

Test(bad_stages, a_record_that_is_wrong) {
    static const camrig_field unexplained[] = {{CAMRIG_FIELD(drag_params, halflife, NUMBER), .max = 10}};
    camrig_stage_type type = drag_with(drag);
    type.phase = CAMRIG_PHASE_TURN;
    assert_caught(type, "turn phase moved");
    type.params.fields = unexplained;
    assert_caught(type, "\"halflife\" has no help");
    type.params.size = 1;
    assert_caught(type, "outside its struct");
    cr_assert_eq(camrig_check_stage(NULL, NULL, NULL), CAMRIG_INVALID);
}

static void keep_halflife(void *user, const camrig_value *first, const camrig_value *later) {
    const camrig_value *halflives[] = {camrig_member(first, "halflife"), camrig_member(later, "halflife")};
    *(double *)user = camrig_min(halflives[0] ? halflives[0]->number : 1, halflives[1] ? halflives[1]->number : 1);
}

Test(bad_stages, the_failing_fields_are_shown) {
    double halflife = -1;
    camrig_stage_type type = drag_with(divide_by_a_field);
    camrig_conformance_def def = camrig_default_conformance_def();
    def.show_failure = keep_halflife;
    def.user = &halflife;
    camrig_error error;
    cr_assert_eq(camrig_check_stage(&type, &def, &error), CAMRIG_INVALID);
    assert_near(halflife, 0, 0);
    assert_contains(error.cause, "(seed ");
    assert_contains(error.place, "drag");
}
