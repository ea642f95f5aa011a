/* Containing stages that give nonsense. */
#ifndef CR_FAULTS_H
#define CR_FAULTS_H

#include "math/pair.h"
#include "world/camera.h"

static inline cr_pair cr_squares(double a, double b) { return cr_pair_mul((cr_pair){a, b}, (cr_pair){a, b}); }

/* The squared length of each. */
static inline cr_pair cr_squared_lengths(const camrig_vec3 *a, const camrig_vec3 *b) {
    return cr_pair_add(cr_pair_add(cr_squares(a->x, b->x), cr_squares(a->y, b->y)), cr_squares(a->z, b->z));
}

static inline bool cr_are_unit(const camrig_quat *a, const camrig_quat *b) {
    cr_pair squared = cr_pair_add(cr_pair_add(cr_squares(a->x, b->x), cr_squares(a->y, b->y)),
                                  cr_pair_add(cr_squares(a->z, b->z), cr_squares(a->w, b->w)));
    return cr_holds_in_both(cr_pair_less(cr_pair_abs(cr_pair_sub(squared, cr_twice(1))), cr_twice(1e-9)));
}

/* False for NaN too. The bound on sizes leaves room for sums of values that are each within range. It runs after
 * every stage, so it takes two numbers at a time. */
static inline bool cr_is_usable(const camrig_shot *shot) {
    const camrig_lens *lens = &shot->lens;
    cr_pair extras = cr_pair_add(
        cr_pair_add((cr_pair){lens->focus_distance, lens->aperture}, (cr_pair){lens->shift_x, lens->shift_y}),
        cr_pair_add((cr_pair){lens->custom[0], lens->custom[1]}, (cr_pair){lens->custom[2], lens->custom[3]}));
    cr_pair size = cr_pair_add(cr_pair_abs(extras), (cr_pair){lens->far_plane, lens->half_height});
    size = cr_pair_add(size, cr_squares(shot->input_turn, lens->roll));
    size = cr_pair_add(size, cr_squared_lengths(&shot->input_shift, &shot->sight_offset));
    size = cr_pair_add(size, cr_squared_lengths(&shot->look_at, &shot->body_anchor));
    return cr_first(size) + cr_second(size) + camrig_dot(shot->position, shot->position) < 1e30 &&
           lens->half_height > 0 && lens->near_plane > 0 && lens->far_plane > lens->near_plane &&
           fabs(lens->fov - 90) < 90 && cr_are_unit(&shot->rotation, &shot->frame);
}

/* Mends the shot, and rests the slot's stage. */
CR_INTERNAL void cr_contain_fault(cr_instance *instance, cr_slot *slot, const camrig_pose *before, camrig_shot *shot);

/* After any hook that may write to the shot. */
static inline void cr_vet_shot(cr_instance *instance, cr_slot *slot, const camrig_pose *before, camrig_shot *shot) {
    if (CR_RARELY(!cr_is_usable(shot))) {
        cr_contain_fault(instance, slot, before, shot);
    }
}

/* Of a stage that does not run: whether it keeps its last pose, as after a fault or the loss of its target. */
static inline bool cr_slot_holds(const cr_slot *slot) {
    return slot->definition->enabled && (slot->faulted || slot->stage.target->present);
}

/* In place of a stage that does not run. */
CR_INTERNAL void cr_hold_stage(const cr_slot *slot, camrig_shot *shot);

#endif
