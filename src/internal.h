/* Shared by the library's own files. File-scope names must be unique across src/, which is also built as one file. */
#ifndef CR_INTERNAL_H
#define CR_INTERNAL_H

/* Marks the declaration of a function that other files of the library call. The one-file build makes it static. */
#ifndef CR_INTERNAL
#define CR_INTERNAL
#endif

/* Keeps a rare path out of the hot function that calls it. */
#if defined(__GNUC__)
#define CR_NOINLINE __attribute__((noinline))
#elif defined(_MSC_VER)
#define CR_NOINLINE __declspec(noinline)
#else
#define CR_NOINLINE
#endif

/* Inlines all that a hot function calls, but for what is marked as above. */
#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__)
#define CR_FLATTEN __attribute__((flatten))
#else
#define CR_FLATTEN
#endif

/* Copy part by part. One wide load of what was just stored in narrow parts stalls the processor until those are done.
 */
#define CR_VEC3_PARTS(v) camrig_v3((v).x, (v).y, (v).z)
#define CR_QUAT_PARTS(q) camrig_q((q).x, (q).y, (q).z, (q).w)
#define CR_POSE_PARTS(p) ((camrig_pose){CR_VEC3_PARTS((p).position), CR_QUAT_PARTS((p).rotation)})

/* Lets the compiler lay the common case out in a straight line. */
#if defined(__GNUC__)
#define CR_RARELY(condition) __builtin_expect(!!(condition), 0)
#else
#define CR_RARELY(condition) (condition)
#endif

#endif
