#include "stages/reposition/probe.h"

enum { PROBE_MAX_SLIDES = 4 };

/* Metres. Rounding can end a longer cast inside what it met. */
#define PROBE_LONG_CAST 1000.0

bool cr_probe_find_room(cr_probe *probe, const camrig_lens *lens, camrig_vec3 *centre) {
    if (cr_probe_push(*probe, centre) != CAMRIG_STUCK) {
        return true;
    }
    double needed = cr_probe_least_radius(probe->context, lens);
    if (needed < probe->radius) {
        probe->radius = needed;
        cr_probe_push(*probe, centre);
    }
    return false;
}

static bool probe_enters_any(camrig_vec3 move, const camrig_vec3 *normals, int count) {
    for (int i = 0; i < count; i++) {
        if (camrig_dot(move, normals[i]) < -CAMRIG_TOUCH / 2) {
            return true;
        }
    }
    return false;
}

/* The nearest move that enters none of the surfaces, so it does not jump when they are met in another order. It leans
 * a hair away from them, or rounding would meet them again. */
static camrig_vec3 probe_deflect(camrig_vec3 move, const camrig_vec3 *normals, int latest) {
    camrig_vec3 normal = normals[latest];
    camrig_vec3 along = camrig_add_scaled(move, normal, CAMRIG_TOUCH - camrig_min(camrig_dot(move, normal), 0));
    if (!probe_enters_any(along, normals, latest)) {
        return along;
    }
    for (int i = latest - 1; i >= 0; i--) {
        camrig_vec3 crease = camrig_normalize(camrig_cross(normal, normals[i]), camrig_v3(0, 0, 0));
        camrig_vec3 lean = camrig_scale(camrig_add(normal, normals[i]), CAMRIG_TOUCH);
        along = camrig_add_scaled(lean, crease, camrig_dot(move, crease));
        if (probe_enters_any(camrig_add_scaled(move, normal, -camrig_dot(move, normal)), &normals[i], 1) &&
            !probe_enters_any(along, normals, latest)) {
            return along;
        }
    }
    return camrig_v3(0, 0, 0);
}

cr_slide cr_probe_slide(cr_probe probe, const camrig_lens *lens, camrig_vec3 from, camrig_vec3 wanted) {
    cr_slide slide = {.position = from};
    camrig_hit hit;
    bool blocked = cr_probe_cast(probe, from, wanted, &hit);
    if (blocked && hit.started_inside) {
        slide.no_room = !cr_probe_find_room(&probe, lens, &slide.position);
        slide.pushed = camrig_sub(slide.position, from);
        blocked = cr_probe_cast(probe, slide.position, wanted, &hit);
    }
    camrig_vec3 normals[PROBE_MAX_SLIDES];
    camrig_vec3 to = wanted;
    for (int count = 0; blocked; count++) {
        slide.position = camrig_lerp(slide.position, to, hit.fraction);
        if (hit.started_inside || count == PROBE_MAX_SLIDES) {
            to = slide.position;
            break;
        }
        normals[count] = hit.normal;
        to = camrig_add(slide.position, probe_deflect(camrig_sub(wanted, slide.position), normals, count));
        blocked = !camrig_same_vec3(slide.position, to) && cr_probe_cast(probe, slide.position, to, &hit);
    }
    slide.position = to;
    camrig_vec3 way = camrig_sub(to, from);
    if (camrig_dot(way, way) > PROBE_LONG_CAST * PROBE_LONG_CAST) {
        cr_probe_push(probe, &slide.position);
    }
    return slide;
}
