#include "sim/review.h"
#include "scenes.h"

#include <stdio.h>
#include <string.h>

TestSuite(review, .fini = close_scene);

static char said[4096];

static void collect(void *user, const camrig_error *warning) {
    (void)user;
    (void)snprintf(said + strlen(said), sizeof said - strlen(said), "%s: %s\n", warning->place, warning->cause);
}

static const char *warnings_of(const char *keys) {
    said[0] = '\0';
    sim_review_scene(open_scene(keys), collect, NULL);
    return said;
}

#define TUGS(hero, volume, listener)                                                                                   \
    "'entities': [{'name': 'hero'}, {'name': 'belt', 'parent': 'hero'" hero "}, {'name': 'v', " volume "}],"           \
    "'views': [{'target': 'hero'}], 'cameras': [{'additives': [{'type': 'tug_aim'" listener "}]}]"
#define PROXY ", 'tug_proxy': true"
#define VISTA "'tug_source': {}, 'tug_volume': {'channels': ['vista']}"

Test(review, a_whole_tug_draws_no_warning) {
    cr_assert_str_empty(warnings_of(TUGS(PROXY, VISTA, "")));
    cr_assert_str_empty(warnings_of(TUGS(PROXY, VISTA, ", 'channels': ['vista']")));
}

Test(review, a_track_may_outlast_its_scene) {
    cr_assert_str_empty(warnings_of("'cameras': [{}], 'entities': [{'name': 'a', 'track': [{'t': -1}, {'t': 60}]}]"));
}

Test(review, each_inert_part_is_named) {
    static const char *const cases[][2] = {
        {TUGS("", VISTA, ""), "cameras[0].additives[0]: this listener has no proxy"},
        {TUGS(PROXY, VISTA, ", 'channels': ['fight']"), "no tug volume has the channel \"fight\""},
        {TUGS(PROXY, VISTA, ", 'channels': ['fight']"), "entities[2].tug_volume.channels: no listener has"},
        {TUGS(PROXY, "'tug_volume': {}", ""), "entities[2].tug_volume: its source has no"},
        {TUGS(PROXY, "'tug_volume': {}", ", 'channels': ['a']"), "has no channels"},
        {TUGS(PROXY, "'yaw': 0", ""), "has no tug volume"},
        {"'cameras': [{'name': 'a'}], 'timeline': [{'t': 1, 'do': 'stick', 'camera': 'a', 'value': [1, 0]}]",
         "no stage that input turns"},
        {"'cameras': []", "cameras: there are none"},
        {"'cameras': [{'body': 'follow'}]", "nothing to follow"},
        {"'cameras': [{'body': {'type': 'follow', 'target_mode': 'group'}}]", "cameras[0].body: target_mode is"},
        {"'cameras': [{'aim': {'type': 'look_at', 'socket': 'hand'}}]", "\"socket\" counts only"},
        {"'cameras': [{'additives': ['collision']}]", "no \"level\""},
        {"'views': [{}], 'cameras': [{'view': 1}]", "never runs"},
        {"'cameras': [{'additives': [{'type': 'hold_size', 'min_fov': 60, 'max_fov': 30}]}]",
         "cameras[0].additives[0].min_fov: is over max_fov"},
        {"'groups': [{'name': 'g'}]", "groups[0].members: is empty"},
        {"'entities': [{'name': 'a', 'track': [{'t': 10}, {'t': 12}]}]", "entities[0].track: runs from 10 to 12 s"},
        {"'entities': [{'name': 'a', 'track': [{'t': -3}, {'t': 0}]}]", "outside the scene's 0 to 10 s"},
        {"'entities': [{'name': 'a', 'sample_rate': 50}]", "entities[0].sample_rate"},
        {"'entities': [{'name': 'a', 'influence_field': {}}]", "entities[0].influence_field"},
        {"'timeline': [{'t': 10, 'do': 'release'}]", "timeline[0].t"},
        {"'cameras': [{'name': 'c'}], 'timeline': [{'t': 1, 'do': 'impulse', 'camera': 'c'}]", "no stage that listens"},
    };
    for (size_t i = 0; i < CAMRIG_COUNT(cases); i++) {
        assert_contains(warnings_of(cases[i][0]), cases[i][1]);
    }
}
