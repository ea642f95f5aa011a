#include "engine.h"

#include <BulletCollision/CollisionShapes/btHeightfieldTerrainShape.h>
#include <BulletCollision/Gimpact/btGImpactShape.h>
#include <btBulletDynamicsCommon.h>
#include <camrig/bullet.h>
#include <memory>
#include <vector>

namespace {

struct game {
    std::vector<std::shared_ptr<void>> owned;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};
    camrig_bullet_query query{&world, 0};
};

std::unique_ptr<game> running;

template <class T> T *own(T *made) {
    running->owned.push_back(std::shared_ptr<T>(made));
    return made;
}

btVector3 to_bullet(camrig_vec3 v) { return {btScalar(v.x), btScalar(v.y), btScalar(v.z)}; }
btTransform at(camrig_vec3 position) { return btTransform(btMatrix3x3::getIdentity(), to_bullet(position)); }

btRigidBody *add_body(btCollisionShape *shape, const btTransform &pose, uint32_t layers, btScalar mass = 0) {
    btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, shape);
    info.m_startWorldTransform = pose;
    btRigidBody *body = own(new btRigidBody(info));
    running->world.addRigidBody(body, int(layers), btBroadphaseProxy::AllFilter);
    return body;
}

camrig_physics open_world() {
    running = std::make_unique<game>();
    running->world.setGravity({0, 0, 0});
    return camrig_bullet_physics(&running->world);
}

void close_world() { running.reset(); }

camrig_collider add_box(camrig_vec3 min, camrig_vec3 max, uint32_t layers) {
    btCollisionShape *shape = own(new btBoxShape(to_bullet(camrig_sub(max, min)) / 2));
    return camrig_bullet_collider(add_body(shape, at(camrig_lerp(min, max, 0.5)), layers));
}

camrig_collider add_ball(camrig_vec3 centre, double radius, camrig_vec3 velocity, uint32_t layers) {
    btRigidBody *body = add_body(own(new btSphereShape(btScalar(radius))), at(centre), layers, 1);
    body->setLinearVelocity(to_bullet(velocity));
    return camrig_bullet_collider(body);
}

btTriangleMesh *quad(const btVector3 &corner, const btVector3 &u, const btVector3 &v) {
    btTriangleMesh *mesh = own(new btTriangleMesh);
    mesh->addTriangle(corner, corner + u, corner + u + v);
    mesh->addTriangle(corner, corner + u + v, corner + v);
    return mesh;
}

btBvhTriangleMeshShape *tree_of(btTriangleMesh *mesh) { return own(new btBvhTriangleMeshShape(mesh, true)); }

camrig_collider add_wall(camrig_vec3 from, camrig_vec3 to) {
    btTriangleMesh *mesh = quad(to_bullet({from.x, from.y, -20}), to_bullet(camrig_sub(to, from)), {0, 0, 40});
    return camrig_bullet_collider(add_body(tree_of(mesh), at({}), 1));
}

void make_trigger(camrig_collider collider) {
    auto *object = reinterpret_cast<btCollisionObject *>(collider);
    object->setCollisionFlags(object->getCollisionFlags() | btCollisionObject::CF_NO_CONTACT_RESPONSE);
}

void step(double dt) { running->world.stepSimulation(btScalar(dt), 0); }

btCollisionShape *make_hull(btScalar width) {
    btConvexHullShape *hull = own(new btConvexHullShape);
    const btScalar half = 1 - hull->getMargin();
    for (int i = 0; i < 8; i++) {
        hull->addPoint({i & 1 ? width : -width, i & 2 ? width : -width, i & 4 ? half : -half});
    }
    return hull;
}

btCollisionShape *make_heightfield() {
    static const std::vector<float> heights(25, 1);
    return own(new btHeightfieldTerrainShape(5, 5, heights.data(), btScalar(-2), btScalar(2), 2, false));
}

btCollisionShape *make_gimpact() {
    btGImpactMeshShape *shape = own(new btGImpactMeshShape(quad({-2, -2, btScalar(0.9)}, {4, 0, 0}, {0, 4, 0})));
    shape->setMargin(btScalar(0.1));
    shape->updateBound();
    return shape;
}

