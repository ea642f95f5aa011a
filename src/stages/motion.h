/* Small pieces of damped motion that bodies, aims and frames share. */
#ifndef CR_MOTION_H
#define CR_MOTION_H

#include "camrig/aiming.h"
#include "internal.h"

/* A damped value less its goal, after the goal has moved evenly by `move` during the tick. It ends at exactly 0,
 * since arithmetic on denormal numbers is slow. */
static inline double cr_decay_lag(camrig_damper damper, double lag, double move) {
    double left = (1 - damper.alpha) * lag - (1 - damper.ramp) * move;
    return fabs(left) < 1e-30 ? 0 : left;
}

/* A point that trails a goal. */
typedef struct {
    camrig_vec3 position, goal;
} cr_pivot;

// clang-format off
#define CR_PIVOT_FIELDS(type, member)                                                                                  \
    {.name = #member, .kind = CAMRIG_FIELD_POINT, .offset = offsetof(type, member) + offsetof(cr_pivot, position)},    \
    {.name = #member "_goal", .kind = CAMRIG_FIELD_POINT, .offset = offsetof(type, member) + offsetof(cr_pivot, goal)}
// clang-format on

/* A point at the tick's start and at its end. */
typedef struct {
    camrig_vec3 previous, now;
} cr_goal;

/* Where target + offset was at the tick's start. The remembered goal also accounts for a frame that has turned. */
static inline camrig_vec3 cr_previous_goal(const camrig_stage *stage, const camrig_shot *shot, camrig_vec3 remembered) {
    return stage->snap ? camrig_offset_point(stage, shot, &stage->target->previous) : remembered;
}

static inline cr_goal cr_target_goal(const camrig_stage *stage, const camrig_shot *shot, camrig_vec3 remembered) {
    return (cr_goal){cr_previous_goal(stage, shot, remembered), camrig_offset_point(stage, shot, &stage->target->pose)};
}

/* No time has passed and nothing has changed. Solving again could only move a result by its rounding. */
static inline bool cr_is_idle_tick(const camrig_stage *stage, const camrig_context *context, camrig_vec3 last_goal,
                                   camrig_vec3 goal) {
    return context->elapsed == 0 && !stage->changed && camrig_same_vec3(last_goal, goal);
}

/* That of the stage's half-life; on a snap, one that goes all the way. */
static inline camrig_damper cr_settling_damper(const camrig_stage *stage, const camrig_context *context) {
    return stage->snap ? (camrig_damper){1, 1} : camrig_make_damper(stage->routing->halflife, context->elapsed);
}

/* By the stage's half-life. */
static inline camrig_vec3 cr_damp_pivot(cr_pivot *pivot, const camrig_stage *stage, const camrig_context *context,
                                        cr_goal goal) {
    pivot->position = camrig_damp_vec3(cr_settling_damper(stage, context), pivot->position, goal.previous, goal.now);
    pivot->goal = goal.now;
    return pivot->position;
}

/* The same toward target + offset. */
static inline camrig_vec3 cr_follow_pivot(cr_pivot *pivot, const camrig_stage *stage, const camrig_context *context,
                                          const camrig_shot *shot) {
    return cr_damp_pivot(pivot, stage, context, cr_target_goal(stage, shot, pivot->goal));
}

/* The place at an orbit's yaw on a ring, in the frame. */
static inline camrig_vec3 cr_on_ring(double yaw, double radius, double height) {
    double sine;
    double cosine;
    camrig_sincos(yaw, &sine, &cosine);
    return camrig_v3(radius * cosine, radius * sine, height);
}

static inline double cr_level_length(camrig_vec3 v) { return sqrt(v.x * v.x + v.y * v.y); }

/* The way that a pose faces, in the frame. */
static inline camrig_vec3 cr_facing(const camrig_shot *shot, const camrig_pose *pose) {
    return camrig_into_frame(shot, camrig_forward(pose->rotation));
}

/* Its yaw, which straight up or down is that of the way it would face on levelling out. */
static inline double cr_facing_yaw(const camrig_shot *shot, const camrig_pose *pose) {
    return camrig_to_euler(camrig_rotation_into_frame(shot, pose->rotation), NULL).yaw;
}

/* The level length of a unit vector at CAMRIG_POLE_PITCH. */
#define CR_POLE_LEVEL 0.17364817766693033

/* A damped yaw that does not flip where its goal is ill defined. */
typedef struct {
    camrig_heading heading;
    double lag;
} cr_yaw;

CR_INTERNAL double cr_follow_yaw(cr_yaw *yaw, double goal, bool ill_defined, camrig_damper damper, double elapsed);

/* How much of an angle is closed when the rate goes with its sine, so that half a turn is left alone. Solved
 * exactly, that shrinks the tangent of half the angle as the damper would. */
static inline double cr_sine_pull(double error, camrig_damper damper) {
    camrig_vec3 half = cr_on_ring(error / 2, 1, 0);
    return error - 2 * camrig_atan2(half.y * (1 - damper.alpha), half.x);
}

/* A rotation that trails a goal. */
typedef struct {
    camrig_quat rotation, goal;
} cr_attitude;

/* Exact for a goal that turns steadily about one axis. */
CR_INTERNAL camrig_quat cr_follow_attitude(cr_attitude *attitude, camrig_quat goal, camrig_damper damper);
/* The turn that a damper makes in a tick, from the turns to the goal's start and from there to its end. */
CR_INTERNAL camrig_quat cr_damp_turn(camrig_damper damper, camrig_quat error, camrig_quat move);
/* The shortest turn between two unit vectors. Where they are nearly opposite any axis is as short, and the least error
 * would choose it, so it then turns about the one nearest to `axis`. */
CR_INTERNAL camrig_quat cr_turn_between(camrig_vec3 from, camrig_vec3 to, camrig_vec3 axis);
/* Takes `share` of the roll out of a bank. A steep bank, a climb and a loop keep theirs, so that nothing flips. */
CR_INTERNAL camrig_quat cr_level_bank(camrig_quat rotation, double share);

#endif
