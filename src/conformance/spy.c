#include "conformance/spy.h"

#include "camrig/services.h"

static const cr_spy *spy_of(const camrig_stage *stage) { return (const cr_spy *)stage->type; }

static void spy_demand(const cr_spy *spy, bool holds, const char *fault) {
    if (!holds && !*spy->fault) {
        *spy->fault = fault;
    }
}

static bool spy_is_finite(camrig_vec3 v) { return isfinite(v.x + v.y + v.z); }

static bool spy_is_rotation(camrig_quat q) { return fabs(camrig_quat_dot(q, q) - 1) < 1e-6; }

static void spy_on_shot(const cr_spy *spy, const camrig_shot *shot) {
    const camrig_lens *lens = &shot->lens;
    spy_demand(spy, spy_is_finite(shot->position), "the position is not finite");
    spy_demand(spy, spy_is_rotation(shot->rotation) && (!shot->turned || spy_is_rotation(shot->frame)),
               "a rotation is not finite or not of unit length");
    spy_demand(spy, isfinite(lens->fov + lens->near_plane + lens->far_plane + lens->half_height + lens->roll),
               "the lens is not finite");
    spy_demand(spy,
               spy_is_finite(shot->look_at) && spy_is_finite(shot->body_anchor) && spy_is_finite(shot->input_shift),
               "the look-at point, body anchor or input shift is not finite");
}

static void spy_on_line(void *user, camrig_vec3 from, camrig_vec3 to, uint32_t colour) {
    (void)colour;
    spy_demand(user, spy_is_finite(from) && spy_is_finite(to), "what it draws is not finite");
}

static void spy_on_text(void *user, camrig_vec3 position, const char *text, uint32_t colour) {
    (void)text;
    spy_on_line(user, position, position, colour);
}

static void spy_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    cr_spy spy = *spy_of(stage);
    camrig_vec3 before = shot->position;
    spy.real->evaluate(stage, context, shot);
    spy_on_shot(&spy, shot);
    spy_demand(&spy, spy.real->phase != CAMRIG_PHASE_TURN || camrig_same_vec3(before, shot->position),
               "a stage of the turn phase moved the camera");
    if (spy.real->draw && stage->snap) {
        spy.real->draw(stage, context, shot, &(camrig_painter){spy_on_line, spy_on_text, &spy});
    }
}

static void spy_constrain(const camrig_stage *stage, const camrig_context *context, camrig_vec3 safe,
                          camrig_shot *shot) {
    spy_of(stage)->real->constrain(stage, context, safe, shot);
    spy_on_shot(spy_of(stage), shot);
}

static void spy_limit_aim(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    spy_of(stage)->real->limit_aim(stage, context, shot);
    spy_on_shot(spy_of(stage), shot);
}

cr_spy cr_make_spy(const camrig_stage_type *real, const char **fault) {
    cr_spy spy = {*real, real, fault};
    spy.type.name = "stage_under_test";
    spy.type.evaluate = real->evaluate ? spy_evaluate : NULL;
    spy.type.constrain = real->constrain ? spy_constrain : NULL;
    spy.type.limit_aim = real->limit_aim ? spy_limit_aim : NULL;
    return spy;
}
