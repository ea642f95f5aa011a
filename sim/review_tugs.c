/* A tug needs a volume, a source, a proxy and a listener that all agree, and is silent when one is missing. */
#include "reviewer.h"

#include <stdio.h>
#include <string.h>

/* The facts are sets of names. "" in a set of channels stands for an empty list of them. */
static void note(const sim_reviewer *reviewer, const char *set, const char *name) {
    camrig_put(reviewer->facts, (camrig_value *)camrig_member(reviewer->facts, set), name, (camrig_value){0});
}

static const camrig_value *noted(const sim_reviewer *reviewer, const char *set, const char *name) {
    return camrig_member(camrig_member(reviewer->facts, set), name);
}

static const camrig_value *channels_of(const camrig_value *owner) {
    static const camrig_value none = {.kind = CAMRIG_VALUE_LIST};
    return camrig_member(owner, "channels") ? camrig_member(owner, "channels") : &none;
}

static void note_channels(const sim_reviewer *reviewer, const char *set, const camrig_value *owner) {
    const camrig_value *channels = channels_of(owner);
    for (size_t i = 0; i < channels->count; i++) {
        note(reviewer, set, channels->items[i].text);
    }
    if (channels->count == 0) {
        note(reviewer, set, "");
    }
}

static const camrig_value *part_of(const camrig_value *fields, const char *key) {
    const camrig_value *part = camrig_member(fields, key);
    return part && part->kind == CAMRIG_VALUE_MAP ? part : NULL;
}

/* A proxy serves each of its ancestors. */
static void note_proxy(const sim_reviewer *reviewer, camrig_id entity) {
    for (int depth = 0; camrig_is_id(entity) && depth <= CAMRIG_MAX_DEPTH; depth++) {
        note(reviewer, "proxies", camrig_name_of(reviewer->world, entity));
        camrig_value *parent = camrig_get(reviewer->world, entity, "parent", NULL);
        entity = (camrig_id){0, 0};
        if (parent && parent->kind == CAMRIG_VALUE_TEXT) {
            note(reviewer, "proxies", parent->text);
            entity = camrig_find(reviewer->world, CAMRIG_OBJECT_ENTITY, parent->text);
        }
        camrig_free_value(reviewer->world, parent);
    }
}

static void gather_entity(sim_reviewer *reviewer, camrig_id entity, const camrig_value *fields) {
    const camrig_value *proxy = camrig_member(fields, "tug_proxy");
    if (proxy && proxy->number != 0) {
        note_proxy(reviewer, entity);
    }
    if (part_of(fields, "tug_volume")) {
        note_channels(reviewer, "volumes", part_of(fields, "tug_volume"));
    }
}

static bool is_listener(const camrig_value *stage) {
    return sim_text_of(stage, "type") && strncmp(sim_text_of(stage, "type"), "tug_", 4) == 0;
}

static bool may_have_proxy(const sim_reviewer *reviewer, camrig_id camera, const camrig_value *fields) {
    const char *const owners[] = {camrig_name_of(reviewer->world, camera),
                                  camrig_name_of(reviewer->world, sim_target_of(reviewer, fields)),
                                  sim_text_of(camrig_member(fields, "body"), "target_entity"),
                                  sim_text_of(camrig_member(fields, "aim"), "target_entity")};
    for (size_t i = 0; i < CAMRIG_COUNT(owners); i++) {
        if (owners[i] && noted(reviewer, "proxies", owners[i])) {
            return true;
        }
    }
    return false;
}

static void review_listener(const sim_reviewer *reviewer, const camrig_value *stage, size_t index, bool has_proxy) {
    char key[32];
    (void)snprintf(key, sizeof key, "additives[%zu]", index);
    if (!has_proxy) {
        sim_remark(reviewer, key, "this listener has no proxy; give the camera's target \"tug_proxy\": true");
    }
    const camrig_value *channels = channels_of(stage);
    for (size_t i = 0; i < channels->count; i++) {
        if (!noted(reviewer, "volumes", channels->items[i].text)) {
            sim_remark(reviewer, key, "no tug volume has the channel \"%s\"", channels->items[i].text);
        }
    }
    if (channels->count == 0 && camrig_member(reviewer->facts, "volumes")->count == 0) {
        sim_remark(reviewer, key, "the scene has no tug volume for this listener");
    }
}

static void review_listeners(sim_reviewer *reviewer, camrig_id camera, const camrig_value *fields) {
    const camrig_value *additives = camrig_member(fields, "additives");
    for (size_t i = 0; additives && i < additives->count; i++) {
        if (is_listener(&additives->items[i])) {
            note_channels(reviewer, "listeners", &additives->items[i]);
            review_listener(reviewer, &additives->items[i], i, may_have_proxy(reviewer, camera, fields));
        }
    }
}

static bool has_source(const sim_reviewer *reviewer, camrig_id entity, const camrig_value *volume) {
    const char *name = sim_text_of(volume, "source");
    camrig_id owner = name ? camrig_find(reviewer->world, CAMRIG_OBJECT_ENTITY, name) : entity;
    camrig_value *source = camrig_get(reviewer->world, owner, "tug_source", NULL);
    bool found = !source || source->kind == CAMRIG_VALUE_MAP;
    camrig_free_value(reviewer->world, source);
    return found;
}

static void review_volume(sim_reviewer *reviewer, camrig_id entity, const camrig_value *fields) {
    const camrig_value *volume = part_of(fields, "tug_volume");
    if (!volume) {
        return;
    }
    if (!has_source(reviewer, entity, volume)) {
        sim_remark(reviewer, "tug_volume", "its source has no \"tug_source\", so it pulls nothing");
    }
    const camrig_value *channels = channels_of(volume);
    bool all_heard = noted(reviewer, "listeners", "") != NULL;
    for (size_t i = 0; i < channels->count && !all_heard; i++) {
        if (!noted(reviewer, "listeners", channels->items[i].text)) {
            sim_remark(reviewer, "tug_volume.channels", "no listener has the channel \"%s\"", channels->items[i].text);
        }
    }
    if (channels->count == 0 && !all_heard) {
        sim_remark(reviewer, "tug_volume", "has no channels, so it needs a tug_aim or tug_body stage with none");
    }
}

void sim_review_tugs(sim_reviewer *reviewer) {
    camrig_value *facts = camrig_create_tree(camrig_default_allocator());
    camrig_put_map(facts, facts, "proxies");
    camrig_put_map(facts, facts, "volumes");
    camrig_put_map(facts, facts, "listeners");
    reviewer->facts = camrig_finish_tree(facts);
    if (reviewer->facts) {
        sim_review_each(reviewer, CAMRIG_OBJECT_ENTITY, "entities", gather_entity);
        sim_review_each(reviewer, CAMRIG_OBJECT_CAMERA, "cameras", review_listeners);
        sim_review_each(reviewer, CAMRIG_OBJECT_ENTITY, "entities", review_volume);
    }
    camrig_free_tree(reviewer->facts);
    reviewer->facts = NULL;
}
