#include "world/world.h"

#include <string.h>

#define EVENTS_NAME(id, name) name,

const char *camrig_event_name(camrig_event_kind kind) {
    static const char *const names[] = {CAMRIG_EVENT_KINDS(EVENTS_NAME)};
    return (unsigned)kind < CAMRIG_EVENT_KIND_COUNT ? names[kind] : NULL;
}

camrig_events camrig_get_events(const camrig_world *world) {
    return (camrig_events){world->events.items, world->events.count};
}

void cr_begin_events(cr_event_queue *events) {
    for (events->count = 0; events->count < events->held; events->count++) {
        events->items[events->count] = events->spare[events->count];
    }
    events->held = 0;
}

/* An occlusion that begins and ends in the sub-steps of one frame would be listed as ending first. */
static bool events_cancel_beginning(cr_event_queue *events, const camrig_event *end) {
    for (size_t i = 0; end->kind == CAMRIG_EVENT_OCCLUSION_ENDED && i < events->count; i++) {
        camrig_event *event = &events->items[i];
        if (event->kind == CAMRIG_EVENT_OCCLUSION_BEGAN && event->collider == end->collider &&
            event->view == end->view && camrig_same_id(event->camera, end->camera)) {
            memmove(event, event + 1, (--events->count - i) * sizeof *event);
            return true;
        }
    }
    return false;
}

/* The last place is kept for saying that others did not fit. */
void cr_raise(camrig_world *world, camrig_event event) {
    cr_event_queue *events = &world->events;
    if ((unsigned)event.kind >= CAMRIG_EVENT_OVERFLOW) {
        return;
    }
    if (!world->stepping) {
        if (events->holds && events->held + 1 < events->capacity) {
            events->spare[events->held++] = event;
        }
        return;
    }
    if (events_cancel_beginning(events, &event)) {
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
