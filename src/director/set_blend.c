/* camrig_set_blend, which is one validated write to the world's blend profile. */
#include "camrig/curves.h"
#include "director/blend.h"

#include <stdio.h>
#include <string.h>

enum { BLEND_PATH_SIZE = 48 };

static bool is_default_blend(const char *from, const char *to) {
    return strcmp(from, "any") == 0 && strcmp(to, "any") == 0;
}

/* Whether these very names have a blend. `path` is where it is, or where it would go. */
static bool find_blend(const cr_blend_profile *profile, const char *from, const char *to, char path[BLEND_PATH_SIZE]) {
    const cr_blend_def *entries = profile ? profile->entries.items : NULL;
    for (size_t i = 0; entries && i < profile->entries.count; i++) {
        if (strcmp(entries[i].from.text, from) == 0 && strcmp(entries[i].to.text, to) == 0) {
            (void)snprintf(path, BLEND_PATH_SIZE, "blends.entries[%u]", (unsigned)i);
            return true;
        }
    }
    (void)snprintf(path, BLEND_PATH_SIZE, "blends.%s", is_default_blend(from, to) ? "default" : "entries[+]");
    return profile && profile->fallback && is_default_blend(from, to);
}

/* A path cannot lead into a profile that is not there, so the first blend brings one. */
static camrig_result set_first_blend(camrig_world *world, camrig_value blend, bool is_default) {
    blend.key = is_default ? "default" : NULL;
    const camrig_value list = {.key = "entries", .kind = CAMRIG_VALUE_LIST, .items = &blend, .count = 1};
    const camrig_value profile = {.kind = CAMRIG_VALUE_MAP, .items = is_default ? &blend : &list, .count = 1};
    return camrig_set(world, camrig_settings(world), "blends", &profile, NULL);
}

/* Writes the keys of `changes` over the blend at `path`. */
static camrig_result amend_blend(camrig_world *world, const char *path, camrig_value changes) {
    camrig_value *blend = camrig_get(world, camrig_settings(world), path, NULL);
    if (!blend) {
        return world->error.code;
    }
    for (size_t i = 0; i < changes.count; i++) {
        camrig_put(blend, blend, changes.items[i].key, changes.items[i]);
    }
    blend = camrig_finish_tree(blend);
    camrig_result result = blend ? camrig_set(world, camrig_settings(world), path, blend, NULL)
                                 : camrig_fail(&world->error, CAMRIG_NO_MEMORY, "", "out of memory");
    camrig_free_tree(blend);
    return result;
}

camrig_result camrig_set_blend(camrig_world *world, const char *from, const char *to, double time, camrig_curve curve,
                               bool inherit) {
    if ((unsigned)curve >= CAMRIG_CURVE_COUNT) {
        return camrig_fail(&world->error, CAMRIG_INVALID, "curve", "there is no curve %d", (int)curve);
    }
    from = from ? from : "any";
    to = to ? to : "any";
    const camrig_value keys[] = {{"from", CAMRIG_TEXT(from)},
                                 {"to", CAMRIG_TEXT(to)},
                                 {"time", CAMRIG_NUMBER(time)},
                                 {"curve", CAMRIG_TEXT(camrig_curve_names()[curve])},
                                 {"inherit", CAMRIG_BOOL(inherit)}};
    const camrig_value blend = {CAMRIG_MAP(keys)};
    const cr_blend_profile *profile = world->settings->def.blends.data;
    char path[BLEND_PATH_SIZE];
    if (find_blend(profile, from, to, path)) {
        return amend_blend(world, path, blend);
    }
    return profile ? camrig_set(world, camrig_settings(world), path, &blend, NULL)
                   : set_first_blend(world, blend, is_default_blend(from, to));
}
