#include <camrig/camrig.h>
#include <stdio.h>

int main(void) {
    camrig_world *world = camrig_create_world(NULL);                     /* metres, +Z up, +Y forward */
    camrig_add_box(world, camrig_v3(-5, -3, 0), camrig_v3(5, -2, 6), 1); /* a wall 2 m behind the hero */
    camrig_entity hero = camrig_create_entity(world, "hero");
    camrig_create_preset(world, "third_person", hero);

    for (int frame = 0; frame <= 240; frame++) {
        double walked = frame * 0.05;
        camrig_set_entity_position(world, hero, camrig_v3(0, walked, 0));
        camrig_step(world, 1.0 / 60);
        camrig_view view = camrig_get_view(world, 0); /* position, rotation and lens to draw with */
        if (frame % 60 == 0) {
            printf("hero at y = %4.1f, camera at y = %5.2f\n", walked, view.position.y);
        }
    }
    camrig_destroy_world(world);
    return 0;
}
