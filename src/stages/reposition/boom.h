/* A boom that makes room for a solid camera: it shortens ahead of walls, bends along them, and rises over its owner. */
#ifndef CR_BOOM_H
#define CR_BOOM_H

#include "stages/reposition/hold.h"
#include "stages/reposition/solid.h"

/* A stage's parameters hold this as `boom`. */
typedef struct {
    double halflife, hold_time, look_ahead;
    double max_speed, max_bend, rise;
    double soft_time;
    bool tether;
} cr_boom_settings;

/* It eases toward `goal`, which is chosen a few times a second. */
typedef struct {
    camrig_vec3 value, velocity, goal;
} cr_eased_offset;

/* A stage's state holds this as `boom`. */
typedef struct {
    cr_solid solid;
    /* A fraction, not a world offset: an offset would swing into walls as the camera orbits. */
    double fraction, fraction_velocity;
    double lead, lead_speed,
        fraction_goal; /* the lead heads for the goal at a steady speed, and the fraction trails it */
    cr_eased_offset bend;
    cr_eased_offset shift; /* of the whole boom, which keeps the anchor clear */
    cr_eased_offset dodge; /* round the subject, where there is no room to rise */
    camrig_vec3 root, root_velocity;
    camrig_vec3 planned_root, planned_arm;
    double since_beat, since_plan, since_route, softly_hidden_for;
    cr_hold hold;
    uint32_t firm_layers;
    bool off_beat, has_planned, open, passing;
} cr_boom;

/* What the boom is given on each tick. */
typedef struct {
    const cr_boom_settings *settings;
    cr_probe probe;
    const camrig_shot *shot; /* for its lens and the way that it faces */
    camrig_vec3 feet, root;  /* the subject's spine; the boom starts at its top */
    camrig_vec3 wanted;      /* where the camera would be in the open */
    camrig_vec3 up;
    double margin; /* the room that it leaves behind the probe where it can */
    bool snap;
    camrig_vec3 root_jump; /* how far a new target or offset moved the root at the start of the tick */
} cr_boom_input;

/* Leaves the camera in `boom->solid.position`. Returns false where no way led there, so that it had to cut. */
CR_INTERNAL bool cr_move_boom(cr_boom *boom, const cr_boom_input *input);

/* Starts a boom at its full length, for a solid that has travelled without one. */
CR_INTERNAL void cr_attach_boom(cr_boom *boom);

// clang-format off
#define CR_BOOM_FIELD(type, part, field_kind)                                                                          \
    .name = #part, .kind = CAMRIG_FIELD_##field_kind, .offset = offsetof(type, boom.part)

/* The settings that every boom offers under the same names. */
#define CR_BOOM_FIELDS(type, bend)                                                                                     \
    {CR_BOOM_FIELD(type, look_ahead, NUMBER), .unit = "s", .max = 2, .initial = {CAMRIG_NUMBER(0.6)},                  \
     .help = "How far ahead it looks for walls, so as to pull in before they come."},                                  \
    {CR_BOOM_FIELD(type, tether, BOOL), .initial = {CAMRIG_BOOL(true)},                                                \
     .help = "Keeps the anchor on the target's side of a thin wall or a low ceiling."},                                \
    {CR_BOOM_FIELD(type, max_speed, LENGTH), .unit = "m/s", .min = 0.01, .max = 1e6,                                   \
     .initial = {CAMRIG_NUMBER(CR_SOLID_SPEED)}, .help = "The most that avoiding walls adds to the camera's speed."},  \
    {CR_BOOM_FIELD(type, max_bend, NUMBER), .unit = "deg", .max = 45, .initial = {CAMRIG_NUMBER(bend)},                \
     .help = "How far the boom may swing to lie along a wall, or to duck under a lintel, instead of shortening."},     \
    {CR_BOOM_FIELD(type, rise, LENGTH), .unit = "m", .max = 100, .initial = {CAMRIG_NUMBER(0.6)},                      \
     .help = "How far above the anchor the camera rises with no room behind. It starts at three times that distance."},\
    {CR_BOOM_FIELD(type, soft_time, NUMBER), .unit = "s", .max = 1e6, .initial = {CAMRIG_NUMBER(2)},                   \
     .help = "How long a collider on a soft layer may hide the subject."}

#define CR_BOOM_STATE_FIELDS(type)                                                                                     \
    {.name = "boom_fraction", .kind = CAMRIG_FIELD_NUMBER, .offset = offsetof(type, boom.fraction),                    \
     .help = "The share of the boom that is in use."},                                                                 \
    {.name = "is_open", .kind = CAMRIG_FIELD_BOOL, .offset = offsetof(type, boom.open)},                               \
    {CR_BOOM_FIELD(type, has_planned, BOOL)}, {CR_BOOM_FIELD(type, passing, BOOL)},                                    \
    {CR_BOOM_FIELD(type, off_beat, BOOL)},                                                                             \
    {CR_BOOM_FIELD(type, root, POINT)}, {CR_BOOM_FIELD(type, root_velocity, OFFSET)},                                  \
    {CR_BOOM_FIELD(type, planned_root, POINT)}, {CR_BOOM_FIELD(type, planned_arm, OFFSET)},                            \
    {CR_BOOM_FIELD(type, bend.value, OFFSET)}, {CR_BOOM_FIELD(type, bend.velocity, OFFSET)},                           \
    {CR_BOOM_FIELD(type, bend.goal, OFFSET)},                                                                          \
    {CR_BOOM_FIELD(type, shift.value, OFFSET)}, {CR_BOOM_FIELD(type, shift.velocity, OFFSET)},                         \
    {CR_BOOM_FIELD(type, shift.goal, OFFSET)},                                                                         \
    {CR_BOOM_FIELD(type, dodge.value, OFFSET)}, {CR_BOOM_FIELD(type, dodge.velocity, OFFSET)},                         \
    {CR_BOOM_FIELD(type, dodge.goal, OFFSET)},                                                                         \
    CR_SOLID_FIELDS(type, boom.solid)
// clang-format on

#endif
