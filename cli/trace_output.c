#include "output.h"
#include "text.h"

#include <camrig/json.h>

void cli_write_trace_header(FILE *stream) {
    fputs("t,view,camera,x,y,z,qx,qy,qz,qw,fov,cut,half_height,focus_distance,blend\n", stream);
}

static void write_row(FILE *stream, const camrig_world *world, double time, int index) {
    camrig_view view = camrig_get_view(world, index);
    const char *name = camrig_name_of(world, view.camera.id);
    const double numbers[] = {view.position.x,
                              view.position.y,
                              view.position.z,
                              view.rotation.x,
                              view.rotation.y,
                              view.rotation.z,
                              view.rotation.w,
                              view.lens.fov,
                              view.cut,
                              view.lens.orthographic ? view.lens.half_height : 0,
                              view.lens.focus_distance,
                              view.blend_weight};
    char row[CLI_CELL_SIZE + 15 * CAMRIG_NUMBER_SIZE];
    char *at = cli_put_cell(cli_put_number(cli_put_number(row, time), index), name ? name : "");
    *at++ = ',';
    for (size_t i = 0; i < CAMRIG_COUNT(numbers); i++) {
        at = cli_put_number(at, numbers[i]);
    }
    at[-1] = '\n';
    fwrite(row, 1, (size_t)(at - row), stream);
}

void cli_write_trace_frame(FILE *stream, const camrig_world *world, double time) {
    for (int i = 0; i < camrig_get_view_count(world); i++) {
        write_row(stream, world, time, i);
    }
}

static camrig_result begin_trace(cli_output *output, camrig_error *error) {
    (void)error;
    cli_write_trace_header(output->stream);
    return CAMRIG_OK;
}

static camrig_result trace_frame(cli_output *output, camrig_error *error) {
    (void)error;
    cli_write_trace_frame(output->stream, output->scene->world, output->scene->time);
    return CAMRIG_OK;
}

const cli_output_type *cli_trace_output(void) {
    static const cli_output_type type = {"trace", "Write every frame as CSV; - is standard output",
                                         .begin = begin_trace, .frame = trace_frame};
    return &type;
}
