/* Telling a pop from fast motion. */
#include "trial.h"

#include <stdio.h>
#include <string.h>

enum { PARTS = 100 };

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

static camrig_vec3 collision_point(const trial *game, int index, const char *name) {
    camrig_value *state = camrig_get_stage_state(game->world, game->cameras[index].id, 0, game->collisions[index]);
    camrig_vec3 point = camrig_member(state, name)->vector;
    camrig_free_value(game->world, state);
    return point;
}

/* The shoulder's arm has probes of its own, which fold it at once. */
static bool touches(const trial *game, int index, const camrig_camera_state *state) {
    double radius = camrig_max(game->radii[index], camrig_near_reach(&state->lens, 16 / 9.0)) + 1e-3;
    const camrig_vec3 points[] = {state->final.position, camrig_get_view(game->world, 0).position,
                                  collision_point(game, index, "position"), collision_point(game, index, "anchor")};
    for (size_t i = 0; i < CAMRIG_COUNT(points); i++) {
        if (oracle_clearance(&game->level, points[i], NULL) < radius) {
            return true;
        }
    }
    return camrig_get_number(game->world, game->cameras[index].id, "body.probe_radius", &radius) == CAMRIG_OK;
}

bool soak_is_pulled_in(const trial *game) {
    camrig_camera_state state;
    for (int i = 0; i < TRIAL_CAMERAS && game->kind == TRIAL_WALLED; i++) {
        if (is_live(game, i, &state) && touches(game, i, &state)) {
            return true;
        }
    }
    return false;
}

static camrig_view play_until(trial *game, uint64_t seed, const schedule *ticks, size_t end) {
    trial_open(game, seed);
    for (size_t i = 0; i < end; i++) {
        trial_step(game, ticks->times[i]);
    }
    return camrig_get_view(game->world, 0);
}

/* Ends the schedule with the part of its last tick in which most changed. */
static double narrow_down(uint64_t seed, schedule *ticks) {
    trial game;
    size_t first = ticks->count - 1;
    camrig_view before = play_until(&game, seed, ticks, first);
    double start = game.time;
    double end = ticks->times[first];
    double most = 0;
    for (size_t part = 0; part < PARTS; part++) {
        ticks->times[first + part] = part + 1 < PARTS ? camrig_mix(start, end, (part + 1.0) / PARTS) : end;
        camrig_view view = trial_step(&game, ticks->times[first + part]);
        double change = view.cut ? 0 : soak_change(&before, &view);
        if (change > most) {
            most = change;
            ticks->count = first + part + 1;
        }
        before = view;
    }
    trial_close(&game);
    return most;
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

static bool last_tick_pops(uint64_t seed, const schedule *ticks) {
    trial game;
    camrig_view before = play_until(&game, seed, ticks, ticks->count - 1);
    camrig_move moves[TRIAL_CAMERAS][CAMRIG_MAX_MOVES];
    for (int i = 0; i < TRIAL_CAMERAS; i++) {
        camrig_explain_motion(game.world, game.cameras[i], moves[i]);
    }
    bool was_held = soak_is_pulled_in(&game);
    camrig_view view = trial_step(&game, ticks->times[ticks->count - 1]);
    bool pops = !view.cut && soak_change(&before, &view) > 1 && !was_held && !soak_is_pulled_in(&game);
    if (pops) {
        fprintf(stderr, "seed %d pops by %.3f m, size %.1f, at %.7f s%s after %s:", (int)seed,
                camrig_distance(before.position, view.position), soak_change(&before, &view), game.time,
                view.blending ? " in a blend" : "", game.act);
        print_culprits(&game, moves);
    }
    trial_close(&game);
    return pops;
}

bool soak_find_pop(uint64_t seed, const schedule *ticks, size_t suspect) {
    static schedule finer;
    memcpy(finer.times, ticks->times, (suspect + 1) * sizeof *finer.times);
    finer.count = suspect + 1;
    while (finer.times[finer.count - 1] - (finer.count > 1 ? finer.times[finer.count - 2] : 0) > 2 * SCHEDULE_INSTANT) {
        if (narrow_down(seed, &finer) < 1) {
            return false;
        }
    }
    return last_tick_pops(seed, &finer);
}
