/* Where a group is. Shares of the whole fade, and not weights: a faint last member would otherwise count in full. */
#include "world/group.h"

#include "camrig/curves.h"
#include "math/enclosing.h"

static double group_progress(const camrig_world *world, const cr_group *group) {
    double passed = camrig_max(world->age - cr_time_left(world) - group->run.fade_start, 0);
    return passed < group->run.fade_time ? passed / group->run.fade_time : 1;
}

static cr_standing group_standing(const cr_group_part *part, double progress) {
    if (progress >= 1) {
        return part->to;
    }
    return (cr_standing){camrig_mix(part->from.share, part->to.share, progress),
                         camrig_mix(part->from.presence, part->to.presence, progress),
                         camrig_mix(part->from.radius, part->to.radius, progress)};
}

static cr_centring group_centring(const cr_group_run *run, double progress) {
    if (progress >= 1) {
        return run->centring_to;
    }
    return (cr_centring){camrig_mix(run->centring_from.box, run->centring_to.box, progress),
                         camrig_mix(run->centring_from.sphere, run->centring_to.sphere, progress)};
}

static cr_centring group_goal_centring(const cr_group_def *def) {
    double share = 1 - def->weight_bias;
    return (cr_centring){def->mode == CR_BOUNDING_BOX ? share : 0, def->mode == CR_BOUNDING_SPHERE ? share : 0};
}

typedef struct {
    double total, heaviest;
} group_weights;

static group_weights group_weigh(const cr_group *group) {
    const cr_member *members = group->def.members.items;
    group_weights weights = {0, 0};
    for (size_t i = 0; i < group->def.members.count; i++) {
        weights.total += members[i].weight;
        weights.heaviest = camrig_max(weights.heaviest, members[i].weight);
    }
    return weights;
}

static cr_standing group_goal(const cr_member *member, group_weights weights) {
    if (member->weight == 0) {
        return (cr_standing){0, 0, 0};
    }
    double presence = camrig_min(member->weight / camrig_min(weights.heaviest, 1), 1);
    return (cr_standing){member->weight / weights.total, presence, member->radius * presence};
}

/* The part that an entity has, by the place that group_mark_parts left in it. */
static cr_group_part *group_part_of(const cr_group *group, const cr_entity *entity) {
    cr_group_part *part = entity->scratch < group->run.part_count ? &group->parts[entity->scratch] : NULL;
    return part && camrig_same_id(part->entity, entity->object.id) ? part : NULL;
}

static void group_mark_parts(const camrig_world *world, const cr_group *group) {
    for (size_t i = 0; i < group->run.part_count; i++) {
        cr_entity *entity = cr_lookup_entity(world, group->parts[i].entity);
        if (entity) {
            entity->scratch = (uint32_t)i;
        }
    }
}

/* A write that changes no goal must not restart the fade, or one in every frame would never let it end. */
static bool group_has_same_goals(const camrig_world *world, const cr_group *group, group_weights weights) {
    const cr_member *members = group->def.members.items;
    group_mark_parts(world, group);
    for (size_t i = 0; i < group->def.members.count; i++) {
        const cr_group_part *part = group_part_of(group, cr_lookup_entity(world, members[i].entity));
        cr_standing goal = group_goal(&members[i], weights);
        if (!part || part->to.share != goal.share || part->to.presence != goal.presence ||
            part->to.radius != goal.radius) {
            return false;
        }
    }
    cr_centring centring = group_goal_centring(&group->def);
    return weights.total > 0 && !group->run.empty && centring.box == group->run.centring_to.box &&
           centring.sphere == group->run.centring_to.sphere;
}

/* Makes how each part counts now the start of a fade to nothing, and drops those that already count for nothing. */
static void group_freeze(cr_group *group, double progress) {
    size_t kept = 0;
    for (size_t i = 0; i < group->run.part_count; i++) {
        cr_group_part part = group->parts[i];
        part.from = group_standing(&part, progress);
        part.to = (cr_standing){0, 0, 0};
        if (part.from.share > 1e-9) {
            group->parts[kept++] = part;
        }
    }
    group->run.part_count = kept;
    group->run.centring_from = group_centring(&group->run, progress);
    group->run.held_share = group->run.empty ? 1 : group->run.held_share * (1 - progress);
}

/* Starts fading from how the members count now to what the definition says. The parts must have room. */
static void group_refade(const camrig_world *world, cr_group *group) {
    cr_group_run *run = &group->run;
    const cr_member *members = group->def.members.items;
    group_weights weights = group_weigh(group);
    if (group_has_same_goals(world, group, weights)) {
        return;
    }
    bool watched = run->placed && run->sampled_in == world->step;
    group_freeze(group, group_progress(world, group));
    run->fade_start = watched ? world->age : -CAMRIG_MAX_MAGNITUDE;
    run->fade_time = group->def.fade_time;
    run->centring_to = group_goal_centring(&group->def);
    run->empty = weights.total == 0;
    if (run->empty) {
        run->held = run->position;
        run->held_radius = run->radius;
        run->part_count = 0;
    }
    group_mark_parts(world, group);
    for (size_t i = 0; i < group->def.members.count; i++) {
        cr_entity *entity = cr_lookup_entity(world, members[i].entity);
        cr_group_part *part = group_part_of(group, entity);
        if (!part) {
            part = &group->parts[run->part_count++];
            *part = (cr_group_part){.entity = entity->object.id, .position = cr_entity_pose(world, entity, 0).position};
        }
        part->to = group_goal(&members[i], weights);
    }
}

