/* An id is 64 bits, so it can carry a collider or a hash where a number, which has 53, cannot. */
#ifndef CR_ID_WORD_H
#define CR_ID_WORD_H

#include "camrig/base.h"

static inline uint64_t cr_id_word(camrig_id id) { return (uint64_t)id.generation << 32U | id.index; }
static inline camrig_id cr_word_id(uint64_t word) { return (camrig_id){(uint32_t)word, (uint32_t)(word >> 32U)}; }

#endif
