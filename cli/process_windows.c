#include "process.h"

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

static UINT shell_code_page;
static void (*last_act)(void);
/* Windows calls a console handler on a thread of its own. */
static SRWLOCK interrupt_lock = SRWLOCK_INIT;

static void restore_console(void) { SetConsoleOutputCP(shell_code_page); }

/* The lock is never given back, so nothing more is created before the program ends. */
static BOOL WINAPI clean_up_and_die(DWORD event) {
    (void)event;
    cli_hold_interrupts();
    if (last_act) {
        last_act();
    }
    restore_console();
    return FALSE;
}

void cli_prepare_process(void) {
    /* Output then has the same bytes as on other systems, and a model sent to "-" is not damaged. */
    (void)_setmode(_fileno(stdout), _O_BINARY);
    shell_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    (void)atexit(restore_console);
    SetConsoleCtrlHandler(clean_up_and_die, TRUE);
}

void cli_on_interrupt(void (*clean_up)(void)) {
    cli_hold_interrupts();
    last_act = clean_up;
    cli_allow_interrupts();
}

void cli_hold_interrupts(void) { AcquireSRWLockExclusive(&interrupt_lock); }

void cli_allow_interrupts(void) { ReleaseSRWLockExclusive(&interrupt_lock); }

bool cli_is_terminal(FILE *stream) {
    DWORD mode = 0;
    return GetConsoleMode((HANDLE)_get_osfhandle(_fileno(stream)), &mode);
}

double cli_wall_time(void) { return (double)GetTickCount64() / 1000; }

char **cli_utf8_arguments(int count, wchar_t **arguments) {
    char **texts = calloc((size_t)count + 1, sizeof *texts);
    for (int i = 0; texts && i < count; i++) {
        int size = WideCharToMultiByte(CP_UTF8, 0, arguments[i], -1, NULL, 0, NULL, NULL);
        texts[i] = malloc((size_t)size);
        if (!texts[i]) {
            return NULL;
        }
        WideCharToMultiByte(CP_UTF8, 0, arguments[i], -1, texts[i], size, NULL, NULL);
    }
    return texts;
}

#endif
