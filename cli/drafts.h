/* The program's output files. They take the place of the old ones together, and only when all are whole. A signal that
 * ends the program removes them first. */
#ifndef CLI_DRAFTS_H
#define CLI_DRAFTS_H

#include <camrig/base.h>

#include <stdio.h>

/* "-" is standard output. NULL on failure. */
FILE *cli_open_draft(const char *path, camrig_error *error);
/* Fails once a write has, so that a long run stops at a full disk. */
camrig_result cli_check_drafts(camrig_error *error);
camrig_result cli_commit_drafts(camrig_error *error);
/* Drops whatever was not committed. */
void cli_discard_drafts(void);

#endif
