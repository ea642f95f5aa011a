#include "csv_header.h"

#include "text.h"

#include <ctype.h>
#include <string.h>

enum { MAX_WORDS = 8, WORD_SIZE = 24 };

static const int optional_columns[] = {CSV_YAW, CSV_PITCH, CSV_ROLL, CSV_TELEPORT};

/* In lower case: "Yaw (deg)", "yaw_deg" and "yawDeg" are all "yaw" and "deg". */
typedef struct {
    char words[MAX_WORDS][WORD_SIZE];
    size_t count;
} heading_words;

const char *csv_column_name(int column) {
    static const char *const names[CSV_COLUMN_COUNT] = {"t",  "x",  "y",  "z",  "yaw",      "pitch", "roll",
                                                        "qx", "qy", "qz", "qw", "teleport", "view"};
    return names[column];
}

/* Bytes past ASCII are letters, so that the degree sign is a word. */
static heading_words split_heading(const char *heading) {
    heading_words split = {.count = 0};
    size_t length = 0;
    for (const unsigned char *at = (const unsigned char *)heading; *at; at++) {
        bool is_letter = isalnum(*at) || *at >= 0x80;
        if (!is_letter || (length > 0 && ((isupper(*at) && islower(at[-1])) || (*at >= 0x80 && at[-1] < 0x80)))) {
            length = 0;
        }
        if (is_letter && length == 0 && split.count++ == MAX_WORDS) {
            split.count--;
            break;
        }
        if (is_letter && length + 1 < WORD_SIZE) {
            split.words[split.count - 1][length++] = (char)tolower(*at);
        }
    }
    return split;
}

