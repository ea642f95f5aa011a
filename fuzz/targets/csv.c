/* A CSV track is refused with a cause, or gives finite keys in the order of time. */
#include "demand.h"
#include "readers/formats.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = calloc(size + 1, 1);
    DEMAND(text);
    memcpy(text, data, size);
    sim_keys keys = {0};
    camrig_error error = {0};
    reader_source source = {.text = text, .size = size, .error = &error};
    if (reader_parse_csv(&source, &(sim_track_request){.axes = camrig_default_axes()}, &keys)) {
        DEMAND(keys.count > 0);
    } else {
        fuzz_demand_explained(&error);
    }
    for (size_t i = 0; i < keys.count; i++) {
        const sim_key *key = &keys.items[i];
        DEMAND(camrig_in_range(key->position) && isfinite(key->t + key->yaw + key->pitch + key->roll));
        DEMAND(i == 0 || key->t >= key[-1].t);
    }
    free(keys.items);
    free(text);
    return 0;
}
