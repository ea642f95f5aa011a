/* A track from a CSV file. The first row that names t, x and y is the header, and settles the separator. */
#include "command.h"
#include "readers.h"
#include "text.h"
#include "json/disk.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { T, X, Y, Z, YAW, PITCH, ROLL, TELEPORT, COLUMN_COUNT, REQUIRED = YAW, HEADER_LINES = 100 };

static const char *const column_names[COLUMN_COUNT] = {"t", "x", "y", "z", "yaw", "pitch", "roll", "teleport"};

typedef struct {
    char separator;
    char point;                  /* the decimal mark; 0 until a number shows it */
    size_t places[COLUMN_COUNT]; /* counted from 1; 0 for a column that is not there */
    size_t width;                /* of the header; 0 until it is found */
    size_t line, cell;           /* both counted from 1 */
    unsigned filled;             /* a bit for each column of this row */
    bool row_has_text;
    double values[COLUMN_COUNT];
    camrig_error doubt; /* about a row that may turn out to be the header */
    sim_keys *keys;     /* NULL while looking for the header */
    camrig_error error;
} track_reader;

static void locate_line(track_reader *reader) {
    (void)snprintf(reader->error.place, sizeof reader->error.place, "line %zu", reader->line);
}

/* Other columns are skipped, but one that was meant as an angle would be lost without a word. */
static void doubt_column(track_reader *reader, const char *name) {
    for (int column = YAW; column < COLUMN_COUNT; column++) {
        camrig_suggestion suggestion = {.word = name};
        camrig_suggest(&suggestion, column_names[column]);
        size_t length = strlen(column_names[column]);
        bool has_unit = strncasecmp(name, column_names[column], length) == 0 &&
                        (strpbrk(name, "([") || strcasecmp(name + length, "_deg") == 0);
        if (suggestion.distance <= 1 || has_unit) {
            camrig_fail_unknown(&reader->doubt, "", "column", &suggestion);
        }
    }
}

static void read_heading(track_reader *reader, const char *name) {
    for (int column = 0; column < COLUMN_COUNT; column++) {
        if (strcasecmp(name, column_names[column]) == 0 || (column == T && strcasecmp(name, "time") == 0)) {
            if (reader->places[column]) {
                camrig_fail(&reader->doubt, CAMRIG_INVALID, "", "the column \"%s\" comes twice", column_names[column]);
            }
            reader->places[column] = reader->cell;
            return;
        }
    }
    doubt_column(reader, name);
}

static void end_heading_row(track_reader *reader) {
    if (reader->places[T] && reader->places[X] && reader->places[Y]) {
        reader->width = reader->cell;
        reader->error = reader->doubt;
    } else {
        memset(reader->places, 0, sizeof reader->places);
        reader->doubt.code = CAMRIG_OK;
    }
}

static void read_flag(track_reader *reader, const char *text) {
    bool raised = strcasecmp(text, "true") == 0 || strcmp(text, "1") == 0;
    reader->values[TELEPORT] = raised;
    if (!raised && strcasecmp(text, "false") != 0 && strcmp(text, "0") != 0) {
        camrig_fail(&reader->error, CAMRIG_INVALID, "", "teleport is \"%.40s\"; it must be 0, 1, false or true", text);
    }
}

/* A file that has both marks uses one of them for thousands, and which one would be a guess. */
static void read_number(track_reader *reader, int column, const char *text) {
    const char *mark = strpbrk(text, ".,");
    if (mark && !reader->point) {
        reader->point = *mark;
    }
    if (!cli_parse_number(text, reader->point, &reader->values[column])) {
        const char *hint = !mark || !strchr(text, reader->point == '.' ? ',' : '.') ? ""
                           : reader->point == '.' ? " (this file's decimal mark is a point; write no thousands marks)"
                                                  : " (this file's decimal mark is a comma; write no thousands marks)";
        camrig_fail(&reader->error, CAMRIG_INVALID, "", "%s is \"%.40s\", which is not a number%s",
                    column_names[column], text, hint);
    }
}

static void read_value(track_reader *reader, const char *text) {
    reader->row_has_text = true;
    if (reader->cell > reader->width) {
        camrig_fail(&reader->error, CAMRIG_INVALID, "", "has more cells than the header's %zu%s", reader->width,
                    reader->separator == ',' ? " (decimal commas need semicolons or tabs between the cells)" : "");
    }
    for (int column = 0; column < COLUMN_COUNT; column++) {
        if (reader->places[column] == reader->cell) {
            reader->filled |= 1U << column;
            column == TELEPORT ? read_flag(reader, text) : read_number(reader, column, text);
        }
    }
}

