#include "set.h"

#include <stdio.h>
#include <string.h>

camrig_world *world;
camrig_entity hero;
static double top_priority;

void open_set(void) {
    world = camrig_create_world(NULL);
    hero = camrig_create_entity(world, "hero");
    top_priority = 0;
}

void close_set(void) { camrig_destroy_world(world); }

camrig_camera add_shot(const char *name, camrig_vec3 offset) {
    camrig_camera camera = test_camera(world, name,
                                       "{'target': 'hero', 'aim': {'type': 'look_at', 'halflife': 0},"
                                       " 'body': {'type': 'follow', 'halflife': 0, 'offset': [%.17g, %.17g, %.17g]}}",
                                       offset.x, offset.y, offset.z);
    if (top_priority == 0) {
        switch_to(camera);
    }
    return camera;
}

void blend_with(const char *fields) { test_set(world, camrig_settings(world), "blends", "{'default': {%s}}", fields); }

void switch_to(camrig_camera camera) { assert_ok(world, camrig_set_priority(world, camera, ++top_priority)); }

void run(double seconds) { test_steps(world, (int)lround(seconds / FRAME), FRAME); }

camrig_view shown(void) { return camrig_get_view(world, 0); }

const char *name_in(int view) {
    const char *name = camrig_name_of(world, camrig_get_view(world, view).camera.id);
    return name ? name : "nothing";
}

double aim_error(camrig_vec3 point) {
    camrig_vec3 seen = camrig_unrotate(shown().rotation, camrig_sub(point, shown().position));
    return camrig_atan2(hypot(seen.x, seen.z), seen.y);
}

static void append(char *log, size_t size, const char *joint, const char *word) {
    size_t length = strlen(log);
    if (word) {
        (void)snprintf(log + length, size - length, "%s%s", length > 0 ? joint : "", word);
    }
}

const char *event_log(void) {
    static char log[2048];
    camrig_events events = camrig_get_events(world);
    log[0] = 0;
    for (size_t i = 0; i < events.count; i++) {
        append(log, sizeof log, ", ", camrig_event_name(events.items[i].kind));
        append(log, sizeof log, " ", camrig_name_of(world, events.items[i].camera));
        append(log, sizeof log, " ", camrig_name_of(world, events.items[i].other));
    }
    return log;
}

bool same_view(camrig_view a, camrig_view b) {
    return camrig_same_vec3(a.position, b.position) && a.rotation.x == b.rotation.x && a.rotation.y == b.rotation.y &&
           a.rotation.z == b.rotation.z && a.rotation.w == b.rotation.w && a.lens.fov == b.lens.fov;
}

strides watch(double seconds, double dt) {
    strides most = {0};
    for (long frames = lround(seconds / dt); frames > 0; frames--) {
        camrig_view before = shown();
        camrig_pose subject;
        test_steps(world, 1, dt);
        camrig_view now = shown();
        cr_assert(camrig_in_range(now.position) && isfinite(now.rotation.w));
        most.cuts += now.cut;
        if (!now.cut) {
            most.move = fmax(most.move, camrig_distance(before.position, now.position));
            most.turn = fmax(most.turn, camrig_degrees_between(before.rotation, now.rotation));
            most.zoom = fmax(most.zoom, fabs(before.lens.fov - now.lens.fov));
        }
        if (camrig_get_entity_pose(world, hero, &subject) == CAMRIG_OK) {
            most.aim_error = fmax(most.aim_error, aim_error(subject.position));
        }
    }
    return most;
}
