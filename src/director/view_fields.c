/* The fields of views and of the world's settings, and the coming and going of views. */
#include "director/view.h"
#include "world/slots.h"
#include "world/tick.h"

#include <stdio.h>

static const camrig_field view_additive = {.kind = CAMRIG_FIELD_STAGE,
                                           .phases = (1U << CAMRIG_PHASE_COUNT) - (1U << CAMRIG_PHASE_PULL)};

static const camrig_field view_collider = {.kind = CAMRIG_FIELD_COLLIDER};

static const camrig_field view_option_fields[] = {
    {CAMRIG_FIELD(cr_view_options, invert_x, BOOL), .help = "Swaps left and right, for stick and mouse."},
    {CAMRIG_FIELD(cr_view_options, invert_y, BOOL), .help = "Swaps up and down, for stick and mouse."},
    {CAMRIG_FIELD(cr_view_options, stick_sensitivity, NUMBER), .max = 100, .initial = {CAMRIG_NUMBER(1)},
     .help = "Multiplies the speed at which the stick turns the view."},
    {CAMRIG_FIELD(cr_view_options, mouse_sensitivity, NUMBER), .max = 100, .initial = {CAMRIG_NUMBER(1)},
     .help = "Multiplies the degrees by which the mouse turns the view."},
    {CAMRIG_FIELD(cr_view_options, stick_acceleration, NUMBER), .unit = "s", .max = 10,
     .help = "The time in which a pushed stick builds up from a third of its speed to all of it; 0 for at once."},
    {CAMRIG_FIELD(cr_view_options, fov_offset, NUMBER), .unit = "deg", .min = -90, .max = 90,
     .help = "Added to the lens's field of view, in every camera of the view."},
    {CAMRIG_FIELD(cr_view_options, hold_basis, BOOL),
     .help = "Whether a cut leaves the basis of movement as it was, until the move stick is released."},
};

static const camrig_table view_option_table = {CAMRIG_TABLE(cr_view_options, view_option_fields)};

static const camrig_field view_fields[] = {
    {"target", CAMRIG_FIELD_REFERENCE, offsetof(cr_view_def, rig.target),
     .kinds = 1U << CAMRIG_OBJECT_ENTITY | 1U << CAMRIG_OBJECT_GROUP,
     .help = "The target of its cameras that name none, and what influence fields watch."},
    {CAMRIG_FIELD(cr_view_def, aspect, NUMBER), .min = 0.01, .max = 100, .initial = {CAMRIG_NUMBER(16.0 / 9)},
     .help = "Its width over its height."},
    {CAMRIG_FIELD(cr_view_def, converged_aspect, NUMBER), .max = 100,
     .help = "Replaces the aspect while all views have converged on one shared camera; 0 to keep it."},
    {CAMRIG_FIELD(cr_view_def, comfort, NUMBER), .max = 1,
     .help = "Scales down shake, roll, field-of-view kicks and automatic turning; at 1 there are none."},
    {CAMRIG_FIELD(cr_view_def, options, STRUCT), .table = &view_option_table, .help = "The player's settings."},
    {CAMRIG_FIELD(cr_view_def, ignore, LIST), .element = &view_collider, .max = CAMRIG_MAX_IGNORED,
     .help = "Colliders that the casts of all its cameras pass through."},
    {CAMRIG_FIELD(cr_view_def, blends, PROFILE), .profile = cr_blend_profile_type,
     .help = "Its own blends, in place of the world's."},
    {"additives", CAMRIG_FIELD_LIST, offsetof(cr_view_def, rig.additives), .element = &view_additive,
     .max = CAMRIG_MAX_ADDITIVES, .help = "Stages that run on whatever it shows, after blends and shake."},
};

static const camrig_table view_table = {CAMRIG_TABLE(cr_view_def, view_fields)};

static void view_start(camrig_world *world, cr_view *view) {
    cr_instance *own = &view->screen.own;
    cr_start_instance(world, own, view->screen.object.id, &view->screen.def.rig);
    own->shot.lens = (camrig_lens){
        .fov = 60, .near_plane = 0.1, .far_plane = 1000, .half_height = 5, .focus_distance = 10, .aperture = 16};
    view->shown = own;
}

static camrig_result view_commit(camrig_world *world, cr_object *object, const cr_location *location) {
    cr_screen *screen = (cr_screen *)object;
    if (!screen->own.rig) {
        view_start(world, (cr_view *)screen);
    }
    if (location->stage) {
        cr_touch_stage(&screen->own, location->stage);
        return CAMRIG_OK;
    }
    if (cr_wrote(location, offsetof(cr_view_def, rig.additives)) && cr_fit_slots(world, &screen->own) != CAMRIG_OK) {
        return CAMRIG_NO_MEMORY;
    }
    if (cr_wrote(location, offsetof(cr_view_def, rig.target))) {
        screen->glides_in = 0;
        world->election_due = true;
    }
    world->revision++;
    return CAMRIG_OK;
}

static void view_detach(camrig_world *world, cr_object *object) {
    cr_stop_stages(&((cr_screen *)object)->own);
    cr_drop_influences(world, camrig_in_view((camrig_camera){{0, 0}, 0}, ((cr_screen *)object)->own.index));
}

