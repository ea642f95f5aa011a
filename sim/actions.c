#include "actions.h"

#include "loader.h"

/* 0.1.0 let an action on the whole camera name any view. */
static camrig_camera camera_of(const sim_action *action) {
    camrig_camera camera = camrig_as_camera(action->camera);
    return action->view < 0 || action->type->in_all_views ? camera : camrig_in_view(camera, action->view);
}

static int view_of(const sim_action *action) { return action->view < 0 ? 0 : action->view; }

static double number_at(const sim_action *action, size_t index) { return ((double *)action->numbers.items)[index]; }

static camrig_id object_of(const sim_scene *scene, const sim_action *action) {
    const camrig_id named[] = {action->camera, action->entity, action->group};
    for (size_t i = 0; i < CAMRIG_COUNT(named); i++) {
        if (camrig_is_id(named[i])) {
            return named[i];
        }
    }
    return action->view < 0 ? camrig_settings(scene->world) : camrig_view_id(scene->world, action->view);
}

static camrig_result do_set(sim_scene *scene, const sim_action *action) {
    camrig_edit_options options = camrig_document_options(&scene->document, camrig_get_axes(scene->world));
    return camrig_set(scene->world, object_of(scene, action), action->name.text,
                      camrig_member(action->written, "value"), &options);
}

static camrig_result do_set_priority(sim_scene *scene, const sim_action *action) {
    return camrig_set_priority(scene->world, camera_of(action), action->number);
}

static camrig_result do_enable(sim_scene *scene, const sim_action *action) {
    return camrig_set_enabled(scene->world, camera_of(action), true);
}

static camrig_result do_disable(sim_scene *scene, const sim_action *action) {
    return camrig_set_enabled(scene->world, camera_of(action), false);
}

static camrig_result do_snap(sim_scene *scene, const sim_action *action) {
    return camrig_snap(scene->world, camera_of(action));
}

static camrig_result do_destroy(sim_scene *scene, const sim_action *action) {
    return camrig_destroy(scene->world, object_of(scene, action));
}

static camrig_result do_set_target(sim_scene *scene, const sim_action *action) {
    return camrig_set_target(scene->world, camera_of(action), action->target, action->glide);
}

static camrig_result do_set_view_target(sim_scene *scene, const sim_action *action) {
    return camrig_set_view_target(scene->world, view_of(action), action->target, action->glide);
}

static camrig_result do_impulse(sim_scene *scene, const sim_action *action) {
    return camrig_trigger_impulse(scene->world, camera_of(action), action->number);
}

static camrig_result do_world_impulse(sim_scene *scene, const sim_action *action) {
    camrig_impulse impulse = camrig_default_impulse();
    impulse.position = sim_scene_vector(scene->world, action->position);
    impulse.direction = sim_scene_vector(scene->world, action->direction);
    impulse.radius = action->radius;
    impulse.strength = action->number;
    impulse.falloff = action->falloff;
    impulse.channel = action->name.text[0] ? action->name.text : NULL;
    return camrig_emit_impulse(scene->world, &impulse);
}

static camrig_result do_signal(sim_scene *scene, const sim_action *action) {
    return camrig_send_signal(scene->world, camera_of(action), action->name.text, action->number);
}

static camrig_result do_stick(sim_scene *scene, const sim_action *action) {
    return camrig_set_stick(scene->world, camera_of(action), number_at(action, 0), number_at(action, 1));
}

static camrig_result do_mouse(sim_scene *scene, const sim_action *action) {
    return camrig_add_mouse(scene->world, camera_of(action), number_at(action, 0), number_at(action, 1));
}

static camrig_result do_move(sim_scene *scene, const sim_action *action) {
    return camrig_set_move(scene->world, camera_of(action), number_at(action, 0), number_at(action, 1),
                           number_at(action, 2));
}

