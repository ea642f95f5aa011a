/* A group's fields, and the calls that change its members. */
#include "world/group.h"

#include <string.h>

enum { GROUP_MOST_MEMBERS = 10000 };

static const char *const group_modes[] = {"weighted_mean", "bounding_box", "bounding_sphere", NULL};

static const camrig_field group_member_fields[] = {
    {CAMRIG_FIELD(cr_member, entity, REFERENCE), .kinds = 1U << CAMRIG_OBJECT_ENTITY, .help = "The member."},
    {CAMRIG_FIELD(cr_member, weight, NUMBER), .max = 1e6, .initial = {CAMRIG_NUMBER(1)},
     .help = "Its pull on the mean. Below 1 it also counts less in the bounds, and at 0 not at all."},
    {CAMRIG_FIELD(cr_member, radius, LENGTH), .unit = "m", .max = 1e6, .help = "Its size in the bounds."},
};

static camrig_result group_check_member(void *object, camrig_error *error) {
    return camrig_is_id(((cr_member *)object)->entity)
               ? CAMRIG_OK
               : camrig_fail(error, CAMRIG_INVALID, "entity", "a member must name an entity");
}

static const camrig_table group_member_table = {CAMRIG_TABLE(cr_member, group_member_fields),
                                                .finish = group_check_member};
static const camrig_field group_member = {.kind = CAMRIG_FIELD_STRUCT, .table = &group_member_table};

static const camrig_field group_fields[] = {
    {CAMRIG_FIELD(cr_group_def, members, LIST), .element = &group_member, .max = GROUP_MOST_MEMBERS,
     .help = "The entities in it."},
    {CAMRIG_FIELD(cr_group_def, mode, CHOICE), .choices = group_modes,
     .help = "Whether its position is the members' mean or the centre of their bounds."},
    {CAMRIG_FIELD(cr_group_def, weight_bias, NUMBER), .max = 1, .shown_when = "mode=bounding_box|bounding_sphere",
     .help = "How far the centre of the bounds is moved toward the mean."},
    {CAMRIG_FIELD(cr_group_def, halflife, NUMBER), .unit = "s", .max = 1000, .help = "Damps its position."},
    {CAMRIG_FIELD(cr_group_def, fade_time, NUMBER), .unit = "s", .max = 1000, .initial = {CAMRIG_NUMBER(0.5)},
     .help = "How long a change of members, mode or bias takes while a camera is watching."},
};

static const camrig_table group_table = {CAMRIG_TABLE(cr_group_def, group_fields)};

static camrig_result group_check_repeats(camrig_world *world, const camrig_list *list) {
    const cr_member *members = list->items;
    for (size_t i = 0; i < list->count; i++) {
        cr_entity *entity = cr_to_read(world, members[i].entity, CAMRIG_OBJECT_ENTITY);
        if (!entity) {
            return CAMRIG_STALE;
        }
        entity->scratch = (uint32_t)i;
        entity->was_member = true;
    }
    for (size_t i = 0; i < list->count; i++) {
        const cr_entity *entity = cr_lookup_entity(world, members[i].entity);
        if (entity->scratch != i) {
            camrig_fail(&world->error, CAMRIG_INVALID, "entity", "\"%s\" is a member twice", entity->object.name);
            cr_inside_item(&world->error, entity->scratch);
            return cr_inside(&world->error, "members");
        }
    }
    return CAMRIG_OK;
}

/* The list of members has the whole capacity too, so that a restore can bring some back without allocating. */
camrig_result cr_reserve_group(camrig_world *world, cr_group *group, size_t capacity) {
    camrig_list *members = &group->def.members;
    bool grows = capacity > group->capacity;
    capacity = grows ? capacity : group->capacity;
    /* One more extent, for the place where an empty group stood. */
    const size_t sizes[] = {capacity * sizeof(cr_member), capacity * sizeof(cr_group_part),
                            (capacity + 1) * sizeof(camrig_extent)};
    void *blocks[] = {members->items, group->parts, group->extents};
    if (!grows && cr_size_of(members->items) >= sizes[0]) {
        return CAMRIG_OK;
    }
    if (!cr_grow_together(world, blocks, sizes, CAMRIG_COUNT(blocks))) {
        return CAMRIG_NO_MEMORY;
    }
    members->items = blocks[0];
    group->parts = blocks[1];
    group->extents = blocks[2];
    group->capacity = capacity;
    return CAMRIG_OK;
}

/* A refade may add a part for each member, and leaves room for the next to do the same. */
static camrig_result group_reserve(camrig_world *world, cr_group *group, size_t member_count) {
    size_t needed = group->run.part_count + 2 * member_count;
    return cr_reserve_group(world, group, needed > group->capacity ? needed + needed / 2 : 0);
}

