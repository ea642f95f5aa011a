#include "readers.h"

#include "json/disk.h"

static camrig_result find_file(void *user, const char *from, const char *name, reader_path *path, camrig_error *error) {
    (void)user;
    cr_path found;
    camrig_result result = cr_find_file(from, name, &found, error);
    (void)snprintf(path->text, sizeof path->text, "%s", result == CAMRIG_OK ? found.text : "");
    return result;
}

static char *read_file(void *user, const char *path, size_t limit, size_t *size, camrig_error *error) {
    (void)user;
    /* A model may name any path as its buffer, and a pipe or a device would never end. */
    cr_file_status status = cr_path_status(path);
    if (status.exists && !status.is_regular) {
        camrig_fail(error, CAMRIG_IO, "", "\"%.240s\" is not a file", path);
        return NULL;
    }
    return cr_read_file(path, limit, size, error);
}

reader_files cli_disk_files(void) { return (reader_files){.find = find_file, .read = read_file}; }

camrig_result cli_read_csv_track(const char *path, const sim_key *rest, sim_keys *keys, camrig_error *error) {
    reader_files files = cli_disk_files();
    return read_track(&files, path, &(sim_track_request){.axes = camrig_default_axes(), .rest = *rest}, keys, error);
}

camrig_result cli_read_mesh(const char *path, sim_mesh *mesh, camrig_error *error) {
    reader_files files = cli_disk_files();
    return read_level(&files, path, mesh, error);
}
