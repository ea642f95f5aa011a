/* The limits that a game's own CI can put on a run's quality: one for each measure. */
#ifndef CLI_QUALITY_LIMITS_H
#define CLI_QUALITY_LIMITS_H

#include "sim/quality.h"

#include <popt.h>

/* Start it as {0}. */
typedef struct cli_limits {
    char *texts[SIM_MEASURE_COUNT]; /* as typed; NULL where none is asked for */
    double values[SIM_MEASURE_COUNT];
} cli_limits;

struct poptOption cli_limit_option(cli_limits *limits, sim_measure measure);
camrig_result cli_read_limits(cli_limits *limits, camrig_error *error);
/* Says on standard error which are broken, and returns the exit status. */
int cli_judge(const cli_limits *limits, const sim_quality *quality);

#endif
