#include "drafts.h"

#include "json/disk.h"

#include <camrig/value.h>

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_DRAFTS = 16, BUFFER_SIZE = 1 << 16 };

/* Global, since a signal handler has no other way to them. They change only while the signals are blocked. */
static cr_draft drafts[MAX_DRAFTS];
static char buffers[MAX_DRAFTS][BUFFER_SIZE];
static size_t draft_count;

static const int fatal_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXCPU};

static void remove_drafts_and_die(int number) {
    for (size_t i = 0; i < MAX_DRAFTS; i++) {
        if (drafts[i].temporary.text[0]) {
            (void)unlink(drafts[i].temporary.text);
        }
    }
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}

static void mask_signals(int how) {
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < CAMRIG_COUNT(fatal_signals); i++) {
        sigaddset(&set, fatal_signals[i]);
    }
    sigprocmask(how, &set, NULL);
}

/* A signal that was ignored, as under nohup, stays so. */
static void catch_signals(void) {
    for (size_t i = 0; i < CAMRIG_COUNT(fatal_signals); i++) {
        if (signal(fatal_signals[i], remove_drafts_and_die) == SIG_IGN) {
            (void)signal(fatal_signals[i], SIG_IGN);
        }
    }
}

bool cli_same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && S_ISREG(first.st_mode) && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static bool is_doubled(const cr_draft *draft) {
    for (const cr_draft *other = drafts; other < draft; other++) {
        if (other->stream == draft->stream ||
            (draft->target.text[0] && strcmp(other->target.text, draft->target.text) == 0)) {
            return true;
        }
    }
    return false;
}

FILE *cli_open_draft(const char *path, camrig_error *error) {
    if (draft_count == MAX_DRAFTS) {
        camrig_fail(error, CAMRIG_LIMIT, "", "more than %d output files", MAX_DRAFTS);
        return NULL;
    }
    cr_draft *draft = &drafts[draft_count++];
    struct stat status;
    catch_signals();
    /* Opening a pipe waits for its reader, and must stay interruptible. */
    mask_signals(stat(path, &status) == 0 && !S_ISREG(status.st_mode) ? SIG_UNBLOCK : SIG_BLOCK);
    camrig_result result = cr_open_draft(draft, path, error);
    mask_signals(SIG_UNBLOCK);
    if (result == CAMRIG_OK && is_doubled(draft)) {
        result = camrig_fail(error, CAMRIG_INVALID, "", "two outputs cannot both go to \"%s\"", path);
    }
    if (result == CAMRIG_OK && draft->stream != stderr) {
        (void)setvbuf(draft->stream, buffers[draft - drafts], _IOFBF, BUFFER_SIZE);
    }
    return result == CAMRIG_OK ? draft->stream : NULL;
}

camrig_result cli_check_drafts(camrig_error *error) {
    for (size_t i = 0; i < draft_count; i++) {
        if (ferror(drafts[i].stream)) {
            return cr_fail_errno(error, "write", drafts[i].name);
        }
    }
    return CAMRIG_OK;
}

camrig_result cli_commit_drafts(camrig_error *error) {
    camrig_result result = CAMRIG_OK;
    for (size_t i = 0; i < draft_count && result == CAMRIG_OK; i++) {
        result = cr_close_draft(&drafts[i], error);
    }
    mask_signals(SIG_BLOCK);
    for (size_t i = 0; i < draft_count && result == CAMRIG_OK; i++) {
        result = cr_commit_draft(&drafts[i], error);
    }
    mask_signals(SIG_UNBLOCK);
    return result;
}

void cli_discard_drafts(void) {
    mask_signals(SIG_BLOCK);
    for (; draft_count > 0; draft_count--) {
        cr_discard_draft(&drafts[draft_count - 1]);
        drafts[draft_count - 1] = (cr_draft){0};
    }
    mask_signals(SIG_UNBLOCK);
}
