#include "stages/framing/zones.h"

#include "math/elementary.h"

enum { ZONES_DEAD_COLOUR = 0x4FC3F7, ZONES_LIMIT_COLOUR = 0xEF5350, ZONES_LEAD_COLOUR = 0xFFD54F };

cr_screen_pair cr_picture_size(const camrig_lens *lens, double aspect, double depth) {
    double height = 2 * camrig_half_height_at(lens, depth);
    return (cr_screen_pair){height * aspect, height};
}

cr_screen_pair cr_on_rolled_screen(cr_screen_pair place, double roll) {
    if (roll == 0) {
        return place;
    }
    double sine;
    double cosine;
    camrig_sincos(roll, &sine, &cosine);
    return (cr_screen_pair){place.right * cosine - place.up * sine, place.right * sine + place.up * cosine};
}

bool cr_follow_roll(double *roll, const camrig_context *context, const camrig_shot *shot, cr_band_state *right,
                    cr_band_state *up) {
    double was = *roll;
    *roll = cr_pending_roll(context, shot);
    cr_screen_pair place = cr_on_rolled_screen((cr_screen_pair){right->offset, up->offset}, *roll - was);
    right->offset = place.right;
    up->offset = place.up;
    return *roll != was;
}

/* A soft zone is never smaller than its dead zone, and neither reaches past the screen. */
static cr_band zones_band(double centre, double dead, double soft, bool limited, double shift, double size,
                          double lead) {
    double reach = limited ? camrig_max(soft, dead) / 2 : 1;
    double low = (camrig_max(centre - reach, -0.5) + shift) * size;
    double high = (camrig_min(centre + reach, 0.5) + shift) * size;
    centre += shift;
    return (cr_band){
        .centre = centre * size,
        .dead_low = camrig_clamp((centre - dead / 2) * size - lead, low, high),
        .dead_high = camrig_clamp((centre + dead / 2) * size - lead, low, high),
        .low = limited ? low : -CR_NO_LIMIT,
        .high = limited ? high : CR_NO_LIMIT,
    };
}

cr_screen_bands cr_zone_bands(const cr_zones *zones, const camrig_lens *lens, cr_screen_pair size,
                              cr_screen_pair lead) {
    return (cr_screen_bands){
        zones_band(zones->screen.right, zones->dead_zone.right, zones->soft_zone.right, zones->hard_limit,
                   lens->shift_x, size.right, lead.right),
        zones_band(zones->screen.up, zones->dead_zone.up, zones->soft_zone.up, zones->hard_limit, lens->shift_y,
                   size.up, lead.up),
    };
}

/* Damping toward time × velocity, written without dividing by the tick's length. A held lead just never decays. */
camrig_vec3 cr_advance_lead(const cr_look_ahead *look_ahead, camrig_vec3 lead, camrig_vec3 move, double elapsed) {
    const camrig_vec3 none = {0, 0, 0};
    if (look_ahead->time == 0) {
        return none;
    }
    if (elapsed == 0 && camrig_same_vec3(move, none)) {
        return lead;
    }
    camrig_damper damper = camrig_make_damper(look_ahead->halflife, look_ahead->hold ? 0 : elapsed);
    double gain = look_ahead->time * CR_LN2 / look_ahead->halflife * (1 - damper.ramp);
    lead = camrig_add_scaled(camrig_scale(lead, 1 - damper.alpha), move, gain);
    lead.z = look_ahead->vertical ? lead.z : 0;
    double length = camrig_length(lead);
    return length > look_ahead->max_distance ? camrig_scale(lead, look_ahead->max_distance / length) : lead;
}

static void zones_draw_rectangle(camrig_pose picture, cr_screen_pair low, cr_screen_pair high, uint32_t colour,
                                 const camrig_painter *painter) {
    camrig_vec3 corners[] = {
        {low.right, 0, low.up}, {high.right, 0, low.up}, {high.right, 0, high.up}, {low.right, 0, high.up}};
    for (int i = 0; i < 4; i++) {
        painter->line(painter->user, camrig_transform(picture, corners[i]),
                      camrig_transform(picture, corners[(i + 1) % 4]), colour);
    }
}

void cr_draw_zones(const cr_zones *zones, const camrig_context *context, const camrig_shot *shot, camrig_vec3 subject,
                   camrig_vec3 lead, const camrig_painter *painter) {
    camrig_vec3 forward = camrig_forward(shot->rotation);
    double depth = camrig_max(camrig_dot(camrig_sub(subject, shot->position), forward), shot->lens.near_plane);
    camrig_pose picture = {camrig_add_scaled(shot->position, forward, depth), shot->rotation};
    cr_screen_bands bands =
        cr_zone_bands(zones, &shot->lens, cr_picture_size(&shot->lens, context->aspect, depth), (cr_screen_pair){0, 0});
    zones_draw_rectangle(picture, (cr_screen_pair){bands.right.dead_low, bands.up.dead_low},
                         (cr_screen_pair){bands.right.dead_high, bands.up.dead_high}, ZONES_DEAD_COLOUR, painter);
    if (zones->hard_limit) {
        zones_draw_rectangle(picture, (cr_screen_pair){bands.right.low, bands.up.low},
                             (cr_screen_pair){bands.right.high, bands.up.high}, ZONES_LIMIT_COLOUR, painter);
    }
    painter->line(painter->user, subject, camrig_add(subject, camrig_from_frame(shot, lead)), ZONES_LEAD_COLOUR);
}
