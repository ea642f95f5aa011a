/* Telling a pop from fast motion. */
#include "trial.h"

#include <stdio.h>

enum { LARGEST_SNAPSHOT = 1 << 16 };

double soak_degrees(camrig_quat a, camrig_quat b) {
    return 2 * acos(camrig_min(fabs(camrig_quat_dot(a, b)), 1)) * (180 / M_PI);
}

static double pose_change(camrig_pose from, camrig_pose to) {
    return camrig_max(camrig_distance(from.position, to.position) / 0.02,
                      soak_degrees(from.rotation, to.rotation) / 0.5);
}

double soak_change(const camrig_view *from, const camrig_view *to) {
    return camrig_max(
        pose_change((camrig_pose){from->position, from->rotation}, (camrig_pose){to->position, to->rotation}),
        fabs(from->lens.fov - to->lens.fov) / 0.5);
}

static bool is_live(const trial *game, int index, camrig_camera_state *state) {
    assert_ok(game->world, camrig_get_camera(game->world, game->cameras[index], state));
    return state->execution != CAMRIG_ASLEEP;
}

/* Each live camera's stages, with how much each pose changed. */
static void print_culprits(const trial *game, camrig_move before[TRIAL_CAMERAS][CAMRIG_MAX_MOVES]) {
    camrig_move after[CAMRIG_MAX_MOVES];
    camrig_camera_state state;
    for (int i = 0; i < TRIAL_CAMERAS; i++) {
        size_t count = is_live(game, i, &state) ? camrig_explain_motion(game->world, game->cameras[i], after) : 0;
        for (size_t move = 1; move < count; move++) {
            fprintf(stderr, "%s %s %.0f", move > 1 ? "," : "\n   ", after[move].name,
                    pose_change(before[i][move].pose, after[move].pose));
        }
    }
    fprintf(stderr, "\n");
}

typedef struct moment {
    double time;
    camrig_view view;
    size_t size;
    char snapshot[LARGEST_SNAPSHOT];
} moment;

static void keep(const trial *game, moment *now) {
    now->time = game->time;
    now->view = camrig_get_view(game->world, 0);
    now->size = camrig_snapshot(game->world, now->snapshot, sizeof now->snapshot);
    assert_between(now->size, 1, sizeof now->snapshot);
}

static void go_back(trial *game, const moment *then) {
    assert_ok(game->world, camrig_restore(game->world, then->snapshot, then->size));
    game->time = then->time;
}

static double change_until(trial *game, const moment *from, double end) {
    camrig_view view = trial_step(game, end);
    return view.cut ? 0 : soak_change(&from->view, &view);
}

static void print_pop(trial *game, const moment *from, double end) {
    camrig_move moves[TRIAL_CAMERAS][CAMRIG_MAX_MOVES];
    go_back(game, from);
    for (int i = 0; i < TRIAL_CAMERAS; i++) {
        camrig_explain_motion(game->world, game->cameras[i], moves[i]);
    }
    camrig_view view = trial_step(game, end);
    fprintf(stderr, "seed %d pops by %.3f m and %.1f degrees at %.7f s%s, after %s:", (int)game->seed,
            camrig_distance(from->view.position, view.position), soak_degrees(from->view.rotation, view.rotation), end,
            view.blending ? " in a blend" : "", game->act);
    print_culprits(game, moves);
}

bool soak_find_pop(trial *game, double end) {
    static moment start;
    static moment halves[2];
    moment *from = &start;
    double change = INFINITY;
    trial_act(game);
    keep(game, &start);
    while (change > 1 && end - from->time > SOAK_INSTANT) {
        moment *middle = from == halves ? halves + 1 : halves;
        double first = change_until(game, from, (from->time + end) / 2);
        keep(game, middle);
        double second = change_until(game, middle, end);
        change = camrig_max(first, second);
        end = first > second ? middle->time : end;
        from = first > second ? from : middle;
        go_back(game, from);
    }
    if (change > 1) {
        print_pop(game, from, end);
    }
    go_back(game, &start);
    return change > 1;
}
