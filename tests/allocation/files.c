/* Every malloc of the loaders fails in turn. The linker sends the project's own calls to the functions below. */
#include "folder.h"
#include "scene_file.h"
#include "support.h"

#include <camrig/files.h>
#include <glob.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *block, size_t size) __asm__("__real_realloc");
void real_free(void *block) __asm__("__real_free");
void *watched_malloc(size_t size) __asm__("__wrap_malloc");
void *watched_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *watched_realloc(void *block, size_t size) __asm__("__wrap_realloc");
void watched_free(void *block) __asm__("__wrap_free");

/* Blocks are listed, not counted, since free() is also given those that the C library made. */
static struct {
    size_t calls, fail_at;
    void *live[4096];
    size_t count;
} heap;

static bool fails(void) { return heap.fail_at && ++heap.calls == heap.fail_at; }

static void *note(void *block) {
    if (block && heap.fail_at && heap.count < CAMRIG_COUNT(heap.live)) {
        heap.live[heap.count++] = block;
    }
    return block;
}

static void forget(const void *block) {
    for (size_t i = heap.count; i-- > 0;) {
        if (heap.live[i] == block) {
            heap.live[i] = heap.live[--heap.count];
            return;
        }
    }
}

void *watched_malloc(size_t size) { return fails() ? NULL : note(real_malloc(size)); }
void *watched_calloc(size_t count, size_t size) { return fails() ? NULL : note(real_calloc(count, size)); }

void *watched_realloc(void *block, size_t size) {
    if (fails()) {
        return NULL;
    }
    forget(block);
    return note(real_realloc(block, size));
}

void watched_free(void *block) {
    forget(block);
    real_free(block);
}

/* `attempt` frees all that it made. Returns how many allocations failed. */
static size_t fail_each(camrig_result (*attempt)(const char *path, camrig_error *error), const char *path) {
    for (size_t nth = 1;; nth++) {
        camrig_error error = {0};
        heap.calls = 0;
        heap.fail_at = nth;
        camrig_result result = attempt(path, &error);
        heap.fail_at = 0;
        bool failed = heap.calls >= nth;
        cr_assert_eq(result, failed ? CAMRIG_NO_MEMORY : CAMRIG_OK, "%s, allocation %zu: %s: %s", path, nth,
                     error.place, error.cause);
        cr_assert_eq(heap.count, 0, "%s, allocation %zu: a leak", path, nth);
        if (!failed) {
            return nth - 1;
        }
    }
}

static camrig_result play_scene(const char *path, camrig_error *error) {
    cli_scene file;
    camrig_result result = cli_open_scene(path, &file, error);
    while (result == CAMRIG_OK && file.scene->frames < sim_frame_count(file.scene, 1)) {
        result = sim_step_at_rate(file.scene, 1, error);
    }
    cli_close_scene(&file);
    return result;
}

Test(allocation, loading_and_playing_each_bundled_scene) {
    glob_t found;
    cr_assert_eq(glob(CAMRIG_SOURCE_DIR "/scenes/*.json", 0, NULL, &found), 0);
    cr_assert_eq(glob(CAMRIG_SOURCE_DIR "/fuzz/seeds/*.json", GLOB_APPEND, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        assert_at_least(fail_each(play_scene, found.gl_pathv[i]), 10);
    }
    globfree(&found);
}

static camrig_result load_and_save(const char *path, camrig_error *error) {
    camrig_world *world = camrig_create_world(NULL);
    if (!world) {
        return CAMRIG_NO_MEMORY;
    }
    camrig_camera camera = camrig_load_rig_file(world, "rig", path, error);
    bool done = camrig_is_id(camera.id) && camrig_reload_rig_file(world, camera, path, error) == CAMRIG_OK &&
                camrig_is_id(camrig_load_profile_file(world, "wide.camorbit", error).id) &&
                camrig_save_file(world, camera.id, "saved.camrig", error) == CAMRIG_OK;
    camrig_destroy_world(world);
    return done ? CAMRIG_OK : error->code;
}

Test(allocation, rig_and_profile_files, .init = test_enter_folder, .fini = test_leave_folder) {
    test_write_json("wide.camorbit", "{'format': 1}");
    test_write_json("chase.camrig", "{'format': 1, 'body': {'type': 'dynamic_orbit', 'profile': 'wide.camorbit'}}");
    assert_at_least(fail_each(load_and_save, "chase.camrig"), 20);
    cr_assert_eq(test_count_files(), 3);
}

static camrig_result parse(const char *text, camrig_error *error) {
    camrig_value *value = camrig_parse_json(text, strlen(text), error);
    camrig_free_json(value);
    return value ? CAMRIG_OK : error->code;
}

/* jansson then fails without a word. Strings are left out, since it takes a failure in one for a fault of syntax. */
Test(allocation, inside_the_json_parser) {
    json_set_alloc_funcs(watched_malloc, watched_free);
    assert_at_least(fail_each(parse, "[1, [2, {}], true]"), 5);
}
