/* A game's stages and physics that are wrongly made, or answer with nonsense. */
#include "lot.h"

TestSuite(faults, LOT_FIXTURE);

enum { NO_FAULT, BAD_POSITION, BAD_ROTATION, BAD_FOV, BAD_PLANES, BAD_LOOK_AT, BAD_FRAME, BAD_SHIFT, FAULT_COUNT };
static int fault;

static void spoil(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    (void)stage;
    (void)context;
    shot->position.x = fault == BAD_POSITION ? NAN : shot->position.x;
    shot->rotation = fault == BAD_ROTATION ? camrig_q(0, 0, 0, 0) : shot->rotation;
    shot->lens.fov = fault == BAD_FOV ? 180 : shot->lens.fov;
    shot->lens.near_plane = fault == BAD_PLANES ? NAN : shot->lens.near_plane;
    shot->look_at.z = fault == BAD_LOOK_AT ? INFINITY : shot->look_at.z;
    shot->input_shift.y = fault == BAD_SHIFT ? NAN : shot->input_shift.y;
    if (fault == BAD_FRAME) {
        camrig_turn_frame(shot, camrig_q(NAN, 0, 0, 1));
    }
}

static void spoil_guard(const camrig_stage *stage, const camrig_context *context, camrig_vec3 safe, camrig_shot *shot) {
    (void)safe;
    spoil(stage, context, shot);
}

static void check_view_is_sound(void) {
    camrig_view view = shown();
    cr_assert(camrig_in_range(view.position) && view.lens.fov == 60 && view.lens.near_plane == 0.1, "fault %d", fault);
    assert_near(camrig_quat_dot(view.rotation, view.rotation), 1, 1e-9);
}

static void check_contained(const camrig_stage_type *type, const char *path) {
    close_lot();
    open_lot();
    assert_ok(world, camrig_register_stage(world, type));
    camrig_camera camera = test_camera(
        world, NULL, "{'target': 'hero', 'body': {'type': 'follow', 'offset': [0, -5, 0]}, 'aim': 'look_at'}");
    test_set(world, camera.id, path, "'spoiler'");
    for (int kind = BAD_POSITION; kind < FAULT_COUNT; kind++) {
        fault = NO_FAULT;
        camrig_snap(world, camera);
        run(FRAME);
        fault = kind;
        run(FRAME);
        check_view_is_sound();
        camrig_events events = camrig_get_events(world);
        cr_assert_eq(test_count_events(world, CAMRIG_EVENT_DIAGNOSTIC), 1, "fault %d in phase %d", fault, type->phase);
        cr_assert_str_eq(events.items[events.count - 1].stage, "spoiler");
        run(FRAME);
        check_view_is_sound();
        cr_assert_eq(test_count_events(world, CAMRIG_EVENT_DIAGNOSTIC), 0);
    }
}

Test(faults, nonsense_from_a_stage_of_any_phase_is_contained_and_named_once) {
    static camrig_stage_type types[CAMRIG_PHASE_COUNT][2];
    for (camrig_phase phase = CAMRIG_PHASE_FRAME; phase < CAMRIG_PHASE_COUNT; phase++) {
        const char *path = phase == CAMRIG_PHASE_BODY ? "body" : phase == CAMRIG_PHASE_AIM ? "aim" : "additives[+]";
        types[phase][0] = (camrig_stage_type){"spoiler", .phase = phase, .constrain = spoil_guard};
        types[phase][1] = (camrig_stage_type){"spoiler", .phase = phase, .evaluate = spoil};
        for (int i = 0; i < (phase == CAMRIG_PHASE_ROUND ? 1 : 2); i++) {
            check_contained(&types[phase][i], path);
        }
    }
}

Test(faults, a_body_at_fault_holds_its_last_pose_until_a_write_revives_it) {
    static const camrig_stage_type type = {"spoiler", .phase = CAMRIG_PHASE_BODY, .evaluate = spoil};
    camrig_register_stage(world, &type);
    camrig_camera camera = test_camera(world, NULL, "{'target': 'hero', 'position': [0, -5, 0], 'body': 'spoiler'}");
    run(FRAME);
    fault = BAD_POSITION;
    run(FRAME);
    fault = NO_FAULT;
    test_set(world, camera.id, "position", "[0, -9, 0]");
    run(FRAME);
    assert_near(shown().position.y, -5, 0);
    test_set(world, camera.id, "body.enabled", "true");
    run(FRAME);
    cr_assert(shown().cut && shown().position.y == -9);
}

static void stretch(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    (void)stage;
    (void)context;
    shot->rotation = camrig_q(0, 0, 0.71, 0.71);
    shot->snap_requested = true;
}

Test(faults, a_rotation_that_is_nearly_unit_is_mended_in_silence) {
    static const camrig_stage_type type = {"stretch", .phase = CAMRIG_PHASE_TURN, .evaluate = stretch};
    camrig_register_stage(world, &type);
    test_camera(world, NULL, "{'additives': ['stretch']}");
    run(2 * FRAME);
    assert_near_rotation(shown().rotation, camrig_from_angles((camrig_angles){90, 0}), 1e-9);
    cr_assert(shown().cut && test_count_events(world, CAMRIG_EVENT_DIAGNOSTIC) == 0);
}

static camrig_hit answer;
static camrig_clearing clearing;

static bool bad_sweep(void *user, const camrig_sweep *sweep, camrig_hit *hit) {
    (void)user;
    (void)sweep;
    *hit = answer;
    return true;
}

static camrig_clearing bad_push(void *user, const camrig_sphere *sphere, camrig_vec3 *centre) {
    (void)user;
    (void)sphere;
    centre->x = NAN;
    return clearing;
}

