/* Assertions of near equality. Each fails on NaN, and costs little when it holds, so loops may use them freely. */
#ifndef TEST_NEAR_H
#define TEST_NEAR_H

#include <camrig/vector.h>
#include <criterion/criterion.h>

typedef struct test_site {
    const char *file;
    int line;
    const char *expression;
} test_site;

#define TEST_SITE(expression) ((test_site){__FILE__, __LINE__, #expression})

#define assert_near(actual, expected, tolerance) test_near(TEST_SITE(actual), actual, expected, tolerance)
#define assert_at_most(actual, most) test_between(TEST_SITE(actual), actual, -INFINITY, most)
#define assert_at_least(actual, least) test_between(TEST_SITE(actual), actual, least, INFINITY)
#define assert_between(actual, least, most) test_between(TEST_SITE(actual), actual, least, most)
/* assert_near_vec3(actual, expected, distance) */
#define assert_near_vec3(actual, ...) test_near_vec3(TEST_SITE(actual), actual, __VA_ARGS__)
/* assert_near_rotation(actual, expected, degrees): q and -q are the same, and `actual` must have unit length. */
#define assert_near_rotation(actual, ...) test_near_rotation(TEST_SITE(actual), actual, __VA_ARGS__)
#define assert_contains(text, part) test_contains(TEST_SITE(text), text, part)

void test_near(test_site site, double actual, double expected, double tolerance);
void test_between(test_site site, double actual, double least, double most);
void test_near_vec3(test_site site, camrig_vec3 actual, camrig_vec3 expected, double distance);
void test_near_rotation(test_site site, camrig_quat actual, camrig_quat expected, double degrees);
void test_contains(test_site site, const char *text, const char *part);

#endif
