/* The built-in presets. Each file beside this one defines one family. */
#ifndef CR_FAMILIES_H
#define CR_FAMILIES_H

#include "camrig/presets.h"
#include "internal.h"

#define CR_PRESET_FAMILIES(X)                                                                                          \
    X(character)                                                                                                       \
    X(overhead)                                                                                                        \
    X(vehicle)                                                                                                         \
    X(framed)                                                                                                          \
    X(placed)                                                                                                          \
    /* end */

typedef struct {
    const camrig_preset *items;
    size_t count;
} cr_preset_family;

#define CR_DECLARE_FAMILY(name) CR_INTERNAL cr_preset_family cr_##name##_presets(void);
CR_PRESET_FAMILIES(CR_DECLARE_FAMILY)

/* A map or a list written in place, at file scope: `{"lens", CR_MAP({"fov", CAMRIG_NUMBER(50)})}`. */
#define CR_MAP(...) CAMRIG_MAP(((const camrig_value[]){__VA_ARGS__}))
#define CR_LIST(...) CAMRIG_LIST(((const camrig_value[]){__VA_ARGS__}))
/* The first member of a stage's map. */
#define CR_TYPE(name) "type", CAMRIG_TEXT(name)

#endif
