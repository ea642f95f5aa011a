#include "actions.h"
#include "reviewer.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void sim_remark(const sim_reviewer *reviewer, const char *key, const char *format, ...) {
    camrig_error warning;
    camrig_fail(&warning, CAMRIG_OK, key, "%s", "");
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(warning.cause, sizeof warning.cause, format, arguments);
    va_end(arguments);
    camrig_locate_error(&warning, reviewer->file, reviewer->place);
    reviewer->warn(reviewer->user, &warning);
}

const char *sim_text_of(const camrig_value *map, const char *key) {
    const camrig_value *value = camrig_member(map, key);
    return value && value->kind == CAMRIG_VALUE_TEXT && value->text[0] ? value->text : NULL;
}

static bool has_text(const camrig_value *map, const char *key, const char *text) {
    return sim_text_of(map, key) && strcmp(sim_text_of(map, key), text) == 0;
}

static double number_of(const camrig_value *map, const char *key) {
    return camrig_member(map, key) ? camrig_member(map, key)->number : 0;
}

static bool runs_in(const camrig_value *camera, int view) {
    return !has_text(camera, "scope", "view") || number_of(camera, "view") == view;
}

static camrig_id find_target(const camrig_world *world, const camrig_value *owner) {
    const char *name = sim_text_of(owner, "target");
    camrig_id entity = name ? camrig_find(world, CAMRIG_OBJECT_ENTITY, name) : (camrig_id){0, 0};
    return name && !camrig_is_id(entity) ? camrig_find(world, CAMRIG_OBJECT_GROUP, name) : entity;
}

camrig_id sim_target_of(const sim_reviewer *reviewer, const camrig_value *camera) {
    camrig_id target = find_target(reviewer->world, camera);
    for (int i = 0; i < camrig_get_view_count(reviewer->world) && !camrig_is_id(target); i++) {
        camrig_value *view = camrig_get(reviewer->world, camrig_view_id(reviewer->world, i), "", NULL);
        target = runs_in(camera, i) ? find_target(reviewer->world, view) : target;
        camrig_free_value(reviewer->world, view);
    }
    return target;
}

void sim_review_each(sim_reviewer *reviewer, camrig_object_kind kind, const char *list, sim_object_review *review) {
    camrig_id object = {0, 0};
    for (size_t i = 0; camrig_is_id(object = camrig_next(reviewer->world, kind, object)); i++) {
        camrig_value *fields = camrig_get(reviewer->world, object, "", NULL);
        (void)snprintf(reviewer->place, sizeof reviewer->place, "%s[%zu]", list, i);
        if (fields) {
            review(reviewer, object, fields);
        }
        camrig_free_value(reviewer->world, fields);
    }
    reviewer->place[0] = '\0';
}

/* With a zero id, on any camera or none. */
static bool timeline_does(const sim_scene *scene, const char *name, camrig_id camera) {
    for (size_t i = 0; i < scene->action_count; i++) {
        if (strcmp(scene->actions[i].type->name, name) == 0 &&
            (!camrig_is_id(camera) || camrig_same_id(scene->actions[i].camera, camera))) {
            return true;
        }
    }
    return false;
}

static void review_routing(const sim_reviewer *reviewer, const camrig_value *stage, const char *key) {
    static const char *const needs[][2] = {
        {"override", "target_entity"}, {"group", "group"}, {"offset_entity", "socket"}};
    for (size_t i = 0; i < CAMRIG_COUNT(needs); i++) {
        bool in_mode = has_text(stage, "target_mode", needs[i][0]);
        if (in_mode && !sim_text_of(stage, needs[i][1])) {
            sim_remark(reviewer, key, "target_mode is \"%s\", but no \"%s\" is given", needs[i][0], needs[i][1]);
        } else if (!in_mode && sim_text_of(stage, needs[i][1])) {
            sim_remark(reviewer, key, "\"%s\" counts only when target_mode is \"%s\"", needs[i][1], needs[i][0]);
        }
    }
}