static void view_release(camrig_world *world, cr_object *object) { cr_free(world, ((cr_screen *)object)->own.slots); }

const cr_kind *cr_view_kind(void) {
    static const cr_kind kind = {CAMRIG_OBJECT_VIEW, sizeof(cr_view), &view_table, offsetof(cr_screen, def),
                                 view_commit,        view_detach,     view_release};
    return &kind;
}

static const camrig_field settings_character_fields[] = {
    {CAMRIG_FIELD(cr_character_def, height, LENGTH), .unit = "m", .max = 1e4, .initial = {CAMRIG_NUMBER(1.8)},
     .help = "From the entity's position to the top of its head."},
    {CAMRIG_FIELD(cr_character_def, radius, LENGTH), .unit = "m", .max = 1e4, .initial = {CAMRIG_NUMBER(0.35)},
     .help = "From its spine to its skin."},
    {CAMRIG_FIELD(cr_character_def, fade_distance, LENGTH), .unit = "m", .min = 1e-3, .max = 1e4,
     .initial = {CAMRIG_NUMBER(0.7)}, .help = "It starts to fade when the near plane is this close to its skin."},
};

static const camrig_table settings_character = {CAMRIG_TABLE(cr_character_def, settings_character_fields)};

static const camrig_field settings_fields[] = {
    {CAMRIG_FIELD(cr_settings_def, max_dt, NUMBER), .unit = "s", .min = 0.001, .max = 1000,
     .initial = {CAMRIG_NUMBER(0.05)}, .help = "The most time for which a stick counts in one step."},
    {CAMRIG_FIELD(cr_settings_def, blends, PROFILE), .profile = cr_blend_profile_type,
     .help = "The blends of every view that has none of its own. Without any, cameras cut."},
    {CAMRIG_FIELD(cr_settings_def, soft_layers, MASK), .initial = {CAMRIG_NUMBER(0)},
     .help = "Collision layers that cameras stay out of, but that may hide the target for longer, as a crowd does."},
    {CAMRIG_FIELD(cr_settings_def, character, STRUCT), .table = &settings_character,
     .help = "The capsule that stands for a character, for fading it and for the report."},
};

const cr_kind *cr_settings_kind(void) {
    static const camrig_table table = {CAMRIG_TABLE(cr_settings_def, settings_fields)};
    static const cr_kind kind = {CAMRIG_OBJECT_SETTINGS, sizeof(cr_settings), &table,
                                 .definition = offsetof(cr_settings, def)};
    return &kind;
}

static camrig_result view_add(camrig_world *world, int index) {
    char name[24];
    (void)snprintf(name, sizeof name, "view%d", index);
    cr_screen *screen = (cr_screen *)cr_create_object(world, cr_view_kind(), name, NULL, NULL);
    if (!screen) {
        return world->error.code;
    }
    screen->own.index = index;
    screen->own.context.view = index;
    world->screens[index] = screen;
    return CAMRIG_OK;
}

static camrig_result view_grow(camrig_world *world, int count) {
    camrig_result result = CAMRIG_OK;
    for (cr_camera *camera = cr_first_camera(world); camera && result == CAMRIG_OK; camera = cr_next_camera(camera)) {
        if (camera->def.scope == CR_EACH_VIEW && !cr_reserve_instances(world, camera, count)) {
            result = CAMRIG_NO_MEMORY;
        }
    }
    int added = world->view_count;
    while (result == CAMRIG_OK && added < count && (result = view_add(world, added)) == CAMRIG_OK) {
        added++;
    }
    while (result != CAMRIG_OK && added > world->view_count) {
        cr_undo_object(world, &world->screens[--added]->object);
    }
    for (cr_camera *camera = cr_first_camera(world); camera; camera = cr_next_camera(camera)) {
        cr_end_reserve(world, camera, result == CAMRIG_OK);
    }
    return result;
}

camrig_result camrig_set_view_count(camrig_world *world, int count) {
    if (world->recording) {
        return cr_record_set_view_count(world, count);
    }
    if (world->stepping) {
        return cr_fail_busy(world);
    }
    if (count < 1 || count > CAMRIG_MAX_VIEWS) {
        return camrig_fail(&world->error, count < 1 ? CAMRIG_INVALID : CAMRIG_LIMIT, "count",
                           "a world has from 1 to %d views", CAMRIG_MAX_VIEWS);
    }
    if (count > world->view_count && view_grow(world, count) != CAMRIG_OK) {
        return world->error.code;
    }
    for (int view = world->view_count; view-- > count;) {
        cr_destroy_object(world, &world->screens[view]->object);
    }
    world->election_due |= count != world->view_count;
    world->revision += count != world->view_count;
    world->view_count = count;
    return CAMRIG_OK;
}

camrig_result cr_start_director(camrig_world *world) {
    world->settings = (cr_settings *)cr_create_object(world, cr_settings_kind(), "settings", NULL, NULL);
    if (!world->settings || cr_register_profile_type(world, cr_blend_profile_type()) != CAMRIG_OK) {
        return world->error.code;
    }
    return camrig_set_view_count(world, 1);
}
