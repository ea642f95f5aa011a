/* A checksum against accidents, the same on every platform. It is no defence against forgery. */
#ifndef CR_HASH_H
#define CR_HASH_H

#include "camrig/base.h"
#include "internal.h"
#include "math/id_word.h"

/* One to one in each argument, so a change to a single word always shows. */
static inline uint64_t cr_hash_word(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
    return hash << 29U | hash >> 35U;
}

/* Little-endian. */
static inline uint64_t cr_load_word(const unsigned char *at) {
    return (uint64_t)at[0] | (uint64_t)at[1] << 8U | (uint64_t)at[2] << 16U | (uint64_t)at[3] << 24U |
           (uint64_t)at[4] << 32U | (uint64_t)at[5] << 40U | (uint64_t)at[6] << 48U | (uint64_t)at[7] << 56U;
}

static inline void cr_store_word(unsigned char *at, uint64_t word) {
    for (unsigned i = 0; i < 8; i++) {
        at[i] = (unsigned char)(word >> 8 * i);
    }
}

CR_INTERNAL uint64_t cr_hash_bytes(uint64_t hash, const void *bytes, size_t size);
CR_INTERNAL uint64_t cr_hash_text(uint64_t hash, const char *text);

#endif
