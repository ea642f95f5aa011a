#include "editor.h"

camrig_result editor_sample_orbit(camrig_world *world, const camrig_value *fields, camrig_orbit_band *rings,
                                  int count) {
    const camrig_table *table = &camrig_orbit_profile_type()->table;
    double units = camrig_get_axes(world).units_per_metre;
    camrig_orbit_profile profile;
    camrig_result result = camrig_read_struct(world, table, fields, NULL, &profile);
    if (result != CAMRIG_OK) {
        return result;
    }
    for (int i = 0; i < count; i++) {
        camrig_orbit_band ring = camrig_evaluate_orbit(&profile, camrig_mix(-90, 90, i / (count - 1.0)), 0);
        rings[i] = (camrig_orbit_band){ring.height * units, ring.radius * units, ring.fov};
    }
    camrig_release_struct(world, table, &profile);
    return CAMRIG_OK;
}

camrig_result editor_sample_noise(camrig_world *world, const camrig_value *fields, double seconds,
                                  camrig_noise *samples, int count) {
    const camrig_table *table = &camrig_noise_profile_type()->table;
    camrig_noise_profile profile;
    camrig_result result = camrig_read_struct(world, table, fields, NULL, &profile);
    if (result != CAMRIG_OK) {
        return result;
    }
    for (int i = 0; i < count; i++) {
        samples[i] = camrig_sample_noise(&profile, 0, seconds * i / (count - 1));
    }
    camrig_release_struct(world, table, &profile);
    return CAMRIG_OK;
}
