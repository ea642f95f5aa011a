/* Looking at a PNG file. */
#ifndef TEST_PICTURE_H
#define TEST_PICTURE_H

#include <stdint.h>

typedef struct test_area {
    int left, top, right, bottom;
} test_area;

/* How many pixels, and their centre: NaN if there are none. */
typedef struct test_patch {
    int count;
    double x, y;
} test_patch;

/* The pixels of the area whose red, green and blue are each within `tolerance` of 0xRRGGBB. */
test_patch test_find_colour(const char *path, test_area area, uint32_t colour, int tolerance);

#endif
