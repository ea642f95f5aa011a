/* The readers, on the disk. */
#ifndef CLI_READERS_H
#define CLI_READERS_H

#include "readers/readers.h"

reader_files cli_disk_files(void);

/* In Z-up metres. `rest` gives the angles that have no column. */
camrig_result cli_read_csv_track(const char *path, const sim_key *rest, sim_keys *keys, camrig_error *error);
camrig_result cli_read_mesh(const char *path, sim_mesh *mesh, camrig_error *error);

#endif
