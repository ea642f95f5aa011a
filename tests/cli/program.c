#include "program.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

pid_t start_program(const launch *how, const char *const *arguments) {
    const char *argv[32] = {CAMRIG_COMMAND};
    for (size_t i = 0; arguments[i]; i++) {
        argv[i + 1] = arguments[i];
    }
    test_write("out", "");
    test_write("err", "");
    pid_t child = fork();
    if (child == 0) {
        dup2(open("out", O_WRONLY), STDOUT_FILENO);
        dup2(open(how->terminal ? how->terminal : "err", O_WRONLY | O_NOCTTY), STDERR_FILENO);
        if (how->file_size_limit) {
            setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)how->file_size_limit, (rlim_t)how->file_size_limit});
        }
        (void)signal(SIGINT, SIG_DFL);
        /* So that no run outlives a test that failed. */
        alarm(120);
        execv(CAMRIG_COMMAND, (char **)argv);
        _exit(127);
    }
    cr_assert_gt(child, 0);
    return child;
}

outcome finish_program(pid_t child) {
    int status = 0;
    struct rusage usage;
    cr_assert_eq(wait4(child, &status, 0, &usage), child);
    outcome result = {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), test_read("out"),
                      test_read("err"), usage.ru_maxrss};
    cr_assert(unlink("out") == 0 && unlink("err") == 0);
    return result;
}

void set_up_scene(void) {
    test_enter_folder();
    test_write("walk.csv", "t,x,y,z\n0,0,0,0\n1,3,0,0\n");
    test_write_json(
        "scene.json",
        "{'format': 1, 'duration': 1, 'boxes': [{'min': [-9, -8, -9], 'max': [9, -7, 9]}],"
        " 'entities': [{'name': 'hero', 'track': 'walk.csv'}], 'cameras': [{'name': 'cam', 'target': 'hero',"
        " 'body': {'type': 'follow', 'offset': [0, -5, 0], 'halflife': 0}, 'aim': 'look_at'}]}");
}

void test_refused(test_site site, outcome result, const char *part) {
    cr_assert(result.status == 2 && !result.out[0], "%s:%d: exit %d: %s", site.file, site.line, result.status,
              result.err);
    test_contains(site, result.err, part);
}

outcome succeeded(outcome result) {
    cr_assert_eq(result.status, 0, "exit %d: %s", result.status, result.err);
    return result;
}