static void end_key_row(track_reader *reader) {
    for (int column = 0; column < REQUIRED; column++) {
        if (reader->places[column] && !(reader->filled >> column & 1U)) {
            camrig_fail(&reader->error, CAMRIG_INVALID, "", "has no value for %s", column_names[column]);
            return;
        }
    }
    const double *v = reader->values;
    sim_key key = {v[T], {v[X], v[Y], v[Z]}, v[YAW], v[PITCH], v[ROLL], v[TELEPORT] != 0};
    sim_add_key(reader->keys, &key, &reader->error);
    reader->values[TELEPORT] = 0;
}

static void on_cell(void *text, size_t size, void *user) {
    track_reader *reader = user;
    reader->cell++;
    if (size > 0 && reader->error.code == CAMRIG_OK) {
        reader->keys ? read_value(reader, text) : read_heading(reader, text);
    }
}

static void on_row(int terminator, void *user) {
    (void)terminator;
    track_reader *reader = user;
    if (!reader->keys) {
        end_heading_row(reader);
    } else if (reader->row_has_text && reader->error.code == CAMRIG_OK) {
        end_key_row(reader);
    }
    reader->cell = 0;
    reader->filled = 0;
    reader->row_has_text = false;
}

static const char *next_line(const char *at) {
    at += strcspn(at, "\r\n");
    return at + (at[0] == '\r' && at[1] == '\n' ? 2 : at[0] != '\0');
}

/* Line by line, so that a fault knows its line. Stops at a fault, or after the header if that is what it looks for. */
static const char *read_lines(track_reader *reader, const char *at) {
    struct csv_parser parser;
    csv_init(&parser, CSV_APPEND_NULL | (reader->keys ? CSV_STRICT | CSV_STRICT_FINI : 0));
    csv_set_delim(&parser, (unsigned char)reader->separator);
    bool whole = true;
    while (*at && whole && reader->error.code == CAMRIG_OK &&
           (reader->keys || (!reader->width && reader->line < HEADER_LINES))) {
        size_t size = (size_t)(next_line(at) - at);
        reader->line++;
        whole = csv_parse(&parser, at, size, on_cell, on_row, reader) == size;
        at += size;
    }
    if ((!whole || csv_fini(&parser, on_cell, on_row, reader) != 0) && reader->error.code == CAMRIG_OK) {
        camrig_fail(&reader->error, CAMRIG_INVALID, "", "has a quotation mark that is out of place or never closed");
    }
    csv_free(&parser);
    return at;
}

static const char *find_header(track_reader *reader, const char *text) {
    for (const char *separator = ",;\t"; *separator; separator++) {
        *reader = (track_reader){.separator = *separator, .point = *separator == ',' ? '.' : '\0'};
        const char *body = read_lines(reader, text);
        if (reader->width) {
            return body;
        }
    }
    return NULL;
}

camrig_result cli_parse_csv_track(const char *text, size_t size, const sim_key *rest, sim_keys *keys,
                                  camrig_error *error) {
    if (strlen(text) < size) {
        return camrig_fail(error, CAMRIG_INVALID, "", "is not plain text; save it as CSV in UTF-8");
    }
    track_reader reader;
    const char *body = find_header(&reader, text + cli_mark_length(text));
    if (!body) {
        return camrig_fail(error, CAMRIG_INVALID, "line 1",
                           "has no header that names the columns t, x, y and z, with commas, semicolons or tabs "
                           "between them");
    }
    reader.keys = keys;
    keys->lacks_z = !reader.places[Z];
    reader.values[YAW] = rest->yaw;
    reader.values[PITCH] = rest->pitch;
    reader.values[ROLL] = rest->roll;
    read_lines(&reader, body);
    if (reader.error.code == CAMRIG_OK && keys->count == 0) {
        camrig_fail(&reader.error, CAMRIG_INVALID, "", "has no rows after its header");
    }
    if (reader.error.code != CAMRIG_OK) {
        locate_line(&reader);
        *error = reader.error;
    }
    return reader.error.code;
}

camrig_result cli_read_csv_track(const char *path, const sim_key *rest, sim_keys *keys, camrig_error *error) {
    size_t size = 0;
    char *text = cr_read_file(path, CLI_MAX_TRACK_BYTES, &size, error);
    if (!text) {
        return error->code;
    }
    camrig_result result = cli_parse_csv_track(text, size, rest, keys, error);
    free(text);
    if (result != CAMRIG_OK) {
        camrig_locate_error(error, path, NULL);
    }
    return result;
}
