/* Shared profiles: making them, counting their users, and telling those of a change. */
#include "camrig/document.h"
#include "world/slots.h"

#include <stdio.h>

typedef struct {
    camrig_id profile;
    bool found;
} profiles_search;

static void profiles_match(void *user, const camrig_field *field, void *at) {
    profiles_search *search = user;
    if (field->kind == CAMRIG_FIELD_PROFILE && camrig_same_id(((camrig_profile_use *)at)->shared, search->profile)) {
        search->found = true;
    }
}

static void profiles_refresh(cr_instance *instance, camrig_id profile) {
    for (size_t i = 0; i < instance->slot_count; i++) {
        cr_stage *stage = instance->slots[i].definition;
        profiles_search search = {profile, false};
        cr_visit_table(&stage->type->params, stage->params, profiles_match, &search);
        if (search.found) {
            cr_refill_derived(stage);
            cr_touch_stage(instance, stage);
        }
    }
}

static camrig_result profiles_commit(camrig_world *world, cr_object *object, const cr_location *location) {
    (void)location;
    if (((cr_profile *)object)->users == 0) {
        return CAMRIG_OK;
    }
    for (cr_camera *camera = cr_first_camera(world); camera; camera = cr_next_camera(camera)) {
        for (int i = 0; i < camera->instance_count; i++) {
            profiles_refresh(camera->instances[i], object->id);
        }
    }
    for (int view = 0; view < world->view_count; view++) {
        profiles_refresh(&world->screens[view]->own, object->id);
    }
    return CAMRIG_OK;
}

static void profiles_release(camrig_world *world, cr_object *object) { cr_free(world, ((cr_profile *)object)->data); }

const cr_kind *cr_profile_kind(void) {
    static const cr_kind kind = {CAMRIG_OBJECT_PROFILE, sizeof(cr_profile), .commit = profiles_commit,
                                 .release = profiles_release};
    return &kind;
}

void cr_undo_profiles(camrig_world *world, const cr_object *newest) {
    /* A profile may be used by an older one, so look again from the end after each. */
    cr_object *object = world->objects.last[CAMRIG_OBJECT_PROFILE];
    while (object != newest) {
        if (((cr_profile *)object)->users == 0) {
            cr_undo_object(world, object);
            object = world->objects.last[CAMRIG_OBJECT_PROFILE];
        } else {
            object = object->previous;
        }
    }
}

static cr_profile *profiles_create(camrig_world *world, const camrig_profile_type *type, const char *name,
                                   const camrig_value *fields, const camrig_edit_options *options) {
    const cr_object *newest = world->objects.last[CAMRIG_OBJECT_PROFILE];
    cr_profile *profile = (cr_profile *)cr_add_object(world, cr_profile_kind(), name);
    if (!profile) {
        return NULL;
    }
    profile->type = type;
    profile->data = cr_allocate(world, type->table.size);
    if (!profile->data || cr_write_object(world, &profile->object, fields, options) != CAMRIG_OK) {
        cr_undo_profiles(world, newest);
        return NULL;
    }
    return profile;
}

static cr_profile *profiles_named(const camrig_world *world, const char *name) {
    return (cr_profile *)cr_lookup(world, camrig_find(world, CAMRIG_OBJECT_PROFILE, name));
}

static cr_profile *profiles_from_preset(camrig_world *world, const camrig_profile_type *type,
                                        const camrig_value *preset) {
    char name[2 * CAMRIG_NAME_SIZE];
    (void)snprintf(name, sizeof name, "%s:%s", type->name, preset->key);
    camrig_edit_options options = {.axes = camrig_default_axes()};
    cr_profile *profile = profiles_named(world, name);
    return profile ? profile : profiles_create(world, type, name, preset, &options);
}

