#include "scenes.h"

static camrig_value *tree;
static sim_scene *current;
static sim_quality quality;
static camrig_error error;

void close_scene(void) {
    sim_free(current);
    camrig_free_json(tree);
    current = NULL;
    tree = NULL;
    quality = (sim_quality){0};
}

static sim_scene *try_scene(const char *keys) {
    close_scene();
    tree = test_json("{'format': 1, 'duration': 10, %s}", keys);
    current = sim_load(&(camrig_document){.value = tree, .path = "scene.json"}, NULL, &error);
    return current;
}

sim_scene *open_scene(const char *keys) {
    cr_assert_not_null(try_scene(keys), "%s: %s", error.place, error.cause);
    return current;
}

camrig_error refusal_of(const char *keys) {
    cr_assert_null(try_scene(keys), "%s", keys);
    return error;
}

void run_until(sim_scene *scene, double time) {
    while (scene->frames == 0 || scene->time < time - SIM_INSTANT) {
        if (sim_step_at_rate(scene, 100, &error) != CAMRIG_OK) {
            cr_assert_fail("%s: %s", error.place, error.cause);
        }
        sim_measure_frame(&quality, scene);
    }
}

sim_reading reading_of(sim_measure measure) { return quality.views[0].readings[measure]; }

camrig_pose pose_of(const sim_scene *scene, const char *entity) {
    camrig_pose pose;
    camrig_entity found = {camrig_find(scene->world, CAMRIG_OBJECT_ENTITY, entity)};
    assert_ok(scene->world, camrig_get_entity_pose(scene->world, found, &pose));
    return pose;
}
