/* A track from a CSV file. The first row that names t, x and y is the header, and settles the separator. */
#include "csv_header.h"
#include "formats.h"
#include "text.h"

#include <csv.h>
#include <stdio.h>
#include <string.h>

enum { HEADER_LINES = 100, QUATERNION_BITS = 15 << CSV_QX };

/* A quaternion of two digits is within this of unit length; other numbers are something else. */
#define QUATERNION_SLACK 0.05

typedef struct {
    char separator;
    char point; /* the decimal mark; 0 until a number shows it */
    csv_header header;
    size_t width;      /* of the header; 0 until it is found */
    size_t line, cell; /* both counted from 1 */
    unsigned filled;   /* a bit for each column of this row */
    bool row_has_text;
    double values[CSV_COLUMN_COUNT];
    bool view_changed;
    char view[CAMRIG_NAME_SIZE];
    camrig_axes axes;
    sim_keys *keys; /* NULL while looking for the header */
    camrig_error error;
} track_reader;

static void end_heading_row(track_reader *reader) {
    if (csv_finish_header(&reader->header)) {
        reader->width = reader->cell;
        reader->error = reader->header.fault;
    } else {
        reader->header = (csv_header){.units_per_metre = reader->axes.units_per_metre, .plain = reader->header.plain};
    }
}

static void read_flag(track_reader *reader, const char *text) {
    bool raised = reader_same_word(text, "true") || strcmp(text, "1") == 0;
    reader->values[CSV_TELEPORT] = raised;
    if (!raised && !reader_same_word(text, "false") && strcmp(text, "0") != 0) {
        camrig_fail(&reader->error, CAMRIG_INVALID, "", "teleport is \"%.40s\"; it must be 0, 1, false or true", text);
    }
}

/* A file that has both marks uses one of them for thousands, and which one would be a guess. */
static void read_number(track_reader *reader, int column, const char *text) {
    const char *mark = strpbrk(text, ".,");
    if (mark && !reader->point) {
        reader->point = *mark;
    }
    if (!reader_parse_number(text, reader->point, &reader->values[column])) {
        const char *hint = !mark || !strchr(text, reader->point == '.' ? ',' : '.') ? ""
                           : reader->point == '.' ? " (this file's decimal mark is a point; write no thousands marks)"
                                                  : " (this file's decimal mark is a comma; write no thousands marks)";
        camrig_fail(&reader->error, CAMRIG_INVALID, "", "%s is \"%.40s\", which is not a number%s",
                    csv_column_name(column), text, hint);
    }
    reader->values[column] *= reader->header.factors[column];
}

static void read_view(track_reader *reader, const char *text) {
    reader->view_changed = strncmp(text, reader->view, sizeof reader->view - 1) != 0;
    (void)snprintf(reader->view, sizeof reader->view, "%s", text);
}

static void read_value(track_reader *reader, const char *text) {
    reader->row_has_text = true;
    if (reader->cell > reader->width) {
        camrig_fail(&reader->error, CAMRIG_INVALID, "", "has more cells than the header's %zu%s", reader->width,
                    reader->separator == ',' ? " (decimal commas need semicolons or tabs between the cells)" : "");
    }
    for (int column = 0; column < CSV_COLUMN_COUNT; column++) {
        if (reader->header.places[column] != reader->cell) {
            continue;
        }
        reader->filled |= 1U << column;
        if (column < CSV_TELEPORT) {
            read_number(reader, column, text);
        } else {
            (column == CSV_TELEPORT ? read_flag : read_view)(reader, text);
        }
    }
}

static bool has_values(track_reader *reader, int first, int last) {
    for (int column = first; column <= last; column++) {
        if (reader->header.places[column] && !(reader->filled >> column & 1U)) {
            camrig_fail(&reader->error, CAMRIG_INVALID, "", "has no value for %s", csv_column_name(column));
            return false;
        }
    }
    return true;
}

/* It is in the scene's axes, as in a trace. */
static bool read_quaternion(track_reader *reader) {
    double *v = reader->values;
    camrig_quat rotation = camrig_q(v[CSV_QX], v[CSV_QY], v[CSV_QZ], v[CSV_QW]);
    double length = sqrt(camrig_quat_dot(rotation, rotation));
    if (!(fabs(length - 1) <= QUATERNION_SLACK)) {
        camrig_fail(&reader->error, CAMRIG_INVALID, "", "qx, qy, qz and qw are no rotation: their length is %g, not 1",
                    length);
        return false;
    }
    rotation = camrig_import_rotation(reader->axes, camrig_normalize_quat(rotation));
    camrig_angles angles = camrig_to_euler(rotation, &v[CSV_ROLL]);
    v[CSV_YAW] = angles.yaw;
    v[CSV_PITCH] = angles.pitch;
    return true;
}

