/* Writes down a world's calls and the answers of its physics. */
#include "record/tape.h"
#include "snapshot/hash.h"
#include "world/world.h"

struct cr_recording {
    cr_tap tap;
    camrig_world *world;
    const camrig_edit_options *options; /* the game's, in a call that may ask for profiles */
    bool wrote_sources;
    cr_tape_writer tape;
};

/* The game's physics may itself ask the world, which a replay will not. Returns whether it is at fault already. */
static bool recorder_ask(const cr_recording *recording) {
    recording->world->tap = NULL;
    return recording->world->physics_at_fault;
}

static void recorder_answer(cr_recording *recording, cr_call *answer, bool was_at_fault) {
    recording->world->tap = &recording->tap;
    answer->arguments[0].flag = !was_at_fault && recording->world->physics_at_fault;
    cr_write_call(&recording->tape, answer);
}

static bool recorder_sweep(cr_tap *tap, const camrig_sweep *sweep, camrig_hit *hit) {
    cr_recording *recording = (cr_recording *)tap;
    bool was_at_fault = recorder_ask(recording);
    bool found = cr_answer_sweep(recording->world, sweep, hit);
    camrig_hit told = found ? *hit : (camrig_hit){0};
    uint32_t bits = (found ? CR_ANSWER_HIT : 0) | (told.started_inside ? CR_ANSWER_INSIDE : 0);
    cr_call answer = {
        CR_NOTE_SWEEP,
        {[1] = {.count = bits}, {.vec3 = told.normal}, {.number = told.fraction}, {.id = cr_word_id(told.collider)}}};
    recorder_answer(recording, &answer, was_at_fault);
    return found;
}

static camrig_clearing recorder_push_out(cr_tap *tap, const camrig_sphere *sphere, camrig_vec3 *centre) {
    cr_recording *recording = (cr_recording *)tap;
    bool was_at_fault = recorder_ask(recording);
    camrig_clearing clearing = cr_answer_push(recording->world, sphere, centre);
    camrig_vec3 told = clearing == CAMRIG_CLEAR ? camrig_v3(0, 0, 0) : *centre;
    recorder_answer(recording, &(cr_call){CR_NOTE_PUSH, {[1] = {.count = clearing}, {.vec3 = told}}}, was_at_fault);
    return clearing;
}

static double recorder_clearance(cr_tap *tap, camrig_vec3 point, double limit, uint32_t mask) {
    cr_recording *recording = (cr_recording *)tap;
    double clearance = cr_colliders_clearance(recording->world->colliders, point, limit, mask);
    cr_write_call(&recording->tape, &(cr_call){CR_NOTE_CLEARANCE, {{.number = clearance}}});
    return clearance;
}

static camrig_result recorder_find_profile(void *user, const camrig_profile_type *type, const char *name,
                                           camrig_profile_source *source, camrig_error *error) {
    cr_recording *recording = user;
    camrig_result result = recording->options->find_profile(recording->options->user, type, name, source, error);
    if (result == CAMRIG_OK) {
        camrig_edit_options axes = {.axes = source->axes};
        cr_write_call(
            &recording->tape,
            &(cr_call){CR_NOTE_SOURCE, {{.text = source->key}, {.value = source->value}, {.options = &axes}}});
        recording->wrote_sources = true;
    }
    return result;
}

/* The calls that this one makes in turn are not written down. */
static camrig_result recorder_perform(camrig_world *world, cr_call call, cr_argument *returned) {
    cr_recording *recording = world->recording;
    const camrig_edit_options **options = cr_options_of(&call);
    camrig_edit_options watched;
    recording->wrote_sources = false;
    if (options && (*options)->find_profile) {
        recording->options = *options;
        watched = **options;
        watched.find_profile = recorder_find_profile;
        watched.user = recording;
        *options = &watched;
    }
    world->recording = NULL;
    camrig_result result = cr_perform(world, &call, returned);
    world->recording = recording;
    if (result == CAMRIG_OK || recording->wrote_sources) {
        cr_write_call(&recording->tape, result == CAMRIG_OK ? &call : &(cr_call){.kind = CR_NOTE_FAILED});
    }
    return result;
}

