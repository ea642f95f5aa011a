#include "picture.h"

#include <cairo.h>
#include <criterion/criterion.h>
#include <stdlib.h>

static bool is_alike(uint32_t a, uint32_t b, int tolerance) {
    for (unsigned shift = 0; shift < 24; shift += 8) {
        if (abs((int)(a >> shift & 255U) - (int)(b >> shift & 255U)) > tolerance) {
            return false;
        }
    }
    return true;
}

test_patch test_find_colour(const char *path, test_area area, uint32_t colour, int tolerance) {
    cairo_surface_t *image = cairo_image_surface_create_from_png(path);
    cr_assert(cairo_image_surface_get_width(image) >= area.right &&
                  cairo_image_surface_get_height(image) >= area.bottom,
              "%s is no PNG, or is too small", path);
    test_patch patch = {0};
    for (int y = area.top; y < area.bottom; y++) {
        const uint32_t *row =
            (uint32_t *)(cairo_image_surface_get_data(image) + y * cairo_image_surface_get_stride(image));
        for (int x = area.left; x < area.right; x++) {
            patch =
                is_alike(row[x], colour, tolerance) ? (test_patch){patch.count + 1, patch.x + x, patch.y + y} : patch;
        }
    }
    cairo_surface_destroy(image);
    return (test_patch){patch.count, patch.x / patch.count, patch.y / patch.count};
}
