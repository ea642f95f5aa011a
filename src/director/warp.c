/* Warps, which move a target with its cameras. */
#include "director/view.h"
#include "world/carry.h"
#include "world/targets.h"

enum { WARP_DEEPEST_MIX = 4 };

static void warp_take(cr_take *take, camrig_pose by) {
    take->position = camrig_transform(by, take->position);
    take->look_at = camrig_transform(by, take->look_at);
    take->pivot = camrig_transform(by, take->pivot);
    take->shake = camrig_rotate(by.rotation, take->shake);
    take->frame = camrig_multiply(by.rotation, take->frame);
}

void cr_carry_view(cr_view *view, camrig_pose by) {
    cr_blend *blend = &view->blend;
    camrig_pose turn = {{0, 0, 0}, by.rotation};
    warp_take(&blend->outgoing, by);
    warp_take(&blend->incoming, by);
    warp_take(&blend->shown, by);
    warp_take(&blend->shown_pace.rate, turn);
    warp_take(&blend->shown_pace.earlier, turn);
    warp_take(&blend->incoming_pace.rate, turn);
    warp_take(&blend->incoming_pace.earlier, turn);
    warp_take(&blend->stand_off, turn);
    warp_take(&blend->coast, turn);
    cr_view_input *input = &view->screen.input;
    input->turn.point = camrig_transform(by, input->turn.point);
    input->turn.facing = camrig_multiply(by.rotation, input->turn.facing);
    input->basis = camrig_multiply(by.rotation, input->basis);
    view->guard.position = camrig_transform(by, view->guard.position);
    view->guard.wanted = camrig_compose(by, view->guard.wanted);
    view->guard.detour = camrig_rotate(by.rotation, view->guard.detour);
    view->guard.source_slack = camrig_rotate(by.rotation, view->guard.source_slack);
    cr_carry_instance(&view->screen.own, by);
}

static void warp_instance(camrig_world *world, cr_instance *instance, camrig_pose by) {
    /* A locked axis holds this position, and a camera without a body stands there. */
    camrig_vec3 authored = cr_authored_position(instance);
    instance->warp_shift = camrig_add(instance->warp_shift, camrig_sub(camrig_transform(by, authored), authored));
    cr_carry_instance(instance, by);
    instance->warps_in = world->step + 1;
    for (int i = 0; i < world->view_count; i++) {
        cr_view *view = cr_view_at(world, i);
        if (view->current == instance) {
            cr_carry_view(view, by);
            view->screen.own.warps_in = world->step + 1;
        }
    }
}

static void warp_turn_velocities(cr_entity *entity, camrig_quat turn) {
    entity->motion.velocity = camrig_rotate(turn, entity->motion.velocity);
    for (cr_entity *child = entity->object.first_child; child; child = child->next_sibling) {
        warp_turn_velocities(child, turn);
    }
}

static void warp_entity(camrig_world *world, cr_entity *entity, camrig_pose by) {
    warp_turn_velocities(entity, by.rotation);
    if (entity->parent) {
        camrig_pose parent = cr_parent_pose(world, entity, 0);
        by = camrig_compose(camrig_inverse_pose(parent), camrig_compose(by, parent));
    }
    cr_carry_entity(entity, by);
    entity->def.local.rotation = camrig_normalize_quat(entity->def.local.rotation);
    entity->motion.warps_in = world->step + 1;
    if (entity->carried) {
        cr_list_as_moved(world, entity);
    }
}

static bool warp_is_member(const cr_group *group, const cr_entity *entity) {
    const cr_member *members = group->def.members.items;
    for (size_t i = 0; i < group->def.members.count; i++) {
        if (camrig_same_id(members[i].entity, entity->object.id)) {
            return true;
        }
    }
    return false;
}

/* Whether the entity is `moved` or a member of it, or is carried by one that is. */
static bool warp_reaches(const cr_object *moved, const cr_entity *entity) {
    for (; entity; entity = cr_parent_entity(entity)) {
        if (moved == &entity->object ||
            (moved->kind == CAMRIG_OBJECT_GROUP && warp_is_member((const cr_group *)moved, entity))) {
            return true;
        }
    }
    return false;
}

static void warp_group(camrig_world *world, cr_group *group, camrig_pose by) {
    for (size_t i = 0; i < group->def.members.count; i++) {
        cr_entity *member = cr_lookup_entity(world, ((cr_member *)group->def.members.items)[i].entity);
        if (!warp_reaches(&group->object, cr_parent_entity(member))) {
            warp_entity(world, member, by);
        }
    }
}

