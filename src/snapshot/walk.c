/* The order in which a snapshot holds a world, and what it demands of the world that it goes back into. */
#include "snapshot/hash.h"
#include "snapshot/transfer.h"
#include "world/slots.h"

#include <string.h>

static void walk_expect(cr_transfer *transfer, uint64_t word, const char *cause) {
    if (cr_transfer_word(transfer, word) != word) {
        cr_refuse_misfit(transfer, cause);
    }
}

static void walk_items(cr_transfer *transfer, const cr_layout *layout, void *items, size_t size, size_t count) {
    for (size_t i = 0; i < count && !transfer->failed; i++) {
        cr_transfer_struct(transfer, layout, (char *)items + i * size, NULL);
    }
}

static void walk_array(cr_transfer *transfer, const cr_layout *layout, void *items, size_t size, size_t *count,
                       size_t most) {
    size_t stored = cr_transfer_count(transfer, *count, most);
    walk_items(transfer, layout, items, size, stored);
    if (transfer->pass == CR_LOAD) {
        *count = stored;
    }
}

#define WALK_ARRAY(transfer, layout, array, count)                                                                     \
    walk_array(transfer, layout, array, sizeof *(array), count, CAMRIG_COUNT(array))

static void walk_contacts(cr_transfer *transfer, cr_contacts *contacts) {
    cr_transfer_struct(transfer, cr_contacts_layout(), contacts, NULL);
    WALK_ARRAY(transfer, cr_contact_layout(), contacts->volumes, &contacts->count);
}

static void walk_samples(cr_transfer *transfer, cr_motion *motion) {
    size_t count = cr_transfer_count(transfer, (size_t)motion->sample_count, CR_SAMPLES);
    double earlier = 0;
    for (size_t i = 0; i < count; i++) {
        cr_sample copy;
        const cr_sample *sample = cr_transfer_struct(transfer, cr_sample_layout(), &motion->samples[i], &copy);
        if (transfer->pass == CR_CHECK && i > 0 && sample->time <= earlier) {
            cr_refuse_damaged(transfer, "its samples are out of order");
        }
        earlier = sample->time;
    }
    if (transfer->pass == CR_LOAD) {
        motion->sample_count = (int)count;
    }
}

static void walk_entity(cr_transfer *transfer, cr_object *object) {
    cr_entity *entity = (cr_entity *)object;
    camrig_id parent = cr_word_id(cr_transfer_word(transfer, cr_id_word(entity->def.parent)));
    if (!camrig_same_id(parent, entity->def.parent)) {
        /* Its stored pose is measured in a parent that is gone. */
        transfer->skips_object = camrig_is_id(parent) && cr_was_destroyed(transfer->world, parent);
        if (!transfer->skips_object) {
            cr_refuse_misfit(transfer, "it had another parent");
        }
        return;
    }
    walk_expect(transfer, entity->proxy != NULL, "its tug_proxy was different");
    cr_transfer_struct(transfer, cr_entity_layout(), entity, NULL);
    walk_samples(transfer, &entity->motion);
    if (entity->proxy) {
        cr_transfer_struct(transfer, cr_proxy_layout(), entity->proxy, NULL);
        walk_contacts(transfer, &entity->proxy->reported);
    }
    if (transfer->pass == CR_LOAD && entity->carried) {
        cr_list_as_moved(transfer->world, entity);
    }
}

/* An entity's `scratch` is believed only if the stored member that it points to is that entity. */
static void walk_check_members(cr_transfer *transfer, size_t count) {
    const unsigned char *first = transfer->bytes + transfer->used;
    for (size_t i = 0; i < count; i++) {
        cr_member copy;
        size_t start = transfer->used;
        cr_transfer_struct(transfer, cr_member_layout(), NULL, &copy);
        if (transfer->failed) {
            return;
        }
        cr_entity *entity = cr_lookup_entity(transfer->world, copy.entity);
        if (!entity) {
            continue;
        }
        if (entity->scratch < i &&
            memcmp(first + entity->scratch * (transfer->used - start), &copy.entity, sizeof copy.entity) == 0) {
            cr_refuse_damaged(transfer, "an entity is a member twice");
        }
        entity->scratch = (uint32_t)i;
    }
}

static void walk_members(cr_transfer *transfer, cr_group *group, size_t count) {
    cr_member *members = group->def.members.items;
    if (transfer->pass == CR_CHECK) {
        walk_check_members(transfer, count);
        return;
    }
    walk_items(transfer, cr_member_layout(), members, sizeof *members, count);
}

static void walk_drop_destroyed_members(camrig_world *world, cr_group *group) {
    cr_member *members = group->def.members.items;
    size_t kept = 0;
    for (size_t i = 0; i < group->def.members.count; i++) {
        cr_entity *entity = cr_lookup_entity(world, members[i].entity);
        if (entity) {
            entity->was_member = true;
            members[kept++] = members[i];
        }
    }
    if (kept < group->def.members.count || group->run.changed) {
        group->def.members.count = kept;
        cr_touch_group(world, group);
    }
}

