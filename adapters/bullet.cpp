#include "camrig/bullet.h"

#include "parts.h"

#include <BulletCollision/Gimpact/btGImpactShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>
#include <btBulletCollisionCommon.h>

namespace {

camrig_vec3 to_camrig(const btVector3 &v) { return {v.x(), v.y(), v.z()}; }
btVector3 to_bullet(camrig_vec3 v) { return {btScalar(v.x), btScalar(v.y), btScalar(v.z)}; }

camrig_vec3 turn(const btMatrix3x3 &basis, camrig_vec3 v) {
    return {camrig_dot(to_camrig(basis[0]), v), camrig_dot(to_camrig(basis[1]), v), camrig_dot(to_camrig(basis[2]), v)};
}

/* In doubles, so that a shape far from the origin is measured as finely as one near it. */
camrig_vec3 to_local(const btTransform &pose, camrig_vec3 point) {
    return turn(pose.getBasis().transpose(), camrig_sub(point, to_camrig(pose.getOrigin())));
}

parts_gap gap_along(camrig_vec3 away, camrig_vec3 fallback) {
    return {camrig_length(away), camrig_normalize(away, fallback)};
}

/* With sharp corners, as it is drawn. Bullet's general method would round them by the margin. */
parts_gap measure_box(const btBoxShape &box, camrig_vec3 point) {
    const camrig_vec3 half = to_camrig(box.getHalfExtentsWithMargin());
    const camrig_vec3 out = {fabs(point.x) - half.x, fabs(point.y) - half.y, fabs(point.z) - half.z};
    const double most = camrig_max(out.x, camrig_max(out.y, out.z));
    const camrig_vec3 face = most == out.z ? camrig_v3(0, 0, 1) : camrig_v3(most != out.y, most == out.y, 0);
    const parts_gap gap = gap_along({camrig_max(out.x, 0), camrig_max(out.y, 0), camrig_max(out.z, 0)}, face);
    return {most < 0 ? most : gap.distance,
            {copysign(gap.normal.x, point.x), copysign(gap.normal.y, point.y), copysign(gap.normal.z, point.z)}};
}

parts_gap measure_plane(const btStaticPlaneShape &plane, camrig_vec3 point) {
    const camrig_vec3 normal = to_camrig(plane.getPlaneNormal());
    return {camrig_dot(normal, point) - plane.getPlaneConstant(), normal};
}

/* The solver gives up on a point that lies exactly on the shape's core, which is one margin deep. */
parts_gap measure_convex(const btConvexShape &convex, camrig_vec3 point) {
    btGjkEpaSolver2::sResults results;
    const btScalar distance =
        btGjkEpaSolver2::SignedDistance(to_bullet(point), 0, &convex, btTransform::getIdentity(), results);
    const camrig_vec3 outward = camrig_normalize(point, {0, 0, 1});
    if (!(distance < SIMD_INFINITY)) {
        return {-convex.getMargin(), outward};
    }
    return {distance, camrig_normalize(to_camrig(results.normal), outward)};
}

parts_gap measure_triangle(const btVector3 *corners, camrig_vec3 point) {
    const camrig_vec3 first = to_camrig(corners[0]);
    const camrig_vec3 normal =
        camrig_cross(camrig_sub(to_camrig(corners[1]), first), camrig_sub(to_camrig(corners[2]), first));
    const camrig_vec3 front = camrig_normalize(normal, {0, 0, 1});
    parts_gap nearest = {HUGE_VAL, front};
    for (int i = 0; i < 3; i++) {
        const camrig_vec3 edge = camrig_sub(to_camrig(corners[(i + 1) % 3]), to_camrig(corners[i]));
        const camrig_vec3 offset = camrig_sub(point, to_camrig(corners[i]));
        if (camrig_dot(camrig_cross(edge, normal), offset) >= 0) {
            const double along = camrig_dot(offset, edge) / camrig_max(camrig_dot(edge, edge), 1e-30);
            const parts_gap gap = gap_along(camrig_add_scaled(offset, edge, -camrig_clamp(along, 0, 1)), front);
            nearest = gap.distance < nearest.distance ? gap : nearest;
        }
    }
    const double height = camrig_dot(front, camrig_sub(point, first));
    return nearest.distance < HUGE_VAL ? nearest : parts_gap{fabs(height), camrig_scale(front, copysign(1, height))};
}

/* A shape in its place, or one triangle of it. */
struct placed_shape {
    const btCollisionShape *shape;
    btTransform pose;
    const btVector3 *triangle;
};

parts_gap measure_locally(const placed_shape &placed, camrig_vec3 point) {
    if (placed.triangle) {
        const parts_gap gap = measure_triangle(placed.triangle, point);
        return {gap.distance - placed.shape->getMargin(), gap.normal};
    }
    switch (placed.shape->getShapeType()) {
    case BOX_SHAPE_PROXYTYPE:
        return measure_box(static_cast<const btBoxShape &>(*placed.shape), point);
    case STATIC_PLANE_PROXYTYPE:
        return measure_plane(static_cast<const btStaticPlaneShape &>(*placed.shape), point);
    default:
        return measure_convex(static_cast<const btConvexShape &>(*placed.shape), point);
    }
}

parts_gap measure(const void *shape, camrig_vec3 point) {
    const placed_shape &placed = *static_cast<const placed_shape *>(shape);
    const parts_gap gap = measure_locally(placed, to_local(placed.pose, point));
    return {gap.distance, turn(placed.pose.getBasis(), gap.normal)};
}

/* Breaks one shape into its convex parts near a search. */
class shape_walk : btTriangleCallback {
  public:
    shape_walk(const parts_search &wanted, camrig_collider owner, const btCollisionShape *shape,
               const btTransform &pose)
        : search(wanted), collider(owner), placed{shape, pose, nullptr} {}

