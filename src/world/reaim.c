/* The re-aim: a camera that Reposition has moved keeps its subject where it was on the screen. */
#include "math/bearing.h"
#include "math/vectors.h"
#include "world/faults.h"
#include "world/tick.h"

static double reaim_roll_of(const camrig_shot *shot, camrig_quat rotation) {
    double roll = 0;
    (void)camrig_to_euler(camrig_rotation_into_frame(shot, rotation), &roll);
    return roll;
}

/* The aim, or else the body. */
static cr_slot *reaim_turner(const cr_instance *instance) {
    for (size_t i = instance->aimed_count; i-- > 0;) {
        if (instance->slots[i].runs && instance->slots[i].stage.routing) {
            return &instance->slots[i];
        }
    }
    return NULL;
}

/* Limits are on yaw and pitch, so the roll that the turn phase added is put back. */
void cr_limit_aim(cr_instance *instance) {
    camrig_shot *shot = &instance->shot;
    cr_slot *slot = reaim_turner(instance);
    if (slot && slot->stage.type->limit_aim) {
        camrig_pose before = cr_final_pose(instance);
        double roll = reaim_roll_of(shot, before.rotation) - reaim_roll_of(shot, instance->reaimed);
        shot->rotation = camrig_roll(shot->rotation, -roll);
        slot->stage.type->limit_aim(&slot->stage, &instance->context, shot);
        shot->rotation = camrig_roll(shot->rotation, roll);
        cr_vet_shot(instance, slot, &before, shot);
    }
}

static camrig_vec3 reaim_origin(const camrig_shot *shot) { return camrig_add(shot->position, shot->sight_offset); }

/* The change in yaw and pitch toward the look-at point. Straight above it, the view's own yaw counts as the bearing. */
static camrig_angles reaim_wanted(const cr_instance *instance, camrig_quat rotation, bool *near_pole) {
    const camrig_shot *shot = &instance->shot;
    camrig_vec3 forward = camrig_forward(rotation);
    camrig_vec3 was =
        cr_steady_sight(camrig_into_frame(shot, camrig_sub(shot->look_at, instance->desired.position)), forward);
    camrig_vec3 is = cr_steady_sight(camrig_into_frame(shot, camrig_sub(shot->look_at, reaim_origin(shot))), forward);
    cr_bearing before = {{1, 1}, {0, 0}};
    if (was.x * was.x + was.y * was.y < 1e-12) {
        before = cr_bearing_of(cr_pair_of_angles(camrig_to_euler(rotation, NULL)));
    }
    cr_bearing from = cr_bearing_toward(was, before);
    cr_bearing to = cr_bearing_toward(is, from);
    *near_pole = cr_nears_pole(from) || cr_nears_pole(to);
    return cr_angles_of_pair(cr_degrees_of(cr_bearing_minus(to, from)));
}

static void reaim_turn(cr_instance *instance, camrig_quat rotation) {
    bool near_pole = false;
    camrig_angles wanted = reaim_wanted(instance, rotation, &near_pole);
    camrig_heading heading = {instance->reaim.yaw, instance->reaim_catching_up && !instance->shot.cut};
    camrig_turn_heading(&heading, wanted.yaw, near_pole && !instance->shot.cut, instance->context.elapsed);
    instance->reaim = (camrig_angles){heading.yaw, wanted.pitch};
    instance->reaim_catching_up = heading.catching_up;
}

static bool reaim_is_idle(const cr_instance *instance) {
    return camrig_same_vec3(reaim_origin(&instance->shot), instance->desired.position) && instance->reaim.yaw == 0;
}

/* Turns about the frame's up and the camera's right, which leaves the aim's own lag alone. */
static bool reaim_follow_subject(cr_instance *instance) {
    camrig_shot *shot = &instance->shot;
    if (!shot->has_look_at || reaim_is_idle(instance)) {
        return false;
    }
    camrig_quat rotation = camrig_rotation_into_frame(shot, shot->rotation);
    reaim_turn(instance, rotation);
    /* A turn by nothing still rounds, and a step of length 0 would not repeat it. */
    if (reaim_is_idle(instance)) {
        return false;
    }
    rotation = cr_turn_by_bearing(rotation, cr_bearing_of(cr_pair_of_angles(instance->reaim)));
    shot->rotation = camrig_rotation_from_frame(shot, rotation);
    return true;
}

/* Collision has made room for the lens as it was, so a wider one brings its near plane closer. */
static void reaim_keep_near_plane_clear(cr_instance *instance, const camrig_lens *was) {
    camrig_lens *lens = &instance->shot.lens;
    double aspect = instance->context.aspect;
    if (lens->fov > was->fov && cr_has_collision(instance)) {
        lens->near_plane *= camrig_min(camrig_near_reach(was, aspect) / camrig_near_reach(lens, aspect), 1);
    }
}

bool cr_reaim(cr_instance *instance) {
    bool turned = reaim_follow_subject(instance);
    for (cr_slot *slot = instance->slots; slot < instance->slots + instance->slot_count; slot++) {
        if (slot->runs && slot->stage.type->reframe) {
            camrig_pose before = cr_final_pose(instance);
            camrig_lens lens = instance->shot.lens;
            slot->stage.type->reframe(&slot->stage, &instance->context, instance->inertia.last.position,
                                      &instance->shot);
            cr_vet_shot(instance, slot, &before, &instance->shot);
            reaim_keep_near_plane_clear(instance, &lens);
        }
    }
    return turned;
}