static void walk_group(cr_transfer *transfer, cr_object *object) {
    cr_group *group = (cr_group *)object;
    cr_group copy;
    const cr_group *stored = cr_transfer_struct(transfer, cr_group_layout(), group, &copy);
    size_t room = group->capacity;
    bool full = transfer->pass == CR_MEASURE;
    if ((uint64_t)stored->run.part_count + stored->def.members.count > room || stored->run.extent_count > room) {
        cr_refuse_misfit(transfer, "it had more members than it has ever had here");
        return;
    }
    walk_members(transfer, group, full ? room : stored->def.members.count);
    walk_items(transfer, cr_part_layout(), group->parts, sizeof *group->parts, full ? room : stored->run.part_count);
    walk_items(transfer, cr_extent_layout(), group->extents, sizeof *group->extents,
               full ? room : stored->run.extent_count);
    if (transfer->pass == CR_LOAD) {
        walk_drop_destroyed_members(transfer->world, group);
    }
}

static void walk_hash_field(void *user, const camrig_field *field, void *at) {
    uint64_t *hash = user;
    const camrig_profile_use *use = at;
    if (field->kind == CAMRIG_FIELD_NAME) {
        *hash = cr_hash_text(*hash, at);
    } else if (cr_is_plain(field)) {
        *hash = cr_hash_bytes(*hash, at, camrig_field_size(field));
    } else if (field->kind == CAMRIG_FIELD_PROFILE && camrig_is_id(use->shared)) {
        cr_visit_table(&field->profile()->table, (void *)use->data, walk_hash_field, user);
    }
}

static uint64_t walk_fingerprint(cr_stage *stage) {
    if (!stage->fingerprint) {
        camrig_table common = camrig_common_fields(stage->type->phase);
        cr_visit_table(&common, stage, walk_hash_field, &stage->fingerprint);
        cr_visit_table(&stage->type->params, stage->params, walk_hash_field, &stage->fingerprint);
    }
    return stage->fingerprint;
}

static void walk_state(cr_transfer *transfer, const camrig_stage *stage) {
    const camrig_table *table = &stage->type->state;
    unsigned char *at = cr_transfer_span(transfer, table->size);
    if (at && transfer->pass == CR_SAVE) {
        memcpy(at, stage->state, table->size);
    } else if (at && transfer->pass == CR_LOAD) {
        memcpy(stage->state, at, table->size);
    } else if (at && !cr_fields_hold(table, at)) {
        cr_refuse_damaged(transfer, stage->type->name);
    }
}

static void walk_slot(cr_transfer *transfer, cr_slot *slot) {
    const camrig_stage_type *type = slot->stage.type;
    uint64_t fingerprint = walk_fingerprint(slot->definition);
    walk_expect(transfer, cr_hash_text(type->state.size, type->name), "it had other stages");
    cr_transfer_struct(transfer, cr_slot_layout(), slot, NULL);
    walk_state(transfer, &slot->stage);
    if (cr_transfer_word(transfer, fingerprint) != fingerprint && transfer->pass == CR_LOAD) {
        cr_touch_stage(transfer->instance, slot->definition);
    }
}

static void walk_instance(cr_transfer *transfer, cr_instance *instance) {
    cr_instance copy;
    transfer->instance = instance;
    walk_expect(transfer, instance->slot_count, "it had other stages");
    cr_transfer_struct(transfer, cr_instance_layout(), instance, &copy);
    walk_items(transfer, cr_binding_layout(), instance->bindings, sizeof *instance->bindings, CR_BINDING_COUNT);
    for (size_t i = 0; i < instance->slot_count; i++) {
        walk_slot(transfer, &instance->slots[i]);
    }
}

static void walk_camera(cr_transfer *transfer, cr_object *object) {
    cr_camera *camera = (cr_camera *)object;
    cr_camera copy;
    walk_expect(transfer, (uint64_t)camera->instance_count, "it ran in another number of views");
    cr_transfer_struct(transfer, cr_camera_layout(), camera, &copy);
    for (int i = 0; i < camera->instance_count; i++) {
        walk_instance(transfer, camera->instances[i]);
    }
}

static void walk_view(cr_transfer *transfer, cr_object *object) {
    cr_view *view = (cr_view *)object;
    cr_view copy;
    camrig_shot shown = view->shown->shot;
    walk_instance(transfer, &view->screen.own);
    cr_transfer_struct(transfer, cr_view_layout(), view, &copy);
    walk_contacts(transfer, &view->fields);
    if (transfer->pass == CR_LOAD && transfer->lost_camera) {
        /* The pose to blend from went with the camera, so the view holds still and then cuts. */
        view->screen.own.shot = shown;
        view->has_shown = false;
    }
}

typedef void walk_object(cr_transfer *transfer, cr_object *object);

