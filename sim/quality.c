#include "quality.h"

#include <stdio.h>

/* A subject often stands on the floor, which must not count as hiding it. */
#define SUBJECT_MARGIN 0.1
#define FAR_ENOUGH 1e9

sim_measure_info sim_describe_measure(sim_measure measure) {
    static const sim_measure_info infos[SIM_MEASURE_COUNT] = {
        [SIM_CLEARANCE] = {"min_clearance", "least clearance", "m", 3,
                           "the scene has no geometry, or the view no camera"},
        [SIM_HIDDEN] = {"hidden", "target hidden", "%", 1, "no camera watched a target"},
        [SIM_OFF_SCREEN] = {"off_screen", "target off screen", "%", 1, "no camera watched a target"},
        [SIM_SPEED] = {"peak_speed", "peak speed", "m/s", 2, "the run is too short"},
        [SIM_TURN_RATE] = {"peak_turn_rate", "peak turn rate", "deg/s", 1, "the run is too short"},
        [SIM_JERK] = {"peak_jerk", "peak jerk", "m/s^3", 0, "the run is too short"},
        [SIM_CUTS] = {"cuts", "cuts", "", 0, ""},
        [SIM_CASTS] = {"casts_per_frame", "casts a frame", "", 2, ""},
    };
    return infos[measure];
}

static void record_extreme(sim_view_quality *view, sim_measure measure, double value, double time) {
    sim_reading *reading = &view->readings[measure];
    view->now[measure] = value;
    if (isnan(reading->value) || (measure == SIM_CLEARANCE ? value < reading->value : value > reading->value)) {
        *reading = (sim_reading){value, time};
    }
}

static void record_flag(sim_view_quality *view, sim_measure measure, bool raised, double total, double time) {
    sim_reading *reading = &view->readings[measure];
    view->now[measure] = raised;
    reading->value = total;
    reading->time = raised && isnan(reading->time) ? time : reading->time;
}

/* Only a nearer surface than the least so far matters, and the search for one is short. */
static void measure_clearance(sim_view_quality *view, const sim_scene *scene, camrig_vec3 position, bool exact) {
    if (!sim_has_geometry(scene)) {
        return;
    }
    double units = camrig_get_axes(scene->world).units_per_metre;
    double least = view->readings[SIM_CLEARANCE].value;
    double limit = exact || isnan(least) ? FAR_ENOUGH : least * units;
    double clearance = camrig_clearance(scene->world, position, limit, UINT32_MAX);
    if (clearance < limit) {
        record_extreme(view, SIM_CLEARANCE, clearance / units, scene->time);
    }
}

/* Divided differences, so that uneven frames add no jerk of their own. */
static void measure_motion(sim_view_quality *view, camrig_pose pose, double dt, double time) {
    camrig_vec3 first = camrig_scale(camrig_sub(pose.position, view->pose.position), 1 / dt);
    camrig_vec3 second = camrig_scale(camrig_sub(first, view->differences[0]), 1 / (dt + view->steps[0]));
    record_extreme(view, SIM_SPEED, camrig_length(first), time);
    record_extreme(view, SIM_TURN_RATE, camrig_degrees_between(pose.rotation, view->pose.rotation) / dt, time);
    if (view->history == 2) {
        double span = dt + view->steps[0] + view->steps[1];
        record_extreme(view, SIM_JERK, 6 * camrig_distance(second, view->differences[1]) / span, time);
    }
    view->history += view->history < 2;
    view->differences[0] = first;
    view->differences[1] = second;
    view->steps[1] = view->steps[0];
    view->steps[0] = dt;
}

/* The camera's entity or group, or else its view's. */
static camrig_id find_target(camrig_world *world, camrig_id camera, int view) {
    camrig_id target = {0, 0};
    const camrig_id owners[] = {camera, camrig_view_id(world, view)};
    for (size_t i = 0; i < 2 && !camrig_is_id(target); i++) {
        camrig_value *name = camrig_get(world, owners[i], "target", NULL);
        if (name && name->kind == CAMRIG_VALUE_TEXT) {
            target = camrig_find(world, CAMRIG_OBJECT_ENTITY, name->text);
            target = camrig_is_id(target) ? target : camrig_find(world, CAMRIG_OBJECT_GROUP, name->text);
        }
        camrig_free_value(world, name);
    }
    return target;
}

