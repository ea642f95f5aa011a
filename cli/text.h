/* Numbers and cells as spreadsheets have them, and the texts of a tree. */
#ifndef CLI_TEXT_H
#define CLI_TEXT_H

#include "readers/text.h"

#include <camrig/value.h>

enum { CLI_CELL_SIZE = 1024 };

/* Writes text as a CSV cell that a spreadsheet will not run as a formula, and returns where it ends. It takes at most
 * CLI_CELL_SIZE bytes. */
char *cli_put_cell(char *at, const char *text);
/* The same for a number and the comma after it. It takes at most CAMRIG_NUMBER_SIZE bytes. */
char *cli_put_number(char *at, double number);

/* "" where `map`, which may be NULL, has no text under `key`. */
static inline const char *cli_text_of(const camrig_value *map, const char *key) {
    const camrig_value *value = camrig_member(map, key);
    return value && value->kind == CAMRIG_VALUE_TEXT ? value->text : "";
}

#endif
