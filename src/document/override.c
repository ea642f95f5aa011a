/* Changing only the fields that a map names, as the keys beside a "preset" do. */
#include "camrig/document.h"
#include "camrig/world.h"
#include "fields/errors.h"
#include "fields/table.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    camrig_world *world;
    camrig_id object;
    const char *const *skipped;
    camrig_edit_options options;
    camrig_error error; /* of the last write that failed */
} override_run;

/* An optional part that is off has no keys to keep. A shared profile reads as its name, and a list of stages has their
 * names as keys. */
static bool override_merges(const override_run *run, const char *path, const camrig_value *value, bool *out_of_memory) {
    if (value->kind != CAMRIG_VALUE_MAP || camrig_member(value, "type")) {
        return false;
    }
    camrig_value *present = camrig_get(run->world, run->object, path, NULL);
    *out_of_memory = !present && camrig_get_error(run->world).code == CAMRIG_NO_MEMORY;
    bool has_keys = present && (present->kind == CAMRIG_VALUE_MAP || present->kind == CAMRIG_VALUE_TEXT ||
                                strcmp(path, "additives") == 0);
    camrig_free_value(run->world, present);
    return has_keys;
}

/* A stored file may name a field that has since been retired. */
static bool override_write(const override_run *run, const char *path, const camrig_value *value) {
    camrig_result result = camrig_set(run->world, run->object, path, value, &run->options);
    return result == CAMRIG_OK || result == CAMRIG_RETIRED;
}

/* Returns how many writes failed. */
static size_t override_members(override_run *run, const char *path, const camrig_value *map) {
    size_t failures = 0;
    for (size_t i = 0; i < map->count; i++) {
        const camrig_value *member = &map->items[i];
        char inner[sizeof run->error.place];
        (void)snprintf(inner, sizeof inner, "%s%s%s", path, path[0] ? "." : "", member->key);
        if (cr_is_listed(run->skipped, inner)) {
            continue;
        }
        bool out_of_memory = false;
        if (!inner[0]) {
            camrig_fail(&run->error, CAMRIG_INVALID, "", "has an empty key");
            failures++;
        } else if (override_merges(run, inner, member, &out_of_memory)) {
            failures += override_members(run, inner, member);
        } else if (out_of_memory || !override_write(run, inner, member)) {
            run->error = camrig_get_error(run->world);
            failures++;
        }
    }
    return failures;
}

camrig_result camrig_override(camrig_world *world, camrig_id object, const camrig_value *changes,
                              const camrig_edit_options *options, camrig_error *error) {
    if (!changes || changes->kind != CAMRIG_VALUE_MAP) {
        camrig_error own;
        camrig_fail(&own, CAMRIG_INVALID, "changes", "it must be a map");
        return camrig_set_error(world, &own, error);
    }
    override_run run = {world, object, .options = options ? *options : camrig_default_edit_options(world)};
    run.skipped = run.options.other_keys;
    run.options.other_keys = NULL;
    /* Fields that are checked against each other, such as two radii, may pass only in another order. */
    size_t before = SIZE_MAX;
    size_t failures = override_members(&run, "", changes);
    while (failures > 0 && failures < before && run.error.code != CAMRIG_NO_MEMORY) {
        before = failures;
        failures = override_members(&run, "", changes);
    }
    return failures > 0 ? camrig_set_error(world, &run.error, error) : CAMRIG_OK;
}
