/* A trace is nearly all numbers, and C++ has the fast way to a number's shortest text that C lacks. */
#include <camrig/json.h>

extern "C" {
#include "text.h"
}

#include <charconv>

char *cli_put_number(char *at, double number) {
    const bool is_moderate = number == 0 || (fabs(number) >= 1e-6 && fabs(number) < 1e16);
    const std::chars_format layout = is_moderate ? std::chars_format::fixed : std::chars_format::scientific;
    /* Adding zero turns -0 into 0. */
    at = std::to_chars(at, at + CAMRIG_NUMBER_SIZE - 1, number + 0.0, layout).ptr;
    *at = ',';
    return at + 1;
}
