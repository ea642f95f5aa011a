/* What the headings of a track's columns mean. */
#ifndef READERS_CSV_HEADER_H
#define READERS_CSV_HEADER_H

#include <camrig/camrig.h>

/* clang-format off */
enum { CSV_T, CSV_X, CSV_Y, CSV_Z, CSV_YAW, CSV_PITCH, CSV_ROLL, CSV_QX, CSV_QY, CSV_QZ, CSV_QW, CSV_TELEPORT, CSV_VIEW,
       CSV_COLUMN_COUNT };
/* clang-format on */

/* Start it with its first two members alone. */
typedef struct csv_header {
    double units_per_metre;
    bool plain;                       /* reads only the headings that 0.1.0 did, and skips those that it skipped */
    size_t places[CSV_COLUMN_COUNT];  /* counted from 1; 0 for a column that is not there */
    double factors[CSV_COLUMN_COUNT]; /* from the heading's unit to the scene's */
    camrig_error fault, doubt;        /* a refusal and a warning, if the row turns out to be the header */
} csv_header;

const char *csv_column_name(int column);

void csv_read_heading(csv_header *header, const char *heading, size_t place);
/* After a row's last heading. False if the row is no header. */
bool csv_finish_header(csv_header *header);

#endif
