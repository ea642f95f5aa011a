#include "quality_limits.h"

#include "command.h"
#include "text.h"

#include <string.h>

static const struct {
    const char *option, *argument, *help;
} limit_options[SIM_MEASURE_COUNT] = {
    [SIM_CLEARANCE] = {"--min-clearance", "METRES", "Fail if a view comes nearer to a surface"},
    [SIM_HIDDEN] = {"--max-hidden", "SHARE", "Fail if the target is hidden for more of the time: 0.02, or 2%"},
    [SIM_OFF_SCREEN] = {"--max-off-screen", "SHARE", "Fail if it is off screen for more of the time"},
    [SIM_SPEED] = {"--max-speed", "M/S", "Fail if a view moves faster"},
    [SIM_TURN_RATE] = {"--max-turn-rate", "DEG/S", "Fail if a view turns faster"},
    [SIM_JERK] = {"--max-jerk", "M/S^3", "Fail if a view's jerk is higher"},
    [SIM_CUTS] = {"--max-cuts", "N", "Fail if a view cuts more often after its first frame"},
    [SIM_CASTS] = {"--max-casts", "N", "Fail if a view needs more casts a frame, on average"},
    [SIM_PEAK_CASTS] = {"--max-peak-casts", "N", "Fail if a view needs more casts in any one frame"},
    [SIM_JUMPS] = {"--max-jumps", "N", "Fail if a view jumps more often"},
    [SIM_WORST_JUMP] = {"--max-jump-length", "METRES", "Fail if a view jumps farther"},
    [SIM_SUBJECT_DISTANCE] = {"--min-subject-distance", "METRES", "Fail if a view comes nearer to its target's spine"},
    [SIM_INSIDE] = {"--max-inside", "SHARE", "Fail if a view is inside its target for more of the time"},
};

struct poptOption cli_limit_option(cli_limits *limits, sim_measure measure) {
    return (struct poptOption){.longName = limit_options[measure].option + 2,
                               .argInfo = POPT_ARG_STRING,
                               .arg = &limits->texts[measure],
                               .descrip = limit_options[measure].help,
                               .argDescrip = limit_options[measure].argument};
}

static bool parse_share(const char *text, double *share) {
    char number[64];
    size_t length = strlen(text);
    bool is_percent = length > 0 && length <= sizeof number && text[length - 1] == '%';
    (void)snprintf(number, sizeof number, "%.*s", (int)length - is_percent, text);
    bool parsed = reader_parse_number(number, '.', share);
    *share /= is_percent ? 100 : 1;
    return parsed && *share <= 1;
}

camrig_result cli_read_limits(cli_limits *limits, camrig_error *error) {
    for (int measure = 0; measure < SIM_MEASURE_COUNT; measure++) {
        const char *text = limits->texts[measure];
        double *value = &limits->values[measure];
        bool is_share = strcmp(limit_options[measure].argument, "SHARE") == 0;
        if (text && !((is_share ? parse_share(text, value) : reader_parse_number(text, '.', value)) && *value >= 0)) {
            return camrig_fail(error, CAMRIG_INVALID, limit_options[measure].option, "\"%.40s\" is not %s", text,
                               is_share ? "a share from 0 to 1, or from 0% to 100%" : "a number of 0 or more");
        }
    }
    return CAMRIG_OK;
}

/* A limit on what was never measured would pass for ever, as when a scene has lost its level. */
static bool judge_reading(const cli_limits *limits, sim_measure measure, int view, sim_reading reading) {
    sim_measure_info info = sim_describe_measure(measure);
    double limit = limits->values[measure];
    if (info.is_least ? reading.value >= limit : reading.value <= limit) {
        return true;
    }
    fprintf(stderr, "camrig: view %d breaks %s %s: %s", view, limit_options[measure].option, limits->texts[measure],
            info.label);
    if (isnan(reading.value)) {
        fprintf(stderr, " could not be measured, as %s\n", info.needs);
        return false;
    }
    fprintf(stderr, " %.6g%s%s", strcmp(info.unit, "%") == 0 ? 100 * reading.value : reading.value,
            info.unit[0] ? " " : "", info.unit);
    fprintf(stderr, isnan(reading.time) ? "\n" : " (see t = %.3f s)\n", reading.time);
    return false;
}

int cli_judge(const cli_limits *limits, const sim_quality *quality) {
    int status = CLI_DONE;
    fflush(stdout);
    for (int view = 0; view < quality->view_count; view++) {
        for (int measure = 0; measure < SIM_MEASURE_COUNT; measure++) {
            if (limits->texts[measure] &&
                !judge_reading(limits, (sim_measure)measure, view, quality->views[view].readings[measure])) {
                status = CLI_LIMIT_BROKEN;
            }
        }
    }
    return status;
}
