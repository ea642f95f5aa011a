#include "snapshot/hash.h"

#include <string.h>

uint64_t cr_hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    const unsigned char *at = bytes;
    /* Apart, so that the multiplications overlap. */
    uint64_t lanes[4] = {size, 1, 2, 3};
    for (; size >= 32; size -= 32, at += 32) {
        lanes[0] = cr_hash_word(lanes[0], cr_load_word(at));
        lanes[1] = cr_hash_word(lanes[1], cr_load_word(at + 8));
        lanes[2] = cr_hash_word(lanes[2], cr_load_word(at + 16));
        lanes[3] = cr_hash_word(lanes[3], cr_load_word(at + 24));
    }
    for (size_t i = 0; i < 4; i++) {
        hash = cr_hash_word(hash, lanes[i]);
    }
    for (; size > 0; size--) {
        hash = cr_hash_word(hash, *at++);
    }
    return hash;
}

uint64_t cr_hash_text(uint64_t hash, const char *text) {
    do {
        hash = cr_hash_word(hash, (unsigned char)*text);
    } while (*text++);
    return hash;
}
