/* Cameras that work by where things are on the screen: a group, and 2D games. */
#include "presets/families.h"

#define FRAMED_ZONE(width, height) CR_MAP({"width", CAMRIG_NUMBER(width)}, {"height", CAMRIG_NUMBER(height)})
#define FRAMED_FLAT_LENS(half_height)                                                                                  \
    CR_MAP({"projection", CAMRIG_TEXT("orthographic")}, {"half_height", CAMRIG_NUMBER(half_height)})

static const camrig_value framed_group[] = {
    {"pitch", CAMRIG_NUMBER(-30)},
    {"lens", CR_MAP({"fov", CAMRIG_NUMBER(45)})},
    {"body", CR_MAP({CR_TYPE("framing")}, {"halflife", CAMRIG_NUMBER(0.2)})},
    {"additives", CR_LIST({CR_MAP({CR_TYPE("group_fit")}, {"fill", CAMRIG_NUMBER(0.75)}, {"radius", CAMRIG_NUMBER(1.5)},
                                  {"min_distance", CAMRIG_NUMBER(10)})},
                          {CR_MAP({CR_TYPE("impulse_noise")}, {"felt_at", CAMRIG_TEXT("target")})})},
};

/* The lead is held, and builds up over several metres, so that small steps to and fro do not swing the view. */
static const camrig_value framed_platformer_body[] = {
    {CR_TYPE("framing")},
    {"halflife", CAMRIG_NUMBER(0.15)},
    {"screen", CR_MAP({"up", CAMRIG_NUMBER(-0.1)})},
    {"dead_zone", FRAMED_ZONE(0.06, 0)},
    {"soft_zone", FRAMED_ZONE(0.6, 0.5)},
    {"look_ahead", CR_MAP({"time", CAMRIG_NUMBER(0.35)}, {"max_distance", CAMRIG_NUMBER(4.5)},
                          {"vertical", CAMRIG_BOOL(false)}, {"hold", CAMRIG_BOOL(true)})},
    {"platforms",
     CR_MAP({"enabled", CAMRIG_BOOL(true)}, {"above", CAMRIG_NUMBER(3.5)}, {"fall_lead", CAMRIG_NUMBER(6)})},
};

static const camrig_value framed_flat_shake[] = {
    {CR_TYPE("impulse_noise")},
    {"profile", CAMRIG_TEXT("shake_2d")},
    {"felt_at", CAMRIG_TEXT("target")},
};

static const camrig_value framed_side_scroller[] = {
    {"lens", FRAMED_FLAT_LENS(7)},
    {"body", CAMRIG_MAP(framed_platformer_body)},
    {"additives", CR_LIST({CAMRIG_MAP(framed_flat_shake)})},
};

static const camrig_value framed_top_down_2d[] = {
    {"lens", FRAMED_FLAT_LENS(7)},
    {"body", CR_MAP({CR_TYPE("framing")}, {"halflife", CAMRIG_NUMBER(0.12)}, {"dead_zone", FRAMED_ZONE(0.07, 0.12)},
                    {"soft_zone", FRAMED_ZONE(0.6, 0.6)},
                    {"look_ahead", CR_MAP({"time", CAMRIG_NUMBER(0.45)}, {"max_distance", CAMRIG_NUMBER(3)})})},
    {"additives", CR_LIST({CAMRIG_MAP(framed_flat_shake)})},
};

/* 320 by 180 pixels, at 16 to a metre. A long damped tail would crawl to rest one pixel at a time. */
static const camrig_value framed_pixel_art[] = {
    {"lens", FRAMED_FLAT_LENS(5.625)},
    {"body", CR_MAP({CR_TYPE("framing")}, {"halflife", CAMRIG_NUMBER(0.06)}, {"dead_zone", FRAMED_ZONE(0.1, 0.2)})},
    {"additives", CR_LIST({CAMRIG_MAP(framed_flat_shake)},
                          {CR_MAP({CR_TYPE("pixel_snap")}, {"pixel_size", CAMRIG_NUMBER(0.0625)})})},
};

static const camrig_preset framed_all[] = {
    {"group", "Keeps every member of a group in view, from above and behind.", {CAMRIG_MAP(framed_group)}},
    {"side_scroller",
     "2D: looks ahead of a runner, and follows landings but not jumps.",
     {CAMRIG_MAP(framed_side_scroller)}},
    {"top_down_2d",
     "2D: follows in every direction, with a dead zone and a little look-ahead.",
     {CAMRIG_MAP(framed_top_down_2d)}},
    {"pixel_art", "2D: a view of 320 by 180 pixels that moves by whole pixels.", {CAMRIG_MAP(framed_pixel_art)}},
};

cr_preset_family cr_framed_presets(void) { return (cr_preset_family){framed_all, CAMRIG_COUNT(framed_all)}; }
