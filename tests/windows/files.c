/* The file layer as a game uses it, on the files that check-files lays out. Criterion has no Windows build here. */
#include "json/disk.h"

#include <camrig/camrig.h>
#include <camrig/files.h>
#include <stdlib.h>
#include <string.h>

#define FOLDER "カメラ é"
#define RIG FOLDER "/chase.camrig"
#define SAVED FOLDER "/保存.camrig"
#define NOISE FOLDER "/shared/дрожь🎥.camnoise"

static camrig_error error;

static void require(bool holds, int line) {
    if (!holds) {
        printf("files.c:%d fails. The last error: %s: %s: %s\n", line, error.file, error.place, error.cause);
        (void)fflush(stdout);
        _Exit(1);
    }
}

#define REQUIRE(condition) require(condition, __LINE__)

static double fov_of(camrig_world *world, camrig_camera camera) {
    double fov = 0;
    REQUIRE(camrig_get_number(world, camera.id, "lens.fov", &fov) == CAMRIG_OK);
    return fov;
}

static void saves_and_reloads(camrig_world *world, camrig_camera camera, const char *long_path) {
    REQUIRE(camrig_save_file(world, camera.id, SAVED, &error) == CAMRIG_OK);
    camrig_set_number(world, camera.id, "lens.fov", 55);
    REQUIRE(camrig_save_file(world, camera.id, SAVED, &error) == CAMRIG_OK);
    REQUIRE(camrig_save_file(world, camera.id, long_path, &error) == CAMRIG_OK);
    REQUIRE(camrig_save_file(world, camera.id, "private.camrig", &error) == CAMRIG_OK);
    REQUIRE(camrig_reload_rig_file(world, camera, RIG, &error) == CAMRIG_OK && fov_of(world, camera) == 40);
    REQUIRE(camrig_reload_rig_file(world, camera, SAVED, &error) == CAMRIG_OK && fov_of(world, camera) == 55);
    camrig_document document;
    REQUIRE(camrig_open_file(long_path, &document, &error) == CAMRIG_OK);
    camrig_close_file(&document);
}

/* The rig has loaded the profile already, and every spelling of its path must reload that one. */
static void finds_one_profile(camrig_world *world) {
    cr_path full;
    REQUIRE(cr_real_path(NOISE, &full) && cr_is_absolute(full.text) && !strchr(full.text, '\\'));
    camrig_id loaded = camrig_find(world, CAMRIG_OBJECT_PROFILE, full.text);
    const char *spellings[] = {
        NOISE,
        full.text,
        FOLDER "/shared/../shared/./дрожь🎥.camnoise",
#ifdef _WIN32
        FOLDER "\\SHARED\\ДРОЖЬ🎥.camnoise",
#endif
    };
    for (size_t i = 0; i < CAMRIG_COUNT(spellings); i++) {
        camrig_id found = camrig_load_profile_file(world, spellings[i], &error).id;
        REQUIRE(camrig_is_id(found) && camrig_same_id(found, loaded));
        REQUIRE(cr_same_file(spellings[i], NOISE) && !cr_same_file(spellings[i], RIG));
    }
}

static void names_each_fault(camrig_world *world, camrig_camera camera) {
    REQUIRE(camrig_reload_rig_file(world, camera, FOLDER "/無.camrig", &error) == CAMRIG_IO);
    REQUIRE(strstr(error.cause, FOLDER "/無.camrig\": No such file"));
    REQUIRE(camrig_reload_rig_file(world, camera, "", &error) == CAMRIG_IO && strstr(error.cause, "No such file"));
    REQUIRE(camrig_reload_rig_file(world, camera, FOLDER, &error) == CAMRIG_IO && strstr(error.cause, "a directory"));
    REQUIRE(camrig_save_file(world, camera.id, FOLDER, &error) == CAMRIG_IO && strstr(error.cause, "a directory"));
    REQUIRE(camrig_save_file(world, camera.id, "none/a.camrig", &error) == CAMRIG_IO);
    REQUIRE(strstr(error.cause, "No such file") && fov_of(world, camera) == 55);
}

#ifdef _WIN32
static void follows_the_rules_of_windows(camrig_world *world, camrig_camera camera) {
    REQUIRE(camrig_reload_rig_file(world, camera, FOLDER "\\chase.camrig", &error) == CAMRIG_OK);
    REQUIRE(camrig_save_file(world, camera.id, "NUL", &error) == CAMRIG_OK);
    /* A path in a legacy code page. */
    REQUIRE(camrig_save_file(world, camera.id, "caf\xE9.camrig", &error) == CAMRIG_IO);
    /* A file that another program holds open stays as it is. */
    FILE *held = fopen("private.camrig", "rb");
    REQUIRE(held && camrig_save_file(world, camera.id, "private.camrig", &error) == CAMRIG_IO);
    REQUIRE(strstr(error.cause, "cannot replace") && fclose(held) == 0);
}
#endif

int main(int argc, char **argv) {
    camrig_world *world = camrig_create_world(NULL);
    REQUIRE(world && argc == 2);
    camrig_camera camera = camrig_load_rig_file(world, "chase", RIG, &error);
    REQUIRE(camrig_is_id(camera.id) && fov_of(world, camera) == 40);
    finds_one_profile(world);
    saves_and_reloads(world, camera, argv[1]);
    names_each_fault(world, camera);
#ifdef _WIN32
    follows_the_rules_of_windows(world, camera);
#endif
    camrig_destroy_world(world);
    return 0;
}
