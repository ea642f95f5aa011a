#include "stages/reposition/subject.h"
#include "camrig/curves.h"
#include "math/vectors.h"

/* In units of `rise`: the level distances at which a camera starts to rise and is fully up, and the subject's radius.
 */
#define SUBJECT_RISE_START 3
#define SUBJECT_RISE_END 0.5
#define SUBJECT_RADIUS 0.75
/* Likewise: how far the head reaches above the top, and the radius that a camera on its way somewhere slides round. */
#define SUBJECT_HEAD 0.25
#define SUBJECT_CORE 0.7

static double subject_height_lacking(const cr_spine *subject, camrig_vec3 offset) {
    double level = camrig_length(cr_level_part(offset, subject->up));
    if (level >= subject->rise * SUBJECT_RISE_START) {
        return 0;
    }
    double t = camrig_min((SUBJECT_RISE_START - level / subject->rise) / (SUBJECT_RISE_START - SUBJECT_RISE_END), 1);
    return camrig_ease(CAMRIG_SMOOTHSTEP, t) * camrig_max(subject->rise - camrig_dot(offset, subject->up), 0);
}

double cr_lift_over(const cr_spine *subject, camrig_vec3 arm, double fraction) {
    double lacking = subject_height_lacking(subject, camrig_scale(arm, fraction));
    return lacking > 0 ? camrig_max(lacking - subject_height_lacking(subject, arm), 0) : 0;
}

/* From the nearest point of the spine. */
static camrig_vec3 subject_offset(const cr_spine *subject, camrig_vec3 from_top) {
    double along =
        camrig_clamp(camrig_dot(from_top, subject->up), -camrig_max(subject->height, 0), SUBJECT_HEAD * subject->rise);
    return camrig_add_scaled(from_top, subject->up, -along);
}

camrig_vec3 cr_keep_out_of(const cr_spine *subject, camrig_vec3 point, camrig_vec3 open) {
    camrig_vec3 offset = subject_offset(subject, camrig_sub(point, subject->top));
    double radius = SUBJECT_CORE * subject->rise;
    if (camrig_dot(offset, offset) >= radius * radius) {
        return point;
    }
    radius = camrig_min(radius, camrig_length(subject_offset(subject, camrig_sub(open, subject->top))));
    return camrig_add_scaled(point, camrig_normalize(offset, subject->up),
                             camrig_max(radius - camrig_length(offset), 0));
}

/* The first of three steps that gets out, or else the one that gets nearest. It keeps to the side that it is on. */
static camrig_vec3 subject_step_out(const cr_spine *subject, const cr_dodge_search *search, camrig_vec3 place,
                                    double radius) {
    camrig_vec3 offset = subject_offset(subject, camrig_sub(place, subject->top));
    double lacking = radius * radius - camrig_dot(offset, offset);
    camrig_vec3 right = camrig_normalize(cr_level_part(search->right, subject->up), search->right);
    camrig_vec3 side =
        camrig_scale(right, camrig_dot(camrig_add(search->last, offset), right) < -0.01 * radius ? -1 : 1);
    const camrig_vec3 ways[] = {camrig_cross(right, subject->up), side, camrig_scale(side, -1)};
    camrig_vec3 best = {0, 0, 0};
    double farthest = camrig_length(offset);
    for (size_t i = 0; lacking > 0 && i < CAMRIG_COUNT(ways); i++) {
        double along = camrig_dot(offset, ways[i]);
        camrig_vec3 step = camrig_scale(ways[i], sqrt(along * along + lacking) - along);
        double reach = cr_probe_reach(search->probe, place, camrig_add(place, step));
        if (reach == 1) {
            return step;
        }
        double distance = camrig_length(camrig_add_scaled(offset, step, reach));
        best = distance > farthest ? camrig_scale(step, reach) : best;
        farthest = camrig_max(farthest, distance);
    }
    return best;
}

camrig_vec3 cr_dodge_subject(const cr_spine *subject, const cr_dodge_search *search) {
    camrig_vec3 place = camrig_add_scaled(search->anchor, search->arm, search->fraction);
    camrig_vec3 lift = camrig_scale(subject->up, cr_lift_over(subject, search->arm, search->fraction));
    double headroom = camrig_dot(lift, lift) > 0 ? cr_probe_reach(search->probe, place, camrig_add(place, lift)) : 1;
    double radius = camrig_min(SUBJECT_RADIUS * subject->rise, camrig_length(subject_offset(subject, search->arm)));
    camrig_vec3 step = subject_step_out(subject, search, camrig_add_scaled(place, lift, headroom), radius);
    return camrig_add_scaled(step, lift, headroom - 1);
}
