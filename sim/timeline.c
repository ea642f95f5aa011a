#include "actions.h"
#include "loader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const sim_action_type *find_type(const sim_loader *loader, const camrig_value *item) {
    camrig_suggestion suggestion = {0};
    if (!sim_require(loader, item, SIM_KEYS("do")) || !sim_read_text(loader, item, "do", &suggestion.word)) {
        return NULL;
    }
    for (size_t i = 0; sim_action_type_at(i); i++) {
        if (strcmp(sim_action_type_at(i)->name, suggestion.word) == 0) {
            return sim_action_type_at(i);
        }
    }
    for (size_t i = 0; sim_action_type_at(i); i++) {
        camrig_suggest(&suggestion, sim_action_type_at(i)->name);
    }
    camrig_fail_unknown(loader->error, "do", "action", &suggestion);
    return NULL;
}

static bool read_when_and_where(const sim_loader *loader, sim_action *action) {
    const camrig_value *t = camrig_member(action->written, "t");
    if (!t || t->kind != CAMRIG_VALUE_NUMBER || !(t->number >= 0 && t->number <= SIM_MAX_DURATION)) {
        camrig_fail(loader->error, CAMRIG_INVALID, "t", "%s be a time from 0 to %g s",
                    t ? "must" : "is missing; it must", SIM_MAX_DURATION);
        return false;
    }
    action->t = t->number;
    action->view = camrig_member(action->written, "view") ? action->view : -1;
    int views = camrig_get_view_count(loader->world);
    if (action->view >= views) {
        camrig_fail(loader->error, CAMRIG_INVALID, "view", "is %d, but the scene's last view is %d", action->view,
                    views - 1);
        return false;
    }
    return true;
}

static bool can_keep_to_its_view(const sim_loader *loader, const sim_action *action) {
    if (!action->type->in_all_views || action->view < 0 || !camrig_is_id(action->camera) ||
        camrig_get_view_count(loader->world) == 1) {
        return true;
    }
    camrig_value *scope = camrig_get(loader->world, action->camera, "scope", NULL);
    bool in_many = scope && strcmp(scope->text, "view") != 0;
    camrig_free_value(loader->world, scope);
    return !in_many || sim_fail(loader, "view",
                                "this action changes the camera in all its views; for one view, use "
                                "influence, dispatch or set_view_target");
}

/* Null would be read as no object. */
static bool names_its_objects(const sim_loader *loader, const camrig_value *item) {
    static const char *const keys[] = {"camera", "entity", "group"};
    const char *name = NULL;
    for (size_t i = 0; i < CAMRIG_COUNT(keys); i++) {
        if (!sim_read_text(loader, item, keys[i], &name)) {
            return false;
        }
    }
    return true;
}

static bool read_action(const sim_loader *loader, const camrig_value *item, size_t index) {
    const sim_action_type *type = find_type(loader, item);
    if (!type) {
        return false;
    }
    sim_action *action = &loader->scene->actions[index];
    const char *const others[] = {"t", "do", type->any_value ? "value" : NULL, NULL};
    if (!sim_read(loader, &type->table, item, others, action)) {
        return false;
    }
    action->type = type;
    action->written = item;
    action->index = index;
    loader->scene->action_count++;
    return sim_require(loader, item, type->required) && names_its_objects(loader, item) &&
           read_when_and_where(loader, action) && can_keep_to_its_view(loader, action) &&
           (!type->any_value || sim_check_written_blend_names(loader, action->name.text, item));
}

static int by_time(const void *first, const void *second) {
    const sim_action *a = first;
    const sim_action *b = second;
    return a->t != b->t ? (a->t > b->t) - (a->t < b->t) : (a->index > b->index) - (a->index < b->index);
}

bool sim_load_timeline(const sim_loader *loader) {
    sim_scene *scene = loader->scene;
    scene->actions = sim_allocate(loader, sim_count(loader, "timeline"), sizeof *scene->actions);
    if (!scene->actions || !sim_each(loader, scene->document.value, "timeline", read_action)) {
        return false;
    }
    qsort(scene->actions, scene->action_count, sizeof *scene->actions, by_time);
    return true;
}

/* The world's place is a field of the object or an argument of a call, not a key of the action. */
static camrig_result fail_action(const sim_scene *scene, const sim_action *action, camrig_error *error) {
    *error = camrig_get_error(scene->world);
    if (error->file[0]) {
        return error->code;
    }
    camrig_error inner = *error;
    char place[64];
    (void)snprintf(place, sizeof place, "timeline[%zu]", action->index);
    return camrig_fail(error, inner.code, place, "%s%s%s%s", inner.place, inner.place[0] ? ": " : "", inner.cause,
                       inner.code == CAMRIG_STALE ? " (an earlier action destroyed it)" : "");
}

camrig_result sim_play_timeline(sim_scene *scene, camrig_error *error) {
    for (; scene->actions_done < scene->action_count; scene->actions_done++) {
        const sim_action *action = &scene->actions[scene->actions_done];
        if (action->t > scene->time + SIM_INSTANT) {
            break;
        }
        /* A stored scene may set a field that has since been retired. */
        camrig_result result = action->type->apply(scene, action);
        if (result != CAMRIG_OK && result != CAMRIG_RETIRED) {
            return fail_action(scene, action, error);
        }
    }
    return CAMRIG_OK;
}
