/* The screen zones and look-ahead that the framing body and the composer aim share. */
#ifndef CR_ZONES_H
#define CR_ZONES_H

#include "camrig/services.h"
#include "stages/framing/band.h"
#include "stages/screen.h"

/* Across and up the screen. */
typedef struct cr_screen_pair {
    double right, up;
} cr_screen_pair;

typedef struct cr_look_ahead {
    double time, halflife, max_distance;
    bool vertical, hold;
} cr_look_ahead;

/* Places and sizes are shares of the whole screen. */
typedef struct cr_zones {
    cr_screen_pair screen, dead_zone, soft_zone;
    bool hard_limit;
    cr_look_ahead look_ahead;
} cr_zones;

typedef struct cr_screen_bands {
    cr_band right, up;
} cr_screen_bands;

/* Where the roll is no longer `*roll`, measures the bands along the screen's new axes, and returns true. */
CR_INTERNAL bool cr_follow_roll(double *roll, const camrig_context *context, const camrig_shot *shot,
                                cr_band_state *right, cr_band_state *up);

/* The same place, measured on a screen with this roll. */
CR_INTERNAL cr_screen_pair cr_on_rolled_screen(cr_screen_pair place, double roll);

/* The size of the whole picture at a depth. */
CR_INTERNAL cr_screen_pair cr_picture_size(const camrig_lens *lens, double aspect, double depth);

/* The zones on a picture of that size, measured from the lens's axis. A lead shifts the dead zone the other way, but
 * never the hard limit. */
CR_INTERNAL cr_screen_bands cr_zone_bands(const cr_zones *zones, const camrig_lens *lens, cr_screen_pair size,
                                          cr_screen_pair lead);

/* The lead after the subject has made `move`. All three are in the frame. */
CR_INTERNAL camrig_vec3 cr_advance_lead(const cr_look_ahead *look_ahead, camrig_vec3 lead, camrig_vec3 move,
                                        double elapsed);

/* Draws the zones in the world, on the picture that passes through the subject. */
CR_INTERNAL void cr_draw_zones(const cr_zones *zones, const camrig_context *context, const camrig_shot *shot,
                               camrig_vec3 subject, camrig_vec3 lead, const camrig_painter *painter);

#endif
