/* The document tree: what JSON can say, as plain structs. Any parser can build one, and C can write one as a
 * constant. The library only reads the trees that it is given, and keeps no pointer into them. */
#ifndef CAMRIG_VALUE_H
#define CAMRIG_VALUE_H

#include "vector.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum camrig_value_kind {
    CAMRIG_VALUE_NULL,
    CAMRIG_VALUE_BOOL, /* `number` is 0 or 1 */
    CAMRIG_VALUE_NUMBER,
    CAMRIG_VALUE_TEXT, /* UTF-8 */
    CAMRIG_VALUE_LIST,
    CAMRIG_VALUE_MAP,    /* its items have keys */
    CAMRIG_VALUE_VECTOR, /* short for a list of three numbers */
    CAMRIG_VALUE_ID      /* an object, where a file would give its name */
} camrig_value_kind;

typedef struct camrig_value {
    const char *key;
    camrig_value_kind kind;
    double number;
    const char *text;
    const struct camrig_value *items;
    size_t count;
    camrig_vec3 vector;
    camrig_id id;
} camrig_value;

/* The insides of an initialiser, in C or C++: `{CAMRIG_NUMBER(2)}`, or in a map `{.key = "fov", CAMRIG_NUMBER(50)}`.
 * The casts are for C++, which does not narrow an integer here. */
#define CAMRIG_BOOL(truth) .kind = CAMRIG_VALUE_BOOL, .number = (double)(truth)
#define CAMRIG_NUMBER(n) .kind = CAMRIG_VALUE_NUMBER, .number = (double)(n)
#define CAMRIG_TEXT(string) .kind = CAMRIG_VALUE_TEXT, .text = (string)
#define CAMRIG_VECTOR(x, y, z) .kind = CAMRIG_VALUE_VECTOR, .vector = {(double)(x), (double)(y), (double)(z)}
#define CAMRIG_ID(object) .kind = CAMRIG_VALUE_ID, .id = (object)
#define CAMRIG_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define CAMRIG_LIST(array) .kind = CAMRIG_VALUE_LIST, .items = (array), .count = CAMRIG_COUNT(array)
#define CAMRIG_MAP(array) .kind = CAMRIG_VALUE_MAP, .items = (array), .count = CAMRIG_COUNT(array)

/* NULL if `map` is NULL, is no map or lacks the key. */
CAMRIG_API const camrig_value *camrig_member(const camrig_value *map, const char *key);

/* Equal as JSON: the order of keys does not count, and a vector equals its list. */
CAMRIG_API bool camrig_same_value(const camrig_value *a, const camrig_value *b);

/* Collects the known word nearest to a misspelt one. Start with {word} and offer each candidate. */
typedef struct camrig_suggestion {
    const char *word;
    const char *nearest;
    size_t distance;
} camrig_suggestion;

CAMRIG_API void camrig_suggest(camrig_suggestion *suggestion, const char *candidate);
/* Fails with CAMRIG_UNKNOWN: `unknown WHAT "word"; did you mean "nearest"?` */
CAMRIG_API camrig_result camrig_fail_unknown(camrig_error *error, const char *place, const char *what,
                                             const camrig_suggestion *suggestion);

#ifdef __cplusplus
}
#endif
#endif
