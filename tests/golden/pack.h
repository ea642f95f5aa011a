/* A pack holds all that a scene's loader asked for, already parsed and in the order of asking. Hashing it needs no
 * library but camrig, so it runs wherever there is a C compiler. Structs are written as they are in memory, which is
 * the same on every 64-bit little-endian target. */
#ifndef GOLDEN_PACK_H
#define GOLDEN_PACK_H

#include "sim/scene.h"

#include <stdio.h>
#include <stdlib.h>

static inline void pack_require(bool holds, const camrig_error *error) {
    if (!holds) {
        fprintf(stderr, "golden: %s: %s: %s\n", error->file, error->place, error->cause);
        _Exit(2);
    }
}

#endif
