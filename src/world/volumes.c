/* Keeps tug volumes and influence fields in trees, and finds the ones that hold a point. */
#include "world/volumes.h"

/* Metres that a moving volume may travel before its leaf must follow, on average. */
#define VOLUMES_SLACK 2.0
/* Metres that a visitor may travel before it must ask the tree again: at least, and at most. */
#define VOLUMES_HORIZON 2.0
#define VOLUMES_FARTHEST 256.0

static bool volumes_needs_leaf(const cr_entity *entity, int kind) {
    return cr_shape_of(entity, kind) && cr_shape_of(entity, kind)->shape != CR_HOST_SHAPE;
}

/* It differs from one entity to the next, or a crowd that set off together would outrun all its leaves in one step. */
static double volumes_slack(const cr_entity *entity) {
    uint32_t scattered = entity->object.id.index * 2654435769U;
    return VOLUMES_SLACK * (0.5 + scattered / 4294967296.0);
}

static cr_bounds volumes_around(camrig_vec3 centre, camrig_vec3 reach, double slack) {
    reach = camrig_add(reach, camrig_v3(slack, slack, slack));
    return (cr_bounds){camrig_sub(centre, reach), camrig_add(centre, reach)};
}

static cr_bounds volumes_bounds(const cr_volume_shape *shape, camrig_pose pose, double slack) {
    bool is_box = shape->shape == CR_BOX;
    camrig_vec3 half = is_box ? camrig_scale(shape->size, 0.5) : camrig_v3(0, 0, cr_half_spine(shape));
    return volumes_around(pose.position, cr_turned_reach(pose.rotation, half), slack + (is_box ? 0 : shape->radius));
}

static bool volumes_holds(const camrig_world *world, const cr_entity *entity, int kind, camrig_vec3 point) {
    const cr_volume_shape *shape = cr_shape_of(entity, kind);
    camrig_vec3 local = camrig_sub(point, cr_entity_position(world, entity, 0));
    if (shape->shape != CR_SPHERE) {
        local = cr_sizes(camrig_unrotate(cr_entity_pose(world, entity, 0).rotation, local));
        local.z = camrig_max(local.z - cr_half_spine(shape), 0);
        if (shape->shape == CR_BOX) {
            return 2 * local.x <= shape->size.x && 2 * local.y <= shape->size.y && 2 * local.z <= shape->size.z;
        }
    }
    return camrig_dot(local, local) <= shape->radius * shape->radius;
}

camrig_result cr_reserve_volumes(camrig_world *world, const cr_entity *entity) {
    for (int kind = 0; kind < CR_VOLUME_KIND_COUNT; kind++) {
        if (volumes_needs_leaf(entity, kind) && !entity->leaves[kind] &&
            !cr_box_tree_reserve(&world->volumes[kind].tree, &world->allocator)) {
            return cr_out_of_memory(&world->error);
        }
    }
    return CAMRIG_OK;
}

static void volumes_place(camrig_world *world, cr_entity *entity, int kind, bool present) {
    cr_volume_set *set = &world->volumes[kind];
    bool counts = present && cr_shape_of(entity, kind);
    set->count = set->count + counts - entity->counted[kind];
    world->election_due |= kind == CR_INFLUENCE_FIELDS && counts != entity->counted[kind];
    entity->counted[kind] = counts;
    if (entity->leaves[kind]) {
        cr_box_tree_remove(&set->tree, entity->leaves[kind]);
        entity->leaves[kind] = 0;
        cr_count_carried(entity, 0, 1);
        set->revision++;
    }
    if (present && volumes_needs_leaf(entity, kind)) {
        cr_bounds bounds =
            volumes_bounds(cr_shape_of(entity, kind), cr_entity_pose(world, entity, 0), volumes_slack(entity));
        entity->leaves[kind] = cr_box_tree_insert(&set->tree, bounds, entity->object.id.index);
        cr_count_carried(entity, 1, 0);
        set->revision++;
    }
}

