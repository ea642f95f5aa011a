#include "camrig/services.h"
#include "stages/catalogue.h"

typedef struct {
    camrig_id subject;
    camrig_vec3 offset;
    double halflife;
} focus_params;

/* One over the distance. Blur grows with this, so a rack from far to near looks even. */
typedef struct {
    double nearness, goal;
} focus_state;

static bool focus_find_subject(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                               camrig_vec3 *point) {
    const focus_params *params = stage->params;
    camrig_pose pose = stage->target->pose;
    bool named = camrig_sample_object(context, params->subject, &pose);
    *point = !named && shot->has_look_at ? shot->look_at : pose.position;
    *point = camrig_add(*point, camrig_from_frame(shot, params->offset));
    return named || shot->has_look_at || stage->target->present;
}

static void focus_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const focus_params *params = stage->params;
    focus_state *state = stage->state;
    camrig_vec3 point;
    double depth = focus_find_subject(stage, context, shot, &point)
                       ? camrig_dot(camrig_sub(point, shot->position), camrig_forward(shot->rotation))
                       : shot->lens.focus_distance;
    double goal = 1 / camrig_max(depth, shot->lens.near_plane);
    camrig_damper damper = camrig_make_damper(stage->snap || shot->cut ? 0 : params->halflife, context->elapsed);
    state->nearness = camrig_damp(damper, state->nearness, state->goal, goal);
    state->goal = goal;
    shot->lens.focus_distance = 1 / state->nearness;
}

static const camrig_field focus_fields[] = {
    {CAMRIG_FIELD(focus_params, subject, REFERENCE), .kinds = 1U << CAMRIG_OBJECT_ENTITY | 1U << CAMRIG_OBJECT_GROUP,
     .help = "Whom to focus on. If not set, the point that the camera looks at, or else its target."},
    {CAMRIG_FIELD(focus_params, offset, OFFSET), .unit = "m", .help = "Added to that position."},
    {CAMRIG_FIELD(focus_params, halflife, NUMBER), .unit = "s", .max = 1000, .initial = {CAMRIG_NUMBER(0.1)},
     .help = "The time to pull focus halfway."},
};

const camrig_stage_type *cr_auto_focus_stage(void) {
    static const camrig_stage_type type = {
        .name = "auto_focus",
        .help = "Sets the lens's focus distance to the depth of the subject.",
        /* After all that moves the camera. */
        .phase = CAMRIG_PHASE_TURN,
        .params = {CAMRIG_TABLE(focus_params, focus_fields)},
        .state = {.size = sizeof(focus_state)},
        .evaluate = focus_evaluate,
    };
    return &type;
}
