/* Plays a recording back into a world of its own. */
#include "fields/tree.h"
#include "record/tape.h"
#include "snapshot/hash.h"
#include "world/world.h"

#include <stdio.h>
#include <string.h>

struct camrig_replay {
    cr_tap tap;
    camrig_allocator allocator;
    size_t size; /* of this and the calls, which follow it */
    camrig_world *world;
    cr_tape_reader reader;
    const unsigned char *sources; /* the next for the call at hand, or NULL */
    bool asked_otherwise;         /* of physics, in this step */
    bool ready;
    uint64_t steps;
    double time;
    camrig_replay_status status;
    camrig_error error;
};

/* Reads the next call if it is of this kind. */
static bool replay_take(camrig_replay *replay, cr_call_kind kind, cr_call *call) {
    cr_tape_reader *reader = &replay->reader;
    return reader->at < reader->end && *reader->at == kind && cr_read_call(reader, call);
}

static bool replay_answer(camrig_replay *replay, cr_call_kind kind, cr_call *answer) {
    bool answered = replay_take(replay, kind, answer);
    replay->asked_otherwise |= !answered;
    if (answered && kind != CR_NOTE_CLEARANCE && answer->arguments[0].flag) {
        cr_blame_physics(replay->world, kind == CR_NOTE_SWEEP);
    }
    return answered;
}

static bool replay_sweep(cr_tap *tap, const camrig_sweep *sweep, camrig_hit *hit) {
    camrig_replay *replay = (camrig_replay *)tap;
    cr_call answer;
    const cr_argument *told = answer.arguments;
    (void)sweep;
    if (!replay_answer(replay, CR_NOTE_SWEEP, &answer) || !(told[1].count & CR_ANSWER_HIT)) {
        return false;
    }
    if (!(told[3].number >= 0 && told[3].number <= 1 && fabs(camrig_length(told[2].vec3) - 1) <= 1e-3)) {
        replay->reader.fault = CR_TAPE_NONSENSE;
        return false;
    }
    *hit = (camrig_hit){told[3].number, told[2].vec3, cr_id_word(told[4].id), told[1].count & CR_ANSWER_INSIDE};
    return true;
}

static camrig_clearing replay_push_out(cr_tap *tap, const camrig_sphere *sphere, camrig_vec3 *centre) {
    camrig_replay *replay = (camrig_replay *)tap;
    cr_call answer;
    const cr_argument *told = answer.arguments;
    *centre = sphere->centre;
    if (!replay_answer(replay, CR_NOTE_PUSH, &answer) || told[1].count == CAMRIG_CLEAR) {
        return CAMRIG_CLEAR;
    }
    if (told[1].count > CAMRIG_STUCK || !camrig_in_range(told[2].vec3)) {
        replay->reader.fault = CR_TAPE_NONSENSE;
        return CAMRIG_CLEAR;
    }
    *centre = told[2].vec3;
    return (camrig_clearing)told[1].count;
}

static double replay_clearance(cr_tap *tap, camrig_vec3 point, double limit, uint32_t mask) {
    camrig_replay *replay = (camrig_replay *)tap;
    cr_call answer;
    (void)point;
    (void)mask;
    if (!replay_answer(replay, CR_NOTE_CLEARANCE, &answer)) {
        return limit;
    }
    if (!(fabs(answer.arguments[0].number) <= CAMRIG_MAX_MAGNITUDE)) {
        replay->reader.fault = CR_TAPE_NONSENSE;
        return limit;
    }
    return answer.arguments[0].number;
}

static camrig_result replay_find_profile(void *user, const camrig_profile_type *type, const char *name,
                                         camrig_profile_source *source, camrig_error *error) {
    camrig_replay *replay = user;
    cr_tape_reader reader = replay->reader;
    cr_call call = {0};
    reader.at = replay->sources ? replay->sources : reader.end;
    if (!cr_read_call(&reader, &call) || call.kind != CR_NOTE_SOURCE || !call.arguments[2].options) {
        return camrig_fail(error, reader.fault == CR_TAPE_NO_MEMORY ? CAMRIG_NO_MEMORY : CAMRIG_MISMATCH, "",
                           "cannot read the %s profile \"%.200s\"", type->name, name);
    }
    replay->sources = reader.at;
    const char *key = call.arguments[0].text;
    *source = (camrig_profile_source){key ? key : name, call.arguments[1].value, call.arguments[2].options->axes};
    return CAMRIG_OK;
}

static camrig_replay_status replay_say(camrig_replay *replay, camrig_replay_status status, camrig_result code,
                                       const char *cause) {
    char place[40] = "";
    if (replay->ready) {
        (void)snprintf(place, sizeof place, "step %.0f", (double)replay->steps + (status != CAMRIG_REPLAY_DIVERGED));
    }
    camrig_fail(&replay->error, code, place, "%s", cause);
    return status;
}

