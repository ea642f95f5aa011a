/* A third-person game in C. Game.cs is the same game in C#, and gives this one its input. */
#include <camrig/camrig.h>
#include <stdlib.h>

typedef struct {
    float dt, look[2], position[3], rotation[4];
} game_input;

typedef struct {
    float position[3], rotation[4], fov;
} game_output;

typedef struct {
    camrig_world *world;
    camrig_entity hero;
} game;

/* Each box is its two corners. NULL if memory runs out. */
game *game_create(const char *preset, const float *boxes, int box_count) {
    game *made = malloc(sizeof *made);
    if (!made) {
        return NULL;
    }
    camrig_world_def def = camrig_default_world_def();
    def.axes.convention = CAMRIG_Y_UP;
    made->world = camrig_create_world(&def);
    for (const float *box = boxes; box_count-- > 0; box += 6) {
        camrig_add_box(made->world, camrig_v3(box[0], box[1], box[2]), camrig_v3(box[3], box[4], box[5]), 1);
    }
    made->hero = camrig_create_entity(made->world, "hero");
    camrig_create_preset(made->world, preset, made->hero);
    return made;
}

void game_play(game *played, const game_input *inputs, game_output *outputs, int count) {
    for (int i = 0; i < count; i++) {
        const float *p = inputs[i].position;
        const float *q = inputs[i].rotation;
        camrig_set_entity_pose(played->world, played->hero, camrig_v3(p[0], p[1], p[2]),
                               camrig_q(q[0], q[1], q[2], q[3]));
        camrig_set_look(played->world, 0, inputs[i].look[0], inputs[i].look[1]);
        camrig_step(played->world, inputs[i].dt);
        camrig_view view = camrig_get_view(played->world, 0);
        outputs[i] = (game_output){
            {(float)view.position.x, (float)view.position.y, (float)view.position.z},
            {(float)view.rotation.x, (float)view.rotation.y, (float)view.rotation.z, (float)view.rotation.w},
            (float)view.lens.fov};
    }
}

int game_snapshot(game *played, void *buffer, int capacity) {
    return (int)camrig_snapshot(played->world, buffer, (size_t)capacity);
}

void game_destroy(game *played) {
    camrig_destroy_world(played->world);
    free(played);
}
