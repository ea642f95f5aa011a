#include <btBulletCollisionCommon.h>
#include <camrig/bullet.h>

int main() {
    btSphereShape ball(1);
    btCollisionObject object;
    object.setCollisionShape(&ball);
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher(&configuration);
    btDbvtBroadphase broadphase;
    btCollisionWorld world(&dispatcher, &broadphase, &configuration);
    world.addCollisionObject(&object);

    const camrig_physics physics = camrig_bullet_physics(&world);
    const camrig_sweep sweep = {{5, 0, 0}, {0, 0, 0}, 0.5, {UINT32_MAX, 0, nullptr}};
    camrig_hit hit;
    return physics.sweep(physics.user, &sweep, &hit) && fabs(hit.fraction - 0.7) < 1e-4 ? 0 : 1;
}