void sim_review_stages(const sim_reviewer *reviewer, const camrig_value *camera) {
    review_routing(reviewer, camrig_member(camera, "body"), "body");
    review_routing(reviewer, camrig_member(camera, "aim"), "aim");
}

static const camrig_stage_type *type_of(const sim_reviewer *reviewer, const camrig_value *stage) {
    return sim_text_of(stage, "type") ? camrig_find_stage_type(reviewer->world, sim_text_of(stage, "type")) : NULL;
}

static bool needs_target(const sim_reviewer *reviewer, const camrig_value *stage) {
    return type_of(reviewer, stage) && !type_of(reviewer, stage)->target_optional &&
           !has_text(stage, "target_mode", "none") && !has_text(stage, "target_mode", "override") &&
           !has_text(stage, "target_mode", "group");
}

static void review_camera(sim_reviewer *reviewer, camrig_id camera, const camrig_value *fields) {
    const sim_scene *scene = reviewer->scene;
    sim_review_stages(reviewer, fields);
    if ((needs_target(reviewer, camrig_member(fields, "body")) ||
         needs_target(reviewer, camrig_member(fields, "aim"))) &&
        !camrig_is_id(sim_target_of(reviewer, fields)) && !timeline_does(scene, "set_target", camera) &&
        !timeline_does(scene, "set_view_target", (camrig_id){0, 0})) {
        sim_remark(reviewer, "", "neither it nor its view has a \"target\", so its stages have nothing to follow");
    }
    if (has_text(fields, "scope", "view") && number_of(fields, "view") >= camrig_get_view_count(reviewer->world) &&
        !timeline_does(scene, "dispatch", camera)) {
        sim_remark(reviewer, "view", "\"views\" has no view %g, so the camera never runs", number_of(fields, "view"));
    }
    const camrig_value *additives = camrig_member(fields, "additives");
    for (size_t i = 0; additives && i < additives->count && !sim_has_geometry(scene); i++) {
        if (has_text(&additives->items[i], "type", "collision") ||
            has_text(&additives->items[i], "type", "occlusion")) {
            sim_remark(reviewer, "additives", "the scene has no \"level\" and no \"boxes\" for %s to find",
                       sim_text_of(&additives->items[i], "type"));
        }
    }
}

/* As when its times are those of a clock. A time scale changes what the scene reaches. */
static void review_track(const sim_reviewer *reviewer, const sim_keys *keys) {
    double first = keys->items[0].t;
    double last = keys->items[keys->count - 1].t;
    double duration = reviewer->scene->duration;
    bool is_late = first > 0 && first >= duration && !timeline_does(reviewer->scene, "time_scale", (camrig_id){0, 0});
    if (first < last && (last <= 0 || is_late)) {
        sim_remark(reviewer, "track", "runs from %.12g to %.12g s, outside the scene's 0 to %g s, so it holds still",
                   first, last, duration);
    }
}

static void review_entity(sim_reviewer *reviewer, camrig_id entity, const camrig_value *fields) {
    for (size_t i = 0; i < reviewer->scene->track_count; i++) {
        if (camrig_same_id(reviewer->scene->tracks[i].entity.id, entity)) {
            review_track(reviewer, &reviewer->scene->tracks[i].keys);
        }
    }
    const camrig_value *field = camrig_member(fields, "influence_field");
    if (field && field->kind == CAMRIG_VALUE_MAP &&
        (!sim_text_of(field, "camera") || number_of(field, "amount") == 0)) {
        sim_remark(reviewer, "influence_field", "needs a \"camera\", and an \"amount\" other than 0, to do anything");
    }
}

static void review_group(sim_reviewer *reviewer, camrig_id group, const camrig_value *fields) {
    (void)group;
    const camrig_value *members = camrig_member(fields, "members");
    if (members && members->count == 0 && !timeline_does(reviewer->scene, "set_member", (camrig_id){0, 0})) {
        sim_remark(reviewer, "members", "is empty, so the group holds still");
    }
}

