/* What a player wants of the cameras, in each frame of the scripted play of examples/adventure. */
#include "script.h"
#include "support.h"

#include <string.h>

typedef struct watch {
    double dt;
    camrig_view last;
    int count; /* of the frames that the test is about */
    camrig_view kept;
    camrig_screen_point rider;
    double time;
} watch;

/* A test that is about no frame would pass unseen, so each says how many seconds it expects at the least. */
static void play(Spectator *spectator, double seconds) {
    const int rates[] = {30, 60, 144};
    for (size_t i = 0; i < CAMRIG_COUNT(rates); i++) {
        Game game;
        watch seen = {.dt = 1.0 / rates[i]};
        cr_assert(start_game(&game));
        play_script(&game, seen.dt, spectator, &seen);
        cr_assert_eq(camrig_get_error(game.world).code, CAMRIG_OK, "%s", camrig_get_error(game.world).cause);
        assert_at_least(seen.count * seen.dt, seconds);
        assert_near_vec3(game.position, camrig_v3(0, 29, 5), 0.5);
        camrig_destroy_world(game.world);
    }
}

static bool is(const Act *act, const char *name) { return strcmp(act->name, name) == 0; }

static camrig_vec3 head_of(const Game *game, camrig_entity person) {
    return camrig_add(pose_of(game, person).position, camrig_v3(0, 0, 1.6));
}

static void check_cuts(Game *game, const Act *act, double time, void *user) {
    watch *seen = user;
    camrig_view view = camrig_get_view(game->world, 0);
    bool opens = is(act, "start") || game->mode == TALKING || is(act, "watch") || is(act, "resume");
    bool tour_ends = camrig_same_id(seen->last.camera.id, game->cameras.tour.id) && game->mode != WATCHING;
    cr_assert_eq(view.cut, (opens && time == seen->dt) || tour_ends, "%s at %g s", act->name, time);
    seen->last = view;
    seen->count++;
}

Test(adventure, cuts_only_where_the_game_means_to) { play(check_cuts, 30); }

static void check_motion(Game *game, const Act *act, double time, void *user) {
    watch *seen = user;
    camrig_view view = camrig_get_view(game->world, 0);
    if (!view.cut) {
        double speed = camrig_distance(view.position, seen->last.position) / seen->dt;
        double turn = camrig_degrees_between(view.rotation, seen->last.rotation) / seen->dt;
        /* Full stick swings the camera at up to 240 degrees and 17 m a second. */
        bool swung = is(act, "look round") || (is(act, "pass the pillar") && time < 0.3);
        cr_assert(speed < (swung ? 25 : 16) && turn < 260, "%s at %g s: %g m/s, %g deg/s", act->name, time, speed,
                  turn);
    }
    assert_at_least(camrig_clearance(game->world, view.position, 1, SCENERY | PEOPLE), view.lens.near_plane);
    seen->last = view;
    seen->count++;
}

Test(adventure, never_jumps_or_enters_a_wall) { play(check_motion, 30); }

static void check_subject(Game *game, const Act *act, double time, void *user) {
    if (game->mode == WATCHING || game->mode == PHOTOGRAPHING) {
        return;
    }
    camrig_entity subject = game->mode == TALKING    ? speaker_of(game)
                            : game->mode == FIGHTING ? game->opponent
                                                     : game->hero;
    camrig_vec3 eye = camrig_get_view(game->world, 0).position;
    camrig_vec3 head = head_of(game, subject);
    camrig_hit hit;
    bool faded = camrig_get_closeness(game->world, 0, subject).fade > 0 && game->mode == EXPLORING;
    cr_assert(faded || camrig_world_to_screen(game->world, 0, head).visible, "%s at %g s", act->name, time);
    cr_assert_not(camrig_sweep_sphere(game->world, &(camrig_sweep){eye, head, 0, {.mask = SCENERY}}, &hit),
                  "%s at %g s", act->name, time);
    if (game->mode == TALKING) {
        assert_at_least(camrig_distance(eye, head), 2);
    }
    ((watch *)user)->count += game->mode == TALKING || game->mode == FIGHTING;
}

Test(adventure, shows_the_hero_the_speaker_and_the_foe) { play(check_subject, 7.9); }

static void check_ride(Game *game, const Act *act, double time, void *user) {
    watch *seen = user;
    if (is(act, "ride")) {
        camrig_screen_point rider = camrig_world_to_screen(game->world, 0, head_of(game, game->hero));
        seen->rider = time == seen->dt ? rider : seen->rider;
        cr_assert(game->on_lift);
        assert_near(rider.y, seen->rider.y, 0.005);
        seen->count += game->lift_phase < 1;
    }
}

Test(adventure, holds_the_rider_of_the_lift_steady) { play(check_ride, 2); }

static void check_photo(Game *game, const Act *act, double time, void *user) {
    watch *seen = user;
    camrig_view view = camrig_get_view(game->world, 0);
    if (is(act, "step off")) {
        seen->kept = view;
        seen->time = camrig_get_time(game->world);
    } else if (is(act, "frame the photo")) {
        cr_assert_eq(camrig_get_time(game->world), seen->time);
        seen->count += camrig_distance(view.position, seen->last.position) > seen->dt;
    } else if (is(act, "pause") || (is(act, "resume") && time == seen->dt)) {
        assert_near_vec3(view.position, seen->kept.position, 0.05);
        assert_at_most(camrig_degrees_between(view.rotation, seen->kept.rotation), 0.5);
    }
    seen->last = view;
}

Test(adventure, the_photo_camera_flies_in_the_pause_and_gives_the_view_back) { play(check_photo, 1); }
