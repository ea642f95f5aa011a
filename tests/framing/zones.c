/* What the framing body and the composer aim must both do, with either lens. */
#include "stage.h"

#include <stdio.h>

#define ZONES                                                                                                          \
    "'screen': {'right': 0.15, 'up': -0.1}, 'dead_zone': {'width': 0.2, 'height': 0.1}, 'soft_zone': {'width': 0.5, "  \
    "'height': 0.4}"

typedef struct {
    const char *camera, *slot, *type;
} subject;

static const subject subjects[] = {
    {"'yaw': 25, 'pitch': -30", "body", "framing"},
    {"'yaw': 25, 'pitch': -30, " FLAT_LENS, "body", "framing"},
    {"'position': [8, -30, 20]", "aim", "composer"},
    {"'position': [8, -30, 20], " FLAT_LENS, "aim", "composer"},
};

#define EACH_SUBJECT for (const subject *kind = subjects; kind < subjects + CAMRIG_COUNT(subjects); kind++)

static const camrig_vec3 origin = {0, 0, 0};

static const char *rig(const subject *kind, const char *fields) {
    static char text[1024];
    snprintf(text, sizeof text, "%s, '%s': {'type': '%s', %s}", kind->camera, kind->slot, kind->type, fields);
    return text;
}

static void set_field(const stage *s, const subject *kind, const char *field, double number) {
    char path[64];
    snprintf(path, sizeof path, "%s.%s", kind->slot, field);
    assert_ok(s->world, camrig_set_number(s->world, s->camera.id, path, number));
}

static camrig_vec3 across_screen(const stage *s, double right, double up) {
    return camrig_add(s->at, camrig_rotate(stage_view(s).rotation, camrig_v3(right, 0, up)));
}

Test(zones, a_snap_puts_the_target_at_its_screen_position) {
    EACH_SUBJECT {
        stage s = stage_open(origin, "%s", rig(kind, ZONES));
        assert_near(stage_on_screen(&s, origin).x, 0.15, 1e-9);
        assert_near(stage_on_screen(&s, origin).z, -0.1, 1e-9);
        stage_close(&s);
    }
}

Test(zones, the_camera_is_still_inside_the_dead_zone) {
    EACH_SUBJECT {
        stage s = stage_open(origin, "%s", rig(kind, ZONES));
        camrig_view start = stage_view(&s);
        stage_walk(&s, across_screen(&s, 1.5, 0.4), 1, 60);
        stage_walk(&s, across_screen(&s, -3, -0.8), 1, 60);
        assert_near_vec3(stage_view(&s).position, start.position, 1e-9);
        assert_near_rotation(stage_view(&s).rotation, start.rotation, 1e-7);
        stage_close(&s);
    }
}

Test(zones, the_target_comes_to_rest_at_the_edge_of_the_dead_zone) {
    EACH_SUBJECT {
        stage s = stage_open(origin, "%s", rig(kind, ZONES));
        stage_walk(&s, across_screen(&s, 15, 0), 1, 60);
        stage_walk(&s, s.at, 3, 60);
        assert_near(stage_on_screen(&s, s.at).x, 0.25, 1e-5);
        stage_walk(&s, across_screen(&s, 0, -10), 1, 60);
        stage_walk(&s, s.at, 3, 60);
        assert_near(stage_on_screen(&s, s.at).z, -0.15, 1e-5);
        stage_close(&s);
    }
}

Test(zones, the_hard_limit_holds_at_any_speed_with_any_lead) {
    EACH_SUBJECT {
        test_rng rng = {7};
        stage s = stage_open(origin, "%s", rig(kind, ZONES ", 'halflife': 2, 'look_ahead': {'time': 2}"));
        double farthest = 0;
        for (int leg = 0; leg < 40; leg++) {
            camrig_vec3 to = test_point(&rng, 14);
            to.x *= 3;
            for (int frame = 0; frame < 20; frame++) {
                stage_move(&s, camrig_lerp(s.at, to, 0.1), 1.0 / 60);
                camrig_vec3 seen = stage_on_screen(&s, s.at);
                assert_near(seen.x, 0.15, 0.25 + 1e-3);
                assert_near(seen.z, -0.1, 0.2 + 1e-3);
                farthest = fmax(farthest, seen.x);
            }
        }
        assert_near(farthest, 0.4, 1e-3);
        stage_close(&s);
    }
}

