/* Moving structs between a world and a snapshot's bytes. One walk over the world serves all four passes. */
#ifndef CR_TRANSFER_H
#define CR_TRANSFER_H

#include "snapshot/layout.h"

typedef enum cr_pass {
    CR_MEASURE, /* adds up the most that could be stored */
    CR_SAVE,
    CR_CHECK, /* reads the bytes, and changes nothing */
    CR_LOAD   /* bytes that were checked */
} cr_pass;

/* After a failure, which sets the world's error, every call does nothing. */
typedef struct cr_transfer {
    camrig_world *world;
    cr_pass pass;
    unsigned char *bytes;
    size_t size, used;
    bool failed;
    uint64_t step;           /* the snapshot's */
    const cr_object *object; /* at hand, for messages; NULL for the world's own */
    cr_instance *instance;   /* at hand */
} cr_transfer;

CR_INTERNAL void cr_refuse_damaged(cr_transfer *transfer, const char *member);
CR_INTERNAL void cr_refuse_misfit(cr_transfer *transfer, const char *cause);

/* The next `size` bytes. NULL while measuring, and after a failure. */
CR_INTERNAL unsigned char *cr_transfer_span(cr_transfer *transfer, size_t size);
/* Returns what the snapshot has: `word` itself, unless bytes are being read. */
CR_INTERNAL uint64_t cr_transfer_word(cr_transfer *transfer, uint64_t word);
/* Likewise for the count of an array. While measuring it is `most`. */
CR_INTERNAL size_t cr_transfer_count(cr_transfer *transfer, size_t count, size_t most);
/* Returns the struct as the snapshot has it: while checking, that is `copy`, in which only the stored members are set.
 * `copy` may be NULL if the layout has no `holds`. */
CR_INTERNAL const void *cr_transfer_struct(cr_transfer *transfer, const cr_layout *layout, void *object, void *copy);

CR_INTERNAL void cr_transfer_world(cr_transfer *transfer);

#endif
