#include "output.h"
#include "text.h"

#include <camrig/json.h>

static camrig_result begin_events(cli_output *output, camrig_error *error) {
    (void)error;
    fputs("t,view,event,camera,entity,other,stage,message\n", output->stream);
    return CAMRIG_OK;
}

static void write_event(FILE *stream, const sim_scene *scene, const camrig_event *event) {
    const char *const cells[] = {camrig_event_name(event->kind),
                                 camrig_name_of(scene->world, event->camera),
                                 camrig_name_of(scene->world, event->entity),
                                 camrig_name_of(scene->world, event->other),
                                 event->stage,
                                 event->message};
    char row[CAMRIG_COUNT(cells) * (CLI_CELL_SIZE + 1) + 2 * CAMRIG_NUMBER_SIZE];
    char *at = cli_put_number(cli_put_number(row, scene->time), event->view);
    for (size_t i = 0; i < CAMRIG_COUNT(cells); i++) {
        at = cli_put_cell(at, cells[i] ? cells[i] : "");
        *at++ = i + 1 < CAMRIG_COUNT(cells) ? ',' : '\n';
    }
    fwrite(row, 1, (size_t)(at - row), stream);
}

static camrig_result write_events(cli_output *output, camrig_error *error) {
    (void)error;
    camrig_events events = camrig_get_events(output->scene->world);
    for (size_t i = 0; i < events.count; i++) {
        write_event(output->stream, output->scene, &events.items[i]);
    }
    return CAMRIG_OK;
}

const cli_output_type *cli_events_output(void) {
    static const cli_output_type type = {"events", "Write every event as CSV", .begin = begin_events,
                                         .frame = write_events};
    return &type;
}
