/* What happens in a trial. */
#include "trial.h"

#include <stdio.h>
#include <stdlib.h>

camrig_pose trial_walker_pose(uint64_t seed, int walker, double time) {
    test_rng rng = {seed * 2 + (uint64_t)walker + 0x10000000000};
    camrig_vec3 start = test_point(&rng, 3);
    camrig_vec3 phase = camrig_add_scaled(start, test_point(&rng, 0.8), time);
    camrig_angles facing = {150 * sin(phase.x + phase.y), 20 * sin(phase.z)};
    return (camrig_pose){{6 * sin(phase.x), 6 * sin(phase.y), sin(phase.z)}, camrig_from_angles(facing)};
}

static void shake(const trial *game, camrig_camera camera, test_rng *rng) {
    camrig_impulse impulse = camrig_default_impulse();
    impulse.radius = 40;
    impulse.strength = test_uniform(rng, 0, 8);
    impulse.direction = test_direction(rng);
    assert_ok(game->world, camrig_emit_impulse(game->world, &impulse));
    assert_ok(game->world, camrig_trigger_impulse(game->world, camera, test_uniform(rng, 0, 4)));
}

static void steer(const trial *game, camrig_camera camera, camrig_vec3 push) {
    assert_ok(game->world, camrig_set_stick(game->world, camera, push.x, push.y / 2));
    assert_ok(game->world, camrig_set_move(game->world, camera, push.y, push.x, push.z));
}

/* A write to a stage without a half-life applies at once, so only an extreme game makes one. */
static void write_offset(const trial *game, camrig_camera camera, const char *stage, camrig_vec3 offset) {
    char path[16];
    double halflife = 0;
    snprintf(path, sizeof path, "%s.halflife", stage);
    if (camrig_get_number(game->world, camera.id, path, &halflife) == CAMRIG_OK &&
        (halflife > 0 || game->kind == TRIAL_EXTREME)) {
        snprintf(path, sizeof path, "%s.offset", stage);
        assert_ok(game->world, camrig_set_vector(game->world, camera.id, path, offset));
    }
}

/* The mouse and the wheel move an undamped camera at once, so only an extreme game uses the mouse. */
static const char *handle(const trial *game, test_rng *rng, camrig_vec3 any) {
    camrig_world *world = game->world;
    camrig_vec3 push = camrig_scale(any, test_chance(rng, 0.6));
    switch (test_below(rng, game->kind == TRIAL_EXTREME ? 9 : 7)) {
    case 0:
        assert_ok(world, camrig_set_look(world, 0, push.x, push.y / 2));
        assert_ok(world, camrig_set_view_move(world, 0, push.y, push.x, push.z));
        return "the view's sticks";
    case 1:
        assert_ok(world, any.z > 0 ? camrig_turn_to(world, 0, 180 * any.x, 60 * any.y, 0.3 + any.z)
                                   : camrig_turn_to_point(world, 0, camrig_scale(any, 30), 0.3 - any.z));
        return "a turn";
    case 2:
        assert_ok(world, camrig_reset_look(world, 0));
        return "a reset";
    case 3:
        assert_ok(world, camrig_set_pointer(world, 0, (1 + any.x) / 2, any.y > 0,
                                            any.z > 0 ? CAMRIG_POINTER_HOVERING : CAMRIG_POINTER_AWAY));
        return "the pointer";
    case 4:
        assert_ok(world,
                  camrig_set_carrier(world, game->walkers[0], any.x > -0.3 ? game->walkers[1] : (camrig_entity){0}));
        return "a carrier";
    case 5:
        assert_ok(world, camrig_set_grounded(world, game->walkers[0], any.x > 0));
        return "the ground";
    case 6:
        assert_ok(world, camrig_zoom_by(world, 0, 4 * any.x));
        return "the wheel";
    case 7:
        assert_ok(world, camrig_set_pointer(world, 0, (1 + any.x) / 2, (1 + any.y) / 2,
                                            any.z > 0 ? CAMRIG_POINTER_DRAGGING : CAMRIG_POINTER_TURNING));
        return "a drag";
    default:
        assert_ok(world, camrig_look_by(world, 0, 40 * any.x, 40 * any.y));
        assert_ok(world, camrig_nudge(world, 0, any.y, any.z));
        return "the mouse";
    }
}

static const char *act(const trial *game, int beat) {
    camrig_world *world = game->world;
    test_rng rng = {game->seed * 1024 + (uint64_t)beat + 0x20000000000};
    camrig_camera camera = game->cameras[test_below(&rng, TRIAL_CAMERAS)];
    camrig_vec3 any = test_point(&rng, 1);
    camrig_id walker = game->walkers[test_below(&rng, TRIAL_WALKERS)].id;
    if (game->handled && test_chance(&rng, 0.6)) {
        return handle(game, &rng, any);
    }
    switch (test_below(&rng, 16)) {
    case 0:
    case 1:
    case 2:
        assert_ok(world, camrig_set_priority(world, camera, beat + 1));
        return "a switch";
    case 3:
    case 4:
        shake(game, camera, &rng);
        return "an impulse";
    case 5:
    case 6:
        steer(game, camera, camrig_scale(any, test_chance(&rng, 0.6)));
        return "the stick";
    case 7:
        assert_ok(world, camrig_set_target(world, camera, test_chance(&rng, 0.3) ? game->party.id : walker, true));
        return "a glide";
    case 8:
        write_offset(game, camera, "aim", any);
        return "an aim offset";
    case 9:
        write_offset(game, camera, "body", camrig_scale(any, 4));
        return "a body offset";
    case 10:
        assert_ok(world, camrig_set_member(world, game->party, game->walkers[1], 1 + any.x, 1 + any.y));
        return "a member";
    case 11:
        assert_ok(world, any.x > 0.5 ? camrig_snap(world, camera) : camrig_send_signal(world, camera, "swap_side", 1));
        return "a snap or signal";
    default:
        return "nothing";
    }
}

void trial_act(trial *game) {
    if (game->time == game->beats * TRIAL_BEAT) {
        game->act = act(game, game->beats++);
    }
}

camrig_view trial_step(trial *game, double time) {
    if (time > game->time) {
        trial_act(game);
    }
    for (int i = 0; i < TRIAL_WALKERS; i++) {
        camrig_pose pose = trial_walker_pose(game->seed, i, time);
        camrig_set_entity_pose(game->world, game->walkers[i], pose.position, pose.rotation);
    }
    size_t allocations = game->memory.calls;
    assert_ok(game->world, camrig_step(game->world, time - game->time));
    assert_at_most(game->memory.calls, allocations);
    game->time = time;
    return camrig_get_view(game->world, 0);
}

trial_seeds trial_choose_seeds(uint64_t usual_count) {
    char *text = getenv("CAMRIG_SOAK");
    uint64_t first = text ? strtoull(text, &text, 10) : 0;
    return (trial_seeds){first, first + (!text ? usual_count : *text ? strtoull(text + 1, NULL, 10) : 1)};
}

void schedule_fill(schedule *ticks, uint64_t seed, double shortest, double longest) {
    test_rng rng = {seed + 0x30000000000};
    ticks->count = 0;
    for (int beat = 0; beat < TRIAL_BEATS; beat++) {
        double end = (beat + 1) * TRIAL_BEAT;
        double time = beat * TRIAL_BEAT;
        while ((time += shortest * pow(longest / shortest, test_uniform(&rng, 0, 1))) < end - 1e-9) {
            ticks->times[ticks->count++] = time;
        }
        ticks->times[ticks->count++] = end;
    }
}
