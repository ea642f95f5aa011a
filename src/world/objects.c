#include "world/world.h"

#include <stdio.h>
#include <string.h>

enum { OBJECTS_LONGEST_PATH = 4095 };

const char *cr_kind_name(camrig_object_kind kind) {
    static const char *const names[] = {"object", "entity", "group", "camera", "profile", "view", "settings"};
    return names[(unsigned)kind < CAMRIG_COUNT(names) ? kind : CAMRIG_OBJECT_NONE];
}

void *cr_definition_of(cr_object *object, const camrig_table **table) {
    if (object->kind == CAMRIG_OBJECT_PROFILE) {
        const cr_profile *profile = (cr_profile *)object;
        *table = &profile->type->table;
        return profile->data;
    }
    if (object->kind == CAMRIG_OBJECT_ENTITY) {
        cr_refresh_angles((cr_entity *)object);
    }
    *table = object->type->table;
    return (char *)object + object->type->definition;
}

/* FNV-1a. */
static cr_object **objects_bucket(const cr_objects *objects, const char *name) {
    uint32_t hash = 2166136261U;
    for (; *name; name++) {
        hash = (hash ^ (unsigned char)*name) * 16777619U;
    }
    return &objects->by_hash[(hash ^ hash >> 16U) & (objects->capacity - 1)];
}

static void objects_hash(cr_objects *objects, cr_object *object) {
    cr_object **bucket = objects_bucket(objects, object->name);
    object->same_hash = *bucket;
    *bucket = object;
}

bool cr_reserve_object(camrig_world *world) {
    cr_objects *objects = &world->objects;
    if (objects->first_free || objects->count < objects->capacity) {
        return true;
    }
    uint32_t capacity = objects->capacity ? 2 * objects->capacity : 16;
    cr_object **by_hash = cr_allocate(world, capacity * sizeof(cr_object *));
    cr_object_slot *slots = by_hash ? cr_grow(world, objects->slots, capacity * sizeof *slots) : NULL;
    if (!slots) {
        cr_free(world, by_hash);
        return false;
    }
    cr_free(world, objects->by_hash);
    objects->slots = slots;
    objects->by_hash = by_hash;
    objects->capacity = capacity;
    for (uint32_t i = 0; i < objects->count; i++) {
        if (slots[i].object) {
            objects_hash(objects, slots[i].object);
        }
    }
    return true;
}

static camrig_result objects_check_name(camrig_world *world, camrig_object_kind kind, const char *name) {
    size_t longest = kind == CAMRIG_OBJECT_PROFILE ? OBJECTS_LONGEST_PATH : CAMRIG_NAME_SIZE - 1;
    if (!*name) {
        return camrig_fail(&world->error, CAMRIG_INVALID, "name", "a name must not be empty");
    }
    if (strlen(name) > longest) {
        return camrig_fail(&world->error, CAMRIG_LIMIT, "name", "a name has at most %d bytes", (int)longest);
    }
    if (camrig_is_id(camrig_find(world, kind, name))) {
        return camrig_fail(&world->error, CAMRIG_INVALID, "name", "another %s is named \"%.100s\"", cr_kind_name(kind),
                           name);
    }
    return CAMRIG_OK;
}

static void objects_enter(cr_objects *objects, cr_object *object, uint32_t index) {
    cr_object_slot *slot = &objects->slots[index];
    if (index == objects->count) {
        objects->count++;
        slot->generation = 1;
    }
    objects->first_free = slot->next_free;
    slot->object = object;
    object->id = (camrig_id){index, slot->generation};
    object->previous = objects->last[object->kind];
    *(object->previous ? &object->previous->next : &objects->first[object->kind]) = object;
    objects->last[object->kind] = object;
    objects_hash(objects, object);
}

cr_object *cr_add_object(camrig_world *world, const cr_kind *type, const char *name) {
    camrig_object_kind kind = type->kind;
    uint32_t index = world->objects.first_free ? world->objects.first_free - 1 : world->objects.count;
    if (index >= CAMRIG_MAX_OBJECTS) {
        camrig_fail(&world->error, CAMRIG_LIMIT, "", "a world holds at most %d objects", CAMRIG_MAX_OBJECTS);
        return NULL;
    }
    char numbered[CAMRIG_NAME_SIZE];
    for (unsigned long number = index; !name; number += CAMRIG_MAX_OBJECTS) {
        (void)snprintf(numbered, sizeof numbered, "%s#%lu", cr_kind_name(kind), number);
        name = camrig_is_id(camrig_find(world, kind, numbered)) ? NULL : numbered;
    }
    if (objects_check_name(world, kind, name) != CAMRIG_OK || !cr_reserve_object(world)) {
        return NULL;
    }
    size_t size = type->size;
    cr_object *object = cr_allocate(world, size + strlen(name) + 1);
    if (object) {
        object->kind = kind;
        object->type = type;
        object->name = memcpy((char *)object + size, name, strlen(name) + 1);
        objects_enter(&world->objects, object, index);
    }
    return object;
}

