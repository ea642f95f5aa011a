/* The vertices and faces of a Wavefront OBJ file. assimp drops lines that it does not expect, and tinyobjloader reads a
 * bad number as 0; either makes a wrong level without a word. */
#include "mesh.h"
#include "text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SHOWN = 40 };

typedef struct {
    const char *text;
    size_t length;
} obj_word;

/* The file is read twice, since a face may come before its vertices. */
typedef enum { PASS_VERTICES, PASS_FACES } obj_pass;

typedef struct {
    const char *at;
    size_t line;
    bool continues; /* a statement that is skipped goes on in this line */
    size_t vertices_passed;
    uint32_t *corners;
    sim_mesh *mesh;
    camrig_error *error;
} obj_reader;

static bool is_space(char c) { return c == ' ' || c == '\t' || c == '\f' || c == '\v'; }
static bool ends_line(char c) { return c == '\n' || c == '\r' || c == '\0'; }

static const char *skip_spaces(const char *at) {
    while (is_space(*at)) {
        at++;
    }
    return at;
}

static bool joins_lines(const char *at) { return *at == '\\' && ends_line(*skip_spaces(at + 1)); }

/* Microsoft's older C libraries print what is no number as 1.#IND or 1.#QNAN, which must not be read as 1. */
static bool starts_comment(const char *word, const char *at) {
    return *at == '#' && !(at - word >= 2 && strncmp(at - 2, "1.", 2) == 0 && isupper((unsigned char)at[1]));
}

/* Empty at a comment, and at the end of the statement. */
static obj_word next_word(obj_reader *reader) {
    const char *start = skip_spaces(reader->at);
    for (; joins_lines(start); reader->line++) {
        start = skip_spaces(reader_next_line(start));
    }
    const char *end = start;
    while (!is_space(*end) && !ends_line(*end) && !starts_comment(start, end) && !joins_lines(end)) {
        end++;
    }
    reader->at = end;
    return (obj_word){start, (size_t)(end - start)};
}

static void describe_word(camrig_error *error, obj_word word, const char *cause) {
    camrig_fail(error, CAMRIG_INVALID, "", "\"%.*s\" %s", word.length < SHOWN ? (int)word.length : SHOWN, word.text,
                cause);
}

static bool refuse_word(const obj_reader *reader, obj_word word, const char *cause) {
    describe_word(reader->error, word, cause);
    return false;
}

/* A weight or a colour may follow. Exporters in some countries write decimal commas. */
static bool read_vertex(obj_reader *reader) {
    double parts[3];
    for (int i = 0; i < 3; i++) {
        obj_word word = next_word(reader);
        if (word.length == 0) {
            camrig_fail(reader->error, CAMRIG_INVALID, "", "a vertex needs three numbers, and this has %d", i);
            return false;
        }
        if (!reader_parse_word(word.text, word.length, memchr(word.text, ',', word.length) ? ',' : '.', &parts[i])) {
            return refuse_word(reader, word, "is not a number");
        }
    }
    return reader_add_vertex(reader->mesh, camrig_v3(parts[0], parts[1], parts[2]), reader->error);
}

/* Vertices count from 1, or back from the last one so far. What follows a slash is for rendering. */
static bool read_corner(const obj_reader *reader, obj_word word, uint32_t *corner) {
    char *end = NULL;
    long long number = strtoll(word.text, &end, 10);
    if (end == word.text || (end != word.text + word.length && *end != '/')) {
        return refuse_word(reader, word, "is not the number of a vertex");
    }
    long long known = (long long)(number < 0 ? reader->vertices_passed : reader->mesh->vertex_count);
    if (number == 0 || number > known || number < -known) {
        char cause[96];
        (void)snprintf(cause, sizeof cause, "names no vertex: %s %lld, counted from 1",
                       number < 0 ? "the lines above have" : "the file has", known);
        return refuse_word(reader, word, cause);
    }
    *corner = (uint32_t)(number < 0 ? known + number : number - 1);
    return true;
}

