/* An entity's fields, and what follows from writing them. */
#include "camrig/curves.h"
#include "math/vectors.h"
#include "world/group.h"
#include "world/volumes.h"

static const char *const entity_shapes[] = {"sphere", "box", "capsule", "host", NULL};

/* clang-format off */
#define ENTITY_SHAPE_FIELDS                                                                                            \
    {CAMRIG_FIELD(cr_volume_shape, shape, CHOICE), .choices = entity_shapes,                                                  \
     .help = "Centred on the entity and turning with it. For host, the game reports who is inside."},                  \
    {CAMRIG_FIELD(cr_volume_shape, radius, LENGTH), .unit = "m", .max = 1e9, .initial = {CAMRIG_NUMBER(4)},                   \
     .shown_when = "shape=sphere|capsule", .help = "The radius of the sphere or capsule."},                            \
    {CAMRIG_FIELD(cr_volume_shape, size, EXTENT), .unit = "m", .initial = {CAMRIG_VECTOR(8, 8, 8)},                           \
     .shown_when = "shape=box", .help = "The whole length of each side."},                                             \
    {CAMRIG_FIELD(cr_volume_shape, height, LENGTH), .unit = "m", .max = 1e9, .initial = {CAMRIG_NUMBER(12)},                  \
     .shown_when = "shape=capsule", .help = "The whole height along the entity's up, with both caps."}
/* clang-format on */

static const camrig_field entity_channel = {.kind = CAMRIG_FIELD_NAME};

static const camrig_field entity_volume_fields[] = {
    ENTITY_SHAPE_FIELDS,
    {CAMRIG_FIELD(cr_tug_volume, channels, LIST), .element = &entity_channel, .max = 64,
     .help = "It reaches listeners that share one of these, and listeners with none."},
    {CAMRIG_FIELD(cr_tug_volume, source, REFERENCE), .kinds = 1U << CAMRIG_OBJECT_ENTITY,
     .help = "The entity whose tug_source gives the pull; this one if not set."},
};

static const camrig_field entity_influence_fields[] = {
    ENTITY_SHAPE_FIELDS,
    {CAMRIG_FIELD(cr_influence_field, camera, REFERENCE), .kinds = 1U << CAMRIG_OBJECT_CAMERA,
     .help = "The camera whose priority changes while a view's target is inside."},
    {CAMRIG_FIELD(cr_influence_field, amount, NUMBER), .help = "Added to its priority."},
};

static const camrig_field entity_source_fields[] = {
    {CAMRIG_FIELD(cr_tug_source, offset, OFFSET), .unit = "m",
     .help = "The source point, in the entity's own axes. Distance is measured to it."},
    {CAMRIG_FIELD(cr_tug_source, destination, REFERENCE), .kinds = 1U << CAMRIG_OBJECT_ENTITY,
     .help = "The entity that cameras are pulled toward; the source point if not set."},
    {CAMRIG_FIELD(cr_tug_source, inner_radius, LENGTH), .unit = "m", .max = 1e9, .initial = {CAMRIG_NUMBER(1)},
     .help = "Within this distance the pull has the inner weight."},
    {CAMRIG_FIELD(cr_tug_source, outer_radius, LENGTH), .unit = "m", .max = 1e9, .initial = {CAMRIG_NUMBER(4)},
     .help = "From this distance on there is no pull."},
    {CAMRIG_FIELD(cr_tug_source, inner_weight, NUMBER), .max = 1000, .initial = {CAMRIG_NUMBER(1)},
     .help = "The pull at the inner radius; 1 takes the camera all the way."},
    {CAMRIG_FIELD(cr_tug_source, outer_weight, NUMBER), .max = 1000, .help = "The pull just inside the outer radius."},
    {CAMRIG_FIELD(cr_tug_source, falloff, CURVE), .initial = {CAMRIG_TEXT("ease_in_out_quadratic")},
     .help = "How the pull grows from the outer radius to the inner."},
};

static camrig_result entity_check_source(void *object, camrig_error *error) {
    const cr_tug_source *source = object;
    return source->inner_radius <= source->outer_radius
               ? CAMRIG_OK
               : camrig_fail(error, CAMRIG_INVALID, "inner_radius", "it must not be larger than outer_radius");
}

static const camrig_table entity_volume_table = {CAMRIG_TABLE(cr_tug_volume, entity_volume_fields)};
static const camrig_table entity_influence_table = {CAMRIG_TABLE(cr_influence_field, entity_influence_fields)};
static const camrig_table entity_source_table = {CAMRIG_TABLE(cr_tug_source, entity_source_fields),
                                                 .finish = entity_check_source};

