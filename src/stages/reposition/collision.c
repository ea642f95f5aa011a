#include "stages/catalogue.h"
#include "stages/reposition/probe.h"

enum { COLLISION_HOLD_SLOTS = 8 };

/* The tether starts this far along the anchor's offset, since the target itself often lies in the floor. */
#define COLLISION_TETHER_START (1.0 / 3)
/* Metres that the anchor stays short of a surface across the tether, so that it is pushed out on the target's side. */
#define COLLISION_TETHER_GAP 1e-3
/* A share this small is rounding. Dropping it leaves a free camera exactly where the body put it. */
#define COLLISION_NEGLIGIBLE 1e-9

typedef struct {
    camrig_vec3 anchor_offset;
    double inner_radius, outer_radius;
    double halflife;
    double hold_time;
    uint32_t mask;
    bool tether;
    int side_probes;
    double side_angle, side_strength;
    double ceiling_angle;
} collision_params;

/* Fractions of the boom, not world offsets: an offset would swing into walls as the camera orbits. */
typedef struct {
    double boom_fraction, goal_fraction;
    double tether_fraction;
    camrig_vec3 root; /* the anchor before it is pushed or tethered */
    camrig_vec3 anchor, wanted, position;
    camrig_vec3 drift;                   /* what is left of the jump that a new target or anchor would have been */
    double clearance;                    /* what this tick's sweeps proved to be empty round `position` */
    double lowest[COLLISION_HOLD_SLOTS]; /* the least goal of each recent slice of time, newest first */
    double slot_age;
    bool no_room;
} collision_state;

typedef struct {
    camrig_vec3 anchor, wanted;
    cr_probe probe; /* of the inner radius */
    double outer, length;
    double outer_free, inner_free; /* how far each sphere gets; negative if the outer one starts overlapped */
    bool no_room;
} collision_boom;

static cr_probe collision_probe(const collision_params *params, const camrig_context *context,
                                const camrig_shot *shot) {
    double needed = cr_probe_least_radius(context, &shot->lens);
    return (cr_probe){context, params->mask, camrig_max(params->inner_radius, needed)};
}

/* How far short of the inner sphere's hit the camera may rest, where the outer one only grazes a wall. */
static double collision_margin(const collision_boom *boom) { return 4 * (boom->outer - boom->probe.radius); }

static void collision_move_anchor(collision_boom *boom, camrig_vec3 anchor) {
    boom->wanted = camrig_add(boom->wanted, camrig_sub(anchor, boom->anchor));
    boom->anchor = anchor;
}

/* The inner sphere gets at least as far as the outer one, so it goes on from there. False if it starts overlapped. */
static bool collision_sweep_inner(collision_boom *boom) {
    double start = camrig_max(boom->outer_free, 0);
    double end = boom->length + collision_margin(boom);
    camrig_vec3 way = camrig_scale(camrig_sub(boom->wanted, boom->anchor), 1 / boom->length);
    camrig_hit hit = {.fraction = 1};
    if (!cr_probe_cast(boom->probe, camrig_add_scaled(boom->anchor, way, start),
                       camrig_add_scaled(boom->anchor, way, end), &hit)) {
        boom->inner_free = end;
        return true;
    }
    boom->inner_free = camrig_mix(start, end, hit.fraction);
    return !hit.started_inside || boom->outer_free >= 0;
}

/* False if the anchor needs pushing clear. */
static bool collision_sweep(collision_boom *boom) {
    camrig_hit hit;
    if (!cr_probe_cast(cr_probe_sized(boom->probe, boom->outer), boom->anchor, boom->wanted, &hit)) {
        boom->outer_free = boom->inner_free = boom->length;
        return true;
    }
    boom->outer_free = hit.started_inside ? -1 : hit.fraction * boom->length;
    if (boom->outer > boom->probe.radius && boom->length > 0) {
        return collision_sweep_inner(boom);
    }
    boom->inner_free = camrig_max(boom->outer_free, 0);
    return !hit.started_inside;
}

CR_NOINLINE static void collision_make_room(collision_boom *boom, const camrig_lens *lens) {
    camrig_vec3 anchor = boom->anchor;
    boom->no_room = !cr_probe_find_room(&boom->probe, lens, &anchor);
    collision_move_anchor(boom, anchor);
    collision_sweep(boom);
}