/* An object is its id, its length, the hash of its name and its state. */
static void walk_write_object(cr_transfer *transfer, cr_object *object, walk_object *walk) {
    transfer->object = object;
    (void)cr_transfer_word(transfer, cr_id_word(object->id));
    unsigned char *length_at = cr_transfer_span(transfer, sizeof(uint64_t));
    size_t start = transfer->used;
    (void)cr_transfer_word(transfer, cr_hash_text(0, object->name));
    walk(transfer, object);
    uint64_t length = transfer->used - start;
    if (length_at) {
        memcpy(length_at, &length, sizeof length);
    }
}

/* Returns whether it set an object. */
static bool walk_read_object(cr_transfer *transfer, camrig_object_kind kind, walk_object *walk) {
    camrig_id id = cr_word_id(cr_transfer_word(transfer, 0));
    size_t length = cr_transfer_count(transfer, 0, transfer->size);
    size_t start = transfer->used;
    cr_object *object = cr_lookup_kind(transfer->world, id, kind);
    transfer->object = object;
    transfer->skips_object = !object;
    if (object) {
        walk_expect(transfer, cr_hash_text(0, object->name), "another had its id");
        walk(transfer, object);
    } else if (!cr_was_destroyed(transfer->world, id)) {
        cr_refuse_misfit(transfer, "it holds an object that this world never had");
    }
    if (transfer->skips_object) {
        transfer->used = start;
        (void)cr_transfer_span(transfer, length);
    } else if (transfer->used - start != length) {
        cr_refuse_damaged(transfer, "its length");
    }
    return !transfer->skips_object;
}

/* Both lists are in the order of creation, but either may have objects that the other lacks. */
static void walk_kind(cr_transfer *transfer, camrig_object_kind kind, walk_object *walk) {
    bool reads = transfer->pass == CR_CHECK || transfer->pass == CR_LOAD;
    size_t living = 0;
    for (const cr_object *object = transfer->world->objects.first[kind]; object; object = object->next) {
        living++;
    }
    uint64_t count = cr_transfer_word(transfer, living);
    cr_object *next = transfer->world->objects.first[kind];
    for (uint64_t i = 0; i < count && !transfer->failed; i++) {
        if (reads) {
            bool in_order = walk_read_object(transfer, kind, walk) && transfer->object == next;
            next = in_order ? next->next : next;
        } else {
            walk_write_object(transfer, next, walk);
            next = next->next;
        }
    }
    transfer->leaves_objects |= next != NULL;
    transfer->object = NULL;
}

static double walk_real(cr_transfer *transfer, double number, const char *name) {
    uint64_t word;
    memcpy(&word, &number, sizeof word);
    word = cr_transfer_word(transfer, word);
    memcpy(&number, &word, sizeof word);
    if (!(fabs(number) <= CR_LARGEST_REAL)) {
        cr_refuse_damaged(transfer, name);
    }
    return number;
}

static void walk_clocks(cr_transfer *transfer) {
    camrig_world *world = transfer->world;
    transfer->step = cr_transfer_word(transfer, world->step);
    transfer->time = walk_real(transfer, world->time, "time");
    transfer->age = walk_real(transfer, world->age, "age");
    if (transfer->step < 2 || transfer->step > INT64_MAX / 2) {
        cr_refuse_damaged(transfer, "step");
    } else if (transfer->pass == CR_LOAD) {
        world->step = transfer->step;
        world->time = transfer->time;
        world->age = transfer->age;
    }
}

/* First of all, since moving the level moves running state too. */
static void walk_origin(cr_transfer *transfer) {
    camrig_world *world = transfer->world;
    camrig_vec3 origin;
    origin.x = walk_real(transfer, world->origin.x, "origin");
    origin.y = walk_real(transfer, world->origin.y, "origin");
    origin.z = walk_real(transfer, world->origin.z, "origin");
    if (!camrig_in_range(origin)) {
        cr_refuse_damaged(transfer, "origin");
    } else if (transfer->pass == CR_LOAD && !camrig_same_vec3(origin, world->origin)) {
        cr_move_origin(world, origin, camrig_sub(origin, world->origin));
    }
}

void cr_transfer_world(cr_transfer *transfer) {
    camrig_world *world = transfer->world;
    walk_origin(transfer);
    walk_clocks(transfer);
    walk_expect(transfer, (uint64_t)world->view_count, "it had another number of views");
    cr_transfer_struct(transfer, cr_world_layout(), world, NULL);
    WALK_ARRAY(transfer, cr_signal_layout(), world->signals, &world->signal_count);
    WALK_ARRAY(transfer, cr_influence_layout(), world->influences, &world->influence_count);
    walk_kind(transfer, CAMRIG_OBJECT_ENTITY, walk_entity);
    WALK_ARRAY(transfer, cr_overlap_layout(), world->overlaps, &world->overlap_count);
    walk_kind(transfer, CAMRIG_OBJECT_GROUP, walk_group);
    walk_kind(transfer, CAMRIG_OBJECT_CAMERA, walk_camera);
    for (int i = 0; i < world->view_count; i++) {
        transfer->object = &world->screens[i]->object;
        walk_view(transfer, &world->screens[i]->object);
    }
    transfer->object = NULL;
}
