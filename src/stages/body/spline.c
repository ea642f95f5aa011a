#include "stages/body/spline.h"

#define SPLINE_SAME_POINT 1e-6
#define SPLINE_PART (1.0 / CR_SPLINE_PARTS)

static camrig_vec3 spline_at(const cr_spline_span *span, double t) {
    const camrig_vec3 *c = span->terms;
    return camrig_add_scaled(c[0], camrig_add_scaled(c[1], camrig_add_scaled(c[2], c[3], t), t), t);
}

static camrig_vec3 spline_tangent(const cr_spline_span *span, double t) {
    const camrig_vec3 *c = span->terms;
    return camrig_add_scaled(c[1], camrig_add_scaled(c[2], c[3], 1.5 * t), 2 * t);
}

static double spline_speed(const cr_spline_span *span, double t) { return camrig_length(spline_tangent(span, t)); }

/* From the start of a part to `t`, by three-point Gauss-Legendre quadrature. */
static double spline_arc_at(const cr_spline_span *span, int part, double t) {
    double half = (t - part * SPLINE_PART) / 2;
    double middle = t - half;
    double side = half * 0.7745966692414834;
    double outer = spline_speed(span, middle - side) + spline_speed(span, middle + side);
    return span->arc[part] + half * (5 * outer + 8 * spline_speed(span, middle)) / 9;
}

/* Leaves each point as the first term of a span, and returns how many there are. */
static size_t spline_take_points(cr_spline *spline, const camrig_vec3 *points, size_t count, bool closed) {
    size_t taken = 0;
    for (size_t i = 0; i < count; i++) {
        camrig_vec3 point = camrig_sub(points[i], points[0]);
        if (taken == 0 || camrig_distance(point, spline->spans[taken - 1].terms[0]) > SPLINE_SAME_POINT) {
            spline->spans[taken++].terms[0] = point;
        }
    }
    while (closed && taken > 1 && camrig_length(spline->spans[taken - 1].terms[0]) <= SPLINE_SAME_POINT) {
        taken--;
    }
    return taken;
}

/* At the end of `chord` that it shares with `other`. Both point along the spline. */
static camrig_vec3 spline_end_tangent(camrig_vec3 chord, camrig_vec3 other) {
    double own = sqrt(camrig_length(chord));
    double next = sqrt(camrig_length(other));
    return camrig_scale(camrig_add_scaled(camrig_scale(chord, next), other, own * own / next), 1 / (own + next));
}

static void spline_shape_span(cr_spline_span *span, camrig_vec3 before, camrig_vec3 chord, camrig_vec3 after) {
    camrig_vec3 start = spline_end_tangent(chord, before);
    camrig_vec3 end = spline_end_tangent(chord, after);
    span->terms[1] = start;
    span->terms[3] = camrig_add_scaled(camrig_add(start, end), chord, -2);
    span->terms[2] = camrig_sub(camrig_sub(chord, start), span->terms[3]);
    /* The curve stays among its four Bezier points. */
    camrig_vec3 half = camrig_scale(chord, 0.5);
    span->centre = camrig_add(span->terms[0], half);
    span->radius = camrig_max(camrig_length(half), camrig_max(camrig_distance(half, camrig_scale(start, 1.0 / 3)),
                                                              camrig_distance(half, camrig_scale(end, 1.0 / 3))));
}

static camrig_vec3 spline_chord(const cr_spline *spline, size_t points, size_t from) {
    return camrig_sub(spline->spans[(from + 1) % points].terms[0], spline->spans[from % points].terms[0]);
}

void cr_build_spline(cr_spline *spline, const camrig_vec3 *points, size_t count, bool closed) {
    size_t taken = spline_take_points(spline, points, count, closed);
    spline->closed = closed && taken > 1;
    spline->count = taken < 2 ? 0 : taken - !closed;
    spline->length = 0;
    for (size_t i = 0; taken > 1 && i < spline->count; i++) {
        cr_spline_span *span = &spline->spans[i];
        camrig_vec3 chord = spline_chord(spline, taken, i);
        spline_shape_span(span, closed || i > 0 ? spline_chord(spline, taken, i + taken - 1) : chord, chord,
                          closed || i + 1 < spline->count ? spline_chord(spline, taken, i + 1) : chord);
        span->arc[0] = spline->length;
        for (int part = 0; part < CR_SPLINE_PARTS; part++) {
            span->arc[part + 1] = spline_arc_at(span, part, (part + 1) * SPLINE_PART);
        }
        spline->length = span->arc[CR_SPLINE_PARTS];
    }
}