/* A bar that lies along x is stood on end, inside a compound inside another. */
btCollisionShape *make_compound(bool with_tree) {
    btCompoundShape *inner = own(new btCompoundShape(with_tree));
    inner->addChildShape(at({0, 0, -9}), own(new btSphereShape(1)));
    inner->addChildShape(btTransform(btQuaternion({0, 1, 0}, SIMD_HALF_PI), {0, 0, -5}),
                         own(new btBoxShape({2, 1, 1})));
    btCompoundShape *outer = own(new btCompoundShape(with_tree));
    outer->addChildShape(at({0, 0, 4}), inner);
    return outer;
}

btCollisionShape *make_gimpact_compound() {
    btGImpactCompoundShape *shape = own(new btGImpactCompoundShape);
    shape->addChildShape(at({0, 0, -9}), own(new btSphereShape(1)));
    shape->addChildShape(btTransform(btQuaternion({0, 1, 0}, SIMD_HALF_PI), {0, 0, -1}),
                         own(new btBoxShape({2, 1, 1})));
    shape->updateBound();
    return shape;
}

btCollisionShape *make_shape(bullet_shape shape) {
    switch (shape) {
    case BULLET_BOX:
        return own(new btBoxShape({3, 2, 1}));
    case BULLET_CAPSULE:
        return own(new btCapsuleShapeZ(0.5, 1));
    case BULLET_CYLINDER:
        return own(new btCylinderShapeZ({1, 1, 1}));
    case BULLET_HULL:
        return make_hull(1);
    case BULLET_WIDE_HULL:
        return make_hull(100);
    case BULLET_PLANE:
        return own(new btStaticPlaneShape({0, 0, 1}, 1));
    case BULLET_HEIGHTFIELD:
        return make_heightfield();
    case BULLET_SCALED_MESH:
        return own(new btScaledBvhTriangleMeshShape(tree_of(quad({-1, -1, 0.5}, {2, 0, 0}, {0, 2, 0})), {2, 2, 2}));
    case BULLET_GIMPACT_MESH:
        return make_gimpact();
    case BULLET_GIMPACT_COMPOUND:
        return make_gimpact_compound();
    default:
        return make_compound(shape == BULLET_COMPOUND);
    }
}

} // namespace

const engine bullet_engine = {false, open_world, close_world, add_box, add_ball, add_wall, make_trigger, step};

camrig_collider bullet_add_mesh(const camrig_mesh *mesh) {
    btTriangleMesh *triangles = own(new btTriangleMesh);
    auto corner = [mesh](size_t i) {
        const float *vertex = &mesh->vertices[size_t{3} * mesh->indices[i]];
        return btVector3(vertex[0], vertex[1], vertex[2]);
    };
    for (size_t i = 0; i < mesh->triangle_count; i++) {
        triangles->addTriangle(corner(3 * i), corner(3 * i + 1), corner(3 * i + 2));
    }
    return camrig_bullet_collider(add_body(tree_of(triangles), at(mesh->origin), mesh->layers));
}

camrig_collider bullet_add_shape(bullet_shape shape, camrig_pose pose) {
    const camrig_quat q = pose.rotation;
    const btQuaternion rotation{btScalar(q.x), btScalar(q.y), btScalar(q.z), btScalar(q.w)};
    return camrig_bullet_collider(add_body(make_shape(shape), btTransform(rotation, to_bullet(pose.position)), 1));
}

void bullet_set_mask(camrig_collider collider, int mask) {
    reinterpret_cast<btCollisionObject *>(collider)->getBroadphaseHandle()->m_collisionFilterMask = mask;
}

camrig_physics bullet_physics_in_group(int group) {
    running->query.group = group;
    return camrig_bullet_group_physics(&running->query);
}

double bullet_own_sweep(const camrig_sweep *sweep) {
    const btSphereShape sphere{btScalar(sweep->radius)};
    btCollisionWorld::ClosestConvexResultCallback closest(to_bullet(sweep->from), to_bullet(sweep->to));
    running->world.convexSweepTest(&sphere, at(sweep->from), at(sweep->to), closest);
    return closest.m_closestHitFraction;
}
