#include "render.h"

#define FARTHEST 60.0

static uint32_t shade(camrig_vec3 colour, double light) {
    return (uint32_t)(colour.x * light) << 16U | (uint32_t)(colour.y * light) << 8U | (uint32_t)(colour.z * light);
}

static bool cast(camrig_world *world, camrig_vec3 from, camrig_vec3 to, uint32_t layer, camrig_hit *hit) {
    *hit = (camrig_hit){.fraction = 1};
    return camrig_sweep_sphere(world, &(camrig_sweep){from, to, 0, {.mask = layer}}, hit);
}

static uint32_t trace(camrig_world *world, camrig_vec3 from, camrig_vec3 direction) {
    const camrig_vec3 sun = {0.36, -0.48, 0.8};
    camrig_vec3 to = camrig_add_scaled(from, direction, FARTHEST);
    camrig_hit wall;
    camrig_hit hero;
    bool meets_wall = cast(world, from, to, LEVEL_LAYER, &wall);
    if (cast(world, from, to, HERO_LAYER, &hero) && hero.fraction < wall.fraction) {
        return shade(camrig_v3(235, 100, 40),
                     hero.started_inside ? 0.4 : 0.75 + round(4 * camrig_dot(hero.normal, sun)) / 16);
    }
    if (!meets_wall) {
        return shade(camrig_v3(190, 216, 240), 1);
    }
    /* Chequers show the motion. They are counted just inside the surface, where a face on a whole metre is not split.
     */
    camrig_vec3 point = camrig_add_scaled(camrig_lerp(from, to, wall.fraction), wall.normal, -1e-3);
    bool dark = fmod(floor(point.x) + floor(point.y) + floor(point.z), 2) != 0;
    camrig_vec3 colour = wall.normal.z > 0.5 ? camrig_v3(184, 200, 180) : camrig_v3(226, 208, 178);
    return shade(colour, (0.8 + 0.22 * camrig_dot(wall.normal, sun)) * (dark ? 0.93 : 1));
}

void render_view(cairo_surface_t *image, camrig_world *world, camrig_pose eye, double fov) {
    int width = cairo_image_surface_get_width(image);
    int height = cairo_image_surface_get_height(image);
    double pixel = 2 * camrig_tan(fov / 2) / height;
    cairo_surface_flush(image);
    for (int y = 0; y < height; y++) {
        void *row = cairo_image_surface_get_data(image) + (ptrdiff_t)y * cairo_image_surface_get_stride(image);
        for (int x = 0; x < width; x++) {
            camrig_vec3 ray = {(x + 0.5 - width / 2.0) * pixel, 1, (height / 2.0 - y - 0.5) * pixel};
            ((uint32_t *)row)[x] = trace(world, eye.position, camrig_rotate(eye.rotation, ray));
        }
    }
    cairo_surface_mark_dirty(image);
}