/* Newton's method for a function that rises through 0 between `low` and `high`, halving where it would leave them. */
typedef struct {
    double low, high, t;
} spline_root;

enum { SPLINE_MOST_STEPS = 40 };

/* False once it has converged. */
static bool spline_improve(spline_root *root, double value, double slope) {
    *(value < 0 ? &root->low : &root->high) = root->t;
    double next = slope > 0 ? root->t - value / slope : -1;
    bool inside = next >= root->low && next <= root->high;
    double step = fabs(next - root->t);
    root->t = inside ? next : (root->low + root->high) / 2;
    /* Each step squares the error. */
    return !inside || step > 1e-7;
}

static const cr_spline_span *spline_span_at(const cr_spline *spline, double arc) {
    const cr_spline_span *span = spline->spans;
    for (size_t left = spline->count; left > 1; left -= left / 2) {
        span += span[left / 2].arc[0] <= arc ? left / 2 : 0;
    }
    return span;
}

camrig_vec3 cr_spline_point(const cr_spline *spline, double arc) {
    if (spline->count == 0) {
        return camrig_v3(0, 0, 0);
    }
    const cr_spline_span *span = spline_span_at(spline, arc);
    int part = 0;
    while (part + 1 < CR_SPLINE_PARTS && span->arc[part + 1] <= arc) {
        part++;
    }
    double length = span->arc[part + 1] - span->arc[part];
    double share = length > 0 ? camrig_clamp((arc - span->arc[part]) / length, 0, 1) : 0;
    spline_root root = {part * SPLINE_PART, (part + 1) * SPLINE_PART, (part + share) * SPLINE_PART};
    bool open = share > 0 && share < 1;
    for (int i = 0; open && i < SPLINE_MOST_STEPS; i++) {
        open = spline_improve(&root, spline_arc_at(span, part, root.t) - arc, spline_speed(span, root.t));
    }
    return spline_at(span, root.t);
}

typedef struct {
    camrig_vec3 point;
    const cr_spline_span *span;
    int part;
    double t, distance;
} spline_search;

static void spline_offer(spline_search *search, const cr_spline_span *span, int part, double t) {
    double distance = camrig_distance(spline_at(span, t), search->point);
    if (distance < search->distance) {
        *search = (spline_search){search->point, span, part, t, distance};
    }
}

/* Below 0 while the curve is closing on the point. */
static double spline_recession(const cr_spline_span *span, camrig_vec3 point, double t) {
    return camrig_dot(camrig_sub(spline_at(span, t), point), spline_tangent(span, t));
}

static double spline_closest_in_part(const cr_spline_span *span, camrig_vec3 point, int part, double share) {
    spline_root root = {part * SPLINE_PART, (part + 1) * SPLINE_PART, (part + share) * SPLINE_PART};
    bool open = true;
    for (int i = 0; open && i < SPLINE_MOST_STEPS; i++) {
        camrig_vec3 away = camrig_sub(spline_at(span, root.t), point);
        camrig_vec3 tangent = spline_tangent(span, root.t);
        camrig_vec3 bend = camrig_add_scaled(camrig_scale(span->terms[2], 2), span->terms[3], 6 * root.t);
        open = spline_improve(&root, camrig_dot(away, tangent), camrig_dot(tangent, tangent) + camrig_dot(away, bend));
    }
    return root.t;
}

/* Solves on the curve itself: the nearest point of a polyline would stall at each corner, and the camera with it. */
static void spline_search_span(spline_search *search, const cr_spline_span *span) {
    double before = spline_recession(span, search->point, 0);
    for (int part = 0; part < CR_SPLINE_PARTS; part++) {
        double after = spline_recession(span, search->point, (part + 1) * SPLINE_PART);
        if (before < 0 && after >= 0) {
            spline_offer(search, span, part,
                         spline_closest_in_part(span, search->point, part, before / (before - after)));
        }
        before = after;
    }
}

double cr_spline_nearest(const cr_spline *spline, camrig_vec3 point) {
    if (spline->count == 0) {
        return 0;
    }
    const cr_spline_span *last = &spline->spans[spline->count - 1];
    spline_search search = {point, spline->spans, 0, 0, INFINITY};
    for (const cr_spline_span *span = spline->spans; span <= last; span++) {
        spline_offer(&search, span, 0, 0);
    }
    if (!spline->closed) {
        spline_offer(&search, last, CR_SPLINE_PARTS - 1, 1);
    }
    for (const cr_spline_span *span = spline->spans; span <= last; span++) {
        if (camrig_distance(span->centre, point) - span->radius < search.distance) {
            spline_search_span(&search, span);
        }
    }
    return spline_arc_at(search.span, search.part, search.t);
}
