/* All is laid out on one side of the line from the target's head to the partner's, by one number, `favour`: at 1 the
 * camera looks over the target's shoulder, at -1 over the partner's, and at 0 it shows both from the side. */
#include "stages/catalogue.h"
#include "stages/drawing.h"
#include "stages/motion.h"
#include "stages/notice.h"
#include "stages/screen.h"

/* Where a partner is imagined, ahead of the target, for a first pose without one. */
#define TALK_USUAL_SPAN 1.5
/* Heads that are nearer than this give no line to trust. */
#define TALK_CLOSE 0.3
/* What must be in the picture beside a head, and how near to one a cast may start. */
#define TALK_HEAD_ROOM 0.45
#define TALK_PROBE 0.2
#define TALK_HEAD_CORE 0.01
#define TALK_ROOM_HALFLIFE 0.12
/* The view turns from the speaker toward the listener by this share of the angle between them. */
#define TALK_OFF_CENTRE 0.36
/* The heads are this share of the picture's half-height above its middle. */
#define TALK_EYE_LINE 0.25

enum { TALK_TARGET, TALK_PARTNER };
enum { TALK_OVER_SHOULDER, TALK_TWO_SHOT };
enum { TALK_AUTO, TALK_RIGHT, TALK_LEFT };

typedef struct {
    camrig_id partner;
    int speaker, shot, side;
    camrig_vec3 partner_offset;
    double distance, clearance, swing_halflife;
    uint32_t mask;
} talk_params;

typedef struct {
    double value, rate;
} talk_eased;

typedef struct {
    cr_pivot own, other;
    camrig_heading line;
    talk_eased favour, room;
    double side;           /* 1 on the target's right as it faces the partner, -1 on its left */
    double inherited_side; /* 0 without one */
    camrig_id partner;
    camrig_pose pose;
    double widening; /* of the tangent of half the field of view */
    bool told;
} talk_state;

/* The pair's own space: the origin is between the heads, +Y leads to the partner and +Z is up. */
typedef struct {
    const talk_params *params;
    camrig_pose space;
    double half_span, half_rise; /* the partner's head is at (0, half_span, half_rise) */
    double across;               /* the tangent of half the horizontal field of view */
} talk_pair;

/* In the pair's space, on its right side. */
typedef struct {
    camrig_vec3 eye, aim;
} talk_station;

static camrig_vec3 talk_head(const talk_pair *pair, double favour) {
    return camrig_v3(0, favour * pair->half_span, favour * pair->half_rise);
}

/* The line of sight is a tangent to a circle of the clearance round the listener, so the listener cannot cover the
 * speaker from anywhere on it. A narrow screen takes it farther back. */
static talk_station talk_over_shoulder(const talk_pair *pair) {
    double span = 2 * pair->half_span;
    double sine = pair->params->clearance / camrig_max(span, pair->params->clearance * 1.25);
    double cosine = sqrt(1 - sine * sine);
    double behind = camrig_max(pair->params->distance, span * sine / pair->across);
    double reach = span * cosine + behind;
    camrig_vec3 eye = {reach * sine, pair->half_span - reach * cosine, -pair->half_rise};
    double toward_listener = TALK_OFF_CENTRE * reach / (TALK_OFF_CENTRE * reach + (1 - TALK_OFF_CENTRE) * behind);
    return (talk_station){eye, talk_head(pair, 1 - 2 * toward_listener)};
}

/* A parabola through the three stations, which never nears the line. */
static talk_station talk_station_at(const talk_pair *pair, double favour) {
    talk_station over = talk_over_shoulder(pair);
    double aside = camrig_max((pair->half_span + 2 * TALK_HEAD_ROOM) / pair->across, 2 * pair->params->distance);
    return (talk_station){{camrig_mix(aside, over.eye.x, favour * favour), favour * over.eye.y, favour * over.eye.z},
                          camrig_scale(over.aim, favour)};
}

static camrig_vec3 talk_place(const talk_pair *pair, double side, camrig_vec3 point) {
    return camrig_transform(pair->space, camrig_v3(side * point.x, point.y, point.z));
}

/* A collider that holds one of the two heads is that person's own. */
static bool talk_is_person(const talk_pair *pair, const camrig_context *context, camrig_collider collider) {
    for (int favour = -1; favour <= 1; favour += 2) {
        camrig_vec3 head = talk_place(pair, 1, talk_head(pair, favour));
        camrig_hit hit;
        if (camrig_cast(context, &(camrig_sweep){head, head, TALK_HEAD_CORE, {.mask = pair->params->mask}}, &hit) &&
            hit.collider == collider) {
            return true;
        }
    }
    return false;
}