Test(zones, without_a_hard_limit_a_fast_target_leaves_the_soft_zone) {
    EACH_SUBJECT {
        stage s = stage_open(origin, "%s", rig(kind, ZONES ", 'halflife': 2, 'hard_limit': false"));
        stage_walk(&s, across_screen(&s, 30, 0), 0.2, 60);
        assert_at_least(stage_on_screen(&s, s.at).x, 0.45);
        stage_close(&s);
    }
}

Test(zones, look_ahead_shows_more_ahead_and_a_snap_forgets_it) {
    EACH_SUBJECT {
        const char *fields = rig(kind, "'look_ahead': {'time': 1}");
        stage s = stage_open(origin, "%s", fields);
        stage_walk(&s, across_screen(&s, 8, 0), 2, 60);
        assert_at_most(stage_on_screen(&s, s.at).x, -0.03);
        camrig_vec3 far_away = {1000, 0, 0};
        assert_ok(s.world, camrig_teleport_entity(s.world, s.hero, far_away, camrig_identity()));
        test_steps(s.world, 10, 1.0 / 60);
        stage fresh = stage_open(far_away, "%s", fields);
        assert_near_vec3(stage_view(&s).position, stage_view(&fresh).position, 1e-9);
        assert_near_rotation(stage_view(&s).rotation, stage_view(&fresh).rotation, 1e-7);
        stage_close(&fresh);
        stage_close(&s);
    }
}

Test(zones, a_glide_past_the_hard_limit_does_not_pop) {
    EACH_SUBJECT {
        stage s = stage_open(origin, "%s", rig(kind, ZONES ", 'halflife': 0.25"));
        camrig_entity other = test_entity(s.world, "other", "{'position': [60, -20, 5]}");
        camrig_view before = stage_view(&s);
        assert_ok(s.world, camrig_set_target(s.world, s.camera, other.id, true));
        test_steps(s.world, 1, 1e-4);
        assert_near_vec3(stage_view(&s).position, before.position, 0.03);
        assert_near_rotation(stage_view(&s).rotation, before.rotation, 0.05);
        test_steps(s.world, 400, 1.0 / 60);
        assert_near(stage_on_screen(&s, camrig_v3(60, -20, 5)).x, 0.15, 0.1001);
        stage_close(&s);
    }
}

Test(zones, a_changed_screen_position_is_damped) {
    EACH_SUBJECT {
        stage s = stage_open(origin, "%s", rig(kind, "'halflife': 0.25, 'soft_zone': {'height': 0.02}"));
        set_field(&s, kind, "screen.up", 0.1);
        stage_walk(&s, origin, 0.25, 20);
        assert_near(stage_on_screen(&s, origin).z, 0.05, 1e-3);
        stage_close(&s);
    }
}

Test(zones, steps_of_no_length_change_no_bit) {
    EACH_SUBJECT {
        const char *fields = rig(kind, ZONES ", 'look_ahead': {'time': 1, 'max_distance': 2}");
        stage runs[] = {stage_open(origin, "%s", fields), stage_open(origin, "%s", fields)};
        test_rng rng = {3};
        for (int frame = 0; frame < 200; frame++) {
            camrig_vec3 to = camrig_add(runs[0].at, test_point(&rng, 1));
            stage_move(&runs[0], to, 0.02);
            stage_move(&runs[1], to, 0.02);
            test_steps(runs[1].world, 2, 0);
            camrig_view a = stage_view(&runs[0]);
            camrig_view b = stage_view(&runs[1]);
            assert_near_vec3(a.position, b.position, 0);
            cr_assert(a.rotation.x == b.rotation.x && a.rotation.z == b.rotation.z);
        }
        stage_close(&runs[0]);
        stage_close(&runs[1]);
    }
}

