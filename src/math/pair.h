/* Two doubles at once. Each lane rounds as a double alone would, so the plain version gives the same bits. */
#ifndef CR_PAIR_H
#define CR_PAIR_H

#include <math.h>

#if defined(__GNUC__) && (defined(__SSE2__) || defined(__aarch64__)) && !defined(CR_PLAIN_PAIRS)
typedef double cr_pair __attribute__((vector_size(16)));
typedef long long cr_pair_mask __attribute__((vector_size(16)));

#define CR_PAIR_OPERATOR(type, name, op)                                                                               \
    static inline type name(cr_pair a, cr_pair b) { return (type)(a op b); }

static inline double cr_first(cr_pair a) { return a[0]; }
static inline double cr_second(cr_pair a) { return a[1]; }

/* 0 in the lanes that are not wanted. */
static inline cr_pair cr_pair_if(cr_pair_mask mask, cr_pair a) { return (cr_pair)(mask & (cr_pair_mask)a); }
static inline cr_pair cr_pair_unless(cr_pair_mask mask, cr_pair a) { return (cr_pair)(~mask & (cr_pair_mask)a); }
static inline cr_pair cr_pair_abs(cr_pair a) { return cr_pair_unless((cr_pair_mask)(cr_pair){-0.0, -0.0}, a); }

static inline cr_pair cr_pair_negate_if(cr_pair_mask mask, cr_pair a) {
    return (cr_pair)((cr_pair_mask)a ^ (mask & (cr_pair_mask)(cr_pair){-0.0, -0.0}));
}

#if defined(__SSE2__)
static inline int cr_holds_in_both(cr_pair_mask mask) { return __builtin_ia32_movmskpd((cr_pair)mask) == 3; }
static inline cr_pair cr_pair_sqrt(cr_pair a) { return __builtin_ia32_sqrtpd(a); }
#else
static inline int cr_holds_in_both(cr_pair_mask mask) { return (mask[0] & mask[1]) != 0; }
static inline cr_pair cr_pair_sqrt(cr_pair a) { return (cr_pair){sqrt(a[0]), sqrt(a[1])}; }
#endif

#else
typedef struct cr_pair {
    double first, second;
} cr_pair;
typedef struct cr_pair_mask {
    int first, second;
} cr_pair_mask;

#define CR_PAIR_OPERATOR(type, name, op)                                                                               \
    static inline type name(cr_pair a, cr_pair b) { return (type){a.first op b.first, a.second op b.second}; }

static inline double cr_first(cr_pair a) { return a.first; }
static inline double cr_second(cr_pair a) { return a.second; }

static inline cr_pair cr_pair_sqrt(cr_pair a) { return (cr_pair){sqrt(a.first), sqrt(a.second)}; }

static inline cr_pair cr_pair_if(cr_pair_mask mask, cr_pair a) {
    return (cr_pair){mask.first ? a.first : 0, mask.second ? a.second : 0};
}

static inline cr_pair cr_pair_unless(cr_pair_mask mask, cr_pair a) {
    return (cr_pair){mask.first ? 0 : a.first, mask.second ? 0 : a.second};
}

static inline cr_pair cr_pair_abs(cr_pair a) { return (cr_pair){fabs(a.first), fabs(a.second)}; }

static inline cr_pair cr_pair_negate_if(cr_pair_mask mask, cr_pair a) {
    return (cr_pair){mask.first ? -a.first : a.first, mask.second ? -a.second : a.second};
}

static inline int cr_holds_in_both(cr_pair_mask mask) { return mask.first & mask.second; }
#endif

CR_PAIR_OPERATOR(cr_pair, cr_pair_add, +)
CR_PAIR_OPERATOR(cr_pair, cr_pair_sub, -)
CR_PAIR_OPERATOR(cr_pair, cr_pair_mul, *)
CR_PAIR_OPERATOR(cr_pair, cr_pair_div, /)
CR_PAIR_OPERATOR(cr_pair_mask, cr_pair_less, <)

static inline cr_pair cr_twice(double x) { return (cr_pair){x, x}; }

/* Hides what a constant table holds. GCC would rebuild each pair of equal numbers from one, in two more instructions.
 */
static inline const cr_pair *cr_pair_table(const cr_pair *table) {
#if defined(__GNUC__) && !defined(__clang__)
    __asm__("" : "+r"(table));
#endif
    return table;
}

/* Keeps the compiler from reading two neighbours in one load. */
static inline cr_pair cr_pair_of_parts(double first, double second) {
#if defined(__GNUC__) && defined(__SSE2__)
    __asm__("" : "+x"(first));
#endif
    return (cr_pair){first, second};
}

/* a + b·c */
static inline cr_pair cr_pair_add_product(cr_pair a, cr_pair b, cr_pair c) { return cr_pair_add(a, cr_pair_mul(b, c)); }

#endif
