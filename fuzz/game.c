#include "game.h"

#include "liars.h"
#include "snapshot/hash.h"

#include <camrig/conformance.h>
#include <stdlib.h>
#include <string.h>

static void *allocate(void *user, size_t size) {
    fuzz_game *game = user;
    void *memory = game->counting && ++game->allocations == game->fail_at ? NULL : malloc(size);
    game->blocks += memory != NULL;
    return memory;
}

static void release(void *user, void *memory, size_t size) {
    (void)size;
    ((fuzz_game *)user)->blocks -= memory != NULL;
    free(memory);
}

unsigned fuzz_byte(fuzz_game *game) { return game->at < game->end ? *game->at++ : 0; }

double fuzz_number(fuzz_game *game) {
    static const double rare[] = {NAN, INFINITY, -1e308, 1e12, -1e12, 1e9, 1e6, 1e-300, 1e-9, 90, 180, -90, 1000};
    unsigned byte = fuzz_byte(game);
    return byte >= 256 - CAMRIG_COUNT(rare) ? rare[255 - byte] : (byte < 160 ? byte / 32.0 : (160.0 - byte) / 16);
}

camrig_vec3 fuzz_vector(fuzz_game *game) {
    double x = fuzz_number(game);
    double y = fuzz_number(game);
    return camrig_v3(x, y, fuzz_number(game));
}

const char *fuzz_name(fuzz_game *game) {
    static const char *const names[] = {
        NULL,   "a", "b",        "head",      "hero",
        "rail", "",  "entity#9", "swap_side", "a name that is longer than the sixty-three bytes that a name may have"};
    return names[fuzz_byte(game) % CAMRIG_COUNT(names)];
}

camrig_id fuzz_id(fuzz_game *game, camrig_object_kind kind) {
    unsigned byte = fuzz_byte(game);
    for (unsigned i = 0; byte < 224 && i < FUZZ_IDS; i++) {
        if (camrig_kind_of(game->world, game->ids[(byte + i) % FUZZ_IDS]) == kind) {
            return game->ids[(byte + i) % FUZZ_IDS];
        }
    }
    return byte < 240   ? game->ids[byte % FUZZ_IDS]
           : byte < 244 ? camrig_settings(game->world)
           : byte < 252 ? camrig_view_id(game->world, (int)byte % 2)
                        : (camrig_id){byte % 2 * 99999, byte % 2};
}

camrig_camera fuzz_camera(fuzz_game *game) {
    camrig_camera camera = camrig_as_camera(fuzz_id(game, CAMRIG_OBJECT_CAMERA));
    int view = (int)fuzz_byte(game) % 16 - 1;
    return view < 3 ? camrig_in_view(camera, view) : camera;
}

camrig_result fuzz_made(const fuzz_game *game, bool made) {
    camrig_result result = made ? CAMRIG_OK : camrig_get_error(game->world).code;
    DEMAND(made || result != CAMRIG_OK);
    return result;
}

camrig_result fuzz_keep(fuzz_game *game, camrig_id id) {
    if (camrig_is_id(id)) {
        game->ids[game->created++ % FUZZ_IDS] = id;
    }
    return fuzz_made(game, camrig_is_id(id));
}

static void add_cast(fuzz_game *game) {
    static const camrig_value blend[] = {{"time", CAMRIG_NUMBER(1)}};
    static const camrig_value blends[] = {{"default", CAMRIG_MAP(blend)}};
    static const camrig_value empty = {.kind = CAMRIG_VALUE_MAP};
    camrig_world *world = game->world;
    camrig_entity hero = camrig_create_entity(world, "hero");
    camrig_entity statue = camrig_create_entity(world, "statue");
    camrig_group party = camrig_create_group(world, "party");
    DEMAND(!fuzz_keep(game, hero.id) && !fuzz_keep(game, statue.id) && !fuzz_keep(game, party.id));
    DEMAND(!camrig_set_bool(world, hero.id, "tug_proxy", true) && !camrig_set_member(world, party, hero, 1, 1));
    DEMAND(!camrig_set(world, statue.id, "tug_volume", &empty, NULL));
    DEMAND(!camrig_set(world, statue.id, "tug_source", &empty, NULL));
    DEMAND(!camrig_set(world, camrig_settings(world), "blends", &(camrig_value){CAMRIG_MAP(blends)}, NULL));
    DEMAND(!fuzz_keep(game, camrig_create_preset(world, "rail", hero).id));
    DEMAND(!fuzz_keep(game, camrig_create_preset(world, "third_person", hero).id));
}