static bool read_face(obj_reader *reader) {
    size_t count = 0;
    for (obj_word word = next_word(reader); word.length > 0; word = next_word(reader)) {
        if (count == READER_MAX_CORNERS) {
            camrig_fail(reader->error, CAMRIG_LIMIT, "", "a face may have at most %d corners", READER_MAX_CORNERS);
            return false;
        }
        if (!read_corner(reader, word, &reader->corners[count++])) {
            return false;
        }
    }
    return reader_add_face(reader->mesh, reader->corners, count, reader->error);
}

static bool is_keyword(obj_word word, const char *keyword) {
    size_t same = 0;
    while (same < word.length && tolower((unsigned char)word.text[same]) == keyword[same]) {
        same++;
    }
    return same == word.length && !keyword[same];
}

/* Other statements are skipped, but a mangled vertex would shift every later index. 0.1.0 took such files, so it is
 * only a warning. */
static void doubt_other(const obj_reader *reader, obj_word word) {
    camrig_error *doubt = &reader->mesh->doubt;
    bool is_surface = is_keyword(word, "surf");
    unsigned char first = (unsigned char)word.text[0];
    bool mangled = strchr("vVfF", first) ? !isalpha((unsigned char)word.text[1]) : !isalpha(first);
    if (!doubt->cause[0] && (is_surface || (mangled && !strchr("/;$", first)))) {
        describe_word(doubt, word,
                      is_surface ? "is a free-form surface; export it as polygons" : "starts no OBJ statement");
        (void)snprintf(doubt->place, sizeof doubt->place, "line %zu", reader->line);
    }
}

/* A name may end in a backslash too, so the line after one is still read if it is a vertex or a face. */
static void end_line(obj_reader *reader) {
    const char *end = reader->at + strcspn(reader->at, "#\r\n");
    const char *last = end;
    while (last > reader->at && is_space(last[-1])) {
        last--;
    }
    reader->continues = last > reader->at && joins_lines(last - 1);
    reader->at = reader_next_line(end);
    reader->line++;
}

static bool read_statement(obj_reader *reader, obj_pass pass) {
    /* Files that were joined have a byte order mark in the middle. */
    reader->at += *reader->at == '\xEF' ? reader_mark_length(reader->at) : 0;
    obj_word word = next_word(reader);
    if (is_keyword(word, "v")) {
        reader->vertices_passed++;
        return pass != PASS_VERTICES || read_vertex(reader);
    }
    if (is_keyword(word, "f")) {
        return pass != PASS_FACES || read_face(reader);
    }
    if (pass == PASS_VERTICES && word.length > 0 && !reader->continues) {
        doubt_other(reader, word);
    }
    return true;
}

static bool read_pass(obj_reader reader, obj_pass pass) {
    for (; *reader.at; end_line(&reader)) {
        if (!read_statement(&reader, pass)) {
            (void)snprintf(reader.error->place, sizeof reader.error->place, "line %zu", reader.line);
            return false;
        }
    }
    return true;
}

/* Some exporters write their text's terminator too. */
static bool is_text(const reader_source *source) {
    size_t end = strlen(source->text);
    while (end < source->size && !source->text[end]) {
        end++;
    }
    return end == source->size;
}

bool reader_parse_obj(const reader_source *source, sim_mesh *mesh) {
    if (!is_text(source)) {
        camrig_fail(source->error, CAMRIG_INVALID, "", "is not plain text, so it is no OBJ model");
        return false;
    }
    obj_reader reader = {.at = source->text, .line = 1, .mesh = mesh, .error = source->error};
    reader.corners = malloc(READER_MAX_CORNERS * sizeof *reader.corners);
    bool read = reader.corners ? read_pass(reader, PASS_VERTICES) && read_pass(reader, PASS_FACES)
                               : reader_out_of_memory(source->error);
    free(reader.corners);
    if (mesh->doubt.cause[0] && !read) {
        camrig_error fault = *source->error;
        camrig_fail(source->error, fault.code, fault.place, "%s (and at %s, %s)", fault.cause, mesh->doubt.place,
                    mesh->doubt.cause);
    } else if (mesh->doubt.cause[0] && mesh->triangle_count == 0) {
        *source->error = mesh->doubt;
        return false;
    }
    camrig_locate_error(&mesh->doubt, source->path, NULL);
    return read;
}
