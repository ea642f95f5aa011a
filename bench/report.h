/* The output: a line for each figure as it comes, or one JSON object at the end. */
#ifndef BENCH_REPORT_H
#define BENCH_REPORT_H

#include <stdbool.h>

/* Figures whose keys do not start with `only` are dropped. */
void bench_start_report(const char *only, bool json);
/* Ends the program if there was no figure. */
void bench_finish_report(void);

#endif
