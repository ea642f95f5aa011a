/* The built-in presets. Each file beside this one defines one family. */
#ifndef CR_FAMILIES_H
#define CR_FAMILIES_H

#include "camrig/presets.h"
#include "internal.h"
#include "literals.h"

#define CR_PRESET_FAMILIES(X)                                                                                          \
    X(character)                                                                                                       \
    X(overhead)                                                                                                        \
    X(vehicle)                                                                                                         \
    X(framed)                                                                                                          \
    X(placed)                                                                                                          \
    X(handled)                                                                                                         \
    X(staged)                                                                                                          \
    /* end */

typedef struct {
    const camrig_preset *items;
    size_t count;
} cr_preset_family;

#define CR_DECLARE_FAMILY(name) CR_INTERNAL cr_preset_family cr_##name##_presets(void);
CR_PRESET_FAMILIES(CR_DECLARE_FAMILY)

#endif
