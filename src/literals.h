/* Constant trees, written in place. */
#ifndef CR_LITERALS_H
#define CR_LITERALS_H

#include "camrig/value.h"

/* At file scope: `{"lens", CR_MAP({"fov", CAMRIG_NUMBER(50)})}`. */
#define CR_MAP(...) CAMRIG_MAP(((const camrig_value[]){__VA_ARGS__}))
#define CR_LIST(...) CAMRIG_LIST(((const camrig_value[]){__VA_ARGS__}))
/* The first member of a stage's map. */
#define CR_TYPE(name) "type", CAMRIG_TEXT(name)

#endif
