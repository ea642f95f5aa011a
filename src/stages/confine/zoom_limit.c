#include "stages/confine/zoom_limit.h"

enum { ZOOM_LIMIT_HALVINGS = 12 };

static double zoom_limit_anywhere(const cr_room *room, double margin) {
    cr_vec2 low = cr_room_last_corner(room);
    cr_vec2 high = low;
    for (size_t i = 0; i < room->outline->count; i++) {
        cr_vec2 corner = cr_room_corner(room, i);
        low = cr_v2(camrig_min(low.x, corner.x), camrig_min(low.y, corner.y));
        high = cr_v2(camrig_max(high.x, corner.x), camrig_max(high.y, corner.y));
    }
    return camrig_min(((high.x - low.x) / 2 - margin) / room->half.x, ((high.y - low.y) / 2 - margin) / room->half.y);
}

/* A view that fills the room exactly must count as fitting, whatever the rounding. */
static bool zoom_limit_fits(const cr_room *room, double margin, cr_vec2 wanted, double share) {
    const double give = 1e-5;
    cr_room scaled = *room;
    scaled.half = cr_v2(camrig_max(room->half.x * share + margin - give, give),
                        camrig_max(room->half.y * share + margin - give, give));
    return cr_room_place(&scaled, wanted).fits;
}

cr_zoom_limit cr_find_zoom_limit(const cr_room *room, double margin, cr_vec2 wanted, double least) {
    double anywhere = camrig_clamp(zoom_limit_anywhere(room, margin), least, 1);
    if (anywhere == least || zoom_limit_fits(room, margin, wanted, anywhere)) {
        return (cr_zoom_limit){anywhere, anywhere};
    }
    double fitting = least;
    double too_large = anywhere;
    for (int i = 0; i < ZOOM_LIMIT_HALVINGS; i++) {
        double share = (fitting + too_large) / 2;
        *(zoom_limit_fits(room, margin, wanted, share) ? &fitting : &too_large) = share;
    }
    return (cr_zoom_limit){anywhere, fitting};
}

/* The share of its height that the eye loses in a metre forward. */
static double zoom_limit_descent(const camrig_shot *shot, const cr_outline *outline, double height) {
    double descent =
        fabs(height) > CAMRIG_TOUCH ? -camrig_dot(camrig_forward(shot->rotation), outline->normal) / height : 0;
    return shot->lens.orthographic ? 0 : camrig_max(descent, 0);
}

static double zoom_limit_least_by_dolly(const camrig_shot *shot, const cr_outline *outline, double height) {
    return camrig_clamp(1 - shot->slack.distance * zoom_limit_descent(shot, outline, height), 0.01, 1);
}

double cr_least_zoom(const camrig_shot *shot, const cr_outline *outline, double height) {
    return camrig_clamp(1 - shot->slack.lens, 0.01, 1) * zoom_limit_least_by_dolly(shot, outline, height);
}

void cr_shrink_view(camrig_shot *shot, const cr_outline *outline, double height, double share) {
    double by_dolly = camrig_max(share, zoom_limit_least_by_dolly(shot, outline, height));
    double by_lens = share / by_dolly;
    if (by_dolly < 1) {
        double distance = (1 - by_dolly) / zoom_limit_descent(shot, outline, height);
        shot->position = camrig_add_scaled(shot->position, camrig_forward(shot->rotation), distance);
        shot->slack.distance -= distance;
    }
    if (shot->lens.orthographic) {
        shot->lens.half_height *= by_lens;
    } else if (by_lens < 1) {
        shot->lens.fov = 2 * camrig_atan2(camrig_tan(shot->lens.fov / 2) * by_lens, 1);
    }
    shot->slack.lens = camrig_max(1 - (1 - shot->slack.lens) / by_lens, 0);
}
