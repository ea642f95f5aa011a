/* The library's own headers, beside Criterion's. */
#ifndef TEST_INTERNALS_H
#define TEST_INTERNALS_H

#include <criterion/criterion.h>

/* Both have a function of this name. */
#define cr_free library_free
#include "snapshot/layout.h"
#undef cr_free

#endif