/* A camera that has an aim or that the player turns, but has no look-at point, as in first person, watches nothing. */
static bool has_fixed_facing(camrig_world *world, camrig_id camera) {
    camrig_orbit orbit;
    camrig_value *aim = camrig_get(world, camera, "aim", NULL);
    bool unaimed = aim && aim->kind == CAMRIG_VALUE_NULL;
    camrig_free_value(world, aim);
    return unaimed && camrig_get_orbit(world, camrig_as_camera(camera), &orbit) != CAMRIG_OK;
}

static bool is_hidden(camrig_world *world, camrig_vec3 eye, camrig_vec3 subject) {
    double margin = SUBJECT_MARGIN * camrig_get_axes(world).units_per_metre;
    double distance = camrig_distance(eye, subject);
    if (distance <= margin) {
        return false;
    }
    camrig_sweep ray = {eye, camrig_lerp(eye, subject, 1 - margin / distance), 0, {.mask = UINT32_MAX}};
    camrig_hit hit;
    return camrig_sweep_sphere(world, &ray, &hit);
}

/* The near and far planes do not count: this measures the framing. */
static bool is_off_screen(const camrig_world *world, int view, camrig_vec3 subject) {
    camrig_screen_point seen = camrig_world_to_screen(world, view, subject);
    return seen.depth < 0 || seen.x < 0 || seen.x > 1 || seen.y < 0 || seen.y > 1;
}

/* One view's frame, and what is true of any of its subjects so far. */
typedef struct {
    camrig_world *world;
    int view;
    camrig_vec3 eye;
    bool seen, hidden, off_screen;
} sighting;

static void sight_point(sighting *sight, camrig_vec3 point) {
    sight->seen = true;
    sight->hidden = sight->hidden || is_hidden(sight->world, sight->eye, point);
    sight->off_screen = sight->off_screen || is_off_screen(sight->world, sight->view, point);
}

static void sight_entity(sighting *sight, camrig_id entity) {
    camrig_pose pose;
    if (camrig_is_id(entity) && camrig_get_entity_pose(sight->world, (camrig_entity){entity}, &pose) == CAMRIG_OK) {
        sight_point(sight, pose.position);
    }
}

static void sight_members(sighting *sight, camrig_id group) {
    camrig_value *members = camrig_get(sight->world, group, "members", NULL);
    for (size_t i = 0; members && i < members->count; i++) {
        const camrig_value *name = camrig_member(&members->items[i], "entity");
        if (name->kind == CAMRIG_VALUE_TEXT && camrig_member(&members->items[i], "weight")->number > 0) {
            sight_entity(sight, camrig_find(sight->world, CAMRIG_OBJECT_ENTITY, name->text));
        }
    }
    camrig_free_value(sight->world, members);
}

static sighting sight_subjects(const sim_view_quality *view, camrig_world *world, const camrig_view *shown, int index) {
    sighting sight = {.world = world, .view = index, .eye = shown->position};
    camrig_camera_state state;
    if (camrig_get_camera(world, camrig_in_view(camrig_as_camera(shown->camera.id), index), &state) != CAMRIG_OK ||
        !(state.has_look_at || view->fixed_facing)) {
        return sight;
    }
    if (camrig_kind_of(world, view->target) == CAMRIG_OBJECT_GROUP) {
        sight_members(&sight, view->target);
    } else if (state.has_look_at) {
        sight_point(&sight, state.look_at);
    } else {
        sight_entity(&sight, view->target);
    }
    return sight;
}