/* The share of the way from the subject to the eye that is free. The two people take no room. */
static double talk_room(const talk_pair *pair, const camrig_context *context, camrig_vec3 subject, camrig_vec3 eye) {
    double start = camrig_min(TALK_HEAD_ROOM / camrig_distance(subject, eye), 1);
    camrig_collider people[2] = {0, 0};
    camrig_sweep sweep = {camrig_lerp(subject, eye, start), eye, TALK_PROBE, {pair->params->mask, 0, people}};
    camrig_hit hit;
    while (pair->params->mask && camrig_cast(context, &sweep, &hit)) {
        if (sweep.filter.ignored_count == CAMRIG_COUNT(people) || !talk_is_person(pair, context, hit.collider)) {
            return camrig_mix(start, 1, hit.fraction);
        }
        people[sweep.filter.ignored_count++] = hit.collider;
    }
    return 1;
}

/* The two shoulder shots matter most. */
static double talk_judge_side(const talk_pair *pair, const camrig_context *context, double side) {
    double score = 0;
    for (int favour = -1; favour <= 1; favour++) {
        camrig_vec3 eye = talk_place(pair, side, talk_station_at(pair, favour).eye);
        score += (favour ? 2 : 1) * talk_room(pair, context, talk_place(pair, side, talk_head(pair, favour)), eye);
    }
    return score;
}

static double talk_choose_side(const talk_pair *pair, const talk_state *state, const camrig_context *context) {
    if (pair->params->side != TALK_AUTO) {
        return pair->params->side == TALK_RIGHT ? 1 : -1;
    }
    if (state->side != 0) {
        return state->side;
    }
    double usual = state->inherited_side < 0 ? -1 : 1;
    return talk_judge_side(pair, context, -usual) > talk_judge_side(pair, context, usual) + 1e-3 ? -usual : usual;
}

static void talk_follow_heads(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                              const camrig_pose *partner, bool afresh) {
    const talk_params *params = stage->params;
    talk_state *state = stage->state;
    camrig_damper damper =
        afresh ? (camrig_damper){1, 1} : camrig_make_damper(stage->routing->halflife, context->elapsed);
    camrig_vec3 own = camrig_offset_point(stage, shot, &stage->target->pose);
    camrig_vec3 other =
        camrig_add(camrig_offset_point(stage, shot, partner), camrig_from_frame(shot, params->partner_offset));
    camrig_vec3 own_before = cr_previous_goal(stage, shot, state->own.goal);
    state->own = (cr_pivot){camrig_damp_vec3(damper, state->own.position, own_before, own), own};
    state->other = (cr_pivot){camrig_damp_vec3(damper, state->other.position, state->other.goal, other), other};
}

static talk_pair talk_measure(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                              bool afresh) {
    talk_state *state = stage->state;
    camrig_vec3 line = camrig_into_frame(shot, camrig_sub(state->other.position, state->own.position));
    double span = cr_level_length(line);
    if (afresh) {
        state->line = (camrig_heading){.yaw = cr_facing_yaw(shot, &stage->target->pose)};
    }
    double yaw = span > CAMRIG_TOUCH ? camrig_atan2(-line.x, line.y) : state->line.yaw;
    camrig_turn_heading(&state->line, yaw, span < TALK_CLOSE && !afresh, context->elapsed);
    camrig_quat facing = camrig_from_angles((camrig_angles){state->line.yaw, 0});
    return (talk_pair){
        stage->params,
        {camrig_lerp(state->own.position, state->other.position, 0.5), camrig_rotation_from_frame(shot, facing)},
        span / 2,
        line.z / 2,
        camrig_tan(shot->lens.fov / 2) * context->aspect};
}

static double talk_ease(talk_eased *eased, double goal, double halflife, double elapsed) {
    if (halflife == 0) {
        *eased = (talk_eased){goal, 0};
    } else if (eased->value != goal || eased->rate != 0) {
        camrig_spring spring = camrig_make_spring(halflife, elapsed);
        camrig_step_spring(&spring, &eased->value, &eased->rate, goal, goal);
    }
    return eased->value;
}

