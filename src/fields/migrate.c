/* In 0.1.0 the max won, so the min is lowered to it. A later override or action may raise the max again, so the stage
 * remembers the min as it was stored. */
#include "fields/migrate.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *type, *min, *max;
    int slot; /* in the stage's `lowered_from` */
} migrate_pair;

static const migrate_pair migrate_pairs[] = {
    {"group_fit", "min_distance", "max_distance", 0},
    {"group_fit", "min_fov", "max_fov", 1},
    {"group_fit", "min_half_height", "max_half_height", 2},
    {"hold_size", "min_fov", "max_fov", 0},
};

static double *migrate_number(const cr_stage *stage, const char *name) {
    return cr_field_at(cr_find_field(&stage->type->params, name, camrig_default_axes()), stage->params);
}

void cr_migrate_stage(cr_stage *stage) {
    for (const migrate_pair *pair = migrate_pairs; pair < migrate_pairs + CAMRIG_COUNT(migrate_pairs); pair++) {
        if (strcmp(pair->type, stage->type->name) == 0) {
            double *min = migrate_number(stage, pair->min);
            double max = *migrate_number(stage, pair->max);
            stage->lowered_from[pair->slot] = *min > max ? *min : 0;
            *min = camrig_min(*min, max);
        }
    }
}

static const migrate_pair *migrate_pair_at(const cr_location *location) {
    const cr_stage *stage = location->stage;
    for (const migrate_pair *pair = migrate_pairs; stage && pair < migrate_pairs + CAMRIG_COUNT(migrate_pairs);
         pair++) {
        if (strcmp(pair->type, stage->type->name) == 0 &&
            (location->at == migrate_number(stage, pair->min) || location->at == migrate_number(stage, pair->max))) {
            return pair;
        }
    }
    return NULL;
}

bool cr_needs_migration(const cr_location *location) { return migrate_pair_at(location) != NULL; }

void cr_forget_lowered(const cr_location *location) {
    const double *lowered = location->stage ? location->stage->lowered_from : NULL;
    const migrate_pair *pair = lowered && lowered[0] + lowered[1] + lowered[2] > 0 ? migrate_pair_at(location) : NULL;
    if (pair && location->at == migrate_number(location->stage, pair->min)) {
        location->stage->lowered_from[pair->slot] = 0;
    }
}

static bool migrate_set(camrig_world *world, camrig_id object, const char *path, const char *name, double number) {
    char sibling[2 * CAMRIG_NAME_SIZE];
    (void)snprintf(sibling, sizeof sibling, "%.*s.%s", (int)(strrchr(path, '.') - path), path, name);
    camrig_edit_options metres = {.axes = camrig_default_axes()};
    return camrig_set(world, object, sibling, &(camrig_value){CAMRIG_NUMBER(number)}, &metres) == CAMRIG_OK;
}

/* By ordinary writes, so that a recording replays without what the stage remembers. */
camrig_result cr_migrate_write(camrig_world *world, camrig_id object, const char *path, const cr_location *location,
                               const camrig_value *value, camrig_axes axes) {
    const migrate_pair *pair = migrate_pair_at(location);
    cr_stage *stage = location->stage;
    const double *min_now = migrate_number(stage, pair->min);
    double max = *migrate_number(stage, pair->max);
    double min = *min_now == max ? camrig_max(stage->lowered_from[pair->slot], max) : *min_now;
    if (cr_read_plain(world, location->field, value, location->initial, axes, location->at == min_now ? &min : &max) !=
        CAMRIG_OK) {
        return cr_inside_path(cr_error_of(world), location, location->step_count);
    }
    bool done = (*min_now <= max || migrate_set(world, object, path, pair->min, max)) &&
                migrate_set(world, object, path, pair->max, max) &&
                migrate_set(world, object, path, pair->min, camrig_min(min, max));
    stage->lowered_from[pair->slot] = min > max ? min : 0;
    return done ? CAMRIG_OK : cr_error_of(world)->code;
}
