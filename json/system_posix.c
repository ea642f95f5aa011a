#include "system.h"

#ifndef _WIN32

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static cr_file_status status_from(const struct stat *status) {
    bool is_regular = S_ISREG(status->st_mode);
    return (cr_file_status){true, is_regular, is_regular ? (uint64_t)status->st_size : 0, (uint64_t)status->st_dev,
                            status->st_ino};
}

cr_file_status cr_path_status(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status_from(&status) : (cr_file_status){0};
}

cr_file_status cr_stream_status(FILE *stream) {
    struct stat status;
    return fstat(fileno(stream), &status) == 0 ? status_from(&status) : (cr_file_status){0};
}

bool cr_is_absolute(const char *path) { return path[0] == '/'; }

const char *cr_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool cr_same_path(const char *a, const char *b) { return strcmp(a, b) == 0; }

bool cr_real_path(const char *path, cr_path *real) { return realpath(path, real->text) != NULL; }

bool cr_read_link(const char *path, cr_path *link) {
    ssize_t length = readlink(path, link->text, CR_PATH_SIZE - 1);
    link->text[length > 0 ? length : 0] = '\0';
    return length > 0;
}

FILE *cr_open_to_read(const char *path) { return fopen(path, "rb"); }

FILE *cr_open_to_write(const char *path) { return fopen(path, "wb"); }

bool cr_may_write(const char *path) { return access(path, W_OK) == 0; }

FILE *cr_create_file(const char *path, const char *like) {
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (file < 0) {
        return NULL;
    }
    struct stat old;
    if (stat(like, &old) == 0) {
        (void)fchmod(file, old.st_mode & 0777);
    }
    FILE *stream = fdopen(file, "wb");
    if (!stream) {
        (void)close(file);
        cr_remove_file(path);
    }
    return stream;
}

bool cr_sync_stream(FILE *stream) { return fsync(fileno(stream)) == 0; }

bool cr_replace_file(const char *from, const char *to) { return rename(from, to) == 0; }

void cr_remove_file(const char *path) { (void)unlink(path); }

long cr_process_id(void) { return (long)getpid(); }

#endif
