#include "snapshot/transfer.h"

#include "math/id_word.h"

#include <string.h>

enum { TRANSFER_NO_TARGET = CR_BINDING_COUNT, TRANSFER_PENDING_BITS = 2 * CR_PENDING_INHERIT - 1 };

static void transfer_refuse(cr_transfer *transfer, const char *verdict, const char *cause) {
    const cr_object *object = transfer->object;
    if (!transfer->failed && object) {
        camrig_fail(&transfer->world->error, CAMRIG_MISMATCH, "snapshot", "%s, at the %s \"%s\": %s", verdict,
                    cr_kind_name(object->kind), object->name, cause);
    } else if (!transfer->failed) {
        camrig_fail(&transfer->world->error, CAMRIG_MISMATCH, "snapshot", "%s: %s", verdict, cause);
    }
    transfer->failed = true;
}

CR_NOINLINE void cr_refuse_damaged(cr_transfer *transfer, const char *member) {
    transfer_refuse(transfer, "it holds what no world can", member);
}

CR_NOINLINE void cr_refuse_misfit(cr_transfer *transfer, const char *cause) {
    transfer_refuse(transfer, "it does not fit this world", cause);
}

unsigned char *cr_transfer_span(cr_transfer *transfer, size_t size) {
    if (transfer->failed || size > transfer->size - transfer->used) {
        cr_refuse_damaged(transfer, "it ends too soon");
        return NULL;
    }
    transfer->used += size;
    return transfer->bytes ? transfer->bytes + transfer->used - size : NULL;
}

uint64_t cr_transfer_word(cr_transfer *transfer, uint64_t word) {
    unsigned char *at = cr_transfer_span(transfer, sizeof word);
    if (at && transfer->pass == CR_SAVE) {
        memcpy(at, &word, sizeof word);
    } else if (at) {
        memcpy(&word, at, sizeof word);
    }
    return word;
}

size_t cr_transfer_count(cr_transfer *transfer, size_t count, size_t most) {
    uint64_t stored = cr_transfer_word(transfer, count);
    if (stored > most) {
        cr_refuse_damaged(transfer, "a count");
    }
    return transfer->failed ? 0 : transfer->pass == CR_MEASURE ? most : (size_t)stored;
}

static bool transfer_is_rotation(const unsigned char *at, bool may_be_zero) {
    camrig_quat rotation;
    memcpy(&rotation, at, sizeof rotation);
    double squared = camrig_quat_dot(rotation, rotation);
    return fabs(squared - 1) < 1e-6 || (may_be_zero && squared == 0);
}

/* A pointer or a size is stored as one word, whatever its own size. */
static uint64_t transfer_word_of(const cr_transfer *transfer, cr_storage storage, const void *at) {
    if (storage == CR_AS_COUNT || storage == CR_AS_PENDING) {
        return storage == CR_AS_COUNT ? *(const size_t *)at : *(const unsigned *)at & ~(unsigned)CR_PENDING_WRITE;
    }
    if (storage == CR_AS_TARGET) {
        const cr_binding *binding = (const cr_binding *)*(const camrig_target *const *)at;
        return binding ? (uint64_t)(binding - transfer->instance->bindings) : TRANSFER_NO_TARGET;
    }
    const cr_instance *instance = *(const cr_instance *const *)at;
    if (!instance || !instance->camera) {
        return 0;
    }
    camrig_id id = instance->camera->object.id;
    return storage == CR_AS_SHOWN
               ? 1
               : cr_id_word((camrig_id){id.index * CAMRIG_MAX_VIEWS + (uint32_t)instance->index, id.generation});
}

static camrig_id transfer_camera_in(uint64_t word) {
    return (camrig_id){cr_word_id(word).index / CAMRIG_MAX_VIEWS, cr_word_id(word).generation};
}

static cr_instance *transfer_instance_at(const camrig_world *world, uint64_t word) {
    const cr_camera *camera = cr_lookup_camera(world, transfer_camera_in(word));
    int view = (int)(cr_word_id(word).index % CAMRIG_MAX_VIEWS);
    return camera && view < camera->instance_count ? camera->instances[view] : NULL;
}

static void transfer_load_word(cr_transfer *transfer, const cr_layout_member *member, uint64_t word, void *object) {
    void *at = (char *)object + member->offset;
    if (member->storage == CR_AS_COUNT) {
        *(size_t *)at = (size_t)word;
    } else if (member->storage == CR_AS_PENDING) {
        *(unsigned *)at = (unsigned)word | CR_PENDING_WRITE;
    } else if (member->storage == CR_AS_TARGET) {
        *(const camrig_target **)at = word < CR_BINDING_COUNT ? &transfer->instance->bindings[word].target : NULL;
    } else if (member->storage == CR_AS_INSTANCE) {
        *(cr_instance **)at = transfer_instance_at(transfer->world, word);
    } else {
        const cr_instance *shown = word ? ((cr_view *)object)->current : transfer->instance;
        transfer->lost_camera = !shown;
        *(const cr_instance **)at = shown ? shown : transfer->instance;
    }
}

