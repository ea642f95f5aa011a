#include "near.h"

#include <string.h>

#define FAIL_AT(site, format, ...)                                                                                     \
    cr_assert_fail("%s:%d: %s is " format, (site).file, (site).line, (site).expression, __VA_ARGS__)

void test_near(test_site site, double actual, double expected, double tolerance) {
    if (!(fabs(actual - expected) <= tolerance)) {
        FAIL_AT(site, "%.17g, not within %g of %.17g", actual, tolerance, expected);
    }
}

void test_between(test_site site, double actual, double least, double most) {
    if (!(actual >= least && actual <= most)) {
        FAIL_AT(site, "%.17g, not between %.12g and %.12g", actual, least, most);
    }
}

void test_near_vec3(test_site site, camrig_vec3 actual, camrig_vec3 expected, double distance) {
    if (!(camrig_distance(actual, expected) <= distance)) {
        FAIL_AT(site, "(%.12g, %.12g, %.12g), %g from (%.12g, %.12g, %.12g); allowed %g", actual.x, actual.y, actual.z,
                camrig_distance(actual, expected), expected.x, expected.y, expected.z, distance);
    }
}

void test_near_rotation(test_site site, camrig_quat actual, camrig_quat expected, double degrees) {
    camrig_quat turn = camrig_multiply(camrig_inverse(expected), actual);
    double angle = atan2(camrig_length(camrig_v3(turn.x, turn.y, turn.z)), fabs(turn.w)) * 360 / CAMRIG_PI;
    bool same = actual.x == expected.x && actual.y == expected.y && actual.z == expected.z && actual.w == expected.w;
    if (!((same || angle <= degrees) && fabs(camrig_quat_dot(actual, actual) - 1) <= 1e-6)) {
        FAIL_AT(site, "(%.9g, %.9g, %.9g, %.9g), %g degrees from (%.9g, %.9g, %.9g, %.9g); allowed %g", actual.x,
                actual.y, actual.z, actual.w, angle, expected.x, expected.y, expected.z, expected.w, degrees);
    }
}

void test_contains(test_site site, const char *text, const char *part) {
    if (!text || !strstr(text, part)) {
        FAIL_AT(site, "\"%.2000s\", without \"%s\"", text ? text : "(null)", part);
    }
}