static void collision_measure(collision_boom *boom, const camrig_lens *lens) {
    if (!collision_sweep(boom)) {
        collision_make_room(boom, lens);
    }
}

static double collision_ease(camrig_damper damper, double fraction, double previous_goal, double goal) {
    double eased = camrig_damp(damper, fraction, previous_goal, goal);
    return eased > 1 - COLLISION_NEGLIGIBLE ? 1 : eased;
}

/* Draws the anchor back to the target's side of a thin wall or a low ceiling. Returns whether it moved. */
CR_NOINLINE static bool collision_tether(const camrig_stage *stage, camrig_damper damper, collision_boom *boom) {
    const collision_params *params = stage->params;
    collision_state *state = stage->state;
    camrig_vec3 start = camrig_lerp(stage->target->pose.position, boom->anchor, COLLISION_TETHER_START);
    double length = camrig_distance(start, boom->anchor);
    state->tether_fraction = collision_ease(damper, state->tether_fraction, 1, 1);
    camrig_hit hit;
    if (params->tether && length > COLLISION_TETHER_GAP &&
        cr_probe_cast(cr_probe_sized(boom->probe, 0), start, boom->anchor, &hit) && !hit.started_inside) {
        state->tether_fraction = camrig_clamp(hit.fraction - COLLISION_TETHER_GAP / length, 0, state->tether_fraction);
    }
    if (state->tether_fraction < 1) {
        collision_move_anchor(boom, camrig_lerp(start, boom->anchor, state->tether_fraction));
    }
    return state->tether_fraction < 1;
}

static camrig_vec3 collision_root(const collision_params *params, const camrig_shot *shot, const camrig_pose *target) {
    return camrig_add(target->position, camrig_from_frame(shot, params->anchor_offset));
}

/* Without a target there is no boom, and the camera is only pushed out of what it touches. */
static void collision_lay_boom(collision_boom *boom, const camrig_stage *stage, const camrig_context *context,
                               const camrig_shot *shot) {
    const collision_params *params = stage->params;
    boom->wanted = CR_VEC3_PARTS(shot->position);
    boom->anchor =
        stage->target->present ? collision_root(params, shot, &stage->target->pose) : CR_VEC3_PARTS(shot->position);
    boom->probe = collision_probe(params, context, shot);
    boom->outer = camrig_max(params->outer_radius, boom->probe.radius);
    boom->length = camrig_distance(boom->anchor, boom->wanted);
    boom->no_room = false;
    if (boom->length < CAMRIG_TOUCH) {
        boom->anchor = boom->wanted;
        boom->length = 0;
    }
}

/* To get to the far side of a surface the anchor must touch it, or jump it. Only then is the tether worth a cast. */
static bool collision_may_have_crossed(const camrig_stage *stage, const collision_boom *boom, camrig_vec3 anchor) {
    camrig_vec3 stride = camrig_sub(anchor, ((const collision_state *)stage->state)->root);
    return stage->snap || boom->outer_free < 0 || !camrig_same_vec3(boom->anchor, anchor) ||
           camrig_dot(stride, stride) > boom->outer * boom->outer;
}

static void collision_find_boom(collision_boom *boom, const camrig_stage *stage, const camrig_context *context,
                                const camrig_shot *shot, camrig_damper damper) {
    bool was_tethered = ((const collision_state *)stage->state)->tether_fraction < 1;
    collision_lay_boom(boom, stage, context, shot);
    if (!was_tethered) {
        camrig_vec3 anchor = CR_VEC3_PARTS(boom->anchor);
        collision_measure(boom, &shot->lens);
        if (!stage->target->present || !collision_may_have_crossed(stage, boom, anchor)) {
            return;
        }
    }
    collision_boom tethered;
    collision_lay_boom(&tethered, stage, context, shot);
    if ((stage->target->present && collision_tether(stage, damper, &tethered)) || was_tethered) {
        collision_measure(&tethered, &shot->lens);
        *boom = tethered;
    }
}