static camrig_replay_status replay_fault(camrig_replay *replay, bool in_step) {
    if (replay->reader.fault == CR_TAPE_NO_MEMORY) {
        return replay_say(replay, CAMRIG_REPLAY_FAILED, CAMRIG_NO_MEMORY, "out of memory");
    }
    if (replay->reader.fault != CR_TAPE_ENDED) {
        return replay_say(replay, CAMRIG_REPLAY_FAILED, CAMRIG_MISMATCH, "the recording holds what no game can write");
    }
    return replay_say(replay, CAMRIG_REPLAY_CUT_SHORT, CAMRIG_IO,
                      !replay->ready ? "the recording is cut short before it has described the world"
                      : in_step      ? "the recording is cut short inside this step, as by a crash"
                                     : "the recording is cut short before this step: the game did not stop it");
}

static camrig_replay_status replay_refused(camrig_replay *replay) {
    const camrig_error *inner = &replay->world->error;
    char cause[sizeof inner->cause];
    bool lacks_stage = inner->code == CAMRIG_UNKNOWN && strstr(inner->cause, "stage type");
    (void)snprintf(cause, sizeof cause, "%s: %.60s%s%.160s",
                   lacks_stage ? "it needs the game's own stages, given to camrig_open_replay"
                               : "a call that the game made is refused",
                   inner->place, inner->place[0] ? ": " : "", inner->cause);
    return replay_say(replay, CAMRIG_REPLAY_FAILED, inner->code, cause);
}

static camrig_result replay_perform(camrig_replay *replay, cr_call call) {
    const camrig_edit_options **given = cr_options_of(&call);
    camrig_edit_options options;
    cr_argument unused;
    if (given) {
        options = **given;
        options.find_profile = replay_find_profile;
        options.user = replay;
        *given = &options;
    }
    replay->world->admits_stale = !replay->ready;
    camrig_result result = cr_perform(replay->world, &call, &unused);
    replay->world->admits_stale = false;
    return result;
}

/* Reads one call, and makes it unless it is a note. Its value and options are gone afterwards. */
static camrig_replay_status replay_one(camrig_replay *replay, cr_call *call) {
    cr_tape_reader *reader = &replay->reader;
    const unsigned char *start = reader->at;
    camrig_replay_status status = CAMRIG_REPLAY_STEPPED;
    reader->tree = cr_create_tree(replay->world);
    reader->fault = reader->tree ? reader->fault : CR_TAPE_NO_MEMORY;
    if (!cr_read_call(reader, call)) {
        status = replay_fault(replay, false);
    } else if (call->kind >= CR_NOTE_ADD_SLOT && replay_perform(replay, *call) != CAMRIG_OK) {
        status = replay_refused(replay);
    }
    replay->sources = call->kind != CR_NOTE_SOURCE ? NULL : replay->sources ? replay->sources : start;
    camrig_free_value(replay->world, reader->tree);
    reader->tree = NULL;
    return status;
}

/* Makes calls until it has read a note of this kind, and then returns CAMRIG_REPLAY_STEPPED. */
static camrig_replay_status replay_until(camrig_replay *replay, cr_call_kind kind, cr_call *call) {
    for (;;) {
        camrig_replay_status status = replay_one(replay, call);
        if (status != CAMRIG_REPLAY_STEPPED || call->kind == kind) {
            return status;
        }
        if (call->kind == CR_NOTE_END && replay->ready) {
            return CAMRIG_REPLAY_FINISHED;
        }
        if (call->kind < CR_NOTE_STAMP) {
            return replay_fault(replay, false);
        }
    }
}

static camrig_replay_status replay_judge(camrig_replay *replay) {
    cr_call call;
    while (cr_read_call(&replay->reader, &call) && call.kind >= CR_NOTE_SWEEP && call.kind < CR_NOTE_RESULT) {
        replay->asked_otherwise = true;
    }
    if (replay->reader.fault || call.kind != CR_NOTE_RESULT) {
        return replay_fault(replay, true);
    }
    replay->steps++;
    if (replay->asked_otherwise || !camrig_same_id(call.arguments[0].id, cr_step_digest(replay->world))) {
        return replay_say(replay, CAMRIG_REPLAY_DIVERGED, CAMRIG_MISMATCH,
                          replay->asked_otherwise ? "the replay diverges: cameras make other casts than in the game"
                                                  : "the replay diverges: views or events are not as in the game");
    }
    return CAMRIG_REPLAY_STEPPED;
}