#define RECORDER_ARGUMENT(type, place)                                                                                 \
    { .type = argument_##place }
#define RECORDER_DEFINE(returns, name, ...)                                                                            \
    CR_NOINLINE cr_argument_##returns cr_record_##name(camrig_world *world, CR_EACH(CR_PARAMETER, __VA_ARGS__)) {      \
        cr_argument returned;                                                                                          \
        (void)recorder_perform(world, (cr_call){CR_CALL_##name, {CR_EACH(RECORDER_ARGUMENT, __VA_ARGS__)}},            \
                               &returned);                                                                             \
        return returned.returns;                                                                                       \
    }
CR_PUBLIC_CALLS(RECORDER_DEFINE)

camrig_result cr_record_restore(camrig_world *world, const void *snapshot, size_t size) {
    cr_argument unused;
    return recorder_perform(world, (cr_call){CR_NOTE_RESTORE, {{.bytes = {snapshot, size}}}}, &unused);
}

/* Made with the game's own handle, since only that can be stale. */
CR_NOINLINE camrig_result cr_record_by_handle(camrig_world *world, const camrig_handle *handle,
                                              const camrig_value *value) {
    cr_recording *recording = world->recording;
    world->recording = NULL;
    camrig_result result = camrig_set_by_handle(world, handle, value);
    world->recording = recording;
    if (result == CAMRIG_OK) {
        unsigned char steps[8 * CAMRIG_MAX_PATH_STEPS];
        for (size_t i = 0; i < handle->step_count; i++) {
            cr_store_word(steps + 8 * i, handle->steps[i]);
        }
        cr_write_call(
            &recording->tape,
            &(cr_call){CR_NOTE_SET_BY_HANDLE,
                       {{.id = handle->object}, {.bytes = {steps, 8 * (size_t)handle->step_count}}, {.value = value}}});
    }
    return result;
}

void cr_record_profiles(camrig_world *world, camrig_id newest) {
    cr_write_profiles(&world->recording->tape, world, newest);
}

/* The step is written out before it is made, so that a replay reaches even a crash inside it. */
CR_NOINLINE camrig_result cr_record_step(camrig_world *world, double game_dt, double real_dt) {
    cr_recording *recording = world->recording;
    cr_write_call(&recording->tape, &(cr_call){CR_NOTE_STEP, {{.number = game_dt}, {.number = real_dt}}});
    cr_flush_tape(&recording->tape);
    world->recording = NULL;
    world->tap = &recording->tap;
    camrig_result result = camrig_step_clocks(world, game_dt, real_dt);
    world->tap = NULL;
    world->recording = recording;
    cr_write_call(&recording->tape, &(cr_call){CR_NOTE_RESULT, {{.id = cr_step_digest(world)}}});
    cr_flush_tape(&recording->tape);
    return result;
}

static camrig_result recorder_outcome(camrig_world *world, const cr_recording *recording) {
    if (recording->tape.failure == CAMRIG_IO) {
        return camrig_fail(&world->error, CAMRIG_IO, "recorder", "a write failed, so the recording is cut short");
    }
    return recording->tape.failure == CAMRIG_OK ? CAMRIG_OK : cr_out_of_memory(&world->error);
}

camrig_result camrig_start_recording(camrig_world *world, camrig_recorder recorder) {
    if (world->stepping) {
        return cr_fail_busy(world);
    }
    if (world->recording || !recorder.write) {
        return recorder.write ? camrig_fail(&world->error, CAMRIG_BUSY, "", "stop the last recording first")
                              : camrig_fail(&world->error, CAMRIG_INVALID, "recorder", "it needs `write`");
    }
    cr_recording *recording = cr_allocate(world, sizeof *recording);
    if (!recording) {
        return CAMRIG_NO_MEMORY;
    }
    recording->tap = (cr_tap){recorder_sweep, recorder_push_out, recorder_clearance};
    recording->world = world;
    cr_begin_tape(&recording->tape, recorder);
    cr_write_world(&recording->tape, world);
    cr_flush_tape(&recording->tape);
    camrig_result result = recorder_outcome(world, recording);
    world->recording = result == CAMRIG_OK ? recording : NULL;
    cr_free(world, result == CAMRIG_OK ? NULL : recording);
    return result;
}

camrig_result camrig_stop_recording(camrig_world *world) {
    cr_recording *recording = world->recording;
    if (!recording) {
        return world->stepping ? cr_fail_busy(world) : CAMRIG_OK;
    }
    cr_write_call(&recording->tape, &(cr_call){.kind = CR_NOTE_END});
    cr_flush_tape(&recording->tape);
    camrig_result result = recorder_outcome(world, recording);
    world->recording = NULL;
    cr_free(world, recording);
    return result;
}

bool camrig_is_recording(const camrig_world *world) {
    return world->recording && world->recording->tape.failure == CAMRIG_OK;
}

void camrig_stamp_recording(camrig_world *world, double time) {
    if (world->recording && fabs(time) <= CAMRIG_MAX_MAGNITUDE) {
        cr_write_call(&world->recording->tape, &(cr_call){CR_NOTE_STAMP, {{.number = time}}});
    }
}
