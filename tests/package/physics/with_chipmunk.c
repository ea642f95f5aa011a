#include <camrig/chipmunk.h>
#include <chipmunk/chipmunk.h>

int main(void) {
    cpSpace *space = cpSpaceNew();
    cpShape *ball = cpSpaceAddShape(space, cpCircleShapeNew(cpSpaceGetStaticBody(space), 1, cpvzero));

    camrig_physics physics = camrig_chipmunk_physics(space);
    camrig_sweep sweep = {{5, 0, 0}, {0, 0, 0}, 0.5, {.mask = UINT32_MAX}};
    camrig_hit hit;
    bool stopped = physics.sweep(physics.user, &sweep, &hit) && fabs(hit.fraction - 0.7) < 1e-4;
    cpSpaceFree(space);
    cpShapeFree(ball);
    return stopped ? 0 : 1;
}
