/* A line for each registered stage type: a whole frame of the rig "follow" with that stage in it, on the walk through
 * the level. A stage that needs more than its defaults to act has an entry under "stages" in rigs.json, which maps
 * paths of the camera to values and is applied after the stage is put in. */
#include "bench/game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FRAMES_BETWEEN_IMPULSES = 20 };

typedef struct stage_game {
    bench_game game;
    bool shaken, zoomed;
} stage_game;

static const char *path_of(const camrig_stage_type *type) {
    return type->phase == CAMRIG_PHASE_BODY ? "body" : type->phase == CAMRIG_PHASE_AIM ? "aim" : "additives[0]";
}

/* What stages can refer to: the entity "friend", the group "party", and the cameras "left" and "right". */
static void add_company(stage_game *stage, const bench_options *options) {
    camrig_world *world = stage->game.world;
    camrig_entity friend = camrig_create_entity(world, "friend");
    camrig_group party = camrig_create_group(world, "party");
    bench_require(camrig_set(world, friend.id, "", bench_fields(options, "friend"), NULL) == CAMRIG_OK &&
                      camrig_set_member(world, party, stage->game.hero, 1, 1) == CAMRIG_OK &&
                      camrig_set_member(world, party, friend, 1, 1) == CAMRIG_OK,
                  world, "making the party");
    bench_add_camera(world, "left", bench_fields(options, "left"), stage->game.hero);
    bench_add_camera(world, "right", bench_fields(options, "right"), stage->game.hero);
}

static stage_game start_stage(const bench_options *options, bench_motion walk, const camrig_stage_type *type) {
    stage_game stage = {.game = bench_start_game(NULL, walk, bench_fields(options, "follow")),
                        .shaken = type->signal,
                        .zoomed = strcmp(type->name, "zoom") == 0};
    camrig_world *world = stage.game.world;
    camrig_id camera = stage.game.camera.id;
    bench_furnish(&stage.game, options);
    add_company(&stage, options);

    const camrig_value *entry = camrig_member(bench_fields(options, "stages"), type->name);
    bool additive = type->phase != CAMRIG_PHASE_BODY && type->phase != CAMRIG_PHASE_AIM;
    const char *path = additive ? "additives[+]" : path_of(type);
    bench_require(camrig_set_text(world, camera, path, type->name) == CAMRIG_OK, world, type->name);
    for (size_t i = 0; entry && i < entry->count; i++) {
        const camrig_value *item = &entry->items[i];
        bench_require(camrig_set(world, camera, item->key, item, NULL) == CAMRIG_OK, world, type->name);
    }
    return stage;
}

static void run_stage(void *state, size_t count) {
    stage_game *stage = state;
    bench_game *game = &stage->game;
    bench_side playing = bench_playing(game);
    for (size_t done = 0; done < count; done += FRAMES_BETWEEN_IMPULSES) {
        if (stage->shaken) {
            camrig_trigger_impulse(game->world, game->camera, 1);
        }
        if (stage->zoomed) {
            camrig_add_zoom(game->world, game->camera, game->frame < game->motion.count / 2 ? 0.2 : -0.2);
        }
        playing.run(game, count - done < FRAMES_BETWEEN_IMPULSES ? count - done : FRAMES_BETWEEN_IMPULSES);
    }
}

static bool same_view(const bench_game *first, const bench_game *second) {
    camrig_view a = camrig_get_view(first->world, 0);
    camrig_view b = camrig_get_view(second->world, 0);
    return camrig_same_vec3(a.position, b.position) && camrig_degrees_between(a.rotation, b.rotation) < 1e-6 &&
           a.lens.fov == b.lens.fov && a.lens.half_height == b.lens.half_height &&
           a.lens.focus_distance == b.lens.focus_distance;
}

/* Timing a stage that returns at once would flatter it, so switching it off must change the view. */
static bool acts(const bench_options *options, stage_game *with, const camrig_stage_type *type) {
    stage_game without = start_stage(options, with->game.motion, type);
    char path[32];
    snprintf(path, sizeof path, "%s.enabled", path_of(type));
    bench_require(camrig_set_bool(without.game.world, without.game.camera.id, path, false) == CAMRIG_OK,
                  without.game.world, type->name);
    bool differs = false;
    for (size_t done = 0; !differs && done < with->game.motion.count; done += FRAMES_BETWEEN_IMPULSES) {
        run_stage(with, FRAMES_BETWEEN_IMPULSES);
        run_stage(&without, FRAMES_BETWEEN_IMPULSES);
        differs = !same_view(&with->game, &without.game);
    }
    camrig_destroy_world(without.game.world);
    return differs;
}

static void bench_stage(const bench_options *options, bench_motion walk, const camrig_stage_type *type) {
    char key[CAMRIG_NAME_SIZE + 16];
    snprintf(key, sizeof key, "stage_%s_ns", type->name);
    if (!bench_wanted(key)) {
        return;
    }
    stage_game stage = start_stage(options, walk, type);
    if (!acts(options, &stage, type)) {
        fprintf(stderr, "camrig-bench: the stage \"%s\" is idle on this walk; set it up in bench/rigs.json\n",
                type->name);
    }
    bench_side side = {.run = run_stage, .state = &stage, .period = walk.count};
    bench_time(options, &side, 1);
    bench_report(key, side.ns);
    camrig_destroy_world(stage.game.world);
}

void bench_stages(const bench_options *options) {
    bench_motion walk = bench_make_walk(options);
    /* Some stages wait for the player to let go of the stick. */
    for (size_t i = walk.count / 2; i < walk.count; i++) {
        walk.frames[i].stick = (camrig_angles){0, 0};
    }
    bench_game catalogue = bench_start_game(NULL, walk, NULL);
    for (size_t i = 0; camrig_stage_type_at(catalogue.world, i); i++) {
        bench_stage(options, walk, camrig_stage_type_at(catalogue.world, i));
    }
    camrig_destroy_world(catalogue.world);
    free(walk.frames);
}
