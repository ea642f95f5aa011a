/* Ids, results and memory: the words that every other header uses. */
#ifndef CAMRIG_BASE_H
#define CAMRIG_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define CAMRIG_VERSION "0.2.0"

#ifndef CAMRIG_API
#if defined(_WIN32) && defined(CAMRIG_BUILDING_SHARED)
#define CAMRIG_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define CAMRIG_API __attribute__((visibility("default")))
#else
#define CAMRIG_API
#endif
#endif

/* A small function that the library also exports, for languages that cannot read a C header. */
#ifdef CAMRIG_EXPORT_INLINES
#define CAMRIG_INLINE CAMRIG_API extern inline
#else
#define CAMRIG_INLINE static inline
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The library's version, such as "1.2.3". CAMRIG_VERSION is the header's. */
CAMRIG_API const char *camrig_version(void);

/* Owns everything. One thread at a time may use a world; separate worlds share nothing. */
typedef struct camrig_world camrig_world;

/* Names any object of a world. All zero is no object. The id of a destroyed object is refused. */
typedef struct camrig_id {
    uint32_t index;
    uint32_t generation;
} camrig_id;

typedef struct camrig_entity {
    camrig_id id;
} camrig_entity;

typedef struct camrig_group {
    camrig_id id;
} camrig_group;

typedef struct camrig_profile {
    camrig_id id;
} camrig_profile;

typedef struct camrig_camera {
    camrig_id id;
    uint32_t view_tag; /* 0 for every view; set by camrig_in_view */
} camrig_camera;

typedef enum camrig_object_kind {
    CAMRIG_OBJECT_NONE,
    CAMRIG_OBJECT_ENTITY,
    CAMRIG_OBJECT_GROUP,
    CAMRIG_OBJECT_CAMERA,
    CAMRIG_OBJECT_PROFILE,
    CAMRIG_OBJECT_VIEW,
    CAMRIG_OBJECT_SETTINGS,
    CAMRIG_OBJECT_KIND_COUNT
} camrig_object_kind;

CAMRIG_INLINE bool camrig_is_id(camrig_id id) { return id.generation != 0; }

CAMRIG_INLINE bool camrig_same_id(camrig_id a, camrig_id b) {
    return a.index == b.index && a.generation == b.generation;
}

#define CAMRIG_RESULTS(X)                                                                                              \
    X(CAMRIG_OK, "no error")                                                                                           \
    X(CAMRIG_INVALID, "a value is not valid")                                                                          \
    X(CAMRIG_UNKNOWN, "a key, type or name is not known")                                                              \
    X(CAMRIG_STALE, "an id or handle names nothing that exists")                                                       \
    X(CAMRIG_LIMIT, "a stated limit is passed")                                                                        \
    X(CAMRIG_BUSY, "the object is in use, or the world is in a step")                                                  \
    X(CAMRIG_NO_MEMORY, "out of memory")                                                                               \
    X(CAMRIG_MISMATCH, "the data is damaged or belongs to another world")                                              \
    X(CAMRIG_IO, "a file could not be read or written")                                                                \
    X(CAMRIG_RETIRED, "a field no longer exists")

#define CAMRIG_RESULT_NAME(name, text) name,
/* A call that fails changes nothing. */
typedef enum camrig_result { CAMRIG_RESULTS(CAMRIG_RESULT_NAME) CAMRIG_RESULT_COUNT } camrig_result;
#undef CAMRIG_RESULT_NAME

typedef struct camrig_error {
    camrig_result code;
    char file[256];  /* empty unless the fault is in a file */
    char place[160]; /* a path such as "body.halflife", a line and column, or an argument's name */
    char cause[320];
} camrig_error;

CAMRIG_API const char *camrig_result_text(camrig_result result);

/* Fills `error`, which may be NULL, and returns `code`. */
#if defined(__GNUC__) && !defined(_WIN32)
__attribute__((format(printf, 4, 5)))
#endif
CAMRIG_API camrig_result
camrig_fail(camrig_error *error, camrig_result code, const char *place, const char *format, ...);

/* Unless the error names a file already, puts `prefix` before its place and names `file`. Either may be NULL. */
CAMRIG_API void camrig_locate_error(camrig_error *error, const char *file, const char *prefix);

/* `allocate` returns memory aligned for any type, or NULL. `release` is given the size that was asked for. */
typedef struct camrig_allocator {
    void *(*allocate)(void *user, size_t size);
    void (*release)(void *user, void *memory, size_t size);
    void *user;
} camrig_allocator;

/* malloc and free. */
CAMRIG_API camrig_allocator camrig_default_allocator(void);

enum {
    CAMRIG_NAME_SIZE = 64, /* bytes in a name, with its terminator */
    CAMRIG_MAX_VIEWS = 16,
    CAMRIG_MAX_OBJECTS = 4000000,
    CAMRIG_MAX_ADDITIVES = 32,
    CAMRIG_MAX_DEPTH = 64,    /* parents above an entity */
    CAMRIG_MAX_CONTACTS = 32, /* volumes that one proxy or view is in at once */
    CAMRIG_MAX_IGNORED = 32,  /* colliders that one camera ignores */
    CAMRIG_MAX_SIGNALS = 64,  /* impulses and signals between two steps */
    CAMRIG_MAX_INFLUENCES = 256,
    CAMRIG_MAX_HOST_OVERLAPS = 256
};

/* The largest coordinate, length or time that is accepted. */
#define CAMRIG_MAX_MAGNITUDE 1e12

#ifdef __cplusplus
}
#endif
#endif
