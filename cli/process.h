/* What the command needs from the operating system beside files: process_posix.c and process_windows.c each give it. */
#ifndef CLI_PROCESS_H
#define CLI_PROCESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

/* Call it before anything is written. */
void cli_prepare_process(void);

/* Has `clean_up` called if the program is interrupted, before it ends. */
void cli_on_interrupt(void (*clean_up)(void));
/* An interrupt waits between these two. */
void cli_hold_interrupts(void);
void cli_allow_interrupts(void);

bool cli_is_terminal(FILE *stream);
/* Seconds from an arbitrary start. */
double cli_wall_time(void);

#ifdef _WIN32
/* The arguments as UTF-8, which last as long as the program; NULL if memory runs out. */
char **cli_utf8_arguments(int count, wchar_t **arguments);
#endif

#endif