    void run() {
        camrig_sweep local = search.sweep;
        local.from = to_local(placed.pose, local.from);
        local.to = to_local(placed.pose, local.to);
        const btVector3 low = to_bullet(parts_corner(&local, -1));
        const btVector3 high = to_bullet(parts_corner(&local, 1));
        if (placed.shape->isConvex() || placed.shape->getShapeType() == STATIC_PLANE_PROXYTYPE) {
            visit();
        } else if (placed.shape->isCompound()) {
            walk_children(low, high);
        } else if (is_gimpact_compound()) {
            walk_gimpact_children(low, high);
        } else if (placed.shape->isConcave()) {
            const btVector3 margin = btVector3(1, 1, 1) * placed.shape->getMargin();
            static_cast<const btConcaveShape *>(placed.shape)->processAllTriangles(this, low - margin, high + margin);
        }
    }

  private:
    const parts_search &search;
    camrig_collider collider;
    placed_shape placed;

    void visit() const {
        const parts_part part = {measure, &placed, collider, placed.triangle && placed.shape->getMargin() == 0};
        search.visit(search.state, &part);
    }

    void processTriangle(btVector3 *triangle, int /*part*/, int /*index*/) override {
        placed.triangle = triangle;
        visit();
    }

    const btGImpactShapeInterface &gimpact() const {
        return static_cast<const btGImpactShapeInterface &>(*placed.shape);
    }

    /* It counts as concave, but lists no triangles. */
    bool is_gimpact_compound() const {
        return placed.shape->getShapeType() == GIMPACT_SHAPE_PROXYTYPE &&
               gimpact().getGImpactShapeType() == CONST_GIMPACT_COMPOUND_SHAPE;
    }

    /* Children that were added without a transform have none to ask for. */
    void walk_gimpact_children(const btVector3 &low, const btVector3 &high) const {
        for (int i = 0; i < gimpact().getNumChildShapes(); i++) {
            const btCollisionShape *child = gimpact().getChildShape(i);
            const btTransform within =
                gimpact().childrenHasTransform() ? gimpact().getChildTransform(i) : btTransform::getIdentity();
            btVector3 child_low;
            btVector3 child_high;
            child->getAabb(within, child_low, child_high);
            if (TestAabbAgainstAabb2(low, high, child_low, child_high)) {
                shape_walk(search, collider, child, placed.pose * within).run();
            }
        }
    }

    const btCompoundShape &compound() const { return static_cast<const btCompoundShape &>(*placed.shape); }

    void walk_child(int i) const {
        shape_walk(search, collider, compound().getChildShape(i), placed.pose * compound().getChildTransform(i)).run();
    }

    struct child_finder : btDbvt::ICollide {
        const shape_walk &parent;
        explicit child_finder(const shape_walk &walk) : parent(walk) {}
        using ICollide::Process;
        /* Not marked as an override, since under MSVC Bullet calls it through a template. */
        void Process(const btDbvtNode *leaf) { parent.walk_child(leaf->dataAsInt); }
    };

    void walk_children(const btVector3 &low, const btVector3 &high) {
        if (const btDbvt *tree = compound().getDynamicAabbTree()) {
            child_finder finder(*this);
            tree->collideTV(tree->m_root, btDbvtVolume::FromMM(low, high), finder);
            return;
        }
        for (int i = 0; i < compound().getNumChildShapes(); i++) {
            walk_child(i);
        }
    }
};

struct object_walk : btBroadphaseAabbCallback {
    const parts_search &search;
    int group;

    object_walk(const parts_search &wanted, int own_group) : search(wanted), group(own_group) {}

    bool process(const btBroadphaseProxy *proxy) override {
        const auto *object = static_cast<const btCollisionObject *>(proxy->m_clientObject);
        const camrig_collider collider = camrig_bullet_collider(object);
        const camrig_filter &filter = search.sweep.filter;
        if ((uint32_t(proxy->m_collisionFilterGroup) & filter.mask) && (proxy->m_collisionFilterMask & group) &&
            object->hasContactResponse() && !object->getCollisionShape()->isSoftBody() &&
            !parts_ignores(&filter, collider)) {
            shape_walk(search, collider, object->getCollisionShape(), object->getWorldTransform()).run();
        }
        return true;
    }
};

void search_query(void *user, const parts_search *search) {
    const camrig_bullet_query &query = *static_cast<const camrig_bullet_query *>(user);
    object_walk walk(*search, query.group);
    query.world->getBroadphase()->aabbTest(to_bullet(parts_corner(&search->sweep, -1)),
                                           to_bullet(parts_corner(&search->sweep, 1)), walk);
}

void search_world(void *world, const parts_search *search) {
    camrig_bullet_query query = {static_cast<btCollisionWorld *>(world), btBroadphaseProxy::DefaultFilter};
    search_query(&query, search);
}

template <void (*search)(void *, const parts_search *)> camrig_physics physics_over(void *user) {
    return {[](void *own, const camrig_sweep *sweep, camrig_hit *hit) {
                return parts_sweep({search, own}, sweep, hit);
            },
            [](void *own, const camrig_sphere *sphere, camrig_vec3 *centre) {
                return parts_push_out({search, own}, sphere, centre);
            },
            user};
}

} // namespace

camrig_physics camrig_bullet_physics(btCollisionWorld *world) { return physics_over<search_world>(world); }

camrig_physics camrig_bullet_group_physics(camrig_bullet_query *query) { return physics_over<search_query>(query); }
