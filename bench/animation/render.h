/* Draws a level of colliders by casting a ray for each pixel. */
#ifndef ANIMATION_RENDER_H
#define ANIMATION_RENDER_H

#include <cairo.h>
#include <camrig/camrig.h>

/* The hero is on a layer of its own, which the cameras leave out. */
enum { LEVEL_LAYER = 1, HERO_LAYER = 2 };

/* Fills an RGB24 image with what a Z-up camera sees. */
void render_view(cairo_surface_t *image, camrig_world *world, camrig_pose eye, double fov);

#endif
