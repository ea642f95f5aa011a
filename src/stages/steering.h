/* Turns stick, mouse and wheel into damped angles and a zoom, for every stage that a player steers. */
#ifndef CR_STEERING_H
#define CR_STEERING_H

#include "math/timed_turn.h"
#include "stages/motion.h"
#include "stages/steering_range.h"

enum { CR_HOME_FIXED, CR_HOME_FACING, CR_HOME_TRAVEL };

/* A stage's parameters hold this as `steering`, and list the groups of fields below that apply. The rest stay 0. */
typedef struct {
    double yaw_speed, pitch_speed;
    double dead_zone;
    int response;
    bool invert_yaw, invert_pitch;
    int home;
    double reset_time;
    bool recentre, recentre_pitch;
    double recentre_delay, recentre_halflife, recentre_speed;
    double zoom_step, zoom_min, zoom_max;
} cr_steering;

/* What the player has chosen. It survives a snap. */
typedef struct {
    double yaw; /* from the centre */
    double pitch, zoom;
    camrig_angles centre;
    double idle; /* seconds since the last input */
    cr_timed_turn reset;
    cr_timed_turn overtime; /* finishes a timed turn that its top speed held back */
    camrig_angles overtime_goal;
    bool started, steered;
} cr_steering_goal;

/* A stage's state holds this as `steering`. */
typedef struct {
    cr_steering_goal goal;
    camrig_orbit damped; /* as last returned; its zoom is 0 before that */
    camrig_orbit lag;    /* its pitch is in travel */
    camrig_angles skew;  /* of the view from an orbit's boom, in the last timed turn */
    bool mouse_moving;
} cr_steering_state;

static inline double cr_chosen_zoom(const cr_steering_state *state) {
    return state->goal.started ? state->goal.zoom : 1;
}

/* A view's angles and those of the orbit that would look the same way. Handoffs carry the latter. */
static inline camrig_orbit cr_view_to_orbit(camrig_orbit view) {
    return (camrig_orbit){camrig_wrap(view.yaw - 90), 0 - view.pitch, view.zoom};
}

static inline camrig_orbit cr_orbit_to_view(camrig_orbit orbit) {
    return (camrig_orbit){camrig_wrap(orbit.yaw + 90), 0 - orbit.pitch, orbit.zoom};
}

/* Takes the tick's input, and returns the damped angles, in the frame, and the zoom. */
CR_INTERNAL camrig_orbit cr_steer(const cr_steering *steering, const cr_steering_range *range, cr_steering_state *state,
                                  const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot);
/* The zoom after so many notches, within the limits. */
CR_INTERNAL double cr_zoom_by_wheel(const cr_steering *steering, double zoom, double notches);
/* For a stage whose angles are the view's. Before the first tick the authored ones stand. */
static inline camrig_handoff cr_export_view(const cr_steering_state *state, camrig_orbit authored) {
    return (camrig_handoff){.orbit = state->damped.zoom > 0 ? cr_view_to_orbit(state->damped) : authored,
                            .has_orbit = true};
}

/* Takes the handoff's facing, or else its orbit, as if the player had just turned there. */
CR_INTERNAL void cr_adopt_view(const cr_steering *steering, const cr_steering_range *range, cr_steering_state *state,
                               const camrig_shot *shot, const camrig_handoff *handoff);

static inline camrig_quat cr_view_rotation(const camrig_shot *shot, camrig_orbit view) {
    return camrig_rotation_from_frame(shot, camrig_from_angles((camrig_angles){view.yaw, view.pitch}));
}

#define CR_STEERING_FIELD(type, member, field_kind)                                                                    \
    .name = #member, .kind = CAMRIG_FIELD_##field_kind, .offset = offsetof(type, steering.member)

// clang-format off
#define CR_STICK_FIELDS(type)                                                                                          \
    {CR_STEERING_FIELD(type, yaw_speed, NUMBER), .unit = "deg/s", .max = 3600, .initial = {CAMRIG_NUMBER(180)},        \
     .help = "How fast full stick changes yaw."},                                                                      \
    {CR_STEERING_FIELD(type, pitch_speed, NUMBER), .unit = "deg/s", .max = 3600, .initial = {CAMRIG_NUMBER(90)},       \
     .help = "How fast full stick changes pitch."},                                                                    \
    {CR_STEERING_FIELD(type, dead_zone, NUMBER), .max = 0.95,                                                          \
     .help = "The share of the stick's reach that is ignored. The rest is stretched to start from 0."},                \
    {CR_STEERING_FIELD(type, response, CURVE),                                                                         \
     .help = "Speed for each reach of the stick. ease_in_quadratic gives fine control near the middle."},              \
    {CR_STEERING_FIELD(type, invert_yaw, BOOL), .help = "Reverses the yaw of the camera's own input."},                \
    {CR_STEERING_FIELD(type, invert_pitch, BOOL), .help = "Reverses the pitch of the camera's own input."}