static const camrig_field entity_fields[] = {
    {"position", CAMRIG_FIELD_POINT, offsetof(cr_entity_def, local.position), .unit = "m",
     .help = "Where it is, measured in its parent."},
    {CAMRIG_FIELD(cr_entity_def, yaw, NUMBER), .unit = "deg", .help = "How far it is turned left about up."},
    {CAMRIG_FIELD(cr_entity_def, pitch, NUMBER), .unit = "deg", .help = "How far it is tilted up."},
    {CAMRIG_FIELD(cr_entity_def, parent, REFERENCE), .kinds = 1U << CAMRIG_OBJECT_ENTITY | 1U << CAMRIG_OBJECT_CAMERA,
     .help = "The entity that it hangs on, or the camera on whose desired pose it does."},
    {CAMRIG_FIELD(cr_entity_def, carrier, REFERENCE), .kinds = 1U << CAMRIG_OBJECT_ENTITY,
     .help = "The entity that it stands on or rides. Cameras that follow it move and turn with that."},
    {CAMRIG_FIELD(cr_entity_def, ground, CHOICE),
     .choices = (const char *const[]){"auto", "grounded", "airborne", NULL},
     .help = "Whether it stands on something, for cameras that keep to the floor. With auto, its motion tells."},
    {CAMRIG_FIELD(cr_entity_def, socket, NAME), .help = "The name by which stages find it below a target."},
    {CAMRIG_FIELD(cr_entity_def, tug_proxy, BOOL), .help = "Whether it senses tug volumes for the cameras above it."},
    {CAMRIG_FIELD(cr_entity_def, tug_volume, OPTIONAL), .table = &entity_volume_table,
     .help = "A region in which a tug source acts on proxies."},
    {CAMRIG_FIELD(cr_entity_def, tug_source, OPTIONAL), .table = &entity_source_table,
     .help = "Where a tug pulls, and how hard at each distance."},
    {CAMRIG_FIELD(cr_entity_def, influence_field, OPTIONAL), .table = &entity_influence_table,
     .help = "A region that changes a camera's priority."},
};

static const camrig_table entity_table = {CAMRIG_TABLE(cr_entity_def, entity_fields)};

static void entity_drop_proxy(camrig_world *world, cr_entity *entity) {
    cr_entity **link = &world->proxies;
    while (*link != entity) {
        link = &(*link)->proxy->next;
    }
    *link = entity->proxy->next;
    cr_free(world, entity->proxy);
    entity->proxy = NULL;
}

static camrig_result entity_commit_proxy(camrig_world *world, cr_entity *entity) {
    if (entity->def.tug_proxy && !entity->proxy) {
        entity->proxy = cr_allocate(world, sizeof *entity->proxy);
        if (!entity->proxy) {
            return CAMRIG_NO_MEMORY;
        }
        /* By index, so that the order of events does not depend on the order of writes. */
        cr_entity **link = &world->proxies;
        while (*link && (*link)->object.id.index > entity->object.id.index) {
            link = &(*link)->proxy->next;
        }
        entity->proxy->next = *link;
        *link = entity;
    } else if (!entity->def.tug_proxy && entity->proxy) {
        entity_drop_proxy(world, entity);
    }
    return CAMRIG_OK;
}

static camrig_result entity_commit(camrig_world *world, cr_object *object, const cr_location *location) {
    cr_entity *entity = (cr_entity *)object;
    cr_object *parent = cr_lookup(world, entity->def.parent);
    if (camrig_is_id(entity->def.carrier) && camrig_same_id(entity->def.carrier, object->id)) {
        return camrig_fail(&world->error, CAMRIG_INVALID, "carrier", "an entity cannot carry itself");
    }
    if ((parent != entity->parent && cr_check_parent(world, entity, parent) != CAMRIG_OK) ||
        cr_reserve_volumes(world, entity) != CAMRIG_OK || entity_commit_proxy(world, entity) != CAMRIG_OK) {
        return world->error.code;
    }
    bool turned =
        cr_wrote(location, offsetof(cr_entity_def, yaw)) || cr_wrote(location, offsetof(cr_entity_def, pitch));
    if (turned) {
        entity->motion.written = (camrig_angles){entity->def.yaw, entity->def.pitch};
        entity->def.local.rotation = camrig_from_angles(entity->motion.written);
    }
    if (turned || cr_wrote(location, offsetof(cr_entity_def, local.position)) || parent != entity->parent) {
        entity->motion.sample_count = 0;
        entity->motion.moved_in = 0;
    }
    if (parent != entity->parent) {
        cr_set_parent(entity, parent);
    }
    entity->motion.said_inert = false;
    cr_place_volumes(world, entity, true);
    world->election_due |= entity->def.influence_field && cr_wrote(location, offsetof(cr_entity_def, influence_field));
    world->revision++;
    return CAMRIG_OK;
}

static void entity_detach(camrig_world *world, cr_object *object) {
    cr_entity *entity = (cr_entity *)object;
    cr_leave_groups(world, entity);
    cr_orphan_children(world, object);
    cr_remove_attached_colliders(world, entity);
    cr_place_volumes(world, entity, false);
    cr_set_parent(entity, NULL);
    cr_forget_overlaps(world, object->id);
    if (entity->proxy) {
        entity_drop_proxy(world, entity);
    }
}

static void entity_release(camrig_world *world, cr_object *object) { cr_free(world, ((cr_entity *)object)->proxy); }

/* Angles read back exactly as written, until the game pushes another rotation. */
void cr_refresh_angles(cr_entity *entity) {
    camrig_angles angles = entity->motion.written;
    camrig_quat is = entity->def.local.rotation;
    if (!cr_same_quat(camrig_from_angles(angles), is)) {
        angles = camrig_to_euler(is, NULL);
    }
    entity->def.yaw = angles.yaw;
    entity->def.pitch = angles.pitch;
}

const cr_kind *cr_entity_kind(void) {
    static const cr_kind kind = {CAMRIG_OBJECT_ENTITY, sizeof(cr_entity), &entity_table, offsetof(cr_entity, def),
                                 entity_commit,        entity_detach,     entity_release};
    return &kind;
}

camrig_entity camrig_create_entity(camrig_world *world, const char *name) {
    if (world->recording) {
        return cr_record_create_entity(world, name);
    }
    const cr_object *object = cr_create_object(world, cr_entity_kind(), name, NULL, NULL);
    return object ? (camrig_entity){object->id} : (camrig_entity){{0, 0}};
}
