#include "stages/reposition/boom.h"

#include "math/vectors.h"
#include "stages/reposition/outlook.h"

/* Seconds. Casts that decide something come by this beat, not by the frame, so that every frame rate sees the same
 * walls and a fast one makes no more of them. */
#define BOOM_BEAT (1.0 / 60)
#define BOOM_ON_TIME 1e-6
/* The longest half-lives, in seconds, of pulling in and of a bend, a shift or a dodge. */
#define BOOM_PULL_IN 0.05
#define BOOM_SWERVE 0.14
/* Shares of the top speed: the least at which it pulls in, and the most at which it lets go. */
#define BOOM_SLOWEST 0.1
#define BOOM_RELEASE 0.5
/* Metres a second. Anything faster is a jump within a very short tick. */
#define BOOM_FASTEST_ROOT 100.0
/* Metres that the root may jump and still leave a trail. */
#define BOOM_SMALL_JUMP 0.8
/* The tether starts this far up the spine, since the feet lie in the floor. */
#define BOOM_TETHER_START (1.0 / 3)
/* What is left of an ease when it is this small is rounding. Dropping it leaves the camera exactly where it was put. */
#define BOOM_NEGLIGIBLE 1e-9

static cr_spine boom_subject(const cr_boom_input *input) {
    return (cr_spine){input->root, input->up, camrig_dot(camrig_sub(input->root, input->feet), input->up),
                      input->settings->rise};
}

static camrig_vec3 boom_goal(const cr_boom *boom, const cr_boom_input *input) {
    camrig_vec3 arm = camrig_sub(input->wanted, input->root);
    camrig_vec3 bent = cr_bend_arm(arm, boom->bend.value);
    camrig_vec3 goal = camrig_add(input->wanted, camrig_sub(camrig_scale(bent, boom->fraction), arm));
    if (boom->fraction < 1) {
        cr_spine subject = boom_subject(input);
        goal = camrig_add_scaled(goal, input->up, cr_lift_over(&subject, bent, boom->fraction));
    }
    return camrig_add(goal, camrig_add(boom->shift.value, boom->dodge.value));
}

static void boom_ease_offset(cr_eased_offset *offset, double halflife, double elapsed) {
    camrig_vec3 left = camrig_sub(offset->goal, offset->value);
    if (camrig_dot(left, left) + camrig_dot(offset->velocity, offset->velocity) < BOOM_NEGLIGIBLE * BOOM_NEGLIGIBLE) {
        offset->value = offset->goal;
        offset->velocity = camrig_v3(0, 0, 0);
        return;
    }
    camrig_spring spring = camrig_make_spring(halflife, elapsed);
    cr_spring_vec3(&spring, &offset->value, &offset->velocity, offset->goal);
}

static void boom_ease_fraction(cr_boom *boom, double halflife, double elapsed) {
    double goal = boom->fraction_goal;
    if (halflife == 0 || fabs(goal - boom->fraction) + fabs(boom->fraction_velocity) < BOOM_NEGLIGIBLE) {
        boom->fraction = boom->lead = goal;
        boom->fraction_velocity = 0;
        return;
    }
    double previous = boom->lead;
    double most = boom->lead_speed * elapsed;
    boom->lead = goal < previous ? camrig_max(previous - most, goal)
                                 : camrig_min(camrig_damp(camrig_make_damper(halflife, elapsed), previous, goal, goal),
                                              previous + most);
    camrig_spring spring = camrig_make_spring(camrig_min(halflife, BOOM_PULL_IN), elapsed);
    camrig_step_spring(&spring, &boom->fraction, &boom->fraction_velocity, previous, boom->lead);
    boom->fraction = camrig_clamp(boom->fraction, 0, 1);
}

static void boom_ease(cr_boom *boom, double halflife, double elapsed) {
    boom_ease_fraction(boom, halflife, elapsed);
    boom_ease_offset(&boom->bend, camrig_min(halflife, BOOM_SWERVE), elapsed);
    boom_ease_offset(&boom->shift, camrig_min(halflife, BOOM_SWERVE), elapsed);
    boom_ease_offset(&boom->dodge, camrig_min(halflife, BOOM_PULL_IN), elapsed);
}

/* The nearest place to the root where the probe fits. The tether keeps it on the subject's side of a thin ceiling. */
static camrig_vec3 boom_find_anchor(const cr_boom_input *input, cr_probe *probe) {
    camrig_vec3 start =
        input->settings->tether ? camrig_lerp(input->feet, input->root, BOOM_TETHER_START) : input->root;
    camrig_hit hit;
    if (!cr_probe_cast(*probe, start, input->root, &hit)) {
        return input->root;
    }
    if (hit.started_inside && cr_probe_push(*probe, &start) == CAMRIG_STUCK) {
        start = input->root;
        cr_probe_find_room(probe, &input->shot->lens, &start);
        return start;
    }
    return cr_probe_slide(*probe, &input->shot->lens, start, input->root).position;
}

