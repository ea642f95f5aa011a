#define _XOPEN_SOURCE 700
#include "folder.h"

#include "json/disk.h"

#include <criterion/criterion.h>
#include <dirent.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char folder[CR_PATH_SIZE];
static char *texts[4096];
static size_t text_count;

void test_enter_folder(void) {
    (void)snprintf(folder, sizeof folder, "%s/camrig-test-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    cr_assert(mkdtemp(folder) && chdir(folder) == 0);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void test_leave_folder(void) {
    while (text_count > 0) {
        free(texts[--text_count]);
    }
    nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

void test_write_bytes(const char *path, const void *bytes, size_t size) {
    FILE *stream = fopen(path, "wb");
    cr_assert(stream && fwrite(bytes, 1, size, stream) == size && fclose(stream) == 0, "cannot write %s", path);
}

void test_write(const char *path, const char *text) { test_write_bytes(path, text, strlen(text)); }

void test_write_json(const char *path, const char *json) {
    char *text = strdup(json);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    test_write(path, text);
    free(text);
}

const char *test_read(const char *path) {
    size_t size = 0;
    camrig_error error = {0};
    cr_assert_lt(text_count, sizeof texts / sizeof *texts);
    texts[text_count] = cr_read_file(path, 1U << 30, &size, &error);
    cr_assert_not_null(texts[text_count], "%s", error.cause);
    return texts[text_count++];
}

size_t test_count_files(void) {
    size_t count = 0;
    DIR *entries = opendir(".");
    while (entries && readdir(entries)) {
        count++;
    }
    cr_assert(entries && closedir(entries) == 0);
    return count - 2;
}