static bool hears_signals(const sim_reviewer *reviewer, camrig_id camera) {
    camrig_value *fields = camrig_get(reviewer->world, camera, "", NULL);
    const camrig_value *additives = camrig_member(fields, "additives");
    bool hears = !additives;
    for (size_t i = 0; additives && i < additives->count + 2; i++) {
        const camrig_stage_type *type =
            type_of(reviewer, i < 2 ? camrig_member(fields, i ? "aim" : "body") : &additives->items[i - 2]);
        hears |= type && type->signal;
    }
    camrig_free_value(reviewer->world, fields);
    return hears;
}

static bool steers_in_vain(const sim_scene *scene, const sim_action *action) {
    camrig_orbit orbit;
    return (strcmp(action->type->name, "stick") == 0 || strcmp(action->type->name, "mouse") == 0) &&
           camrig_get_orbit(scene->world, camrig_as_camera(action->camera), &orbit) != CAMRIG_OK &&
           !timeline_does(scene, "set", action->camera);
}

static void review_action(sim_reviewer *reviewer, const sim_action *action) {
    const sim_scene *scene = reviewer->scene;
    (void)snprintf(reviewer->place, sizeof reviewer->place, "timeline[%zu]", action->index);
    if (action->t >= scene->duration) {
        sim_remark(reviewer, "t", "no step starts at or after %g s in a scene of %g s", action->t, scene->duration);
    }
    bool signals = action->type->queued && camrig_is_id(action->camera);
    if (signals && !hears_signals(reviewer, action->camera) && !timeline_does(scene, "set", action->camera)) {
        sim_remark(reviewer, "camera", "\"%s\" has no stage that listens, such as impulse_noise",
                   camrig_name_of(reviewer->world, action->camera));
    }
    if (steers_in_vain(scene, action)) {
        sim_remark(reviewer, "camera", "\"%s\" has no stage that input turns, such as dynamic_orbit or pan_tilt",
                   camrig_name_of(reviewer->world, action->camera));
    }
}

static void review_sampling(sim_reviewer *reviewer) {
    const camrig_value *entities = camrig_member(reviewer->scene->document.value, "entities");
    for (size_t i = 0; entities && i < entities->count; i++) {
        if (camrig_member(&entities->items[i], "sample_rate") && !camrig_member(&entities->items[i], "track")) {
            (void)snprintf(reviewer->place, sizeof reviewer->place, "entities[%zu]", i);
            sim_remark(reviewer, "sample_rate", "does nothing without a \"track\"");
        }
    }
}

void sim_review_files(const sim_scene *scene, sim_warn *warn, void *user) {
    if (scene->level.doubt.cause[0]) {
        warn(user, &scene->level.doubt);
    }
    for (size_t i = 0; i < scene->track_count; i++) {
        if (scene->tracks[i].keys.doubt.cause[0]) {
            warn(user, &scene->tracks[i].keys.doubt);
        }
    }
}

void sim_review_scene(const sim_scene *scene, sim_warn *warn, void *user) {
    sim_reviewer reviewer = {scene->world, scene, scene->document.path, warn, user, "", NULL};
    if (!camrig_is_id(camrig_next(scene->world, CAMRIG_OBJECT_CAMERA, (camrig_id){0, 0}))) {
        sim_remark(&reviewer, "cameras", "there are none, so no view moves");
    }
    sim_review_each(&reviewer, CAMRIG_OBJECT_ENTITY, "entities", review_entity);
    sim_review_each(&reviewer, CAMRIG_OBJECT_GROUP, "groups", review_group);
    sim_review_each(&reviewer, CAMRIG_OBJECT_CAMERA, "cameras", review_camera);
    sim_review_limits(&reviewer, scene->document.value);
    sim_review_tugs(&reviewer);
    review_sampling(&reviewer);
    sim_review_files(scene, warn, user);
    for (size_t i = 0; i < scene->action_count; i++) {
        review_action(&reviewer, &scene->actions[i]);
    }
}
