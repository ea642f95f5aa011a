/* Many live cameras or moving entities, and how the cost grows with their number. */
#include "bench/game.h"

#include <stdlib.h>

enum { CROWD = 1000, ENTITIES = 10000, FRAMES_APART = 37 };

/* Member i runs the loop i * FRAMES_APART frames ahead of the first. */
typedef struct crowd {
    bench_game game;
    size_t size;
    const camrig_value *rig; /* of each member's own camera; NULL for entities alone */
    camrig_entity *entities;
    camrig_camera *cameras;
} crowd;

typedef struct hand_crowd {
    bench_hand_game game;
    size_t size, frame;
    hand_camera *cameras;
} hand_crowd;

static size_t frame_ahead(size_t frame, size_t frames, size_t count) {
    return frame + frames < count ? frame + frames : frame + frames - count;
}

static crowd gather(bench_motion loop, size_t size, const camrig_value *rig) {
    crowd all = {bench_start_game(NULL, loop, NULL), size, rig, bench_allocate(size, sizeof(camrig_entity)),
                 bench_allocate(size, sizeof(camrig_camera))};
    for (size_t i = 0; i < size; i++) {
        all.entities[i] = bench_add_entity(all.game.world, NULL, camrig_v3(0, 0, 0));
        if (rig) {
            all.cameras[i] = bench_add_camera(all.game.world, NULL, rig, all.entities[i]);
        }
    }
    return all;
}

static void disperse(crowd *all) {
    camrig_destroy_world(all->game.world);
    free(all->entities);
    free(all->cameras);
}

static void step_crowd(crowd *all) {
    bench_game *game = &all->game;
    unsigned failed = 0;
    size_t frame = game->frame;
    for (size_t i = 0; i < all->size; i++) {
        failed |= camrig_set_entity_position(game->world, all->entities[i], game->motion.frames[frame].pose.position);
        frame = frame_ahead(frame, FRAMES_APART, game->motion.count);
    }
    failed |= camrig_step(game->world, game->motion.frames[game->frame].dt);
    camrig_pose pose = {0};
    for (size_t i = 0; all->rig && i < all->size; i++) {
        failed |= camrig_get_camera_pose(game->world, all->cameras[i], &pose);
    }
    game->position = pose.position;
    game->frame = frame_ahead(game->frame, 1, game->motion.count);
    bench_require(!failed, game->world, "a frame failed");
}

static void run_crowd(void *state, size_t count) {
    for (size_t i = 0; i < count; i++) {
        step_crowd(state);
    }
}

static void run_hand_crowd(void *state, size_t count) {
    hand_crowd *all = state;
    for (size_t step = 0; step < count; step++) {
        float dt = all->game.frames[all->frame].dt;
        size_t frame = all->frame;
        for (size_t i = 0; i < all->size; i++) {
            hand_camera_step(&all->cameras[i], all->game.frames[frame].target, dt);
            frame = frame_ahead(frame, FRAMES_APART, all->game.count);
        }
        all->frame = frame_ahead(all->frame, 1, all->game.count);
    }
}

/* Both run on to the same frame, for long enough to forget where they were. */
static void require_same_path(crowd *ours, hand_crowd *theirs) {
    theirs->frame = ours->game.frame;
    run_crowd(ours, 120);
    run_hand_crowd(theirs, 120);
    bench_require_agreement(ours->game.position, &theirs->cameras[theirs->size - 1]);
}

void bench_crowd(const bench_options *options) {
    bench_motion loop = bench_make_loop();
    size_t size = bench_size(options, CROWD);
    crowd ours = gather(loop, size, bench_fields(options, "crowd"));
    hand_crowd theirs = {bench_start_hand_game(loop), size, 0, bench_allocate(size, sizeof(hand_camera))};
    for (size_t i = 0; i < size; i++) {
        theirs.cameras[i] = theirs.game.camera;
    }
    require_same_path(&ours, &theirs);

    bench_side sides[] = {{.run = run_hand_crowd, .state = &theirs}, {.run = run_crowd, .state = &ours}};
    bench_time(options, sides, CAMRIG_COUNT(sides));
    bench_report("crowd_vs_baseline", sides[1].ns / sides[0].ns);
    bench_report("crowd_ns", sides[1].ns / (double)size);
    bench_report("crowd_baseline_ns", sides[0].ns / (double)size);

    disperse(&ours);
    free(theirs.cameras);
    free(theirs.game.frames);
    free(loop.frames);
}

static void run_gathering(void *state, size_t count) {
    const crowd *model = state;
    for (size_t i = 0; i < count; i++) {
        crowd all = gather(model->game.motion, model->size, model->rig);
        step_crowd(&all);
        disperse(&all);
    }
}

static void report_growth(const bench_options *options, const char *const keys[2], size_t size,
                          const camrig_value *rig) {
    bench_motion loop = bench_make_loop();
    crowd few = gather(loop, bench_size(options, size), rig);
    crowd many = gather(loop, 10 * few.size, rig);
    void (*const jobs[2])(void *, size_t) = {run_crowd, run_gathering};
    for (size_t i = 0; i < CAMRIG_COUNT(jobs); i++) {
        if (!bench_wanted(keys[i])) {
            continue;
        }
        bench_side sides[] = {{.run = jobs[i], .state = &few}, {.run = jobs[i], .state = &many}};
        bench_time(options, sides, CAMRIG_COUNT(sides));
        bench_report(keys[i], sides[1].ns / sides[0].ns);
    }
    disperse(&few);
    disperse(&many);
    free(loop.frames);
}

void bench_scaling(const bench_options *options) {
    static const char *const camera_keys[] = {"scaling_step_10x_cameras", "scaling_create_10x_cameras"};
    static const char *const entity_keys[] = {"scaling_step_10x_entities", "scaling_create_10x_entities"};
    report_growth(options, camera_keys, CROWD, bench_fields(options, "crowd"));
    report_growth(options, entity_keys, ENTITIES, NULL);
}
