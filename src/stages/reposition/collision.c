#include "stages/catalogue.h"
#include "stages/drawing.h"
#include "stages/reposition/boom.h"
#include "stages/reposition/gaze.h"

/* The farthest that an orthographic camera backs away, in radii of its probe. */
#define COLLISION_BACKING 6
enum { COLLISION_MOST_HALVINGS = 12 };

typedef struct {
    camrig_vec3 anchor_offset;
    double inner_radius, outer_radius;
    uint32_t mask;
    cr_boom_settings boom;
} collision_params;

typedef struct {
    cr_boom boom; /* a camera without a boom uses only its solid */
    cr_gaze gaze;
    bool had_boom;
} collision_state;

static cr_probe collision_probe(const collision_params *params, const camrig_context *context,
                                const camrig_shot *shot) {
    double needed = cr_probe_least_radius(context, &shot->lens);
    return (cr_probe){context, params->mask, camrig_max(params->inner_radius, needed)};
}

/* Pulling an orthographic lens in would change nothing but what it clips. */
static bool collision_has_boom(const camrig_stage *stage, const camrig_shot *shot) {
    return stage->target->present && !shot->boomless && !shot->lens.orthographic;
}

static bool collision_move_boom(const camrig_stage *stage, cr_probe probe, const camrig_shot *shot, bool snap) {
    const collision_params *params = stage->params;
    collision_state *state = stage->state;
    const camrig_target *target = stage->target;
    camrig_vec3 offset = camrig_from_frame(shot, params->anchor_offset);
    cr_boom_input input = {.settings = &params->boom,
                           .probe = probe,
                           .shot = shot,
                           .feet = target->pose.position,
                           .root = camrig_add(target->pose.position, offset),
                           .wanted = shot->position,
                           .up = camrig_from_frame(shot, camrig_v3(0, 0, 1)),
                           .margin = camrig_max(params->outer_radius - probe.radius, 0),
                           .snap = snap};
    if (stage->changed) {
        input.root_jump = camrig_sub(camrig_add(target->previous.position, offset), state->boom.root);
    }
    return cr_move_boom(&state->boom, &input);
}

/* Backing away changes nothing in an orthographic picture, so that is how such a camera clears what is in its place. */
static camrig_vec3 collision_back_away(cr_probe probe, const camrig_shot *shot) {
    camrig_vec3 place = shot->position;
    if (!shot->lens.orthographic || cr_probe_push(probe, &place) == CAMRIG_CLEAR) {
        return shot->position;
    }
    camrig_vec3 behind =
        camrig_add_scaled(shot->position, camrig_forward(shot->rotation), -COLLISION_BACKING * probe.radius);
    double reach = cr_probe_reach(probe, behind, shot->position);
    return reach > 0 ? camrig_lerp(behind, shot->position, reach) : shot->position;
}

static bool collision_move_freely(const camrig_stage *stage, cr_probe probe, const camrig_shot *shot, bool snap) {
    const collision_params *params = stage->params;
    cr_boom *boom = &((collision_state *)stage->state)->boom;
    cr_travel travel = {probe, &shot->lens, collision_back_away(probe, shot), shot->position,
                        .max_speed = params->boom.max_speed};
    bool has_way = snap || (cr_move_solid(&boom->solid, &travel) && cr_solid_has_way(&boom->solid, &travel));
    if (snap || !has_way) {
        cr_place_solid(&boom->solid, &travel, travel.goal);
    }
    return has_way;
}

static void collision_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    collision_state *state = stage->state;
    cr_probe probe = collision_probe(stage->params, context, shot);
    bool snap = stage->snap || shot->cut;
    bool has_boom = collision_has_boom(stage, shot);
    bool had_room = !state->boom.solid.no_room;
    if (has_boom && !state->had_boom && !snap) {
        cr_attach_boom(&state->boom);
    }
    bool has_way =
        has_boom ? collision_move_boom(stage, probe, shot, snap) : collision_move_freely(stage, probe, shot, snap);
    state->had_boom = has_boom;
    if (had_room && state->boom.solid.no_room) {
        camrig_report(stage, context, (camrig_event){.kind = CAMRIG_EVENT_NO_ROOM});
    }
    cr_move_shot_steadily(&state->gaze, shot, state->boom.solid.position, context->elapsed, snap || !has_way);
    shot->cut = shot->cut || !has_way;
}

