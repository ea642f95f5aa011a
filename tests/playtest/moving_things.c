/* A hero who stands still among things that move. */
#include "judge.h"

enum { RATE = 60, SOFT = 2 };

typedef struct {
    camrig_world *world, *open;
    camrig_entity hero, open_hero, mover;
} stage_set;

static stage_set build_set(const char *preset) {
    stage_set set = {.world = camrig_create_world(NULL), .open = camrig_create_world(NULL)};
    set.hero = camrig_create_entity(set.world, "hero");
    set.open_hero = camrig_create_entity(set.open, "hero");
    set.mover = camrig_create_entity(set.world, "mover");
    camrig_create_preset(set.world, preset, set.hero);
    camrig_create_preset(set.open, preset, set.open_hero);
    return set;
}

static void add_moving_box(const stage_set *set, camrig_vec3 min, camrig_vec3 max) {
    assert_ok(set->world, camrig_attach_collider(set->world, camrig_add_box(set->world, min, max, 1), set->mover));
}

static camrig_pose step_and_look(camrig_world *world, double dt) {
    test_steps(world, 1, dt);
    camrig_view view = camrig_get_view(world, 0);
    return (camrig_pose){view.position, view.rotation};
}

/* The mover eases from the origin to `end`, with the hero on it if `rides`. Ends the set. */
static verdict watch(stage_set set, const char *title, camrig_vec3 end, double seconds, bool rides) {
    verdict sum = {0};
    judge referee = {set.world, 1.0 / RATE, .game = title};
    for (int i = 0; i <= (seconds + 1) * RATE; i++) {
        double share = camrig_min(i * referee.dt / seconds, 1);
        camrig_vec3 place = camrig_scale(end, share * share * (3 - 2 * share));
        judged_frame frame = {.feet = rides ? place : camrig_v3(0, 0, 0)};
        uint64_t casts = camrig_get_cast_count(set.world);
        camrig_set_entity_position(set.world, set.mover, place);
        camrig_set_entity_position(set.world, set.hero, frame.feet);
        camrig_set_entity_position(set.open, set.open_hero, frame.feet);
        frame.view = step_and_look(set.world, i > 0 ? referee.dt : 0);
        frame.open = step_and_look(set.open, i > 0 ? referee.dt : 0);
        judge_note_view(&frame, set.world, casts);
        judge_frame(&referee, &frame, &sum);
    }
    camrig_destroy_world(set.world);
    camrig_destroy_world(set.open);
    expect_solid_camera(&sum, title);
    return sum;
}

Test(moving_things, a_wall_pushes_the_camera_toward_the_hero) {
    stage_set set = build_set("third_person");
    add_moving_box(&set, camrig_v3(-9, -7.2, 0), camrig_v3(9, -7, 9));
    watch(set, "a closing wall", camrig_v3(0, 6, 0), 3, false);
}

Test(moving_things, the_camera_stays_in_a_lift) {
    stage_set set = build_set("third_person");
    add_moving_box(&set, camrig_v3(-2, -2, -0.1), camrig_v3(2, 2, 0));
    add_moving_box(&set, camrig_v3(-2, -2, 2.4), camrig_v3(2, 2, 2.5));
    add_moving_box(&set, camrig_v3(-2, -2.1, 0), camrig_v3(2, -2, 2.5));
    watch(set, "a lift", camrig_v3(0, 0, -20), 6, true);
}

/* People file past behind the hero, some of them through the place where the camera wants to be. */
static verdict watch_crowd(const char *title, uint32_t soft_layers) {
    stage_set set = build_set("third_person");
    assert_ok(set.world, camrig_set_number(set.world, camrig_settings(set.world), "soft_layers", soft_layers));
    test_rng rng = {1};
    for (int i = 0; i < 14; i++) {
        camrig_vec3 knees = {-2 - 1.1 * i, test_uniform(&rng, -5.5, -1.5), 0.4};
        camrig_collider person = camrig_add_capsule(set.world, knees, camrig_v3(knees.x, knees.y, 1.5), 0.35, SOFT);
        assert_ok(set.world, camrig_attach_collider(set.world, person, set.mover));
    }
    return watch(set, title, camrig_v3(19, 0, 0), 16, false);
}

Test(moving_things, a_soft_crowd_pulls_the_camera_in_less_than_a_hard_one) {
    verdict soft = watch_crowd("a soft crowd", SOFT);
    assert_at_least(soft.distance, 0.85 * soft.arm_distance);
    cr_assert_gt(soft.distance, watch_crowd("a hard crowd", 0).distance);
}
