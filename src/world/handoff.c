/* Making a steered camera look exactly where it is told to. The stage that takes the facing need not be the one that
 * turns the camera, as with an orbit and its aim, so body and aim are tried out and the facing is corrected. */
#include "world/slots.h"
#include "world/tick.h"

enum { HANDOFF_TRIALS = 5 };

/* Degrees that count as no miss, and as no gain: otherwise rounding would choose between equal trials. */
#define HANDOFF_FINE 1e-6

/* One angle's search. */
typedef struct {
    double asked, best, least_miss;
} handoff_search;

static camrig_angles handoff_angles(const camrig_shot *shot, camrig_quat rotation) {
    return camrig_to_euler(camrig_rotation_into_frame(shot, rotation), NULL);
}

static camrig_angles handoff_sight(const camrig_shot *shot, camrig_angles fallback) {
    camrig_vec3 sight = camrig_sub(shot->look_at, camrig_add(shot->position, shot->sight_offset));
    return camrig_angles_toward(camrig_into_frame(shot, sight), fallback);
}

/* A camera that a wall lifts looks further down. Left out, that tilt would be added again with each handoff. */
static void handoff_try_collision(cr_instance *instance, const camrig_context *context, camrig_shot *shot) {
    camrig_angles facing = handoff_angles(shot, shot->rotation);
    camrig_angles before = handoff_sight(shot, facing);
    for (size_t i = instance->aimed_count; i < instance->slot_count; i++) {
        cr_slot *slot = &instance->slots[i];
        if (slot->runs && slot->stage.type->phase == CAMRIG_PHASE_COLLIDE && slot->stage.type->evaluate) {
            slot->stage.type->evaluate(&slot->stage, context, shot);
            cr_reset_state(slot);
        }
    }
    camrig_angles after = handoff_sight(shot, before);
    if (after.yaw != before.yaw || after.pitch != before.pitch) {
        facing = (camrig_angles){facing.yaw + after.yaw - before.yaw, facing.pitch + after.pitch - before.pitch};
        shot->rotation = camrig_rotation_from_frame(shot, camrig_from_angles(facing));
    }
}

static camrig_shot handoff_try(cr_instance *instance, const camrig_context *context, camrig_shot shot) {
    shot.position = instance->authored_pose.position;
    shot.lens = instance->authored_lens;
    shot.frame = instance->own_frame;
    shot.turned = true;
    shot.boomless = false;
    shot.sight_offset = camrig_v3(0, 0, 0);
    shot.rotation = camrig_rotation_from_frame(&shot, instance->authored_pose.rotation);
    for (cr_slot *slot = instance->slots; slot < instance->slots + instance->aimed_count; slot++) {
        const camrig_stage_type *type = slot->stage.type;
        if (slot->runs && type->evaluate) {
            if (type->adopt_pose) {
                type->adopt_pose(&slot->stage, context, &shot, &instance->handoff);
            }
            type->evaluate(&slot->stage, context, &shot);
            cr_reset_state(slot);
        }
    }
    if (shot.has_look_at) {
        handoff_try_collision(instance, context, &shot);
    }
    return shot;
}

static void handoff_learn(handoff_search *search, double miss) {
    if (fabs(miss) < search->least_miss - HANDOFF_FINE) {
        search->best = search->asked;
        search->least_miss = fabs(miss);
    }
    search->asked += fabs(miss) <= 180 ? miss : 0;
}

void cr_match_facing(cr_instance *instance) {
    camrig_orbit orbit;
    if (!instance->handoff.has_facing || !cr_find_orbit(instance, true, &orbit)) {
        return;
    }
    camrig_context context = instance->context;
    context.elapsed = context.dt = 0;
    context.input = (camrig_input){0};
    camrig_quat facing = instance->handoff.facing;
    camrig_shot shot = instance->shot;
    handoff_search yaw = {.least_miss = INFINITY};
    handoff_search pitch = yaw;
    bool done = false;
    for (int trial = 0; !done; trial++) {
        shot = handoff_try(instance, &context, shot);
        camrig_angles wanted = handoff_angles(&shot, facing);
        if (trial == 0) {
            yaw.asked = yaw.best = wanted.yaw;
            pitch.asked = pitch.best = wanted.pitch;
        }
        if (instance->centres_point) {
            camrig_vec3 from = cr_turning_point((camrig_pose){shot.position, shot.rotation}, shot.body_anchor);
            wanted = camrig_angles_toward(camrig_into_frame(&shot, camrig_sub(instance->centred_point, from)), wanted);
        }
        camrig_angles got = handoff_angles(&shot, shot.rotation);
        handoff_learn(&yaw, camrig_wrap(wanted.yaw - got.yaw));
        handoff_learn(&pitch, wanted.pitch - got.pitch);
        pitch.asked = camrig_clamp(pitch.asked, -90, 90);
        done = trial + 1 == HANDOFF_TRIALS || yaw.least_miss + pitch.least_miss < HANDOFF_FINE;
        camrig_angles next = done ? (camrig_angles){yaw.best, pitch.best} : (camrig_angles){yaw.asked, pitch.asked};
        instance->handoff.facing = camrig_multiply(shot.frame, camrig_from_angles(next));
    }
    /* An orbit reads from these where its aim looks. */
    instance->shot.look_at = shot.look_at;
    instance->shot.has_look_at = shot.has_look_at;
}
