/* A camera as a solid sphere that travels toward a goal: it slides along what it meets, at a limited speed, and finds
 * its way back to an anchor that it has lost. Collision, the shoulder's arm and occlusion all move by this. */
#ifndef CR_SOLID_H
#define CR_SOLID_H

#include "stages/reposition/subject.h"
#include "stages/reposition/trail.h"

/* Metres a second that a solid camera may add to what it would do in the open. A player sees 12 as a jump. */
#define CR_SOLID_SPEED 11.5

typedef struct {
    camrig_vec3 position, velocity;
    camrig_vec3 goal, open;   /* as last given */
    camrig_vec3 lag_velocity; /* how fast it is leaving the goal */
    cr_trail trail;
    double lost_for; /* seconds since it last had a straight way to its goal and its anchor */
    double radius;   /* that was last kept clear round it */
    bool on_trail, no_room;
} cr_solid;

/* What a solid camera is asked to do in one tick. */
typedef struct {
    cr_probe probe;
    const camrig_lens *lens;
    camrig_vec3 goal;
    camrig_vec3 open; /* where the camera would be with nothing in its way */
    double max_speed;
    cr_spine subject; /* with no `rise`, only its `up` counts */
} cr_travel;

static inline camrig_vec3 cr_limit_length(camrig_vec3 v, double most) {
    double squared = camrig_dot(v, v);
    return squared > most * most ? camrig_scale(v, most / sqrt(squared)) : v;
}

/* Steps a spring toward a goal that stands still. */
static inline void cr_spring_vec3(const camrig_spring *spring, camrig_vec3 *value, camrig_vec3 *velocity,
                                  camrig_vec3 goal) {
    camrig_step_spring(spring, &value->x, &velocity->x, goal.x, goal.x);
    camrig_step_spring(spring, &value->y, &velocity->y, goal.y, goal.y);
    camrig_step_spring(spring, &value->z, &velocity->z, goal.z, goal.z);
}

/* Puts it at the goal, or as near as it gets from `from`, at rest. */
CR_INTERNAL void cr_place_solid(cr_solid *solid, const cr_travel *travel, camrig_vec3 from);

/* One tick of travel. It follows the goal exactly until something holds it back. Returns false where it was squeezed
 * out of its place, which is a cut. */
CR_INTERNAL bool cr_move_solid(cr_solid *solid, const cr_travel *travel);

/* How long a camera that is at its goal stays there when it cannot see the anchor. */
typedef enum { CR_PATIENCE_NONE, CR_PATIENCE_BRIEF, CR_PATIENCE_ENDLESS } cr_patience;

/* Chooses between heading for the goal and following the anchor's trail; `elapsed` is the time since it last chose.
 * Returns false where no way exists, and only a cut helps. */
CR_INTERNAL bool cr_route_solid(cr_solid *solid, const cr_travel *travel, camrig_vec3 anchor, cr_patience patience,
                                double elapsed);

/* In place of that, for a caller who knows that it is at its goal and sees the anchor. */
CR_INTERNAL void cr_solid_sees(cr_solid *solid, camrig_vec3 anchor);

/* The same for a camera without an anchor, after each move. It waits at a wall while its goal is inside. */
CR_INTERNAL bool cr_solid_has_way(cr_solid *solid, const cr_travel *travel);

CR_INTERNAL void cr_draw_solid(const cr_solid *solid, const camrig_painter *painter);

/* For the state table of a stage that holds one. */
// clang-format off
#define CR_SOLID_FIELD(type, member, part, field_kind)                                                                 \
    .name = #part, .kind = CAMRIG_FIELD_##field_kind, .offset = offsetof(type, member) + offsetof(cr_solid, part)
#define CR_SOLID_FIELDS(type, member)                                                                                  \
    {CR_SOLID_FIELD(type, member, position, POINT), .help = "Where the camera was put."},                              \
    {CR_SOLID_FIELD(type, member, goal, POINT), .help = "Where it is heading."},                                       \
    {CR_SOLID_FIELD(type, member, open, POINT), .help = "Where it would be in the open."},                             \
    {CR_SOLID_FIELD(type, member, velocity, OFFSET)},                                                                  \
    {CR_SOLID_FIELD(type, member, lag_velocity, OFFSET)},                                                              \
    {CR_SOLID_FIELD(type, member, on_trail, BOOL), .help = "It is following the anchor's trail round a corner."},      \
    {CR_SOLID_FIELD(type, member, no_room, BOOL), .help = "The probe fits nowhere near."},                             \
    {CR_SOLID_FIELD(type, member, trail.points, POINT), .repeat = CR_TRAIL_POINTS},                                    \
    {CR_SOLID_FIELD(type, member, trail.count, INT), .max = CR_TRAIL_POINTS},                                          \
    {CR_SOLID_FIELD(type, member, trail.failed_mends, INT), .max = CR_TRAIL_MENDS}
// clang-format on

#endif
