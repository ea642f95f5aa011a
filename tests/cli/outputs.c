#define _GNU_SOURCE
#include "program.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void set_up(void) {
    set_up_scene();
    test_write("trace.csv", "old trace");
    test_write("report.json", "old report");
    test_write_json("endless.json", "{'format': 1, 'duration': 1e6, 'cameras': [{}]}");
}

TestSuite(outputs, .init = set_up, .fini = test_leave_folder);

static void assert_untouched(void) {
    cr_assert_str_eq(test_read("trace.csv"), "old trace");
    cr_assert_str_eq(test_read("report.json"), "old report");
    cr_assert_eq(test_count_files(), 5);
}

Test(outputs, one_that_cannot_be_written_keeps_the_others) {
    assert_refused(camrig("run", "scene.json", "--trace", "trace.csv", "--report", "no/r.json"), "no/r.json");
    assert_refused(camrig("run", "scene.json", "--trace", "trace.csv", "--report", "."), "directory");
    assert_refused(camrig("run", "scene.json", "--trace", "trace.csv", "--report", "./trace.csv"), "two outputs");
    assert_refused(camrig("run", "scene.json", "--trace", "-", "--report", "-"), "two outputs");
    assert_untouched();
}

Test(outputs, an_input_is_never_overwritten) {
    assert_refused(camrig("run", "scene.json", "--trace", "walk.csv"), "would overwrite");
    assert_refused(camrig("run", "scene.json", "--report", "./scene.json"), "would overwrite");
}

Test(outputs, a_full_disk_stops_the_run_and_keeps_the_old_files) {
    for (const char *const *scene = (const char *const[]){"scene.json", "endless.json", NULL}; *scene; scene++) {
        const char *arguments[] = {"run", *scene, "--report", "report.json", "--trace", "trace.csv", NULL};
        assert_refused(finish_program(start_program(&(launch){.file_size_limit = 1000}, arguments)),
                       "cannot write \"trace.csv\"");
        assert_untouched();
    }
}

Test(outputs, an_interrupt_keeps_the_old_files, .timeout = 60) {
    for (const int *number = (const int[]){SIGINT, SIGTERM, 0}; *number; number++) {
        pid_t child =
            start_program(&(launch){0}, (const char *[]){"run", "endless.json", "--trace", "trace.csv", NULL});
        while (test_count_files() < 8) {
            usleep(1000);
        }
        kill(child, *number);
        cr_assert_eq(finish_program(child).status, 128 + *number);
        assert_untouched();
    }
}

Test(outputs, memory_does_not_grow_with_the_run) {
    long brief = succeeded(camrig("run", "scene.json", "--fps", "1000", "--trace", "trace.csv")).peak_kilobytes;
    long lengthy = succeeded(camrig("run", "scene.json", "--fps", "200000", "--trace", "trace.csv")).peak_kilobytes;
    assert_at_most((double)(lengthy - brief), 2000);
}

Test(outputs, a_long_run_shows_progress_on_a_terminal, .timeout = 60) {
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    cr_assert(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    pid_t child = start_program(&(launch){.terminal = ptsname(terminal)},
                                (const char *[]){"run", "endless.json", "--fps", "1000", NULL});
    char text[256] = "";
    while (!strchr(text, '%') && read(terminal, text + strlen(text), sizeof text - 1 - strlen(text)) > 0) {
    }
    kill(child, SIGTERM);
    finish_program(child);
    close(terminal);
    assert_contains(text, "\rt = ");
}
