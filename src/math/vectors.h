/* Small questions and moves that the public vector.h leaves out. */
#ifndef CR_VECTORS_H
#define CR_VECTORS_H

#include "camrig/vector.h"

static inline bool cr_is_zero(camrig_vec3 v) { return v.x == 0 && v.y == 0 && v.z == 0; }

static inline bool cr_same_quat(camrig_quat a, camrig_quat b) {
    return a.x == b.x && a.y == b.y && a.z == b.z && a.w == b.w;
}

/* `up` has unit length. */
static inline camrig_vec3 cr_level_part(camrig_vec3 v, camrig_vec3 up) {
    return camrig_add_scaled(v, up, -camrig_dot(v, up));
}

static inline camrig_vec3 cr_move_toward(camrig_vec3 from, camrig_vec3 to, double most) {
    double distance = camrig_distance(from, to);
    return distance > most ? camrig_lerp(from, to, most / distance) : to;
}

/* Metres. A subject that is this close to the eye may be on any side in the next instant. */
#define CR_ON_SUBJECT 0.05

/* The way to a subject, which leans more and more to `forward` as the subject comes to the eye. */
static inline camrig_vec3 cr_steady_sight(camrig_vec3 sight, camrig_vec3 forward) {
    return camrig_dot(sight, sight) < CR_ON_SUBJECT * CR_ON_SUBJECT
               ? camrig_add_scaled(sight, forward, CR_ON_SUBJECT - camrig_length(sight))
               : sight;
}

#endif
