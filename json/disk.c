#include "disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40, MAX_ATTEMPTS = 100, FIRST_READ = 65536 };

camrig_result cr_fail_errno(camrig_error *error, const char *verb, const char *path) {
    enum { SHOWN = 240 };
    size_t length = strlen(path);
    return camrig_fail(error, CAMRIG_IO, "", "cannot %s \"%s%s\": %s", verb, length > SHOWN ? "..." : "",
                       path + (length > SHOWN ? length - SHOWN : 0), strerror(errno));
}

/* `name` as seen from the directory of `from`. */
static bool join(const char *from, const char *name, cr_path *path) {
    const char *slash = from && name[0] != '/' ? strrchr(from, '/') : NULL;
    cr_path joined;
    int length =
        snprintf(joined.text, CR_PATH_SIZE, "%.*s%s", slash ? (int)(slash + 1 - from) : 0, slash ? from : "", name);
    *path = joined;
    if (length >= CR_PATH_SIZE) {
        errno = ENAMETOOLONG;
    }
    return length < CR_PATH_SIZE;
}

camrig_result cr_find_file(const char *from, const char *name, cr_path *path, camrig_error *error) {
    cr_path joined;
    if (!join(from, name, &joined)) {
        return cr_fail_errno(error, "open", name);
    }
    for (char *at = joined.text + strlen(joined.text) - strlen(name); *at; at++) {
        *at = (char)(*at == '\\' ? '/' : *at);
    }
    return realpath(joined.text, path->text) ? CAMRIG_OK : cr_fail_errno(error, "open", joined.text);
}

/* Stops soon after the limit, since a pipe or a device may have no end. */
static char *read_stream(FILE *stream, size_t limit, size_t *size) {
    char *text = NULL;
    *size = 0;
    for (size_t capacity = FIRST_READ;; capacity = capacity > limit / 2 ? limit + 1 : capacity * 2) {
        char *grown = realloc(text, capacity + 1);
        if (!grown) {
            free(text);
            return NULL;
        }
        text = grown;
        *size += fread(text + *size, 1, capacity - *size, stream);
        text[*size] = '\0';
        if (*size < capacity || *size > limit) {
            return text;
        }
    }
}

char *cr_read_file(const char *path, size_t limit, size_t *size, camrig_error *error) {
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        cr_fail_errno(error, "open", path);
        return NULL;
    }
    struct stat status;
    *size = fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode) ? (size_t)status.st_size : 0;
    char *text = *size > limit ? NULL : read_stream(stream, limit, size);
    bool failed = *size > limit || !text || ferror(stream);
    if (*size > limit) {
        camrig_fail(error, CAMRIG_LIMIT, "", "\"%s\" is larger than the limit of %zu MB", path, limit >> 20);
    } else if (!text) {
        camrig_fail(error, CAMRIG_NO_MEMORY, "", "out of memory");
    } else if (failed) {
        cr_fail_errno(error, "read", path);
    }
    (void)fclose(stream);
    if (failed) {
        free(text);
        return NULL;
    }
    return text;
}

static bool is_stream(const struct stat *status, FILE *stream) {
    struct stat other;
    return fstat(fileno(stream), &other) == 0 && other.st_dev == status->st_dev && other.st_ino == status->st_ino;
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static bool find_target(const char *path, cr_path *target) {
    cr_path at;
    cr_path link;
    bool found = join(NULL, path, &at);
    ssize_t length = 0;
    for (int links = 0; found && (length = readlink(at.text, link.text, CR_PATH_SIZE - 1)) > 0; links++) {
        link.text[length] = '\0';
        errno = ELOOP;
        found = links < MAX_LINKS && join(at.text, link.text, &at);
    }
    const char *slash = strrchr(at.text, '/');
    cr_path folder;
    if (!found || !join(at.text, ".", &link) || !realpath(link.text, folder.text)) {
        return false;
    }
    errno = ENAMETOOLONG;
    return snprintf(target->text, CR_PATH_SIZE, "%s/%s", folder.text, slash ? slash + 1 : at.text) < CR_PATH_SIZE;
}

static FILE *open_temporary(cr_draft *draft, const struct stat *old) {
    int file = -1;
    cr_path temporary;
    errno = EEXIST;
    for (int attempt = 0; file < 0 && errno == EEXIST && attempt < MAX_ATTEMPTS; attempt++) {
        char name[64];
        (void)snprintf(name, sizeof name, ".camrig-%ld-%d.tmp", (long)getpid(), attempt);
        file =
            join(draft->target.text, name, &temporary) ? open(temporary.text, O_WRONLY | O_CREAT | O_EXCL, 0666) : -1;
    }
    if (file < 0) {
        return NULL;
    }
    draft->temporary = temporary;
    if (old) {
        (void)fchmod(file, old->st_mode & 0777);
    }
    FILE *stream = fdopen(file, "wb");
    if (!stream) {
        (void)close(file);
    }
    return stream;
}

camrig_result cr_open_draft(cr_draft *draft, const char *path, camrig_error *error) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    draft->name = path;
    if (strcmp(path, "-") == 0 || (exists && strcmp(path, "/dev/null") != 0 && is_stream(&old, stdout))) {
        draft->stream = stdout;
    } else if (exists && S_ISREG(old.st_mode) && is_stream(&old, stderr)) {
        draft->stream = stderr;
    } else if (!path[0] || (exists && !S_ISREG(old.st_mode))) {
        draft->stream = fopen(path, "wb");
    } else if ((!exists || access(path, W_OK) == 0) && find_target(path, &draft->target)) {
        draft->stream = open_temporary(draft, exists ? &old : NULL);
    }
    return draft->stream ? CAMRIG_OK : cr_fail_errno(error, "write", path);
}

static bool close_stream(cr_draft *draft) {
    FILE *stream = draft->stream;
    draft->stream = NULL;
    return !stream || stream == stdout || stream == stderr || fclose(stream) == 0;
}

camrig_result cr_close_draft(cr_draft *draft, camrig_error *error) {
    bool written = fflush(draft->stream) == 0 && !ferror(draft->stream);
    return written && close_stream(draft) ? CAMRIG_OK : cr_fail_errno(error, "write", draft->name);
}

camrig_result cr_commit_draft(cr_draft *draft, camrig_error *error) {
    if (draft->temporary.text[0] && rename(draft->temporary.text, draft->target.text) != 0) {
        return cr_fail_errno(error, "replace", draft->name);
    }
    draft->temporary.text[0] = '\0';
    return CAMRIG_OK;
}

void cr_discard_draft(cr_draft *draft) {
    close_stream(draft);
    if (draft->temporary.text[0]) {
        (void)unlink(draft->temporary.text);
        draft->temporary.text[0] = '\0';
    }
}
