/* It starts from the ends, plays the real stage, and keeps the worst sample of each span until none is too far off. */
#include "key_reduction.h"

#include "command.h"

#include <stdlib.h>

#define SAMPLE_RATE 240.0
#define MOST_FILLERS 5e5
/* Samples nearer in time than this are one, and a cut takes this long. */
#define LEAST_GAP 1e-5

/* After so many rounds a span is halved instead, which bounds their number. */
enum { GREEDY_ROUNDS = 24 };

typedef struct {
    sim_key key; /* `teleport` marks a cut */
    reader_lens lens;
    bool kept;
} sample;

typedef struct {
    const reader_shot *shot;
    cli_tolerance tolerance;
    camrig_world *world;
    camrig_camera camera;
    sample *samples;
    size_t count;
    bool zooms;
} reducer;

static camrig_quat rotation_of(const sim_key *key) {
    return camrig_from_euler((camrig_angles){key->yaw, key->pitch}, key->roll);
}

static double angle_travel(const sim_key *a, const sim_key *b) {
    return fabs(camrig_wrap(a->yaw - b->yaw)) + fabs(camrig_wrap(a->pitch - b->pitch)) +
           fabs(camrig_wrap(a->roll - b->roll));
}

/* Of the angles that give a rotation, those nearest to the last, so that a camera passes the vertical smoothly. */
static void continue_angles(sim_key *key, const sim_key *last) {
    sim_key other = *key;
    if (fabs(key->pitch) > 90 - 1e-4) {
        other.yaw += (key->pitch > 0 ? -1 : 1) * (last->roll - key->roll);
        other.roll = last->roll;
    } else {
        other.yaw += 180;
        other.pitch = 180 - key->pitch;
        other.roll += 180;
    }
    if (angle_travel(&other, last) <= angle_travel(key, last)) {
        key->yaw = camrig_wrap(other.yaw);
        key->pitch = camrig_wrap(other.pitch);
        key->roll = camrig_wrap(other.roll);
    }
}

static void add_sample(reducer *r, size_t from, size_t to, double share) {
    const sim_key *keys = r->shot->keys.items;
    const reader_lens *lenses = r->shot->lenses;
    camrig_pose pose = sim_mix_keys(&keys[from], &keys[to], share);
    sample next = {{camrig_mix(keys[from].t, keys[to].t, share), .position = pose.position},
                   {camrig_mix(lenses[from].fov, lenses[to].fov, share),
                    camrig_mix(lenses[from].half_height, lenses[to].half_height, share)},
                   .kept = false};
    camrig_angles angles = camrig_to_euler(pose.rotation, &next.key.roll);
    next.key.yaw = angles.yaw;
    next.key.pitch = angles.pitch;
    next.key.teleport = to > from && keys[to].t == keys[from].t;
    if (r->count > 0) {
        sample *last = &r->samples[r->count - 1];
        double earlier = r->count > 1 ? last[-1].key.t : -LEAST_GAP;
        if (next.key.teleport && last->key.t - earlier > 2 * LEAST_GAP) {
            last->key.t = next.key.t - LEAST_GAP;
            last->kept = next.kept = true;
        } else if (next.key.t - last->key.t < LEAST_GAP) {
            next.key.teleport |= last->key.teleport;
            next.kept = last->kept;
            r->count--;
        }
        continue_angles(&next.key, &last->key);
    }
    r->zooms |= next.lens.fov != lenses[0].fov || next.lens.half_height != lenses[0].half_height;
    r->samples[r->count++] = next;
}

static bool take_samples(reducer *r) {
    const sim_keys *keys = &r->shot->keys;
    double duration = keys->items[keys->count - 1].t - keys->items[0].t;
    double rate = camrig_min(SAMPLE_RATE, MOST_FILLERS / camrig_max(duration, 1));
    r->samples = calloc(keys->count + (size_t)(duration * rate) + 1, sizeof *r->samples);
    if (!r->samples) {
        return false;
    }
    add_sample(r, 0, 0, 0);
    for (size_t i = 1; i < keys->count; i++) {
        size_t parts = (size_t)((keys->items[i].t - keys->items[i - 1].t) * rate) + 1;
        for (size_t part = 1; part <= parts; part++) {
            add_sample(r, i - 1, i, (double)part / (double)parts);
        }
    }
    r->samples[0].kept = r->samples[r->count - 1].kept = true;
    return true;
}

/* To six places, for a file that people can read. Adding 0 leaves no negative zero. */
static double tidy(double number) { return round(number * 1e6) / 1e6 + 0; }

