/* The sphere that stands in for a camera in casts. */
#ifndef CR_PROBE_H
#define CR_PROBE_H

#include "camrig/services.h"
#include "internal.h"

typedef struct {
    const camrig_context *context;
    uint32_t mask;
    double radius;
} cr_probe;

/* The radius that covers the near plane, with a hair to spare for a renderer that works in floats. */
static inline double cr_probe_least_radius(const camrig_context *context, const camrig_lens *lens) {
    return 1.0001 * camrig_near_reach(lens, context->aspect);
}

static inline cr_probe cr_probe_sized(cr_probe probe, double radius) {
    return (cr_probe){probe.context, probe.mask, radius};
}

/* A little thinner, for questions about the way: a camera that rests on a wall must not find it in every direction. */
static inline cr_probe cr_probe_slimmed(cr_probe probe) { return cr_probe_sized(probe, 0.97 * probe.radius); }

static inline bool cr_probe_cast(cr_probe probe, camrig_vec3 from, camrig_vec3 to, camrig_hit *hit) {
    camrig_sweep sweep = {CR_VEC3_PARTS(from), CR_VEC3_PARTS(to), probe.radius, {.mask = probe.mask}};
    return probe.mask != 0 && camrig_cast(probe.context, &sweep, hit);
}

static inline bool cr_probe_is_free(cr_probe probe, camrig_vec3 from, camrig_vec3 to) {
    camrig_hit hit;
    return !cr_probe_cast(probe, from, to, &hit);
}

/* The share of the way that is free. */
static inline double cr_probe_reach(cr_probe probe, camrig_vec3 from, camrig_vec3 to) {
    camrig_hit hit;
    return cr_probe_cast(probe, from, to, &hit) ? hit.fraction : 1;
}

static inline camrig_clearing cr_probe_push(cr_probe probe, camrig_vec3 *centre) {
    camrig_sphere sphere = {.centre = *centre, .radius = probe.radius, .filter.mask = probe.mask};
    return camrig_push_clear(probe.context, &sphere, centre);
}

/* Pushes `centre` clear. Where the probe fits nowhere it returns false, having shrunk it to what the lens needs. */
CR_INTERNAL bool cr_probe_find_room(cr_probe *probe, const camrig_lens *lens, camrig_vec3 *centre);

typedef struct {
    camrig_vec3 position;
    camrig_vec3 pushed; /* how far it had to be pushed clear before it could start */
    bool no_room;       /* it fitted nowhere near */
} cr_slide;

/* Goes from `from` toward `wanted`, sliding along what it meets. */
CR_INTERNAL cr_slide cr_probe_slide(cr_probe probe, const camrig_lens *lens, camrig_vec3 from, camrig_vec3 wanted);

#endif
