#include "stages/framing/zone_stages.h"

#include "stages/catalogue.h"

#define ZONE_SHARE(key, member)                                                                                        \
    .name = (key), .kind = CAMRIG_FIELD_NUMBER, .offset = offsetof(cr_screen_pair, member), .unit = "screen"

static const camrig_field zone_screen_fields[] = {
    {ZONE_SHARE("right", right), .min = -0.5, .max = 0.5, .help = "From the centre; 0.5 is the right edge."},
    {ZONE_SHARE("up", up), .min = -0.5, .max = 0.5, .help = "From the centre; 0.5 is the top edge."},
};

static const camrig_field zone_dead_fields[] = {
    {ZONE_SHARE("width", right), .max = 2, .help = "1 is the width of the screen."},
    {ZONE_SHARE("height", up), .max = 2, .help = "1 is the height of the screen."},
};

static const camrig_field zone_soft_fields[] = {
    {ZONE_SHARE("width", right), .max = 2, .initial = {CAMRIG_NUMBER(0.8)}, .help = "1 is the width of the screen."},
    {ZONE_SHARE("height", up), .max = 2, .initial = {CAMRIG_NUMBER(0.8)}, .help = "1 is the height of the screen."},
};

static const camrig_field zone_lead_fields[] = {
    {CAMRIG_FIELD(cr_look_ahead, time, NUMBER), .unit = "s", .max = 10,
     .help = "Frames where the target will be after this long; 0 for no look-ahead."},
    {CAMRIG_FIELD(cr_look_ahead, halflife, NUMBER), .unit = "s", .min = 0.01, .max = 100,
     .initial = {CAMRIG_NUMBER(0.4)}, .help = "Smooths the velocity that it predicts from."},
    {CAMRIG_FIELD(cr_look_ahead, max_distance, LENGTH), .unit = "m", .max = 1e6, .initial = {CAMRIG_NUMBER(10)},
     .help = "The farthest that it looks ahead."},
    {CAMRIG_FIELD(cr_look_ahead, vertical, BOOL), .initial = {CAMRIG_BOOL(true)},
     .help = "Whether moving up or down counts. Turn it off for a target that jumps."},
    {CAMRIG_FIELD(cr_look_ahead, hold, BOOL),
     .help = "The lead grows to max_distance and stays when the target stops, so the camera never swings back."},
};

static const camrig_table zone_screen_table = {CAMRIG_TABLE(cr_screen_pair, zone_screen_fields)};
static const camrig_table zone_dead_table = {CAMRIG_TABLE(cr_screen_pair, zone_dead_fields)};
static const camrig_table zone_soft_table = {CAMRIG_TABLE(cr_screen_pair, zone_soft_fields)};
static const camrig_table zone_lead_table = {CAMRIG_TABLE(cr_look_ahead, zone_lead_fields)};

/* The composer has this many of the fields below, and the body has them all. */
enum { ZONE_SHARED_FIELDS = 5 };

static const camrig_field zone_fields[] = {
    {CAMRIG_FIELD(cr_zones, screen, STRUCT), .table = &zone_screen_table,
     .help = "Where the target belongs on the screen. Both zones are centred here."},
    {CAMRIG_FIELD(cr_zones, dead_zone, STRUCT), .table = &zone_dead_table,
     .help = "The camera ignores a target that moves inside this."},
    {CAMRIG_FIELD(cr_zones, soft_zone, STRUCT), .table = &zone_soft_table, .shown_when = "hard_limit=true",
     .help = "From here the camera brings the target back to the dead zone, by the half-life."},
    {CAMRIG_FIELD(cr_zones, hard_limit, BOOL), .initial = {CAMRIG_BOOL(true)},
     .help = "Whether the target is kept inside the soft zone, however fast it moves."},
    {CAMRIG_FIELD(cr_zones, look_ahead, STRUCT), .table = &zone_lead_table,
     .help = "Shows more of where the target is going."},
    [ZONE_SHARED_FIELDS] = {CAMRIG_FIELD(cr_framing_params, distance, LENGTH), .unit = "m", .min = 0.01, .max = 1e6,
                            .initial = {CAMRIG_NUMBER(10)},
                            .help = "How far the target is kept in front of the camera."},
    {CAMRIG_FIELD(cr_framing_params, dead_depth, LENGTH), .unit = "m", .max = 1e6,
     .help = "The size of the dead zone along the line of sight."},
    CR_PLATFORMS_FIELD(cr_framing_params),
};

static const camrig_field framing_state_fields[] = {
    {CAMRIG_FIELD(cr_framing_state, subject, POINT)},
    {CAMRIG_FIELD(cr_framing_state, position, POINT)},
    {CAMRIG_FIELD(cr_framing_state, pivot, POINT)},
    {CAMRIG_FIELD(cr_framing_state, footing.airborne, BOOL)},
};

const camrig_stage_type *cr_framing_stage(void) {
    static const camrig_stage_type type = {
        .name = "framing",
        .help = "Slides without turning, to keep the target in a zone of the screen.",
        .phase = CAMRIG_PHASE_BODY,
        .params = {CAMRIG_TABLE(cr_framing_params, zone_fields)},
        .state = {CAMRIG_TABLE(cr_framing_state, framing_state_fields)},
        .evaluate = cr_framing_evaluate,
        .export_pose = cr_framing_export,
        .draw = cr_framing_draw,
    };
    return &type;
}

static const camrig_field composer_state_fields[] = {
    {.name = "origin", .kind = CAMRIG_FIELD_POINT, .offset = offsetof(cr_composer_state, aim.origin)},
    {CAMRIG_FIELD(cr_composer_state, position, POINT)},
    {CAMRIG_FIELD(cr_composer_state, aim.catching_up, BOOL)},
};

const camrig_stage_type *cr_composer_stage(void) {
    static const camrig_stage_type type = {
        .name = "composer",
        .help = "Turns, with a level horizon, to keep the target in a zone of the screen.",
        .phase = CAMRIG_PHASE_AIM,
        .params = {.size = sizeof(cr_zones), .fields = zone_fields, .count = ZONE_SHARED_FIELDS},
        .state = {CAMRIG_TABLE(cr_composer_state, composer_state_fields)},
        .evaluate = cr_composer_evaluate,
        .draw = cr_composer_draw,
        .reframe = cr_composer_reframe,
    };
    return &type;
}
