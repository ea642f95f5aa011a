#include "text.h"

#include <camrig/json.h>

#include <csv.h>
#include <stdlib.h>
#include <string.h>

bool cli_parse_number(const char *text, char point, double *number) {
    static const char spaces[] = " \t\r\n";
    char digits[128];
    size_t length = 0;
    text += strspn(text, spaces);
    /* The minus sign that Nordic spreadsheets write. */
    if (strncmp(text, "\xE2\x88\x92", 3) == 0) {
        digits[length++] = '-';
        text += 3;
    }
    for (; *text && (*text == point || strchr("0123456789+-eE", *text)) && length + 1 < sizeof digits; text++) {
        digits[length++] = (char)(*text == point ? '.' : *text);
    }
    digits[length] = '\0';
    char *end = NULL;
    *number = strtod(digits, &end);
    return length > 0 && !*end && !text[strspn(text, spaces)] && isfinite(*number);
}

size_t cli_mark_length(const char *text) { return strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0; }

char *cli_put_cell(char *at, const char *text) {
    /* Quoting at most doubles it. */
    char safe[CLI_CELL_SIZE / 2 - 2] = "'";
    char first = text[strspn(text, " ")];
    char *end = safe + (first && strchr("=+-@\t\r\n", first));
    size_t length = strnlen(text, sizeof safe - 2);
    memcpy(end, text, length);
    end[length] = '\0';
    return strpbrk(safe, ",;\"\t\r\n") ? at + csv_write(at, CLI_CELL_SIZE, safe, strlen(safe)) : stpcpy(at, safe);
}

char *cli_put_number(char *at, double number) {
    at += camrig_format_number(number, at);
    *at = ',';
    return at + 1;
}