/* `list` has a space after each of its words. */
static bool is_among(const char *word, size_t length, const char *list) {
    for (; *list; list = strchr(list, ' ') + 1) {
        if (strcspn(list, " ") == length && strncmp(list, word, length) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_one_of(const char *word, const char *list) { return is_among(word, strlen(word), list); }

/* 0 for a unit that the column cannot have. */
static double unit_factor(const csv_header *header, int column, const char *unit) {
    if (column == CSV_T) {
        return is_one_of(unit, "s sec secs seconds ") ? 1 : is_one_of(unit, "ms ") ? 1e-3 : 0;
    }
    if (column <= CSV_Z) {
        double per_metre = is_one_of(unit, "cm ") ? 100 : is_one_of(unit, "mm ") ? 1000 : 1;
        return is_one_of(unit, "m metres meters cm mm ") ? header->units_per_metre / per_metre : 0;
    }
    if (column <= CSV_ROLL) {
        bool is_degrees = is_one_of(unit, "deg degs degree degrees \xC2\xB0 ");
        return is_degrees ? 1 : is_one_of(unit, "rad rads radian radians ") ? 180 / CAMRIG_PI : 0;
    }
    return 0;
}

/* Returns the factor of the heading's unit, or 0 if it does not name the column. */
static double match_column(const csv_header *header, const heading_words *heading, int column) {
    const char *name = csv_column_name(column);
    const char *first = heading->words[0];
    if (column >= CSV_QX && column <= CSV_QW && heading->count == 2) {
        return is_one_of(first, "q quat quaternion ") && strcmp(heading->words[1], name + 1) == 0;
    }
    if (heading->count > 2 || (strcmp(first, name) != 0 && (column != CSV_T || strcmp(first, "time") != 0))) {
        return 0;
    }
    return heading->count == 1 ? 1 : unit_factor(header, column, heading->words[1]);
}

/* Alone, or before an axis or a digit, as in "rotx" and "q0". */
static bool is_rotation_word(const char *word) {
    static const char rotations[] = "yaw pitch roll heading bearing azimuth pan tilt bank facing forward rot rotate "
                                    "rotation orientation euler angle angles quat quaternion theta phi psi "
                                    "direction dir fwd hdg attitude orient ori ";
    size_t stem = strlen(word) - 1;
    bool has_axis = strchr("xyzw0123", word[stem]) && (is_among(word, stem, rotations) || is_among(word, stem, "r q "));
    return has_axis || is_one_of(word, rotations) || strncmp(word, "yaw", 3) == 0 ||
           strncmp(word, "pitchdeg", 8) == 0 || strncmp(word, "rolldeg", 7) == 0;
}

static bool looks_like_rotation(const heading_words *heading) {
    bool found = false;
    for (size_t i = 0; i < heading->count; i++) {
        if (is_one_of(heading->words[i], "rate speed vel velocity accel acceleration ")) {
            return false;
        }
        found = found || is_rotation_word(heading->words[i]);
    }
    return found;
}

/* One slip, or letters swapped. Few slip on the first letter, and some near words are words in their own right. */
static bool is_misspelling(const char *word, const char *name) {
    camrig_suggestion suggestion = {.word = word};
    camrig_suggest(&suggestion, name);
    size_t length = strlen(name);
    bool is_shuffled = strlen(word) == length && strspn(word, name) == length && strspn(name, word) == length;
    return word[0] == name[0] && (suggestion.distance <= 1 || is_shuffled) && !is_one_of(word, "role patch pinch ");
}

/* Other columns are skipped, but one that was meant as a rotation would be lost without a word. */
static void doubt_heading(const csv_header *header, const char *text, const heading_words *heading,
                          camrig_error *doubt) {
    if (looks_like_rotation(heading)) {
        camrig_fail(doubt, CAMRIG_UNKNOWN, "",
                    "the column \"%.60s\" looks like a rotation, but is not yaw, pitch, roll, qx, qy, qz or qw; rename "
                    "or remove it",
                    text);
    }
    for (size_t i = 0; i < CAMRIG_COUNT(optional_columns); i++) {
        const char *name = csv_column_name(optional_columns[i]);
        bool is_alone = heading->count == 1 ||
                        (heading->count == 2 && unit_factor(header, optional_columns[i], heading->words[1]) != 0);
        if (is_alone && is_misspelling(heading->words[0], name)) {
            camrig_fail_unknown(doubt, "", "column", &(camrig_suggestion){text, name, 1});
        }
    }
}

static bool is_plain_heading(const char *heading, int column) {
    return (column <= CSV_ROLL || column == CSV_TELEPORT) && (reader_same_word(heading, csv_column_name(column)) ||
                                                              (column == CSV_T && reader_same_word(heading, "time")));
}

/* 0.1.0 refused an optional column with one slip in it, or with a unit. */
static bool was_refused(const char *heading, camrig_error *error) {
    for (size_t i = 0; i < CAMRIG_COUNT(optional_columns); i++) {
        const char *name = csv_column_name(optional_columns[i]);
        camrig_suggestion suggestion = {.word = heading};
        camrig_suggest(&suggestion, name);
        size_t same = 0;
        while (name[same] && tolower((unsigned char)heading[same]) == name[same]) {
            same++;
        }
        bool has_unit = !name[same] && (strpbrk(heading, "([") || reader_same_word(heading + same, "_deg"));
        if (suggestion.distance <= 1 || has_unit) {
            camrig_fail_unknown(error, "", "column", &suggestion);
            return true;
        }
    }
    return false;
}

void csv_read_heading(csv_header *header, const char *heading, size_t place) {
    heading_words words = split_heading(heading);
    for (int column = 0; column < CSV_COLUMN_COUNT; column++) {
        double factor = header->plain ? is_plain_heading(heading, column) : match_column(header, &words, column);
        if (factor == 0) {
            continue;
        }
        if (header->places[column]) {
            camrig_fail(&header->fault, CAMRIG_INVALID, "", "the column \"%s\" comes twice", csv_column_name(column));
        }
        header->places[column] = place;
        header->factors[column] = factor;
        return;
    }
    if (header->plain) {
        (void)was_refused(heading, &header->fault);
        return;
    }
    camrig_error ignored;
    doubt_heading(header, heading, &words, was_refused(heading, &ignored) ? &header->fault : &header->doubt);
}

bool csv_finish_header(csv_header *header) {
    size_t *places = header->places;
    /* A file that has both is read by its angles. */
    if (places[CSV_YAW]) {
        memset(&places[CSV_QX], 0, 4 * sizeof *places);
    }
    bool has_quaternion = places[CSV_QX] || places[CSV_QY] || places[CSV_QZ] || places[CSV_QW];
    for (int column = CSV_QX; column <= CSV_QW && has_quaternion; column++) {
        if (!places[column]) {
            camrig_fail(&header->fault, CAMRIG_INVALID, "", "has part of a quaternion, but no column \"%s\"",
                        csv_column_name(column));
        }
    }
    return places[CSV_T] && places[CSV_X] && places[CSV_Y];
}
