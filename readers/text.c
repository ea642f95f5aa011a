#include "text.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* strtod alone would also take "nan" and hexadecimal. */
static bool is_decimal(char c) { return (c >= '0' && c <= '9') || c == '-' || c == '+' || c == 'e' || c == 'E'; }

bool reader_parse_word(const char *word, size_t length, char point, double *number) {
    const char *end = word + length;
    char digits[128];
    size_t count = 0;
    /* The minus sign that Nordic spreadsheets write. */
    if (length >= 3 && memcmp(word, "\xE2\x88\x92", 3) == 0) {
        digits[count++] = '-';
        word += 3;
    }
    for (; word < end && (*word == point || is_decimal(*word)) && count + 1 < sizeof digits; word++) {
        digits[count++] = (char)(*word == point ? '.' : *word);
    }
    digits[count] = '\0';
    char *rest = NULL;
    *number = strtod(digits, &rest);
    return count > 0 && !*rest && word == end && isfinite(*number);
}

bool reader_parse_number(const char *text, char point, double *number) {
    static const char spaces[] = " \t\r\n";
    text += strspn(text, spaces);
    size_t length = strcspn(text, spaces);
    return reader_parse_word(text, length, point, number) && !text[length + strspn(text + length, spaces)];
}

bool reader_same_word(const char *a, const char *b) {
    for (; *a && tolower((unsigned char)*a) == tolower((unsigned char)*b); a++) {
        b++;
    }
    return !*a && !*b;
}

size_t reader_mark_length(const char *text) { return strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0; }

const char *reader_next_line(const char *at) {
    at += strcspn(at, "\r\n");
    return at + (at[0] == '\r' && at[1] == '\n' ? 2 : at[0] != '\0');
}
