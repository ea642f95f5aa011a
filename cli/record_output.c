#include "command.h"
#include "output.h"

static bool write_piece(void *user, const void *bytes, size_t size) {
    (void)fwrite(bytes, 1, size, user);
    /* The run finds a failed write itself, and knows the file's name. */
    return true;
}

static camrig_result begin_recording(cli_output *output, camrig_error *error) {
    camrig_result result = camrig_start_recording(output->scene->world, (camrig_recorder){write_piece, output->stream});
    if (result != CAMRIG_OK) {
        *error = camrig_get_error(output->scene->world);
    }
    return result;
}

static camrig_result stamp_frame(cli_output *output, camrig_error *error) {
    (void)error;
    camrig_stamp_recording(output->scene->world, output->scene->time);
    return CAMRIG_OK;
}

static camrig_result end_recording(cli_output *output, camrig_error *error) {
    return camrig_stop_recording(output->scene->world) == CAMRIG_OK ? CAMRIG_OK : cli_out_of_memory(error);
}

const cli_output_type *cli_record_output(void) {
    static const cli_output_type type = {"record", "Write a recording, for camrig replay", .begin = begin_recording,
                                         .frame = stamp_frame, .end = end_recording};
    return &type;
}
