#include "camrig/chipmunk.h"

#include "parts.h"

#include <chipmunk/chipmunk.h>
#include <chipmunk/chipmunk_structs.h>

/* Chipmunk takes a point this near to a segment's line as on it. */
#define ON_SEGMENT 1e-5

/* For such a point, Chipmunk gives the segment's normal without its body's rotation. */
static cpVect find_way_out(const cpShape *shape, const cpPointQueryInfo *info) {
    if (shape->klass->type == CP_SEGMENT_SHAPE && info->distance + cpSegmentShapeGetRadius(shape) <= 2 * ON_SEGMENT &&
        cpveql(info->gradient, cpSegmentShapeGetNormal(shape))) {
        return cpvrotate(info->gradient, cpBodyGetRotation(cpShapeGetBody(shape)));
    }
    return info->gradient;
}

static parts_gap measure_shape(const void *shape, camrig_vec3 point) {
    cpPointQueryInfo info;
    cpShapePointQuery(shape, cpv((cpFloat)point.x, (cpFloat)point.y), &info);
    cpVect way_out = find_way_out(shape, &info);
    return (parts_gap){info.distance, camrig_v3(way_out.x, way_out.y, 0)};
}

static void visit_shape(cpShape *shape, void *data) {
    const parts_search *search = data;
    parts_part part = {measure_shape, shape, camrig_chipmunk_shape(shape), cpShapeGetArea(shape) == 0};
    if (!cpShapeGetSensor(shape) && !parts_ignores(&search->sweep.filter, part.collider) &&
        !parts_ignores(&search->sweep.filter, camrig_chipmunk_body(cpShapeGetBody(shape)))) {
        search->visit(search->state, &part);
    }
}

/* By bounding box: the space's segment query culls by the bare segment, and so misses what only the radius meets. */
static void search_space(void *space, const parts_search *search) {
    camrig_vec3 low = parts_corner(&search->sweep, -1);
    camrig_vec3 high = parts_corner(&search->sweep, 1);
    cpShapeFilter filter = cpShapeFilterNew(CP_NO_GROUP, CP_ALL_CATEGORIES, search->sweep.filter.mask);
    cpBB bounds = cpBBNew((cpFloat)low.x, (cpFloat)low.y, (cpFloat)high.x, (cpFloat)high.y);
    cpSpaceBBQuery(space, bounds, filter, visit_shape, (void *)search);
}

static bool sweep_space(void *space, const camrig_sweep *sweep, camrig_hit *hit) {
    return parts_sweep((parts_engine){search_space, space}, sweep, hit);
}

static camrig_clearing push_out_of_space(void *space, const camrig_sphere *sphere, camrig_vec3 *centre) {
    return parts_push_out((parts_engine){search_space, space}, sphere, centre);
}

camrig_physics camrig_chipmunk_physics(cpSpace *space) {
    return (camrig_physics){sweep_space, push_out_of_space, space};
}
