/* A scene, rig or profile is refused with a cause, or runs soundly and saves as something that loads. */
#include "demand.h"
#include "sim/scene.h"

#include <camrig/conformance.h>
#include <camrig/json.h>
#include <stdlib.h>
#include <string.h>

enum { FRAMES = 10 };

/* Every name opens the document itself, so that files can form a circle. */
static camrig_result open_itself(const camrig_document *from, const char *name, camrig_document *opened,
                                 camrig_error *error) {
    if (name[0] == '?') {
        return camrig_fail(error, CAMRIG_IO, "", "no such file");
    }
    opened->value = from->value;
    opened->path = name;
    return CAMRIG_OK;
}

static camrig_result give_track(void *user, const sim_track_request *request, sim_keys *keys, camrig_error *error) {
    (void)user;
    sim_key later = {3, {4, 5, 1}, 170, 20, 10, false};
    return sim_add_key(keys, &request->rest, error) == CAMRIG_OK ? sim_add_key(keys, &later, error) : error->code;
}

static camrig_result give_mesh(void *user, const camrig_document *scene, const char *name, sim_mesh *mesh,
                               camrig_error *error) {
    static const float vertices[] = {-9, -3, -9, 9, -3, -9, 0, -3, 9};
    static const uint32_t indices[] = {0, 1, 2};
    (void)user, (void)scene, (void)name, (void)error;
    *mesh = (sim_mesh){
        .vertices = malloc(sizeof vertices), .vertex_count = 3, .indices = malloc(sizeof indices), .triangle_count = 1};
    DEMAND(mesh->vertices && mesh->indices);
    memcpy(mesh->vertices, vertices, sizeof vertices);
    memcpy(mesh->indices, indices, sizeof indices);
    return CAMRIG_OK;
}

static void try_scene(const camrig_document *document) {
    camrig_error error = {0};
    sim_scene *scene = sim_load(document, &(sim_host){.read_track = give_track, .read_mesh = give_mesh}, &error);
    double dt = scene ? camrig_min(scene->duration, 60) / FRAMES : 0;
    bool running = scene != NULL;
    for (int frame = 0; running && frame <= FRAMES; frame++) {
        running = sim_step(scene, frame * dt, frame > 0 ? dt : 0, &error) == CAMRIG_OK;
        fuzz_demand_sound(scene->world);
    }
    running ? fuzz_inspect(scene->world) : fuzz_demand_explained(&error);
    sim_free(scene);
}

static void demand_reloads(camrig_world *world, camrig_id object) {
    camrig_value *saved = camrig_save(world, object, NULL, NULL);
    DEMAND(saved);
    char *text = camrig_format_json(saved);
    camrig_value *parsed = camrig_parse_json(text, strlen(text), NULL);
    DEMAND(parsed && camrig_same_value(parsed, saved));
    if (camrig_kind_of(world, object) == CAMRIG_OBJECT_PROFILE) {
        camrig_document again = {parsed, "again", open_itself, NULL};
        DEMAND(camrig_reload_profile(world, (camrig_profile){object}, &again, NULL) == CAMRIG_OK);
    }
    camrig_free_json(parsed);
    free(text);
    camrig_free_tree(saved);
}

static void run_rig(camrig_world *world, camrig_entity hero, camrig_camera camera) {
    for (int frame = 0; frame < FRAMES; frame++) {
        camrig_set_entity_position(world, hero, camrig_v3(frame, -0.1 * frame * frame, frame % 3));
        camrig_set_stick(world, camera, 1, frame - 5);
        camrig_trigger_impulse(world, camera, 1);
        DEMAND(camrig_step(world, 0.01 * frame * frame) == CAMRIG_OK);
        fuzz_demand_sound(world);
    }
    fuzz_inspect(world);
    demand_reloads(world, camera.id);
}

static void try_rig_and_profiles(const camrig_document *document) {
    camrig_world *world = camrig_create_world(NULL);
    camrig_entity hero = camrig_create_entity(world, "hero");
    camrig_set_view_target(world, 0, hero.id, false);
    camrig_add_box(world, camrig_v3(-9, -9, -9), camrig_v3(9, -3, 9), 1);
    camrig_error error = {0};
    camrig_camera camera = camrig_load_rig(world, "rig", document, &error);
    camrig_is_id(camera.id) ? run_rig(world, hero, camera) : fuzz_demand_explained(&error);
    for (size_t i = 0; camrig_profile_type_at(world, i); i++) {
        error = (camrig_error){0};
        camrig_profile profile = camrig_load_profile(world, camrig_profile_type_at(world, i)->name, document, &error);
        camrig_is_id(profile.id) ? demand_reloads(world, profile.id) : fuzz_demand_explained(&error);
    }
    camrig_destroy_world(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    camrig_error error = {0};
    camrig_value *value = camrig_parse_json((const char *)data, size, &error);
    camrig_document document = {value, "input", open_itself, NULL};
    if (!value) {
        fuzz_demand_explained(&error);
    } else if (camrig_member(value, "duration")) {
        try_scene(&document);
    } else {
        try_rig_and_profiles(&document);
    }
    camrig_free_json(value);
    return 0;
}

/* A parsed tree is one block of the caller's, so its nodes may be written. */
static camrig_value *pick_node(camrig_value *node, camrig_random *random) {
    while (node->count > 0) {
        node = (camrig_value *)&node->items[camrig_random_bits(random) % node->count];
        if (camrig_random_bits(random) % 4 == 0) {
            break;
        }
    }
    return node;
}

static const camrig_stage_type *pick_type(const camrig_world *world, const camrig_value *node, camrig_random *random) {
    const camrig_value *name = camrig_member(node, "type");
    const camrig_stage_type *like = name && name->text ? camrig_find_stage_type(world, name->text) : NULL;
    const camrig_stage_type *type = camrig_stage_type_at(world, camrig_random_bits(random) % 48);
    return type ? type : like;
}

/* Swaps a node for another of the same document, a telling number, or a stage with random fields. */
static char *mutate_tree(camrig_value *tree, camrig_value *twin, camrig_random *random) {
    static const double numbers[] = {0, -1, 1, 0.5, 2, 16, 90, 180, 1e-300, 1e-9, 1e6, 1e9, 1e12, -1e12, 1e308, 0x1p32};
    camrig_world *world = camrig_create_world(NULL);
    camrig_value *node = pick_node(tree, random);
    const camrig_stage_type *type = camrig_member(node, "type") ? pick_type(world, node, random) : NULL;
    camrig_value *stage = type ? camrig_random_stage(world, type, random) : NULL;
    camrig_value number = {CAMRIG_NUMBER(numbers[camrig_random_bits(random) % CAMRIG_COUNT(numbers)])};
    camrig_value fresh = stage ? *stage : node->kind == CAMRIG_VALUE_NUMBER ? number : *pick_node(twin, random);
    fresh.key = node->key;
    *node = fresh;
    char *text = camrig_format_json(tree);
    camrig_free_value(world, stage);
    camrig_destroy_world(world);
    return text;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
    camrig_value *tree = seed % 2 ? camrig_parse_json((const char *)data, size, NULL) : NULL;
    camrig_value *twin = tree ? camrig_parse_json((const char *)data, size, NULL) : NULL;
    char *text = twin ? mutate_tree(tree, twin, &(camrig_random){seed, 0.3}) : NULL;
    size_t length = text ? strlen(text) : 0;
    bool fits = text && length < capacity;
    if (fits) {
        memmove(data, text, length + 1);
    }
    free(text);
    camrig_free_json(tree);
    camrig_free_json(twin);
    return fits ? length : LLVMFuzzerMutate(data, size, capacity);
}