static camrig_result group_commit(camrig_world *world, cr_object *object, const cr_location *location) {
    cr_group *group = (cr_group *)object;
    (void)location;
    if (group_check_repeats(world, &group->def.members) != CAMRIG_OK ||
        group_reserve(world, group, group->def.members.count) != CAMRIG_OK) {
        return world->error.code;
    }
    cr_touch_group(world, group);
    return CAMRIG_OK;
}

static void group_release(camrig_world *world, cr_object *object) {
    cr_free(world, ((cr_group *)object)->parts);
    cr_free(world, ((cr_group *)object)->extents);
}

const cr_kind *cr_group_kind(void) {
    static const cr_kind kind = {CAMRIG_OBJECT_GROUP,     sizeof(cr_group), &group_table,
                                 offsetof(cr_group, def), group_commit,     .release = group_release};
    return &kind;
}

camrig_group camrig_create_group(camrig_world *world, const char *name) {
    if (world->recording) {
        return cr_record_create_group(world, name);
    }
    const cr_object *object = cr_create_object(world, cr_group_kind(), name, NULL, NULL);
    return object ? (camrig_group){object->id} : (camrig_group){{0, 0}};
}

/* The count of members, if it is not one. It looks from both ends, where members mostly come and go. */
static size_t group_place_of(const cr_group *group, const cr_entity *entity) {
    const cr_member *members = group->def.members.items;
    size_t count = group->def.members.count;
    for (size_t i = 0; entity->was_member && 2 * i < count; i++) {
        if (members[i].entity.index == entity->object.id.index) {
            return i;
        }
        if (members[count - 1 - i].entity.index == entity->object.id.index) {
            return count - 1 - i;
        }
    }
    return count;
}

static void group_drop(camrig_world *world, cr_group *group, size_t place) {
    cr_member *members = group->def.members.items;
    memmove(members + place, members + place + 1, (--group->def.members.count - place) * sizeof *members);
    cr_touch_group(world, group);
}

void cr_leave_groups(camrig_world *world, const cr_entity *entity) {
    cr_object *object = entity->was_member ? world->objects.first[CAMRIG_OBJECT_GROUP] : NULL;
    for (; object; object = object->next) {
        cr_group *group = (cr_group *)object;
        size_t place = group_place_of(group, entity);
        if (place < group->def.members.count) {
            group_drop(world, group, place);
        }
    }
}

camrig_result camrig_set_member(camrig_world *world, camrig_group group, camrig_entity entity, double weight,
                                double radius) {
    if (world->recording) {
        return cr_record_set_member(world, group, entity, weight, radius);
    }
    cr_group *found = cr_to_write(world, group.id, CAMRIG_OBJECT_GROUP);
    cr_entity *joining = found ? cr_to_write(world, entity.id, CAMRIG_OBJECT_ENTITY) : NULL;
    if (!joining) {
        return world->error.code;
    }
    const camrig_value fields[] = {
        {"entity", CAMRIG_ID(entity.id)}, {"weight", CAMRIG_NUMBER(weight)}, {"radius", CAMRIG_NUMBER(radius)}};
    camrig_edit_options options = camrig_default_edit_options(world);
    cr_member member = {{0, 0}, 0, 0};
    size_t place = group_place_of(found, joining);
    size_t count = found->def.members.count + (place == found->def.members.count);
    if (cr_read_item(world, &group_member, &(camrig_value){CAMRIG_MAP(fields)}, &options, &member) != CAMRIG_OK) {
        cr_inside_item(&world->error, place);
        return cr_inside(&world->error, "members");
    }
    if (cr_check_count(world, &group_fields[0], count) != CAMRIG_OK) {
        return cr_inside(&world->error, "members");
    }
    if (group_reserve(world, found, count) != CAMRIG_OK) {
        return CAMRIG_NO_MEMORY;
    }
    ((cr_member *)found->def.members.items)[place] = member;
    found->def.members.count = count;
    joining->was_member = true;
    cr_touch_group(world, found);
    return CAMRIG_OK;
}

camrig_result camrig_remove_member(camrig_world *world, camrig_group group, camrig_entity entity) {
    if (world->recording) {
        return cr_record_remove_member(world, group, entity);
    }
    cr_group *found = cr_to_write(world, group.id, CAMRIG_OBJECT_GROUP);
    const cr_entity *leaving = found ? cr_to_write(world, entity.id, CAMRIG_OBJECT_ENTITY) : NULL;
    if (!leaving) {
        return world->error.code;
    }
    size_t place = group_place_of(found, leaving);
    if (place == found->def.members.count) {
        return camrig_fail(&world->error, CAMRIG_UNKNOWN, "entity", "\"%s\" is not a member of \"%s\"",
                           camrig_name_of(world, entity.id), found->object.name);
    }
    group_drop(world, found, place);
    return CAMRIG_OK;
}