static camrig_result do_zoom(sim_scene *scene, const sim_action *action) {
    return camrig_add_zoom(scene->world, camera_of(action), action->number);
}

static camrig_result do_reset_input(sim_scene *scene, const sim_action *action) {
    return camrig_reset_input(scene->world, camera_of(action));
}

static camrig_result do_set_orbit(sim_scene *scene, const sim_action *action) {
    return camrig_set_orbit(scene->world, camera_of(action), action->orbit);
}

static camrig_result do_look(sim_scene *scene, const sim_action *action) {
    return camrig_set_look(scene->world, view_of(action), number_at(action, 0), number_at(action, 1));
}

static camrig_result do_look_by(sim_scene *scene, const sim_action *action) {
    return camrig_look_by(scene->world, view_of(action), number_at(action, 0), number_at(action, 1));
}

static camrig_result do_nudge(sim_scene *scene, const sim_action *action) {
    return camrig_nudge(scene->world, view_of(action), number_at(action, 0), number_at(action, 1));
}

static camrig_result do_pointer(sim_scene *scene, const sim_action *action) {
    return camrig_set_pointer(scene->world, view_of(action), number_at(action, 0), number_at(action, 1),
                              (camrig_pointer_state)action->pointer_state);
}

static camrig_result do_zoom_by(sim_scene *scene, const sim_action *action) {
    return camrig_zoom_by(scene->world, view_of(action), action->number);
}

static camrig_result do_view_move(sim_scene *scene, const sim_action *action) {
    return camrig_set_view_move(scene->world, view_of(action), number_at(action, 0), number_at(action, 1),
                                number_at(action, 2));
}

static camrig_result do_turn_to(sim_scene *scene, const sim_action *action) {
    camrig_world *world = scene->world;
    return camrig_member(action->written, "point")
               ? camrig_turn_to_point(world, view_of(action), sim_scene_vector(world, action->position), action->number)
               : camrig_turn_to(world, view_of(action), action->angles.yaw, action->angles.pitch, action->number);
}

static camrig_result do_reset_look(sim_scene *scene, const sim_action *action) {
    return camrig_reset_look(scene->world, view_of(action));
}

static camrig_result do_influence(sim_scene *scene, const sim_action *action) {
    return camrig_set_influence(scene->world, camera_of(action), action->name.text, action->number);
}

static camrig_result do_dispatch(sim_scene *scene, const sim_action *action) {
    return camrig_dispatch(scene->world, view_of(action), camrig_as_camera(action->camera));
}

static camrig_result do_release(sim_scene *scene, const sim_action *action) {
    return camrig_release(scene->world, view_of(action));
}

static camrig_result do_set_member(sim_scene *scene, const sim_action *action) {
    return camrig_set_member(scene->world, (camrig_group){action->group}, (camrig_entity){action->entity},
                             action->number, action->radius);
}

static camrig_result do_remove_member(sim_scene *scene, const sim_action *action) {
    return camrig_remove_member(scene->world, (camrig_group){action->group}, (camrig_entity){action->entity});
}

/* Tracks are measured in the parent, so the transform must be too. */
static camrig_pose in_parent(camrig_world *world, camrig_id entity, camrig_pose by) {
    camrig_value *name = camrig_get(world, entity, "parent", NULL);
    const char *text = name ? name->text : NULL;
    camrig_camera_state camera = {.desired.rotation = camrig_identity()};
    camrig_pose parent;
    if (camrig_get_entity_pose(world, (camrig_entity){camrig_find(world, CAMRIG_OBJECT_ENTITY, text)}, &parent) !=
        CAMRIG_OK) {
        camrig_get_camera(world, camrig_as_camera(camrig_find(world, CAMRIG_OBJECT_CAMERA, text)), &camera);
        parent = camera.desired;
    }
    camrig_free_value(world, name);
    return camrig_compose(camrig_inverse_pose(parent), camrig_compose(by, parent));
}