Test(faults, nonsense_from_the_game_s_physics_is_dropped_and_named) {
    const struct {
        camrig_hit hit;
        int clearing;
        const char *callback;
    } cases[] = {{{.fraction = NAN}, CAMRIG_CLEAR, "sweep"},
                 {{.normal = {INFINITY, 0, 0}}, CAMRIG_CLEAR, "sweep"},
                 {{.started_inside = true}, CAMRIG_PUSHED, "push_out"},
                 {{.started_inside = true}, 77, "push_out"}};
    assert_fails(camrig_set_physics(world, &(camrig_physics){bad_sweep, NULL, NULL}), CAMRIG_INVALID, "physics");
    assert_fails(camrig_set_physics(world, &(camrig_physics){NULL, bad_push, NULL}), CAMRIG_INVALID, "physics");
    assert_ok(world, camrig_set_physics(world, &(camrig_physics){bad_sweep, bad_push, NULL}));
    test_camera(world, NULL, "{'target': 'hero', 'position': [0, -5, 2], 'additives': ['collision']}");
    for (size_t i = 0; i < CAMRIG_COUNT(cases); i++) {
        answer = cases[i].hit;
        clearing = (camrig_clearing)cases[i].clearing;
        run(FRAME);
        check_view_is_sound();
        camrig_events events = camrig_get_events(world);
        cr_assert_eq(test_count_events(world, CAMRIG_EVENT_DIAGNOSTIC), 1);
        assert_contains(events.items[events.count - 1].message, cases[i].callback);
    }
}

Test(faults, a_query_that_is_not_finite_is_refused) {
    const camrig_vec3 bad = {NAN, 0, 0};
    camrig_hit hit;
    camrig_vec3 centre;
    cr_assert(camrig_sweep_sphere(world, &(camrig_sweep){.to = bad}, &hit) && hit.started_inside);
    cr_assert(camrig_sweep_sphere(world, &(camrig_sweep){.radius = -1}, &hit) && hit.started_inside);
    cr_assert_str_eq(camrig_get_error(world).place, "sweep");
    cr_assert_eq(camrig_push_out(world, &(camrig_sphere){.radius = INFINITY}, &centre), CAMRIG_STUCK);
    assert_near(camrig_clearance(world, bad, 1, 1), 0, 0);
}

Test(faults, a_stage_type_that_lacks_something_is_not_registered) {
    static const camrig_stage_type types[] = {{NULL, .evaluate = spoil},
                                              {"", .evaluate = spoil},
                                              {"follow", .evaluate = spoil},
                                              {"x", .phase = CAMRIG_PHASE_COUNT, .evaluate = spoil},
                                              {.name = "x"}};
    const char *const places[] = {"name", "name", "name", "phase", "evaluate"};
    for (size_t i = 0; i < CAMRIG_COUNT(types); i++) {
        assert_fails(camrig_register_stage(world, &types[i]), CAMRIG_INVALID, places[i]);
    }
    assert_fails(camrig_register_stage(world, NULL), CAMRIG_INVALID, "name");
    cr_assert(!camrig_find_stage_type(world, "x") && !camrig_find_stage_type(world, NULL));
}

static const camrig_profile_type *second_orbit(void) {
    static const camrig_profile_type type = {"orbit", ".orbit2", .help = "Its name is taken."};
    return &type;
}

Test(faults, a_table_that_is_wrongly_made_is_not_registered) {
    static const char *const no_choices[] = {NULL};
    static const camrig_field loop = {"a", CAMRIG_FIELD_LIST, .element = &loop};
    const struct {
        camrig_field field;
        bool in_state;
        const char *place;
    } cases[] = {
        {{.name = NULL}, false, "params"},
        {{.name = "type"}, false, "params"},
        {{.name = "halflife"}, false, "params"},
        {{.name = "first"}, false, "params.first"},
        {{"a", CAMRIG_FIELD_NUMBER, .offset = 60}, false, "params.a"},
        {{"a", CAMRIG_FIELD_NUMBER, .repeat = 9}, true, "state.a"},
        {{"a", CAMRIG_FIELD_NUMBER, .repeat = 2}, false, "params.a"},
        {{"a", .kind = CAMRIG_FIELD_STAGE}, false, "params.a"},
        {{"a", .kind = CAMRIG_FIELD_ROTATION}, false, "params.a"},
        {{"a", .kind = CAMRIG_FIELD_CHOICE}, false, "params.a"},
        {{"a", CAMRIG_FIELD_CHOICE, .choices = no_choices}, false, "params.a"},
        {{"a", .kind = CAMRIG_FIELD_STRUCT}, false, "params.a"},
        {{"a", .kind = CAMRIG_FIELD_OPTIONAL}, false, "params.a"},
        {{"a", .kind = CAMRIG_FIELD_LIST}, false, "params.a"},
        {{"a", .kind = CAMRIG_FIELD_PROFILE}, false, "params.a"},
        {{"a", CAMRIG_FIELD_PROFILE, .profile = second_orbit}, false, "params"},
        {loop, false, "params.a"},
        {loop, true, "state.a"},
    };
    for (size_t i = 0; i < CAMRIG_COUNT(cases); i++) {
        const camrig_field fields[] = {{.name = "first"}, cases[i].field};
        camrig_stage_type type = {"x", .phase = CAMRIG_PHASE_BODY, .evaluate = spoil};
        *(cases[i].in_state ? &type.state : &type.params) = (camrig_table){64, fields, .count = CAMRIG_COUNT(fields)};
        assert_fails(camrig_register_stage(world, &type), CAMRIG_INVALID, cases[i].place);
    }
}
