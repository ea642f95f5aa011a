/* Turns a node's motion into a track's keys, adding keys wherever straight lines would stray from it. */
#include "track.h"

#include "animations.h"
#include "names.h"

#include <stdlib.h>

#define TOLERANCE_METRES 1e-4
#define TOLERANCE_DEGREES 0.01
/* A repeat that starts farther than this from where the last one ended is a teleport. */
#define REPEAT_GAP_METRES 0.01

enum { MAX_HALVINGS = 12 };

typedef struct {
    gltf_chain chain;
    const sim_track_request *request;
    double front; /* along the node's z */
    sim_keys *keys;
    reader_lens **lenses; /* NULL unless the lens is followed */
    camrig_error *error;
} track_job;

typedef struct {
    sim_key key;
    reader_lens lens;
} track_sample;

static sim_key key_at(const track_job *job, double time, bool before) {
    const camrig_axes gltf_axes = {CAMRIG_Y_UP, 1 / job->request->node->scale};
    gltf_transform place = gltf_sample_chain(&job->chain, time, before);
    camrig_vec3 front = camrig_normalize(camrig_scale(place.z, job->front), camrig_v3(0, 0, job->front));
    camrig_angles angles = camrig_angles_toward(camrig_import_direction(gltf_axes, front), (camrig_angles){0, 0});
    camrig_vec3 up = camrig_unrotate(camrig_from_angles(angles), camrig_import_direction(gltf_axes, place.y));
    camrig_vec3 position = camrig_export_point(job->request->axes, camrig_import_point(gltf_axes, place.origin));
    return (sim_key){
        .t = time, .position = position, .yaw = angles.yaw, .pitch = angles.pitch, .roll = camrig_atan2(up.x, up.z)};
}

static track_sample sample_at(const track_job *job, double time, bool before) {
    double units = job->request->node->scale * job->request->axes.units_per_metre;
    return (track_sample){key_at(job, time, before),
                          {gltf_sample_curve(&job->chain.lens[GLTF_YFOV], time, before).x * 180 / CAMRIG_PI,
                           fabs(gltf_sample_curve(&job->chain.lens[GLTF_YMAG], time, before).x) * units}};
}

static double metres_between(const track_job *job, camrig_vec3 a, camrig_vec3 b) {
    return camrig_distance(a, b) / job->request->axes.units_per_metre;
}

/* Whether a share of the straight way between two samples misses the exact one. */
static bool strays(const track_job *job, const track_sample *from, const track_sample *to, double share,
                   const track_sample *exact) {
    camrig_pose pose = sim_mix_keys(&from->key, &to->key, share);
    camrig_pose wanted = sim_mix_keys(&exact->key, &exact->key, 0);
    double height_gap = camrig_mix(from->lens.half_height, to->lens.half_height, share) - exact->lens.half_height;
    return metres_between(job, pose.position, wanted.position) > TOLERANCE_METRES ||
           camrig_degrees_between(pose.rotation, wanted.rotation) > TOLERANCE_DEGREES ||
           fabs(camrig_mix(from->lens.fov, to->lens.fov, share) - exact->lens.fov) > TOLERANCE_DEGREES ||
           fabs(height_gap) > TOLERANCE_METRES * job->request->axes.units_per_metre;
}

static bool add_key(const track_job *job, sim_key key) { return sim_add_key(job->keys, &key, job->error) == CAMRIG_OK; }

static bool add_sample(const track_job *job, const track_sample *sample) {
    if (job->lenses) {
        reader_lens *grown = reader_grow(*job->lenses, job->keys->count, sizeof *grown);
        if (!grown) {
            return reader_out_of_memory(job->error);
        }
        grown[job->keys->count] = sample->lens;
        *job->lenses = grown;
    }
    return add_key(job, sample->key);
}

/* Adds the keys after `from`, up to `to`. The middle alone is no test: an eased move crosses its chord there. */
static bool add_span(const track_job *job, const track_sample *from, const track_sample *to, int halvings) {
    for (int quarter = 1; quarter < 4 && halvings < MAX_HALVINGS; quarter++) {
        double share = quarter / 4.0;
        track_sample exact = sample_at(job, camrig_mix(from->key.t, to->key.t, share), false);
        if (strays(job, from, to, share, &exact)) {
            track_sample middle = sample_at(job, (from->key.t + to->key.t) / 2, false);
            return add_span(job, from, &middle, halvings + 1) && add_span(job, &middle, to, halvings + 1);
        }
    }
    return add_sample(job, to);
}

/* A step becomes two keys at one time. */
static bool add_animation(const track_job *job) {
    track_sample from = sample_at(job, 0, false);
    bool going = add_sample(job, &from);
    while (going && from.key.t < job->chain.duration) {
        track_sample to = sample_at(job, gltf_next_chain_key(&job->chain, from.key.t), true);
        going = add_span(job, &from, &to, 0);
        from = sample_at(job, to.key.t, false);
        going = going && (!strays(job, &to, &to, 0, &from) || add_sample(job, &from));
    }
    return going;
}

static bool add_repeats(const track_job *job) {
    size_t count = job->keys->count;
    sim_key last = job->keys->items[count - 1];
    bool jumps = metres_between(job, job->keys->items[0].position, last.position) > REPEAT_GAP_METRES;
    bool going = true;
    for (size_t i = 0; going && i < count * (size_t)(job->request->node->repeat - 1); i++) {
        double start = job->keys->items[(i / count + 1) * count - 1].t;
        sim_key key = job->keys->items[i % count];
        key.t += start;
        key.teleport = jumps && i % count == 0;
        going = add_key(job, key);
    }
    return going;
}

/* glTF's models face +Z, and its cameras -Z. */
static double find_front(const camrig_value *node, int front) {
    bool backward = front == SIM_FRONT_AUTO ? camrig_member(node, "camera") != NULL : front == SIM_FRONT_MINUS_Z;
    return backward ? -1 : 1;
}

bool gltf_read_keys(gltf_file *file, size_t node, const sim_track_request *request, sim_keys *keys,
                    reader_lens **lenses) {
    track_job *job = malloc(sizeof *job);
    if (!job) {
        return reader_out_of_memory(file->error);
    }
    *job = (track_job){.request = request, .keys = keys, .lenses = lenses, .error = file->error};
    job->front = find_front(gltf_at(file->json, "nodes", node), request->node->front);
    bool read = gltf_open_chain(file, node, lenses != NULL, &job->chain) &&
                gltf_animate_chain(file, request->node->animation.text, &job->chain) && add_animation(job) &&
                (lenses || add_repeats(job));
    free(job);
    return read;
}

bool gltf_parse_track(const reader_source *source, const sim_track_request *request, sim_keys *keys) {
    gltf_file file;
    size_t node = gltf_open(&file, source) ? gltf_find_named(&file, "nodes", request->node->node.text) : GLTF_NONE;
    bool read = node != GLTF_NONE && gltf_read_keys(&file, node, request, keys, NULL);
    gltf_close(&file);
    return read;
}
