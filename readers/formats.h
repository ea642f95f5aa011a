/* One reader for each format, over a file that is in memory. */
#ifndef READERS_FORMATS_H
#define READERS_FORMATS_H

#include "readers.h"

#include <stdlib.h>

typedef struct reader_source {
    const reader_files *files; /* for those that it names */
    const char *path;
    char *text; /* with a terminator after its `size` bytes */
    size_t size;
    camrig_error *error;
} reader_source;

#define READER_LFS_CAUSE "is a Git LFS pointer, not the file itself; run \"git lfs pull\""
bool reader_is_lfs_pointer(const char *text);

/* Reads the file, and refuses one that is empty or plainly of another kind. Set `files`, `path` and `error` first. */
bool reader_open(reader_source *source, size_t limit);
/* Frees the text, and names the file in the error unless the job is `done`. */
camrig_result reader_close(reader_source *source, bool done);

bool reader_parse_obj(const reader_source *source, sim_mesh *mesh);
bool reader_parse_csv(const reader_source *source, const sim_track_request *request, sim_keys *keys);
bool gltf_parse_level(const reader_source *source, sim_mesh *mesh);
bool gltf_parse_track(const reader_source *source, const sim_track_request *request, sim_keys *keys);

/* Room for one more item, or NULL. The array doubles whenever its count is a power of two. */
static inline void *reader_grow(void *items, size_t count, size_t size) {
    return (count & (count - 1)) == 0 ? realloc(items, (count ? 2 * count : 1) * size) : items;
}

/* Returns false. */
bool reader_out_of_memory(camrig_error *error);

#endif