static camrig_result do_warp(sim_scene *scene, const sim_action *action) {
    camrig_world *world = scene->world;
    camrig_pose by = {
        sim_scene_vector(world, action->position),
        camrig_export_rotation(camrig_get_axes(world), camrig_from_euler(action->angles, action->number))};
    for (size_t i = 0; i < scene->track_count; i++) {
        sim_track *track = &scene->tracks[i];
        if (camrig_same_id(track->entity.id, action->entity)) {
            camrig_pose local = in_parent(world, action->entity, by);
            track->warp = track->warped ? camrig_compose(local, track->warp) : local;
            track->warped = true;
        }
    }
    return camrig_warp(world, action->entity, by);
}

static camrig_result do_time_scale(sim_scene *scene, const sim_action *action) {
    scene->game_mark = sim_game_time(scene, scene->time);
    scene->real_mark = scene->time;
    scene->time_scale = action->number;
    return CAMRIG_OK;
}

/* It has had its effect already, on the length of the frame. */
static camrig_result do_hitch(sim_scene *scene, const sim_action *action) {
    (void)scene, (void)action;
    return CAMRIG_OK;
}

double sim_due_hitch(const sim_scene *scene) {
    double longest = 0;
    for (size_t i = scene->actions_done; i < scene->action_count; i++) {
        const sim_action *action = &scene->actions[i];
        if (action->t > scene->time + SIM_INSTANT) {
            break;
        }
        longest = action->type->apply == do_hitch ? camrig_max(longest, action->number) : longest;
    }
    return longest;
}

static camrig_result need_numbers(const sim_action *action, size_t count, const char *form, camrig_error *error) {
    return action->numbers.count == count ? CAMRIG_OK : camrig_fail(error, CAMRIG_INVALID, "value", "must be %s", form);
}

static camrig_result need_angles(void *action, camrig_error *error) {
    return need_numbers(action, 2, "[yaw, pitch]", error);
}

static camrig_result need_screen_place(void *action, camrig_error *error) {
    return need_numbers(action, 2, "[x, y]", error);
}

static camrig_result need_screen_pair(void *action, camrig_error *error) {
    return need_numbers(action, 2, "[right, up]", error);
}

static camrig_result need_travel(void *action, camrig_error *error) {
    return need_numbers(action, 3, "[right, forward, up]", error);
}

static camrig_result need_one_object(void *object, camrig_error *error) {
    const sim_action *action = object;
    int named = camrig_is_id(action->camera) + camrig_is_id(action->entity) + camrig_is_id(action->group);
    return named <= 1 ? CAMRIG_OK : camrig_fail(error, CAMRIG_INVALID, "", "name one camera, entity or group only");
}

/* clang-format off */
#define KEY(key, member, field_kind) .name = #key, .kind = CAMRIG_FIELD_##field_kind, .offset = offsetof(sim_action, member)
#define OBJECT(key, kind, text) {KEY(key, key, REFERENCE), .kinds = 1U << CAMRIG_OBJECT_##kind, .help = (text)}
#define VIEW(text) {KEY(view, view, INT), .max = CAMRIG_MAX_VIEWS - 1, .help = (text)}
#define ON_CAMERA OBJECT(camera, CAMERA, "The camera."), VIEW("Only in this view; left out, in all.")
#define ON_WHOLE_CAMERA OBJECT(camera, CAMERA, "The camera."), VIEW("Its view, if it has just one. All its views change.")
#define ON_VIEW VIEW("The view; left out, view 0.")
#define ON_MEMBER OBJECT(group, GROUP, "The group."), OBJECT(entity, ENTITY, "The member.")
#define TARGET \
    {KEY(target, target, REFERENCE), .kinds = 1U << CAMRIG_OBJECT_ENTITY | 1U << CAMRIG_OBJECT_GROUP, \
     .help = "The new target, or null for none."}, \
    {KEY(glide, glide, BOOL), .help = "Travels there instead of snapping."}
