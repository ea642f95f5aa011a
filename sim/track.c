#include "loader.h"

#include <stdlib.h>

/* The library interpolates between the last few samples, so a long frame need not be given all that it passed. */
enum { SAMPLES_KEPT = 4 };

static const camrig_field key_fields[] = {
    {CAMRIG_FIELD(sim_key, t, NUMBER), .unit = "s", .help = "Game time; no less than the last key's."},
    {CAMRIG_FIELD(sim_key, position, POINT), .unit = "m", .help = "Left out, as each angle: that of the key before."},
    {CAMRIG_FIELD(sim_key, yaw, NUMBER), .unit = "deg", .help = "Turns left about up."},
    {CAMRIG_FIELD(sim_key, pitch, NUMBER), .unit = "deg", .help = "Positive looks up."},
    {CAMRIG_FIELD(sim_key, roll, NUMBER), .unit = "deg", .help = "Positive lowers the right side."},
    {CAMRIG_FIELD(sim_key, teleport, BOOL), .help = "The entity waits at the key before, then jumps here."},
};

static const camrig_field sampling_fields[] = {
    {CAMRIG_FIELD(sim_track, sample_rate, NUMBER), .unit = "Hz", .max = 1e5,
     .help = "Gives the track as a fixed-step game would, at this rate; 0 for every frame."},
};

static const char *const node_fronts[] = {"auto", "+z", "-z", NULL};

static const camrig_field node_track_fields[] = {
    {CAMRIG_FIELD(sim_node_track, node, NAME), .help = "The node's name, or its index as \"#3\"."},
    {CAMRIG_FIELD(sim_node_track, animation, NAME),
     .help = "A name or an index likewise. It chooses among animations that share a node."},
    {CAMRIG_FIELD(sim_node_track, front, CHOICE), .choices = node_fronts,
     .help = "The node's axis that the entity faces along. Auto is -z for a camera, and +z for the rest."},
    {CAMRIG_FIELD(sim_node_track, repeat, INT), .min = 1, .max = 1e6, .initial = {CAMRIG_NUMBER(1)},
     .help = "How many times the animation plays."},
    {CAMRIG_FIELD(sim_node_track, scale, NUMBER), .unit = "m", .min = 1e-6, .max = 1e6, .initial = {CAMRIG_NUMBER(1)},
     .help = "The length of one unit of the file."},
};

const camrig_table *sim_node_track_table(void) {
    static const camrig_table table = {CAMRIG_TABLE(sim_node_track, node_track_fields)};
    return &table;
}

const camrig_table *sim_key_table(void) {
    static const camrig_table table = {CAMRIG_TABLE(sim_key, key_fields)};
    return &table;
}

const camrig_table *sim_sampling_table(void) {
    static const camrig_table table = {CAMRIG_TABLE(sim_track, sampling_fields)};
    return &table;
}

camrig_result sim_add_key(sim_keys *keys, const sim_key *key, camrig_error *error) {
    size_t count = keys->count;
    if (!camrig_in_range(key->position) || !camrig_in_range(camrig_v3(key->yaw, key->pitch, key->roll)) ||
        !(fabs(key->t) <= CAMRIG_MAX_MAGNITUDE)) {
        return camrig_fail(error, CAMRIG_INVALID, "", "has a number beyond %g", CAMRIG_MAX_MAGNITUDE);
    }
    if (count > 0 && key->t < keys->items[count - 1].t) {
        return camrig_fail(error, CAMRIG_INVALID, "", "t goes back from %g to %g; keys must be in the order of time",
                           keys->items[count - 1].t, key->t);
    }
    if (count == SIM_MAX_KEYS) {
        return camrig_fail(error, CAMRIG_LIMIT, "", "a track may have at most %d keys", SIM_MAX_KEYS);
    }
    if ((count & (count - 1)) == 0) {
        sim_key *grown = realloc(keys->items, (count ? 2 * count : 1) * sizeof *grown);
        if (!grown) {
            return camrig_fail(error, CAMRIG_NO_MEMORY, "", "out of memory");
        }
        keys->items = grown;
    }
    keys->items[keys->count++] = *key;
    return CAMRIG_OK;
}

static sim_key rest_pose(camrig_world *world, camrig_entity entity) {
    sim_key rest = {0};
    camrig_get_vector(world, entity.id, "position", &rest.position);
    camrig_get_number(world, entity.id, "yaw", &rest.yaw);
    camrig_get_number(world, entity.id, "pitch", &rest.pitch);
    return rest;
}

static bool read_key(const sim_loader *loader, const camrig_value *item, size_t index) {
    sim_track *track = &loader->scene->tracks[loader->scene->track_count - 1];
    sim_key before = index > 0 ? track->keys.items[index - 1] : rest_pose(loader->world, track->entity);
    sim_key key;
    if (!sim_read(loader, sim_key_table(), item, NULL, &key) || !sim_require(loader, item, SIM_KEYS("t"))) {
        return false;
    }
    key.position = camrig_member(item, "position") ? sim_scene_vector(loader->world, key.position) : before.position;
    key.yaw = camrig_member(item, "yaw") ? key.yaw : before.yaw;
    key.pitch = camrig_member(item, "pitch") ? key.pitch : before.pitch;
    key.roll = camrig_member(item, "roll") ? key.roll : before.roll;
    return sim_add_key(&track->keys, &key, loader->error) == CAMRIG_OK;
}

