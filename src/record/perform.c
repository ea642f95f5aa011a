/* Makes a call from its data, which may be any: the public calls check their own arguments. */
#include "camrig/input.h"
#include "camrig/snapshot.h"
#include "record/tape.h"
#include "snapshot/hash.h"
#include "world/write.h"

#define PERFORM_TYPE_NAME(name, type, form) PERFORM_TYPE_##name,
#define PERFORM_TYPE(name, type, form) {CR_FORM_##form, sizeof(cr_argument_##name)},
#define PERFORM_NAME_TYPE(type, place) PERFORM_TYPE_##type
#define PERFORM_NOTE_TYPES(name, ...) {CR_EACH(PERFORM_NAME_TYPE, __VA_ARGS__)},
#define PERFORM_CALL_TYPES(returns, name, ...) {CR_EACH(PERFORM_NAME_TYPE, __VA_ARGS__)},

enum { PERFORM_NO_TYPE, CR_ARGUMENT_TYPES(PERFORM_TYPE_NAME) };

cr_argument_type cr_argument_type_of(cr_call_kind kind, size_t place) {
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): some arguments are pointers. */
    static const cr_argument_type types[] = {{CR_FORM_NONE, 0}, CR_ARGUMENT_TYPES(PERFORM_TYPE)};
    static const unsigned char signatures[CR_CALL_KIND_COUNT][CR_MAX_ARGUMENTS] = {
        {PERFORM_NO_TYPE}, CR_NOTES(PERFORM_NOTE_TYPES) CR_PUBLIC_CALLS(PERFORM_CALL_TYPES)};
    return types[signatures[kind][place]];
}

const camrig_edit_options **cr_options_of(cr_call *call) {
    for (size_t i = 0; i < CR_MAX_ARGUMENTS; i++) {
        if (cr_argument_type_of(call->kind, i).form == CR_FORM_OPTIONS && call->arguments[i].options) {
            return &call->arguments[i].options;
        }
    }
    return NULL;
}

/* A handle's field is an address, so it is found again from the steps. */
static camrig_result perform_by_handle(camrig_world *world, camrig_id id, cr_bytes steps, const camrig_value *value) {
    cr_edit edit;
    cr_object *object = cr_to_read(world, id, CAMRIG_OBJECT_NONE);
    if (!object || cr_begin_edit(&edit, world, object, NULL) != CAMRIG_OK) {
        return world->error.code;
    }
    for (size_t i = 0; i < steps.size / 8; i++) {
        uint32_t step = (uint32_t)cr_load_word((const unsigned char *)steps.start + 8 * i);
        if (!cr_follow_step(&edit.location, step, world->axes)) {
            return camrig_fail(&world->error, CAMRIG_STALE, "handle", "its path leads to no field");
        }
    }
    camrig_handle handle = cr_handle_to(&edit);
    return camrig_set_by_handle(world, &handle, value);
}

/* Whatever a call returns that is no result begins with an id. */
static camrig_result perform_outcome(const camrig_world *world, const cr_argument *returned, int type) {
    if (type == PERFORM_TYPE_result) {
        return returned->result;
    }
    return camrig_is_id(returned->id) ? CAMRIG_OK : world->error.code;
}

#define PERFORM_ARGUMENT(type, place) arguments[place].type
#define PERFORM_CASE(returns, name, ...)                                                                               \
    case CR_CALL_##name:                                                                                               \
        returned->returns = camrig_##name(world, CR_EACH(PERFORM_ARGUMENT, __VA_ARGS__));                              \
        return perform_outcome(world, returned, PERFORM_TYPE_##returns);

camrig_result cr_perform(camrig_world *world, const cr_call *call, cr_argument *returned) {
    const cr_argument *arguments = call->arguments;
    switch (call->kind) {
        CR_PUBLIC_CALLS(PERFORM_CASE)
    case CR_NOTE_SET_BY_HANDLE:
        return perform_by_handle(world, arguments[0].id, arguments[1].bytes, arguments[2].value);
    case CR_NOTE_RESTORE:
        return camrig_restore(world, arguments[0].bytes.start, arguments[0].bytes.size);
    default:
        return cr_rebuild(world, call);
    }
}
