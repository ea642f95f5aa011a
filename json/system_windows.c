/* The C library's own calls would read a path in the machine's code page, so these take the UTF-16 ones. */
#include "system.h"

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <windows.h>

enum { REPLACE_ATTEMPTS = 10, REPLACE_PAUSE_MS = 20 };

/* With room for the prefix of a long path. */
typedef struct {
    wchar_t text[CR_PATH_SIZE + 8];
} wide_path;

static int errno_for(DWORD code) {
    switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_WRITE_PROTECT:
        return EACCES;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DISK_FULL:
        return ENOSPC;
    case ERROR_FILENAME_EXCED_RANGE:
    case ERROR_INSUFFICIENT_BUFFER:
        return ENAMETOOLONG;
    case ERROR_NO_UNICODE_TRANSLATION:
        return EILSEQ;
    case ERROR_INVALID_NAME:
        return EINVAL;
    default:
        return EIO;
    }
}

static bool succeeded(bool success) {
    if (!success) {
        errno = errno_for(GetLastError());
    }
    return success;
}

static bool starts_with(const wchar_t *text, const wchar_t *start) { return wcsncmp(text, start, wcslen(start)) == 0; }

static bool is_device(const wide_path *path) { return starts_with(path->text, L"\\\\.\\"); }

/* The full path, with the prefix that lifts the limit of 260 characters. */
static bool widen(const char *path, wide_path *wide) {
    wide_path given;
    wide_path full;
    if (!succeeded(MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, given.text, CR_PATH_SIZE))) {
        return false;
    }
    DWORD length = path[0] ? GetFullPathNameW(given.text, CR_PATH_SIZE, full.text, NULL) : 0;
    if (length == 0 || length >= CR_PATH_SIZE) {
        errno = length ? ENAMETOOLONG : ENOENT;
        return false;
    }
    bool has_prefix = is_device(&full) || starts_with(full.text, L"\\\\?\\");
    bool is_share = !has_prefix && starts_with(full.text, L"\\\\");
    const wchar_t *prefix = has_prefix ? L"" : is_share ? L"\\\\?\\UNC" : L"\\\\?\\";
    wmemcpy(wide->text, prefix, wcslen(prefix));
    wmemcpy(wide->text + wcslen(prefix), full.text + is_share, length + 1 - is_share);
    return true;
}

/* The way back: without the prefix, and with forward slashes. */
static bool narrow(const wide_path *wide, cr_path *path) {
    bool is_share = starts_with(wide->text, L"\\\\?\\UNC\\");
    const wchar_t *rest = wide->text + (is_share ? 7 : starts_with(wide->text, L"\\\\?\\") ? 4 : 0);
    path->text[0] = '/';
    if (!succeeded(WideCharToMultiByte(CP_UTF8, 0, rest, -1, path->text + is_share, CR_PATH_SIZE - 1, NULL, NULL))) {
        return false;
    }
    for (char *at = strchr(path->text, '\\'); at; at = strchr(at, '\\')) {
        *at = '/';
    }
    return true;
}

/* Shared in every way, so that a game reading a rig does not stop an editor from saving it. NULL on failure. */
static HANDLE open_handle(const wide_path *path, DWORD access, DWORD creation, SECURITY_ATTRIBUTES *security) {
    DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    DWORD flags = access ? FILE_ATTRIBUTE_NORMAL : FILE_FLAG_BACKUP_SEMANTICS; /* the second opens folders too */
    HANDLE file = CreateFileW(path->text, access, sharing, security, creation, flags, NULL);
    if (succeeded(file != INVALID_HANDLE_VALUE)) {
        return file;
    }
    DWORD attributes = errno == EACCES ? GetFileAttributesW(path->text) : INVALID_FILE_ATTRIBUTES;
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY)) {
        errno = EISDIR;
    }
    return NULL;
}

static FILE *open_stream(const char *path, DWORD access, DWORD creation, SECURITY_ATTRIBUTES *security) {
    wide_path wide;
    HANDLE file = widen(path, &wide) ? open_handle(&wide, access, creation, security) : NULL;
    if (!file) {
        return NULL;
    }
    int descriptor = _open_osfhandle((intptr_t)file, access == GENERIC_READ ? _O_RDONLY : _O_WRONLY);
    FILE *stream = descriptor < 0 ? NULL : _fdopen(descriptor, access == GENERIC_READ ? "rb" : "wb");
    if (!stream) {
        (void)(descriptor < 0 ? CloseHandle(file) : _close(descriptor));
    }
    return stream;
}

static HANDLE handle_of(FILE *stream) {
    /* A game without a console has standard streams without descriptors. */
    return _fileno(stream) < 0 ? INVALID_HANDLE_VALUE : (HANDLE)_get_osfhandle(_fileno(stream));
}

