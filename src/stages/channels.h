/* Channels pair listeners with what they listen to: tug volumes and impulses. */
#ifndef CR_CHANNELS_H
#define CR_CHANNELS_H

#include "camrig/fields.h"

#include <string.h>

/* The start of the initialiser of a listener's "channels" field. */
#define CR_CHANNELS_FIELD(type)                                                                                        \
    CAMRIG_FIELD(type, channels, LIST), .max = 32, .element = &(const camrig_field) {                                  \
        .name = "channel", .kind = CAMRIG_FIELD_NAME, .help = "The name of a channel."                                 \
    }

/* A listener with no channels hears everything. */
static inline bool cr_listens_to(camrig_list listened, const camrig_name *offered, size_t offered_count) {
    const camrig_name *names = listened.items;
    for (size_t i = 0; i < listened.count; i++) {
        for (size_t j = 0; j < offered_count; j++) {
            if (strcmp(names[i].text, offered[j].text) == 0) {
                return true;
            }
        }
    }
    return listened.count == 0;
}

#endif
