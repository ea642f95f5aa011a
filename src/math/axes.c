#include "camrig/axes.h"

camrig_axes camrig_default_axes(void) { return (camrig_axes){CAMRIG_Z_UP, 1}; }

const char *const *camrig_convention_names(void) {
    static const char *const names[] = {"z_up", "y_up", "unity", "unreal", "2d", "2d_y_down", NULL};
    return names;
}

bool camrig_is_left_handed(camrig_axes axes) {
    return axes.convention == CAMRIG_UNITY || axes.convention == CAMRIG_UNREAL;
}

bool camrig_is_2d(camrig_axes axes) { return axes.convention == CAMRIG_2D || axes.convention == CAMRIG_2D_Y_DOWN; }

/* Each convention is a quarter turn about X, one way or the other, or a swap, so export is import the other way.
 * Subtracting from 0 never gives a negative zero. */
static camrig_vec3 axes_permute(camrig_convention convention, camrig_vec3 v, bool importing) {
    if (convention == CAMRIG_Z_UP) {
        return v;
    }
    if (convention == CAMRIG_UNITY) {
        return camrig_v3(v.x, v.z, v.y);
    }
    if (convention == CAMRIG_UNREAL) {
        return camrig_v3(v.y, v.x, v.z);
    }
    return (convention == CAMRIG_2D_Y_DOWN) == importing ? camrig_v3(v.x, v.z, 0 - v.y) : camrig_v3(v.x, 0 - v.z, v.y);
}

/* A rotation's axis is a pseudovector: a mirror reverses it. */
static camrig_quat axes_permute_rotation(camrig_axes axes, camrig_quat q, bool importing) {
    camrig_vec3 axis = axes_permute(axes.convention, camrig_v3(q.x, q.y, q.z), importing);
    if (camrig_is_left_handed(axes)) {
        axis = camrig_sub(camrig_v3(0, 0, 0), axis);
    }
    return camrig_q(axis.x, axis.y, axis.z, q.w);
}

camrig_vec3 camrig_import_direction(camrig_axes axes, camrig_vec3 direction) {
    return axes_permute(axes.convention, direction, true);
}

camrig_vec3 camrig_export_direction(camrig_axes axes, camrig_vec3 direction) {
    return axes_permute(axes.convention, direction, false);
}

camrig_vec3 camrig_import_point(camrig_axes axes, camrig_vec3 point) {
    double units = axes.units_per_metre;
    camrig_vec3 v = camrig_import_direction(axes, point);
    return units == 1 ? v : camrig_v3(v.x / units, v.y / units, v.z / units);
}

camrig_vec3 camrig_export_point(camrig_axes axes, camrig_vec3 point) {
    return camrig_scale(camrig_export_direction(axes, point), axes.units_per_metre);
}

camrig_quat camrig_import_rotation(camrig_axes axes, camrig_quat rotation) {
    return axes_permute_rotation(axes, rotation, true);
}

camrig_quat camrig_export_rotation(camrig_axes axes, camrig_quat rotation) {
    return axes_permute_rotation(axes, rotation, false);
}

camrig_pose camrig_import_pose(camrig_axes axes, camrig_pose pose) {
    return (camrig_pose){camrig_import_point(axes, pose.position), camrig_import_rotation(axes, pose.rotation)};
}

camrig_pose camrig_export_pose(camrig_axes axes, camrig_pose pose) {
    return (camrig_pose){camrig_export_point(axes, pose.position), camrig_export_rotation(axes, pose.rotation)};
}
