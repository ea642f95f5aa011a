/* Moving structs between a world and a snapshot's bytes. One walk over the world serves all four passes. */
#ifndef CR_TRANSFER_H
#define CR_TRANSFER_H

#include "snapshot/layout.h"

typedef enum cr_transfer_pass {
    CR_MEASURE, /* adds up the most that could be stored */
    CR_SAVE,
    CR_CHECK, /* reads the bytes, and changes nothing */
    CR_LOAD   /* bytes that were checked */
} cr_transfer_pass;

/* After a failure, which sets the world's error, every call does nothing. */
typedef struct cr_transfer {
    camrig_world *world;
    cr_transfer_pass pass;
    unsigned char *bytes;
    size_t size, used;
    bool failed;
    uint64_t step;           /* the snapshot's */
    double time, age;        /* likewise, after a check */
    const cr_object *object; /* at hand, for messages; NULL for the world's own */
    cr_instance *instance;   /* at hand */
    bool skips_object;       /* the rest of the one at hand is passed over */
    bool lost_camera;        /* the view at hand showed one that has been destroyed since */
    bool leaves_objects;     /* the world has some that the snapshot does not set */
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

/* How far a restore moves each of the world's clocks. */
typedef struct cr_time_shift {
    int64_t steps;
    double time, age;
} cr_time_shift;

/* Objects that a restore leaves alone remember when things happened to them, by clocks that it has just set back. */
CR_INTERNAL void cr_shift_clocks(camrig_world *world, cr_time_shift shift);

#endif
