#include "text.h"

#include <csv.h>
#include <string.h>

char *cli_put_cell(char *at, const char *text) {
    /* Quoting at most doubles it. */
    char safe[CLI_CELL_SIZE / 2 - 2] = "'";
    char first = text[strspn(text, " ")];
    char *end = safe + (first && strchr("=+-@\t\r\n", first));
    size_t length = strnlen(text, sizeof safe - 2);
    memcpy(end, text, length);
    end[length] = '\0';
    length = strlen(safe);
    if (strpbrk(safe, ",;\"\t\r\n")) {
        return at + csv_write(at, CLI_CELL_SIZE, safe, length);
    }
    return (char *)memcpy(at, safe, length + 1) + length;
}
