#include "director/blend.h"

#include <string.h>

static const char *const blend_shapes[] = {"linear", "cylindrical", "spherical", NULL};
static const char *const blend_pivots[] = {"shared", "source", "destination", NULL};
static const char *const blend_clocks[] = {"cameras", "game", "real", NULL};

static const camrig_field blend_fields[] = {
    {CAMRIG_FIELD(cr_blend_def, from, NAME), .initial = {CAMRIG_TEXT("any")},
     .help = "The name of the camera that is left, or any."},
    {CAMRIG_FIELD(cr_blend_def, to, NAME), .initial = {CAMRIG_TEXT("any")},
     .help = "The name of the camera that takes over, or any."},
    {CAMRIG_FIELD(cr_blend_def, time, NUMBER), .unit = "s", .max = 1e6, .initial = {CAMRIG_NUMBER(1)},
     .help = "How long it takes; 0 for a cut."},
    {CAMRIG_FIELD(cr_blend_def, curve, CURVE), .initial = {CAMRIG_TEXT("ease_in_out_sine")},
     .help = "How its progress follows the time."},
    {CAMRIG_FIELD(cr_blend_def, shape, CHOICE), .choices = blend_shapes,
     .help = "Whether it goes straight, round the pivot's upright axis, or round the pivot."},
    {CAMRIG_FIELD(cr_blend_def, pivot, CHOICE), .choices = blend_pivots, .shown_when = "shape=cylindrical|spherical",
     .help = "Whose look-at point, or else target, it goes round; shared blends the two."},
    {CAMRIG_FIELD(cr_blend_def, inherit, BOOL),
     .help = "Whether a steered camera takes over the direction of the view, and another the old one's position."},
    {CAMRIG_FIELD(cr_blend_def, keep_reticle, BOOL), .shown_when = "inherit=true",
     .help = "Whether it turns to keep the surface that is in the middle of the screen there. It costs one ray."},
    {CAMRIG_FIELD(cr_blend_def, clock, CHOICE), .choices = blend_clocks,
     .help = "The time that it runs on. With cameras, that is real time if either camera runs on it."},
};

static const camrig_table blend_table = {CAMRIG_TABLE(cr_blend_def, blend_fields)};
static const camrig_field blend_entry = {.kind = CAMRIG_FIELD_STRUCT, .table = &blend_table};

static const camrig_field blend_profile_fields[] = {
    {"default", CAMRIG_FIELD_OPTIONAL, offsetof(cr_blend_profile, fallback), .table = &blend_table,
     .help = "The blend where no entry matches. Without it, that is a cut."},
    {CAMRIG_FIELD(cr_blend_profile, entries, LIST), .element = &blend_entry, .max = 100000,
     .help = "The most specific wins: both names, any to a name, a name to any, any to any."},
};

const camrig_profile_type *cr_blend_profile_type(void) {
    static const camrig_profile_type type = {"blend", ".camblendprofile", "How a view goes from one camera to another.",
                                             .table = {CAMRIG_TABLE(cr_blend_profile, blend_profile_fields)}};
    return &type;
}

/* 0 where it does not match. */
static int blend_fit(const cr_blend_def *entry, const char *from, const char *to) {
    bool names_from = strcmp(entry->from.text, "any") != 0;
    bool names_to = strcmp(entry->to.text, "any") != 0;
    if ((names_from && strcmp(entry->from.text, from) != 0) || (names_to && strcmp(entry->to.text, to) != 0)) {
        return 0;
    }
    return 1 + names_from + 2 * names_to;
}

const cr_blend_def *cr_match_blend(const void *profile, const char *from, const char *to) {
    const cr_blend_profile *blends = profile;
    const cr_blend_def *best = blends ? blends->fallback : NULL;
    int best_fit = 0;
    for (size_t i = 0; blends && i < blends->entries.count; i++) {
        const cr_blend_def *entry = (const cr_blend_def *)blends->entries.items + i;
        int fit = blend_fit(entry, from, to);
        if (fit > best_fit) {
            best = entry;
            best_fit = fit;
        }
    }
    return best;
}
