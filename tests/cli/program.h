/* Runs the real program in the working directory. */
#ifndef TEST_PROGRAM_H
#define TEST_PROGRAM_H

#include "folder.h"
#include "support.h"

#include <sys/types.h>

typedef struct outcome {
    int status; /* or 128 and the signal */
    const char *out, *err;
    long peak_kilobytes;
} outcome;

#define camrig(...) finish_program(start_program(&(launch){0}, (const char *[]){__VA_ARGS__, NULL}))

typedef struct launch {
    long file_size_limit; /* 0 for none */
    const char *terminal; /* for standard error */
} launch;

/* Its output goes to the files "out" and "err", which finish_program reads and removes. */
pid_t start_program(const launch *how, const char *const *arguments);
outcome finish_program(pid_t child);

/* An empty folder with "scene.json": for 1 s, a camera 5 m behind a hero who walks "walk.csv", 2 m from a wall. */
void set_up_scene(void);

#define assert_refused(result, part) test_refused(TEST_SITE(result), result, part)
void test_refused(test_site site, outcome result, const char *part);
/* Returns it. */
outcome succeeded(outcome result);

#endif
