/* Moves colliders. A shape stays as it was given, and queries are brought into its pose. */
#include "geometry/collider_slots.h"

cr_bounds cr_collider_bounds(const cr_collider *collider) {
    if (collider->kind == CR_TRIANGLES) {
        return cr_mesh_bounds(&collider->as.mesh);
    }
    const cr_shape *solid = &collider->as.solid;
    camrig_vec3 reach = {solid->radius, solid->radius, solid->radius};
    return (cr_bounds){camrig_sub(cr_lowest(solid->a, solid->b), reach),
                       camrig_add(cr_highest(solid->a, solid->b), reach)};
}

static cr_bounds placing_bounds(cr_bounds local, camrig_pose pose) {
    camrig_vec3 half = camrig_scale(camrig_sub(local.max, local.min), 0.5);
    camrig_vec3 middle = camrig_add(local.min, half);
    double slack = CAMRIG_TOUCH + 1e-13 * (camrig_length(half) + camrig_length(middle) + camrig_length(pose.position));
    camrig_vec3 reach = camrig_add(cr_turned_reach(pose.rotation, half), camrig_v3(slack, slack, slack));
    camrig_vec3 centre = camrig_transform(pose, middle);
    return (cr_bounds){camrig_sub(centre, reach), camrig_add(centre, reach)};
}

void cr_place_collider(cr_colliders *colliders, cr_collider *collider, camrig_pose pose) {
    collider->pose = pose;
    collider->is_posed = true;
    cr_box_tree_move(&colliders->tree, collider->leaf, placing_bounds(cr_collider_bounds(collider), pose));
}

void cr_colliders_shift(cr_colliders *colliders, camrig_vec3 shift) {
    for (uint32_t slot = 0; slot < colliders->slot_count; slot++) {
        cr_collider *collider = &colliders->slots[slot];
        if (collider->leaf) {
            camrig_pose pose = {camrig_add(collider->pose.position, shift), collider->pose.rotation};
            cr_place_collider(colliders, collider, pose);
        }
    }
}
