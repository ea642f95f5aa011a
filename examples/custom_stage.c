/* A stage from outside the library. One record makes it load from JSON, validate and appear in the schema. */
#include <camrig/camrig.h>
#include <camrig/json.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    double gain, max_roll, halflife;
} lean_params;

/* A point that trails the camera: the gap between them is a smooth measure of its speed. */
typedef struct {
    camrig_vec3 trail, previous;
} lean_state;

static void lean_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const lean_params *params = (const lean_params *)stage->params;
    lean_state *state = (lean_state *)stage->state;
    if (stage->snap) {
        state->trail = state->previous = shot->position;
    }
    camrig_damper damper = camrig_make_damper(params->halflife, context->elapsed);
    state->trail = camrig_damp_vec3(damper, state->trail, state->previous, shot->position);
    state->previous = shot->position;

    double gap = camrig_dot(camrig_sub(shot->position, state->trail), camrig_right(shot->rotation));
    shot->lens.roll += camrig_clamp(params->gain * gap, -params->max_roll, params->max_roll);
}

/* Members are named in the order of their declaration, which C++ insists on. */
static const camrig_field lean_fields[] = {
    {CAMRIG_FIELD(lean_params, gain, NUMBER), .help = "Roll for each metre that the camera has lately moved sideways.",
     .unit = "deg/m", .min = -90, .max = 90, .initial = {CAMRIG_NUMBER(3)}},
    {CAMRIG_FIELD(lean_params, max_roll, NUMBER), .help = "The most that it leans.", .unit = "deg", .max = 45,
     .initial = {CAMRIG_NUMBER(8)}},
    {CAMRIG_FIELD(lean_params, halflife, NUMBER), .help = "The time to come halfway upright after stopping.",
     .unit = "s", .max = 10, .initial = {CAMRIG_NUMBER(0.2)}},
};

/* Listing the points lets a warp or an origin shift move them. */
static const camrig_field lean_state_fields[] = {
    {CAMRIG_FIELD(lean_state, trail, POINT)},
    {CAMRIG_FIELD(lean_state, previous, POINT)},
};

static const camrig_stage_type lean = {
    .name = "lean",
    .help = "Rolls the camera into sideways movement.",
    .phase = CAMRIG_PHASE_TURN,
    .params = {CAMRIG_TABLE(lean_params, lean_fields)},
    .state = {CAMRIG_TABLE(lean_state, lean_state_fields)},
    .evaluate = lean_evaluate,
};

static camrig_camera load(camrig_world *world, const char *text, camrig_error *error) {
    camrig_value *tree = camrig_parse_json(text, strlen(text), error);
    camrig_camera camera = {{0, 0}, 0};
    if (tree) {
        camrig_document rig = {.value = tree};
        camera = camrig_load_rig(world, NULL, &rig, error);
    }
    camrig_free_json(tree);
    return camera;
}

static bool it_runs(camrig_world *world) {
    const char *rig = "{\"format\": 1, \"target\": \"hero\", \"body\": {\"type\": \"follow\", \"offset\": [0, -5, 2]},"
                      " \"additives\": [{\"type\": \"lean\", \"gain\": 2}]}";
    camrig_error error;
    camrig_entity hero = camrig_create_entity(world, "hero");
    if (!camrig_is_id(load(world, rig, &error).id)) {
        printf("%s: %s\n", error.place, error.cause);
        return false;
    }
    for (int frame = 0; frame < 120; frame++) {
        camrig_set_entity_position(world, hero, camrig_v3(frame * 0.1, 0, 0));
        camrig_step(world, 1.0 / 60);
    }
    double roll = camrig_get_view(world, 0).lens.roll;
    printf("strafing at 6 m/s, it leans by %.2f degrees\n", roll);
    return roll > 3 && roll < 4;
}

static bool it_validates(camrig_world *world) {
    camrig_error error = {.code = CAMRIG_OK};
    load(world, "{\"format\": 1, \"additives\": [{\"type\": \"lean\", \"max_roll\": 60}]}", &error);
    printf("a bad rig is refused: %s: %s\n", error.place, error.cause);
    return error.code == CAMRIG_INVALID;
}

static bool it_is_in_the_schema(const camrig_world *world) {
    camrig_value *schema = camrig_schema(world, "rig");
    char *text = schema ? camrig_format_json(schema) : NULL;
    bool found = text && strstr(text, lean.help);
    printf("the schema %s it\n", found ? "describes" : "lacks");
    free(text);
    camrig_free_tree(schema);
    return found;
}

static bool it_conforms(void) {
    camrig_error error;
    bool conforms = camrig_check_stage(&lean, NULL, &error) == CAMRIG_OK;
    printf("the conformance check: %s\n", conforms ? "passed" : error.cause);
    return conforms;
}

int main(void) {
    camrig_world *world = camrig_create_world(NULL);
    bool works = world && camrig_register_stage(world, &lean) == CAMRIG_OK && it_runs(world) && it_validates(world) &&
                 it_is_in_the_schema(world) && it_conforms();
    camrig_destroy_world(world);
    return works ? 0 : 1;
}