/* The trace of a split screen has a row for each view, and an entity cannot follow them all. */
static bool is_one_view(track_reader *reader) {
    const sim_keys *keys = reader->keys;
    if (reader->view_changed && keys->count > 0 && keys->items[keys->count - 1].t == reader->values[CSV_T]) {
        camrig_fail(&reader->error, CAMRIG_INVALID, "", "has several views at one time; keep the rows of one");
        return false;
    }
    return true;
}

static void end_key_row(track_reader *reader) {
    if (!has_values(reader, CSV_T, CSV_Z) || !is_one_view(reader) ||
        (reader->filled & QUATERNION_BITS && !(has_values(reader, CSV_QX, CSV_QW) && read_quaternion(reader)))) {
        return;
    }
    const double *v = reader->values;
    sim_key key = {.t = v[CSV_T],
                   .position = {v[CSV_X], v[CSV_Y], v[CSV_Z]},
                   .yaw = v[CSV_YAW],
                   .pitch = v[CSV_PITCH],
                   .roll = v[CSV_ROLL],
                   .teleport = v[CSV_TELEPORT] != 0};
    sim_add_key(reader->keys, &key, &reader->error);
    reader->values[CSV_TELEPORT] = 0;
    reader->view_changed = false;
}

static void on_cell(void *text, size_t size, void *user) {
    track_reader *reader = user;
    reader->cell++;
    if (size > 0 && reader->error.code == CAMRIG_OK) {
        reader->keys ? read_value(reader, text) : csv_read_heading(&reader->header, text, reader->cell);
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

/* Line by line, so that a fault knows its line. Stops at a fault, or after the header if that is what it looks for. */
static const char *read_lines(track_reader *reader, const char *at) {
    struct csv_parser parser;
    csv_init(&parser, CSV_APPEND_NULL | (reader->keys ? CSV_STRICT | CSV_STRICT_FINI : 0));
    csv_set_delim(&parser, (unsigned char)reader->separator);
    bool whole = true;
    while (*at && whole && reader->error.code == CAMRIG_OK &&
           (reader->keys || (!reader->width && reader->line < HEADER_LINES))) {
        size_t size = (size_t)(reader_next_line(at) - at);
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

static const char *find_header(track_reader *reader, const char *text, camrig_axes axes, bool plain) {
    for (const char *separator = ",;\t"; *separator; separator++) {
        *reader = (track_reader){.separator = *separator,
                                 .point = *separator == ',' ? '.' : '\0',
                                 .header = {.units_per_metre = axes.units_per_metre, .plain = plain},
                                 .axes = axes};
        const char *body = read_lines(reader, text);
        if (reader->width) {
            return body;
        }
    }
    return NULL;
}

static bool read_keys(const char *text, const sim_track_request *request, bool plain, sim_keys *keys,
                      camrig_error *error) {
    track_reader reader;
    const char *body = find_header(&reader, text + reader_mark_length(text), request->axes, plain);
    if (!body) {
        camrig_fail(error, CAMRIG_INVALID, "line 1",
                    "has no header that names the columns t, x, y and z, with commas, semicolons or tabs between them");
        return false;
    }
    reader.keys = keys;
    keys->lacks_z = !reader.header.places[CSV_Z];
    keys->doubt = reader.header.doubt;
    (void)snprintf(keys->doubt.place, sizeof keys->doubt.place, "line %zu", reader.line);
    reader.values[CSV_YAW] = request->rest.yaw;
    reader.values[CSV_PITCH] = request->rest.pitch;
    reader.values[CSV_ROLL] = request->rest.roll;
    read_lines(&reader, body);
    if (reader.error.code == CAMRIG_OK && keys->count == 0) {
        camrig_fail(&reader.error, CAMRIG_INVALID, "", "has no rows after its header");
    }
    if (reader.error.code != CAMRIG_OK) {
        (void)snprintf(reader.error.place, sizeof reader.error.place, "line %zu", reader.line);
        *error = reader.error;
    }
    return reader.error.code == CAMRIG_OK;
}

/* A track that 0.1.0 took must open. So a fault in the columns that it skipped is only a warning, and they are skipped
 * again. */
bool reader_parse_csv(const reader_source *source, const sim_track_request *request, sim_keys *keys) {
    if (strlen(source->text) < source->size) {
        camrig_fail(source->error, CAMRIG_INVALID, "", "is not plain text; save it as CSV in UTF-8");
        return false;
    }
    camrig_error fault;
    camrig_error ignored;
    if (!read_keys(source->text, request, false, keys, &fault)) {
        bool lacked_z = keys->lacks_z;
        keys->count = 0;
        if (fault.code == CAMRIG_NO_MEMORY || !read_keys(source->text, request, true, keys, &ignored) ||
            keys->lacks_z != lacked_z) {
            *source->error = fault;
            return false;
        }
        camrig_fail(&keys->doubt, CAMRIG_OK, fault.place,
                    "%s. Only columns named exactly t, x, y, z, yaw, pitch, roll or teleport were read", fault.cause);
    }
    camrig_locate_error(&keys->doubt, source->path, NULL);
    return true;
}