Test(zones, flat_zones_are_exact_at_any_frame_rate) {
    for (uint64_t seed = 1; seed <= 6; seed++) {
        const char *fields = rig(&subjects[1], seed % 2 ? ZONES ", 'halflife': 0.05" : ZONES ", 'halflife': 0.6");
        assert_at_most(stage_rate_gap(fields, origin, camrig_v3(20, 20, 20), seed).metres, 1e-9);
    }
}

Test(zones, the_path_is_the_same_from_20_to_1000_hz) {
    static const char *const variants[] = {
        ZONES ", 'halflife': 0.2",
        ZONES ", 'halflife': 0.2, 'look_ahead': {'time': 0.5}",
        ZONES ", 'halflife': 0.2, 'look_ahead': {'time': 0.5, 'hold': true, 'max_distance': 3}",
    };
    EACH_SUBJECT {
        for (uint64_t seed = 0; seed < 9; seed++) {
            stage_gap gap = stage_rate_gap(rig(kind, variants[seed % 3]), origin, camrig_v3(8, 8, 4), seed);
            assert_at_most(gap.metres, seed % 3 == 2 ? 0.08 : 0.003);
            assert_at_most(gap.degrees, seed % 3 == 2 ? 0.2 : 0.005);
        }
    }
}

typedef struct {
    const stage *s;
    double left, right;
} drawn_width;

static void measure_line(void *user, camrig_vec3 from, camrig_vec3 to, uint32_t colour) {
    drawn_width *drawn = user;
    (void)to;
    (void)colour;
    drawn->left = fmin(drawn->left, stage_on_screen(drawn->s, from).x);
    drawn->right = fmax(drawn->right, stage_on_screen(drawn->s, from).x);
}

Test(zones, are_drawn_where_they_are_on_the_screen) {
    EACH_SUBJECT {
        stage s = stage_open(origin, "%s", rig(kind, ZONES));
        drawn_width drawn = {&s, 1, -1};
        camrig_draw_debug(s.world, &(camrig_painter){.line = measure_line, .user = &drawn}, CAMRIG_DRAW_STAGES);
        assert_near(drawn.left, -0.1, 1e-9);
        assert_near(drawn.right, 0.4, 1e-9);
        stage_close(&s);
    }
}

Test(zones, t7_a_warp_in_mid_run_changes_nothing_on_the_screen) {
    const camrig_pose portal = {{-4096, 0, 0}, camrig_from_euler((camrig_angles){90, 0}, 30)};
    EACH_SUBJECT {
        const char *fields = rig(kind, ZONES ", 'look_ahead': {'time': 0.5, 'vertical': false}");
        const char *body = kind->slot[0] == 'a' ? ", 'body': {'type': 'follow', 'offset': [3, -9, 4]}" : "";
        stage runs[2];
        for (int i = 0; i < 2; i++) {
            runs[i] = stage_open(origin, "%s%s, 'additives': [{'type': 'group_fit', 'radius': 3}]", fields, body);
            stage_walk(&runs[i], camrig_v3(6, 2, 1), 0.5, 60);
        }
        assert_ok(runs[1].world, camrig_warp(runs[1].world, runs[1].hero.id, portal));
        for (int frame = 1; frame < 60; frame++) {
            stage_move(&runs[0], camrig_v3(6 - frame * 0.2, 2, 1 + frame * 0.05), 1.0 / 60);
            stage_move(&runs[1], camrig_transform(portal, runs[0].at), 1.0 / 60);
            assert_near_vec3(stage_on_screen(&runs[1], runs[1].at), stage_on_screen(&runs[0], runs[0].at), 1e-6);
        }
        stage_close(&runs[0]);
        stage_close(&runs[1]);
    }
}
