#include "field_rows.h"

#include "sim/describe.h"

#include <camrig/json.h>

#include <stdio.h>
#include <string.h>

#define APPEND(array, ...) (void)snprintf((array) + strlen(array), sizeof(array) - strlen(array), __VA_ARGS__)

camrig_value *cli_catalogue(void) {
    camrig_world *world = camrig_create_world(NULL);
    camrig_value *catalogue = world ? sim_catalogue(world) : NULL;
    camrig_destroy_world(world);
    return catalogue;
}

size_t cli_count_of(const camrig_value *map, const char *key) {
    const camrig_value *value = camrig_member(map, key);
    return !value ? 0 : value->kind == CAMRIG_VALUE_NUMBER ? (size_t)value->number : value->count;
}

static void spell_value(cli_field_row *row, const camrig_value *value) {
    bool is_map = value->kind == CAMRIG_VALUE_MAP;
    if (value->kind == CAMRIG_VALUE_NUMBER) {
        APPEND(row->initial, "%.10g", value->number);
    } else if (value->kind == CAMRIG_VALUE_BOOL) {
        APPEND(row->initial, "%s", value->number != 0 ? "true" : "false");
    } else if (value->kind == CAMRIG_VALUE_TEXT) {
        APPEND(row->initial, "%s", value->text);
    } else if (value->kind == CAMRIG_VALUE_VECTOR) {
        APPEND(row->initial, "[%g, %g, %g]", value->vector.x, value->vector.y, value->vector.z);
    } else if (is_map || value->kind == CAMRIG_VALUE_LIST) {
        APPEND(row->initial, is_map ? "{" : "[");
        for (size_t i = 0; i < value->count; i++) {
            APPEND(row->initial, "%s%s%s", i ? ", " : "", is_map ? value->items[i].key : "", is_map ? ": " : "");
            spell_value(row, &value->items[i]);
        }
        APPEND(row->initial, is_map ? "}" : "]");
    }
}

static void spell_options(cli_field_row *row, const camrig_value *list) {
    for (size_t i = 0; list && i < list->count; i++) {
        APPEND(row->takes, "%s%s", i == 0 ? "" : i + 1 < list->count ? ", " : " or ", list->items[i].text);
    }
}

static const char *kind_in_words(const char *kind) {
    static const char *const words[][2] = {{"bool", "true or false"},
                                           {"int", "whole number"},
                                           {"mask", "layer bits"},
                                           {"number", ""},
                                           {"length", ""},
                                           {"point", "vector"},
                                           {"offset", "vector"},
                                           {"direction", "vector"},
                                           {"extent", "vector"},
                                           {"per_axis", "vector"},
                                           {"name", "text"},
                                           {"struct", "object"},
                                           {"optional", "object or null"},
                                           {"choice", ""},
                                           {"list", "list"},
                                           {"reference", "name of "},
                                           {"stage", "stage of the phase "}};
    for (size_t i = 0; i < CAMRIG_COUNT(words); i++) {
        if (strcmp(words[i][0], kind) == 0) {
            return words[i][1];
        }
    }
    return kind;
}

static void spell_kind(cli_field_row *row, const camrig_value *field) {
    const char *kind = cli_text_of(field, "kind");
    const char *unit = cli_text_of(field, "unit");
    const camrig_value *min = camrig_member(field, "min");
    const camrig_value *max = camrig_member(field, "max");
    const camrig_value *element = camrig_member(field, "element");
    bool is_number = strcmp(kind, "number") == 0 || strcmp(kind, "length") == 0;
    APPEND(row->takes, "%s%s%s", cli_text_of(field, "profile"), camrig_member(field, "profile") ? " " : "",
           is_number && !min ? "number" : kind_in_words(kind));
    spell_options(row, strcmp(kind, "choice") == 0 ? camrig_member(field, "choices") : camrig_member(field, "kinds"));
    spell_options(row, camrig_member(field, "phases"));
    if (min && max) {
        APPEND(row->takes, "%s%g to %g", is_number ? "" : element ? " of " : ", ", min->number, max->number);
    }
    APPEND(row->takes, "%s%s", !unit[0] || element ? "" : min ? " " : ", ", element ? "" : unit);
    if (element) {
        APPEND(row->takes, ": ");
        spell_kind(row, element);
    }
}

static void visit_field(const camrig_value *field, const char *prefix, cli_row_visitor *visit, void *user) {
    cli_field_row row = {"", "", "", ""};
    const camrig_value *initial = camrig_member(field, "default");
    APPEND(row.path, "%s%s", prefix, cli_text_of(field, "name"));
    spell_kind(&row, field);
    spell_value(&row, initial ? initial : &(camrig_value){0});
    APPEND(row.meaning, "%s", cli_text_of(field, "help"));
    if (camrig_member(field, "shown_when")) {
        APPEND(row.meaning, " For %s.", cli_text_of(field, "shown_when"));
    }
    visit(user, &row);
    for (; camrig_member(field, "element"); field = camrig_member(field, "element")) {
        APPEND(row.path, "[]");
    }
    APPEND(row.path, ".");
    const camrig_value *parts = camrig_member(field, "fields");
    for (size_t i = 0; parts && i < parts->count; i++) {
        visit_field(&parts->items[i], row.path, visit, user);
    }
}

void cli_visit_rows(const camrig_value *entry, size_t first, size_t end, cli_row_visitor *visit, void *user) {
    const camrig_value *fields = camrig_member(entry, "fields");
    for (size_t i = first; fields && i < end && i < fields->count; i++) {
        visit_field(&fields->items[i], "", visit, user);
    }
}
