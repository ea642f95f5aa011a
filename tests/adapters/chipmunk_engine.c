#include "engine.h"

#include <camrig/chipmunk.h>
#include <chipmunk/chipmunk.h>

enum { MOST = 256 };

static cpSpace *space;
static cpShape *shapes[MOST];
static cpBody *bodies[MOST];
static size_t shape_count, body_count;

static camrig_physics open_space(void) {
    space = cpSpaceNew();
    return camrig_chipmunk_physics(space);
}

static void close_space(void) {
    cpSpaceFree(space);
    while (shape_count > 0) {
        cpShapeFree(shapes[--shape_count]);
    }
    while (body_count > 0) {
        cpBodyFree(bodies[--body_count]);
    }
}

static cpVect flat(camrig_vec3 v) { return cpv(v.x, v.y); }

static camrig_collider add_shape(cpShape *shape, uint32_t layers) {
    cpShapeSetFilter(shape, cpShapeFilterNew(CP_NO_GROUP, layers, CP_ALL_CATEGORIES));
    shapes[shape_count++] = cpSpaceAddShape(space, shape);
    return camrig_chipmunk_shape(shape);
}

static cpBody *add_body(camrig_vec3 position, camrig_vec3 velocity) {
    cpBody *body = bodies[body_count++] = cpSpaceAddBody(space, cpBodyNew(1, 1));
    cpBodySetPosition(body, flat(position));
    cpBodySetVelocity(body, flat(velocity));
    return body;
}

static camrig_collider add_box(camrig_vec3 min, camrig_vec3 max, uint32_t layers) {
    return add_shape(cpBoxShapeNew2(cpSpaceGetStaticBody(space), cpBBNew(min.x, min.y, max.x, max.y), 0), layers);
}

static camrig_collider add_ball(camrig_vec3 centre, double radius, camrig_vec3 velocity, uint32_t layers) {
    return add_shape(cpCircleShapeNew(add_body(centre, velocity), radius, cpvzero), layers);
}

static camrig_collider add_wall(camrig_vec3 from, camrig_vec3 to) {
    return add_shape(cpSegmentShapeNew(cpSpaceGetStaticBody(space), flat(from), flat(to), 0), 1);
}

static void make_trigger(camrig_collider collider) { cpShapeSetSensor((cpShape *)(uintptr_t)collider, cpTrue); }

static void step(double dt) { cpSpaceStep(space, dt); }

const engine chipmunk_engine = {true, open_space, close_space, add_box, add_ball, add_wall, make_trigger, step};

double chipmunk_own_ray(camrig_vec3 from, camrig_vec3 to) {
    cpSegmentQueryInfo info;
    return cpSpaceSegmentQueryFirst(space, flat(from), flat(to), 0, CP_SHAPE_FILTER_ALL, &info) ? info.alpha : 1;
}

void chipmunk_add_turned_segment(double radians, double radius) {
    cpBody *body = add_body(camrig_v3(0, 0, 0), camrig_v3(0, 0, 0));
    cpBodySetAngle(body, radians);
    add_shape(cpSegmentShapeNew(body, cpv(-2, 0), cpv(2, 0), radius), 1);
}

camrig_collider chipmunk_add_dumbbell(void) {
    cpBody *body = add_body(camrig_v3(0, 0, 0), camrig_v3(0, 0, 0));
    add_shape(cpCircleShapeNew(body, 0.5, cpvzero), 1);
    add_shape(cpCircleShapeNew(body, 0.5, cpv(2, 0)), 1);
    return camrig_chipmunk_body(body);
}
