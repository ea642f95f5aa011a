#include "output.h"

#include "readers.h"
#include "json/system.h"

#include <string.h>

camrig_result cli_choose_format(const cli_output *output, const char *first, const char *second, bool *is_second,
                                camrig_error *error) {
    const char *dot = strrchr(cr_file_name(output->path), '.');
    *is_second = reader_has_extension(output->path, second);
    if (dot && !*is_second && !reader_has_extension(output->path, first)) {
        return camrig_fail(error, CAMRIG_INVALID, "", "\"%s\" must end in %s or %s", output->path, first, second);
    }
    return CAMRIG_OK;
}