#define STRENGTH {KEY(strength, number, NUMBER), .max = 1e6, .initial = {CAMRIG_NUMBER(1)}, .help = "Scales the shake."}
/* The parts of a type's initialiser that give its table. */
#define FIELDS(...) \
    .table.size = sizeof(sim_action), .table.fields = (const camrig_field[]){__VA_ARGS__}, \
    .table.count = sizeof((const camrig_field[]){__VA_ARGS__}) / sizeof(camrig_field)
/* clang-format on */

static const camrig_field rate_element = {.kind = CAMRIG_FIELD_NUMBER, .min = -1, .max = 1};
static const camrig_field angle_element = {.kind = CAMRIG_FIELD_NUMBER, .unit = "deg"};
static const camrig_field screen_element = {.kind = CAMRIG_FIELD_NUMBER, .unit = "screen"};
static const char *const pointer_states[] = {"away", "hovering", "dragging", "turning", NULL};

static const sim_action_type action_types[] = {
    {"set", "Writes a field of a camera, an entity or a group; with none of them, of the view named; else a setting.",
     FIELDS(OBJECT(camera, CAMERA, "The camera."), OBJECT(entity, ENTITY, "Or the entity."),
            OBJECT(group, GROUP, "Or the group."), VIEW("Or the view."),
            {KEY(field, name, NAME), .help = "A path, such as body.offset or additives.tug_aim.strength."}),
     .table.finish = need_one_object, .apply = do_set, .required = {"field", "value"}, .any_value = true,
     .in_all_views = true},
    {"set_priority", "Changes a camera's priority.",
     FIELDS(ON_WHOLE_CAMERA, {KEY(priority, number, NUMBER), .help = "The highest wins."}), .apply = do_set_priority,
     .in_all_views = true, .required = {"camera", "priority"}},
    {"enable", "Lets a camera win.", FIELDS(ON_WHOLE_CAMERA), .apply = do_enable, .in_all_views = true,
     .required = {"camera"}},
    {"disable", "Keeps a camera from winning.", FIELDS(ON_WHOLE_CAMERA), .apply = do_disable, .in_all_views = true,
     .required = {"camera"}},
    {"snap", "Settles a camera at once.", FIELDS(ON_CAMERA), .apply = do_snap, .required = {"camera"}},
    {"destroy_camera", "Destroys a camera.", FIELDS(ON_WHOLE_CAMERA), .apply = do_destroy, .in_all_views = true,
     .required = {"camera"}},
    {"destroy_entity", "Destroys an entity.", FIELDS(OBJECT(entity, ENTITY, "The entity.")), .apply = do_destroy,
     .required = {"entity"}},
    {"set_target", "Gives a camera another target.", FIELDS(ON_WHOLE_CAMERA, TARGET), .apply = do_set_target,
     .in_all_views = true, .required = {"camera", "target"}},
    {"set_view_target", "Gives a view another target.", FIELDS(ON_VIEW, TARGET), .apply = do_set_view_target,
     .required = {"target"}},
    {"impulse", "Starts a burst in a camera's impulse stages.", FIELDS(ON_CAMERA, STRENGTH), .apply = do_impulse,
     .queued = true, .required = {"camera"}},
    {"world_impulse", "Shakes every live camera that listens and is near enough.",
     FIELDS({KEY(position, position, POINT), .unit = "m", .help = "Where it happens."},
            {KEY(radius, radius, LENGTH), .unit = "m", .max = CAMRIG_MAX_MAGNITUDE,
             .help = "Nothing is felt from here on."},
            STRENGTH, {KEY(falloff, falloff, CURVE), .help = "From the edge to the centre."},
            {KEY(direction, direction, DIRECTION), .help = "Of the kick; zero for shake alone."},
            {KEY(channel, name, NAME), .help = "For the stages that listen to some channels only."}),
     .apply = do_world_impulse, .queued = true, .required = {"position", "radius"}},
    {"signal", "Gives a named message to a camera's stages.",
     FIELDS(ON_CAMERA, {KEY(name, name, NAME), .help = "The message."},
            {KEY(value, number, NUMBER), .help = "A number that goes with it."}),
     .apply = do_signal, .queued = true, .required = {"camera", "name"}},
    {"look", "Holds the view's stick until it is changed.",
     FIELDS(ON_VIEW, {KEY(value, numbers, LIST), .element = &rate_element, .help = "[right, up]."}),
     .table.finish = need_screen_pair, .apply = do_look, .required = {"value"}},
    {"look_by", "Turns the view once, as the player's mouse or finger does.",
     FIELDS(ON_VIEW, {KEY(value, numbers, LIST), .element = &angle_element, .help = "[right, up]."}),
     .table.finish = need_screen_pair, .apply = do_look_by, .required = {"value"}},
    {"nudge", "Turns the view once for the game, as recoil does. The player's options do not apply.",
     FIELDS(ON_VIEW, {KEY(value, numbers, LIST), .element = &angle_element, .help = "[right, up]."}),
     .table.finish = need_screen_pair, .apply = do_nudge, .required = {"value"}},
    {"zoom_by", "Turns the view's wheel, once.",
     FIELDS(ON_VIEW, {KEY(value, number, NUMBER), .help = "Notches. Positive moves in."}), .apply = do_zoom_by,
     .required = {"value"}},
    {"pointer", "Puts the view's pointer somewhere, until it is changed.",
     FIELDS(ON_VIEW,
            {KEY(value, numbers, LIST), .element = &screen_element, .help = "[x, y], from 0 at the top left to 1."},
            {KEY(state, pointer_state, CHOICE), .choices = pointer_states, .initial = {CAMRIG_TEXT("hovering")},
             .help = "What it is doing. From one dragging place to the next, it pans."}),
     .table.finish = need_screen_place, .apply = do_pointer, .required = {"value"}},
    {"view_move", "Holds the view's travel input until it is changed.",
     FIELDS(ON_VIEW, {KEY(value, numbers, LIST), .element = &rate_element, .help = "[right, forward, up]."}),
     .table.finish = need_travel, .apply = do_view_move, .required = {"value"}},
    {"turn_to", "Turns the view to a direction or a point, unless the player interrupts.",
     FIELDS(ON_VIEW, {KEY(yaw, angles.yaw, NUMBER), .unit = "deg", .help = "To the left of forward."},
            {KEY(pitch, angles.pitch, NUMBER), .unit = "deg", .min = -90, .max = 90, .help = "Positive looks up."},
            {KEY(point, position, POINT), .unit = "m", .help = "What to centre, in place of the angles."},
            {KEY(time, number, NUMBER), .unit = "s", .max = 1e6, .initial = {CAMRIG_NUMBER(0.5)},
             .help = "How long it takes; 0 for a cut."}),
     .apply = do_turn_to},
    {"reset_look", "Turns whatever the view shows back to its authored angles and zoom.", FIELDS(ON_VIEW),
     .apply = do_reset_look},
    {"stick", "Holds one camera's own stick until it is changed.",
     FIELDS(ON_CAMERA, {KEY(value, numbers, LIST), .element = &rate_element,
                        .help = "[yaw, pitch]. Positive raises that orbit angle."}),
     .table.finish = need_angles, .apply = do_stick, .required = {"camera", "value"}},
    {"mouse", "Moves the mouse, once.",
     FIELDS(ON_CAMERA, {KEY(value, numbers, LIST), .element = &angle_element, .help = "[yaw, pitch]."}),
     .table.finish = need_angles, .apply = do_mouse, .required = {"camera", "value"}},
    {"move", "Holds a free camera's travel input until it is changed.",
     FIELDS(ON_CAMERA, {KEY(value, numbers, LIST), .element = &rate_element, .help = "[right, forward, up]."}),
     .table.finish = need_travel, .apply = do_move, .required = {"camera", "value"}},
    {"zoom", "Turns the wheel, once.",
     FIELDS(ON_CAMERA, {KEY(value, number, NUMBER), .help = "Notches. Positive moves in."}), .apply = do_zoom,
     .required = {"camera", "value"}},
    {"reset_input", "Sends input angles and zoom back to their authored values.", FIELDS(ON_CAMERA),
     .apply = do_reset_input, .required = {"camera"}},
    {"set_orbit", "Cuts to other orbit angles.",
     FIELDS(ON_CAMERA, {KEY(yaw, orbit.yaw, NUMBER), .unit = "deg", .help = "0 on the pivot's right, -90 behind it."},
            {KEY(pitch, orbit.pitch, NUMBER), .unit = "deg", .min = -90, .max = 90, .help = "Positive is above."},
            {KEY(zoom, orbit.zoom, NUMBER), .min = 1e-6, .max = 1e6, .initial = {CAMRIG_NUMBER(1)},
             .help = "Scales the distance."}),
     .apply = do_set_orbit, .required = {"camera", "yaw", "pitch"}},
    {"influence", "Adds to a camera's priority.",
     FIELDS(ON_CAMERA, {KEY(amount, number, NUMBER), .help = "0 removes the influence."},
            {KEY(source, name, NAME), .initial = {CAMRIG_TEXT("timeline")},
             .help = "Influences from different sources add up."}),
     .apply = do_influence, .required = {"camera", "amount"}},
    {"dispatch", "Shows a camera above all priorities.", FIELDS(OBJECT(camera, CAMERA, "The camera."), ON_VIEW),
     .apply = do_dispatch, .required = {"camera"}},
    {"release", "Ends a dispatch.", FIELDS(ON_VIEW), .apply = do_release},
    {"set_member", "Adds an entity to a group, or changes its part in it.",
     FIELDS(ON_MEMBER,
            {KEY(weight, number, NUMBER), .max = 1e6, .initial = {CAMRIG_NUMBER(1)}, .help = "How much it counts."},
            {KEY(radius, radius, LENGTH), .unit = "m", .max = 1e6, .help = "Its size."}),
     .apply = do_set_member, .required = {"group", "entity"}},
    {"remove_member", "Takes an entity out of a group.", FIELDS(ON_MEMBER), .apply = do_remove_member,
     .required = {"group", "entity"}},
    {"warp",
     "A portal: turns an entity about the origin and then moves it, with its cameras and the rest of its track.",
     FIELDS(OBJECT(entity, ENTITY, "The entity."), {KEY(offset, position, OFFSET), .unit = "m", .help = "The move."},
            {KEY(yaw, angles.yaw, NUMBER), .unit = "deg", .help = "The turn to the left."},
            {KEY(pitch, angles.pitch, NUMBER), .unit = "deg", .help = "The tilt upward."},
            {KEY(roll, number, NUMBER), .unit = "deg", .help = "Positive lowers the right side."}),
     .apply = do_warp, .required = {"entity"}},
    {"time_scale", "Sets the speed of game time, which tracks follow. The timeline and the trace keep real time.",
     FIELDS({KEY(value, number, NUMBER), .max = 1000, .help = "0 pauses the game, and 1 is normal."}),
     .apply = do_time_scale, .required = {"value"}},
    {"hitch", "Makes the next frame a long one, as when a game stalls. A file of frame times overrules it.",
     FIELDS({KEY(duration, number, NUMBER), .unit = "s", .max = 60, .initial = {CAMRIG_NUMBER(0.25)},
             .help = "The frame's length, rounded to whole frames."}),
     .apply = do_hitch},
};

const sim_action_type *sim_action_type_at(size_t index) {
    return index < CAMRIG_COUNT(action_types) ? &action_types[index] : NULL;
}
