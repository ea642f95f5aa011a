/* A real physics engine behind its adapter. Scenes that lie in the x-y plane mean the same to both engines. */
#ifndef TEST_ENGINE_H
#define TEST_ENGINE_H

#include <camrig/camrig.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Each test has a process, and so a world, of its own. */
typedef struct engine {
    bool flat; /* it knows nothing of z */
    camrig_physics (*open)(void);
    void (*close)(void);
    camrig_collider (*add_box)(camrig_vec3 min, camrig_vec3 max, uint32_t layers);
    /* It has a mass, and moves when the engine steps. */
    camrig_collider (*add_ball)(camrig_vec3 centre, double radius, camrig_vec3 velocity, uint32_t layers);
    /* Without thickness, and tall in z. */
    camrig_collider (*add_wall)(camrig_vec3 from, camrig_vec3 to);
    void (*make_trigger)(camrig_collider collider);
    void (*step)(double dt);
} engine;

extern const engine bullet_engine, chipmunk_engine;

camrig_collider bullet_add_mesh(const camrig_mesh *mesh);

/* Each reaches 1 m along its own +z. Those up to the plane are solid. */
typedef enum bullet_shape {
    BULLET_BOX,
    BULLET_CAPSULE,
    BULLET_CYLINDER,
    BULLET_HULL,
    BULLET_WIDE_HULL,
    BULLET_PLANE,
    BULLET_HEIGHTFIELD,
    BULLET_SCALED_MESH,
    BULLET_GIMPACT_MESH,
    BULLET_GIMPACT_COMPOUND,
    BULLET_COMPOUND,
    BULLET_COMPOUND_WITHOUT_TREE,
    BULLET_SHAPE_COUNT
} bullet_shape;

camrig_collider bullet_add_shape(bullet_shape shape, camrig_pose pose);

/* Sets an object's own filter mask. */
void bullet_set_mask(camrig_collider collider, int mask);
camrig_physics bullet_physics_in_group(int group);

/* The engines' own casts, for comparison: the fraction, or 1. */
double bullet_own_sweep(const camrig_sweep *sweep);
double chipmunk_own_ray(camrig_vec3 from, camrig_vec3 to);

/* From -2 to 2 along the x axis of a body at the origin. */
void chipmunk_add_turned_segment(double radians, double radius);
/* One body, with a circle at the origin and another at (2, 0). Returns the body. */
camrig_collider chipmunk_add_dumbbell(void);

#ifdef __cplusplus
}
#else
/* Defines a test for each engine. Its body sees `host` and `physics`. */
#define ENGINE_TEST(name)                                                                                              \
    static void name(const engine *host, camrig_physics physics);                                                      \
    Test(bullet, name) {                                                                                               \
        name(&bullet_engine, bullet_engine.open());                                                                    \
        bullet_engine.close();                                                                                         \
    }                                                                                                                  \
    Test(chipmunk, name) {                                                                                             \
        name(&chipmunk_engine, chipmunk_engine.open());                                                                \
        chipmunk_engine.close();                                                                                       \
    }                                                                                                                  \
    static void name(const engine *host, camrig_physics physics)

#define ALL_LAYERS ((camrig_filter){.mask = UINT32_MAX})

/* A miss has collider 0 and fraction 1. */
static inline camrig_hit engine_sweep(camrig_physics physics, camrig_sweep sweep) {
    camrig_hit hit;
    return physics.sweep(physics.user, &sweep, &hit) ? hit : (camrig_hit){.fraction = 1};
}
#endif
#endif