static cr_profile *profiles_from_source(camrig_world *world, const camrig_profile_type *type, const char *name,
                                        const camrig_edit_options *options) {
    static const char *const header_keys[] = {CAMRIG_HEADER_KEYS, NULL};
    camrig_profile_source source = {name, NULL, options->axes};
    if (options->find_profile(options->user, type, name, &source, &world->error) != CAMRIG_OK) {
        return NULL;
    }
    camrig_edit_options inner = *options;
    inner.axes = source.axes;
    inner.other_keys = header_keys;
    cr_profile *profile = profiles_named(world, source.key);
    profile = profile ? profile : profiles_create(world, type, source.key, source.value, &inner);
    if (!profile) {
        camrig_locate_error(&world->error, source.key, NULL);
    }
    return profile;
}

static void profiles_fail_unknown(camrig_world *world, const camrig_profile_type *type, const char *name) {
    camrig_suggestion suggestion = {.word = name};
    for (size_t i = 0; i < type->presets.count; i++) {
        camrig_suggest(&suggestion, type->presets.items[i].key);
    }
    for (const cr_object *other = world->objects.first[CAMRIG_OBJECT_PROFILE]; other; other = other->next) {
        if (((const cr_profile *)other)->type == type) {
            camrig_suggest(&suggestion, other->name);
        }
    }
    camrig_fail_unknown(&world->error, "", "profile", &suggestion);
}

static cr_profile *profiles_find(camrig_world *world, const camrig_profile_type *type, const char *name,
                                 const camrig_edit_options *options) {
    cr_profile *profile = profiles_named(world, name);
    const camrig_value *preset = camrig_member(&type->presets, name);
    if (profile && (profile->type == type || !preset)) {
        return profile;
    }
    if (preset) {
        return profiles_from_preset(world, type, preset);
    }
    if (options->find_profile) {
        return profiles_from_source(world, type, name, options);
    }
    profiles_fail_unknown(world, type, name);
    return NULL;
}

camrig_result cr_acquire_profile(camrig_world *world, const camrig_profile_type *type, const camrig_value *name,
                                 const camrig_edit_options *options, camrig_id *profile) {
    bool by_id = name->kind == CAMRIG_VALUE_ID;
    cr_profile *found = by_id ? cr_lookup_kind(world, name->id, CAMRIG_OBJECT_PROFILE)
                              : profiles_find(world, type, name->text, options);
    if (!found) {
        return by_id ? camrig_fail(&world->error, CAMRIG_STALE, "", "the id names no profile that exists")
                     : world->error.code;
    }
    if (found->type != type) {
        return camrig_fail(&world->error, CAMRIG_INVALID, "", "\"%.200s\" is a profile of the type %s, not %s",
                           found->object.name, found->type->name, type->name);
    }
    found->users++;
    *profile = found->object.id;
    return CAMRIG_OK;
}

void cr_release_profile(camrig_world *world, camrig_id profile) {
    cr_profile *found = cr_lookup_kind(world, profile, CAMRIG_OBJECT_PROFILE);
    if (found) {
        found->users--;
    }
}

camrig_profile camrig_create_profile(camrig_world *world, const char *type, const char *name,
                                     const camrig_value *fields, const camrig_edit_options *options) {
    if (world->recording) {
        return cr_record_create_profile(world, type, name, fields, options);
    }
    const camrig_profile_type *known = camrig_find_profile_type(world, type);
    const cr_profile *profile = NULL;
    if (world->stepping) {
        cr_fail_busy(world);
    } else if (known) {
        profile = profiles_create(world, known, name, fields, options);
    } else {
        camrig_suggestion suggestion = {.word = type ? type : ""};
        for (size_t i = 0; (known = camrig_profile_type_at(world, i)) != NULL; i++) {
            camrig_suggest(&suggestion, known->name);
        }
        camrig_fail_unknown(&world->error, "type", "profile type", &suggestion);
    }
    return profile ? (camrig_profile){profile->object.id} : (camrig_profile){{0, 0}};
}

const camrig_profile_type *camrig_profile_type_of(const camrig_world *world, camrig_profile profile) {
    const cr_profile *found = cr_lookup_kind(world, profile.id, CAMRIG_OBJECT_PROFILE);
    return found ? found->type : NULL;
}

const void *camrig_profile_data(const camrig_world *world, camrig_profile profile) {
    const cr_profile *found = cr_lookup_kind(world, profile.id, CAMRIG_OBJECT_PROFILE);
    return found ? found->data : NULL;
}