static camrig_replay_status replay_step(camrig_replay *replay) {
    cr_call call;
    camrig_replay_status status = replay_until(replay, CR_NOTE_STEP, &call);
    if (status != CAMRIG_REPLAY_STEPPED) {
        return status;
    }
    replay->asked_otherwise = false;
    replay->world->tap = &replay->tap;
    camrig_result result = camrig_step_clocks(replay->world, call.arguments[0].number, call.arguments[1].number);
    replay->world->tap = NULL;
    status = result == CAMRIG_OK ? replay_judge(replay) : replay_refused(replay);
    replay->time += status <= CAMRIG_REPLAY_DIVERGED ? call.arguments[1].number : 0;
    if (replay_take(replay, CR_NOTE_STAMP, &call) && fabs(call.arguments[0].number) <= CAMRIG_MAX_MAGNITUDE) {
        replay->time = call.arguments[0].number;
    }
    return status;
}

camrig_replay_status camrig_step_replay(camrig_replay *replay, camrig_error *error) {
    if (replay->status <= CAMRIG_REPLAY_DIVERGED) {
        replay->status = replay_step(replay);
    }
    if (error && replay->status != CAMRIG_REPLAY_STEPPED && replay->status != CAMRIG_REPLAY_FINISHED) {
        *error = replay->error;
    }
    return replay->status;
}

static camrig_result replay_create_world(camrig_replay *replay) {
    cr_call call;
    if (!cr_read_call(&replay->reader, &call) || call.kind != CR_NOTE_WORLD || !call.arguments[0].text) {
        replay_fault(replay, false);
        return replay->error.code;
    }
    if (strcmp(call.arguments[0].text, CAMRIG_VERSION) != 0) {
        return camrig_fail(&replay->error, CAMRIG_MISMATCH, "", "it needs camrig %.20s, and this is " CAMRIG_VERSION,
                           call.arguments[0].text);
    }
    camrig_vec3 origin = call.arguments[4].vec3;
    camrig_world_def def = {{(camrig_convention)call.arguments[1].count, call.arguments[2].number},
                            replay->allocator,
                            call.arguments[3].count};
    if (cr_check_world_def(&def, NULL) != CAMRIG_OK || !camrig_in_range(origin)) {
        replay_fault(replay, false);
        return replay->error.code;
    }
    replay->world = replay->reader.world = camrig_create_world(&def);
    if (!replay->world) {
        return cr_out_of_memory(&replay->error);
    }
    replay->world->origin = origin;
    return CAMRIG_OK;
}

static bool replay_start(camrig_replay *replay, const void *bytes, size_t size, const camrig_replay_def *def) {
    unsigned char *calls = (unsigned char *)(replay + 1);
    size_t length = 0;
    cr_call call;
    if (cr_unpack_tape(bytes, size, calls, &length, &replay->error) != CAMRIG_OK) {
        return false;
    }
    replay->reader = (cr_tape_reader){calls, .end = calls + length};
    if (replay_create_world(replay) != CAMRIG_OK) {
        return false;
    }
    for (size_t i = 0; i < def->stage_count; i++) {
        if (camrig_register_stage(replay->world, def->stages[i]) != CAMRIG_OK) {
            replay->error = replay->world->error;
            return false;
        }
    }
    replay->ready = replay_until(replay, CR_NOTE_READY, &call) == CAMRIG_REPLAY_STEPPED;
    return replay->ready;
}

camrig_replay_def camrig_default_replay_def(void) {
    return (camrig_replay_def){.allocator = camrig_default_allocator()};
}

camrig_replay *camrig_open_replay(const void *bytes, size_t size, const camrig_replay_def *def, camrig_error *error) {
    camrig_replay_def chosen = def ? *def : camrig_default_replay_def();
    if (!chosen.allocator.allocate || !chosen.allocator.release || (chosen.stage_count > 0 && !chosen.stages)) {
        camrig_fail(error, CAMRIG_INVALID, "def", "it is not valid; start from camrig_default_replay_def");
        return NULL;
    }
    size = bytes ? size : 0;
    size_t total = sizeof(camrig_replay) + size;
    camrig_replay *replay = size < SIZE_MAX / 2 ? chosen.allocator.allocate(chosen.allocator.user, total) : NULL;
    if (!replay) {
        cr_out_of_memory(error);
        return NULL;
    }
    *replay = (camrig_replay){{replay_sweep, replay_push_out, replay_clearance}, chosen.allocator, .size = total};
    if (!replay_start(replay, bytes, size, &chosen)) {
        camrig_fail(error, replay->error.code, replay->error.place, "%s", replay->error.cause);
        camrig_close_replay(replay);
        return NULL;
    }
    return replay;
}

void camrig_close_replay(camrig_replay *replay) {
    if (replay) {
        camrig_destroy_world(replay->world);
        replay->allocator.release(replay->allocator.user, replay, replay->size);
    }
}

camrig_world *camrig_replay_world(const camrig_replay *replay) { return replay->world; }
uint64_t camrig_replay_steps(const camrig_replay *replay) { return replay->steps; }
double camrig_replay_time(const camrig_replay *replay) { return replay->time; }
