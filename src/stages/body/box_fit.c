#include "stages/body/box_fit.h"

/* How far the box reaches from its centre along a vector, times that vector's length. */
static double box_fit_reach(camrig_vec3 size, camrig_vec3 v) {
    return (size.x * fabs(v.x) + size.y * fabs(v.y) + size.z * fabs(v.z)) / 2;
}

typedef struct {
    double distance, slide;
} box_fit_side;

/* Pushes two opposite planes of the frustum against the box, and finds where they meet. `shift` is the lens's, in
 * halves of the picture. */
static box_fit_side box_fit_between(camrig_vec3 size, camrig_vec3 across, camrig_vec3 forward, double tangent,
                                    double fill, double shift) {
    double high = tangent * (shift + fill);
    double low = tangent * (shift - fill);
    double to_high = box_fit_reach(size, camrig_add_scaled(across, forward, -high));
    double to_low = box_fit_reach(size, camrig_add_scaled(across, forward, -low));
    double distance = (to_high + to_low) / (high - low);
    return (box_fit_side){distance, to_high - high * distance};
}

cr_box_fit cr_fit_box(camrig_vec3 size, camrig_quat rotation, const camrig_lens *lens, double aspect, double fill) {
    camrig_vec3 right = camrig_right(rotation);
    camrig_vec3 forward = camrig_forward(rotation);
    camrig_vec3 up = camrig_up(rotation);
    /* A rod that is seen end on has no size to fit. */
    double least = camrig_length(size) / 100;
    if (lens->orthographic) {
        double half_height = camrig_max(box_fit_reach(size, right) / aspect, box_fit_reach(size, up)) / fill;
        return (cr_box_fit){2 * camrig_length(size), camrig_max(half_height, least), -2 * lens->shift_x * aspect,
                            -2 * lens->shift_y};
    }
    double tangent = camrig_tan(lens->fov / 2);
    box_fit_side wide = box_fit_between(size, right, forward, tangent * aspect, fill, 2 * lens->shift_x);
    box_fit_side tall = box_fit_between(size, up, forward, tangent, fill, 2 * lens->shift_y);
    double distance = camrig_max(camrig_max(wide.distance, tall.distance), box_fit_reach(size, forward) * 1.05 + least);
    double half_height = distance * tangent;
    return (cr_box_fit){distance, half_height,
                        wide.slide / half_height - 2 * lens->shift_x * aspect * (1 - wide.distance / distance),
                        tall.slide / half_height - 2 * lens->shift_y * (1 - tall.distance / distance)};
}