static cr_file_status status_of(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION about;
    if (GetFileType(file) != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &about)) {
        return (cr_file_status){.exists = true};
    }
    bool is_regular = !(about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY);
    uint64_t size = (uint64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow;
    uint64_t number = (uint64_t)about.nFileIndexHigh << 32 | about.nFileIndexLow;
    return (cr_file_status){true, is_regular, is_regular ? size : 0, number ? about.dwVolumeSerialNumber : 0, number};
}

cr_file_status cr_path_status(const char *path) {
    wide_path wide;
    if (!widen(path, &wide)) {
        return (cr_file_status){0};
    }
    /* Opening a pipe to look at it would use up its connection. */
    HANDLE file = is_device(&wide) ? NULL : open_handle(&wide, 0, OPEN_EXISTING, NULL);
    if (!file) {
        return (cr_file_status){.exists = is_device(&wide)};
    }
    cr_file_status status = status_of(file);
    CloseHandle(file);
    return status;
}

cr_file_status cr_stream_status(FILE *stream) { return status_of(handle_of(stream)); }

static bool has_drive(const char *path) { return path[0] && path[1] == ':'; }

bool cr_is_absolute(const char *path) { return path[0] == '/' || path[0] == '\\' || has_drive(path); }

const char *cr_file_name(const char *path) {
    const char *name = has_drive(path) ? path + 2 : path;
    for (const char *at = name; *at; at++) {
        name = *at == '/' || *at == '\\' ? at + 1 : name;
    }
    return name;
}

bool cr_same_path(const char *a, const char *b) {
    wide_path first;
    wide_path second;
    return widen(a, &first) && widen(b, &second) &&
           CompareStringOrdinal(first.text, -1, second.text, -1, TRUE) == CSTR_EQUAL;
}

bool cr_real_path(const char *path, cr_path *real) {
    wide_path wide;
    HANDLE file = widen(path, &wide) ? open_handle(&wide, 0, OPEN_EXISTING, NULL) : NULL;
    if (!file) {
        return false;
    }
    wide_path resolved;
    DWORD length = GetFinalPathNameByHandleW(file, resolved.text, CR_PATH_SIZE, 0);
    CloseHandle(file);
    /* Some RAM disks cannot name their files. */
    return narrow(length > 0 && length < CR_PATH_SIZE ? &resolved : &wide, real);
}

/* A link to a file that does not exist is not followed. */
bool cr_read_link(const char *path, cr_path *link) {
    wide_path wide;
    DWORD attributes = widen(path, &wide) ? GetFileAttributesW(wide.text) : INVALID_FILE_ATTRIBUTES;
    /* Files in cloud folders are reparse points too, and lead to themselves. */
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
           cr_real_path(path, link) && !cr_same_path(path, link->text);
}

FILE *cr_open_to_read(const char *path) { return open_stream(path, GENERIC_READ, OPEN_EXISTING, NULL); }

FILE *cr_open_to_write(const char *path) { return open_stream(path, GENERIC_WRITE, OPEN_EXISTING, NULL); }

bool cr_may_write(const char *path) {
    wide_path wide;
    HANDLE file = widen(path, &wide) ? open_handle(&wide, GENERIC_WRITE, OPEN_EXISTING, NULL) : NULL;
    return file && CloseHandle(file);
}

/* Who may use the file, to be given to free(); NULL if that is not known. */
static void *read_permissions(const char *path) {
    wide_path wide;
    DWORD size = 0;
    if (widen(path, &wide)) {
        GetFileSecurityW(wide.text, DACL_SECURITY_INFORMATION, NULL, 0, &size);
    }
    void *permissions = size ? malloc(size) : NULL;
    if (permissions && !GetFileSecurityW(wide.text, DACL_SECURITY_INFORMATION, permissions, size, &size)) {
        free(permissions);
        return NULL;
    }
    return permissions;
}

FILE *cr_create_file(const char *path, const char *like) {
    SECURITY_ATTRIBUTES security = {sizeof security, read_permissions(like), FALSE};
    FILE *stream = open_stream(path, GENERIC_WRITE, CREATE_NEW, &security);
    free(security.lpSecurityDescriptor);
    return stream;
}

bool cr_sync_stream(FILE *stream) { return succeeded(FlushFileBuffers(handle_of(stream))); }

bool cr_replace_file(const char *from, const char *to) {
    wide_path source;
    wide_path target;
    if (!widen(from, &source) || !widen(to, &target)) {
        return false;
    }
    /* An open file cannot be replaced, and a virus scanner or a game that reloads it has it open for a moment. */
    DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    for (int attempt = 1; !succeeded(MoveFileExW(source.text, target.text, flags)); attempt++) {
        if (errno != EACCES || attempt == REPLACE_ATTEMPTS) {
            return false;
        }
        Sleep(REPLACE_PAUSE_MS);
    }
    return true;
}

void cr_remove_file(const char *path) {
    wide_path wide;
    if (widen(path, &wide)) {
        DeleteFileW(wide.text);
    }
}

long cr_process_id(void) { return (long)GetCurrentProcessId(); }

#endif
