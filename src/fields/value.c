#include "camrig/value.h"

#include <string.h>

const camrig_value *camrig_member(const camrig_value *map, const char *key) {
    for (size_t i = 0; map && map->kind == CAMRIG_VALUE_MAP && i < map->count; i++) {
        if (map->items[i].key && strcmp(map->items[i].key, key) == 0) {
            return &map->items[i];
        }
    }
    return NULL;
}

static bool value_equals_vector(const camrig_value *value, camrig_vec3 v) {
    if (value->kind == CAMRIG_VALUE_VECTOR) {
        return camrig_same_vec3(value->vector, v);
    }
    const camrig_value parts[] = {{CAMRIG_NUMBER(v.x)}, {CAMRIG_NUMBER(v.y)}, {CAMRIG_NUMBER(v.z)}};
    return camrig_same_value(value, &(camrig_value){CAMRIG_LIST(parts)});
}

static bool value_same_items(const camrig_value *a, const camrig_value *b) {
    bool same = a->count == b->count;
    for (size_t i = 0; same && i < a->count; i++) {
        const camrig_value *item = &a->items[i];
        same = camrig_same_value(item, a->kind == CAMRIG_VALUE_MAP ? camrig_member(b, item->key) : &b->items[i]);
    }
    return same;
}

bool camrig_same_value(const camrig_value *a, const camrig_value *b) {
    if (!a || !b) {
        return a == b;
    }
    if (a->kind == CAMRIG_VALUE_VECTOR || b->kind == CAMRIG_VALUE_VECTOR) {
        return a->kind == CAMRIG_VALUE_VECTOR ? value_equals_vector(b, a->vector) : value_equals_vector(a, b->vector);
    }
    if (a->kind != b->kind) {
        return false;
    }
    switch (a->kind) {
    case CAMRIG_VALUE_BOOL:
    case CAMRIG_VALUE_NUMBER:
        return a->number == b->number;
    case CAMRIG_VALUE_TEXT:
        return strcmp(a->text, b->text) == 0;
    case CAMRIG_VALUE_ID:
        return camrig_same_id(a->id, b->id);
    case CAMRIG_VALUE_NULL:
        return true;
    default:
        return value_same_items(a, b);
    }
}
