#include "quality.h"

#include <stdio.h>

#define FAR_ENOUGH 1e9

sim_measure_info sim_describe_measure(sim_measure measure) {
    static const sim_measure_info infos[SIM_MEASURE_COUNT] = {
        [SIM_CLEARANCE] = {"min_clearance", "least clearance", "m", 3,
                           "the scene has no geometry, or the view no camera", .is_least = true},
        [SIM_HIDDEN] = {"hidden", "target hidden", "%", 1, "no camera watched a target", .is_tally = true},
        [SIM_OFF_SCREEN] = {"off_screen", "target off screen", "%", 1, "no camera watched a target", .is_tally = true},
        [SIM_SPEED] = {"peak_speed", "peak speed", "m/s", 2, .needs = "the run is too short"},
        [SIM_TURN_RATE] = {"peak_turn_rate", "peak turn rate", "deg/s", 1, .needs = "the run is too short"},
        [SIM_JERK] = {"peak_jerk", "peak jerk", "m/s^3", 0, .needs = "the run is too short"},
        [SIM_CUTS] = {"cuts", "cuts", "", 0, "", .is_tally = true},
        [SIM_CASTS] = {"casts_per_frame", "casts a frame", "", 2, .needs = ""},
        [SIM_PEAK_CASTS] = {"peak_casts", "peak casts", "", 0, .needs = ""},
        [SIM_JUMPS] = {"jumps", "jumps", "", 0, "", .is_tally = true},
        [SIM_WORST_JUMP] = {"worst_jump", "worst jump", "m", 2, .needs = ""},
        [SIM_SUBJECT_DISTANCE] = {"min_subject_distance", "nearest to target", "m", 2, "no camera watched an entity",
                                  .is_least = true},
        [SIM_INSIDE] = {"inside", "inside target", "%", 1, "no camera watched an entity", .is_tally = true},
    };
    return infos[measure];
}

static void record_extreme(sim_view_quality *view, sim_measure measure, double value, double time) {
    sim_reading *reading = &view->readings[measure];
    view->now[measure] = value;
    if (isnan(reading->value) ||
        (sim_describe_measure(measure).is_least ? value < reading->value : value > reading->value)) {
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

static void record_share(sim_view_quality *view, sim_measure measure, bool raised, const sim_scene *scene) {
    view->timed[measure] += scene->dt;
    view->sums[measure] += raised ? scene->dt : 0;
    record_flag(view, measure, raised, view->sums[measure] / view->timed[measure], scene->time);
}

static void record_count(sim_view_quality *view, sim_measure measure, bool raised, double time) {
    view->sums[measure] += raised;
    record_flag(view, measure, raised, view->sums[measure], time);
}

static void measure_sight(sim_view_quality *view, const sim_scene *scene, int index) {
    sim_sighting sight = sim_sight_subject(&view->subject, scene->world, index);
    if (sight.seen) {
        record_share(view, SIM_HIDDEN, sight.hidden, scene);
        record_share(view, SIM_OFF_SCREEN, sight.off_screen, scene);
    }
    if (isfinite(sight.distance)) {
        record_share(view, SIM_INSIDE, sight.inside, scene);
        record_extreme(view, SIM_SUBJECT_DISTANCE, sight.distance, scene->time);
    }
}

static void measure_jumps(sim_view_quality *view, const sim_scene *scene, int index) {
    double jump = sim_watch_for_jump(&view->jump_watch, &view->subject, scene, index);
    record_count(view, SIM_JUMPS, jump > 0, scene->time);
    record_extreme(view, SIM_WORST_JUMP, jump, jump > 0 ? scene->time : NAN);
}

static void measure_casts(sim_view_quality *view, const sim_scene *scene, int view_count) {
    double casts = (double)scene->casts / view_count;
    view->now[SIM_CASTS] = casts;
    view->sums[SIM_CASTS] += casts;
    view->readings[SIM_CASTS].value = view->sums[SIM_CASTS] / (double)scene->frames;
    record_extreme(view, SIM_PEAK_CASTS, casts, casts > 0 ? scene->time : NAN);
}

/* Only a new camera or an action can change the subject. */
static void update_subject(sim_view_quality *view, const sim_scene *scene, camrig_id camera, int index) {
    if (!camrig_same_id(view->subject.camera, camera) || view->actions_seen != scene->actions_done) {
        view->actions_seen = scene->actions_done;
        view->subject = camrig_is_id(camera) ? sim_find_subject(scene->world, camera, index) : (sim_subject){0};
    }
}

static void measure_view(sim_quality *quality, const sim_scene *scene, int index) {
    sim_view_quality *view = &quality->views[index];
    camrig_view shown = camrig_get_view(scene->world, index);
    camrig_pose pose = camrig_import_pose(camrig_get_axes(scene->world), (camrig_pose){shown.position, shown.rotation});
    update_subject(view, scene, shown.camera.id, index);
    record_count(view, SIM_CUTS, shown.cut && scene->frames > 1, scene->time);
    measure_casts(view, scene, quality->view_count);
    measure_jumps(view, scene, index);
    if (camrig_is_id(shown.camera.id)) {
        measure_clearance(view, scene, shown.position, quality->exact_clearance);
    }
    if (camrig_is_id(shown.camera.id) && scene->dt > SIM_INSTANT) {
        measure_sight(view, scene, index);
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