/* Degrees a second about up. */
static double boom_turn_rate(const cr_boom_input *input, camrig_vec3 before, camrig_vec3 arm, double elapsed) {
    double sine = camrig_dot(camrig_cross(before, arm), input->up);
    double cosine = camrig_dot(cr_level_part(before, input->up), arm);
    return camrig_atan2(sine, cosine) / elapsed;
}

static cr_outlook boom_outlook(const cr_boom *boom, const cr_boom_input *input, cr_probe probe, camrig_vec3 anchor) {
    cr_outlook outlook = {.probe = cr_probe_slimmed(probe),
                          .anchor = anchor,
                          .arm = camrig_sub(input->wanted, input->root),
                          .up = input->up,
                          .horizon = input->settings->look_ahead,
                          .max_bend = input->settings->max_bend,
                          .camera = boom->solid.position,
                          .was_open = boom->open};
    outlook.margin = input->margin + probe.radius - outlook.probe.radius;
    outlook.length = boom->lead * camrig_length(outlook.arm);
    if (boom->has_planned) {
        outlook.velocity = camrig_scale(camrig_sub(input->root, boom->planned_root), 1 / boom->since_plan);
        outlook.turn_rate = boom_turn_rate(input, boom->planned_arm, outlook.arm, boom->since_plan);
    }
    return outlook;
}

static camrig_vec3 boom_plan_dodge(const cr_boom *boom, const cr_boom_input *input, cr_probe probe,
                                   camrig_vec3 anchor) {
    if (boom->fraction_goal == 1) {
        return camrig_v3(0, 0, 0);
    }
    cr_spine subject = boom_subject(input);
    cr_dodge_search search = {.probe = cr_probe_slimmed(probe),
                              .anchor = anchor,
                              .arm = cr_bend_arm(camrig_sub(input->wanted, input->root), boom->bend.goal),
                              .fraction = boom->fraction_goal,
                              .right = camrig_right(input->shot->rotation),
                              .last = boom->dodge.goal};
    return cr_dodge_subject(&subject, &search);
}

/* The layers that the boom clears. A soft one counts only once it has been in the way for long. */
static uint32_t boom_firm_layers(cr_boom *boom, const cr_boom_input *input, double elapsed) {
    uint32_t soft = input->probe.mask & camrig_soft_layers(input->probe.context);
    if (soft == 0) {
        return input->probe.mask;
    }
    cr_probe probe = {input->probe.context, soft, input->probe.radius};
    bool hidden = !cr_probe_is_free(probe, input->root, input->wanted);
    boom->softly_hidden_for = hidden ? boom->softly_hidden_for + elapsed : 0;
    return boom->softly_hidden_for > input->settings->soft_time ? input->probe.mask : input->probe.mask & ~soft;
}

static camrig_vec3 boom_anchor(const cr_boom *boom) { return camrig_add(boom->root, boom->shift.goal); }

static cr_travel boom_travel(const cr_boom *boom, const cr_boom_input *input) {
    return (cr_travel){input->probe,  &input->shot->lens,         boom_goal(boom, input),
                       input->wanted, input->settings->max_speed, boom_subject(input)};
}

/* Chooses the goals that the boom eases toward until the next plan. */
static void boom_plan(cr_boom *boom, const cr_boom_input *input) {
    cr_probe probe = input->probe;
    probe.mask = boom->firm_layers = boom_firm_layers(boom, input, boom->since_plan);
    camrig_vec3 anchor = boom_find_anchor(input, &probe);
    cr_outlook outlook = boom_outlook(boom, input, probe, anchor);
    cr_allowance allowance = cr_find_allowance(&outlook);
    double length = camrig_length(outlook.arm);
    double allowed = allowance.length < length ? allowance.length / length : 1;
    /* It holds where it has got to, not where a false alarm would have sent it. */
    double reached = boom->has_planned ? camrig_max(allowed, boom->lead) : allowed;
    double held = cr_hold_least(&boom->hold, input->settings->hold_time, boom->since_plan, reached);
    boom->fraction_goal = camrig_min(allowed, held);
    double fastest = input->settings->max_speed;
    double speed = boom->fraction_goal < boom->lead ? camrig_clamp(allowance.speed, fastest * BOOM_SLOWEST, fastest)
                                                    : fastest * BOOM_RELEASE;
    boom->lead_speed = speed / (length + CAMRIG_TOUCH);
    boom->bend.goal = allowance.bend;
    boom->shift.goal = camrig_sub(anchor, input->root);
    boom->dodge.goal = boom_plan_dodge(boom, input, probe, anchor);
    boom->open = allowance.open;
    boom->has_planned = true;
    boom->planned_root = input->root;
    boom->planned_arm = outlook.arm;
    boom->since_plan = 0;
    boom->passing = allowance.passing;
}

