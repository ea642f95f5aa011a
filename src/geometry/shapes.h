/* Exact questions about one triangle, box or capsule. The shape is measured from the sphere's centre, which is the
 * origin. */
#ifndef CR_SHAPES_H
#define CR_SHAPES_H

#include "camrig/physics.h"
#include "internal.h"

/* A path must sink this deep to be a hit. It is a little under a touch, so that wherever a path is let through,
 * rounding cannot make the next one start inside. */
#define CR_SKIN (0.98 * CAMRIG_TOUCH)

/* Of a capsule, in metres. A thinner one would be all skin. */
#define CR_LEAST_RADIUS 1e-6

typedef enum cr_shape_kind { CR_TRIANGLES, CR_SOLID_BOX, CR_SOLID_CAPSULE } cr_shape_kind;

/* A capsule is a triangle without area, grown by a radius. A sphere is a capsule without length. */
typedef struct cr_shape {
    camrig_vec3 a, b, c; /* a triangle's corners, or a box's lowest and highest in a and b */
    cr_shape_kind kind;
    double radius;
} cr_shape;

/* A shape that is measured along turned axes. */
typedef struct cr_turned_shape {
    cr_shape shape;
    const camrig_quat *rotation; /* NULL for the world's axes */
} cr_turned_shape;

typedef struct cr_contact {
    double fraction;
    camrig_vec3 away; /* from the surface to the centre; for a ray, any length along the normal */
    bool grazes;      /* a ray that runs in the face of a box */
} cr_contact;

/* How far the origin is from a shape: negative in a box. `normal` is unit and points the way out. */
typedef struct cr_gap {
    double distance;
    camrig_vec3 normal;
} cr_gap;

/* A `touch` finds the first fraction, up to `limit`, at which the centre is within `radius`. At fraction 0 it need
 * not give `away`. A `pierce` finds where a ray meets a surface that it then passes by more than the skin. */
CR_INTERNAL bool cr_triangle_touch(const cr_shape *triangle, const camrig_vec3 *travel, double radius, double limit,
                                   cr_contact *contact);
CR_INTERNAL bool cr_triangle_pierce(const cr_shape *triangle, const camrig_vec3 *travel, cr_contact *contact);
CR_INTERNAL cr_gap cr_triangle_gap(const cr_shape *triangle);
/* Unit, or zero for a triangle too thin to have a face. */
CR_INTERNAL camrig_vec3 cr_triangle_normal(const cr_shape *triangle);

CR_INTERNAL bool cr_box_touch(const cr_shape *box, const camrig_vec3 *travel, double radius, double limit,
                              cr_contact *contact);
CR_INTERNAL bool cr_box_pierce(const cr_shape *box, const camrig_vec3 *travel, cr_contact *contact);
CR_INTERNAL cr_gap cr_box_gap(const cr_shape *box);

CR_INTERNAL cr_gap cr_capsule_gap(const cr_shape *capsule);

static inline cr_gap cr_shape_gap(const cr_shape *shape) {
    return shape->kind == CR_TRIANGLES   ? cr_triangle_gap(shape)
           : shape->kind == CR_SOLID_BOX ? cr_box_gap(shape)
                                         : cr_capsule_gap(shape);
}

/* `radius` must include a capsule's own. */
static inline bool cr_shape_touch(const cr_shape *shape, const camrig_vec3 *travel, double radius, double limit,
                                  cr_contact *contact) {
    return shape->kind == CR_SOLID_BOX ? cr_box_touch(shape, travel, radius, limit, contact)
                                       : cr_triangle_touch(shape, travel, radius, limit, contact);
}

/* The shape as measured from `point`. */
static inline cr_shape cr_shape_from(const cr_shape *shape, camrig_vec3 point) {
    return (cr_shape){camrig_sub(shape->a, point), camrig_sub(shape->b, point), camrig_sub(shape->c, point),
                      shape->kind, shape->radius};
}

static inline camrig_vec3 cr_into_shape(const cr_turned_shape *turned, camrig_vec3 vector) {
    return turned->rotation ? camrig_unrotate(*turned->rotation, vector) : vector;
}

/* These two take and give vectors along the world's axes. */
static inline cr_turned_shape cr_turned_from(const cr_turned_shape *turned, camrig_vec3 point) {
    return (cr_turned_shape){cr_shape_from(&turned->shape, cr_into_shape(turned, point)), turned->rotation};
}

static inline cr_gap cr_turned_gap(const cr_turned_shape *turned) {
    cr_gap gap = cr_shape_gap(&turned->shape);
    gap.normal = turned->rotation ? camrig_rotate(*turned->rotation, gap.normal) : gap.normal;
    return gap;
}

static inline double cr_along(camrig_vec3 v, int axis) { return axis == 0 ? v.x : axis == 1 ? v.y : v.z; }

static inline camrig_vec3 cr_with(camrig_vec3 v, int axis, double value) {
    return camrig_v3(axis == 0 ? value : v.x, axis == 1 ? value : v.y, axis == 2 ? value : v.z);
}

/* When a point at `start` that moves by `travel` first comes within `radius` of the origin; infinite for never. */
static inline double cr_reach_origin(camrig_vec3 start, camrig_vec3 travel, double radius) {
    double excess = camrig_dot(start, start) - radius * radius;
    if (excess <= 0) {
        return 0;
    }
    /* By the cross product, since the schoolbook discriminant cancels from afar. */
    camrig_vec3 moment = camrig_cross(start, travel);
    double discriminant = camrig_dot(travel, travel) * radius * radius - camrig_dot(moment, moment);
    double approach = -camrig_dot(start, travel);
    return approach > 0 && discriminant >= 0 ? excess / (approach + sqrt(discriminant)) : HUGE_VAL;
}

/* The point nearest the origin on the segment from `start` along `travel`. */
static inline camrig_vec3 cr_nearest_on_segment(camrig_vec3 start, camrig_vec3 travel) {
    double along = -camrig_dot(start, travel);
    return along > 0 ? camrig_add_scaled(start, travel, camrig_min(along / camrig_dot(travel, travel), 1)) : start;
}

#endif