cr_object *cr_create_object(camrig_world *world, const cr_kind *type, const char *name, const camrig_value *fields,
                            const camrig_edit_options *options) {
    if (world->stepping) {
        cr_fail_busy(world);
        return NULL;
    }
    const cr_object *newest = world->objects.last[CAMRIG_OBJECT_PROFILE];
    cr_object *object = cr_add_object(world, type, name);
    if (object && cr_write_object(world, object, fields, options) != CAMRIG_OK) {
        cr_undo_profiles(world, newest);
        cr_undo_object(world, object);
        return NULL;
    }
    return object;
}

static void objects_release_fields(camrig_world *world, cr_object *object) {
    const camrig_table *table = NULL;
    void *definition = cr_definition_of(object, &table);
    if (definition) {
        cr_release_table(world, table, definition);
    }
}

static void objects_free(camrig_world *world, cr_object *object) {
    if (object->type->release) {
        object->type->release(world, object);
    }
    cr_free(world, object);
}

void cr_undo_object(camrig_world *world, cr_object *object) {
    cr_objects *objects = &world->objects;
    objects_release_fields(world, object);
    cr_object **link = objects_bucket(objects, object->name);
    while (*link != object) {
        link = &(*link)->same_hash;
    }
    *link = object->same_hash;
    *(object->previous ? &object->previous->next : &objects->first[object->kind]) = object->next;
    *(object->next ? &object->next->previous : &objects->last[object->kind]) = object->previous;
    objects->slots[object->id.index].object = NULL;
    objects->slots[object->id.index].next_free = objects->first_free;
    objects->first_free = object->id.index + 1;
    objects_free(world, object);
}

void cr_destroy_object(camrig_world *world, cr_object *object) {
    cr_object_slot *slot = &world->objects.slots[object->id.index];
    if (object->type->detach) {
        object->type->detach(world, object);
    }
    cr_undo_object(world, object);
    if (++slot->generation == 0) {
        /* Its ids are used up, so the slot retires. */
        world->objects.first_free = slot->next_free;
    }
    world->revision++;
}

/* Fields go first, since they count themselves among the users of profiles. */
void cr_release_objects(camrig_world *world) {
    cr_objects *objects = &world->objects;
    for (uint32_t i = 0; i < objects->count; i++) {
        if (objects->slots[i].object) {
            objects_release_fields(world, objects->slots[i].object);
        }
    }
    for (uint32_t i = 0; i < objects->count; i++) {
        if (objects->slots[i].object) {
            objects_free(world, objects->slots[i].object);
        }
    }
    cr_free(world, objects->slots);
    cr_free(world, objects->by_hash);
}

camrig_id camrig_find(const camrig_world *world, camrig_object_kind kind, const char *name) {
    const cr_object *object = name && world->objects.capacity ? *objects_bucket(&world->objects, name) : NULL;
    while (object && (object->kind != kind || strcmp(object->name, name) != 0)) {
        object = object->same_hash;
    }
    return object ? object->id : (camrig_id){0, 0};
}

const char *camrig_name_of(const camrig_world *world, camrig_id object) {
    const cr_object *found = cr_lookup(world, object);
    return found ? found->name : NULL;
}

camrig_object_kind camrig_kind_of(const camrig_world *world, camrig_id object) {
    const cr_object *found = cr_lookup(world, object);
    return found ? found->kind : CAMRIG_OBJECT_NONE;
}

bool cr_admits_stale(const camrig_world *world, camrig_id id) {
    const cr_objects *objects = &world->objects;
    return world->admits_stale && id.index < objects->count && id.generation < objects->slots[id.index].generation;
}

bool cr_admits_far(const camrig_world *world, double coordinate) {
    return world->admits_stale && fabs(coordinate) <= 100 * CAMRIG_MAX_MAGNITUDE;
}

camrig_id camrig_next(const camrig_world *world, camrig_object_kind kind, camrig_id after) {
    const cr_object *last = cr_lookup_kind(world, after, kind);
    const cr_object *first =
        (unsigned)kind < CAMRIG_OBJECT_KIND_COUNT && !camrig_is_id(after) ? world->objects.first[kind] : NULL;
    const cr_object *next = last ? last->next : first;
    return next ? next->id : (camrig_id){0, 0};
}
