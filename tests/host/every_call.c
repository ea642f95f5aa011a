/* Every public call that can change a world must be tried here, or be listed as one that needs no recording. */
#include "tape.h"

#include <glob.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char needs_no_recording[] =
    /* They only read. */
    " get_entity_pose get_orbit get_camera get_camera_pose get_stage_state get get_number get_vector resolve save"
    " free_value sweep_sphere pick_opponent push_out clearance draw_debug explain_motion explain_choice snapshot "
    "snapshot_capacity"
    " random_fields random_stage"
    /* They show in the answers of physics. */
    " set_physics combine_physics add_mesh add_box add_sphere add_capsule remove_collider set_collider_pose"
    " attach_collider"
    /* A replay is given the game's stages, and never refuses to destroy a profile for a struct that the game holds. */
    " register_stage release_struct"
    " set_error destroy_world start_recording stop_recording stamp_recording ";

static char tried[4096] = " ";
static game played;
static tape recording;

static void check_replay(const char *name) {
    camrig_error error = {0};
    /* The step writes out what has been recorded. */
    camrig_step(played.world, 0.02);
    camrig_replay *replay = tape_open(&recording, NULL);
    cr_assert(tape_play(replay, &error) == CAMRIG_REPLAY_CUT_SHORT, "%s: %s", name, error.cause);
    cr_assert(same_worlds(camrig_replay_world(replay), played.world), "camrig_%s is not recorded", name);
    camrig_close_replay(replay);
    (void)snprintf(tried + strlen(tried), sizeof tried - strlen(tried), "%s ", name);
}

