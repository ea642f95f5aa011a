/* A centripetal Catmull-Rom spline, measured by arc length. It neither loops nor overshoots at uneven spacing. */
#ifndef CR_SPLINE_H
#define CR_SPLINE_H

#include "camrig/vector.h"
#include "internal.h"

enum { CR_SPLINE_PARTS = 8 };

typedef struct {
    camrig_vec3 terms[4];            /* of the cubic, from the constant up */
    double arc[CR_SPLINE_PARTS + 1]; /* from the spline's start, at even steps of the cubic's parameter */
    camrig_vec3 centre;              /* of a sphere that holds the span */
    double radius;
} cr_spline_span;

/* Its points are measured from the first that it was given, so they are as exact anywhere in the world. */
typedef struct {
    double length;
    size_t count;
    bool closed;
    cr_spline_span spans[];
} cr_spline;

static inline size_t cr_spline_size(size_t points) { return sizeof(cr_spline) + points * sizeof(cr_spline_span); }

/* A point that repeats the one before is skipped. */
CR_INTERNAL void cr_build_spline(cr_spline *spline, const camrig_vec3 *points, size_t count, bool closed);
/* `arc` is from 0 to the length. */
CR_INTERNAL camrig_vec3 cr_spline_point(const cr_spline *spline, double arc);
/* The arc at which it passes nearest to `point`. */
CR_INTERNAL double cr_spline_nearest(const cr_spline *spline, camrig_vec3 point);

#endif