/* Short of room it moves in along its line of sight, and a two-shot widens to hold both heads still. */
static void talk_stand(const talk_pair *pair, talk_state *state, const camrig_context *context, camrig_shot *shot) {
    double favour = state->favour.value;
    talk_station station = talk_station_at(pair, favour);
    camrig_vec3 subject = talk_place(pair, state->side, talk_head(pair, favour));
    camrig_vec3 eye = talk_place(pair, state->side, station.eye);
    double room = talk_ease(&state->room, talk_room(pair, context, subject, eye), shot->cut ? 0 : TALK_ROOM_HALFLIFE,
                            context->elapsed);
    room = camrig_clamp(room, 0.01, 1);
    eye = camrig_lerp(subject, eye, room);
    state->widening = camrig_mix(1 / room, 1, favour * favour);
    camrig_vec3 aim = camrig_lerp(subject, talk_place(pair, state->side, station.aim), room * room);
    camrig_vec3 sight = camrig_normalize(camrig_into_frame(shot, camrig_sub(aim, eye)), camrig_v3(0, 1, 0));
    sight.z -= TALK_EYE_LINE * pair->across / context->aspect;
    camrig_angles angles = camrig_angles_toward(sight, (camrig_angles){state->line.yaw, 0});
    state->pose = (camrig_pose){eye, camrig_rotation_from_frame(shot, camrig_from_angles(angles))};
    shot->look_at = shot->body_anchor = subject;
    shot->has_look_at = true;
}

static void talk_compose(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot,
                         const camrig_pose *partner, bool afresh) {
    const talk_params *params = stage->params;
    talk_state *state = stage->state;
    talk_follow_heads(stage, context, shot, partner, afresh);
    talk_pair pair = talk_measure(stage, context, shot, afresh);
    state->side = afresh ? 0 : state->side;
    double side = talk_choose_side(&pair, state, context);
    double favour = params->shot == TALK_TWO_SHOT ? 0 : params->speaker == TALK_PARTNER ? 1 : -1;
    bool cuts = side != state->side || (params->swing_halflife == 0 && favour != state->favour.value);
    talk_ease(&state->favour, favour, cuts ? 0 : params->swing_halflife, context->elapsed);
    state->side = side;
    shot->cut |= cuts;
    talk_stand(&pair, state, context, shot);
}

/* Brings what was on the lens's axis to the middle of the screen. A turn keeps the line of sight past the listener. */
static void talk_follow_shift(const camrig_context *context, camrig_shot *shot) {
    camrig_vec3 middle = cr_before_roll(context, shot, cr_screen_middle(&shot->lens, context->aspect));
    middle = camrig_scale(middle, camrig_half_height_at(&shot->lens, 1));
    if (shot->lens.orthographic) {
        shot->position = camrig_sub(shot->position, camrig_rotate(shot->rotation, middle));
        return;
    }
    camrig_angles off = camrig_angles_toward(camrig_v3(middle.x, 1, middle.z), (camrig_angles){0, 0});
    camrig_angles view = camrig_to_euler(camrig_rotation_into_frame(shot, shot->rotation), NULL);
    view = (camrig_angles){view.yaw - off.yaw, view.pitch - camrig_atan2(middle.z, 1)};
    shot->rotation = camrig_rotation_from_frame(shot, camrig_from_angles(view));
}

static void talk_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const talk_params *params = stage->params;
    talk_state *state = stage->state;
    camrig_pose partner = stage->target->pose;
    bool found =
        !camrig_same_id(params->partner, stage->target->id) && camrig_sample_object(context, params->partner, &partner);
    cr_notice_inert(stage, context, &state->told, !found,
                    "the dialogue holds its pose: \"partner\" must name an entity other than the target");
    if (found) {
        talk_compose(stage, context, shot, &partner, !camrig_same_id(params->partner, state->partner));
    } else if (stage->snap) {
        partner.position = camrig_transform(stage->target->pose, camrig_v3(0, TALK_USUAL_SPAN, 0));
        talk_compose(stage, context, shot, &partner, true);
    }
    state->partner = found ? params->partner : (camrig_id){0, 0};
    shot->boomless = true;
    shot->position = state->pose.position;
    shot->rotation = state->pose.rotation;
    if (state->widening > 1) {
        double widest = 2 * camrig_atan2(camrig_tan(shot->lens.fov / 2) * state->widening, 1);
        shot->lens.fov = camrig_max(shot->lens.fov, camrig_min(widest, 100));
    }
    if (cr_is_shifted(&shot->lens)) {
        talk_follow_shift(context, shot);
    }
}