static bool transfer_is_word(const cr_transfer *transfer, const cr_layout_member *member, uint64_t word) {
    camrig_object_kind kind = CAMRIG_OBJECT_NONE;
    camrig_id id;
    switch (member->storage) {
    case CR_AS_SERIAL:
        return word <= INT64_MAX;
    case CR_AS_STAMP:
        return word <= transfer->step + 1;
    case CR_AS_ID:
        memcpy(&id, &word, sizeof id);
        kind = camrig_kind_of(transfer->world, id);
        return kind == CAMRIG_OBJECT_NONE || member->limit >> kind & 1U;
    case CR_AS_PENDING:
        return word <= TRANSFER_PENDING_BITS;
    case CR_AS_TARGET:
        return word < CR_BINDING_COUNT + member->limit;
    case CR_AS_INSTANCE:
        return word == 0 || transfer_instance_at(transfer->world, word) ||
               cr_was_destroyed(transfer->world, transfer_camera_in(word));
    default:
        return word <= (member->storage == CR_AS_SHOWN ? 1 : member->limit);
    }
}

static bool transfer_is_item(const cr_transfer *transfer, const cr_layout_member *member, const unsigned char *at) {
    uint32_t small;
    uint64_t word;
    switch (member->storage) {
    case CR_AS_REALS:
        return cr_are_reals(at, sizeof(double));
    case CR_AS_POSE:
        return cr_are_reals(at, sizeof(camrig_vec3)) && transfer_is_rotation(at + sizeof(camrig_vec3), true);
    case CR_AS_ROTATION:
        return transfer_is_rotation(at, false);
    case CR_AS_FLAG:
        return *at <= 1;
    case CR_AS_NAME:
        return at[CAMRIG_NAME_SIZE - 1] == 0;
    case CR_AS_SMALL:
        memcpy(&small, at, sizeof small);
        return small <= member->limit;
    default:
        memcpy(&word, at, sizeof word);
        return transfer_is_word(transfer, member, word);
    }
}

static bool transfer_is_sound(const cr_transfer *transfer, const cr_layout_member *member, const unsigned char *at) {
    bool sound = true;
    for (size_t offset = 0; offset < member->size; offset += cr_item_size(member)) {
        sound &= transfer_is_item(transfer, member, at + offset);
    }
    return sound;
}

static void transfer_save(const cr_transfer *transfer, const cr_layout_member *member, const char *from,
                          unsigned char *to) {
    if (member->storage < CR_AS_NAME) {
        memcpy(to, from, member->size);
    } else if (member->storage == CR_AS_NAME) {
        /* What an older, longer name left behind must not make equal states differ. */
        cr_copy_text(memset(to, 0, CAMRIG_NAME_SIZE), CAMRIG_NAME_SIZE, from);
    } else {
        uint64_t word = transfer_word_of(transfer, member->storage, from);
        memcpy(to, &word, sizeof word);
    }
}

static void transfer_load(cr_transfer *transfer, const cr_layout_member *member, const unsigned char *from,
                          void *object) {
    if (member->storage <= CR_AS_NAME) {
        memcpy((char *)object + member->offset, from, member->size);
    } else {
        uint64_t word;
        memcpy(&word, from, sizeof word);
        transfer_load_word(transfer, member, word, object);
    }
}

static inline size_t transfer_size_of(const cr_layout_member *member) {
    return member->storage <= CR_AS_NAME ? member->size : sizeof(uint64_t);
}

/* Inlined once for each pass, so that the loop has no question to ask about that. */
static inline void transfer_members(cr_transfer *transfer, cr_transfer_pass pass, const cr_layout *layout,
                                    void *object) {
    unsigned char *bytes = transfer->bytes;
    size_t used = transfer->used;
    size_t size = transfer->size;
    const cr_layout_member *end = layout->members + layout->count;
    for (const cr_layout_member *member = layout->members; member < end && member->storage < CR_AS_APART; member++) {
        size_t next = used + transfer_size_of(member);
        if (pass != CR_LOAD &&
            (next > size || (pass == CR_CHECK && !transfer_is_sound(transfer, member, bytes + used)))) {
            cr_refuse_damaged(transfer, next > size ? "it ends too soon" : member->name);
            return;
        }
        if (pass == CR_SAVE) {
            transfer_save(transfer, member, (const char *)object + member->offset, bytes + used);
        } else if (pass != CR_MEASURE && object) {
            transfer_load(transfer, member, bytes + used, object);
        }
        used = next;
    }
    transfer->used = used;
}

CR_FLATTEN const void *cr_transfer_struct(cr_transfer *transfer, const cr_layout *layout, void *object, void *copy) {
    if (transfer->failed) {
        return object;
    }
    switch (transfer->pass) {
    case CR_MEASURE:
        transfer_members(transfer, CR_MEASURE, layout, object);
        return object;
    case CR_SAVE:
        transfer_members(transfer, CR_SAVE, layout, object);
        return object;
    case CR_LOAD:
        transfer_members(transfer, CR_LOAD, layout, object);
        return object;
    default:
        transfer_members(transfer, CR_CHECK, layout, copy);
    }
    if (!transfer->failed && layout->holds && !layout->holds(transfer->world, copy)) {
        cr_refuse_damaged(transfer, "its parts contradict each other");
    }
    return transfer->failed ? object : copy;
}
