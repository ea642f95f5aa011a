#include "fields/errors.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define ERRORS_RESULT_TEXT(name, text) text,

const char *camrig_result_text(camrig_result result) {
    static const char *const texts[] = {CAMRIG_RESULTS(ERRORS_RESULT_TEXT)};
    return (unsigned)result < CAMRIG_RESULT_COUNT ? texts[result] : "not a result code";
}

camrig_result camrig_fail(camrig_error *error, camrig_result code, const char *place, const char *format, ...) {
    if (error) {
        /* Built apart, since the arguments may point into the error that it replaces. */
        camrig_error fresh = {.code = code};
        va_list arguments;
        va_start(arguments, format);
        (void)vsnprintf(fresh.cause, sizeof fresh.cause, format, arguments);
        va_end(arguments);
        cr_copy_text(fresh.place, sizeof fresh.place, place ? place : "");
        *error = fresh;
    }
    return code;
}

void cr_copy_text(char *to, size_t size, const char *text) {
    size_t length = strlen(text);
    length = length < size ? length : size - 1;
    memcpy(to, text, length);
    to[length] = 0;
}

camrig_result cr_inside(camrig_error *error, const char *name) {
    if (!error->file[0]) {
        char place[2 * sizeof error->place];
        const char *joint = error->place[0] && error->place[0] != '[' ? "." : "";
        (void)snprintf(place, sizeof place, "%.100s%s%s", name, joint, error->place);
        cr_copy_text(error->place, sizeof error->place, place);
    }
    return error->code;
}

camrig_result cr_inside_item(camrig_error *error, size_t index) {
    char name[24];
    (void)snprintf(name, sizeof name, "[%lu]", (unsigned long)index);
    return cr_inside(error, name);
}

void camrig_locate_error(camrig_error *error, const char *file, const char *prefix) {
    if (!error || error->file[0]) {
        return;
    }
    if (prefix && *prefix) {
        cr_inside(error, prefix);
    }
    if (file) {
        /* The end of a long path says more than its start. */
        size_t length = strlen(file);
        cr_copy_text(error->file, sizeof error->file,
                     file + (length < sizeof error->file ? 0 : length + 1 - sizeof error->file));
    }
}

camrig_result cr_out_of_memory(camrig_error *error) {
    return camrig_fail(error, CAMRIG_NO_MEMORY, "", "%s", camrig_result_text(CAMRIG_NO_MEMORY));
}

/* Edits from one word to the other, ignoring case. Only their starts are compared if they are very long. */
static size_t errors_edit_distance(const char *a, const char *b) {
    size_t row[CAMRIG_NAME_SIZE + 1];
    size_t length = strlen(b) < CAMRIG_NAME_SIZE ? strlen(b) : CAMRIG_NAME_SIZE;
    for (size_t k = 0; k <= CAMRIG_NAME_SIZE; k++) {
        row[k] = k;
    }
    for (size_t i = 0; a[i] && i < CAMRIG_NAME_SIZE; i++) {
        size_t diagonal = row[0]++;
        for (size_t k = 1; k <= length; k++) {
            size_t replace = diagonal + (cr_lower(a[i]) != cr_lower(b[k - 1]));
            size_t skip = 1 + (row[k] < row[k - 1] ? row[k] : row[k - 1]);
            diagonal = row[k];
            row[k] = replace < skip ? replace : skip;
        }
    }
    return row[length];
}

void camrig_suggest(camrig_suggestion *suggestion, const char *candidate) {
    size_t distance = errors_edit_distance(suggestion->word, candidate);
    if (!suggestion->nearest || distance < suggestion->distance) {
        suggestion->nearest = candidate;
        suggestion->distance = distance;
    }
}

camrig_result camrig_fail_unknown(camrig_error *error, const char *place, const char *what,
                                  const camrig_suggestion *suggestion) {
    if (!suggestion->nearest) {
        return camrig_fail(error, CAMRIG_UNKNOWN, place, "unknown %s \"%.100s\"", what, suggestion->word);
    }
    return camrig_fail(error, CAMRIG_UNKNOWN, place, "unknown %s \"%.100s\"; did you mean \"%.100s\"?", what,
                       suggestion->word, suggestion->nearest);
}