static void talk_export(const camrig_stage *stage, camrig_handoff *handoff) {
    const talk_state *state = stage->state;
    *handoff = (camrig_handoff){
        .position = state->pose.position, .pivot = state->own.position, .has_position = state->side != 0};
}

/* Where both sides will do, it takes the one that the last camera was on. */
static void talk_adopt(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                       const camrig_handoff *handoff) {
    camrig_pose partner;
    if (handoff->has_position &&
        camrig_sample_object(context, ((const talk_params *)stage->params)->partner, &partner)) {
        camrig_vec3 own = stage->target->pose.position;
        camrig_vec3 turn = camrig_cross(camrig_sub(handoff->position, own), camrig_sub(partner.position, own));
        ((talk_state *)stage->state)->inherited_side = camrig_into_frame(shot, turn).z;
    }
}

static void talk_draw(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                      const camrig_painter *painter) {
    (void)context;
    const talk_state *state = stage->state;
    painter->line(painter->user, state->own.position, state->other.position, CR_COLOUR_LIMIT);
    painter->line(painter->user, shot->look_at, state->pose.position, CR_COLOUR_BOOM);
}

static const char *const talk_speakers[] = {"target", "partner", NULL};
static const char *const talk_shots[] = {"over_shoulder", "two_shot", NULL};
static const char *const talk_sides[] = {"auto", "right", "left", NULL};

static const camrig_field talk_fields[] = {
    {CAMRIG_FIELD(talk_params, partner, REFERENCE), .kinds = 1U << CAMRIG_OBJECT_ENTITY,
     .help = "Whom the target talks to. The stage's offset leads to the head of each."},
    {CAMRIG_FIELD(talk_params, speaker, CHOICE), .choices = talk_speakers, .shown_when = "shot=over_shoulder",
     .help = "Whose face is shown. Changing it gives the reverse shot."},
    {CAMRIG_FIELD(talk_params, shot, CHOICE), .choices = talk_shots,
     .help = "The speaker over the listener's shoulder, or both from the side."},
    {CAMRIG_FIELD(talk_params, side, CHOICE), .choices = talk_sides,
     .help = "The target's side that it keeps to. With auto, the one with more room and sight when the talk starts."},
    {CAMRIG_FIELD(talk_params, partner_offset, OFFSET), .unit = "m",
     .help = "Added to the offset for the partner alone, who may be taller or shorter."},
    {CAMRIG_FIELD(talk_params, distance, LENGTH), .unit = "m", .min = 0.1, .max = 1000, .initial = {CAMRIG_NUMBER(1.4)},
     .help = "How far behind the listener it stands."},
    {CAMRIG_FIELD(talk_params, clearance, LENGTH), .unit = "m", .min = 0.05, .max = 1000,
     .initial = {CAMRIG_NUMBER(0.55)}, .help = "How far from the listener's head the line of sight passes."},
    {CAMRIG_FIELD(talk_params, swing_halflife, NUMBER), .unit = "s", .max = 1000,
     .help = "The half-life of swinging round to another speaker or shot; 0 cuts."},
    {CAMRIG_FIELD(talk_params, mask, MASK), .initial = {CAMRIG_NUMBER(UINT32_MAX)},
     .help = "The layers that take its room or block its sight; 0 for none."},
};

static const camrig_field talk_state_fields[] = {
    CR_PIVOT_FIELDS(talk_state, own),
    CR_PIVOT_FIELDS(talk_state, other),
    {CAMRIG_FIELD(talk_state, side, NUMBER), .help = "1 on the target's right, -1 on its left."},
    {CAMRIG_FIELD(talk_state, pose.position, POINT)},
    {CAMRIG_FIELD(talk_state, pose.rotation, ROTATION)},
    {CAMRIG_FIELD(talk_state, line.catching_up, BOOL)},
    {CAMRIG_FIELD(talk_state, told, BOOL)},
};

const camrig_stage_type *cr_dialogue_stage(void) {
    static const camrig_stage_type type = {
        .name = "dialogue",
        .help = "Films two people over the shoulder or from the side, keeping to one side of them. It needs no aim.",
        .phase = CAMRIG_PHASE_BODY,
        .params = {CAMRIG_TABLE(talk_params, talk_fields)},
        .state = {CAMRIG_TABLE(talk_state, talk_state_fields)},
        .evaluate = talk_evaluate,
        .export_pose = talk_export,
        .adopt_pose = talk_adopt,
        .draw = talk_draw,
    };
    return &type;
}