static bool read_node_track(const sim_loader *loader, const camrig_value *source, sim_node_track *node) {
    const char *file = NULL;
    return (sim_read(loader, sim_node_track_table(), source, SIM_KEYS("file"), node) &&
            sim_require(loader, source, SIM_KEYS("file", "node")) && sim_read_text(loader, source, "file", &file)) ||
           sim_fail_within(loader, "track");
}

static bool read_track_file(const sim_loader *loader, const camrig_value *source, sim_track *track) {
    if (source->kind != CAMRIG_VALUE_TEXT && source->kind != CAMRIG_VALUE_MAP) {
        return sim_fail(loader, "track", "must be a list of keys, the path of a CSV file, or a node of a glTF file");
    }
    if (!loader->host.read_track) {
        return sim_fail(loader, "track", "cannot be opened: this loader reads no track files");
    }
    sim_node_track node;
    bool is_node = source->kind == CAMRIG_VALUE_MAP;
    if (is_node && !read_node_track(loader, source, &node)) {
        return false;
    }
    sim_track_request request = {&loader->scene->document, is_node ? camrig_member(source, "file") : source,
                                 is_node ? &node : NULL, loader->axes, rest_pose(loader->world, track->entity)};
    if (loader->host.read_track(loader->host.user, &request, &track->keys, loader->error) != CAMRIG_OK) {
        return sim_fail_within(loader, "track");
    }
    return !track->keys.lacks_z || camrig_is_2d(loader->axes) ||
           sim_fail(loader, "track", "names a file without a column z, which only a 2D scene may leave out");
}

bool sim_load_track(const sim_loader *loader, const camrig_value *entity_fields, camrig_entity entity) {
    const camrig_value *source = camrig_member(entity_fields, "track");
    const camrig_value *rate = camrig_member(entity_fields, "sample_rate");
    camrig_value sampling = {.kind = CAMRIG_VALUE_MAP, .items = rate, .count = rate ? 1 : 0};
    sim_track read = {0};
    if (!sim_read(loader, sim_sampling_table(), &sampling, NULL, &read)) {
        return false;
    }
    if (!source) {
        return true;
    }
    sim_track *track = &loader->scene->tracks[loader->scene->track_count++];
    *track = (sim_track){.entity = entity, .sample_rate = read.sample_rate};
    bool done = source->kind == CAMRIG_VALUE_LIST ? sim_each(loader, entity_fields, "track", read_key)
                                                  : read_track_file(loader, source, track);
    return done && (track->keys.count > 0 || sim_fail(loader, "track", "has no keys"));
}

/* Returns whether it passed a teleport. */
static bool advance(sim_track *track, double time) {
    bool jumped = false;
    for (; track->passed < track->keys.count && track->keys.items[track->passed].t <= time + SIM_INSTANT;
         track->passed++) {
        jumped |= track->passed > 0 && track->keys.items[track->passed].teleport;
    }
    return jumped;
}

static double turn(double from, double to, double share) { return from + camrig_wrap(to - from) * share; }

camrig_pose sim_mix_keys(const sim_key *from, const sim_key *to, double share) {
    camrig_angles angles = {turn(from->yaw, to->yaw, share), turn(from->pitch, to->pitch, share)};
    return (camrig_pose){camrig_lerp(from->position, to->position, share),
                         camrig_from_euler(angles, turn(from->roll, to->roll, share))};
}

static camrig_pose pose_at(const sim_track *track, camrig_axes axes, double time) {
    const sim_key *from = &track->keys.items[track->passed > 0 ? track->passed - 1 : 0];
    const sim_key *to = track->passed < track->keys.count ? &track->keys.items[track->passed] : from;
    double share = to == from || to->teleport ? 0 : camrig_max((time - from->t) / (to->t - from->t), 0);
    camrig_pose pose = sim_mix_keys(from, to, share);
    return (camrig_pose){pose.position, camrig_export_rotation(axes, pose.rotation)};
}

static camrig_result give_pose(sim_track *track, camrig_world *world, double time) {
    bool jumped = advance(track, time);
    camrig_pose pose = pose_at(track, camrig_get_axes(world), time);
    pose = track->warped ? camrig_compose(track->warp, pose) : pose;
    camrig_result result = CAMRIG_OK;
    if (jumped) {
        result = camrig_teleport_entity(world, track->entity, pose.position, pose.rotation);
    } else if (track->sample_rate == 0) {
        result = camrig_set_entity_pose(world, track->entity, pose.position, pose.rotation);
    }
    if (result == CAMRIG_OK && track->sample_rate > 0) {
        result = camrig_push_entity_sample(world, track->entity, time, pose.position, pose.rotation);
    }
    return result;
}

camrig_result sim_play_track(sim_track *track, camrig_world *world, double time) {
    if (camrig_kind_of(world, track->entity.id) == CAMRIG_OBJECT_NONE) {
        return CAMRIG_OK;
    }
    if (track->sample_rate == 0) {
        return give_pose(track, world, time);
    }
    camrig_result result = CAMRIG_OK;
    uint64_t due = (uint64_t)((time + SIM_INSTANT) * track->sample_rate) + 1;
    if (due > track->samples + SAMPLES_KEPT) {
        track->samples = due - SAMPLES_KEPT;
    }
    for (; track->samples < due && result == CAMRIG_OK; track->samples++) {
        result = give_pose(track, world, (double)track->samples / track->sample_rate);
    }
    return result;
}
