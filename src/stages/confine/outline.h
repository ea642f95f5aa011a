/* A flat polygon in the world, and the rectangle of its plane that a camera shows. */
#ifndef CR_OUTLINE_H
#define CR_OUTLINE_H

#include "camrig/stage.h"
#include "internal.h"

typedef struct {
    double x, y;
} cr_vec2;

static inline cr_vec2 cr_v2(double x, double y) { return (cr_vec2){x, y}; }
static inline cr_vec2 cr_add2(cr_vec2 a, cr_vec2 b) { return cr_v2(a.x + b.x, a.y + b.y); }
static inline cr_vec2 cr_sub2(cr_vec2 a, cr_vec2 b) { return cr_v2(a.x - b.x, a.y - b.y); }
static inline cr_vec2 cr_add_scaled2(cr_vec2 a, cr_vec2 b, double s) { return cr_v2(a.x + b.x * s, a.y + b.y * s); }
static inline cr_vec2 cr_scale2(cr_vec2 v, double s) { return cr_v2(v.x * s, v.y * s); }
static inline double cr_dot2(cr_vec2 a, cr_vec2 b) { return a.x * b.x + a.y * b.y; }
static inline double cr_cross2(cr_vec2 a, cr_vec2 b) { return a.x * b.y - a.y * b.x; }
static inline double cr_length2(cr_vec2 v) { return sqrt(cr_dot2(v, v)); }
static inline double cr_distance2(cr_vec2 a, cr_vec2 b) { return cr_length2(cr_sub2(a, b)); }

typedef struct {
    cr_vec2 at;
    bool concave;
} cr_outline_corner;

/* The corners are measured from the first point, so an origin shift leaves them as they are. */
typedef struct {
    camrig_vec3 x_axis, y_axis, normal;
    size_t count; /* 0 where the points enclose nothing */
    cr_outline_corner corners[];
} cr_outline;

CR_INTERNAL size_t cr_outline_size(size_t point_count);
CR_INTERNAL void cr_build_outline(const camrig_vec3 *points, size_t count, cr_outline *outline);

/* A rectangle in the outline's plane. */
typedef struct {
    camrig_vec3 x_axis, y_axis; /* along its sides, in the world */
    camrig_vec3 offset;         /* from the camera to its centre, within the plane */
    cr_vec2 half;
} cr_footprint;

/* The least rectangle round what is seen of the plane. `eye` is measured from the outline's first point. */
CR_INTERNAL cr_footprint cr_find_footprint(const cr_outline *outline, camrig_pose eye, const camrig_lens *lens,
                                           double aspect);

#endif
