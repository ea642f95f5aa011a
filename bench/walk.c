/* The hero's way through the level. */
#include "bench/motion.h"
#include "sim/scene.h"

#include <stdlib.h>

enum { MAX_FRAMES = 36000, WANDER_FRAMES = 3600, STARTS_TRIED = 40 };

static const double pace = 4, waist = 1, girth = 0.4;

static camrig_pose pose_between(const sim_key *from, const sim_key *to, double time) {
    double t = to->teleport || to->t <= from->t ? 0 : camrig_clamp((time - from->t) / (to->t - from->t), 0, 1);
    return sim_mix_keys(from, to, t);
}

static bench_motion follow_keys(const sim_keys *keys) {
    const sim_key *key = keys->items;
    const sim_key *last = key + keys->count - 1;
    bench_motion walk = bench_make_frames((size_t)camrig_clamp(60 * (last->t - key->t), 60, MAX_FRAMES));
    double time = key->t;
    for (size_t i = 0; i < walk.count; i++) {
        while (key < last && key[1].t <= time) {
            key++;
        }
        walk.frames[i].pose = pose_between(key, key < last ? key + 1 : key, time);
        time += walk.frames[(i + 1) % walk.count].dt;
    }
    return walk;
}

static bool blocked(camrig_world *world, camrig_vec3 from, camrig_vec3 to, double radius, camrig_hit *hit) {
    camrig_sweep sweep = {from, to, radius, {.mask = UINT32_MAX}};
    return camrig_sweep_sphere(world, &sweep, hit);
}

/* Moves the feet to `place`, set down on the floor, unless a wall, a steep slope or a drop is in the way. */
static bool step_to(camrig_world *world, camrig_vec3 *feet, camrig_vec3 place) {
    camrig_vec3 up = {0, 0, waist};
    camrig_vec3 above = camrig_add(place, up);
    camrig_vec3 below = camrig_sub(place, up);
    camrig_hit hit;
    if (blocked(world, camrig_add(*feet, up), above, girth, &hit) || !blocked(world, above, below, 0, &hit) ||
        hit.normal.z < 0.7) {
        return false;
    }
    *feet = camrig_lerp(above, below, hit.fraction);
    return true;
}

/* Returns the sum of the squared distances from the start, as a measure of how far the walk ranges. */
static double wander(camrig_world *world, camrig_vec3 start, bench_motion walk) {
    uint64_t seed = 3;
    camrig_vec3 feet = start;
    double yaw = 0;
    double turning = 0;
    double range = 0;
    for (size_t i = 0; i < walk.count; i++) {
        bench_frame *frame = &walk.frames[i];
        turning = i % 90 ? turning : bench_uniform(&seed, -40, 40);
        camrig_vec3 place = camrig_add_scaled(feet, camrig_forward(bench_heading(yaw)), pace * frame->dt);
        yaw += (step_to(world, &feet, place) ? turning : 720) * frame->dt;
        frame->pose = (camrig_pose){feet, bench_heading(yaw)};
        range += camrig_dot(camrig_sub(feet, start), camrig_sub(feet, start));
    }
    return range;
}

/* The middle of a triangle that is level and faces up, if a few tries find one. */
static camrig_vec3 pick_floor(const camrig_mesh *level, uint64_t *seed) {
    camrig_vec3 corners[3];
    for (int tries = 0; tries < 100; tries++) {
        size_t triangle = (size_t)bench_uniform(seed, 0, (double)level->triangle_count);
        for (size_t i = 0; i < 3; i++) {
            const float *vertex = &level->vertices[3 * (size_t)level->indices[3 * triangle + i]];
            corners[i] = camrig_add(level->origin, camrig_v3(vertex[0], vertex[1], vertex[2]));
        }
        camrig_vec3 normal = camrig_cross(camrig_sub(corners[1], corners[0]), camrig_sub(corners[2], corners[0]));
        if (normal.z > 0.9 * camrig_length(normal)) {
            break;
        }
    }
    return camrig_scale(camrig_add(camrig_add(corners[0], corners[1]), corners[2]), 1.0 / 3);
}

static bench_motion make_up_walk(const camrig_mesh *level) {
    camrig_world *world = camrig_create_world(NULL);
    bench_require(world && camrig_add_mesh(world, level), world, "adding the level");
    bench_motion walk = bench_make_frames(WANDER_FRAMES);
    uint64_t seed = 4;
    camrig_vec3 best = {0};
    double widest = 0;
    for (int i = 0; i < STARTS_TRIED; i++) {
        camrig_vec3 start = pick_floor(level, &seed);
        double range = wander(world, start, walk);
        best = range > widest ? start : best;
        widest = camrig_max(range, widest);
    }
    bench_require(widest > 0, NULL, "the level has no floor to walk on; give a track with --walk");
    wander(world, best, walk);
    camrig_destroy_world(world);
    return walk;
}

bench_motion bench_make_walk(const bench_options *options) {
    return options->walk ? follow_keys(options->walk) : make_up_walk(&options->level);
}
