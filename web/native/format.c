/* The C library's printf is a twentieth of the package, and JavaScript can format numbers already. */
#include <stdarg.h>
#include <stddef.h>

#ifdef __wasm__
__attribute__((import_module("host"), import_name("format")))
#endif
int web_format(char *text, size_t size, const char *format, va_list arguments);

int vsnprintf(char *restrict text, size_t size, const char *restrict format, va_list arguments) {
    return web_format(text, size, format, arguments);
}

int snprintf(char *restrict text, size_t size, const char *restrict format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = web_format(text, size, format, arguments);
    va_end(arguments);
    return length;
}
