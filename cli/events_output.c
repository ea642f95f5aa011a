#include "output.h"
#include "text.h"

#include <camrig/json.h>

void cli_write_events_header(FILE *stream) { fputs("t,view,event,camera,entity,other,stage,message\n", stream); }

static camrig_result begin_events(cli_output *output, camrig_error *error) {
    (void)error;
    cli_write_events_header(output->stream);
    return CAMRIG_OK;
}

static void write_event(FILE *stream, const camrig_world *world, double time, const camrig_event *event) {
    const char *const cells[] = {camrig_event_name(event->kind),
                                 camrig_name_of(world, event->camera),
                                 camrig_name_of(world, event->entity),
                                 camrig_name_of(world, event->other),
                                 event->stage,
                                 event->message};
    char row[CAMRIG_COUNT(cells) * (CLI_CELL_SIZE + 1) + 2 * CAMRIG_NUMBER_SIZE];
    char *at = cli_put_number(cli_put_number(row, time), event->view);
    for (size_t i = 0; i < CAMRIG_COUNT(cells); i++) {
        at = cli_put_cell(at, cells[i] ? cells[i] : "");
        *at++ = i + 1 < CAMRIG_COUNT(cells) ? ',' : '\n';
    }
    fwrite(row, 1, (size_t)(at - row), stream);
}

void cli_write_events_frame(FILE *stream, const camrig_world *world, double time) {
    camrig_events events = camrig_get_events(world);
    for (size_t i = 0; i < events.count; i++) {
        write_event(stream, world, time, &events.items[i]);
    }
}

static camrig_result write_events(cli_output *output, camrig_error *error) {
    (void)error;
    cli_write_events_frame(output->stream, output->scene->world, output->scene->time);
    return CAMRIG_OK;
}

const cli_output_type *cli_events_output(void) {
    static const cli_output_type type = {"events", "Write every event as CSV", .begin = begin_events,
                                         .frame = write_events};
    return &type;
}
