#include "actions.h"
#include "loader.h"

#include <stdlib.h>

static const camrig_field scene_fields[] = {
    {CAMRIG_FIELD(sim_scene, duration, NUMBER), .unit = "s", .max = SIM_MAX_DURATION, .help = "How long a run lasts."},
};

const camrig_table *sim_scene_table(void) {
    static const camrig_table table = {CAMRIG_TABLE(sim_scene, scene_fields)};
    return &table;
}

static bool read_duration(const sim_loader *loader) {
    static const char *const others[] = {CAMRIG_HEADER_KEYS, "level",    "boxes",  "entities", "groups",
                                         "cameras",          "views",    "blends", "max_dt",   "soft_layers",
                                         "character",        "timeline", NULL};
    const camrig_value *root = loader->scene->document.value;
    sim_scene read = {0};
    if (!sim_read(loader, sim_scene_table(), root, others, &read)) {
        return false;
    }
    loader->scene->duration = read.duration;
    return sim_require(loader, root, SIM_KEYS("duration"));
}

static bool create_world(sim_loader *loader) {
    camrig_world_def def = camrig_default_world_def();
    def.axes = loader->axes;
    loader->world = loader->scene->world = camrig_create_world(&def);
    if (!loader->world) {
        camrig_fail(loader->error, CAMRIG_NO_MEMORY, "", "out of memory");
        return false;
    }
    return !loader->host.prepare_world ||
           sim_accept(loader, loader->host.prepare_world(loader->host.user, loader->world));
}

static bool read_track_of(const sim_loader *loader, const camrig_value *item, size_t index) {
    (void)index;
    camrig_entity entity = {camrig_find(loader->world, CAMRIG_OBJECT_ENTITY, camrig_member(item, "name")->text)};
    return sim_load_track(loader, item, entity);
}

static bool load_surroundings(const sim_loader *loader) {
    sim_scene *scene = loader->scene;
    scene->tracks = sim_allocate(loader, sim_count(loader, "entities"), sizeof *scene->tracks);
    return scene->tracks && sim_each(loader, scene->document.value, "entities", read_track_of) &&
           sim_load_geometry(loader);
}

/* Whether an action is valid can depend on those before it, so all are tried on a world that is then thrown away. It
 * steps only to empty the world's queue, since a step for each action would cost actions times cameras. */
static bool rehearse(const sim_loader *loader) {
    sim_scene *scene = loader->scene;
    bool done = true;
    for (bool steps = true; done && scene->actions_done < scene->action_count;) {
        size_t next = scene->actions_done;
        scene->time = scene->actions[next].t;
        done = (!steps || sim_accept(loader, camrig_step(scene->world, 0))) &&
               sim_play_timeline(scene, loader->error) == CAMRIG_OK;
        for (steps = false; next < scene->actions_done; next++) {
            steps |= scene->actions[next].type->queued;
        }
    }
    return done;
}

static sim_scene *build(sim_loader loader, const camrig_document *document, bool (*finish)(const sim_loader *)) {
    loader.scene = sim_allocate(&loader, 1, sizeof *loader.scene);
    if (!loader.scene) {
        return NULL;
    }
    loader.scene->document = *document;
    loader.scene->time_scale = 1;
    if (create_world(&loader) && read_duration(&loader) && sim_load_objects(&loader) && sim_load_timeline(&loader) &&
        finish(&loader)) {
        return loader.scene;
    }
    camrig_locate_error(loader.error, document->path, NULL);
    sim_free(loader.scene);
    return NULL;
}

sim_scene *sim_load(const camrig_document *document, const sim_host *host, camrig_error *error) {
    sim_loader loader = {.host = host ? *host : (sim_host){0}, .error = error};
    if (camrig_read_header(document, &loader.axes, error) != CAMRIG_OK) {
        return NULL;
    }
    if (camrig_member(document->value, "timeline")) {
        sim_scene *rehearsal = build(loader, document, rehearse);
        if (!rehearsal) {
            return NULL;
        }
        sim_free(rehearsal);
    }
    return build(loader, document, load_surroundings);
}

void sim_free(sim_scene *scene) {
    if (!scene) {
        return;
    }
    for (size_t i = 0; i < scene->action_count; i++) {
        camrig_release_struct(scene->world, &scene->actions[i].type->table, &scene->actions[i]);
    }
    for (size_t i = 0; i < scene->track_count; i++) {
        free(scene->tracks[i].keys.items);
    }
    if (scene->world) {
        camrig_destroy_world(scene->world);
    }
    free(scene->actions);
    free(scene->tracks);
    free(scene->boxes);
    free(scene->moving_boxes);
    free(scene->level.vertices);
    free(scene->level.indices);
    free(scene);
}

double sim_game_time(const sim_scene *scene, double time) {
    return scene->game_mark + (time - scene->real_mark) * scene->time_scale;
}

static camrig_result step_world(sim_scene *scene, double time, double dt) {
    camrig_result result = camrig_set_time(scene->world, sim_game_time(scene, scene->time));
    for (size_t i = 0; i < scene->track_count && result == CAMRIG_OK; i++) {
        result = sim_play_track(&scene->tracks[i], scene->world, sim_game_time(scene, time));
    }
    return result == CAMRIG_OK ? camrig_step_clocks(scene->world, dt * scene->time_scale, dt) : result;
}

camrig_result sim_step(sim_scene *scene, double time, double dt, camrig_error *error) {
    camrig_result result = scene->frames > 0 ? sim_play_timeline(scene, error) : CAMRIG_OK;
    uint64_t casts = camrig_get_cast_count(scene->world);
    if (result == CAMRIG_OK && step_world(scene, time, dt) != CAMRIG_OK) {
        *error = camrig_get_error(scene->world);
        result = error->code;
    }
    if (result != CAMRIG_OK) {
        camrig_locate_error(error, scene->document.path, NULL);
        return result;
    }
    scene->casts = camrig_get_cast_count(scene->world) - casts;
    scene->time = time;
    scene->dt = dt;
    scene->frames++;
    return CAMRIG_OK;
}

size_t sim_frame_count(const sim_scene *scene, double fps) {
    return (size_t)camrig_min((scene->duration + SIM_INSTANT) * fps, UINT32_MAX - 1) + 1;
}

/* The last frame's time, counted in frames of the steady rate. */
static double ticks_done(const sim_scene *scene, double fps) { return floor(scene->time * fps + 0.5); }

static double ticks_left(const sim_scene *scene, double fps) {
    return (double)(sim_frame_count(scene, fps) - 1) - ticks_done(scene, fps);
}

/* One, or more in a hitch. A hitch does not carry the run past its end. */
static double next_stride(const sim_scene *scene, double fps) {
    double stride = camrig_min(floor(sim_due_hitch(scene) * fps + 0.5), ticks_left(scene, fps));
    return scene->frames > 0 ? camrig_max(stride, 1) : 0;
}

bool sim_has_next_frame(const sim_scene *scene, double fps) { return scene->frames == 0 || ticks_left(scene, fps) > 0; }

double sim_next_frame_time(const sim_scene *scene, double fps) {
    return (ticks_done(scene, fps) + next_stride(scene, fps)) / fps;
}

camrig_result sim_step_at_rate(sim_scene *scene, double fps, camrig_error *error) {
    return sim_step(scene, sim_next_frame_time(scene, fps), next_stride(scene, fps) / fps, error);
}