#define CR_RECENTRE_FIELDS(type)                                                                                       \
    {CR_STEERING_FIELD(type, home, CHOICE), .choices = (const char *const[]){"fixed", "facing", "travel", NULL},       \
     .help = "The yaw to start, reset and recentre to: as authored, or turned with the target's facing or travel."},   \
    {CR_STEERING_FIELD(type, reset_time, NUMBER), .unit = "s", .max = 60, .initial = {CAMRIG_NUMBER(0.5)},             \
     .help = "The time that a reset takes to turn home."},                                                             \
    {CR_STEERING_FIELD(type, recentre, BOOL), .help = "Whether it drifts home while the player leaves it alone."},     \
    {CR_STEERING_FIELD(type, recentre_pitch, BOOL), .initial = {CAMRIG_BOOL(true)}, .shown_when = "recentre=true",     \
     .help = "Whether pitch goes home too."},                                                                          \
    {CR_STEERING_FIELD(type, recentre_delay, NUMBER), .unit = "s", .max = 3600, .initial = {CAMRIG_NUMBER(1.5)},       \
     .shown_when = "recentre=true", .help = "The time without input after which recentring starts."},                  \
    {CR_STEERING_FIELD(type, recentre_halflife, NUMBER), .unit = "s", .min = 0.01, .max = 1000,                        \
     .initial = {CAMRIG_NUMBER(0.6)}, .shown_when = "recentre=true", .help = "The time to recentre halfway."},         \
    {CR_STEERING_FIELD(type, recentre_speed, LENGTH), .unit = "m/s", .min = 0.01, .max = 1e4,                          \
     .initial = {CAMRIG_NUMBER(4)}, .shown_when = "home=travel",                                                       \
     .help = "The target's speed from which recentring has its full rate. It stops when the target does."}

#define CR_ZOOM_FIELDS(type)                                                                                           \
    {CR_STEERING_FIELD(type, zoom_step, NUMBER), .max = 0.9,                                                           \
     .help = "The share of the distance that a notch of the wheel takes off; 0 ignores the wheel."},                   \
    {CR_STEERING_FIELD(type, zoom_min, NUMBER), .min = 0.01, .max = 1, .initial = {CAMRIG_NUMBER(0.25)},               \
     .help = "The nearest zoom, as a share of the authored distance."},                                                \
    {CR_STEERING_FIELD(type, zoom_max, NUMBER), .min = 1, .max = 100, .initial = {CAMRIG_NUMBER(4)},                   \
     .help = "The farthest zoom, as a multiple of the authored distance."}

#define CR_STEERING_GOAL_FIELD(type, key, member, field_kind)                                                          \
    .name = #key, .kind = CAMRIG_FIELD_##field_kind, .offset = offsetof(type, steering.goal.member), .kept = true

#define CR_STEERING_STATE_FIELDS(type)                                                                                 \
    {CR_STEERING_GOAL_FIELD(type, input_yaw, yaw, NUMBER), .help = "The yaw that input has added."},                   \
    {CR_STEERING_GOAL_FIELD(type, input_pitch, pitch, NUMBER), .help = "The pitch that input asks for."},              \
    {CR_STEERING_GOAL_FIELD(type, input_zoom, zoom, NUMBER), .help = "The zoom that input asks for."},                 \
    {CR_STEERING_GOAL_FIELD(type, authored_yaw, centre.yaw, NUMBER)},                                                  \
    {CR_STEERING_GOAL_FIELD(type, authored_pitch, centre.pitch, NUMBER)},                                              \
    {CR_STEERING_GOAL_FIELD(type, idle, idle, NUMBER), .help = "Seconds since the last input."},                       \
    {CR_STEERING_GOAL_FIELD(type, reset_length, reset.length, NUMBER)},                                                \
    {CR_STEERING_GOAL_FIELD(type, reset_left, reset.left, NUMBER)},                                                    \
    {CR_STEERING_GOAL_FIELD(type, resetting, reset.active, BOOL)},                                                     \
    {CR_STEERING_GOAL_FIELD(type, overtime_length, overtime.length, NUMBER)},                                          \
    {CR_STEERING_GOAL_FIELD(type, overtime_left, overtime.left, NUMBER)},                                              \
    {CR_STEERING_GOAL_FIELD(type, in_overtime, overtime.active, BOOL)},                                                \
    {CR_STEERING_GOAL_FIELD(type, overtime_yaw, overtime_goal.yaw, NUMBER)},                                           \
    {CR_STEERING_GOAL_FIELD(type, overtime_pitch, overtime_goal.pitch, NUMBER)},                                       \
    {CR_STEERING_GOAL_FIELD(type, started, started, BOOL)},                                                            \
    {CR_STEERING_GOAL_FIELD(type, steered, steered, BOOL)},                                                            \
    {CAMRIG_FIELD(type, steering.mouse_moving, BOOL)}
// clang-format on

#endif