/* Rays fanned to both sides shorten the boom before it meets a wall. The nearer to the boom, the more they count. */
CR_NOINLINE static double collision_side_goal(const collision_params *params, const camrig_shot *shot,
                                              const collision_boom *boom) {
    camrig_vec3 up = camrig_from_frame(shot, camrig_v3(0, 0, 1));
    camrig_vec3 arm = camrig_sub(boom->wanted, boom->anchor);
    double goal = 1;
    for (int pair = 0; pair < params->side_probes; pair++) {
        camrig_quat turn = camrig_axis_angle(up, params->side_angle * (pair + 1) / params->side_probes);
        cr_probe ray = cr_probe_sized(boom->probe, 0);
        double left = cr_probe_reach(ray, boom->anchor, camrig_add(boom->anchor, camrig_rotate(turn, arm)));
        double right = cr_probe_reach(ray, boom->anchor, camrig_add(boom->anchor, camrig_unrotate(turn, arm)));
        double weight = params->side_strength * (params->side_probes - pair) / params->side_probes;
        goal = camrig_min(goal, camrig_mix(1, camrig_min(left, right), weight));
    }
    return goal;
}

/* The same for a ray above the boom, which meets a lintel while the boom is still clear of it. */
CR_NOINLINE static double collision_ceiling_goal(const collision_params *params, const camrig_shot *shot,
                                                 const collision_boom *boom) {
    camrig_vec3 arm = camrig_sub(boom->wanted, boom->anchor);
    camrig_vec3 up = camrig_from_frame(shot, camrig_v3(0, 0, 1));
    /* Shorter as the boom steepens, so that the ray has no side to flip to when the boom is upright. */
    camrig_vec3 lift = camrig_add_scaled(camrig_scale(up, boom->length), arm, -camrig_dot(arm, up) / boom->length);
    camrig_vec3 way = camrig_normalize(camrig_add_scaled(arm, lift, camrig_tan(params->ceiling_angle)), up);
    camrig_vec3 end = camrig_add_scaled(boom->anchor, way, boom->length);
    return camrig_mix(1, cr_probe_reach(cr_probe_sized(boom->probe, 0), boom->anchor, end), params->side_strength);
}

/* The least goal of the last `hold_time` or a little more. A single timer would run out between unequal posts. */
CR_NOINLINE static double collision_hold(const camrig_stage *stage, double elapsed, double goal) {
    const collision_params *params = stage->params;
    collision_state *state = stage->state;
    double slot_time = params->hold_time / (COLLISION_HOLD_SLOTS - 1);
    double age = state->slot_age + elapsed;
    double passed = elapsed > 0 ? floor(age / slot_time + COLLISION_NEGLIGIBLE) : 0;
    int shift = passed < COLLISION_HOLD_SLOTS ? (int)camrig_max(passed, 0) : COLLISION_HOLD_SLOTS;
    state->slot_age = shift < COLLISION_HOLD_SLOTS ? camrig_max(age - shift * slot_time, 0) : 0;
    state->lowest[0] = camrig_min(state->lowest[0], shift == 0 ? goal : 1);
    double held = goal;
    for (int slot = COLLISION_HOLD_SLOTS - 1; slot >= 0; slot--) {
        state->lowest[slot] = slot < shift ? goal : state->lowest[slot - shift];
        held = camrig_min(held, state->lowest[slot]);
    }
    return held;
}

static double collision_goal(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                             const collision_boom *boom) {
    const collision_params *params = stage->params;
    double soft = camrig_max(camrig_max(boom->outer_free, boom->inner_free - collision_margin(boom)), 0);
    double goal = soft < boom->length ? soft / boom->length : 1;
    if (params->side_probes > 0 && boom->length > 0) {
        goal = camrig_min(goal, collision_side_goal(params, shot, boom));
    }
    if (params->ceiling_angle > 0 && boom->length > 0) {
        goal = camrig_min(goal, collision_ceiling_goal(params, shot, boom));
    }
    if (params->hold_time > 0) {
        return collision_hold(stage, context->elapsed, goal);
    }
    return goal;
}

static void collision_forget(collision_state *state) {
    for (int slot = 0; slot < COLLISION_HOLD_SLOTS; slot++) {
        state->lowest[slot] = 1;
    }
}

