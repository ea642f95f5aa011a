#include "stages/bounds.h"
#include "stages/catalogue.h"
#include "stages/drawing.h"
#include "stages/framing/platforms.h"

typedef struct {
    double inner_radius, outer_radius;
    cr_platforms platforms;
} leading_params;

typedef struct {
    cr_pivot camera;
    cr_floor floor;
    bool placed;
} leading_state;

static double leading_excess(const leading_params *params, double distance) {
    return distance - camrig_clamp(distance, params->inner_radius, params->outer_radius);
}

/* How much nearer it comes, given its distance at the tick's start and what that would be if it stood still. */
static double leading_pull(const camrig_stage *stage, double elapsed, double before, double after) {
    double was = leading_excess(stage->params, before);
    double now = leading_excess(stage->params, after);
    double time_outside = was == 0 && now != 0 ? elapsed * now / (after - before) : elapsed;
    return camrig_damp(camrig_make_damper(stage->routing->halflife, time_outside), 0, was, now);
}

/* Both offsets are level, from the goal to where the camera stands. It is drawn along the mean of their bearings and
 * then put at its distance, which keeps its arc the same in long ticks as in short ones. */
static camrig_vec3 leading_slide(const camrig_stage *stage, double elapsed, camrig_vec3 before, camrig_vec3 after) {
    double distance = camrig_length(after);
    double pull = leading_pull(stage, elapsed, camrig_length(before), distance);
    if (pull == 0) {
        return camrig_v3(0, 0, 0);
    }
    camrig_vec3 was = camrig_normalize(before, camrig_v3(0, -1, 0));
    camrig_vec3 now = camrig_normalize(after, was);
    camrig_vec3 drawn = camrig_add_scaled(after, camrig_normalize(camrig_add(was, now), now), -pull);
    return camrig_sub(camrig_scale(camrig_normalize(drawn, now), camrig_max(distance - pull, 0)), after);
}

static void leading_move(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                         cr_goal goal) {
    cr_pivot *camera = &((leading_state *)stage->state)->camera;
    camrig_vec3 before = camrig_into_frame(shot, camrig_sub(camera->position, goal.previous));
    camrig_vec3 after = camrig_into_frame(shot, camrig_sub(camera->position, goal.now));
    camrig_vec3 move =
        leading_slide(stage, context->elapsed, camrig_v3(before.x, before.y, 0), camrig_v3(after.x, after.y, 0));
    move.z = camrig_damp(camrig_make_damper(stage->routing->halflife, context->elapsed), 0, -before.z, -after.z);
    camera->position = camrig_add(camera->position, camrig_from_frame(shot, move));
}

static void leading_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const leading_params *params = stage->params;
    leading_state *state = stage->state;
    cr_goal way = cr_floor_goal(&params->platforms, &state->floor, stage, context, shot, state->camera.goal);
    camrig_vec3 goal = way.now;
    if (!state->placed) {
        double behind = cr_facing_yaw(shot, &stage->target->pose) - 90;
        double midway = (params->inner_radius + params->outer_radius) / 2;
        state->camera.position = camrig_add(goal, camrig_from_frame(shot, cr_on_ring(behind, midway, 0)));
    } else if (stage->snap || !cr_is_idle_tick(stage, context, state->camera.goal, goal)) {
        leading_move(stage, context, shot, way);
    }
    state->placed = true;
    state->camera.goal = goal;
    shot->position = state->camera.position;
    shot->body_anchor = goal;
}

static void leading_export(const camrig_stage *stage, camrig_handoff *handoff) {
    const leading_state *state = stage->state;
    *handoff = (camrig_handoff){
        .position = state->camera.position, .pivot = state->camera.goal, .has_position = state->placed};
}

/* It keeps the old camera's height, which then eases to its own. */
static void leading_adopt(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                          const camrig_handoff *handoff) {
    (void)context;
    leading_state *state = stage->state;
    camrig_vec3 goal = camrig_offset_point(stage, shot, &stage->target->pose);
    camrig_vec3 carry = camrig_into_frame(shot, camrig_sub(goal, handoff->pivot));
    state->camera.position = camrig_add(handoff->position, camrig_from_frame(shot, camrig_v3(carry.x, carry.y, 0)));
    state->placed = handoff->has_position;
}

static void leading_draw(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                         const camrig_painter *painter) {
    (void)context;
    const leading_params *params = stage->params;
    const leading_state *state = stage->state;
    cr_paint_ring(painter, shot, state->camera.goal, params->inner_radius, 0, CR_COLOUR_LIMIT);
    cr_paint_ring(painter, shot, state->camera.goal, params->outer_radius, 0, CR_COLOUR_PATH);
}

static camrig_result leading_finish(void *object, camrig_error *error) {
    const leading_params *params = object;
    return cr_check_order(error, "inner_radius", params->inner_radius, "outer_radius", params->outer_radius);
}

static const camrig_field leading_fields[] = {
    {CAMRIG_FIELD(leading_params, inner_radius, LENGTH), .unit = "m", .max = 1e6, .initial = {CAMRIG_NUMBER(2)},
     .help = "It backs away from a target that comes nearer than this."},
    {CAMRIG_FIELD(leading_params, outer_radius, LENGTH), .unit = "m", .max = 1e6, .initial = {CAMRIG_NUMBER(5)},
     .help = "It follows a target that goes farther than this."},
    CR_PLATFORMS_FIELD(leading_params),
};

static const camrig_field leading_state_fields[] = {
    CR_PIVOT_FIELDS(leading_state, camera),
    {CAMRIG_FIELD(leading_state, placed, BOOL)},
    CR_FLOOR_STATE_FIELD(leading_state),
};

const camrig_stage_type *cr_leading_follow_stage(void) {
    static const camrig_stage_type type = {
        .name = "leading_follow",
        .help = "Stands still while the target is within a band of distances, and is led along when it leaves.",
        .phase = CAMRIG_PHASE_BODY,
        .params = {CAMRIG_TABLE(leading_params, leading_fields), .finish = leading_finish},
        .state = {CAMRIG_TABLE(leading_state, leading_state_fields)},
        .evaluate = leading_evaluate,
        .export_pose = leading_export,
        .adopt_pose = leading_adopt,
        .draw = leading_draw,
    };
    return &type;
}
