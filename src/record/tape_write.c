#include "camrig/events.h"
#include "record/tape.h"
#include "snapshot/hash.h"

#include <string.h>

static void tape_send(cr_tape_writer *writer, size_t size) {
    if (writer->failure == CAMRIG_OK && !writer->sink.write(writer->sink.user, writer->piece, size)) {
        writer->failure = CAMRIG_IO;
    }
}

void cr_begin_tape(cr_tape_writer *writer, camrig_recorder sink) {
    writer->sink = sink;
    cr_store_word(writer->piece, cr_load_word((const unsigned char *)CR_TAPE_MAGIC));
    cr_store_word(writer->piece + 8, CR_TAPE_FORMAT);
    tape_send(writer, CR_TAPE_HEADER);
}

void cr_flush_tape(cr_tape_writer *writer) {
    if (writer->used > 0) {
        writer->checksum = cr_hash_bytes(writer->checksum, writer->piece + 8, writer->used);
        cr_store_word(writer->piece, ~(uint64_t)writer->used << 32U | writer->used);
        cr_store_word(writer->piece + 8 + writer->used, writer->checksum);
        tape_send(writer, writer->used + 16);
        writer->used = 0;
    }
}

static void tape_put(cr_tape_writer *writer, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        if (writer->used == CR_PIECE_SIZE) {
            cr_flush_tape(writer);
        }
        size_t room = CR_PIECE_SIZE - writer->used;
        size_t part = size - done < room ? size - done : room;
        memcpy(writer->piece + 8 + writer->used, (const char *)bytes + done, part);
        writer->used += part;
        done += part;
    }
}

static void tape_put_count(cr_tape_writer *writer, uint64_t count) {
    unsigned char bytes[10];
    size_t size = 0;
    for (; count >= 128; count >>= 7U) {
        bytes[size++] = (unsigned char)(count | 128U);
    }
    bytes[size++] = (unsigned char)count;
    tape_put(writer, bytes, size);
}

static uint64_t tape_bits_of(double number) {
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

static void tape_put_number(cr_tape_writer *writer, double number) {
    unsigned char bytes[8];
    cr_store_word(bytes, tape_bits_of(number));
    tape_put(writer, bytes, sizeof bytes);
}

static void tape_put_id(cr_tape_writer *writer, camrig_id id) {
    tape_put_count(writer, id.index);
    tape_put_count(writer, id.generation);
}

static void tape_put_bytes(cr_tape_writer *writer, const void *bytes, size_t size) {
    tape_put_count(writer, size);
    tape_put(writer, bytes, size);
}

/* With its terminator; NULL has no bytes. */
static void tape_put_text(cr_tape_writer *writer, const char *text) {
    tape_put_bytes(writer, text, text ? strlen(text) + 1 : 0);
}

/* What is too deep or of no kind becomes null. The call succeeded, so it did not read that part. */
static void tape_put_value(cr_tape_writer *writer, const camrig_value *value, int depth) {
    camrig_value_kind kind =
        depth < CR_DEEPEST_VALUE && (unsigned)value->kind <= CAMRIG_VALUE_ID ? value->kind : CAMRIG_VALUE_NULL;
    tape_put_count(writer, kind);
    if (kind == CAMRIG_VALUE_BOOL || kind == CAMRIG_VALUE_NUMBER) {
        tape_put_number(writer, value->number);
    } else if (kind == CAMRIG_VALUE_TEXT) {
        tape_put_text(writer, value->text);
    } else if (kind == CAMRIG_VALUE_ID) {
        tape_put_id(writer, value->id);
    } else if (kind == CAMRIG_VALUE_VECTOR) {
        tape_put_number(writer, value->vector.x);
        tape_put_number(writer, value->vector.y);
        tape_put_number(writer, value->vector.z);
    } else if (kind != CAMRIG_VALUE_NULL) {
        tape_put_count(writer, value->items ? value->count : 0);
        for (size_t i = 0; value->items && i < value->count; i++) {
            tape_put_text(writer, kind == CAMRIG_VALUE_MAP ? value->items[i].key : NULL);
            tape_put_value(writer, &value->items[i], depth + 1);
        }
    }
}

static void tape_put_options(cr_tape_writer *writer, const camrig_edit_options *options) {
    size_t count = 0;
    while (options->other_keys && options->other_keys[count]) {
        count++;
    }
    tape_put_count(writer, options->axes.convention);
    tape_put_number(writer, options->axes.units_per_metre);
    tape_put_count(writer, options->stored);
    tape_put_count(writer, count);
    for (size_t i = 0; i < count; i++) {
        tape_put_text(writer, options->other_keys[i]);
    }
}

static void tape_put_words(cr_tape_writer *writer, const void *words, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)words + at, sizeof word);
        tape_put_count(writer, word);
    }
}