static void collision_place(collision_state *state, const collision_boom *boom, double fraction) {
    state->boom_fraction = boom->inner_free < fraction * boom->length ? boom->inner_free / boom->length : fraction;
    state->anchor = CR_VEC3_PARTS(boom->anchor);
    state->wanted = CR_VEC3_PARTS(boom->wanted);
    state->position = state->boom_fraction < 1 ? camrig_lerp(boom->anchor, boom->wanted, state->boom_fraction)
                                               : CR_VEC3_PARTS(boom->wanted);
    double past_outer = camrig_max(state->boom_fraction * boom->length - boom->outer_free, 0);
    double proven = camrig_max(boom->outer_free >= 0 ? boom->outer - past_outer : 0, boom->probe.radius);
    state->clearance = boom->no_room ? 0 : proven;
}

/* A camera that is pulled in hangs partly on the anchor, so it would share the anchor's jump. */
static void collision_absorb_jump(const camrig_stage *stage, const camrig_shot *shot) {
    collision_state *state = stage->state;
    camrig_vec3 jump = camrig_sub(collision_root(stage->params, shot, &stage->target->previous), state->root);
    state->drift = camrig_add_scaled(state->drift, jump, state->boom_fraction - 1);
}

CR_NOINLINE static camrig_vec3 collision_drift(collision_state *state, const collision_boom *boom,
                                               const camrig_lens *lens, camrig_damper damper) {
    state->drift = camrig_scale(state->drift, 1 - damper.alpha);
    if (camrig_length(state->drift) < CAMRIG_TOUCH) {
        state->drift = camrig_v3(0, 0, 0);
        return state->position;
    }
    return cr_probe_slide(boom->probe, lens, state->position, camrig_add(state->position, state->drift));
}

CR_FLATTEN static void collision_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const collision_params *params = stage->params;
    collision_state *state = stage->state;
    if (stage->snap || !stage->target->present) {
        state->tether_fraction = 1;
    }
    if (stage->snap || (stage->changed && params->hold_time == 0)) {
        collision_forget(state);
    }
    if (stage->changed && !stage->snap && stage->target->present) {
        collision_absorb_jump(stage, shot);
    }
    camrig_damper damper = camrig_make_damper(params->halflife, context->elapsed);
    collision_boom boom;
    collision_find_boom(&boom, stage, context, shot, damper);
    double goal = collision_goal(stage, context, shot, &boom);
    double previous_goal = stage->changed ? goal : state->goal_fraction;
    double fraction = stage->snap ? goal : state->boom_fraction;
    collision_place(state, &boom, collision_ease(damper, fraction, stage->snap ? goal : previous_goal, goal));
    state->goal_fraction = goal;
    if (boom.no_room && !state->no_room) {
        camrig_report(stage, context, (camrig_event){.kind = CAMRIG_EVENT_NO_ROOM});
    }
    state->no_room = boom.no_room;
    state->root = collision_root(params, shot, &stage->target->pose);
    shot->position = CR_VEC3_PARTS(state->position);
    if (CR_RARELY(!camrig_same_vec3(state->drift, camrig_v3(0, 0, 0)))) {
        shot->position = collision_drift(state, &boom, &shot->lens, damper);
    }
}

static bool collision_is_proven(const collision_state *state, camrig_vec3 point, double radius) {
    camrig_vec3 offset = camrig_sub(point, state->position);
    double slack = state->clearance - radius;
    return slack >= 0 && camrig_dot(offset, offset) <= slack * slack;
}

CR_FLATTEN static void collision_constrain(const camrig_stage *stage, const camrig_context *context, camrig_vec3 safe,
                                           camrig_shot *shot) {
    cr_probe probe = collision_probe(stage->params, context, shot);
    if (!collision_is_proven(stage->state, shot->position, probe.radius) ||
        !collision_is_proven(stage->state, safe, probe.radius)) {
        shot->position = cr_probe_slide(probe, &shot->lens, safe, shot->position);
    }
}

static void collision_draw(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                           const camrig_painter *painter) {
    enum { FREE = 0x4CC38A, BLOCKED = 0xE5484D, SOFT = 0xF5C451 };
    const collision_params *params = stage->params;
    const collision_state *state = stage->state;
    double inner = collision_probe(params, context, shot).radius;
    painter->line(painter->user, state->anchor, state->position, FREE);
    painter->line(painter->user, state->position, state->wanted, BLOCKED);
    camrig_paint_sphere(painter, state->anchor, inner, state->no_room ? BLOCKED : FREE);
    camrig_paint_sphere(painter, state->position, inner, BLOCKED);
    camrig_paint_sphere(painter, state->position, camrig_max(params->outer_radius, inner), SOFT);
}

