#include "stages/keep_in_view.h"

#include "camrig/curves.h"
#include "stages/screen.h"

/* It tilts no farther, so that the heading keeps its meaning. */
#define KEEP_STEEPEST 85.0
/* Distances from the camera, in the first subject's radii. */
#define KEEP_NEAR 1.3
#define KEEP_CLEAR 1.8
#define KEEP_APART 3.0

/* Along one axis of the screen, in degrees: where a subject is, and half its size; or the same of the screen. */
typedef struct {
    double place, size;
} keep_span;

/* From the slopes of the screen's middle, and of half its size. */
static keep_span keep_screen(double middle, double reach) {
    double high = camrig_atan2(middle + reach, 1);
    double low = -camrig_atan2(reach - middle, 1);
    return (keep_span){(high + low) / 2, (high - low) / 2};
}

/* Measured from the `middle` of the screen. */
static keep_span keep_span_of(const camrig_shot *shot, cr_view_sphere subject, bool sideways, double middle) {
    camrig_vec3 local = camrig_unrotate(shot->rotation, camrig_sub(subject.centre, shot->position));
    double distance = camrig_length(local);
    keep_span span = {sideways ? camrig_atan2(-local.x, sqrt(local.y * local.y + local.z * local.z))
                               : camrig_atan2(local.z, local.y),
                      camrig_atan2(subject.radius, distance)};
    /* One that is behind the camera or all but inside it has no side to turn toward, so it fades to the middle. */
    double weight = camrig_clamp(2 * local.y / (distance + CAMRIG_TOUCH) + 1, 0, 1) * camrig_min(distance / 0.5, 1);
    span.place = (span.place - middle) * camrig_ease(CAMRIG_SMOOTHSTEP, weight);
    return span;
}

/* The first subject's size gives way first, then the second's, and then the second subject. */
static double keep_turn(keep_span first, keep_span second, double half_screen) {
    double least = camrig_max(first.place + first.size, second.place + second.size) - half_screen;
    double most = camrig_min(first.place - first.size, second.place - second.size) + half_screen;
    double turn = least <= most ? camrig_clamp(0, least, most) : (least + most) / 2;
    double slack = camrig_max(half_screen - second.size, 0);
    turn = camrig_clamp(turn, second.place - slack, second.place + slack);
    double lowest = camrig_max(first.place, second.place) - half_screen;
    double highest = camrig_min(first.place, second.place) + half_screen;
    turn = camrig_clamp(turn, camrig_min(lowest, highest), camrig_max(lowest, highest));
    return camrig_clamp(turn, first.place - half_screen, first.place + half_screen);
}

/* From 0 within `from` to 1 beyond `to`. */
static double keep_farness(const camrig_shot *shot, camrig_vec3 point, double from, double to) {
    double share = (camrig_distance(point, shot->position) - from) / (to - from + CAMRIG_TOUCH);
    return camrig_ease(CAMRIG_SMOOTHSTEP, camrig_clamp(share, 0, 1));
}

/* A first subject that is all but under the camera would swing the view about and draw it to the floor. Unless the
 * second is down there too, the first then turns the view no more, and tilts it only as far as leaves the second whole.
 */
static double keep_turn_along(const camrig_shot *shot, cr_view_sphere first, cr_view_sphere second, bool sideways,
                              keep_span screen) {
    keep_span other = keep_span_of(shot, second, sideways, screen.place);
    double turn = keep_turn(keep_span_of(shot, first, sideways, screen.place), other, screen.size);
    double slack = camrig_max(screen.size - other.size, 0);
    double gives_way = (1 - keep_farness(shot, first.centre, KEEP_NEAR * first.radius, KEEP_CLEAR * first.radius)) *
                       keep_farness(shot, second.centre, KEEP_CLEAR * first.radius, KEEP_APART * first.radius);
    return camrig_mix(turn, camrig_clamp(sideways ? 0 : turn, other.place - slack, other.place + slack), gives_way);
}

static double keep_slope_along(const camrig_shot *shot, cr_view_sphere first, cr_view_sphere second, bool sideways) {
    double place = keep_span_of(shot, first, sideways, 0).place;
    keep_span other = keep_span_of(shot, second, sideways, 0);
    double apart = camrig_max(place, other.place + other.size) - camrig_min(place, other.place - other.size);
    return camrig_tan(camrig_min(apart / 2, KEEP_STEEPEST));
}

double cr_slope_to_keep(const camrig_shot *shot, double aspect, cr_view_sphere first, cr_view_sphere second) {
    return camrig_max(keep_slope_along(shot, first, second, true) / aspect,
                      keep_slope_along(shot, first, second, false));
}

void cr_keep_in_view(camrig_shot *shot, const camrig_context *context, double fill, cr_view_sphere first,
                     cr_view_sphere second, double strength) {
    if (shot->lens.orthographic) {
        return;
    }
    double tangent = camrig_tan(shot->lens.fov / 2);
    double slope = fill * tangent;
    camrig_vec3 middle =
        cr_before_roll(context, shot, camrig_scale(cr_screen_middle(&shot->lens, context->aspect), tangent));
    double yaw = strength * keep_turn_along(shot, first, second, true, keep_screen(-middle.x, slope * context->aspect));
    if (yaw != 0) {
        camrig_vec3 up = camrig_from_frame(shot, camrig_v3(0, 0, 1));
        shot->rotation = camrig_multiply(camrig_axis_angle(up, yaw), shot->rotation);
    }
    double tilt = strength * keep_turn_along(shot, first, second, false, keep_screen(middle.z, slope));
    if (tilt != 0) {
        double pitch = camrig_to_euler(camrig_rotation_into_frame(shot, shot->rotation), NULL).pitch;
        tilt = camrig_clamp(tilt, camrig_min(-KEEP_STEEPEST - pitch, 0), camrig_max(KEEP_STEEPEST - pitch, 0));
        shot->rotation = camrig_multiply(shot->rotation, camrig_axis_angle(camrig_v3(1, 0, 0), tilt));
    }
}
