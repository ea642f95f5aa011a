#include "editor.h"

typedef struct {
    camrig_axes axes;
    editor_line *lines;
    size_t count, capacity;
    void *callback;
} drawing;

static void add_line(void *user, camrig_vec3 from, camrig_vec3 to, uint32_t colour) {
    drawing *job = user;
    camrig_vec3 a = camrig_import_point(job->axes, from);
    camrig_vec3 b = camrig_import_point(job->axes, to);
    if (job->count < job->capacity) {
        job->lines[job->count++] =
            (editor_line){{(float)a.x, (float)a.y, (float)a.z}, {(float)b.x, (float)b.y, (float)b.z}, colour};
    }
}

static void add_text(void *user, camrig_vec3 position, const char *text, uint32_t colour) {
    const drawing *job = user;
    camrig_vec3 place = camrig_import_point(job->axes, position);
    web_call_host(job->callback, 0, &place, text, &colour, NULL);
}

size_t editor_draw(camrig_world *world, unsigned what, editor_line *lines, size_t capacity, void *callback) {
    drawing job = {camrig_get_axes(world), lines, 0, capacity, callback};
    camrig_draw_debug(world, &(camrig_painter){add_line, add_text, &job}, what);
    return job.count;
}