void fuzz_open_game(fuzz_game *game, const uint8_t *data, size_t size) {
    *game = (fuzz_game){.at = data, .end = data + size};
    unsigned byte = fuzz_byte(game);
    camrig_world_def def = {camrig_default_axes(), {allocate, release, game}, byte & 64U ? 16 : 64};
    if (byte >= 128) {
        def.axes = (camrig_axes){(camrig_convention)(byte % 8 % CAMRIG_CONVENTION_COUNT), byte & 8U ? 100 : 1};
    }
    game->world = camrig_create_world(&def);
    DEMAND(game->world);
    for (size_t i = 0; i < FUZZ_LIARS; i++) {
        DEMAND(camrig_register_stage(game->world, fuzz_liars()[i]) == CAMRIG_OK);
    }
    add_cast(game);
}

void fuzz_close_game(fuzz_game *game) {
    camrig_destroy_world(game->world);
    free(game->snapshot.bytes);
    free(game->recording.bytes);
    DEMAND(game->blocks == 0);
}

static uint64_t add_value(uint64_t hash, const camrig_value *value) {
    const double numbers[] = {value->kind, value->number, value->vector.x, value->vector.y, value->vector.z};
    hash = cr_hash_text(cr_hash_bytes(hash, numbers, sizeof numbers), value->text ? value->text : "");
    for (size_t i = 0; i < value->count; i++) {
        hash = add_value(hash, &value->items[i]);
    }
    return cr_hash_word(hash, value->count);
}

uint64_t fuzz_fingerprint(camrig_world *world) {
    size_t capacity = camrig_snapshot_capacity(world);
    void *state = malloc(capacity);
    DEMAND(state);
    uint64_t hash = cr_hash_bytes(0, state, camrig_snapshot(world, state, capacity));
    free(state);
    for (camrig_object_kind kind = CAMRIG_OBJECT_ENTITY; kind < CAMRIG_OBJECT_KIND_COUNT; kind++) {
        for (camrig_id id = {0, 0}; camrig_is_id(id = camrig_next(world, kind, id));) {
            camrig_value *fields = camrig_get(world, id, "", NULL);
            DEMAND(fields);
            hash = add_value(cr_hash_text(hash, camrig_name_of(world, id)), fields);
            camrig_free_value(world, fields);
        }
    }
    return hash;
}

uint64_t fuzz_digest_views(const camrig_world *world) {
    uint64_t hash = 0;
    for (int i = 0; i < camrig_get_view_count(world); i++) {
        camrig_view view = camrig_get_view(world, i);
        camrig_pose pose = {view.position, view.rotation};
        hash = cr_hash_word(cr_hash_bytes(hash, &pose, sizeof pose), view.cut + 2U * view.blending);
    }
    return hash;
}

camrig_result fuzz_call(fuzz_game *game) {
    static fuzz_caller *const callers[] = {
        fuzz_step,         fuzz_step,        fuzz_step,         fuzz_step,          fuzz_step,        fuzz_create,
        fuzz_move_entity,  fuzz_move_entity, fuzz_drive_camera, fuzz_drive_camera,  fuzz_direct,      fuzz_direct,
        fuzz_change_level, fuzz_move_world,  fuzz_write_field,  fuzz_write_field,   fuzz_write_stage, fuzz_write_stage,
        fuzz_write_object, fuzz_read,        fuzz_reload,       fuzz_take_snapshot, fuzz_restore,     fuzz_record};
    fuzz_caller *caller = callers[fuzz_byte(game) % CAMRIG_COUNT(callers)];
    bool checks = !game->trusting && caller != fuzz_step;
    uint64_t before = checks ? fuzz_fingerprint(game->world) : 0;
    game->error.code = CAMRIG_OK;
    game->allocations = 0;
    game->counting = true;
    camrig_result result = caller(game);
    game->counting = false;
    if (result != CAMRIG_OK) {
        camrig_error error = game->error.code ? game->error : camrig_get_error(game->world);
        fuzz_demand_explained(&error);
        DEMAND(!checks || fuzz_fingerprint(game->world) == before);
    }
    fuzz_demand_sound(game->world);
    return result;
}

void fuzz_play(fuzz_game *game) {
    while (game->at < game->end) {
        fuzz_call(game);
    }
}

void fuzz_invent_calls(uint64_t seed, uint8_t *data, size_t size) {
    camrig_random random = {seed, 0};
    for (size_t i = 0; i < size; i++) {
        data[i] = (uint8_t)camrig_random_bits(&random);
    }
}
