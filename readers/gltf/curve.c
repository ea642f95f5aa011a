#include "curve.h"

#include "accessor.h"

#include <string.h>

static double time_of(const gltf_curve *curve, size_t key) { return gltf_number(&curve->times, key, 0); }

static bool is_in_order(const gltf_curve *curve) {
    for (size_t i = 0; i < curve->times.count; i++) {
        if (time_of(curve, i) < (i > 0 ? time_of(curve, i - 1) : 0)) {
            return false;
        }
    }
    return true;
}

bool gltf_open_curve(gltf_file *file, const camrig_value *sampler, size_t width, gltf_curve *curve) {
    const char *name = gltf_text(sampler, "interpolation");
    curve->interpolation = strcmp(name, "STEP") == 0          ? GLTF_STEP
                           : strcmp(name, "CUBICSPLINE") == 0 ? GLTF_CUBIC
                                                              : GLTF_LINEAR;
    if (curve->interpolation == GLTF_LINEAR && name[0] && strcmp(name, "LINEAR") != 0) {
        return gltf_fail(file, "animations", "an interpolation is not LINEAR, STEP or CUBICSPLINE");
    }
    if (!gltf_open_accessor(file, camrig_member(sampler, "input"), 1, &curve->times) ||
        !gltf_open_accessor(file, camrig_member(sampler, "output"), width, &curve->values)) {
        return false;
    }
    if (curve->values.count != curve->times.count * (curve->interpolation == GLTF_CUBIC ? 3 : 1)) {
        return gltf_fail(file, "animations", "a sampler's count of values does not match its times");
    }
    return is_in_order(curve) || gltf_fail(file, "animations", "a sampler's times are negative, or go back");
}

static size_t count_passed(const gltf_curve *curve, double time, bool before) {
    size_t low = 0;
    for (size_t high = curve->times.count; low < high;) {
        size_t middle = (low + high) / 2;
        if (before ? time_of(curve, middle) < time : time_of(curve, middle) <= time) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

double gltf_next_key(const gltf_curve *curve, double time) {
    size_t passed = count_passed(curve, time, false);
    return passed < curve->times.count ? time_of(curve, passed) : INFINITY;
}

/* sum + element·weight */
static camrig_quat add_element(camrig_quat sum, const gltf_curve *curve, size_t element, double weight) {
    camrig_quat q = gltf_element(&curve->values, element);
    return camrig_q(sum.x + weight * q.x, sum.y + weight * q.y, sum.z + weight * q.z, sum.w + weight * q.w);
}

/* A cubic key is three elements: the tangent in, the value, and the tangent out. */
static camrig_quat value_of(const gltf_curve *curve, size_t key) {
    return add_element((camrig_quat){0}, curve, curve->interpolation == GLTF_CUBIC ? 3 * key + 1 : key, 1);
}

static camrig_quat sample_cubic(const gltf_curve *curve, size_t key, double s, double span) {
    double ease = s * s * (3 - 2 * s);
    const double weights[] = {1 - ease, span * s * (1 - s) * (1 - s), span * s * s * (s - 1), ease};
    camrig_quat sum = {0};
    for (size_t i = 0; i < 4; i++) {
        sum = add_element(sum, curve, 3 * key + 1 + i, weights[i]);
    }
    return sum;
}

camrig_quat gltf_sample_curve(const gltf_curve *curve, double time, bool before) {
    if (curve->times.count == 0) {
        return curve->constant;
    }
    size_t passed = count_passed(curve, time, before);
    size_t key = passed > 0 ? passed - 1 : 0;
    if (passed == 0 || passed == curve->times.count || curve->interpolation == GLTF_STEP) {
        return value_of(curve, key);
    }
    double span = time_of(curve, passed) - time_of(curve, key);
    double share = (time - time_of(curve, key)) / span;
    if (curve->interpolation == GLTF_CUBIC) {
        return sample_cubic(curve, key, share, span);
    }
    if (curve->values.width == 4) {
        return camrig_slerp(camrig_normalize_quat(value_of(curve, key)), camrig_normalize_quat(value_of(curve, passed)),
                            share);
    }
    return add_element(add_element((camrig_quat){0}, curve, key, 1 - share), curve, passed, share);
}