#define TRY(name, ...) (assert_ok(played.world, camrig_##name(played.world, __VA_ARGS__)), check_replay(#name))
#define TRY_CREATING(name, ...)                                                                                        \
    (assert_ok(played.world, camrig_is_id(camrig_##name(played.world, __VA_ARGS__).id) ? CAMRIG_OK : CAMRIG_INVALID),  \
     check_replay(#name))

static void try_entities(const game *g, camrig_vec3 point, camrig_quat turn) {
    TRY_CREATING(create_entity, "e");
    TRY_CREATING(create_group, NULL);
    TRY(set_entity_pose, g->hero, point, turn);
    TRY(set_entity_position, g->statue, point);
    TRY(push_entity_sample, g->partner, 1, point, turn);
    TRY(teleport_entity, g->zone, point, turn);
    TRY(set_entity_velocity, g->hero, &point);
    TRY(set_entity_velocity, g->hero, NULL);
    TRY(report_overlap, g->gate, g->hero, true);
    TRY(set_member, g->party, g->statue, 2, 3);
    TRY(remove_member, g->party, g->hero);
    TRY(warp, g->hero.id, (camrig_pose){point, turn});
    TRY(shift_origin, point);
    TRY(set_time, 5);
    TRY(destroy, g->zone.id);
}

static void try_cameras(const game *g, camrig_camera camera, camrig_vec3 point, camrig_quat turn) {
    TRY(set_view_count, 2);
    TRY(set_view_target, 1, g->hero.id, true);
    TRY(set_target, camera, g->partner.id, true);
    TRY(set_priority, camera, 3);
    TRY(set_ignored, camera, (camrig_collider[]){1, UINT64_MAX}, 2);
    TRY(set_look, 0, 0.5, -0.25);
    TRY(look_by, 0, 3, 4);
    TRY(nudge, 0, 1, 2);
    TRY(zoom_by, 0, 1);
    TRY(fit_box, camrig_create_preset(g->world, "viewer", g->partner), camrig_v3(0, 0, 0), camrig_v3(1, 2, 3));
    TRY(set_pointer, 0, 0.25, 0.5, CAMRIG_POINTER_DRAGGING);
    TRY(set_view_move, 0, 0.1, 0.2, 0.3);
    TRY(set_look, 0, 0, 0);
    TRY(turn_to, 0, 40, 10, 3);
    TRY(turn_to_point, 0, point, 3);
    TRY(reset_look, 0);
    TRY(set_view_ignored, 0, (camrig_collider[]){2}, 1);
    TRY(set_grounded, g->hero, true);
    TRY(set_carrier, g->hero, g->statue);
    TRY(set_stick, camera, 0.5, -0.25);
    TRY(set_move, camera, 0.1, 0.2, 0.3);
    TRY(add_mouse, camera, 4, 5);
    TRY(add_zoom, camera, 1);
    TRY(snap, camrig_in_view(camera, 0));
    TRY(reset_input, camera);
    TRY(set_orbit, camera, (camrig_orbit){10, 20, 1.5});
    TRY(set_frame, camera, turn);
    TRY(trigger_impulse, camera, 2);
    TRY(send_signal, camera, "impulse", 0.5);
    TRY(emit_impulse, &(camrig_impulse){point, 900, 2, CAMRIG_SMOOTHSTEP, point, "boom"});
    TRY(set_influence, camrig_in_view(camera, 1), "boss", 4);
    TRY(dispatch, 1, camera);
    TRY(release, 1);
    TRY(set_enabled, camera, false);
}

static void try_edits(const game *g, camrig_id camera, camrig_vec3 point) {
    camrig_handle handle;
    TRY(set, camera, "additives[+]", &(camrig_value){CAMRIG_TEXT("collision")}, NULL);
    TRY(insert, camera, "additives[0]", &(camrig_value){CAMRIG_TEXT("tether")}, NULL);
    TRY(remove, camera, "additives[0]");
    TRY(set_blend, "c", NULL, 0.5, CAMRIG_LINEAR, true);
    TRY(set_bool, g->statue.id, "tug_proxy", true);
    TRY(set_number, camera, "body.halflife", 0.3);
    TRY(set_vector, camera, "body.offset", point);
    TRY(set_text, camera, "lens.projection", "orthographic");
    TRY(set_reference, g->statue.id, "parent", g->hero.id);
    assert_ok(g->world, camrig_resolve(g->world, camera, "additives[0].enabled", &handle));
    TRY(set_by_handle, &handle, &(camrig_value){CAMRIG_BOOL(false)});
    TRY_CREATING(create_camera, "bare");
    TRY_CREATING(create_camera_from, NULL, &camrig_preset_at(0)->fields, NULL);
    TRY_CREATING(create_preset, "third_person", g->hero);
    TRY_CREATING(create_preset_named, "third_person", "named", g->party.id);
    TRY_CREATING(create_profile, "orbit", "wide", NULL, NULL);
}

static camrig_result open_profile(const camrig_document *from, const char *name, camrig_document *opened,
                                  camrig_error *error) {
    (void)error;
    opened->value = from->user;
    opened->path = name;
    return CAMRIG_OK;
}

static void try_documents(const game *g, camrig_camera camera) {
    const char *form = "{'format': 1, 'axes': 'y_up', 'body': {'type': 'dynamic_orbit', 'profile': '%s'}, 'aim': '%s'}";
    camrig_value *trees[] = {test_json("{'format': 1, 'units_per_metre': 2, 'roundness': 0.25}"),
                             test_json(form, "a.camorbit", "no such aim"), test_json(form, "b.camorbit", "look_at"),
                             test_json(form, "c.camorbit", "look_at"), test_json("{'orbit': 'e.camorbit'}")};
    camrig_document rig = {trees[1], "a.camrig", open_profile, trees[0]};
    cr_assert(!camrig_is_id(camrig_load_rig(g->world, "failed", &rig, NULL).id));
    rig.value = trees[2];
    TRY_CREATING(load_rig, "loaded", &rig, NULL);
    rig.value = trees[3];
    TRY(reload_rig, camera, &rig, NULL);
    TRY(override, camera.id, &(camrig_value){CAMRIG_MAP(((camrig_value[]){{"lens.fov", CAMRIG_NUMBER(44)}}))}, NULL,
        NULL);
    TRY_CREATING(load_profile, NULL, &(camrig_document){trees[0], .path = "d.camorbit"}, NULL);
    TRY(reload_profile, (camrig_profile){camrig_find(g->world, CAMRIG_OBJECT_PROFILE, "wide")},
        &(camrig_document){.value = trees[0]}, NULL);

    camrig_field field = {"orbit", CAMRIG_FIELD_PROFILE, .profile = camrig_orbit_profile_type};
    camrig_table table = {sizeof(camrig_profile_use), &field, .count = 1};
    camrig_edit_options options = camrig_document_options(&rig, g->axes);
    camrig_profile_use use;
    TRY(read_struct, &table, trees[4], &options, &use);
    camrig_release_struct(g->world, &table, &use);
    for (size_t i = 0; i < CAMRIG_COUNT(trees); i++) {
        camrig_free_json(trees[i]);
    }
}

/* Returns how many calls the header has that take a world which they may change. */
static int check_header(const char *path, const regex_t *declaration) {
    static char text[1 << 16];
    FILE *file = fopen(path, "r");
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    int count = 0;
    regmatch_t found[2];
    for (const char *at = text; regexec(declaration, at, 2, found, 0) == 0; at += found[0].rm_eo, count++) {
        char name[80];
        (void)snprintf(name, sizeof name, " %.*s ", (int)(found[1].rm_eo - found[1].rm_so), at + found[1].rm_so);
        cr_expect(strstr(tried, name) || strstr(needs_no_recording, name), "%s: record%sand try it here", path, name);
    }
    return count;
}

static void check_headers(void) {
    regex_t declaration;
    glob_t headers;
    int count = 0;
    cr_assert(regcomp(&declaration, "camrig_([a-z0-9_]+)\\(([^();]*,)?[[:space:]]*camrig_world \\*", REG_EXTENDED) ==
              0);
    cr_assert(glob(CAMRIG_SOURCE_DIR "/include/camrig/*.h", 0, NULL, &headers) == 0);
    for (size_t i = 0; i < headers.gl_pathc; i++) {
        count += check_header(headers.gl_pathv[i], &declaration);
    }
    assert_at_least(count, 80);
    globfree(&headers);
    regfree(&declaration);
}

Test(record, every_call_that_changes_a_world_is_recorded) {
    static unsigned char snapshot[1 << 16];
    camrig_world_def def = camrig_default_world_def();
    def.axes = (camrig_axes){CAMRIG_UNREAL, 100};
    camrig_vec3 point = {100, 200, 30};
    camrig_quat turn = camrig_from_euler((camrig_angles){10, 20}, 30);
    game_open(&played, &def);
    camrig_camera camera = test_camera(played.world, "c",
                                       "{'target': 'hero', 'body': 'dynamic_orbit', "
                                       "'aim': 'look_at', 'additives': ['impulse_noise']}");
    assert_ok(played.world, camrig_start_recording(played.world, tape_recorder(&recording)));
    size_t size = camrig_snapshot(played.world, snapshot, sizeof snapshot);
    TRY(step, 0.1);
    TRY(step_clocks, 0.1, 0.2);
    TRY(restore, snapshot, size);
    try_entities(&played, point, turn);
    try_cameras(&played, camera, point, turn);
    try_edits(&played, camera.id, point);
    try_documents(&played, camera);
    check_headers();
    game_close(&played);
    free(recording.bytes);
}
