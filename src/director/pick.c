/* Choosing whom to lock on to. */
#include "camrig/input.h"
#include "camrig/services.h"
#include "director/view.h"
#include "world/group.h"

/* The line of sight stops at least this short of an opponent, in metres, so that its own collider does not hide it. */
#define PICK_LEAST_RADIUS 0.6

typedef struct {
    const camrig_world *world;
    const camrig_pick *rules;
    const cr_instance *instance;
    int view;
    camrig_pose eye;
    camrig_vec3 hero;
    camrig_angles middle; /* of the screen, from the lens's axis */
    double current_yaw;
} pick_search;

static camrig_vec3 pick_point(const pick_search *search, const cr_entity *entity) {
    double height = search->rules->height / search->world->axes.units_per_metre;
    return camrig_add(cr_entity_pose(search->world, entity, search->view).position,
                      camrig_from_frame(&search->instance->shot, camrig_v3(0, 0, height)));
}

/* From the middle of the screen. */
static camrig_angles pick_bearing(const pick_search *search, camrig_vec3 point) {
    camrig_vec3 local = camrig_unrotate(search->eye.rotation, camrig_sub(point, search->eye.position));
    camrig_angles bearing = camrig_angles_toward(local, (camrig_angles){0, 0});
    return (camrig_angles){camrig_wrap(bearing.yaw - search->middle.yaw), bearing.pitch - search->middle.pitch};
}

/* The least is the best, and infinity is out of the question. */
static double pick_cost(const pick_search *search, camrig_vec3 point) {
    const camrig_pick *rules = search->rules;
    camrig_angles bearing = pick_bearing(search, point);
    double off_centre = sqrt(bearing.yaw * bearing.yaw + bearing.pitch * bearing.pitch) / rules->max_angle;
    double remoteness =
        camrig_distance(point, search->hero) * search->world->axes.units_per_metre / rules->max_distance;
    if (!(off_centre <= 1 && remoteness <= 1)) {
        return INFINITY;
    }
    double sideways = rules->side * (search->current_yaw - bearing.yaw);
    return rules->side == 0 ? off_centre + remoteness : sideways > 0 ? sideways : INFINITY;
}

static bool pick_in_sight(const pick_search *search, camrig_vec3 point, double radius) {
    camrig_vec3 eye = search->eye.position;
    double share = 1 - camrig_max(radius, PICK_LEAST_RADIUS) / camrig_distance(eye, point);
    if (!(share > 0) || search->rules->mask == 0) {
        return true;
    }
    camrig_sweep ray = {eye, camrig_lerp(eye, point, share), 0, {.mask = search->rules->mask}};
    camrig_hit hit;
    return !camrig_cast(&search->instance->context, &ray, &hit);
}

static camrig_entity pick_best(const pick_search *search, const cr_group *group) {
    const cr_member *members = group->def.members.items;
    camrig_entity best = {{0, 0}};
    double least = INFINITY;
    for (size_t i = 0; i < group->def.members.count; i++) {
        const cr_member *member = &members[i];
        if (member->weight == 0 || camrig_same_id(member->entity, search->instance->subject->id) ||
            camrig_same_id(member->entity, search->rules->current.id)) {
            continue;
        }
        camrig_vec3 point = pick_point(search, cr_lookup_entity(search->world, member->entity));
        double cost = pick_cost(search, point);
        if (cost < least && pick_in_sight(search, point, member->radius)) {
            best.id = member->entity;
            least = cost;
        }
    }
    return best;
}

camrig_pick camrig_default_pick(const camrig_world *world) {
    double metre = world->axes.units_per_metre;
    return (camrig_pick){.max_distance = 25 * metre, .max_angle = 60, .height = metre, .mask = UINT32_MAX};
}

camrig_entity camrig_pick_opponent(camrig_world *world, int view, camrig_group group, const camrig_pick *pick) {
    camrig_entity none = {{0, 0}};
    camrig_pick rules = pick ? *pick : camrig_default_pick(world);
    const cr_view *found = cr_view_to_write(world, view);
    const cr_group *members = found ? cr_to_read(world, group.id, CAMRIG_OBJECT_GROUP) : NULL;
    if (!members || !found->current || members->def.members.count == 0) {
        return none;
    }
    if (!(rules.max_distance > 0 && rules.max_angle > 0 && fabs(rules.height) <= CAMRIG_MAX_MAGNITUDE)) {
        camrig_fail(&world->error, CAMRIG_INVALID, "pick", "it is not valid; start from camrig_default_pick");
        return none;
    }
    const camrig_target *hero = found->current->subject;
    pick_search search = {world, &rules, found->current, view, .eye = found->shown->stable};
    search.hero = hero->present ? hero->pose.position : search.eye.position;
    const camrig_lens *lens = &found->shown->shot.lens;
    camrig_vec3 middle = camrig_picture_point(lens, cr_drawn_aspect(world, &found->screen), 0.5, 0.5);
    middle = camrig_scale(middle, lens->orthographic ? 0 : camrig_half_height_at(lens, 1));
    search.middle = camrig_angles_toward(camrig_v3(middle.x, 1, middle.z), (camrig_angles){0, 0});
    const cr_entity *current = cr_lookup_entity(world, rules.current.id);
    search.current_yaw = current ? pick_bearing(&search, pick_point(&search, current)).yaw : 0;
    return pick_best(&search, members);
}
