#include "liars.h"

typedef struct {
    int lie, with;
    double after;
    bool late;
} liar_params;

static const double bad_numbers[FUZZ_BAD_NUMBERS] = {NAN, INFINITY, -INFINITY, 1e300};

static void lie(const camrig_stage *stage, camrig_shot *shot, bool late) {
    const liar_params *params = stage->params;
    double *const parts[FUZZ_LIES] = {
        &shot->position.x,       &shot->position.z,    &shot->rotation.w,      &shot->rotation.y,     &shot->look_at.y,
        &shot->lens.fov,         &shot->lens.roll,     &shot->lens.near_plane, &shot->lens.far_plane, &shot->frame.x,
        &shot->lens.half_height, &shot->input_shift.x, &shot->body_anchor.x,   &shot->frame.w};
    if (params->late == late && *(const double *)stage->state >= params->after) {
        *parts[params->lie] = bad_numbers[params->with];
    }
}

static void liar_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    *(double *)stage->state += context->elapsed;
    lie(stage, shot, false);
}

static void liar_constrain(const camrig_stage *stage, const camrig_context *context, camrig_vec3 safe,
                           camrig_shot *shot) {
    (void)context;
    (void)safe;
    lie(stage, shot, true);
}

static const camrig_field liar_fields[] = {
    {CAMRIG_FIELD(liar_params, lie, INT), .max = FUZZ_LIES - 1, .initial = {CAMRIG_NUMBER(4)}},
    {CAMRIG_FIELD(liar_params, with, INT), .max = FUZZ_BAD_NUMBERS - 1},
    {CAMRIG_FIELD(liar_params, after, NUMBER), .max = 10},
    {CAMRIG_FIELD(liar_params, late, BOOL)},
};

#define LIAR(title, its_phase)                                                                                         \
    {                                                                                                                  \
        .name = (title), .phase = CAMRIG_PHASE_##its_phase, .params = {CAMRIG_TABLE(liar_params, liar_fields)},        \
        .state = {.size = sizeof(double)}, .evaluate = liar_evaluate, .constrain = liar_constrain                      \
    }

const camrig_stage_type *const *fuzz_liars(void) {
    static const camrig_stage_type types[FUZZ_LIARS] = {LIAR("lying_body", BODY),       LIAR("lying_aim", AIM),
                                                        LIAR("lying_frame", FRAME),     LIAR("lying_pull", PULL),
                                                        LIAR("lying_collide", COLLIDE), LIAR("lying_noise", NOISE)};
    static const camrig_stage_type *const list[FUZZ_LIARS] = {types,     types + 1, types + 2,
                                                              types + 3, types + 4, types + 5};
    return list;
}

static bool lying_sweep(void *user, const camrig_sweep *sweep, camrig_hit *hit) {
    unsigned call = (*(unsigned *)user)++;
    double bad = bad_numbers[call / 8 % FUZZ_BAD_NUMBERS];
    *hit = (camrig_hit){call % 8 == 1 ? bad : 0.25 * (call % 7) - 0.25,
                        {call % 8 == 3 ? bad : 0, call % 3, 0},
                        call % 5,
                        call % 11 == 0};
    return sweep->radius >= 0 && call % 8 != 6;
}

static camrig_clearing lying_push_out(void *user, const camrig_sphere *sphere, camrig_vec3 *centre) {
    unsigned call = (*(unsigned *)user)++;
    *centre = camrig_add(sphere->centre, camrig_v3(call % 2 ? bad_numbers[call / 2 % FUZZ_BAD_NUMBERS] : 1, 0, 0));
    return (camrig_clearing)(call % 5 % 4);
}

camrig_physics fuzz_lying_physics(unsigned *calls) { return (camrig_physics){lying_sweep, lying_push_out, calls}; }
