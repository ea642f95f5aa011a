/* What the file layer needs from the operating system: system_posix.c and system_windows.c each give all of it. Paths
 * are UTF-8, and a failure leaves its reason in errno. Not installed. */
#ifndef CR_SYSTEM_H
#define CR_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { CR_PATH_SIZE = 4096 };

typedef struct cr_path {
    char text[CR_PATH_SIZE];
} cr_path;

typedef struct cr_file_status {
    bool exists;
    bool is_regular;
    uint64_t size;           /* 0 unless it is regular */
    uint64_t device, number; /* together they tell files apart; both are 0 where the system gives none */
} cr_file_status;

cr_file_status cr_path_status(const char *path);
cr_file_status cr_stream_status(FILE *stream);

bool cr_is_absolute(const char *path);
/* What follows the path's folder. */
const char *cr_file_name(const char *path);
/* Whether two full paths, of files that need not exist, are spellings of one. */
bool cr_same_path(const char *a, const char *b);
/* The full path of an existing file, with forward slashes and without links. */
bool cr_real_path(const char *path, cr_path *real);
/* Where a link leads, as seen from its folder. False for anything else. */
bool cr_read_link(const char *path, cr_path *link);

FILE *cr_open_to_read(const char *path);
/* Writes in place, as to a device or a pipe. */
FILE *cr_open_to_write(const char *path);
bool cr_may_write(const char *path);
/* Fails with EEXIST if there is such a file. It gets the permissions of the file `like`, if that exists. */
FILE *cr_create_file(const char *path, const char *like);
/* Waits until what was flushed is on the disk. */
bool cr_sync_stream(FILE *stream);
bool cr_replace_file(const char *from, const char *to);
/* Works on an open file, and from a signal handler. */
void cr_remove_file(const char *path);

long cr_process_id(void);

#endif
