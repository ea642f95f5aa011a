/* Where entities are: what the game pushes, and the poses that follow from it. */
#include "world/camera.h"
#include "world/volumes.h"

#include <string.h>

static inline camrig_result motion_take_point(camrig_world *world, const char *argument, camrig_vec3 *point) {
    *point = camrig_import_point(world->axes, *point);
    return camrig_in_range(*point) ? CAMRIG_OK : cr_fail_not_finite(world, argument);
}

/* The entity to move, with the pose checked and in our axes; or NULL. */
static inline cr_entity *motion_accept(camrig_world *world, camrig_entity entity, camrig_pose *pose) {
    cr_entity *found = cr_to_write(world, entity.id, CAMRIG_OBJECT_ENTITY);
    if (!found || motion_take_point(world, "position", &pose->position) != CAMRIG_OK) {
        return NULL;
    }
    return cr_take_rotation(world, pose->rotation, &pose->rotation) == CAMRIG_OK ? found : NULL;
}

static camrig_pose motion_between(camrig_pose from, camrig_pose to, double share) {
    return (camrig_pose){camrig_lerp(from.position, to.position, share),
                         camrig_slerp(from.rotation, to.rotation, share)};
}

/* One sample behind, so that there is always a sample on each side. */
static camrig_pose motion_interpolate(const cr_motion *motion, double time) {
    const cr_sample *later = &motion->samples[motion->sample_count - 1];
    if (motion->sample_count == 1) {
        return later->pose;
    }
    time -= later->time - later[-1].time;
    while (later > motion->samples + 1 && later[-1].time > time) {
        later--;
    }
    const cr_sample *earlier = later - 1;
    double share = camrig_max(time - earlier->time, 0) / (later->time - earlier->time);
    if (share >= 1) {
        return later->pose;
    }
    return motion_between(earlier->pose, later->pose, share);
}

static camrig_pose motion_local(const camrig_world *world, const cr_entity *entity) {
    const cr_motion *motion = &entity->motion;
    bool under_way = world->progress < 1 && motion->moved_in == world->span.first;
    double time = under_way ? world->time : world->time - cr_time_left(world);
    camrig_pose pose = motion->sample_count > 0 ? motion_interpolate(motion, time) : entity->def.local;
    return under_way ? motion_between(motion->before, pose, world->progress) : pose;
}

static inline void motion_begin(camrig_world *world, cr_entity *entity) {
    if (entity->motion.moved_in != world->step + 1) {
        entity->motion.moved_in = world->step + 1;
        camrig_pose before = motion_local(world, entity);
        CR_COPY_POSE(&entity->motion.before, &before);
    }
    if (CR_RARELY(entity->carried)) {
        cr_list_as_moved(world, entity);
    }
}

/* The entity, moved to the game's pose; or NULL. */
static inline cr_entity *motion_place(camrig_world *world, camrig_entity entity, camrig_pose pose) {
    cr_entity *found = motion_accept(world, entity, &pose);
    if (found) {
        motion_begin(world, found);
        found->def.local = pose;
    }
    return found;
}

CR_FLATTEN camrig_result camrig_set_entity_pose(camrig_world *world, camrig_entity entity, camrig_vec3 position,
                                                camrig_quat rotation) {
    if (CR_RARELY(world->recording)) {
        return cr_record_set_entity_pose(world, entity, position, rotation);
    }
    cr_entity *found = motion_place(world, entity, (camrig_pose){position, rotation});
    if (!found) {
        return world->error.code;
    }
    found->motion.sample_count = 0;
    return CAMRIG_OK;
}

CR_FLATTEN camrig_result camrig_set_entity_position(camrig_world *world, camrig_entity entity, camrig_vec3 position) {
    if (CR_RARELY(world->recording)) {
        return cr_record_set_entity_position(world, entity, position);
    }
    cr_entity *found = cr_to_write(world, entity.id, CAMRIG_OBJECT_ENTITY);
    if (!found || motion_take_point(world, "position", &position) != CAMRIG_OK) {
        return world->error.code;
    }
    motion_begin(world, found);
    found->def.local.position = position;
    found->motion.sample_count = 0;
    return CAMRIG_OK;
}

