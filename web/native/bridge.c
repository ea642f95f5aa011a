/* What JavaScript cannot make for itself: function pointers. It calls the rest of the public API directly. */
#include "bridge.h"

#include <stdlib.h>

/* A module has one thread, and the count covers all its worlds. */
static size_t bytes_in_use;

void *web_allocate(size_t size) {
    void *memory = malloc(size);
    bytes_in_use += memory ? size : 0;
    return memory;
}

void web_release(void *memory, size_t size) {
    bytes_in_use -= memory ? size : 0;
    free(memory);
}

size_t web_bytes_in_use(void) { return bytes_in_use; }

static void *allocate(void *user, size_t size) {
    (void)user;
    return web_allocate(size);
}

static void release(void *user, void *memory, size_t size) {
    (void)user;
    web_release(memory, size);
}

camrig_world *web_create_world(camrig_axes axes, size_t event_capacity) {
    camrig_world_def def = camrig_default_world_def();
    def.axes = axes;
    def.allocator = (camrig_allocator){allocate, release, NULL};
    def.event_capacity = event_capacity ? event_capacity : def.event_capacity;
    return camrig_create_world(&def);
}

static bool sweep(void *user, const camrig_sweep *query, camrig_hit *hit) {
    return web_call_host(user, 0, query, hit, NULL, NULL);
}

static camrig_clearing push_out(void *user, const camrig_sphere *sphere, camrig_vec3 *centre) {
    return (camrig_clearing)web_call_host(user, 1, sphere, centre, NULL, NULL);
}

camrig_result web_set_physics(camrig_world *world, void *callback, bool combine) {
    const camrig_physics *physics = callback ? &(camrig_physics){sweep, push_out, callback} : NULL;
    return combine ? camrig_combine_physics(world, physics) : camrig_set_physics(world, physics);
}

static bool write_recording(void *user, const void *bytes, size_t size) {
    return web_call_host(user, 0, bytes, &size, NULL, NULL);
}

camrig_result web_start_recording(camrig_world *world, void *callback) {
    return camrig_start_recording(world, (camrig_recorder){write_recording, callback});
}

static void paint_line(void *user, camrig_vec3 from, camrig_vec3 to, uint32_t colour) {
    web_call_host(user, 0, &from, &to, &colour, NULL);
}

static void paint_text(void *user, camrig_vec3 position, const char *text, uint32_t colour) {
    web_call_host(user, 1, &position, text, &colour, NULL);
}

void web_draw_debug(camrig_world *world, void *callback, unsigned what) {
    camrig_draw_debug(world, &(camrig_painter){paint_line, paint_text, callback}, what);
}

static camrig_result open_document(const camrig_document *from, const char *name, camrig_document *opened,
                                   camrig_error *error) {
    if (web_call_host(from->user, 0, from->path, name, &opened->value, &opened->path)) {
        return CAMRIG_OK;
    }
    return camrig_fail(error, CAMRIG_IO, "", "cannot open \"%s\": it is not among the files", name);
}

camrig_document web_document(const camrig_value *value, const char *path, void *callback) {
    return (camrig_document){value, path, open_document, callback};
}
