/* The quality report, as JSON and for people. */
#include "command.h"
#include "output.h"

#include <string.h>

static camrig_result write_report(cli_output *output, camrig_error *error) {
    return cli_write_json(output->stream, sim_report(output->quality, output->scene), error);
}

const cli_output_type *cli_report_output(void) {
    static const cli_output_type type = {"report", "Write the quality report as JSON", .end = write_report};
    return &type;
}

static void print_reading(FILE *stream, sim_measure measure, sim_reading reading) {
    sim_measure_info info = sim_describe_measure(measure);
    bool is_share = strcmp(info.unit, "%") == 0;
    fprintf(stream, "  %-18s", info.label);
    if (isnan(reading.value)) {
        fprintf(stream, "%10s\n", "-");
        return;
    }
    fprintf(stream, "%10.*f", info.decimals, is_share ? 100 * reading.value : reading.value);
    if (!isnan(reading.time)) {
        fprintf(stream, " %-6s %s %.2f s", info.unit, info.is_tally ? "first at" : "at", reading.time);
    } else if (info.unit[0]) {
        fprintf(stream, " %s", info.unit);
    }
    fputc('\n', stream);
}

void cli_print_summary(FILE *stream, const sim_quality *quality, const sim_scene *scene) {
    cli_put_text(stream, scene->document.path);
    fprintf(stream, ": %g s, %zu frame%s\n", scene->time, scene->frames, scene->frames == 1 ? "" : "s");
    for (int i = 0; i < quality->view_count; i++) {
        fprintf(stream, "view %d\n", i);
        for (int measure = 0; measure < SIM_MEASURE_COUNT; measure++) {
            print_reading(stream, (sim_measure)measure, quality->views[i].readings[measure]);
        }
    }
}
