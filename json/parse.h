/* Shared with the glTF reader. Not installed. */
#ifndef CR_PARSE_H
#define CR_PARSE_H

#include "camrig/json.h"

/* As camrig_parse_json, but of any size. Without `unique_keys`, the last of two equal keys counts. */
camrig_value *cr_parse_json(const char *text, size_t size, bool unique_keys, camrig_error *error);

#endif
