/* What needs the library's own headers, whose names clash with Criterion's. */
#ifndef TEST_INSIDER_H
#define TEST_INSIDER_H

#include <camrig/base.h>

void count_stages_as_built_in(camrig_world *owner);

#endif
