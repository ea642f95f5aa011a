/* Reads bytes that may be anything. What it allocates is in proportion to how many there are. */
#include "fields/tree.h"
#include "record/tape.h"
#include "snapshot/hash.h"

#include <string.h>

static camrig_result tape_check_header(const unsigned char *bytes, size_t size, camrig_error *error) {
    if (size == 0 || memcmp(bytes, CR_TAPE_MAGIC, size < 8 ? size : 8) != 0) {
        return camrig_fail(error, CAMRIG_MISMATCH, "", size ? "it is not a camrig recording" : "it is empty");
    }
    if (size >= CR_TAPE_HEADER && cr_load_word(bytes + 8) != CR_TAPE_FORMAT) {
        return camrig_fail(error, CAMRIG_MISMATCH, "", "it is a recording of format %.0f; this library reads format %d",
                           (double)cr_load_word(bytes + 8), CR_TAPE_FORMAT);
    }
    return CAMRIG_OK;
}

static camrig_result tape_fail_damaged(camrig_error *error, size_t start) {
    return camrig_fail(error, CAMRIG_MISMATCH, "", "it is damaged after its first %.0f bytes; those alone would replay",
                       (double)start);
}

camrig_result cr_unpack_tape(const unsigned char *bytes, size_t size, unsigned char *calls, size_t *length,
                             camrig_error *error) {
    uint64_t checksum = 0;
    *length = 0;
    if (tape_check_header(bytes, size, error) != CAMRIG_OK) {
        return CAMRIG_MISMATCH;
    }
    for (size_t start = CR_TAPE_HEADER; start + 8 <= size;) {
        uint64_t head = cr_load_word(bytes + start);
        size_t part = (uint32_t)head;
        if ((uint32_t) ~(head >> 32U) != part || part > CR_PIECE_SIZE) {
            return tape_fail_damaged(error, start);
        }
        if (part + 16 > size - start) {
            break;
        }
        checksum = cr_hash_bytes(checksum, bytes + start + 8, part);
        if (checksum != cr_load_word(bytes + start + 8 + part)) {
            return tape_fail_damaged(error, start);
        }
        memcpy(calls + *length, bytes + start + 8, part);
        *length += part;
        start += part + 16;
    }
    return CAMRIG_OK;
}

/* After a fault, every read gives zero. */
static void tape_fault(cr_tape_reader *reader, cr_tape_fault fault) {
    reader->fault = reader->fault ? reader->fault : fault;
}

static const unsigned char *tape_take(cr_tape_reader *reader, uint64_t size) {
    if (reader->fault || size > (uint64_t)(reader->end - reader->at)) {
        tape_fault(reader, CR_TAPE_ENDED);
        return NULL;
    }
    reader->at += size;
    return reader->at - size;
}

static uint64_t tape_take_count(cr_tape_reader *reader, uint64_t most) {
    uint64_t count = 0;
    bool more = true;
    for (unsigned shift = 0; more && shift < 63; shift += 7) {
        const unsigned char *byte = tape_take(reader, 1);
        count |= byte ? (uint64_t)(*byte & 127U) << shift : 0;
        more = byte && *byte >= 128;
    }
    if (more || count > most) {
        tape_fault(reader, CR_TAPE_NONSENSE);
    }
    return reader->fault ? 0 : count;
}

static double tape_take_number(cr_tape_reader *reader) {
    const unsigned char *bytes = tape_take(reader, 8);
    uint64_t bits = bytes ? cr_load_word(bytes) : 0;
    double number;
    memcpy(&number, &bits, sizeof number);
    return number;
}

static camrig_id tape_take_id(cr_tape_reader *reader) {
    camrig_id id = {(uint32_t)tape_take_count(reader, UINT32_MAX), 0};
    id.generation = (uint32_t)tape_take_count(reader, UINT32_MAX);
    return id;
}

static const void *tape_take_bytes(cr_tape_reader *reader, size_t *size) {
    uint64_t stated = tape_take_count(reader, UINT64_MAX);
    const unsigned char *bytes = tape_take(reader, stated);
    *size = bytes ? (size_t)stated : 0;
    return bytes;
}

static const char *tape_take_text(cr_tape_reader *reader) {
    size_t size;
    const char *text = tape_take_bytes(reader, &size);
    if (size > 0 && text[size - 1] != '\0') {
        tape_fault(reader, CR_TAPE_NONSENSE);
    }
    return size > 0 && !reader->fault ? text : NULL;
}

/* Each item takes at least a byte of the stream, so a call cannot hold more than there are bytes left. */
static void *tape_make(cr_tape_reader *reader, uint64_t count, size_t size) {
    if (!reader->tree || count > reader->budget || count > SIZE_MAX / 4 / size) {
        tape_fault(reader, reader->tree ? CR_TAPE_ENDED : CR_TAPE_NONSENSE);
    }
    if (reader->fault) {
        return NULL;
    }
    reader->budget -= (size_t)count;
    void *items = cr_allocate_in_tree(reader->world, reader->tree, (size_t)count * size);
    if (!items) {
        tape_fault(reader, CR_TAPE_NO_MEMORY);
    }
    return items;
}

static void tape_take_value(cr_tape_reader *reader, camrig_value *value, int depth);

static void tape_take_items(cr_tape_reader *reader, camrig_value *value, int depth) {
    uint64_t count = tape_take_count(reader, UINT64_MAX);
    camrig_value *items = tape_make(reader, count, sizeof *items);
    value->items = items;
    for (; items && !reader->fault && value->count < count; value->count++) {
        items[value->count].key = tape_take_text(reader);
        tape_take_value(reader, &items[value->count], depth + 1);
    }
}

