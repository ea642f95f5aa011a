#include "command.h"

#include <string.h>

camrig_result cli_read_axes(const cli_axes_options *options, camrig_axes *axes, camrig_error *error) {
    if (!(options->units_per_metre >= 1e-6 && options->units_per_metre <= 1e6)) {
        return camrig_fail(error, CAMRIG_INVALID, "--units-per-metre", "must be from 1e-6 to 1e6");
    }
    const char *const *names = camrig_convention_names();
    camrig_suggestion suggestion = {.word = options->name ? options->name : names[CAMRIG_Z_UP]};
    for (int i = 0; names[i]; i++) {
        if (strcmp(names[i], suggestion.word) == 0) {
            *axes = (camrig_axes){(camrig_convention)i, options->units_per_metre};
            return CAMRIG_OK;
        }
        camrig_suggest(&suggestion, names[i]);
    }
    return camrig_fail_unknown(error, "--axes", "axes", &suggestion);
}
