/* JSON text to and from the document tree. Link camrig_json, which needs jansson. Any thread may call these, but
 * not while another calls setlocale. */
#ifndef CAMRIG_JSON_H
#define CAMRIG_JSON_H

#include <camrig/tree.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { CAMRIG_MAX_JSON_BYTES = 64 * 1024 * 1024, CAMRIG_MAX_JSON_DEPTH = 64, CAMRIG_NUMBER_SIZE = 32 };

/* UTF-8, with or without a byte order mark. A key that comes twice is a fault. Returns NULL on failure, with the line
 * and column as the place; give any other result to camrig_free_tree. `error` may be NULL. */
CAMRIG_API camrig_value *camrig_parse_json(const char *text, size_t size, camrig_error *error);
/* The same as camrig_free_tree. */
CAMRIG_API void camrig_free_json(camrig_value *value);

/* Indented text that ends with a newline, to be given to free(); NULL if memory runs out. An id, and a number that is
 * not finite, become null. */
CAMRIG_API char *camrig_format_json(const camrig_value *value);

/* The shortest text that reads back as the same number, in any locale. Returns its length. */
CAMRIG_API size_t camrig_format_number(double number, char text[CAMRIG_NUMBER_SIZE]);

#ifdef __cplusplus
}
#endif
#endif
