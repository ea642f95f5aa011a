#include "drafts.h"

#include "process.h"
#include "json/disk.h"

enum { MAX_DRAFTS = 16, BUFFER_SIZE = 1 << 16 };

/* Global, since a signal handler has no other way to them. They change only while interrupts are held. */
static cr_draft drafts[MAX_DRAFTS];
static char buffers[MAX_DRAFTS][BUFFER_SIZE];
static size_t draft_count;

static void remove_drafts(void) {
    for (size_t i = 0; i < MAX_DRAFTS; i++) {
        if (drafts[i].temporary.text[0]) {
            cr_remove_file(drafts[i].temporary.text);
        }
    }
}

static bool is_doubled(const cr_draft *draft) {
    for (const cr_draft *other = drafts; other < draft; other++) {
        if (other->stream == draft->stream ||
            (draft->target.text[0] && cr_same_path(other->target.text, draft->target.text))) {
            return true;
        }
    }
    return false;
}

static camrig_result open_guarded(cr_draft *draft, const char *path, camrig_error *error) {
    cr_file_status status = cr_path_status(path);
    if (status.exists && !status.is_regular) {
        /* Opening a pipe waits for its reader, and must stay interruptible. */
        return cr_open_draft(draft, path, error);
    }
    cli_on_interrupt(remove_drafts);
    cli_hold_interrupts();
    camrig_result result = cr_open_draft(draft, path, error);
    cli_allow_interrupts();
    return result;
}

FILE *cli_open_draft(const char *path, camrig_error *error) {
    if (draft_count == MAX_DRAFTS) {
        camrig_fail(error, CAMRIG_LIMIT, "", "more than %d output files", MAX_DRAFTS);
        return NULL;
    }
    cr_draft *draft = &drafts[draft_count++];
    camrig_result result = open_guarded(draft, path, error);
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
    cli_hold_interrupts();
    for (size_t i = 0; i < draft_count && result == CAMRIG_OK; i++) {
        result = cr_commit_draft(&drafts[i], error);
    }
    cli_allow_interrupts();
    return result;
}

void cli_discard_drafts(void) {
    cli_hold_interrupts();
    for (; draft_count > 0; draft_count--) {
        cr_discard_draft(&drafts[draft_count - 1]);
        drafts[draft_count - 1] = (cr_draft){0};
    }
    cli_allow_interrupts();
}
