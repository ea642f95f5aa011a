/* jansson's own writer gives 17 digits for 0.1 and a line for each part of a vector, and people edit these files. */
#include "camrig/json.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_WIDTH = 100, INDENT = 2 };

typedef struct {
    char *text;
    size_t length, capacity, line_start;
    bool failed;
} writer;

static void put_bytes(writer *out, const char *bytes, size_t count) {
    if (!out->failed && out->length + count >= out->capacity) {
        out->capacity = 2 * (out->length + count) + 256;
        char *grown = realloc(out->text, out->capacity);
        out->failed = !grown;
        out->text = grown ? grown : out->text;
    }
    if (!out->failed) {
        memcpy(out->text + out->length, bytes, count);
        out->length += count;
        out->text[out->length] = '\0';
    }
}

static void put(writer *out, const char *text) { put_bytes(out, text, strlen(text)); }

static void put_string(writer *out, const char *text) {
    put(out, "\"");
    for (; text && *text; text++) {
        char escape[8] = {'\\', (char)(*text == '\n' ? 'n' : *text)};
        if (*text == '"' || *text == '\\' || *text == '\n') {
            put(out, escape);
        } else if ((unsigned char)*text < ' ') {
            (void)snprintf(escape, sizeof escape, "\\u%04x", (unsigned char)*text);
            put(out, escape);
        } else {
            put_bytes(out, text, 1);
        }
    }
    put(out, "\"");
}

static void put_number(writer *out, double number) {
    char text[CAMRIG_NUMBER_SIZE];
    camrig_format_number(number, text);
    put(out, isfinite(number) ? text : "null");
}

static void start_line(writer *out, int depth) {
    put(out, "\n");
    out->line_start = out->length;
    for (int i = 0; i < depth * INDENT; i++) {
        put(out, " ");
    }
}

static void put_value(writer *out, const camrig_value *value, int depth, bool one_line);

static bool overflows(const writer *out) { return out->length - out->line_start > LINE_WIDTH; }

static void put_items(writer *out, const camrig_value *value, int depth, bool one_line) {
    bool map = value->kind == CAMRIG_VALUE_MAP;
    put(out, map ? "{" : "[");
    for (size_t i = 0; i < value->count && !(one_line && overflows(out)); i++) {
        put(out, i == 0 ? "" : one_line ? ", " : ",");
        if (!one_line) {
            start_line(out, depth + 1);
        }
        if (map) {
            put_string(out, value->items[i].key);
            put(out, ": ");
        }
        put_value(out, &value->items[i], depth + 1, one_line);
    }
    if (!one_line && value->count > 0) {
        start_line(out, depth);
    }
    put(out, map ? "}" : "]");
}

/* Tries one line first, and takes it back if it is too long. A file's own keys always get a line each. */
static void put_container(writer *out, const camrig_value *value, int depth, bool one_line) {
    size_t start = out->length;
    if (one_line || depth > 0 || value->kind != CAMRIG_VALUE_MAP) {
        put_items(out, value, depth, true);
        if (one_line || !overflows(out)) {
            return;
        }
    }
    out->length = start;
    put_items(out, value, depth, false);
}

static void put_vector(writer *out, camrig_vec3 vector, int depth, bool one_line) {
    const camrig_value parts[] = {{CAMRIG_NUMBER(vector.x)}, {CAMRIG_NUMBER(vector.y)}, {CAMRIG_NUMBER(vector.z)}};
    put_container(out, &(camrig_value){CAMRIG_LIST(parts)}, depth, one_line);
}

static void put_value(writer *out, const camrig_value *value, int depth, bool one_line) {
    switch (value->kind) {
    case CAMRIG_VALUE_BOOL:
        put(out, value->number != 0 ? "true" : "false");
        break;
    case CAMRIG_VALUE_NUMBER:
        put_number(out, value->number);
        break;
    case CAMRIG_VALUE_TEXT:
        put_string(out, value->text);
        break;
    case CAMRIG_VALUE_LIST:
    case CAMRIG_VALUE_MAP:
        put_container(out, value, depth, one_line);
        break;
    case CAMRIG_VALUE_VECTOR:
        put_vector(out, value->vector, depth, one_line);
        break;
    default:
        put(out, "null");
    }
}

char *camrig_format_json(const camrig_value *value) {
    writer out = {0};
    put_value(&out, value, 0, false);
    put(&out, "\n");
    if (out.failed) {
        free(out.text);
        return NULL;
    }
    return out.text;
}