static const camrig_field collision_fields[] = {
    {CAMRIG_FIELD(collision_params, anchor_offset, OFFSET), .unit = "m", .initial = {CAMRIG_VECTOR(0, 0, 1.5)},
     .help = "Where the boom starts, measured from the target. The camera pulls in toward this point."},
    {CAMRIG_FIELD(collision_params, inner_radius, LENGTH), .unit = "m", .max = 100, .initial = {CAMRIG_NUMBER(0.15)},
     .help = "The camera never comes nearer to a surface. It grows by itself to cover the near plane."},
    {CAMRIG_FIELD(collision_params, outer_radius, LENGTH), .unit = "m", .max = 100, .initial = {CAMRIG_NUMBER(0.45)},
     .help = "The distance from a wall that the camera eases to when there is room."},
    {CAMRIG_FIELD(collision_params, halflife, NUMBER), .unit = "s", .max = 60, .initial = {CAMRIG_NUMBER(0.15)},
     .help = "The time to ease halfway, in or back out. Pulling in to the inner radius is always immediate."},
    {CAMRIG_FIELD(collision_params, hold_time, NUMBER), .unit = "s", .max = 60,
     .help = "Stays in for at least this long after an obstacle, so that a row of posts does not pump the camera."},
    {CAMRIG_FIELD(collision_params, mask, MASK), .initial = {CAMRIG_NUMBER(UINT32_MAX)},
     .help = "The layers that stop the camera."},
    {CAMRIG_FIELD(collision_params, tether, BOOL), .initial = {CAMRIG_BOOL(true)},
     .help = "Keeps the anchor on the target's side of a thin wall or a low ceiling."},
    {CAMRIG_FIELD(collision_params, side_probes, INT), .max = 4,
     .help = "Pairs of rays beside the boom that see a wall coming, and ease the camera in before it must jump."},
    {CAMRIG_FIELD(collision_params, side_angle, NUMBER), .unit = "deg", .min = 1, .max = 90,
     .initial = {CAMRIG_NUMBER(24)}, .shown_when = "side_probes=1|2|3|4",
     .help = "How far the outermost side probes fan out from the boom."},
    {CAMRIG_FIELD(collision_params, side_strength, NUMBER), .max = 1, .initial = {CAMRIG_NUMBER(0.8)},
     .help =
         "The share of the way to its hit that the innermost side probe, or the ceiling probe, pulls the camera in."},
    {CAMRIG_FIELD(collision_params, ceiling_angle, NUMBER), .unit = "deg", .max = 60,
     .help = "Adds a ray this far above the boom, which eases the camera in before a low ceiling. 0 for none."},
};

static const camrig_field collision_state_fields[] = {
    {CAMRIG_FIELD(collision_state, boom_fraction, NUMBER), .help = "The share of the boom that is in use."},
    {CAMRIG_FIELD(collision_state, goal_fraction, NUMBER), .help = "The share that it is easing toward."},
    {CAMRIG_FIELD(collision_state, root, POINT), .help = "The target's position plus the anchor's offset."},
    {CAMRIG_FIELD(collision_state, drift, OFFSET),
     .help = "How far it still is from the boom after a change of anchor."},
    {CAMRIG_FIELD(collision_state, anchor, POINT), .help = "The start of the boom, once clear of surfaces."},
    {CAMRIG_FIELD(collision_state, wanted, POINT), .help = "The end of the whole boom."},
    {CAMRIG_FIELD(collision_state, position, POINT), .help = "Where the camera was put."},
    {CAMRIG_FIELD(collision_state, no_room, BOOL), .help = "The probe fits nowhere near the anchor."},
};

const camrig_stage_type *cr_collision_stage(void) {
    static const camrig_stage_type type = {
        .name = "collision",
        .help = "Pulls the camera in along its boom to stay out of walls, and keeps shake and blends out of them too.",
        .phase = CAMRIG_PHASE_COLLIDE,
        .params = {CAMRIG_TABLE(collision_params, collision_fields)},
        .state = {CAMRIG_TABLE(collision_state, collision_state_fields)},
        .evaluate = collision_evaluate,
        .constrain = collision_constrain,
        .draw = collision_draw,
    };
    return &type;
}
