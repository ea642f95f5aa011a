/* Cameras that collide with a Bullet world. Compile bullet.cpp with the game, against the game's own Bullet. */
#ifndef CAMRIG_BULLET_H
#define CAMRIG_BULLET_H

#include <camrig/physics.h>

class btCollisionObject;
class btCollisionWorld;

/* For camrig_set_physics. `world` must last as long as it is set, and use the axes and units of the camrig world.
 * An object's layers are its collision filter group. As for Bullet's own queries, its filter mask must have
 * btBroadphaseProxy::DefaultFilter. Soft bodies and objects without contact response are not seen. */
camrig_physics camrig_bullet_physics(btCollisionWorld *world);

struct camrig_bullet_query {
    btCollisionWorld *world;
    int group; /* the cameras' own collision filter group, in place of DefaultFilter */
};

/* The same for a game with groups of its own. `query` must last as long as it is set. */
camrig_physics camrig_bullet_group_physics(camrig_bullet_query *query);

/* An object as hits and ignore lists name it: its address. */
inline camrig_collider camrig_bullet_collider(const btCollisionObject *object) {
    return reinterpret_cast<uintptr_t>(object);
}

#endif
