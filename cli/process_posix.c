#include "process.h"

#ifndef _WIN32

#include <camrig/value.h>

#include <signal.h>
#include <time.h>
#include <unistd.h>

static const int fatal_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXCPU};

static void (*last_act)(void);

void cli_prepare_process(void) {
    /* A file size limit then fails the write, as a full disk does. */
    (void)signal(SIGXFSZ, SIG_IGN);
}

static void clean_up_and_die(int number) {
    last_act();
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}

/* A signal that was ignored, as under nohup, stays so. */
void cli_on_interrupt(void (*clean_up)(void)) {
    last_act = clean_up;
    for (size_t i = 0; i < CAMRIG_COUNT(fatal_signals); i++) {
        if (signal(fatal_signals[i], clean_up_and_die) == SIG_IGN) {
            (void)signal(fatal_signals[i], SIG_IGN);
        }
    }
}

static void mask_signals(int how) {
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < CAMRIG_COUNT(fatal_signals); i++) {
        sigaddset(&set, fatal_signals[i]);
    }
    sigprocmask(how, &set, NULL);
}

void cli_hold_interrupts(void) { mask_signals(SIG_BLOCK); }

void cli_allow_interrupts(void) { mask_signals(SIG_UNBLOCK); }

bool cli_is_terminal(FILE *stream) { return isatty(fileno(stream)); }

double cli_wall_time(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

#endif
