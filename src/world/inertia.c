#include "world/inertia.h"

#include "math/copy.h"

/* Seconds. */
#define INERTIA_LEAST_HALFLIFE 0.1
/* In metres and degrees, and in those a second: an offset this small is over. */
#define INERTIA_END 1e-6

typedef union {
    cr_offset offset;
    double channels[sizeof(cr_offset) / sizeof(double)];
} inertia_numbers;

CR_NOINLINE void cr_absorb_place(cr_inertia *inertia, const camrig_shot *shot, const camrig_lens *authored,
                                 double halflife) {
    cr_offset *offset = &inertia->offset;
    offset->position = camrig_sub(inertia->last.position, shot->position);
    offset->look_at = camrig_sub(inertia->last.look_at, shot->look_at);
    offset->fov = inertia->last.fov - (shot->lens.fov - authored->fov);
    offset->half_height = inertia->last.half_height - (shot->lens.half_height - authored->half_height);
    inertia->halflife = camrig_max(halflife, INERTIA_LEAST_HALFLIFE);
}

static camrig_quat inertia_yawed(camrig_quat rotation, double yaw) {
    return camrig_multiply(camrig_from_angles((camrig_angles){yaw, 0}), rotation);
}

CR_NOINLINE void cr_absorb_rotation(cr_inertia *inertia, const camrig_shot *shot) {
    camrig_quat was = camrig_rotation_into_frame(shot, inertia->last.rotation);
    camrig_quat is = camrig_rotation_into_frame(shot, shot->rotation);
    inertia->offset.yaw = camrig_wrap(camrig_to_euler(was, NULL).yaw - camrig_to_euler(is, NULL).yaw);
    camrig_quat tilt = camrig_multiply(camrig_inverse(inertia_yawed(is, inertia->offset.yaw)), was);
    inertia->offset.tilt = camrig_scale(camrig_v3(tilt.x, tilt.y, tilt.z), 1 / (tilt.w + (tilt.w < 0 ? -1 : 1)));
    if (inertia->halflife == 0) {
        inertia->own_look_at = inertia->last.look_at;
        inertia->halflife = INERTIA_LEAST_HALFLIFE;
    }
}

CR_NOINLINE void cr_drop_inertia(cr_inertia *inertia) { *inertia = (cr_inertia){.last = inertia->last}; }

/* By a spring, so that the speed has no jump either. */
CR_NOINLINE void cr_decay_inertia(cr_inertia *inertia, double elapsed) {
    camrig_spring spring = camrig_make_spring(inertia->halflife, elapsed);
    inertia_numbers offset = {inertia->offset};
    inertia_numbers velocity = {inertia->velocity};
    double size = 0;
    for (size_t i = 0; i < CAMRIG_COUNT(offset.channels); i++) {
        camrig_step_spring(&spring, &offset.channels[i], &velocity.channels[i], 0, 0);
        size += fabs(offset.channels[i]) + fabs(velocity.channels[i]);
    }
    inertia->offset = offset.offset;
    inertia->velocity = velocity.offset;
    if (size < INERTIA_END) {
        cr_drop_inertia(inertia);
    }
}

void cr_offset_place(cr_inertia *inertia, camrig_shot *shot, const camrig_lens *authored) {
    const cr_offset *offset = &inertia->offset;
    camrig_lens *lens = &shot->lens;
    if (CR_RARELY(inertia->halflife > 0)) {
        inertia->own_look_at = shot->look_at;
        shot->position = camrig_add(shot->position, offset->position);
        shot->look_at = camrig_add(shot->look_at, offset->look_at);
        lens->fov = camrig_clamp(lens->fov + offset->fov, 0.1, 179);
        lens->half_height = camrig_max(lens->half_height + offset->half_height, 1e-4);
    }
    cr_copy_vec3(&inertia->last.position, &shot->position);
    cr_copy_vec3(&inertia->last.look_at, &shot->look_at);
    inertia->last.fov = lens->fov - authored->fov;
    inertia->last.half_height = lens->half_height - authored->half_height;
}

void cr_offset_rotation(cr_inertia *inertia, camrig_shot *shot) {
    if (CR_RARELY(inertia->halflife > 0)) {
        camrig_vec3 p = inertia->offset.tilt;
        camrig_quat tilt = camrig_normalize_quat(camrig_q(2 * p.x, 2 * p.y, 2 * p.z, 1 - camrig_dot(p, p)));
        camrig_quat yawed = inertia_yawed(camrig_rotation_into_frame(shot, shot->rotation), inertia->offset.yaw);
        shot->rotation = camrig_rotation_from_frame(shot, camrig_multiply(yawed, tilt));
    }
    cr_copy_quat(&inertia->last.rotation, &shot->rotation);
}
