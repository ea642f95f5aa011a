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

#endif
