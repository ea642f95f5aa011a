/* Impulses and signals, which wait in the world for the coming step. */
#include "camrig/curves.h"
#include "world/camera.h"

static camrig_result signals_queue(camrig_world *world, const cr_queued_signal *queued) {
    if (world->stepping) {
        return cr_fail_busy(world);
    }
    if (world->signal_count == CAMRIG_MAX_SIGNALS) {
        return camrig_fail(&world->error, CAMRIG_LIMIT, "", "at most %d impulses and signals fit between two steps",
                           CAMRIG_MAX_SIGNALS);
    }
    world->signals[world->signal_count++] = *queued;
    world->revision++;
    return CAMRIG_OK;
}

camrig_result camrig_send_signal(camrig_world *world, camrig_camera camera, const char *name, double value) {
    if (world->recording) {
        return cr_record_send_signal(world, camera, name, value);
    }
    cr_queued_signal queued = {camera, {.value = value}};
    if (!(fabs(value) <= CAMRIG_MAX_MAGNITUDE)) {
        return cr_fail_not_finite(world, "value");
    }
    if (cr_reach_to_write(world, camera).count == 0 ||
        cr_take_name(world, "name", name, &queued.signal.name) != CAMRIG_OK) {
        return world->error.code;
    }
    return signals_queue(world, &queued);
}

static camrig_result signals_check_strength(camrig_world *world, double strength) {
    return strength >= 0 && strength <= 1e6
               ? CAMRIG_OK
               : camrig_fail(&world->error, CAMRIG_INVALID, "strength", "it must be from 0 to 1000000");
}

camrig_result camrig_trigger_impulse(camrig_world *world, camrig_camera camera, double strength) {
    camrig_result result = signals_check_strength(world, strength);
    return result == CAMRIG_OK ? camrig_send_signal(world, camera, "impulse", strength) : result;
}

camrig_impulse camrig_default_impulse(void) {
    return (camrig_impulse){.radius = 20, .strength = 1, .falloff = CAMRIG_EASE_IN_QUADRATIC};
}

camrig_result camrig_emit_impulse(camrig_world *world, const camrig_impulse *impulse) {
    if (world->recording) {
        return cr_record_emit_impulse(world, impulse);
    }
    cr_queued_signal queued = {.signal = {.name = {"impulse"},
                                          .value = impulse->strength,
                                          .position = camrig_import_point(world->axes, impulse->position),
                                          .direction = camrig_import_direction(world->axes, impulse->direction),
                                          .radius = impulse->radius / world->axes.units_per_metre,
                                          .falloff = impulse->falloff}};
    const camrig_signal *signal = &queued.signal;
    if (!camrig_in_range(signal->position) || !camrig_in_range(signal->direction)) {
        return cr_fail_not_finite(world, camrig_in_range(signal->position) ? "direction" : "position");
    }
    if (!(signal->radius > 0 && signal->radius <= CAMRIG_MAX_MAGNITUDE)) {
        return camrig_fail(&world->error, CAMRIG_INVALID, "radius", "it must be finite and above 0");
    }
    if (signals_check_strength(world, signal->value) != CAMRIG_OK) {
        return CAMRIG_INVALID;
    }
    if ((unsigned)signal->falloff >= CAMRIG_CURVE_COUNT) {
        return camrig_fail(&world->error, CAMRIG_INVALID, "falloff", "it is not a curve");
    }
    if (impulse->channel && cr_take_name(world, "channel", impulse->channel, &queued.signal.channel) != CAMRIG_OK) {
        return world->error.code;
    }
    return signals_queue(world, &queued);
}
