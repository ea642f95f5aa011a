/* A recording opens with the calls that rebuild its world: every object under its own id, then all their fields, and
 * then a snapshot. The game's later calls name those ids, and its new objects must get the ones that they got. */
#include "camrig/snapshot.h"
#include "record/tape.h"
#include "world/camera.h"
#include "world/group.h"

static void *opening_allocate(cr_tape_writer *writer, camrig_world *world, size_t size) {
    void *memory = cr_allocate(world, size);
    writer->failure = memory || writer->failure ? writer->failure : CAMRIG_NO_MEMORY;
    return memory;
}

static void opening_write_slots(cr_tape_writer *writer, const camrig_world *world) {
    /* Every world starts with its settings and its first view. */
    for (uint32_t i = 2; i < world->objects.count; i++) {
        cr_write_call(writer, &(cr_call){CR_NOTE_ADD_SLOT, {{.count = world->objects.slots[i].generation}}});
    }
}

/* From the last to be taken to the first. */
static void opening_write_free_slots(cr_tape_writer *writer, camrig_world *world) {
    const cr_objects *objects = &world->objects;
    uint32_t *order = opening_allocate(writer, world, objects->count * sizeof *order);
    size_t count = 0;
    for (uint32_t next = objects->first_free; order && next; next = objects->slots[next - 1].next_free) {
        order[count++] = next - 1;
    }
    while (count > 0) {
        cr_write_call(writer, &(cr_call){CR_NOTE_FREE_SLOT, {{.count = order[--count]}}});
    }
    cr_free(world, order);
}

static void opening_write_creation(cr_tape_writer *writer, const cr_object *object) {
    static const cr_call_kind kinds[] = {[CAMRIG_OBJECT_ENTITY] = CR_CALL_create_entity,
                                         [CAMRIG_OBJECT_GROUP] = CR_CALL_create_group,
                                         [CAMRIG_OBJECT_CAMERA] = CR_CALL_create_camera_from,
                                         [CAMRIG_OBJECT_PROFILE] = CR_CALL_create_profile,
                                         [CAMRIG_OBJECT_VIEW] = CR_CALL_set_view_count};
    cr_call call = {kinds[object->kind], {{.text = object->name}, {.value = NULL}, {.value = NULL}, {.value = NULL}}};
    if (object->kind == CAMRIG_OBJECT_PROFILE) {
        call.arguments[0].text = ((const cr_profile *)object)->type->name;
        call.arguments[1].text = object->name;
    } else if (object->kind == CAMRIG_OBJECT_VIEW) {
        call.arguments[0].integer = ((const cr_screen *)object)->own.index + 1;
    }
    cr_write_call(writer, &call);
}

static void opening_write_fields(cr_tape_writer *writer, camrig_world *world, cr_object *object) {
    const camrig_table *table = NULL;
    const void *definition = cr_definition_of(object, &table);
    camrig_value *fields = writer->failure ? NULL : cr_describe_exactly(world, table, definition);
    if (fields) {
        camrig_edit_options options = {.axes = camrig_default_axes()};
        cr_write_call(writer, &(cr_call){CR_CALL_set,
                                         {{.id = object->id}, {.text = ""}, {.value = fields}, {.options = &options}}});
    } else if (!writer->failure) {
        writer->failure = CAMRIG_NO_MEMORY;
    }
    camrig_free_value(world, fields);
}

void cr_write_profiles(cr_tape_writer *writer, camrig_world *world, camrig_id newest) {
    cr_object *first = cr_lookup(world, camrig_next(world, CAMRIG_OBJECT_PROFILE, newest));
    for (const cr_object *object = first; object; object = object->next) {
        opening_write_creation(writer, object);
    }
    for (cr_object *object = first; object; object = object->next) {
        opening_write_fields(writer, world, object);
    }
}

/* Children come after their elder siblings, since sockets and proxies are found in that order. */
static void opening_write_family(cr_tape_writer *writer, camrig_world *world, cr_object *object) {
    opening_write_fields(writer, world, object);
    for (cr_entity *child = object->first_child; child; child = child->next_sibling) {
        opening_write_family(writer, world, &child->object);
    }
    size_t room = object->kind == CAMRIG_OBJECT_GROUP    ? ((cr_group *)object)->capacity
                  : object->kind == CAMRIG_OBJECT_CAMERA ? (size_t)((cr_camera *)object)->instance_count
                                                         : 0;
    if (room > 0) {
        cr_write_call(writer, &(cr_call){CR_NOTE_MAKE_ROOM, {{.id = object->id}, {.count = (uint32_t)room}}});
    }
}

static void opening_write_objects(cr_tape_writer *writer, camrig_world *world) {
    static const camrig_object_kind kinds[] = {CAMRIG_OBJECT_PROFILE, CAMRIG_OBJECT_SETTINGS, CAMRIG_OBJECT_ENTITY,
                                               CAMRIG_OBJECT_GROUP,   CAMRIG_OBJECT_CAMERA,   CAMRIG_OBJECT_VIEW};
    for (size_t i = 0; i < CAMRIG_COUNT(kinds); i++) {
        for (const cr_object *object = world->objects.first[kinds[i]]; object; object = object->next) {
            if (object->id.index >= 2) {
                cr_write_call(writer, &(cr_call){CR_NOTE_FREE_SLOT, {{.count = object->id.index}}});
                opening_write_creation(writer, object);
            }
        }
    }
    for (size_t i = 0; i < CAMRIG_COUNT(kinds); i++) {
        for (cr_object *object = world->objects.first[kinds[i]]; object; object = object->next) {
            if (object->kind != CAMRIG_OBJECT_ENTITY || !((cr_entity *)object)->parent) {
                opening_write_family(writer, world, object);
            }
        }
    }
}

static void opening_write_state(cr_tape_writer *writer, camrig_world *world) {
    size_t capacity = camrig_snapshot_capacity(world);
    void *bytes = opening_allocate(writer, world, capacity);
    if (bytes) {
        cr_write_call(writer,
                      &(cr_call){CR_NOTE_RESTORE, {{.bytes = {bytes, camrig_snapshot(world, bytes, capacity)}}}});
    }
    cr_free(world, bytes);
}

void cr_write_world(cr_tape_writer *writer, camrig_world *world) {
    cr_write_call(writer, &(cr_call){CR_NOTE_WORLD,
                                     {{.text = CAMRIG_VERSION},
                                      {.count = world->axes.convention},
                                      {.number = world->axes.units_per_metre},
                                      {.count = (uint32_t)world->events.capacity},
                                      {.vec3 = world->origin}}});
    opening_write_slots(writer, world);
    opening_write_objects(writer, world);
    opening_write_free_slots(writer, world);
    opening_write_state(writer, world);
    cr_write_call(writer, &(cr_call){.kind = CR_NOTE_READY});
}
