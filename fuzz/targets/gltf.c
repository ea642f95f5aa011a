/* A glTF file is read as a level, as a shot and for its outline, or is refused with a cause. */
#include "demand.h"
#include "levels.h"

#include <camrig/tree.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_file file = {data, size};
    reader_files files = fuzz_files(&file);
    fuzz_read_level(&file, "level.gltf");
    reader_shot shot;
    camrig_error error = {0};
    if (read_gltf_shot(&files, "shot.gltf", &(sim_node_track){.scale = 1}, camrig_default_axes(), &shot, &error) !=
        CAMRIG_OK) {
        fuzz_demand_explained(&error);
    }
    for (size_t i = 0; i < shot.keys.count; i++) {
        DEMAND(camrig_in_range(shot.keys.items[i].position) && !isnan(shot.lenses[i].fov));
    }
    reader_free_shot(&shot);
    camrig_free_tree(read_gltf_outline(&files, "model.gltf", &error));
    return 0;
}
