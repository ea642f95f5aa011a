#include "oracle.h"

#include <stdlib.h>

enum { NARROWINGS = 64, HALVINGS = 52 };

static const double ray_width = 1e-9;

void oracle_free(oracle *level) {
    free(level->shapes);
    *level = (oracle){0};
}

static void append(oracle *level, oracle_shape shape) {
    if (level->count == level->capacity) {
        level->capacity = 2 * level->capacity + 16;
        oracle_shape *grown = realloc(level->shapes, level->capacity * sizeof shape);
        if (!grown) {
            abort();
        }
        level->shapes = grown;
    }
    level->shapes[level->count++] = shape;
}

static camrig_vec3 each(double (*pick)(double, double), camrig_vec3 a, camrig_vec3 b) {
    return camrig_v3(pick(a.x, b.x), pick(a.y, b.y), pick(a.z, b.z));
}

void oracle_add_mesh(oracle *level, const camrig_mesh *mesh, camrig_collider collider) {
    for (size_t i = 0; i < mesh->triangle_count; i++) {
        oracle_shape shape = {.layers = mesh->layers, .collider = collider};
        for (size_t corner = 0; corner < 3; corner++) {
            const float *vertex = &mesh->vertices[(size_t)3 * mesh->indices[3 * i + corner]];
            shape.corners[corner] = camrig_add(mesh->origin, camrig_v3(vertex[0], vertex[1], vertex[2]));
        }
        shape.min = each(camrig_min, shape.corners[0], each(camrig_min, shape.corners[1], shape.corners[2]));
        shape.max = each(camrig_max, shape.corners[0], each(camrig_max, shape.corners[1], shape.corners[2]));
        append(level, shape);
    }
}

void oracle_add_box(oracle *level, camrig_vec3 min, camrig_vec3 max, uint32_t layers, camrig_collider collider) {
    append(level, (oracle_shape){.min = min, .max = max, .is_box = true, .layers = layers, .collider = collider});
}

void oracle_remove(oracle *level, camrig_collider collider) {
    size_t kept = 0;
    for (size_t i = 0; i < level->count; i++) {
        if (level->shapes[i].collider != collider) {
            level->shapes[kept++] = level->shapes[i];
        }
    }
    level->count = kept;
}

void oracle_add_capsule(oracle *level, camrig_vec3 from, camrig_vec3 to, double radius, uint32_t layers,
                        camrig_collider collider) {
    camrig_vec3 reach = {radius, radius, radius};
    append(level, (oracle_shape){{from, to, to},
                                 camrig_sub(each(camrig_min, from, to), reach),
                                 camrig_add(each(camrig_max, from, to), reach),
                                 radius,
                                 .layers = layers,
                                 .collider = collider});
}

void oracle_place(oracle *level, camrig_collider collider, camrig_pose pose) {
    for (oracle_shape *shape = level->shapes; shape < level->shapes + level->count; shape++) {
        if (shape->collider == collider) {
            shape->is_placed = true;
            shape->pose = pose;
        }
    }
}

void oracle_shift(oracle *level, camrig_vec3 shift) {
    for (oracle_shape *shape = level->shapes; shape < level->shapes + level->count; shape++) {
        shape->pose.position = camrig_add(shape->pose.position, shift);
        shape->pose.rotation = shape->is_placed ? shape->pose.rotation : camrig_identity();
        shape->is_placed = true;
    }
}

static camrig_vec3 as_seen_by(const oracle_shape *shape, camrig_vec3 point) {
    return shape->is_placed ? camrig_transform(camrig_inverse_pose(shape->pose), point) : point;
}

/* Between a shape's bounds and those of a segment; for a point, the signed distance to the bounds. */
static double bounds_distance(const oracle_shape *shape, camrig_vec3 from, camrig_vec3 to) {
    from = as_seen_by(shape, from);
    to = as_seen_by(shape, to);
    camrig_vec3 gap = each(camrig_max, camrig_sub(shape->min, each(camrig_max, from, to)),
                           camrig_sub(each(camrig_min, from, to), shape->max));
    double widest = camrig_max(gap.x, camrig_max(gap.y, gap.z));
    return widest < 0 ? widest : camrig_length(each(camrig_max, gap, camrig_v3(0, 0, 0)));
}

static double segment_distance(camrig_vec3 a, camrig_vec3 b, camrig_vec3 point) {
    camrig_vec3 edge = camrig_sub(b, a);
    camrig_vec3 offset = camrig_sub(point, a);
    double squared = camrig_dot(edge, edge);
    double along = squared > 0 ? camrig_clamp(camrig_dot(offset, edge) / squared, 0, 1) : 0;
    return camrig_distance(offset, camrig_scale(edge, along));
}

/* To the point of the face that lies under `point`, if there is one. However badly its weights are rounded, that point
 * is in the triangle, so the answer is never too small. */