static void boom_settle(cr_boom *boom, const cr_boom_input *input) {
    boom->hold = (cr_hold){0};
    boom->since_plan = 0;
    boom->has_planned = false;
    boom->root = input->root;
    boom->root_velocity = camrig_v3(0, 0, 0);
    boom->off_beat = false;
    boom->since_beat = boom->since_route = 0;
    boom_plan(boom, input);
    boom_ease(boom, 0, 0);
    cr_travel travel = boom_travel(boom, input);
    travel.probe.mask = boom->firm_layers;
    cr_place_solid(&boom->solid, &travel, boom_anchor(boom));
    if (boom->firm_layers != input->probe.mask) {
        cr_probe_push(input->probe, &boom->solid.position);
    }
}

static bool boom_route(cr_boom *boom, const cr_boom_input *input) {
    cr_travel travel = boom_travel(boom, input);
    travel.probe.mask = boom->firm_layers;
    double elapsed = boom->since_route;
    boom->since_route = 0;
    return cr_route_solid(&boom->solid, &travel, boom_anchor(boom),
                          boom->passing ? CR_PATIENCE_BRIEF : CR_PATIENCE_NONE, elapsed);
}

/* A camera at the end of a boom that was swept clear needs no cast of its own to see the anchor. */
static bool boom_is_proven(const cr_boom *boom, const cr_boom_input *input) {
    camrig_vec3 end = camrig_add(input->wanted, boom->shift.goal);
    return boom->open && camrig_distance(boom->solid.position, end) < input->probe.radius / 100;
}

/* Every other beat plans, which falls on a real frame at 30 Hz too. The rest find the camera's way. */
static bool boom_keep_time(cr_boom *boom, const cr_boom_input *input, double elapsed) {
    boom->since_plan += elapsed;
    boom->since_route += elapsed;
    boom->since_beat += elapsed;
    if (boom->since_beat < BOOM_BEAT - BOOM_ON_TIME) {
        return true;
    }
    boom->since_beat = camrig_clamp(boom->since_beat - BOOM_BEAT, 0, BOOM_BEAT / 2);
    boom->off_beat = !boom->off_beat;
    if (boom->off_beat) {
        return boom_is_proven(boom, input) || boom_route(boom, input);
    }
    boom_plan(boom, input);
    if (boom_is_proven(boom, input)) {
        boom->since_route = 0;
        cr_solid_sees(&boom->solid, boom_anchor(boom));
    }
    return true;
}

/* A jump of the root leaves no trail, and is no speed to forecast with. A camera that is pulled in hangs partly on the
 * root, and its share of the jump becomes lag. */
static void boom_discount_jump(cr_boom *boom, camrig_vec3 jump) {
    if (camrig_length(jump) > BOOM_SMALL_JUMP) {
        cr_solid_sees(&boom->solid, camrig_add(boom->root, jump));
    }
    boom->root = camrig_add(boom->root, jump);
    boom->planned_root = camrig_add(boom->planned_root, jump);
    boom->planned_arm = camrig_sub(boom->planned_arm, jump);
    boom->solid.goal = camrig_add_scaled(boom->solid.goal, jump, 1 - boom->fraction);
}

/* The root is not damped, so a camera that is pulled in would share every start and stop. It coasts through them. */
static void boom_cushion(cr_boom *boom, camrig_vec3 root, double elapsed) {
    camrig_vec3 velocity = cr_limit_length(camrig_scale(camrig_sub(root, boom->root), 1 / elapsed), BOOM_FASTEST_ROOT);
    camrig_vec3 kick = camrig_sub(velocity, boom->root_velocity);
    boom->shift.velocity = camrig_add_scaled(boom->shift.velocity, kick, boom->fraction - 1);
    boom->root_velocity = velocity;
}

bool cr_move_boom(cr_boom *boom, const cr_boom_input *input) {
    double elapsed = input->probe.context->elapsed;
    if (input->snap) {
        boom_settle(boom, input);
        return true;
    }
    boom_discount_jump(boom, input->root_jump);
    if (elapsed > 0) {
        boom_cushion(boom, input->root, elapsed);
        boom_ease(boom, input->settings->halflife, elapsed);
    }
    boom->root = input->root;
    cr_travel travel = boom_travel(boom, input);
    if (cr_move_solid(&boom->solid, &travel) && boom_keep_time(boom, input, elapsed)) {
        return true;
    }
    boom_settle(boom, input);
    return false;
}

void cr_attach_boom(cr_boom *boom) {
    const cr_eased_offset none = {{0, 0, 0}, {0, 0, 0}, {0, 0, 0}};
    boom->fraction = boom->lead = boom->fraction_goal = 1;
    boom->fraction_velocity = boom->since_plan = 0;
    boom->bend = boom->shift = boom->dodge = none;
    boom->has_planned = false;
}
