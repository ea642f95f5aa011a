#include "stages/steering_range.h"

#include "stages/body/orbit_profile.h"

/* Where a surface hardly rises, a degree of the view moves the camera by no more than this much pitch. */
#define RANGE_MOST_PITCH_PER_DEGREE 12.0

double cr_pitch_after_travel(const cr_steering_range *range, double pitch, double travel) {
    if (travel == 0) {
        return pitch;
    }
    double total = cr_pitch_travel(range, pitch) + travel;
    double per_degree = total < 0 ? range->below : range->above;
    return per_degree > 0 ? total / per_degree : 0;
}

double cr_pitch_after_tilt(const cr_steering_range *range, double pitch, double degrees) {
    if (!range->profile || degrees == 0) {
        return range->orbits ? pitch - degrees : pitch + degrees;
    }
    double elevation = cr_orbit_elevation(range->profile, range->lift, pitch) - degrees;
    double most = RANGE_MOST_PITCH_PER_DEGREE * fabs(degrees);
    return camrig_clamp(cr_orbit_pitch_for(range->profile, range->lift, pitch, elevation), pitch - most, pitch + most);
}

double cr_allowed_yaw(const cr_steering_range *range, double yaw) {
    double middle = (range->yaw_min + range->yaw_max) / 2;
    return cr_yaw_is_free(range) ? camrig_wrap(yaw)
                                 : camrig_clamp(middle + camrig_wrap(yaw - middle), range->yaw_min, range->yaw_max);
}

camrig_angles cr_view_of_orbit(const cr_steering_range *range, camrig_orbit orbit) {
    double elevation = range->profile ? cr_orbit_elevation(range->profile, range->lift, orbit.pitch) : orbit.pitch;
    return (camrig_angles){orbit.yaw + 90, -elevation};
}

camrig_angles cr_angles_for_view(const cr_steering_range *range, camrig_angles view) {
    camrig_angles own = range->orbits ? (camrig_angles){view.yaw - 90, 0 - view.pitch} : view;
    double pitch = range->profile ? cr_orbit_pitch_for(range->profile, range->lift, 0, own.pitch) : own.pitch;
    return (camrig_angles){cr_allowed_yaw(range, own.yaw - range->centre.yaw),
                           camrig_clamp(pitch, range->pitch_min, range->pitch_max)};
}
