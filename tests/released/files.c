/* What users stored with an earlier release opens whole. */
#define _POSIX_C_SOURCE 200809L

#include "cli/scene_file.h"
#include "folder.h"
#include "support.h"

#include <camrig/files.h>
#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define RELEASES CAMRIG_SOURCE_DIR "/tests/released/*/"

static void for_each_file(const char *pattern, void (*try_file)(const char *path)) {
    glob_t found;
    cr_assert_eq(glob(pattern, 0, NULL, &found), 0, "nothing matches %s", pattern);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        try_file(found.gl_pathv[i]);
    }
    globfree(&found);
}

static bool is_dropped(const camrig_world *world, const char *key) {
    static const char *const header[] = {CAMRIG_HEADER_KEYS, "name", NULL};
    bool dropped = false;
    for (const char *const *name = header; *name; name++) {
        dropped |= strcmp(*name, key) == 0;
    }
    for (const char *const *name = camrig_find_stage_type(world, "collision")->params.retired; *name; name++) {
        dropped |= strcmp(*name, key) == 0;
    }
    return dropped;
}

/* A stage may be written as its type alone, and a list of numbers reads back as a vector. */
static void assert_holds(const camrig_world *world, const camrig_value *now, const camrig_value *stored,
                         const char *path) {
    cr_assert_not_null(now, "%s has lost \"%s\"", path, stored->key);
    if (stored->kind == CAMRIG_VALUE_MAP) {
        for (const camrig_value *member = stored->items; member < stored->items + stored->count; member++) {
            if (!is_dropped(world, member->key)) {
                assert_holds(world, camrig_member(now, member->key), member, path);
            }
        }
    } else if (stored->kind == CAMRIG_VALUE_LIST && now->kind == CAMRIG_VALUE_VECTOR) {
        camrig_vec3 vector = {stored->items[0].number, stored->items[1].number, stored->items[2].number};
        assert_near_vec3(now->vector, vector, 1e-9);
    } else if (stored->kind == CAMRIG_VALUE_LIST) {
        cr_assert_eq(now->count, stored->count, "%s: \"%s\" has another length", path, stored->key);
        for (size_t i = 0; i < stored->count; i++) {
            assert_holds(world, &now->items[i], &stored->items[i], path);
        }
    } else if (stored->kind == CAMRIG_VALUE_NUMBER) {
        assert_near(now->number, stored->number, 1e-9);
    } else {
        const camrig_value *plain = now->kind == CAMRIG_VALUE_MAP ? camrig_member(now, "type") : now;
        cr_assert(plain && camrig_same_value(plain, stored), "%s: \"%s\" has changed", path, stored->key);
    }
}

static void assert_camera_holds(camrig_world *world, camrig_camera camera, const camrig_value *stored, camrig_axes axes,
                                const char *path) {
    camrig_value *now = camrig_get(world, camera.id, "", &(camrig_edit_options){.axes = axes});
    assert_holds(world, now, stored, path);
    camrig_free_value(world, now);
}

static void try_rig(const char *path) {
    camrig_world *world = camrig_create_world(NULL);
    camrig_document document;
    camrig_axes axes;
    camrig_error error;
    camrig_camera camera = camrig_load_rig_file(world, NULL, path, &error);
    cr_assert(camrig_is_id(camera.id), "%s: %s: %s", path, error.place, error.cause);
    cr_assert_eq(camrig_open_file(path, &document, &error), CAMRIG_OK);
    cr_assert_eq(camrig_read_header(&document, &axes, &error), CAMRIG_OK);
    assert_camera_holds(world, camera, document.value, axes, path);
    camrig_close_file(&document);
    camrig_destroy_world(world);
}

Test(released, rigs_keep_their_values) { for_each_file(RELEASES "rigs/*.camrig", try_rig); }

static void try_every_stage(const char *path) {
    camrig_world *world = camrig_create_world(NULL);
    camrig_document document;
    camrig_error error;
    cr_assert_eq(camrig_open_file(path, &document, &error), CAMRIG_OK, "%s", error.cause);
    cr_assert_gt(document.value->count, 30);
    for (size_t i = 0; i < document.value->count; i++) {
        const camrig_value *stored = &document.value->items[i];
        camrig_camera camera = camrig_create_camera_from(world, NULL, stored, NULL);
        cr_assert(camrig_is_id(camera.id), "%s: %s", camrig_get_error(world).place, camrig_get_error(world).cause);
        assert_camera_holds(world, camera, stored, camrig_default_axes(), path);
    }
    camrig_close_file(&document);
    camrig_destroy_world(world);
}

Test(released, every_field_of_every_stage_is_kept) { for_each_file(RELEASES "every_stage.json", try_every_stage); }

static void link_here(const char *path) { cr_assert_eq(symlink(path, strrchr(path, '/') + 1), 0); }

static void try_scene(const char *path) {
    cli_scene file;
    camrig_error error;
    test_write("scene.json", test_read(path));
    cr_assert_eq(cli_open_scene("scene.json", &file, &error), CAMRIG_OK, "%s: %s: %s", path, error.place, error.cause);
    while (sim_has_next_frame(file.scene, 60)) {
        cr_assert_eq(sim_step_at_rate(file.scene, 60, &error), CAMRIG_OK, "%s: %s: %s", path, error.place, error.cause);
    }
    cli_close_scene(&file);
}

/* Their level and tracks are still the bundled ones. */
Test(released, scenes_play_to_their_end, .init = test_enter_folder, .fini = test_leave_folder) {
    for_each_file(CAMRIG_SOURCE_DIR "/scenes/*.csv", link_here);
    for_each_file(CAMRIG_SOURCE_DIR "/scenes/*.obj", link_here);
    for_each_file(RELEASES "scenes/*.json", try_scene);
}
