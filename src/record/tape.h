/* The bytes of a recording: eight of magic, a word for the format, and then pieces. A piece is a word with its size and
 * that size's complement, its share of the stream of calls, and a checksum of all so far. A call is its kind and
 * its arguments. Words and doubles are little-endian, and counts take 7 bits a byte. */
#ifndef CR_TAPE_H
#define CR_TAPE_H

#include "camrig/record.h"
#include "record/call.h"

#define CR_TAPE_MAGIC "CAMRIGRC"

enum { CR_TAPE_FORMAT = 2, CR_TAPE_HEADER = 16, CR_PIECE_SIZE = 16384, CR_DEEPEST_VALUE = 64 };

#define CR_XYZ(v) (v).x, (v).y, (v).z
#define CR_XYZW(q) CR_XYZ(q), (q).w

/* How an argument is written. WORDS is any type made of 32-bit integers alone, and DOUBLES any made of doubles. */
typedef enum cr_form {
    CR_FORM_NONE,
    CR_FORM_WORDS,
    CR_FORM_DOUBLES,
    CR_FORM_FLAG,
    CR_FORM_TEXT,
    CR_FORM_BYTES,
    CR_FORM_VALUE,
    CR_FORM_OPTIONS,
    CR_FORM_OPTIONAL_VEC3,
    CR_FORM_IMPULSE
} cr_form;

typedef struct cr_argument_type {
    cr_form form;
    size_t size;
} cr_argument_type;

/* Past the call's last argument, the form is CR_FORM_NONE. */
CR_INTERNAL cr_argument_type cr_argument_type_of(cr_call_kind kind, size_t place);
/* Where the call keeps its options; NULL if it has none. */
CR_INTERNAL const camrig_edit_options **cr_options_of(cr_call *call);

/* What a sweep found. */
enum { CR_ANSWER_HIT = 1, CR_ANSWER_INSIDE = 2 };

/* After a failure it writes nothing. */
typedef struct cr_tape_writer {
    camrig_recorder sink;
    camrig_result failure;
    uint64_t checksum;
    size_t used;
    unsigned char piece[8 + CR_PIECE_SIZE + 8];
} cr_tape_writer;

CR_INTERNAL void cr_begin_tape(cr_tape_writer *writer, camrig_recorder sink);
CR_INTERNAL void cr_write_call(cr_tape_writer *writer, const cr_call *call);
CR_INTERNAL void cr_flush_tape(cr_tape_writer *writer);

typedef enum cr_tape_fault { CR_TAPE_SOUND, CR_TAPE_ENDED, CR_TAPE_NONSENSE, CR_TAPE_NO_MEMORY } cr_tape_fault;

typedef struct cr_tape_reader {
    const unsigned char *at, *end;
    cr_tape_fault fault;
    camrig_world *world;
    camrig_value *tree; /* owns the values and options that are read; while it is NULL, they are nonsense */
    size_t budget;      /* items that the call may still claim */
} cr_tape_reader;

/* Checks the header and each whole piece, and copies their calls to `calls`, which has room for `size` bytes. */
CR_INTERNAL camrig_result cr_unpack_tape(const unsigned char *bytes, size_t size, unsigned char *calls, size_t *length,
                                         camrig_error *error);
/* False on a fault. Texts and bytes point into the stream. */
CR_INTERNAL bool cr_read_call(cr_tape_reader *reader, cr_call *call);

/* Of what the views show and the events, after a step. */
CR_INTERNAL camrig_id cr_step_digest(const camrig_world *world);

/* Writes the calls that build the world as it is now. */
CR_INTERNAL void cr_write_world(cr_tape_writer *writer, camrig_world *world);
CR_INTERNAL void cr_write_profiles(cr_tape_writer *writer, camrig_world *world, camrig_id newest);

#endif
