#include "disk.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_LINKS = 40, MAX_ATTEMPTS = 100, FIRST_READ = 65536 };

camrig_result cr_fail_errno(camrig_error *error, const char *verb, const char *path) {
    enum { SHOWN = 240 };
    size_t length = strlen(path);
    return camrig_fail(error, CAMRIG_IO, "", "cannot %s \"%s%s\": %s", verb, length > SHOWN ? "..." : "",
                       path + (length > SHOWN ? length - SHOWN : 0), strerror(errno));
}

/* `name` as seen from the directory of `from`. */
static bool join(const char *from, const char *name, cr_path *path) {
    int folder_length = from && !cr_is_absolute(name) ? (int)(cr_file_name(from) - from) : 0;
    cr_path joined;
    int length = snprintf(joined.text, CR_PATH_SIZE, "%.*s%s", folder_length, from ? from : "", name);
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
    return cr_real_path(joined.text, path) ? CAMRIG_OK : cr_fail_errno(error, "open", joined.text);
}

static bool is_one_file(cr_file_status a, cr_file_status b) {
    return (a.device || a.number) && a.device == b.device && a.number == b.number;
}

bool cr_same_file(const char *a, const char *b) {
    cr_file_status first = cr_path_status(a);
    return first.is_regular && is_one_file(first, cr_path_status(b));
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
    FILE *stream = cr_open_to_read(path);
    if (!stream) {
        cr_fail_errno(error, "open", path);
        return NULL;
    }
    *size = (size_t)cr_stream_status(stream).size;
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

/* Unlike cr_real_path, this also finds a file that does not exist yet, even through a link. */
static bool find_target(const char *path, cr_path *target) {
    cr_path at;
    cr_path link;
    bool found = join(NULL, path, &at);
    for (int links = 0; found && cr_read_link(at.text, &link); links++) {
        errno = ELOOP;
        found = links < MAX_LINKS && join(at.text, link.text, &at);
    }
    cr_path folder;
    if (!found || !join(at.text, ".", &link) || !cr_real_path(link.text, &folder)) {
        return false;
    }
    errno = ENAMETOOLONG;
    const char *slash = cr_file_name(folder.text)[0] ? "/" : ""; /* a root has its own */
    return snprintf(target->text, CR_PATH_SIZE, "%s%s%s", folder.text, slash, cr_file_name(at.text)) < CR_PATH_SIZE;
}

static FILE *open_temporary(cr_draft *draft) {
    FILE *stream = NULL;
    cr_path temporary;
    errno = EEXIST;
    for (int attempt = 0; !stream && errno == EEXIST && attempt < MAX_ATTEMPTS; attempt++) {
        char name[64];
        (void)snprintf(name, sizeof name, ".camrig-%ld-%d.tmp", cr_process_id(), attempt);
        stream = join(draft->target.text, name, &temporary) ? cr_create_file(temporary.text, draft->target.text) : NULL;
    }
    if (stream) {
        draft->temporary = temporary;
    }
    return stream;
}

camrig_result cr_open_draft(cr_draft *draft, const char *path, camrig_error *error) {
    cr_file_status old = cr_path_status(path);
    draft->name = path;
    if (strcmp(path, "-") == 0 || (strcmp(path, "/dev/null") != 0 && is_one_file(old, cr_stream_status(stdout)))) {
        draft->stream = stdout;
    } else if (old.is_regular && is_one_file(old, cr_stream_status(stderr))) {
        draft->stream = stderr;
    } else if (!path[0] || (old.exists && !old.is_regular)) {
        draft->stream = cr_open_to_write(path);
    } else if ((!old.exists || cr_may_write(path)) && find_target(path, &draft->target)) {
        draft->stream = open_temporary(draft);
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
    if (draft->temporary.text[0] && !cr_replace_file(draft->temporary.text, draft->target.text)) {
        return cr_fail_errno(error, "replace", draft->name);
    }
    draft->temporary.text[0] = '\0';
    return CAMRIG_OK;
}

void cr_discard_draft(cr_draft *draft) {
    close_stream(draft);
    if (draft->temporary.text[0]) {
        cr_remove_file(draft->temporary.text);
        draft->temporary.text[0] = '\0';
    }
}
