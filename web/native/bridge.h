/* The module's own exports, and its way back. A `callback` is the number that JavaScript gave one of its functions. */
#ifndef WEB_BRIDGE_H
#define WEB_BRIDGE_H

#include <camrig/camrig.h>

#ifdef __wasm__
__attribute__((import_module("host"), import_name("call")))
#endif
int web_call_host(void *callback, int method, const void *a, const void *b, const void *c, const void *d);

void *web_allocate(size_t size);
void web_release(void *memory, size_t size);
size_t web_bytes_in_use(void);

/* An `event_capacity` of 0 is the default. */
camrig_world *web_create_world(camrig_axes axes, size_t event_capacity);
camrig_result web_set_physics(camrig_world *world, void *callback, bool combine);
camrig_result web_start_recording(camrig_world *world, void *callback);
void web_draw_debug(camrig_world *world, void *callback, unsigned what);
camrig_document web_document(const camrig_value *value, const char *path, void *callback);

typedef struct web_mover {
    camrig_entity entity;
    camrig_pose pose;
} web_mover;

enum { WEB_MOVED = 1U << 0U, WEB_LENS_CHANGED = 1U << 1U, WEB_HAS_CAMERA = 1U << 2U };

/* The parts of a lens that a projection is made from. */
enum { WEB_PROJECTION_COUNT = 7 };

typedef struct web_screen {
    camrig_view view;
    camrig_pose reported; /* when it last counted as moved */
    double projection[WEB_PROJECTION_COUNT];
    uint32_t flags;
} web_screen;

typedef struct web_frame {
    double game_dt, real_dt;
    const web_mover *movers;
    size_t mover_count;
    web_screen *screens; /* all zero at first */
    int screen_count;
} web_frame;

/* Places the movers, steps, and writes each view with what changed in it. */
camrig_result web_run_frame(camrig_world *world, const web_frame *frame);

#endif
