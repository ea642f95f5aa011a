/* Words, numbers and lines, as people's files have them. */
#ifndef READERS_TEXT_H
#define READERS_TEXT_H

#include <stdbool.h>
#include <stddef.h>

/* A finite decimal number, with spaces allowed around it. `point` is '.' or ','. */
bool reader_parse_number(const char *text, char point, double *number);
/* The same for the `length` bytes of a word. */
bool reader_parse_word(const char *word, size_t length, char point, double *number);

/* In any letter case. */
bool reader_same_word(const char *a, const char *b);

/* The length of the byte order mark that starts the text; 0 if there is none. */
size_t reader_mark_length(const char *text);

/* After the next LF, CR or CR LF, or at the terminator. */
const char *reader_next_line(const char *at);

#endif
