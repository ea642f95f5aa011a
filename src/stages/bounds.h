/* Pairs of fields that give a least and a greatest value. */
#ifndef CR_BOUNDS_H
#define CR_BOUNDS_H

#include "camrig/fields.h"

// clang-format off
#define CR_YAW_LIMIT_FIELDS(type, reach)                                                                               \
    {CAMRIG_FIELD(type, yaw_min, NUMBER), .unit = "deg", .min = -180, .max = 180, .initial = {CAMRIG_NUMBER(-(reach))},\
     .help = "The farthest right that it turns, from its authored yaw. -180 to 180 is no limit."},                     \
    {CAMRIG_FIELD(type, yaw_max, NUMBER), .unit = "deg", .min = -180, .max = 180, .initial = {CAMRIG_NUMBER(reach)},   \
     .help = "The farthest left that it turns, from its authored yaw."}

#define CR_PITCH_LIMIT_FIELDS(type, lowest, highest)                                                                   \
    {CAMRIG_FIELD(type, pitch_min, NUMBER), .unit = "deg", .min = -90, .max = 90, .initial = {CAMRIG_NUMBER(lowest)},  \
     .help = "The lowest pitch that the player can look at."},                                                         \
    {CAMRIG_FIELD(type, pitch_max, NUMBER), .unit = "deg", .min = -90, .max = 90, .initial = {CAMRIG_NUMBER(highest)}, \
     .help = "The highest pitch that the player can look at."}
// clang-format on

/* For a table's `finish`: fails, with the second field as the place, unless the first is no greater. */
static inline camrig_result cr_check_order(camrig_error *error, const char *low_name, double low, const char *high_name,
                                           double high) {
    return low <= high
               ? CAMRIG_OK
               : camrig_fail(error, CAMRIG_INVALID, high_name, "%s must not be less than %s", high_name, low_name);
}

#endif