static void volumes_unlist(cr_entity *entity) {
    *entity->moved_link = entity->next_moved;
    if (entity->next_moved) {
        entity->next_moved->moved_link = entity->moved_link;
    }
    entity->moved_link = NULL;
}

/* Whether it can move in a step without a call from the game. */
static bool volumes_drifts(const camrig_world *world, const cr_entity *entity) {
    for (; entity; entity = cr_parent_entity(entity)) {
        const cr_motion *motion = &entity->motion;
        const cr_sample *newest = &motion->samples[motion->sample_count > 0 ? motion->sample_count - 1 : 0];
        if ((motion->sample_count > 1 && world->time < 2 * newest->time - newest[-1].time) ||
            (entity->parent && entity->parent->kind == CAMRIG_OBJECT_CAMERA)) {
            return true;
        }
    }
    return false;
}

void cr_place_volumes(camrig_world *world, cr_entity *entity, bool present) {
    for (int kind = 0; kind < CR_VOLUME_KIND_COUNT; kind++) {
        volumes_place(world, entity, kind, present);
    }
    if (!present && entity->moved_link) {
        volumes_unlist(entity);
    } else if (present && entity->carried && (entity->object.first_child || volumes_drifts(world, entity))) {
        cr_list_as_moved(world, entity);
    }
}

CR_NOINLINE void cr_list_as_moved(camrig_world *world, cr_entity *entity) {
    if (!entity->moved_link) {
        entity->moved_link = &world->moved_carriers;
        entity->next_moved = world->moved_carriers;
        if (entity->next_moved) {
            entity->next_moved->moved_link = &entity->next_moved;
        }
        world->moved_carriers = entity;
    }
}

static void volumes_refit(camrig_world *world, const cr_entity *entity) {
    for (int kind = 0; kind < CR_VOLUME_KIND_COUNT; kind++) {
        cr_volume_set *set = &world->volumes[kind];
        if (entity->leaves[kind]) {
            camrig_pose pose = cr_entity_pose(world, entity, 0);
            cr_bounds tight = volumes_bounds(cr_shape_of(entity, kind), pose, CAMRIG_TOUCH);
            const cr_bounds *leaf = &set->tree.nodes[entity->leaves[kind]].bounds;
            if (!cr_bounds_hold(leaf, tight.min) || !cr_bounds_hold(leaf, tight.max)) {
                cr_box_tree_move(&set->tree, entity->leaves[kind],
                                 volumes_bounds(cr_shape_of(entity, kind), pose, volumes_slack(entity)));
                set->revision++;
            }
        }
    }
    if (entity->first_collider) {
        cr_move_attached_colliders(world, entity);
    }
    for (const cr_entity *child = entity->object.first_child; child; child = child->next_sibling) {
        if (child->carried) {
            volumes_refit(world, child);
        }
    }
}

CR_NOINLINE void cr_refit_volumes(camrig_world *world) {
    for (cr_entity *entity = world->moved_carriers; entity; entity = entity->next_moved) {
        volumes_refit(world, entity);
        if (world->progress == 1 && (!entity->carried || !volumes_drifts(world, entity))) {
            volumes_unlist(entity);
        }
    }
}

void cr_shift_volumes(camrig_world *world, camrig_vec3 shift) {
    for (int kind = 0; kind < CR_VOLUME_KIND_COUNT; kind++) {
        cr_volume_set *set = &world->volumes[kind];
        for (uint32_t i = 1; i < set->tree.capacity; i++) {
            cr_bounds *bounds = &set->tree.nodes[i].bounds;
            *bounds = (cr_bounds){camrig_add(bounds->min, shift), camrig_add(bounds->max, shift)};
        }
        set->revision++;
    }
}