camrig_result camrig_push_entity_sample(camrig_world *world, camrig_entity entity, double time, camrig_vec3 position,
                                        camrig_quat rotation) {
    if (CR_RARELY(world->recording)) {
        return cr_record_push_entity_sample(world, entity, time, position, rotation);
    }
    cr_sample sample = {time, {position, rotation}};
    cr_entity *found = motion_accept(world, entity, &sample.pose);
    if (!found) {
        return world->error.code;
    }
    if (!(fabs(time) <= CAMRIG_MAX_MAGNITUDE)) {
        return cr_fail_not_finite(world, "time");
    }
    motion_begin(world, found);
    cr_motion *motion = &found->motion;
    while (motion->sample_count > 0 && motion->samples[motion->sample_count - 1].time >= time) {
        motion->sample_count--;
    }
    if (motion->sample_count == CR_SAMPLES) {
        memmove(motion->samples, motion->samples + 1, (size_t)--motion->sample_count * sizeof sample);
    }
    motion->samples[motion->sample_count++] = sample;
    found->def.local = sample.pose;
    return CAMRIG_OK;
}

camrig_result camrig_teleport_entity(camrig_world *world, camrig_entity entity, camrig_vec3 position,
                                     camrig_quat rotation) {
    if (CR_RARELY(world->recording)) {
        return cr_record_teleport_entity(world, entity, position, rotation);
    }
    cr_entity *found = motion_place(world, entity, (camrig_pose){position, rotation});
    if (!found) {
        return world->error.code;
    }
    found->motion.before = found->def.local;
    for (int i = 0; i < found->motion.sample_count; i++) {
        found->motion.samples[i].pose = found->def.local;
    }
    found->motion.teleports_in = world->step + 1;
    world->revision++;
    return CAMRIG_OK;
}

camrig_result camrig_set_entity_velocity(camrig_world *world, camrig_entity entity, const camrig_vec3 *velocity) {
    camrig_vec3 given = velocity ? *velocity : camrig_v3(0, 0, 0);
    if (CR_RARELY(world->recording)) {
        return cr_record_set_entity_velocity(world, entity, velocity);
    }
    cr_entity *found = cr_to_write(world, entity.id, CAMRIG_OBJECT_ENTITY);
    if (!found || motion_take_point(world, "velocity", &given) != CAMRIG_OK) {
        return world->error.code;
    }
    found->motion.velocity = given;
    found->motion.physical = velocity != NULL;
    return CAMRIG_OK;
}

camrig_result camrig_set_grounded(camrig_world *world, camrig_entity entity, bool grounded) {
    if (world->recording) {
        return cr_record_set_grounded(world, entity, grounded);
    }
    cr_entity *found = cr_to_write(world, entity.id, CAMRIG_OBJECT_ENTITY);
    if (!found) {
        return world->error.code;
    }
    found->def.ground = grounded ? CAMRIG_GROUNDED : CAMRIG_AIRBORNE;
    return CAMRIG_OK;
}

camrig_pose cr_parent_pose(const camrig_world *world, const cr_entity *entity, int view) {
    const cr_entity *parent = cr_parent_entity(entity);
    return parent ? cr_derive_pose(world, parent, view)
                  : cr_instance_in((const cr_camera *)entity->parent, view)->desired;
}

CR_NOINLINE camrig_pose cr_derive_pose(const camrig_world *world, const cr_entity *entity, int view) {
    camrig_pose local = motion_local(world, entity);
    return entity->parent ? camrig_compose(cr_parent_pose(world, entity, view), local) : local;
}

bool cr_jumps(const camrig_world *world, const cr_entity *entity, bool seer_warps) {
    bool warps = false;
    for (; entity; entity = cr_parent_entity(entity)) {
        if (entity->motion.teleports_in == world->step) {
            return true;
        }
        warps |= entity->motion.warps_in == world->step;
    }
    return warps != seer_warps;
}

camrig_result camrig_get_entity_pose(camrig_world *world, camrig_entity entity, camrig_pose *pose) {
    const cr_entity *found = cr_to_read(world, entity.id, CAMRIG_OBJECT_ENTITY);
    if (!found) {
        return world->error.code;
    }
    *pose = camrig_export_pose(world->axes, cr_entity_pose(world, found, 0));
    return CAMRIG_OK;
}
