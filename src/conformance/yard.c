#include "conformance/yard.h"

#include "camrig/entity.h"
#include "camrig/world.h"
#include "literals.h"

#include <string.h>

/* Nothing here is damped, so that the stage on trial is all that has a memory. */
#define YARD_RIG(x, rank)                                                                                              \
    CR_MAP({"priority", CAMRIG_NUMBER(rank)}, {"target", CAMRIG_TEXT("hero")},                                         \
           {"body", CR_MAP({CR_TYPE("follow")}, {"halflife", CAMRIG_NUMBER(0)}, {"offset", CAMRIG_VECTOR(x, -5, 2)})}, \
           {"aim", CR_MAP({CR_TYPE("look_at")}, {"halflife", CAMRIG_NUMBER(0)}, {"offset", CAMRIG_VECTOR(0, 0, 1)})})

static const camrig_value yard_entities[] = {
    {"hero", CR_MAP({"tug_proxy", CAMRIG_BOOL(true)})},
    {"skull",
     CR_MAP({"parent", CAMRIG_TEXT("hero")}, {"socket", CAMRIG_TEXT("head")}, {"position", CAMRIG_VECTOR(0, 0, 1.7)})},
    {"partner", CR_MAP({"position", CAMRIG_VECTOR(3, 2, 0)})},
    {"statue", CR_MAP({"position", CAMRIG_VECTOR(1, 2, 1)}, {"tug_source", CR_MAP({"inner_radius", CAMRIG_NUMBER(1)})},
                      {"tug_volume", CR_MAP({"radius", CAMRIG_NUMBER(4)}, {"channels", CR_LIST({CAMRIG_TEXT("a")})})})},
};
static const camrig_value yard_cameras[] = {{"left", YARD_RIG(-4, 0)}, {"right", YARD_RIG(4, 0)}};
static const camrig_value yard_subject = {YARD_RIG(0, 1)};
static const camrig_vec3 yard_boxes[][2] = {
    {{-20, -20, -2}, {20, 20, -1}}, {{-0.6, -3.5, -1}, {0.6, -2.5, 6}}, {{2, -7, -1}, {9, -4, 3}}};

static bool yard_add_objects(camrig_world *world) {
    bool added = true;
    for (size_t i = 0; added && i < CAMRIG_COUNT(yard_entities); i++) {
        camrig_id entity = camrig_create_entity(world, yard_entities[i].key).id;
        added = camrig_is_id(entity) && camrig_set(world, entity, "", &yard_entities[i], NULL) == CAMRIG_OK;
    }
    for (size_t i = 0; added && i < CAMRIG_COUNT(yard_cameras); i++) {
        added = camrig_is_id(camrig_create_camera_from(world, yard_cameras[i].key, &yard_cameras[i], NULL).id);
    }
    for (size_t i = 0; added && i < CAMRIG_COUNT(yard_boxes); i++) {
        added = camrig_add_box(world, yard_boxes[i][0], yard_boxes[i][1], 1) != 0;
    }
    return added;
}

camrig_result cr_open_yard(cr_yard *yard, camrig_allocator allocator, const camrig_stage_type *type) {
    camrig_world_def def = camrig_default_world_def();
    def.allocator = allocator;
    camrig_world *world = camrig_create_world(&def);
    bool is_body = type->phase == CAMRIG_PHASE_BODY;
    *yard = (cr_yard){world, .path = is_body ? "body" : type->phase == CAMRIG_PHASE_AIM ? "aim" : "additives[0]"};
    if (!world) {
        return CAMRIG_NO_MEMORY;
    }
    if (camrig_register_stage(world, type) != CAMRIG_OK || !yard_add_objects(world)) {
        return camrig_get_error(world).code;
    }
    yard->hero.id = camrig_find(world, CAMRIG_OBJECT_ENTITY, "hero");
    yard->partner.id = camrig_find(world, CAMRIG_OBJECT_ENTITY, "partner");
    camrig_group party = camrig_create_group(world, "party");
    bool joined = camrig_is_id(party.id) && camrig_set_member(world, party, yard->hero, 2, 0.5) == CAMRIG_OK &&
                  camrig_set_member(world, party, yard->partner, 1, 1) == CAMRIG_OK;
    return joined ? CAMRIG_OK : camrig_get_error(world).code;
}

camrig_result cr_stage_yard(cr_yard *yard, const camrig_value *stage) {
    yard->camera = camrig_create_camera_from(yard->world, "subject", &yard_subject, NULL);
    if (!camrig_is_id(yard->camera.id)) {
        return camrig_get_error(yard->world).code;
    }
    bool is_additive = strchr(yard->path, '[') != NULL;
    return (is_additive ? camrig_insert : camrig_set)(yard->world, yard->camera.id, yard->path, stage, NULL);
}

static double yard_swing(camrig_random *random, int frame, double size) {
    double sine;
    double cosine;
    camrig_sincos(frame * camrig_random_between(random, -14, 14), &sine, &cosine);
    return size * sine;
}

static camrig_vec3 yard_wander(camrig_random *random, int frame) {
    double x = yard_swing(random, frame, 4);
    double y = yard_swing(random, frame, 4);
    return camrig_v3(x, y, yard_swing(random, frame, 0.8));
}

void cr_move_yard(const cr_yard *yard, uint64_t seed, int frame) {
    camrig_random random = {seed, 0};
    camrig_vec3 turn = camrig_scale(yard_wander(&random, frame), 50);
    camrig_set_entity_pose(yard->world, yard->hero, yard_wander(&random, frame),
                           camrig_from_euler((camrig_angles){turn.x, turn.y / 2}, turn.z));
    camrig_set_entity_position(yard->world, yard->partner, camrig_add(yard_wander(&random, frame), camrig_v3(3, 2, 0)));
}

static void yard_send_signal(const cr_yard *yard, camrig_random *random) {
    uint64_t which = camrig_random_bits(random) % 16;
    double strength = camrig_random_between(random, 0, 2);
    if (which == 0) {
        camrig_trigger_impulse(yard->world, yard->camera, strength);
    } else if (which == 1) {
        camrig_impulse impulse = {{1, -3, 0}, 12, strength, 0, {0.6, 0, 0.8}, "a"};
        camrig_emit_impulse(yard->world, &impulse);
    } else if (which == 2) {
        camrig_send_signal(yard->world, yard->camera, strength < 1 ? "a" : "b", strength);
    }
}

double cr_drive_yard(const cr_yard *yard, uint64_t seed, int frame) {
    camrig_random random = {seed * 4096 + (uint64_t)frame, 0};
    /* The player lets go for a while, so that what waits for that runs too. */
    double grip = seed % 3 != 0 && frame % 32 < 10;
    camrig_vec3 push = camrig_scale(yard_wander(&random, 7), grip / 4);
    camrig_set_stick(yard->world, yard->camera, push.x, push.y);
    camrig_set_move(yard->world, yard->camera, push.y, push.x, push.z);
    camrig_add_mouse(yard->world, yard->camera, 5 * push.y, 5 * push.z);
    camrig_add_zoom(yard->world, yard->camera, push.z);
    yard_send_signal(yard, &random);
    bool hitch = camrig_random_bits(&random) % 12 == 0;
    return camrig_exp2(hitch ? camrig_random_between(&random, -3, 1) : camrig_random_between(&random, -8, -4));
}
