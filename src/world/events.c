#include "world/world.h"

#define EVENTS_NAME(id, name) name,

const char *camrig_event_name(camrig_event_kind kind) {
    static const char *const names[] = {CAMRIG_EVENT_KINDS(EVENTS_NAME)};
    return (unsigned)kind < CAMRIG_EVENT_KIND_COUNT ? names[kind] : NULL;
}

camrig_events camrig_get_events(const camrig_world *world) {
    return (camrig_events){world->events.items, world->events.count};
}

/* The last place is kept for saying that others did not fit. */
CR_NOINLINE void cr_raise(camrig_world *world, camrig_event event) {
    cr_event_queue *events = &world->events;
    if (!world->stepping || (unsigned)event.kind >= CAMRIG_EVENT_OVERFLOW) {
        return;
    }
    if (events->count + 1 < events->capacity) {
        events->items[events->count++] = event;
    } else {
        events->dropped++;
    }
}

CR_NOINLINE void cr_order_events(cr_event_queue *events) {
    size_t starts[CAMRIG_EVENT_KIND_COUNT + 1] = {0};
    for (size_t i = 0; i < events->count; i++) {
        starts[events->items[i].kind + 1]++;
    }
    for (size_t kind = 1; kind < CAMRIG_EVENT_KIND_COUNT; kind++) {
        starts[kind] += starts[kind - 1];
    }
    camrig_event *ordered = events->spare;
    for (size_t i = 0; i < events->count; i++) {
        ordered[starts[events->items[i].kind]++] = events->items[i];
    }
    if (events->dropped > 0) {
        ordered[events->count++] = (camrig_event){CAMRIG_EVENT_OVERFLOW, .view = -1, .dropped = events->dropped};
    }
    events->spare = events->items;
    events->items = ordered;
    events->dropped = 0;
}