static void measure_sight(sim_view_quality *view, const sim_scene *scene, const camrig_view *shown, int index) {
    if (!camrig_same_id(view->camera, shown->camera.id) || view->actions_seen != scene->actions_done) {
        view->camera = shown->camera.id;
        view->actions_seen = scene->actions_done;
        view->target = find_target(scene->world, view->camera, index);
        view->fixed_facing = has_fixed_facing(scene->world, view->camera);
    }
    sighting sight = sight_subjects(view, scene->world, shown, index);
    if (sight.seen) {
        view->watched += scene->dt;
        view->hidden += sight.hidden ? scene->dt : 0;
        view->off_screen += sight.off_screen ? scene->dt : 0;
        record_flag(view, SIM_HIDDEN, sight.hidden, view->hidden / view->watched, scene->time);
        record_flag(view, SIM_OFF_SCREEN, sight.off_screen, view->off_screen / view->watched, scene->time);
    }
}

static void measure_view(sim_quality *quality, const sim_scene *scene, int index) {
    sim_view_quality *view = &quality->views[index];
    camrig_view shown = camrig_get_view(scene->world, index);
    camrig_pose pose = camrig_import_pose(camrig_get_axes(scene->world), (camrig_pose){shown.position, shown.rotation});
    bool cut = shown.cut && scene->frames > 1;
    double cuts = scene->frames > 1 ? view->readings[SIM_CUTS].value : 0;
    record_flag(view, SIM_CUTS, cut, cuts + cut, scene->time);
    view->now[SIM_CASTS] = (double)scene->casts / quality->view_count;
    view->casts += view->now[SIM_CASTS];
    view->readings[SIM_CASTS].value = view->casts / (double)scene->frames;
    if (camrig_is_id(shown.camera.id)) {
        measure_clearance(view, scene, shown.position, quality->exact_clearance);
    }
    if (camrig_is_id(shown.camera.id) && scene->dt > SIM_INSTANT) {
        measure_sight(view, scene, &shown, index);
    }
    if (shown.cut) {
        view->history = 0;
    } else if (scene->dt > SIM_INSTANT) {
        measure_motion(view, pose, scene->dt, scene->time);
    }
    view->pose = pose;
}

void sim_measure_frame(sim_quality *quality, const sim_scene *scene) {
    bool first = quality->view_count == 0;
    quality->view_count = camrig_get_view_count(scene->world);
    for (int i = 0; i < quality->view_count; i++) {
        sim_view_quality *view = &quality->views[i];
        for (int measure = 0; measure < SIM_MEASURE_COUNT; measure++) {
            view->readings[measure] = first ? (sim_reading){NAN, NAN} : view->readings[measure];
            view->now[measure] = NAN;
        }
        measure_view(quality, scene, i);
    }
}

static void put_reading(camrig_value *tree, camrig_value *view, const char *key, sim_reading reading) {
    camrig_put(tree, view, key,
               isnan(reading.value) ? (camrig_value){0} : (camrig_value){CAMRIG_NUMBER(reading.value)});
    if (!isnan(reading.time)) {
        char time_key[64];
        (void)snprintf(time_key, sizeof time_key, "%s_at", key);
        camrig_put_number(tree, view, time_key, reading.time);
    }
}

camrig_value *sim_report(const sim_quality *quality, const sim_scene *scene) {
    camrig_value *tree = camrig_create_tree(camrig_default_allocator());
    camrig_put_number(tree, tree, "format", CAMRIG_FORMAT);
    camrig_put_number(tree, tree, "duration", scene->time);
    camrig_put_number(tree, tree, "frames", (double)scene->frames);
    camrig_value *views = camrig_put_list(tree, tree, "views");
    for (int i = 0; i < quality->view_count; i++) {
        camrig_value *view = camrig_put_map(tree, views, NULL);
        camrig_put_number(tree, view, "view", i);
        for (int measure = 0; measure < SIM_MEASURE_COUNT; measure++) {
            put_reading(tree, view, sim_describe_measure((sim_measure)measure).key,
                        quality->views[i].readings[measure]);
        }
    }
    return camrig_finish_tree(tree);
}