void cr_touch_group(camrig_world *world, cr_group *group) {
    group->run.changed = world->groups_changed = true;
    world->revision++;
}

CR_NOINLINE void cr_refade_groups(camrig_world *world) {
    for (cr_object *object = world->objects.first[CAMRIG_OBJECT_GROUP]; object; object = object->next) {
        cr_group *group = (cr_group *)object;
        if (group->run.changed) {
            group->run.changed = false;
            group_refade(world, group);
        }
    }
    world->groups_changed = false;
}

/* A member that teleports alone is taken to travel there in the fade time. */
static void group_follow_parts(const camrig_world *world, cr_group *group) {
    bool first_look = group->run.sampled_in != world->step;
    bool afresh = first_look && (group->run.sampled_in + 1 != world->step || cr_group_jumps(world, group, false));
    for (size_t i = 0; i < group->run.part_count; i++) {
        cr_group_part *part = &group->parts[i];
        const cr_entity *entity = cr_lookup_entity(world, part->entity);
        if (!entity) {
            continue;
        }
        camrig_vec3 position = cr_entity_pose(world, entity, 0).position;
        if (afresh) {
            part->jump = camrig_v3(0, 0, 0);
        } else if (first_look && cr_jumps(world, entity, false)) {
            part->jump = camrig_sub(part->position, position);
            part->jumped_at = world->age;
        }
        double passed = world->age - part->jumped_at;
        double left =
            passed < group->def.fade_time ? 1 - camrig_ease(CAMRIG_SMOOTHSTEP, passed / group->def.fade_time) : 0;
        part->jump = left > 0 ? part->jump : camrig_v3(0, 0, 0);
        part->position = camrig_add_scaled(position, part->jump, left);
    }
}

/* Measured from the first member, so that no precision is lost far from the origin. */
static camrig_vec3 group_mean(const cr_group *group, double progress) {
    camrig_vec3 base = group->parts[0].position;
    camrig_vec3 sum = camrig_scale(camrig_sub(group->run.held, base), group->run.held_share * (1 - progress));
    for (size_t i = 0; i < group->run.part_count; i++) {
        const cr_group_part *part = &group->parts[i];
        sum = camrig_add_scaled(sum, camrig_sub(part->position, base), group_standing(part, progress).share);
    }
    return camrig_add(base, sum);
}

static camrig_vec3 group_centre(const cr_group *group, camrig_vec3 mean, cr_centring centring) {
    camrig_vec3 centre = mean;
    if (centring.box > 0) {
        centre = camrig_lerp(mean, cr_enclosing_box_centre(group->extents, group->run.extent_count), centring.box);
    }
    if (centring.sphere > 0) {
        camrig_vec3 sphere = cr_enclosing_sphere(group->extents, group->run.extent_count).position;
        centre = camrig_add_scaled(centre, camrig_sub(sphere, mean), centring.sphere);
    }
    return centre;
}

static void group_place(const camrig_world *world, cr_group *group) {
    cr_group_run *run = &group->run;
    double progress = group_progress(world, group);
    group_follow_parts(world, group);
    camrig_vec3 mean = group_mean(group, progress);
    run->extent_count = 0;
    for (size_t i = 0; i < run->part_count; i++) {
        cr_standing standing = group_standing(&group->parts[i], progress);
        if (standing.presence > 0) {
            group->extents[run->extent_count++] =
                (camrig_extent){camrig_lerp(mean, group->parts[i].position, standing.presence), standing.radius};
        }
    }
    /* Where it stood while it was empty pulls the mean outside the members' bounds, so it counts in those too. */
    double held_share = run->held_share * (1 - progress);
    if (run->extent_count == 0 || held_share > 0) {
        group->extents[run->extent_count++] = (camrig_extent){mean, run->held_radius * held_share};
    }
    run->position = group_centre(group, mean, group_centring(run, progress));
    run->radius = cr_enclosing_radius(group->extents, run->extent_count, run->position);
}

CR_NOINLINE bool cr_sample_group(const camrig_world *world, cr_group *group) {
    cr_group_run *run = &group->run;
    if ((run->sampled_in != world->step || run->sampled_at != world->progress) && world->stepping) {
        if (!run->empty) {
            group_place(world, group);
            run->placed = true;
        }
        run->sampled_at = world->progress;
        run->sampled_in = world->step;
    }
    return run->placed;
}

bool cr_group_jumps(const camrig_world *world, const cr_group *group, bool seer_warps) {
    bool some_jump = false;
    bool some_stay = false;
    for (size_t i = 0; i < group->run.part_count; i++) {
        if (group->parts[i].to.share > 0) {
            bool jumps = cr_jumps(world, cr_lookup_entity(world, group->parts[i].entity), seer_warps);
            some_jump |= jumps;
            some_stay |= !jumps;
        }
    }
    return some_jump && (!some_stay || group->def.fade_time == 0);
}

bool cr_object_pose(const camrig_world *world, cr_object *object, int view, camrig_pose *pose) {
    if (object && object->kind == CAMRIG_OBJECT_ENTITY) {
        *pose = cr_entity_pose(world, (cr_entity *)object, view);
        return true;
    }
    if (object && object->kind == CAMRIG_OBJECT_GROUP && cr_sample_group(world, (cr_group *)object)) {
        *pose = (camrig_pose){((cr_group *)object)->run.position, camrig_identity()};
        return true;
    }
    return false;
}
