#include "parse.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

#if JANSSON_VERSION_HEX < 0x020B00
#error "camrig_json needs jansson 2.11 or later, for json_error_code"
#endif

/* A list or a map comes without its items. */
static camrig_value shallow_value(json_t *json) {
    switch (json_typeof(json)) {
    case JSON_OBJECT:
        return (camrig_value){.kind = CAMRIG_VALUE_MAP};
    case JSON_ARRAY:
        return (camrig_value){.kind = CAMRIG_VALUE_LIST};
    case JSON_STRING:
        return (camrig_value){CAMRIG_TEXT(json_string_value(json))};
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

static camrig_result append_json(camrig_value *tree, camrig_value *parent, const char *key, json_t *json, int depth) {
    if (depth > CAMRIG_MAX_JSON_DEPTH) {
        return CAMRIG_LIMIT;
    }
    camrig_value *copy = camrig_append(tree, parent, key, shallow_value(json));
    camrig_result result = copy ? CAMRIG_OK : CAMRIG_NO_MEMORY;
    for (size_t i = 0; i < json_array_size(json) && result == CAMRIG_OK; i++) {
        result = append_json(tree, copy, NULL, json_array_get(json, i), depth + 1);
    }
    for (void *at = json_object_iter(json); at && result == CAMRIG_OK; at = json_object_iter_next(json, at)) {
        result = append_json(tree, copy, json_object_iter_key(at), json_object_iter_value(at), depth + 1);
    }
    return result;
}

static camrig_value *copy_tree(json_t *json, camrig_error *error) {
    camrig_value *tree = camrig_create_tree(camrig_default_allocator());
    camrig_value holder = {.kind = CAMRIG_VALUE_LIST};
    camrig_result result = append_json(tree, &holder, NULL, json, 1);
    if (result == CAMRIG_OK) {
        *tree = holder.items[0];
        return tree;
    }
    camrig_free_tree(tree);
    if (result == CAMRIG_LIMIT) {
        camrig_fail(error, result, "", "nested more than %d deep", CAMRIG_MAX_JSON_DEPTH);
    } else {
        camrig_fail(error, result, "", "out of memory");
    }
    return NULL;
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

void camrig_free_json(camrig_value *value) { camrig_free_tree(value); }
