/* A game that loads a rig file through the installed JSON library. */
#include <camrig/files.h>
#include <camrig/world.h>
#include <stdio.h>

int main(int argc, char **argv) {
    camrig_world *world = camrig_create_world(NULL);
    camrig_error error = {0};
    camrig_camera camera = camrig_load_rig_file(world, "chase", argv[argc - 1], &error);
    double fov = 0;
    camrig_get_number(world, camera.id, "lens.fov", &fov);
    camrig_destroy_world(world);
    printf("fov %g %s\n", fov, error.cause);
    return fov != 47;
}