static double face_distance(const camrig_vec3 corners[3], camrig_vec3 point) {
    camrig_vec3 first = camrig_sub(corners[1], corners[0]);
    camrig_vec3 second = camrig_sub(corners[2], corners[0]);
    camrig_vec3 offset = camrig_sub(point, corners[0]);
    double lean = camrig_dot(second, first) / camrig_dot(first, first);
    camrig_vec3 across = camrig_add_scaled(second, first, -lean);
    camrig_vec3 aside = camrig_add_scaled(offset, first, -camrig_dot(offset, first) / camrig_dot(first, first));
    double v = camrig_dot(aside, across) / camrig_dot(across, across);
    double u = camrig_dot(camrig_add_scaled(offset, second, -v), first) / camrig_dot(first, first);
    bool within = u >= 0 && v >= 0 && u + v <= 1;
    return within ? camrig_distance(offset, camrig_add_scaled(camrig_scale(first, u), second, v)) : HUGE_VAL;
}

double oracle_shape_distance(const oracle_shape *shape, camrig_vec3 point) {
    if (shape->is_box) {
        return bounds_distance(shape, point, point);
    }
    point = as_seen_by(shape, point);
    double least = face_distance(shape->corners, point);
    for (size_t i = 0; i < 3; i++) {
        least = camrig_min(least, segment_distance(shape->corners[i], shape->corners[(i + 1) % 3], point));
    }
    return least - shape->radius;
}

static bool sees(const camrig_filter *filter, const oracle_shape *shape) {
    bool seen = !filter || (filter->mask & shape->layers);
    for (size_t i = 0; filter && i < filter->ignored_count; i++) {
        seen = seen && filter->ignored[i] != shape->collider;
    }
    return seen;
}

double oracle_clearance(const oracle *level, camrig_vec3 point, const camrig_filter *filter) {
    double least = HUGE_VAL;
    for (size_t i = 0; i < level->count; i++) {
        const oracle_shape *shape = &level->shapes[i];
        if (sees(filter, shape) && bounds_distance(shape, point, point) < least) {
            least = camrig_min(least, oracle_shape_distance(shape, point));
        }
    }
    return least;
}

typedef struct {
    double fraction, distance;
} sample;

static sample sample_at(const oracle_shape *shape, camrig_vec3 from, camrig_vec3 to, double fraction) {
    return (sample){fraction, oracle_shape_distance(shape, camrig_lerp(from, to, fraction))};
}

/* The distance to a convex shape is convex along a line, so a golden-section search finds its least. */
static sample nearest_approach(const oracle_shape *shape, camrig_vec3 from, camrig_vec3 to) {
    const double golden = (3 - sqrt(5)) / 2;
    double low = 0;
    double high = 1;
    sample best = sample_at(shape, from, to, golden);
    for (int i = 0; i < NARROWINGS; i++) {
        double far_end = high - best.fraction > best.fraction - low ? high : low;
        sample next = sample_at(shape, from, to, camrig_mix(best.fraction, far_end, golden));
        sample worse = next.distance < best.distance ? best : next;
        best = next.distance < best.distance ? next : best;
        *(worse.fraction < best.fraction ? &low : &high) = worse.fraction;
    }
    return best;
}

double oracle_path_clearance(const oracle *level, camrig_vec3 from, camrig_vec3 to, const camrig_filter *filter) {
    double least = camrig_min(oracle_clearance(level, from, filter), oracle_clearance(level, to, filter));
    for (size_t i = 0; i < level->count; i++) {
        const oracle_shape *shape = &level->shapes[i];
        if (sees(filter, shape) && bounds_distance(shape, from, to) < least) {
            least = camrig_min(least, nearest_approach(shape, from, to).distance);
        }
    }
    return least;
}

static double first_contact(const oracle_shape *shape, const camrig_sweep *sweep) {
    double reach = camrig_max(sweep->radius, ray_width);
    double sunk = camrig_max(sweep->radius - CAMRIG_TOUCH, ray_width);
    sample nearest = nearest_approach(shape, sweep->from, sweep->to);
    if (nearest.distance >= sunk) {
        return HUGE_VAL;
    }
    double outside = 0;
    double inside = nearest.fraction;
    for (int i = 0; i < HALVINGS; i++) {
        sample middle = sample_at(shape, sweep->from, sweep->to, (outside + inside) / 2);
        *(middle.distance > reach ? &outside : &inside) = middle.fraction;
    }
    return outside;
}

double oracle_sweep(const oracle *level, const camrig_sweep *sweep, camrig_collider *collider) {
    double first = HUGE_VAL;
    for (size_t i = 0; i < level->count; i++) {
        const oracle_shape *shape = &level->shapes[i];
        if (!sees(&sweep->filter, shape) ||
            bounds_distance(shape, sweep->from, sweep->to) > sweep->radius + ray_width) {
            continue;
        }
        double fraction = first_contact(shape, sweep);
        if (fraction < first && collider) {
            *collider = shape->collider;
        }
        first = camrig_min(first, fraction);
    }
    return first;
}