static void collision_shorten_near_plane(cr_probe probe, camrig_shot *shot) {
    for (int i = 0; i < COLLISION_MOST_HALVINGS && !shot->lens.orthographic; i++) {
        camrig_vec3 place = shot->position;
        probe.radius = cr_probe_least_radius(probe.context, &shot->lens);
        if (cr_probe_push(probe, &place) == CAMRIG_CLEAR) {
            return;
        }
        shot->lens.near_plane /= 2;
    }
}

static void collision_constrain(const camrig_stage *stage, const camrig_context *context, camrig_vec3 safe,
                                camrig_shot *shot) {
    const cr_solid *solid = &((const collision_state *)stage->state)->boom.solid;
    cr_probe probe = collision_probe(stage->params, context, shot);
    bool known = camrig_same_vec3(shot->position, solid->position) && camrig_same_vec3(safe, solid->position) &&
                 probe.radius <= solid->radius;
    if (known) {
        return;
    }
    cr_slide slide = cr_probe_slide(probe, &shot->lens, safe, shot->position);
    /* A blend or a shake can bring a lens that does not fit where the camera's own does, and no event tells of that. */
    bool cramped = slide.no_room && !solid->no_room;
    if (cramped && camrig_same_vec3(safe, shot->position)) {
        collision_shorten_near_plane(probe, shot);
    } else {
        shot->position = slide.position;
    }
}

static void collision_draw(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                           const camrig_painter *painter) {
    const collision_params *params = stage->params;
    const cr_solid *solid = &((const collision_state *)stage->state)->boom.solid;
    double inner = collision_probe(params, context, shot).radius;
    cr_draw_solid(solid, painter);
    camrig_paint_sphere(painter, solid->position, camrig_max(params->outer_radius, inner), CR_COLOUR_LIMIT);
}

static const camrig_field collision_fields[] = {
    {CAMRIG_FIELD(collision_params, anchor_offset, OFFSET), .unit = "m", .initial = {CAMRIG_VECTOR(0, 0, 1.5)},
     .help = "Where the boom starts, measured from the target. The camera pulls in toward this point."},
    {CAMRIG_FIELD(collision_params, inner_radius, LENGTH), .unit = "m", .max = 100, .initial = {CAMRIG_NUMBER(0.15)},
     .help = "The camera never comes nearer to a surface. It grows by itself to cover the near plane."},
    {CAMRIG_FIELD(collision_params, outer_radius, LENGTH), .unit = "m", .max = 100, .initial = {CAMRIG_NUMBER(0.45)},
     .help = "The distance from a wall behind it that the camera eases to when there is room."},
    {CR_BOOM_FIELD(collision_params, halflife, NUMBER), .unit = "s", .max = 60, .initial = {CAMRIG_NUMBER(0.15)},
     .help = "The time to ease halfway back out. Pulling in is as quick as the walls need."},
    {CR_BOOM_FIELD(collision_params, hold_time, NUMBER), .unit = "s", .max = 60,
     .help = "Stays in for at least this long after an obstacle, so that a row of pillars does not pump the camera."},
    {CAMRIG_FIELD(collision_params, mask, MASK), .initial = {CAMRIG_NUMBER(UINT32_MAX)},
     .help = "The layers that stop the camera."},
    CR_BOOM_FIELDS(collision_params, 15),
};

static const char *const collision_retired[] = {"side_probes", "side_angle", "side_strength", "ceiling_angle", NULL};

static const camrig_field collision_state_fields[] = {
    CR_BOOM_STATE_FIELDS(collision_state),
    {CAMRIG_FIELD(collision_state, had_boom, BOOL)},
};

const camrig_stage_type *cr_collision_stage(void) {
    static const camrig_stage_type type = {
        .name = "collision",
        .help =
            "Makes the camera solid: it pulls in ahead of walls and slides along them, through shake and blends too.",
        .phase = CAMRIG_PHASE_COLLIDE,
        .params = {CAMRIG_TABLE(collision_params, collision_fields), .retired = collision_retired},
        .state = {CAMRIG_TABLE(collision_state, collision_state_fields)},
        .evaluate = collision_evaluate,
        .constrain = collision_constrain,
        .draw = collision_draw,
    };
    return &type;
}
