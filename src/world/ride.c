#include "world/carry.h"

/* Half-lives in seconds: of taking on a carrier's speed, and of turning back after it. */
#define RIDE_COAST_HALFLIFE 0.12
#define RIDE_RETURN_HALFLIFE 0.4
/* In metres and degrees a second. A greater change of rate is no step from one deck to another. */
#define RIDE_FASTEST_COAST 400.0
/* In metres and degrees, and in those a second: a remainder this small is over. */
#define RIDE_END 1e-6

/* These stages hold places and directions in the level, which does not move. */
#define RIDE_FIXED_PHASES (1U << CAMRIG_PHASE_PULL | 1U << CAMRIG_PHASE_CONFINE | 1U << CAMRIG_PHASE_NOISE)

/* That of the body's target, or of the nearest entity above it that has one. */
static const cr_entity *ride_find_carrier(const camrig_world *world, const cr_instance *instance) {
    const cr_binding *binding = (const cr_binding *)instance->context.body_target;
    const cr_entity *rider = binding ? binding->entity : NULL;
    while (rider && !camrig_is_id(rider->def.carrier)) {
        rider = cr_parent_entity(rider);
    }
    const cr_stage *body = instance->rig->body;
    bool rides = rider && body && body->enabled && !body->type->anchored && !body->type->target_optional;
    return rides ? cr_lookup_entity(world, rider->def.carrier) : NULL;
}

/* Only the turn about up counts, so that a deck that rocks leaves the horizon level. */
static cr_ride_rate ride_measure(camrig_world *world, const cr_instance *instance, const cr_entity *carrier,
                                 camrig_vec3 point, camrig_vec3 up) {
    int view = instance->context.view;
    camrig_pose now = cr_entity_pose(world, carrier, view);
    double progress = world->progress;
    world->progress = world->span.from;
    camrig_pose before = cr_entity_pose(world, carrier, view);
    world->progress = progress;
    camrig_quat turn = camrig_multiply(now.rotation, camrig_inverse(before.rotation));
    camrig_vec3 carried = camrig_add(now.position, camrig_rotate(turn, camrig_sub(point, before.position)));
    double twist = camrig_dot(camrig_v3(turn.x, turn.y, turn.z), up);
    double yaw = instance->camera->def.turn_with_carrier ? camrig_wrap(2 * camrig_atan2(twist, turn.w)) : 0;
    double per_second = instance->clock->per_second;
    return (cr_ride_rate){camrig_scale(camrig_sub(carried, point), per_second),
                          yaw * instance->context.motion_scale * per_second};
}

/* A player keeps the heading that a carrier has left them with. Any other camera goes back to its own. */
static void ride_change(cr_instance *instance, camrig_id carrier, cr_ride_rate rate) {
    cr_ride *ride = &instance->ride;
    camrig_orbit orbit;
    ride->coast.velocity = camrig_add(ride->coast.velocity, camrig_sub(ride->carrier_rate.velocity, rate.velocity));
    ride->coast.turn += ride->carrier_rate.turn - rate.turn;
    if (!(camrig_length(ride->coast.velocity) + fabs(ride->coast.turn) < RIDE_FASTEST_COAST)) {
        ride->coast = (cr_ride_rate){{0, 0, 0}, 0};
    }
    ride->carrier = carrier;
    ride->steered = cr_find_orbit(instance, true, &orbit);
}

static void ride_move(cr_instance *instance, camrig_vec3 point, camrig_vec3 up, camrig_vec3 shift, double yaw) {
    cr_ride *ride = &instance->ride;
    camrig_quat turn = camrig_axis_angle(up, yaw);
    ride->yaw = ride->steered ? 0 : camrig_wrap(ride->yaw + yaw);
    camrig_pose by = {camrig_sub(camrig_add(point, shift), camrig_rotate(turn, point)), turn};
    cr_move_instance(instance, by, RIDE_FIXED_PHASES);
}

/* Returns the mean of the coast over the tick. */
static cr_ride_rate ride_decay_coast(cr_ride_rate *coast, double elapsed) {
    if (camrig_dot(coast->velocity, coast->velocity) + coast->turn * coast->turn < RIDE_END * RIDE_END) {
        return *coast = (cr_ride_rate){{0, 0, 0}, 0};
    }
    camrig_damper damper = camrig_make_damper(RIDE_COAST_HALFLIFE, elapsed);
    cr_ride_rate mean = {camrig_scale(coast->velocity, 1 - damper.ramp), coast->turn * (1 - damper.ramp)};
    *coast = (cr_ride_rate){camrig_scale(coast->velocity, 1 - damper.alpha), coast->turn * (1 - damper.alpha)};
    return mean;
}

static void ride_advance(camrig_world *world, cr_instance *instance, const cr_entity *carrier, camrig_vec3 up) {
    cr_ride *ride = &instance->ride;
    double elapsed = instance->clock->elapsed;
    camrig_vec3 point = instance->context.body_target->pose.position;
    camrig_id id = carrier ? carrier->object.id : (camrig_id){0, 0};
    bool moves = carrier && !cr_jumps(world, carrier, instance->warps_in == world->step);
    cr_ride_rate rate = moves ? ride_measure(world, instance, carrier, point, up) : (cr_ride_rate){{0, 0, 0}, 0};
    if (!camrig_same_id(id, ride->carrier)) {
        ride_change(instance, id, rate);
    }
    cr_ride_rate coast = ride_decay_coast(&ride->coast, elapsed);
    double back = carrier ? 0 : camrig_make_damper(RIDE_RETURN_HALFLIFE, elapsed).alpha * ride->yaw;
    ride->carrier_rate = rate;
    ride->coasting = coast.velocity;
    ride_move(instance, point, up, camrig_scale(camrig_add(rate.velocity, coast.velocity), elapsed),
              (rate.turn + coast.turn) * elapsed - back);
    ride->active = carrier || camrig_length(coast.velocity) + fabs(coast.turn) + fabs(ride->yaw) > RIDE_END;
    if (!ride->active) {
        *ride = (cr_ride){.yaw = 0};
    }
}

CR_NOINLINE static void ride_tick(camrig_world *world, cr_instance *instance, const cr_entity *carrier, bool snap) {
    cr_ride *ride = &instance->ride;
    camrig_vec3 up = camrig_from_frame(&instance->shot, camrig_v3(0, 0, 1));
    if (snap) {
        instance->own_frame = camrig_multiply(camrig_axis_angle(up, -ride->yaw), instance->own_frame);
        *ride = (cr_ride){.active = carrier != NULL};
        if (carrier) {
            ride_change(instance, carrier->object.id, ride->carrier_rate);
        }
    } else if (instance->clock->per_second > 0 && !instance->snapped) {
        ride_advance(world, instance, carrier, up);
    }
}

void cr_ride_carrier(camrig_world *world, cr_instance *instance, bool snap) {
    const cr_entity *carrier = ride_find_carrier(world, instance);
    if (CR_RARELY(carrier || instance->ride.active)) {
        ride_tick(world, instance, carrier, snap);
    }
}

/* Games often say the same in every frame, which should cost nothing. */
camrig_result camrig_set_carrier(camrig_world *world, camrig_entity entity, camrig_entity carrier) {
    const cr_entity *found = cr_to_write(world, entity.id, CAMRIG_OBJECT_ENTITY);
    if (!found) {
        return world->error.code;
    }
    return camrig_same_id(found->def.carrier, carrier.id)
               ? CAMRIG_OK
               : camrig_set_reference(world, entity.id, "carrier", carrier.id);
}