/* A bit for each that is not zero, and then those. */
static void tape_put_doubles(cr_tape_writer *writer, const void *doubles, size_t size) {
    const double *numbers = doubles;
    uint64_t present = 0;
    for (size_t i = 0; i < size / sizeof *numbers; i++) {
        present |= (uint64_t)(tape_bits_of(numbers[i]) != 0) << i;
    }
    tape_put_count(writer, present);
    for (size_t i = 0; present >> i; i++) {
        if (present >> i & 1U) {
            tape_put_number(writer, numbers[i]);
        }
    }
}

static void tape_put_impulse(cr_tape_writer *writer, const camrig_impulse *impulse) {
    tape_put_doubles(writer, &impulse->position, sizeof impulse->position);
    tape_put_doubles(writer, &impulse->direction, sizeof impulse->direction);
    tape_put_number(writer, impulse->radius);
    tape_put_number(writer, impulse->strength);
    tape_put_count(writer, (uint32_t)impulse->falloff);
    tape_put_text(writer, impulse->channel);
}

static bool tape_put_flag(cr_tape_writer *writer, bool flag) {
    tape_put_count(writer, flag);
    return flag;
}

static void tape_put_argument(cr_tape_writer *writer, cr_argument_type type, const cr_argument *argument) {
    if (type.form == CR_FORM_WORDS) {
        tape_put_words(writer, argument, type.size);
    } else if (type.form == CR_FORM_DOUBLES) {
        tape_put_doubles(writer, argument, type.size);
    } else if (type.form == CR_FORM_FLAG) {
        (void)tape_put_flag(writer, argument->flag);
    } else if (type.form == CR_FORM_TEXT) {
        tape_put_text(writer, argument->text);
    } else if (type.form == CR_FORM_BYTES) {
        tape_put_bytes(writer, argument->bytes.start, argument->bytes.size);
    } else if (type.form == CR_FORM_VALUE && tape_put_flag(writer, argument->value)) {
        tape_put_value(writer, argument->value, 0);
    } else if (type.form == CR_FORM_OPTIONS && tape_put_flag(writer, argument->options)) {
        tape_put_options(writer, argument->options);
    } else if (type.form == CR_FORM_OPTIONAL_VEC3 && tape_put_flag(writer, argument->optional_vec3)) {
        tape_put_doubles(writer, argument->optional_vec3, sizeof(camrig_vec3));
    } else if (type.form == CR_FORM_IMPULSE) {
        tape_put_impulse(writer, argument->impulse);
    }
}

void cr_write_call(cr_tape_writer *writer, const cr_call *call) {
    tape_put_count(writer, call->kind);
    for (size_t i = 0; i < CR_MAX_ARGUMENTS; i++) {
        tape_put_argument(writer, cr_argument_type_of(call->kind, i), &call->arguments[i]);
    }
}

camrig_id cr_step_digest(const camrig_world *world) {
    uint64_t hash = 0;
    for (int i = 0; i < camrig_get_view_count(world); i++) {
        camrig_view view = camrig_get_view(world, i);
        const camrig_lens *lens = &view.lens;
        const double numbers[] = {CR_XYZ(view.position),
                                  CR_XYZW(view.rotation),
                                  lens->fov,
                                  lens->near_plane,
                                  lens->far_plane,
                                  lens->half_height,
                                  lens->roll,
                                  lens->focus_distance,
                                  lens->aperture,
                                  lens->shift_x,
                                  lens->shift_y,
                                  lens->orthographic,
                                  view.cut,
                                  view.blending};
        for (size_t k = 0; k < CAMRIG_COUNT(numbers); k++) {
            hash = cr_hash_word(hash, tape_bits_of(numbers[k]));
        }
        hash = cr_hash_word(hash, cr_id_word(view.camera.id));
    }
    camrig_events events = camrig_get_events(world);
    for (size_t i = 0; i < events.count; i++) {
        const camrig_event *event = &events.items[i];
        if (event->kind == CAMRIG_EVENT_OCCLUSION_ENDED) {
            continue; /* it may be left from a camera that was destroyed before the recording began */
        }
        hash = cr_hash_word(cr_hash_word(hash, event->kind), cr_id_word(event->camera));
        hash = cr_hash_word(cr_hash_word(hash, cr_id_word(event->entity)), cr_id_word(event->other));
    }
    return cr_word_id(hash);
}
