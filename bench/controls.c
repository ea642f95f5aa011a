/* What input through the view and a carrier each add to a frame of third_person, on the walk. */
#include "bench/game.h"

#include <stdlib.h>

typedef enum { OWN_STICK, VIEW_INPUT, CARRIED, TURNED, WAY_COUNT } controls_way;

typedef struct {
    bench_game game;
    camrig_entity deck;
    controls_way way;
} controls_game;

/* The deck sways only a little, so that all the cameras meet the same walls. */
static unsigned push(const controls_game *side, const bench_frame *frame) {
    camrig_world *world = side->game.world;
    if (side->way == VIEW_INPUT) {
        return camrig_set_look(world, 0, -frame->stick.yaw, -frame->stick.pitch);
    }
    double sway = side->game.frame % 2 ? 1e-5 : 0;
    camrig_quat turn = {0, 0, side->way == TURNED ? sway / 100 : 0, 1};
    unsigned failed = side->way >= CARRIED ? camrig_set_entity_pose(world, side->deck, camrig_v3(sway, 0, 0), turn) : 0;
    return failed | camrig_set_stick(world, side->game.camera, frame->stick.yaw, frame->stick.pitch);
}

static void play(void *state, size_t count) {
    controls_game *side = state;
    bench_game *game = &side->game;
    unsigned failed = 0;
    for (size_t i = 0; i < count; i++, game->frame = (game->frame + 1) % game->motion.count) {
        const bench_frame *frame = &game->motion.frames[game->frame];
        failed |= (game->frame == 0 ? camrig_teleport_entity : camrig_set_entity_pose)(
            game->world, game->hero, frame->pose.position, frame->pose.rotation);
        failed |= push(side, frame);
        failed |= camrig_step(game->world, frame->dt);
        game->position = camrig_get_view(game->world, 0).position;
    }
    bench_require(!failed, game->world, "a frame failed");
}

static controls_game start(const bench_options *options, bench_motion walk, controls_way way) {
    controls_game side = {bench_start_game(NULL, walk, NULL), .way = way};
    camrig_world *world = side.game.world;
    side.game.camera = camrig_create_preset(world, "third_person", side.game.hero);
    side.deck = camrig_create_entity(world, "deck");
    bench_require(camrig_is_id(side.game.camera.id) && camrig_add_mesh(world, &options->level) != 0 &&
                      (way < CARRIED || camrig_set_carrier(world, side.game.hero, side.deck) == CAMRIG_OK),
                  world, "setting up the preset");
    return side;
}

void bench_controls(const bench_options *options) {
    bench_motion walk = bench_make_walk(options);
    controls_game games[WAY_COUNT];
    bench_side sides[WAY_COUNT];
    /* The two sticks tilt in different units, so only a trace of tilt leaves the cameras on one path. It costs as much.
     */
    for (size_t i = 0; i < walk.count; i++) {
        walk.frames[i].stick.pitch *= 1e-3;
    }
    for (int way = 0; way < WAY_COUNT; way++) {
        games[way] = start(options, walk, (controls_way)way);
        sides[way] = (bench_side){play, &games[way], .period = walk.count};
    }
    bench_time(options, sides, WAY_COUNT);
    bench_report("controls_view_input_vs_own", sides[VIEW_INPUT].ns / sides[OWN_STICK].ns);
    bench_report("controls_carrier_vs_none", sides[CARRIED].ns / sides[OWN_STICK].ns);
    bench_report("controls_turning_carrier_vs_none", sides[TURNED].ns / sides[OWN_STICK].ns);
    for (int way = 0; way < WAY_COUNT; way++) {
        camrig_destroy_world(games[way].game.world);
    }
    free(walk.frames);
}
