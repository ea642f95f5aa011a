#include "script.h"

static const Act acts[] = {
    {"start", 0.5, .walks = false},
    {"look round", 2, .controls = {.look_right = 1}},
    {"pass the pillar", 2.5, .walks = true, .goal = {-3.5, 4, 0}},
    {"meet the smith", 2, .walks = true, .goal = {2, 4, 0}},
    {"listen", 1, .controls = {.talk = true}},
    {"ask", 1, .controls = {.talk = true}},
    {"listen again", 1, .controls = {.talk = true}},
    {"watch", 3.9, .controls = {.talk = true}},
    {"come back", 0.6, .walks = false},
    {"reach the door", 1.5, .walks = true, .goal = {0, 6.5, 0}},
    {"enter the yard", 2, .walks = true, .goal = {0, 13, 0}},
    {"face the foes", 1, .walks = true, .goal = {0, 14, 0}},
    {"aim", 1, .controls = {.aim = true, .look_right = 0.2}},
    {"lower the bow", 1, .walks = false},
    {"lock on", 1, .controls = {.lock = true}},
    {"circle", 4, .controls = {.move_right = 1}},
    {"let go", 1, .controls = {.lock = true}},
    {"cross the yard", 3, .walks = true, .goal = {0, 21.5, 0}},
    {"board the lift", 1.5, .walks = true, .goal = {0, 24.5, 0}},
    {"ride", 3.5, .walks = false},
    {"step off", 1.5, .walks = true, .goal = {0, 29, 0}},
    {"pause", 0.5, .controls = {.photo = true}},
    {"frame the photo", 1.2, .controls = {.move_right = 0.6, .look_right = -0.4}},
    {"resume", 1, .controls = {.photo = true}},
};

static Controls controls_for(const Game *game, const Act *act, bool first_frame) {
    Controls controls = act->controls;
    controls.lock &= first_frame;
    controls.talk &= first_frame;
    controls.photo &= first_frame;
    if (act->walks) {
        camrig_basis basis = camrig_get_movement_basis(game->world, 0);
        camrig_vec3 way = camrig_scale(camrig_sub(act->goal, game->position), 2);
        controls.move_right = camrig_dot(way, basis.right);
        controls.move_forward = camrig_dot(way, basis.forward);
    }
    return controls;
}

void play_script(Game *game, double dt, Spectator *spectator, void *user) {
    for (const Act *act = acts; act < acts + sizeof acts / sizeof *acts; act++) {
        for (long frame = 0; frame < lround(act->seconds / dt); frame++) {
            Controls controls = controls_for(game, act, frame == 0);
            play_frame(game, &controls, dt);
            spectator(game, act, (double)(frame + 1) * dt, user);
        }
    }
}
