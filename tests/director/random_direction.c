/* Random switches, destructions and profile changes. The steps are short, so a pop shows as one step that is far
 * larger than both of its neighbours. */
#include "set.h"

#include <camrig/curves.h>

enum { CAMERAS = 5, SEEDS = 30, ACTIONS = 40 };

#define STEP 0.002
#define INSTANT 1e-7

typedef struct {
    test_rng rng;
    camrig_camera cameras[CAMERAS];
    camrig_profile profile;
    camrig_view last;
    double moves[2], turns[2], zooms[2]; /* of the last step, and the one before */
    camrig_id blending_to, active;       /* according to the events */
    int interruptions;
} story;

static void recast(story *s, size_t place) {
    static const char *const aims[] = {"null", "'look_at'", "{'type': 'look_at', 'offset': [0.5, 0, 1]}"};
    camrig_angles side = {test_uniform(&s->rng, 0, 360), test_uniform(&s->rng, -20, 89)};
    camrig_vec3 at = camrig_scale(camrig_direction(side), test_uniform(&s->rng, 4, 12));
    s->cameras[place] =
        test_camera(world, NULL,
                    "{'target': 'hero', 'priority': -1, 'yaw': %g, 'pitch': %g, 'aim': %s,"
                    " 'lens': {'fov': %g, 'roll': %g}, 'body': {'type': 'follow', 'offset': [%g, %g, %g]}}",
                    side.yaw + 180, -side.pitch, aims[test_below(&s->rng, CAMRIG_COUNT(aims))],
                    test_uniform(&s->rng, 30, 90), test_uniform(&s->rng, -20, 20), at.x, at.y, at.z);
}

static void change_profile(story *s) {
    static const int curves[] = {CAMRIG_LINEAR, CAMRIG_SMOOTHSTEP, CAMRIG_EASE_IN_OUT_SINE, CAMRIG_EASE_OUT_CUBIC,
                                 CAMRIG_EASE_IN_OUT_BACK};
    test_set(world, s->profile.id, "", "{'default': {'time': %g, 'curve': %d, 'shape': %zu, 'pivot': %zu}}",
             test_uniform(&s->rng, 0.5, 2), curves[test_below(&s->rng, CAMRIG_COUNT(curves))], test_below(&s->rng, 3),
             test_below(&s->rng, 3));
}

/* Returns whether it destroyed a camera that is blending out, which then stands still. */
static bool act(story *s) {
    size_t place = test_below(&s->rng, CAMERAS);
    double choice = test_uniform(&s->rng, 0, 1);
    camrig_camera_state state;
    if (choice < 0.6) {
        switch_to(s->cameras[place]);
    } else if (choice < 0.8) {
        change_profile(s);
    } else {
        camrig_get_camera(world, s->cameras[place], &state);
        assert_ok(world, camrig_destroy(world, s->cameras[place].id));
        recast(s, place);
        return state.execution == CAMRIG_BLENDING_OUT;
    }
    return false;
}

static void hand_over(camrig_id *holder, camrig_id from, camrig_id to) {
    cr_assert(camrig_same_id(*holder, from), "unpaired: %s", event_log());
    *holder = to;
}

static void check_events(story *s) {
    const camrig_id nobody = {0, 0};
    camrig_events events = camrig_get_events(world);
    for (size_t i = 0; i < events.count; i++) {
        camrig_event_kind kind = events.items[i].kind;
        camrig_id camera = events.items[i].camera;
        bool of_focus = kind == CAMRIG_EVENT_CAMERA_ACTIVATED || kind == CAMRIG_EVENT_CAMERA_DEACTIVATED;
        bool opens = kind == CAMRIG_EVENT_CAMERA_ACTIVATED || kind == CAMRIG_EVENT_BLEND_STARTED;
        cr_assert_lt(kind, CAMRIG_EVENT_CUT, "%s", event_log());
        hand_over(of_focus ? &s->active : &s->blending_to, opens ? nobody : camera, opens ? camera : nobody);
    }
    if (camrig_is_id(s->blending_to) != shown().blending || !camrig_same_id(s->active, shown().camera.id)) {
        cr_assert_fail("the events and the view disagree");
    }
}

static void check_no_pop(double recent[2], double change, double unnoticed) {
    assert_at_most(recent[0], 4 * fmax(recent[1], change) + unnoticed);
    recent[1] = recent[0];
    recent[0] = change;
}

static camrig_vec3 advance(story *s, double dt) {
    double time = camrig_get_time(world) + dt;
    camrig_vec3 before = shown().position;
    camrig_set_entity_position(world, hero, camrig_v3(3 * sin(time), 2 * time, 0));
    test_steps(world, 1, dt);
    check_events(s);
    return camrig_scale(camrig_sub(shown().position, before), 1 / dt);
}

/* The speed is sampled over an instant on each side of the action. */
static void act_and_check_velocity(story *s) {
    advance(s, INSTANT);
    camrig_vec3 before = advance(s, INSTANT);
    bool may_jerk = act(s);
    camrig_vec3 after = advance(s, INSTANT);
    if (test_count_events(world, CAMRIG_EVENT_BLEND_INTERRUPTED) > 0 && !may_jerk) {
        s->interruptions++;
        assert_near_vec3(after, before, 0.05 + 0.01 * camrig_length(before));
    }
}

static void step_and_check(story *s) {
    advance(s, STEP);
    camrig_view now = shown();
    check_no_pop(s->moves, camrig_distance(now.position, s->last.position), 0.15);
    check_no_pop(s->turns, camrig_degrees_between(now.rotation, s->last.rotation), 1.5);
    check_no_pop(s->zooms, fabs(now.lens.fov - s->last.lens.fov), 0.5);
    s->last = now;
}

static void begin(story *s, test_memory *memory) {
    world = test_counted_world(memory);
    hero = camrig_create_entity(world, "hero");
    s->profile = camrig_create_profile(world, "blend", "blends", NULL, NULL);
    change_profile(s);
    camrig_set_reference(world, camrig_settings(world), "blends", s->profile.id);
    for (size_t i = 0; i < CAMERAS; i++) {
        recast(s, i);
    }
    switch_to(s->cameras[0]);
    test_steps(world, 1, 0);
    s->last = shown();
    s->active = shown().camera.id;
}

Test(random_direction, motion_is_continuous_events_pair_up_and_memory_is_bounded) {
    int interruptions = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        test_memory memory = {0};
        story s = {.rng = {seed}};
        begin(&s, &memory);
        size_t first_size = memory.bytes;
        for (int action = 0; action < ACTIONS; action++) {
            act_and_check_velocity(&s);
            size_t calls = memory.calls;
            for (size_t left = 1 + test_below(&s.rng, test_chance(&s.rng, 0.2) ? 3 : 400); left > 0; left--) {
                step_and_check(&s);
            }
            cr_assert_eq(memory.calls, calls);
            assert_at_most((double)memory.bytes, (double)first_size + 4096);
        }
        interruptions += s.interruptions;
        camrig_destroy_world(world);
        cr_assert_eq(memory.blocks, 0);
    }
    assert_at_least(interruptions, 5 * SEEDS);
}
