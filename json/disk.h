/* Reading and replacing files, shared with the command line. Not installed. */
#ifndef CR_DISK_H
#define CR_DISK_H

#include "system.h"

#include <camrig/base.h>

/* Fails with CAMRIG_IO: `cannot VERB "path": ` and the reason in errno. */
camrig_result cr_fail_errno(camrig_error *error, const char *verb, const char *path);

/* The full path of the existing file that the file `from` calls `name`. Backslashes count as slashes. */
camrig_result cr_find_file(const char *from, const char *name, cr_path *path, camrig_error *error);

/* Whether two paths lead to one regular file. */
bool cr_same_file(const char *a, const char *b);

/* The whole file and a terminator, to be given to free(); NULL on failure. */
char *cr_read_file(const char *path, size_t limit, size_t *size, camrig_error *error);

/* A file that takes the place of the old one only when it is whole. A link is followed, and a device, a pipe, "-" or
 * whatever standard output already is gets written as it is. Start it as {0}. */
typedef struct cr_draft {
    FILE *stream;
    const char *name;
    cr_path target;
    cr_path temporary; /* empty if there is none */
} cr_draft;

camrig_result cr_open_draft(cr_draft *draft, const char *path, camrig_error *error);
/* Closing is what finds a full disk, so close every draft of a job before committing any. */
camrig_result cr_close_draft(cr_draft *draft, camrig_error *error);
camrig_result cr_commit_draft(cr_draft *draft, camrig_error *error);
/* Removes whatever was not committed. */
void cr_discard_draft(cr_draft *draft);

#endif