/* Where they do not all fit, the lowest indices stay, whatever the order that they came in. */
static void volumes_add_contact(cr_contacts *contacts, camrig_id volume) {
    size_t place = contacts->count;
    contacts->overflowed |= place == CAMRIG_MAX_CONTACTS;
    contacts->count += place < CAMRIG_MAX_CONTACTS;
    for (; place > 0 && contacts->volumes[place - 1].index > volume.index; place--) {
        if (place < CAMRIG_MAX_CONTACTS) {
            contacts->volumes[place] = contacts->volumes[place - 1];
        }
    }
    if (place < CAMRIG_MAX_CONTACTS) {
        contacts->volumes[place] = volume;
    }
}

typedef struct {
    const camrig_world *world;
    int kind;
    camrig_vec3 point;
    cr_contacts *contacts;
} volumes_search;

static void volumes_test(void *user, uint32_t index) {
    const volumes_search *search = user;
    const cr_entity *entity = (const cr_entity *)search->world->objects.slots[index].object;
    if (volumes_holds(search->world, entity, search->kind, search->point)) {
        volumes_add_contact(search->contacts, entity->object.id);
    }
}

static void volumes_note_nearby(void *user, uint32_t index) {
    cr_nearby *nearby = user;
    size_t place = nearby->count++;
    if (place < CR_NEARBY) {
        for (; place > 0 && nearby->indices[place - 1] > index; place--) {
            nearby->indices[place] = nearby->indices[place - 1];
        }
        nearby->indices[place] = index;
    }
}

/* In open country the region grows, so that distant volumes are looked at ever more seldom. */
CR_NOINLINE static void volumes_look_around(const cr_volume_set *set, cr_nearby *nearby, camrig_vec3 point) {
    double reach = nearby->count == 0 ? camrig_min(nearby->region.max.x - nearby->region.min.x, VOLUMES_FARTHEST) : 0;
    for (;;) {
        reach = camrig_max(reach, VOLUMES_HORIZON);
        *nearby = (cr_nearby){volumes_around(point, camrig_v3(0, 0, 0), reach), .revision = set->revision};
        cr_box_tree_query(&set->tree, nearby->region, volumes_note_nearby, nearby);
        if (nearby->count == 0 || reach == VOLUMES_HORIZON) {
            return;
        }
        reach /= 2;
    }
}

CR_NOINLINE static void volumes_search_tree(volumes_search search) {
    cr_box_tree_query(&search.world->volumes[search.kind].tree, (cr_bounds){search.point, search.point}, volumes_test,
                      &search);
}

static void volumes_add_reported(const volumes_search *search, camrig_id visitor) {
    const camrig_world *world = search->world;
    for (size_t i = 0; i < world->overlap_count; i++) {
        const cr_overlap *overlap = &world->overlaps[i];
        const cr_volume_shape *shape = cr_shape_of(cr_lookup_entity(world, overlap->volume), search->kind);
        if (camrig_same_id(overlap->visitor, visitor) && shape && shape->shape == CR_HOST_SHAPE) {
            volumes_add_contact(search->contacts, overlap->volume);
        }
    }
}

CR_FLATTEN void cr_find_contacts(const camrig_world *world, int kind, cr_nearby *nearby, camrig_id visitor,
                                 camrig_vec3 point, cr_contacts *contacts) {
    const cr_volume_set *set = &world->volumes[kind];
    if (nearby->revision != set->revision || !cr_bounds_hold(&nearby->region, point)) {
        volumes_look_around(set, nearby, point);
    }
    volumes_search search = {world, kind, CR_VEC3_PARTS(point), contacts};
    contacts->count = 0;
    contacts->overflowed = false;
    if (nearby->count > CR_NEARBY) {
        volumes_search_tree(search);
    } else {
        for (size_t i = 0; i < nearby->count; i++) {
            volumes_test(&search, nearby->indices[i]);
        }
    }
    volumes_add_reported(&search, visitor);
}

void cr_report_crowding(camrig_world *world, const cr_contacts *before, const cr_contacts *now, camrig_id visitor) {
    if (now->overflowed && !before->overflowed) {
        cr_raise(world, (camrig_event){CAMRIG_EVENT_DIAGNOSTIC, .view = -1, .entity = visitor,
                                       .message = "it is inside more than 32 volumes at once; the rest are ignored"});
    }
}