static void tape_take_value(cr_tape_reader *reader, camrig_value *value, int depth) {
    camrig_value_kind kind =
        (camrig_value_kind)tape_take_count(reader, depth < CR_DEEPEST_VALUE ? CAMRIG_VALUE_ID : CAMRIG_VALUE_NULL);
    value->kind = kind;
    if (kind == CAMRIG_VALUE_BOOL || kind == CAMRIG_VALUE_NUMBER) {
        value->number = tape_take_number(reader);
    } else if (kind == CAMRIG_VALUE_TEXT) {
        value->text = tape_take_text(reader);
    } else if (kind == CAMRIG_VALUE_ID) {
        value->id = tape_take_id(reader);
    } else if (kind == CAMRIG_VALUE_VECTOR) {
        value->vector.x = tape_take_number(reader);
        value->vector.y = tape_take_number(reader);
        value->vector.z = tape_take_number(reader);
    } else if (kind != CAMRIG_VALUE_NULL) {
        tape_take_items(reader, value, depth);
    }
}

static const camrig_edit_options *tape_take_options(cr_tape_reader *reader) {
    camrig_edit_options *options = tape_make(reader, 1, sizeof *options);
    if (options) {
        options->axes.convention = (camrig_convention)tape_take_count(reader, CAMRIG_CONVENTION_COUNT - 1);
        options->axes.units_per_metre = tape_take_number(reader);
        options->stored = tape_take_count(reader, 1) != 0;
        uint64_t count = tape_take_count(reader, UINT32_MAX);
        const char **keys = tape_make(reader, count + 1, sizeof *keys);
        for (size_t i = 0; keys && i < count; i++) {
            keys[i] = tape_take_text(reader);
        }
        options->other_keys = keys;
    }
    return options;
}

static void tape_take_words(cr_tape_reader *reader, void *words, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
        uint32_t word = (uint32_t)tape_take_count(reader, UINT32_MAX);
        memcpy((char *)words + at, &word, sizeof word);
    }
}

static void tape_take_doubles(cr_tape_reader *reader, void *doubles, size_t size) {
    double *numbers = doubles;
    uint64_t present = tape_take_count(reader, (UINT64_C(1) << size / sizeof *numbers) - 1);
    for (size_t i = 0; i < size / sizeof *numbers; i++) {
        numbers[i] = present >> i & 1U ? tape_take_number(reader) : 0;
    }
}

static const camrig_value *tape_take_root(cr_tape_reader *reader) {
    camrig_value *value = tape_make(reader, 1, sizeof *value);
    if (value) {
        tape_take_value(reader, value, 0);
    }
    return value;
}

static const camrig_vec3 *tape_take_vector(cr_tape_reader *reader) {
    camrig_vec3 *vector = tape_make(reader, 1, sizeof *vector);
    if (vector) {
        tape_take_doubles(reader, vector, sizeof *vector);
    }
    return vector;
}

static const camrig_impulse *tape_take_impulse(cr_tape_reader *reader) {
    camrig_impulse *impulse = tape_make(reader, 1, sizeof *impulse);
    if (impulse) {
        tape_take_doubles(reader, &impulse->position, sizeof impulse->position);
        tape_take_doubles(reader, &impulse->direction, sizeof impulse->direction);
        impulse->radius = tape_take_number(reader);
        impulse->strength = tape_take_number(reader);
        impulse->falloff = (int)tape_take_count(reader, INT32_MAX);
        impulse->channel = tape_take_text(reader);
    }
    return impulse;
}

static void tape_take_argument(cr_tape_reader *reader, cr_argument_type type, cr_argument *argument) {
    if (type.form == CR_FORM_WORDS) {
        tape_take_words(reader, argument, type.size);
    } else if (type.form == CR_FORM_DOUBLES) {
        tape_take_doubles(reader, argument, type.size);
    } else if (type.form == CR_FORM_FLAG) {
        argument->flag = tape_take_count(reader, 1);
    } else if (type.form == CR_FORM_TEXT) {
        argument->text = tape_take_text(reader);
    } else if (type.form == CR_FORM_BYTES) {
        argument->bytes.start = tape_take_bytes(reader, &argument->bytes.size);
    } else if (type.form == CR_FORM_VALUE) {
        argument->value = tape_take_count(reader, 1) ? tape_take_root(reader) : NULL;
    } else if (type.form == CR_FORM_OPTIONS) {
        argument->options = tape_take_count(reader, 1) ? tape_take_options(reader) : NULL;
    } else if (type.form == CR_FORM_OPTIONAL_VEC3) {
        argument->optional_vec3 = tape_take_count(reader, 1) ? tape_take_vector(reader) : NULL;
    } else if (type.form == CR_FORM_IMPULSE) {
        argument->impulse = tape_take_impulse(reader);
    }
}

bool cr_read_call(cr_tape_reader *reader, cr_call *call) {
    reader->budget = (size_t)(reader->end - reader->at);
    *call = (cr_call){.kind = (cr_call_kind)tape_take_count(reader, CR_CALL_KIND_COUNT - 1)};
    for (size_t i = 0; i < CR_MAX_ARGUMENTS; i++) {
        tape_take_argument(reader, cr_argument_type_of(call->kind, i), &call->arguments[i]);
    }
    return !reader->fault;
}
