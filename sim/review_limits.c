/* Warns of a `min_` field over its `max_`, which opens only because 0.1.0 took it. */
#include "reviewer.h"

#include <stdio.h>
#include <string.h>

/* A key may be a path, so the field's name starts after its last dot. */
static void review_pair(const sim_reviewer *reviewer, const camrig_value *map, const camrig_value *min) {
    const char *dot = strrchr(min->key, '.');
    int start = dot ? (int)(dot + 1 - min->key) : 0;
    if (min->kind != CAMRIG_VALUE_NUMBER || strncmp(min->key + start, "min_", 4) != 0) {
        return;
    }
    char key[2 * CAMRIG_NAME_SIZE];
    (void)snprintf(key, sizeof key, "%.*smax_%s", start, min->key, min->key + start + 4);
    const camrig_value *max = camrig_member(map, key);
    if (max && max->kind == CAMRIG_VALUE_NUMBER && min->number > max->number) {
        sim_remark(reviewer, min->key, "is over %s, which is %g", key + start, max->number);
    }
}

void sim_review_limits(sim_reviewer *reviewer, const camrig_value *tree) {
    bool is_map = tree->kind == CAMRIG_VALUE_MAP;
    size_t length = strlen(reviewer->place);
    char *end = reviewer->place + length;
    for (size_t i = 0; (is_map || tree->kind == CAMRIG_VALUE_LIST) && i < tree->count; i++) {
        const camrig_value *item = &tree->items[i];
        if (is_map) {
            review_pair(reviewer, tree, item);
            (void)snprintf(end, sizeof reviewer->place - length, "%s%s", length > 0 ? "." : "", item->key);
        } else {
            (void)snprintf(end, sizeof reviewer->place - length, "[%zu]", i);
        }
        sim_review_limits(reviewer, item);
        *end = '\0';
    }
}
