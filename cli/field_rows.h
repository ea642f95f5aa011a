/* The catalogue's fields in words, for the terminal and the reference pages. */
#ifndef CLI_FIELD_ROWS_H
#define CLI_FIELD_ROWS_H

#include "text.h"

typedef struct cli_field_row {
    char path[160];    /* such as "lens.fov" or "members[].weight" */
    char takes[400];   /* its kind, range and unit, or its choices */
    char initial[200]; /* the default as JSON; empty where that says nothing */
    char meaning[600]; /* its help, and when it applies */
} cli_field_row;

typedef void cli_row_visitor(void *user, const cli_field_row *row);

/* Visits the fields of a catalogue's entry from `first` to before `end`, each followed by its parts. */
void cli_visit_rows(const camrig_value *entry, size_t first, size_t end, cli_row_visitor *visit, void *user);

/* 0 for a key that is not there. */
size_t cli_count_of(const camrig_value *map, const char *key);

/* sim_catalogue of a new world; NULL if memory runs out. */
camrig_value *cli_catalogue(void);

#endif
