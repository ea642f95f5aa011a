/* Four floats at once. They only ever cull, with room for their rounding, so no result depends on them. */
#ifndef CR_FLOAT4_H
#define CR_FLOAT4_H

#if defined(__GNUC__) && !defined(CR_PLAIN_FLOAT4)
typedef float cr_f4 __attribute__((vector_size(16)));
#define CR_LANE(v, i) ((v)[i])
#define CR_F4_ARITHMETIC(name, op)                                                                                     \
    static inline cr_f4 name(cr_f4 a, cr_f4 b) { return a op b; }
static inline cr_f4 cr_f4_make(float x, float y, float z, float w) { return (cr_f4){x, y, z, w}; }
#else
typedef struct cr_f4 {
    float lanes[4];
} cr_f4;
#define CR_LANE(v, i) ((v).lanes[i])
#define CR_F4_ARITHMETIC(name, op)                                                                                     \
    static inline cr_f4 name(cr_f4 a, cr_f4 b) {                                                                       \
        for (int i = 0; i < 4; i++) {                                                                                  \
            a.lanes[i] = a.lanes[i] op b.lanes[i];                                                                     \
        }                                                                                                              \
        return a;                                                                                                      \
    }
static inline cr_f4 cr_f4_make(float x, float y, float z, float w) { return (cr_f4){{x, y, z, w}}; }
#endif

CR_F4_ARITHMETIC(cr_f4_add, +)
CR_F4_ARITHMETIC(cr_f4_sub, -)
CR_F4_ARITHMETIC(cr_f4_mul, *)
CR_F4_ARITHMETIC(cr_f4_div, /)

static inline cr_f4 cr_f4_all(float x) { return cr_f4_make(x, x, x, x); }

/* cr_f4_at_most sets bit i where lane i of `a` is at most that of `b`. */
#if defined(__GNUC__) && defined(__SSE2__) && !defined(CR_PLAIN_FLOAT4)
static inline cr_f4 cr_f4_min(cr_f4 a, cr_f4 b) { return __builtin_ia32_minps(a, b); }
static inline cr_f4 cr_f4_max(cr_f4 a, cr_f4 b) { return __builtin_ia32_maxps(a, b); }
static inline unsigned cr_f4_at_most(cr_f4 a, cr_f4 b) { return (unsigned)__builtin_ia32_movmskps((cr_f4)(a <= b)); }
#elif defined(__wasm_simd128__) && !defined(CR_PLAIN_FLOAT4)
static inline cr_f4 cr_f4_min(cr_f4 a, cr_f4 b) { return __builtin_wasm_pmin_f32x4(b, a); }
static inline cr_f4 cr_f4_max(cr_f4 a, cr_f4 b) { return __builtin_wasm_pmax_f32x4(b, a); }
static inline unsigned cr_f4_at_most(cr_f4 a, cr_f4 b) { return __builtin_wasm_bitmask_i32x4(a <= b); }
#else
static inline cr_f4 cr_f4_min(cr_f4 a, cr_f4 b) {
    for (int i = 0; i < 4; i++) {
        CR_LANE(a, i) = CR_LANE(a, i) < CR_LANE(b, i) ? CR_LANE(a, i) : CR_LANE(b, i);
    }
    return a;
}

static inline cr_f4 cr_f4_max(cr_f4 a, cr_f4 b) {
    for (int i = 0; i < 4; i++) {
        CR_LANE(a, i) = CR_LANE(a, i) > CR_LANE(b, i) ? CR_LANE(a, i) : CR_LANE(b, i);
    }
    return a;
}

static inline unsigned cr_f4_at_most(cr_f4 a, cr_f4 b) {
    unsigned mask = 0;
    for (int i = 0; i < 4; i++) {
        mask |= (unsigned)(CR_LANE(a, i) <= CR_LANE(b, i)) << i;
    }
    return mask;
}
#endif

/* Four dot products, of vectors held one axis to an element. */
static inline cr_f4 cr_f4_dot(const cr_f4 a[3], const cr_f4 b[3]) {
    return cr_f4_add(cr_f4_add(cr_f4_mul(a[0], b[0]), cr_f4_mul(a[1], b[1])), cr_f4_mul(a[2], b[2]));
}

#endif
