/* Levels that a test has written. */
#ifndef TEST_LEVELS_H
#define TEST_LEVELS_H

#include "cli/readers.h"
#include "folder.h"
#include "support.h"

typedef struct level_measures {
    size_t triangles;
    double area;
    camrig_vec3 facing; /* the sum of the triangles' areas along their normals */
    camrig_vec3 low, high;
} level_measures;

level_measures measure_level(const char *path);
camrig_error level_refusal(const char *path);

#endif
