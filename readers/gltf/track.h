/* A node's motion as keys. */
#ifndef GLTF_TRACK_H
#define GLTF_TRACK_H

#include "file.h"

/* With `lenses`, the node's camera is followed too: it gets an array for free(), with an item for each key. */
bool gltf_read_keys(gltf_file *file, size_t node, const sim_track_request *request, sim_keys *keys,
                    reader_lens **lenses);

#endif
