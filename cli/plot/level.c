/* The level as a picture of fixed size, whatever its count of triangles: surfaces shaded by height, and walls as lines,
 * which show through roofs. */
#include "page.h"

#include <stdlib.h>

/* Picture pixels to a pixel of the page. */
enum { DETAIL = 2 };
/* The cosine of the steepest slope that is no wall. */
#define WALL_COSINE 0.3

typedef struct {
    plot_window window; /* onto the picture */
    int width, height;
    float *heights; /* of the top surface at each pixel */
    cairo_t *walls;
} level_picture;

static camrig_vec3 box_corner(const sim_box *box, unsigned corner) {
    return camrig_v3(corner & 1U ? box->max.x : box->min.x, corner & 2U ? box->max.y : box->min.y,
                     corner & 4U ? box->max.z : box->min.z);
}

void plot_each_triangle(const sim_scene *scene, plot_triangle_visitor *visit, void *user) {
    static const unsigned char box_triangles[12][3] = {{0, 1, 3}, {0, 3, 2}, {4, 5, 7}, {4, 7, 6},
                                                       {0, 1, 5}, {0, 5, 4}, {2, 3, 7}, {2, 7, 6},
                                                       {0, 2, 6}, {0, 6, 4}, {1, 3, 7}, {1, 7, 5}};
    camrig_axes axes = camrig_get_axes(scene->world);
    camrig_vec3 corners[3];
    for (size_t i = 0; i < scene->level.triangle_count; i++) {
        for (size_t k = 0; k < 3; k++) {
            const float *vertex = &scene->level.vertices[3 * (size_t)scene->level.indices[3 * i + k]];
            corners[k] = plot_to_map(axes, camrig_v3(vertex[0], vertex[1], vertex[2]));
        }
        visit(user, corners);
    }
    for (size_t i = 0; i < 12 * scene->box_count; i++) {
        for (size_t k = 0; k < 3; k++) {
            corners[k] = plot_to_map(axes, box_corner(&scene->boxes[i / 12], box_triangles[i % 12][k]));
        }
        visit(user, corners);
    }
}

static double twice_area(camrig_vec3 a, camrig_vec3 b, camrig_vec3 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static void raise_heights(level_picture *picture, camrig_vec3 a, camrig_vec3 b, camrig_vec3 c) {
    double area = twice_area(a, b, c);
    int left = (int)camrig_clamp(fmin(a.x, fmin(b.x, c.x)), 0, picture->width);
    int right = (int)camrig_clamp(fmax(a.x, fmax(b.x, c.x)) + 1, 0, picture->width);
    int top = (int)camrig_clamp(fmin(a.y, fmin(b.y, c.y)), 0, picture->height);
    int bottom = (int)camrig_clamp(fmax(a.y, fmax(b.y, c.y)) + 1, 0, picture->height);
    for (int y = top; y < bottom && area != 0; y++) {
        for (int x = left; x < right; x++) {
            camrig_vec3 centre = {x + 0.5, y + 0.5, 0};
            double u = twice_area(centre, b, c) / area;
            double v = twice_area(a, centre, c) / area;
            float *height = &picture->heights[y * picture->width + x];
            if (fmin(u, fmin(v, 1 - u - v)) >= -1e-9) {
                *height = fmaxf(*height, (float)(c.z + u * (a.z - c.z) + v * (b.z - c.z)));
            }
        }
    }
}

static void add_surface(void *user, const camrig_vec3 corners[3]) {
    level_picture *picture = user;
    const plot_window *window = &picture->window;
    raise_heights(picture, plot_to_page(window, corners[0]), plot_to_page(window, corners[1]),
                  plot_to_page(window, corners[2]));
}

static void add_wall(void *user, const camrig_vec3 corners[3]) {
    const level_picture *picture = user;
    camrig_vec3 normal = camrig_cross(camrig_sub(corners[1], corners[0]), camrig_sub(corners[2], corners[0]));
    if (fabs(normal.z) > WALL_COSINE * camrig_length(normal)) {
        return;
    }
    for (int i = 0; i < 3; i++) {
        plot_add_line(picture->walls, plot_to_page(&picture->window, corners[i]),
                      plot_to_page(&picture->window, corners[(i + 1) % 3]));
    }
    plot_stroke(picture->walls, 0x7D8794, 1, 0.8 * DETAIL);
}

static void shade(const level_picture *picture, cairo_surface_t *image) {
    float lowest = NAN;
    float highest = NAN;
    for (int i = 0; i < picture->width * picture->height; i++) {
        lowest = fminf(lowest, picture->heights[i]);
        highest = fmaxf(highest, picture->heights[i]);
    }
    cairo_surface_flush(image);
    for (int y = 0; y < picture->height; y++) {
        uint32_t *row = (uint32_t *)(cairo_image_surface_get_data(image) + y * cairo_image_surface_get_stride(image));
        for (int x = 0; x < picture->width; x++) {
            double rise = (picture->heights[y * picture->width + x] - lowest) / camrig_max(highest - lowest, 1);
            row[x] = isnan(rise) ? 0 : 0xFFECEEF1 - 0x010101 * (uint32_t)(70 * rise);
        }
    }
    cairo_surface_mark_dirty(image);
}

static void paint_picture(level_picture *picture, cairo_surface_t *image, const sim_scene *scene) {
    for (int i = 0; i < picture->width * picture->height; i++) {
        picture->heights[i] = NAN;
    }
    plot_each_triangle(scene, add_surface, picture);
    shade(picture, image);
    picture->walls = cairo_create(image);
    cairo_set_line_join(picture->walls, CAIRO_LINE_JOIN_BEVEL);
    plot_each_triangle(scene, add_wall, picture);
    cairo_destroy(picture->walls);
}

bool plot_draw_level(cairo_t *cr, const plot_window *window, const sim_scene *scene) {
    level_picture picture = {.window = {.left = window->left, .top = window->top, .scale = DETAIL * window->scale},
                             .width = DETAIL * (int)window->box.width,
                             .height = DETAIL * (int)window->box.height};
    picture.heights = calloc((size_t)picture.width * (size_t)picture.height, sizeof(float));
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, picture.width, picture.height);
    bool has_room = picture.heights && cairo_surface_status(image) == CAIRO_STATUS_SUCCESS;
    if (has_room) {
        paint_picture(&picture, image, scene);
        cairo_save(cr);
        cairo_translate(cr, window->box.x, window->box.y);
        cairo_scale(cr, 1.0 / DETAIL, 1.0 / DETAIL);
        cairo_set_source_surface(cr, image, 0, 0);
        cairo_paint(cr);
        cairo_restore(cr);
    }
    cairo_surface_destroy(image);
    free(picture.heights);
    return has_room;
}
