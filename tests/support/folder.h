/* Files for a test, in a scratch folder. */
#ifndef TEST_FOLDER_H
#define TEST_FOLDER_H

#include <stddef.h>

/* For a suite's `init` and `fini`: makes an empty folder the working directory, and removes it. */
void test_enter_folder(void);
void test_leave_folder(void);

void test_write_bytes(const char *path, const void *bytes, size_t size);
void test_write(const char *path, const char *text);
/* With double quotes in place of single ones. */
void test_write_json(const char *path, const char *json);
/* The text lasts until the folder is left. */
const char *test_read(const char *path);
/* In the working directory, hidden ones too. */
size_t test_count_files(void);

#endif
