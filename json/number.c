/* The C library finds the digits. They are laid out here, since its own text follows the locale. */
#include "camrig/json.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* digits × 10^exponent */
typedef struct {
    uint64_t digits;
    int exponent;
} decimal;

static decimal shortest(double number) {
    char text[CAMRIG_NUMBER_SIZE + 8];
    int places = 13;
    do {
        (void)snprintf(text, sizeof text, "%.*e", ++places, number);
    } while (places < 16 && strtod(text, NULL) != number);
    decimal result = {0, 0};
    const char *at = text;
    for (; *at != 'e'; at++) {
        result.digits = *at >= '0' && *at <= '9' ? result.digits * 10 + (uint64_t)(*at - '0') : result.digits;
    }
    result.exponent = (int)strtol(at + 1, NULL, 10) - places;
    for (; result.digits % 10 == 0; result.digits /= 10) {
        result.exponent++;
    }
    return result;
}

static char *put(char *at, const char *text, int count) { return (char *)memcpy(at, text, (size_t)count) + count; }

/* `whole` is how many of the digits stand before the point. */
static char *put_digits(char *at, const char *digits, int count, int whole) {
    static const char zeros[] = "0000000000000000";
    if (whole <= 0) {
        return put(put(put(at, "0.", 2), zeros, -whole), digits, count);
    }
    if (whole >= count) {
        return put(put(at, digits, count), zeros, whole - count);
    }
    return put(put(put(at, digits, whole), ".", 1), digits + whole, count - whole);
}

static char *put_decimal(char *at, decimal number) {
    char buffer[20];
    char *end = buffer + sizeof buffer;
    char *digits = end;
    for (uint64_t rest = number.digits; rest > 0; rest /= 10) {
        *--digits = (char)('0' + rest % 10);
    }
    int count = (int)(end - digits);
    int whole = count + number.exponent;
    if (whole > -6 && whole <= 16) {
        return put_digits(at, digits, count, whole);
    }
    at = put_digits(at, digits, count, 1);
    return at + snprintf(at, 8, "e%d", (whole - 1) % 1000);
}

size_t camrig_format_number(double number, char text[CAMRIG_NUMBER_SIZE]) {
    char *at = number < 0 ? put(text, "-", 1) : text;
    if (number == 0) {
        at = put(at, "0", 1);
    } else if (isfinite(number)) {
        at = put_decimal(at, shortest(fabs(number)));
    } else {
        at = put(at, isnan(number) ? "nan" : "inf", 3);
    }
    *at = '\0';
    return (size_t)(at - text);
}