static void put_key(const reducer *r, const sample *from, camrig_value *tree, camrig_value *key) {
    camrig_vec3 at = from->key.position;
    camrig_put_number(tree, key, "t", tidy(from->key.t));
    camrig_put_vector(tree, key, "position", camrig_v3(tidy(at.x), tidy(at.y), tidy(at.z)));
    camrig_put_number(tree, key, "yaw", tidy(from->key.yaw));
    camrig_put_number(tree, key, "pitch", tidy(from->key.pitch));
    camrig_put_number(tree, key, "roll", tidy(from->key.roll));
    camrig_put_bool(tree, key, "cut", from->key.teleport);
    if (r->zooms) {
        camrig_put_number(tree, key, r->shot->orthographic ? "half_height" : "fov",
                          tidy(r->shot->orthographic ? from->lens.half_height : from->lens.fov));
    }
}

static void put_lens(const reader_shot *shot, camrig_value *tree, camrig_value *lens) {
    double near_plane = camrig_max(tidy(shot->near_plane), 1e-5);
    camrig_put_text(tree, lens, "projection", shot->orthographic ? "orthographic" : "perspective");
    camrig_put_number(tree, lens, shot->orthographic ? "half_height" : "fov",
                      tidy(shot->orthographic ? shot->lenses[0].half_height : shot->lenses[0].fov));
    camrig_put_number(tree, lens, "near", near_plane);
    camrig_put_number(tree, lens, "far",
                      isinf(shot->far_plane) ? camrig_max(1000, 2 * near_plane) : tidy(shot->far_plane));
    camrig_put_bool(tree, lens, "infinite_far", isinf(shot->far_plane) != 0);
}

static camrig_result set_kept_keys(const reducer *r, size_t *count, camrig_error *error) {
    camrig_value *tree = camrig_create_tree(camrig_default_allocator());
    put_lens(r->shot, tree, camrig_put_map(tree, tree, "lens"));
    camrig_value *body = camrig_put_map(tree, tree, "body");
    camrig_put_text(tree, body, "type", "keyed");
    camrig_put_text(tree, body, "ease", "none");
    camrig_value *keys = camrig_put_list(tree, body, "keys");
    *count = 0;
    for (size_t i = 0; i < r->count; i++) {
        if (r->samples[i].kept) {
            put_key(r, &r->samples[i], tree, camrig_put_map(tree, keys, NULL));
            ++*count;
        }
    }
    tree = camrig_finish_tree(tree);
    if (!tree) {
        return cli_out_of_memory(error);
    }
    camrig_result result = camrig_set(r->world, r->camera.id, "", tree, NULL);
    camrig_free_tree(tree);
    *error = camrig_get_error(r->world);
    return result;
}

static cli_tolerance miss_at(const reducer *r, const sample *wanted) {
    camrig_send_signal(r->world, r->camera, "seek", tidy(wanted->key.t));
    camrig_step(r->world, 0);
    camrig_view view = camrig_get_view(r->world, 0);
    bool flat = r->shot->orthographic;
    return (cli_tolerance){camrig_max(camrig_distance(view.position, wanted->key.position),
                                      flat ? fabs(view.lens.half_height - wanted->lens.half_height) : 0),
                           camrig_max(camrig_degrees_between(view.rotation, rotation_of(&wanted->key)),
                                      flat ? 0 : fabs(view.lens.fov - wanted->lens.fov))};
}

/* Returns whether it kept another sample. */
static bool refine(const reducer *r, bool greedily, cli_tolerance *worst) {
    bool refined = false;
    size_t start = 0;
    size_t culprit = 0;
    double most = 1;
    *worst = (cli_tolerance){0, 0};
    for (size_t i = 1; i < r->count; i++) {
        if (r->samples[i].kept) {
            if (culprit > start) {
                r->samples[greedily ? culprit : (start + i) / 2].kept = refined = true;
            }
            start = i;
            most = 1;
            continue;
        }
        cli_tolerance miss = miss_at(r, &r->samples[i]);
        double excess = camrig_max(miss.metres / r->tolerance.metres, miss.degrees / r->tolerance.degrees);
        *worst = (cli_tolerance){camrig_max(worst->metres, miss.metres), camrig_max(worst->degrees, miss.degrees)};
        culprit = excess > most ? i : culprit;
        most = camrig_max(most, excess);
    }
    return refined;
}

camrig_result cli_reduce_shot(const reader_shot *shot, cli_tolerance tolerance, camrig_world *world,
                              camrig_camera camera, cli_reduction *result, camrig_error *error) {
    reducer r = {shot, tolerance, world, camera, .samples = NULL};
    if (!take_samples(&r)) {
        return cli_out_of_memory(error);
    }
    camrig_result code;
    int rounds = 0;
    do {
        code = set_kept_keys(&r, &result->keys, error);
        /* A new curve must not be eased into. */
        camrig_snap(world, camera);
    } while (code == CAMRIG_OK && refine(&r, rounds++ < GREEDY_ROUNDS, &result->worst));
    result->samples = r.count;
    free(r.samples);
    return code;
}
