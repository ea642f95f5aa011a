/* The bytes of a recording: eight of magic, a word for the format, and then pieces. A piece is a word with its size and
 * that size's complement, its share of the stream of calls, and a checksum of all so far. A call is its kind, a bit for
 * each argument that is not zero, and those arguments. Words and doubles are little-endian, and counts take 7 bits a
 * byte. */
#ifndef CR_TAPE_H
#define CR_TAPE_H

#include "camrig/record.h"
#include "record/call.h"

#define CR_TAPE_MAGIC "CAMRIGRC"

enum { CR_TAPE_FORMAT = 1, CR_TAPE_HEADER = 16, CR_PIECE_SIZE = 16384, CR_DEEPEST_VALUE = 64 };

/* The bits below these are the numbers'. */
enum {
    CR_HAS_ID = 1U << 8U,
    CR_HAS_WHOLE = 1U << 9U,
    CR_HAS_OTHER = 1U << 10U,
    CR_HAS_FLAG = 1U << 11U,
    CR_HAS_TEXT = 1U << 12U,
    CR_HAS_NAME = 1U << 13U,
    CR_HAS_VALUE = 1U << 14U,
    CR_HAS_OPTIONS = 1U << 15U,
    CR_HAS_BYTES = 1U << 16U
};

/* The `whole` of an answer: for a sweep these bits, and for a push-out its camrig_clearing. */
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
