/* Turns a node's motion into a track's keys, adding keys wherever straight lines would stray from it. */
#include "chain.h"
#include "cli/readers.h"

#include <stdlib.h>

#define TOLERANCE_METRES 1e-4
#define TOLERANCE_DEGREES 0.01
/* A repeat that starts farther than this from where the last one ended is a teleport. */
#define REPEAT_GAP_METRES 0.01

enum { MAX_HALVINGS = 12 };

typedef struct {
    gltf_chain chain;
    const sim_track_request *request;
    gltf_place own; /* in the node's space */
    sim_keys *keys;
    camrig_error *error;
} track_job;

static sim_key key_at(const track_job *job, double time, bool before) {
    const camrig_axes gltf_axes = {CAMRIG_Y_UP, 1 / job->request->node->scale};
    gltf_place place = gltf_sample_chain(&job->chain, job->own, time, before);
    camrig_angles angles = camrig_angles_toward(camrig_import_direction(gltf_axes, place.front), (camrig_angles){0, 0});
    camrig_vec3 up = camrig_unrotate(camrig_from_angles(angles), camrig_import_direction(gltf_axes, place.up));
    camrig_vec3 position = camrig_export_point(job->request->axes, camrig_import_point(gltf_axes, place.position));
    return (sim_key){time, position, angles.yaw, angles.pitch, camrig_atan2(up.x, up.z), false};
}

static double metres_between(const track_job *job, camrig_vec3 a, camrig_vec3 b) {
    return camrig_distance(a, b) / job->request->axes.units_per_metre;
}

static bool strays(const track_job *job, camrig_pose pose, sim_key exact) {
    camrig_pose wanted = sim_mix_keys(&exact, &exact, 0);
    return metres_between(job, pose.position, wanted.position) > TOLERANCE_METRES ||
           camrig_degrees_between(pose.rotation, wanted.rotation) > TOLERANCE_DEGREES;
}

static bool add_key(const track_job *job, sim_key key) { return sim_add_key(job->keys, &key, job->error) == CAMRIG_OK; }

/* Adds the keys after `from`, up to `to`. The middle alone is no test: an eased move crosses its chord there. */
static bool add_span(const track_job *job, sim_key from, sim_key to, int halvings) {
    for (int quarter = 1; quarter < 4 && halvings < MAX_HALVINGS; quarter++) {
        double share = quarter / 4.0;
        if (strays(job, sim_mix_keys(&from, &to, share), key_at(job, camrig_mix(from.t, to.t, share), false))) {
            sim_key middle = key_at(job, (from.t + to.t) / 2, false);
            return add_span(job, from, middle, halvings + 1) && add_span(job, middle, to, halvings + 1);
        }
    }
    return add_key(job, to);
}

/* A step becomes two keys at one time. */
static bool add_animation(const track_job *job) {
    sim_key from = key_at(job, 0, false);
    bool going = add_key(job, from);
    while (going && from.t < job->chain.duration) {
        sim_key to = key_at(job, gltf_next_chain_key(&job->chain, from.t), true);
        going = add_span(job, from, to, 0);
        from = key_at(job, to.t, false);
        going = going && (!strays(job, sim_mix_keys(&to, &to, 0), from) || add_key(job, from));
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
static gltf_place own_place(const track_job *job) {
    int front = job->request->node->front;
    bool backward = front == SIM_FRONT_AUTO ? camrig_member(job->chain.links[0].node, "camera") != NULL
                                            : front == SIM_FRONT_MINUS_Z;
    return (gltf_place){.front = {0, 0, backward ? -1 : 1}, .up = {0, 1, 0}};
}

camrig_result cli_read_node_track(cli_scene *scene, const char *path, const sim_track_request *request, sim_keys *keys,
                                  camrig_error *error) {
    track_job *job = malloc(sizeof *job);
    if (!job) {
        return camrig_fail(error, CAMRIG_NO_MEMORY, "", "out of memory");
    }
    *job = (track_job){.request = request, .keys = keys, .error = error};
    gltf_file file = {.scene = scene, .path = path, .error = error};
    bool done = gltf_open(&file) && gltf_open_chain(&file, request->node, &job->chain);
    if (done) {
        job->own = own_place(job);
        done = add_animation(job) && add_repeats(job);
    }
    if (!done) {
        camrig_locate_error(error, path, NULL);
    }
    gltf_close(&file);
    free(job);
    return done ? CAMRIG_OK : error->code;
}
