#include "parse.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if JANSSON_VERSION_HEX < 0x020B00
#error "camrig_json needs jansson 2.11 or later, for json_error_code"
#endif

/* A tree is one block: its nodes, then its text. */
typedef struct {
    size_t nodes, bytes;
} tree_size;

typedef struct {
    camrig_value *nodes;
    char *text;
} tree_space;

static bool measure(json_t *json, int depth, tree_size *size) {
    if (depth > CAMRIG_MAX_JSON_DEPTH) {
        return false;
    }
    size->nodes++;
    size->bytes += json_is_string(json) ? json_string_length(json) + 1 : 0;
    for (size_t i = 0; i < json_array_size(json); i++) {
        if (!measure(json_array_get(json, i), depth + 1, size)) {
            return false;
        }
    }
    for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at)) {
        size->bytes += strlen(json_object_iter_key(at)) + 1;
        if (!measure(json_object_iter_value(at), depth + 1, size)) {
            return false;
        }
    }
    return true;
}

static const char *keep_text(tree_space *space, const char *text) {
    size_t size = strlen(text) + 1;
    char *kept = memcpy(space->text, text, size);
    space->text += size;
    return kept;
}

static camrig_value convert(json_t *json, tree_space *space);

static camrig_value convert_items(json_t *json, tree_space *space) {
    camrig_value *items = space->nodes;
    size_t count = json_array_size(json) + json_object_size(json);
    space->nodes += count;
    void *at = json_object_iter(json);
    for (size_t i = 0; i < count; i++) {
        items[i] = convert(at ? json_object_iter_value(at) : json_array_get(json, i), space);
        if (at) {
            items[i].key = keep_text(space, json_object_iter_key(at));
            at = json_object_iter_next(json, at);
        }
    }
    return (camrig_value){
        .kind = json_is_object(json) ? CAMRIG_VALUE_MAP : CAMRIG_VALUE_LIST, .items = items, .count = count};
}

static camrig_value convert(json_t *json, tree_space *space) {
    switch (json_typeof(json)) {
    case JSON_OBJECT:
    case JSON_ARRAY:
        return convert_items(json, space);
    case JSON_STRING:
        return (camrig_value){CAMRIG_TEXT(keep_text(space, json_string_value(json)))};
    case JSON_INTEGER:
    case JSON_REAL:
        return (camrig_value){CAMRIG_NUMBER(json_number_value(json))};
    case JSON_TRUE:
    case JSON_FALSE:
        return (camrig_value){CAMRIG_BOOL(json_is_true(json))};
    default:
        return (camrig_value){.kind = CAMRIG_VALUE_NULL};
    }
}

static camrig_value *copy_tree(json_t *json, camrig_error *error) {
    tree_size size = {0, 0};
    if (!measure(json, 1, &size)) {
        camrig_fail(error, CAMRIG_LIMIT, "", "nested more than %d deep", CAMRIG_MAX_JSON_DEPTH);
        return NULL;
    }
    camrig_value *root = malloc(size.nodes * sizeof *root + size.bytes);
    if (!root) {
        camrig_fail(error, CAMRIG_NO_MEMORY, "", "out of memory");
        return NULL;
    }
    tree_space space = {root + 1, (char *)(root + size.nodes)};
    *root = convert(json, &space);
    return root;
}

/* What jansson's own words leave a user to guess. */
static const char *hint_for(const json_error_t *fault) {
    if (json_error_code(fault) == json_error_invalid_utf8) {
        return " (save the file as UTF-8)";
    }
    if (fault->position == 0 && strstr(fault->text, "end of file")) {
        return " (the file is empty)";
    }
    if (strstr(fault->text, "near '/'") || strstr(fault->text, "near '#'")) {
        return " (JSON has no comments)";
    }
    if (strstr(fault->text, "expected near '}'") || strstr(fault->text, "unexpected token near ']'")) {
        return " (JSON allows no comma after the last item)";
    }
    if (strstr(fault->text, "near '''") || strstr(fault->text, "near '\xE2\x80")) {
        return " (JSON needs straight double quotes)";
    }
    return strstr(fault->text, "invalid escape") ? " (write paths with / or \\\\)" : "";
}

static void report_fault(const json_error_t *fault, camrig_error *error) {
    char place[64];
    (void)snprintf(place, sizeof place, "line %d, column %d", fault->line, fault->column);
    if (json_error_code(fault) == json_error_stack_overflow) {
        camrig_fail(error, CAMRIG_LIMIT, place, "nested more than %d deep", CAMRIG_MAX_JSON_DEPTH);
    } else if (json_error_code(fault) == json_error_out_of_memory || !fault->text[0]) {
        /* Where a node cannot be allocated, jansson gives no text and no code. */
        camrig_fail(error, CAMRIG_NO_MEMORY, "", "out of memory");
    } else if (json_error_code(fault) == json_error_null_character) {
        camrig_fail(error, CAMRIG_INVALID, place, "a text cannot hold \\u0000");
    } else {
        camrig_fail(error, CAMRIG_INVALID, place, "not valid JSON: %s%s", fault->text, hint_for(fault));
    }
}

camrig_value *cr_parse_json(const char *text, size_t size, bool unique_keys, camrig_error *error) {
    size_t mark = size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    json_error_t fault = {0};
    json_t *json =
        json_loadb(size ? text + mark : "", size - mark,
                   (unique_keys ? JSON_REJECT_DUPLICATES : 0) | JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, &fault);
    if (!json) {
        report_fault(&fault, error);
        return NULL;
    }
    camrig_value *root = copy_tree(json, error);
    json_decref(json);
    return root;
}

camrig_value *camrig_parse_json(const char *text, size_t size, camrig_error *error) {
    if (size > CAMRIG_MAX_JSON_BYTES) {
        camrig_fail(error, CAMRIG_LIMIT, "", "larger than the limit of %d MB", CAMRIG_MAX_JSON_BYTES >> 20);
        return NULL;
    }
    return cr_parse_json(text, size, true, error);
}

void camrig_free_json(camrig_value *value) { free(value); }