/* Whether every member goes, as when they all ride what is moved. */
static bool warp_reaches_group(const camrig_world *world, const cr_object *moved, const cr_group *group) {
    const cr_member *members = group->def.members.items;
    bool reaches = group->def.members.count > 0;
    for (size_t i = 0; reaches && moved != &group->object && i < group->def.members.count; i++) {
        reaches = warp_reaches(moved, cr_lookup_entity(world, members[i].entity));
    }
    return reaches || moved == &group->object;
}

/* Of a camera, or of the cameras that its body is made of. */
typedef struct {
    const camrig_world *world;
    const cr_object *moved;
    int view, depth;
    bool some_go, some_stay;
} warp_census;

static warp_census warp_count(warp_census census, const cr_instance *instance);

static void warp_count_source(void *user, const camrig_field *field, void *at) {
    warp_census *census = user;
    const cr_camera *source =
        field->kind == CAMRIG_FIELD_REFERENCE ? cr_lookup_camera(census->world, *(camrig_id *)at) : NULL;
    if (source && census->depth < WARP_DEEPEST_MIX) {
        warp_census inner = warp_count(*census, cr_instance_in(source, census->view));
        census->some_go |= inner.some_go;
        census->some_stay |= inner.some_stay;
    }
}

static bool warp_follows(const camrig_world *world, const cr_object *moved, const cr_instance *instance) {
    camrig_id followed = cr_followed_by(world, instance);
    const cr_group *group = cr_lookup_kind(world, followed, CAMRIG_OBJECT_GROUP);
    return group ? warp_reaches_group(world, moved, group) : warp_reaches(moved, cr_lookup_entity(world, followed));
}

/* A camera that only watches from a place of its own stays there, and snaps. */
static warp_census warp_count(warp_census census, const cr_instance *instance) {
    const cr_stage *body = instance->rig->body;
    bool is_moved = census.moved == &instance->camera->object;
    bool travels = body && body->enabled && !body->type->anchored;
    census = (warp_census){census.world, census.moved, instance->context.view, .depth = census.depth + 1};
    if (travels && !is_moved) {
        cr_visit_table(&body->type->params, body->params, warp_count_source, &census);
    }
    if (!census.some_go && !census.some_stay) {
        census.some_go = is_moved || (travels && warp_follows(census.world, census.moved, instance));
        census.some_stay = !census.some_go;
    }
    return census;
}

static void warp_followers(camrig_world *world, const cr_object *moved, camrig_pose by) {
    for (cr_object *group = world->objects.first[CAMRIG_OBJECT_GROUP]; group; group = group->next) {
        if (warp_reaches_group(world, moved, (cr_group *)group)) {
            cr_carry_group((cr_group *)group, by);
        }
    }
    for (const cr_camera *camera = cr_first_camera(world); camera; camera = cr_next_camera(camera)) {
        for (int i = 0; i < cr_instances_in_use(world, camera); i++) {
            warp_census census = warp_count((warp_census){world, .moved = moved}, camera->instances[i]);
            if (!census.some_stay) {
                warp_instance(world, camera->instances[i], by);
            } else if (census.some_go) {
                camera->instances[i]->pending |= CR_PENDING_SNAP;
            }
        }
    }
}

static camrig_result warp_take_transform(camrig_world *world, camrig_pose given, camrig_pose *by) {
    by->position = camrig_import_point(world->axes, given.position);
    return camrig_in_range(by->position) ? cr_take_rotation(world, given.rotation, &by->rotation)
                                         : cr_fail_not_finite(world, "position");
}

camrig_result camrig_warp(camrig_world *world, camrig_id object, camrig_pose transform) {
    if (world->recording) {
        return cr_record_warp(world, object, transform);
    }
    camrig_pose by;
    cr_object *moved = cr_to_write(world, object, CAMRIG_OBJECT_NONE);
    if (!moved || warp_take_transform(world, transform, &by) != CAMRIG_OK) {
        return world->error.code;
    }
    if (moved->kind == CAMRIG_OBJECT_ENTITY) {
        warp_entity(world, (cr_entity *)moved, by);
    } else if (moved->kind == CAMRIG_OBJECT_GROUP) {
        warp_group(world, (cr_group *)moved, by);
    } else if (moved->kind != CAMRIG_OBJECT_CAMERA) {
        return camrig_fail(&world->error, CAMRIG_INVALID, "object", "only an entity, a group or a camera can warp");
    }
    warp_followers(world, moved, by);
    world->revision++;
    return CAMRIG_OK;
}
