#ifndef CR_ERRORS_H
#define CR_ERRORS_H

#include "camrig/value.h"
#include "internal.h"

/* A place is built as a failure unwinds, so that success pays nothing for it. Both return the error's code, and
 * leave alone a place that is inside another file. */
CR_INTERNAL camrig_result cr_inside(camrig_error *error, const char *name);
CR_INTERNAL camrig_result cr_inside_item(camrig_error *error, size_t index);

CR_INTERNAL camrig_result cr_out_of_memory(camrig_error *error);

/* Cuts the text to fit. */
CR_INTERNAL void cr_copy_text(char *to, size_t size, const char *text);

/* Unlike tolower, the same in every locale. */
static inline int cr_lower(char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }

#endif
