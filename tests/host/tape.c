#include "tape.h"

#include "internals.h"

#include <stdlib.h>
#include <string.h>

static bool append(void *user, const void *bytes, size_t size) {
    tape *t = user;
    if (t->limit && t->size + size > t->limit) {
        return false;
    }
    unsigned char *grown = realloc(t->bytes, t->size + size);
    if (grown) {
        memcpy(grown + t->size, bytes, size);
        t->bytes = grown;
        t->size += size;
    }
    return grown != NULL;
}

camrig_recorder tape_recorder(tape *t) { return (camrig_recorder){append, t}; }

camrig_replay *tape_open(const tape *t, camrig_error *error) {
    const camrig_stage_type *stages[] = {game_tether_stage()};
    camrig_replay_def def = {camrig_default_allocator(), stages, 1};
    return camrig_open_replay(t->bytes, t->size, &def, error);
}

camrig_replay_status tape_play(camrig_replay *replay, camrig_error *error) {
    camrig_replay_status status = CAMRIG_REPLAY_STEPPED;
    while (status == CAMRIG_REPLAY_STEPPED) {
        status = camrig_step_replay(replay, error);
    }
    return status;
}

static camrig_value *fields_of(camrig_world *world, camrig_id object) {
    const camrig_table *table = NULL;
    const void *definition = cr_definition_of(cr_lookup(world, object), &table);
    return cr_describe_exactly(world, table, definition);
}

static bool same_fields(camrig_world *a, camrig_world *b, camrig_id object) {
    camrig_value *first = fields_of(a, object);
    camrig_value *second = fields_of(b, object);
    bool same = first && second && camrig_same_value(first, second);
    camrig_free_value(a, first);
    camrig_free_value(b, second);
    return same;
}

static unsigned char *swap_states(const cr_instance *instance, unsigned char *held) {
    for (size_t i = 0; i < instance->slot_count; i++) {
        unsigned char *state = instance->slots[i].stage.state;
        for (size_t k = 0; k < instance->slots[i].stage.type->state.size; k++, held++) {
            unsigned char byte = state[k];
            state[k] = *held;
            *held = byte;
        }
    }
    return held;
}

static void swap_all_states(const camrig_world *world, unsigned char *held) {
    for (const cr_camera *camera = cr_first_camera(world); camera; camera = cr_next_camera(camera)) {
        for (int i = 0; i < camera->instance_count; i++) {
            held = swap_states(camera->instances[i], held);
        }
    }
    for (int i = 0; i < world->view_count; i++) {
        held = swap_states(&world->screens[i]->own, held);
    }
}

bool same_state(camrig_world *a, camrig_world *b) {
    static unsigned char zeros[1 << 17];
    static unsigned char states[2][sizeof zeros];
    size_t sizes[2];
    for (int i = 0; i < 2; i++) {
        swap_all_states(i ? b : a, zeros);
        sizes[i] = camrig_snapshot(i ? b : a, states[i], sizeof zeros);
        swap_all_states(i ? b : a, zeros);
    }
    return sizes[0] > 0 && sizes[0] == sizes[1] && memcmp(states[0], states[1], sizes[0]) == 0;
}

bool same_worlds(camrig_world *a, camrig_world *b) {
    bool same = same_state(a, b);
    for (camrig_object_kind kind = CAMRIG_OBJECT_ENTITY; kind < CAMRIG_OBJECT_KIND_COUNT; kind++) {
        camrig_id id = {0, 0};
        do {
            same &= camrig_same_id(camrig_next(a, kind, id), camrig_next(b, kind, id));
            id = camrig_next(a, kind, id);
            same = same && (!camrig_is_id(id) || same_fields(a, b, id));
        } while (same && camrig_is_id(id));
    }
    return same;
}
