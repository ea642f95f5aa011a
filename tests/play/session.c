#include "session.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static pid_t child;
static FILE *commands, *answers;

static void become_demo(const int *in, const int *out, const char *option, const char *value) {
    dup2(in[0], STDIN_FILENO);
    dup2(out[1], STDOUT_FILENO);
    close(in[1]);
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    /* Graphics drivers do not free all that they take. */
    setenv("LSAN_OPTIONS", "detect_leaks=0", 1);
    /* So that no run outlives a test that failed. */
    alarm(300);
    if (freopen("err", "w", stderr)) {
        execl(PLAY_COMMAND, PLAY_COMMAND, "--script", option, value, (char *)NULL);
    }
    _exit(127);
}

void start_demo(const char *option, const char *value) {
    int in[2] = {0};
    int out[2] = {0};
    cr_assert(pipe(in) == 0 && pipe(out) == 0);
    child = fork();
    if (child == 0) {
        become_demo(in, out, option, value);
    }
    (void)signal(SIGPIPE, SIG_IGN);
    close(in[0]);
    close(out[1]);
    commands = fdopen(in[1], "w");
    answers = fdopen(out[0], "r");
}

void tell(const char *lines) { fprintf(commands, "%s\n", lines); }

void press(const char *button) { fprintf(commands, "pad 1 %s 1\nwait 0\npad 1 %s 0\nwait 0\n", button, button); }

static void read_numbers(const char *line, const char *label, double *const *numbers) {
    char *at = strstr(line, label) + strlen(label);
    for (; *numbers; numbers++) {
        **numbers = strtod(at, &at);
    }
}

sighting look(int player) {
    fprintf(commands, "print %d\n", player);
    (void)fflush(commands);
    char line[1024] = "";
    cr_assert(fgets(line, sizeof line, answers), "the demo stopped: %s", test_read("err"));
    sighting seen = {0};
    read_numbers(line, "hero", (double *[]){&seen.hero.x, &seen.hero.y, &seen.hero.z, NULL});
    read_numbers(line, "eye", (double *[]){&seen.eye.x, &seen.eye.y, &seen.eye.z, NULL});
    read_numbers(line, "yaw", (double *[]){&seen.yaw, NULL});
    read_numbers(line, "pitch", (double *[]){&seen.pitch, NULL});
    read_numbers(line, "fov", (double *[]){&seen.fov, NULL});
    (void)snprintf(seen.rest, sizeof seen.rest, "%s", strstr(line, "camera "));
    return seen;
}

int finish_demo(void) {
    int status = 0;
    (void)fclose(commands);
    cr_assert_eq(waitpid(child, &status, 0), child);
    (void)fclose(answers);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
