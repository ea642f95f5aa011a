/* A camera whose target has a carrier is moved along with that, so that its stages see only the motion over it. */
#ifndef CR_RIDE_H
#define CR_RIDE_H

#include "world/world.h"

/* At the target, with the turn in degrees a second about the frame's up. */
typedef struct cr_ride_rate {
    camrig_vec3 velocity;
    double turn;
} cr_ride_rate;

/* Running state: plain data, all zero while nothing carries the camera. */
typedef struct cr_ride {
    cr_ride_rate carrier_rate;
    cr_ride_rate coast;   /* what is left of the change of rate on stepping on or off */
    camrig_vec3 coasting; /* its mean velocity in this tick */
    double yaw;           /* that carriers have added to the frame, and that is to be taken off again */
    camrig_id carrier;
    bool steered; /* the player turns the camera */
    bool active;
} cr_ride;

/* At the start of a tick, before the targets advance. */
CR_INTERNAL void cr_ride_carrier(camrig_world *world, cr_instance *instance, bool snap);

#endif
