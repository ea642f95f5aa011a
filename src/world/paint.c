/* Shapes for `draw` hooks, made of lines. */
#include "camrig/services.h"

void camrig_paint_circle(const camrig_painter *painter, camrig_vec3 centre, camrig_vec3 u, camrig_vec3 v,
                         uint32_t colour) {
    enum { SIDES = 24 };
    camrig_vec3 from = camrig_add(centre, u);
    for (int i = 1; i <= SIDES; i++) {
        double sine;
        double cosine;
        camrig_sincos(360.0 * i / SIDES, &sine, &cosine);
        camrig_vec3 to = camrig_add_scaled(camrig_add_scaled(centre, u, cosine), v, sine);
        painter->line(painter->user, from, to, colour);
        from = to;
    }
}

void camrig_paint_sphere(const camrig_painter *painter, camrig_vec3 centre, double radius, uint32_t colour) {
    const camrig_vec3 axes[] = {{radius, 0, 0}, {0, radius, 0}, {0, 0, radius}};
    for (int i = 0; i < 3; i++) {
        camrig_paint_circle(painter, centre, axes[i], axes[(i + 1) % 3], colour);
    }
}

void camrig_paint_capsule(const camrig_painter *painter, camrig_vec3 from, camrig_vec3 to, double radius,
                          uint32_t colour) {
    camrig_paint_sphere(painter, from, radius, colour);
    if (camrig_same_vec3(from, to)) {
        return;
    }
    camrig_paint_sphere(painter, to, radius, colour);
    camrig_vec3 up = {0, 0, 1};
    camrig_quat lean = camrig_arc(up, camrig_normalize(camrig_sub(to, from), up));
    for (int i = 0; i < 4; i++) {
        camrig_vec3 side = camrig_rotate(lean, camrig_scale(camrig_direction((camrig_angles){90.0 * i, 0}), radius));
        painter->line(painter->user, camrig_add(from, side), camrig_add(to, side), colour);
    }
}

static camrig_vec3 paint_corner(camrig_pose pose, camrig_vec3 size, unsigned corner) {
    return camrig_transform(pose, camrig_v3(size.x * (corner & 1U ? 0.5 : -0.5), size.y * (corner & 2U ? 0.5 : -0.5),
                                            size.z * (corner & 4U ? 0.5 : -0.5)));
}

void camrig_paint_box(const camrig_painter *painter, camrig_pose pose, camrig_vec3 size, uint32_t colour) {
    for (unsigned corner = 0; corner < 8; corner++) {
        for (unsigned axis = 1; axis < 8; axis *= 2) {
            if (!(corner & axis)) {
                painter->line(painter->user, paint_corner(pose, size, corner), paint_corner(pose, size, corner | axis),
                              colour);
            }
        }
    }
}
