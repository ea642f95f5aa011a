/* A camera's fields, and what follows from writing them. */
#include "world/slots.h"
#include "world/tick.h"

enum { LENS_PERSPECTIVE, LENS_ORTHOGRAPHIC };
enum { LENS_FIT_HEIGHT, LENS_FIT_WIDTH };

static const char *const lens_projections[] = {"perspective", "orthographic", NULL};
static const camrig_value lens_flat = {CAMRIG_TEXT("orthographic")};
static const char *const lens_fits[] = {"height", "width", NULL};

/* The aspect at which an orthographic lens that keeps its width has its authored height. */
#define LENS_USUAL_ASPECT (16.0 / 9)

#define LENS_CUSTOM_FIELD(index)                                                                                       \
    "custom_" #index, CAMRIG_FIELD_NUMBER, offsetof(cr_lens_def, custom[index]),                                       \
        .help = "A number of the game's own, such as a vignette's strength, that blends with the camera."

static const camrig_field lens_fields[] = {
    {CAMRIG_FIELD(cr_lens_def, projection, CHOICE), .choices = lens_projections, .initial_2d = &lens_flat,
     .help = "Whether far things look smaller. In 2D axes the default is orthographic."},
    {CAMRIG_FIELD(cr_lens_def, fov, NUMBER), .unit = "deg", .min = 0.1, .max = 179, .initial = {CAMRIG_NUMBER(60)},
     .shown_when = "projection=perspective", .help = "The vertical field of view."},
    {CAMRIG_FIELD(cr_lens_def, half_height, LENGTH), .unit = "m", .min = 1e-4, .max = 1e7,
     .initial = {CAMRIG_NUMBER(5)}, .shown_when = "projection=orthographic", .help = "Half the height of the view."},
    {"near", CAMRIG_FIELD_LENGTH, offsetof(cr_lens_def, near_plane), .unit = "m", .min = 1e-5, .max = 1e6,
     .initial = {CAMRIG_NUMBER(0.1)}, .help = "The distance to the near plane."},
    {"far", CAMRIG_FIELD_LENGTH, offsetof(cr_lens_def, far_plane), .unit = "m", .min = 1e-4, .max = 1e10,
     .initial = {CAMRIG_NUMBER(1000)}, .help = "The distance to the far plane."},
    {CAMRIG_FIELD(cr_lens_def, roll, NUMBER), .unit = "deg", .min = -180, .max = 180,
     .help = "Tilts the horizon; positive lowers the right side."},
    {CAMRIG_FIELD(cr_lens_def, focal_length, NUMBER), .unit = "mm", .max = 1e4, .shown_when = "projection=perspective",
     .help = "With the sensor's size it takes the place of fov; 0 to use fov."},
    {CAMRIG_FIELD(cr_lens_def, sensor_width, NUMBER), .unit = "mm", .min = 0.1, .max = 1000,
     .initial = {CAMRIG_NUMBER(36)}, .shown_when = "sensor_fit=width", .help = "The sensor's width."},
    {CAMRIG_FIELD(cr_lens_def, sensor_height, NUMBER), .unit = "mm", .min = 0.1, .max = 1000,
     .initial = {CAMRIG_NUMBER(24)}, .shown_when = "sensor_fit=height", .help = "The sensor's height."},
    {CAMRIG_FIELD(cr_lens_def, sensor_fit, CHOICE), .choices = lens_fits,
     .help = "The side of the sensor that fills the view, whatever its aspect. With width, an orthographic lens keeps "
             "the width that it has at 16:9."},
    {CAMRIG_FIELD(cr_lens_def, infinite_far, BOOL), .shown_when = "projection=perspective",
     .help = "Leaves the far plane out of the projection."},
    {CAMRIG_FIELD(cr_lens_def, focus_distance, LENGTH), .unit = "m", .min = 1e-5, .max = 1e10,
     .initial = {CAMRIG_NUMBER(10)}, .help = "The depth that is sharp, for the game's depth of field."},
    {CAMRIG_FIELD(cr_lens_def, aperture, NUMBER), .min = 0.1, .max = 1000, .initial = {CAMRIG_NUMBER(16)},
     .help = "The f-number, for the game's depth of field. A smaller one blurs more."},
    {CAMRIG_FIELD(cr_lens_def, shift_x, NUMBER), .unit = "screen", .min = -10, .max = 10,
     .help = "Moves the picture to the right without turning the camera, in widths of the screen."},
    {CAMRIG_FIELD(cr_lens_def, shift_y, NUMBER), .unit = "screen", .min = -10, .max = 10,
     .help = "Moves the picture up without tilting the camera, in heights of the screen."},
    {LENS_CUSTOM_FIELD(0)},
    {LENS_CUSTOM_FIELD(1)},
    {LENS_CUSTOM_FIELD(2)},
    {LENS_CUSTOM_FIELD(3)},
};

static camrig_result lens_check(void *object, camrig_error *error) {
    const cr_lens_def *def = object;
    return def->far_plane > def->near_plane ? CAMRIG_OK
                                            : camrig_fail(error, CAMRIG_INVALID, "far", "it must be beyond near");
}

static const camrig_table lens_table = {CAMRIG_TABLE(cr_lens_def, lens_fields), .finish = lens_check};

camrig_lens cr_lens_for(const cr_lens_def *def, double aspect) {
    double height = def->sensor_fit == LENS_FIT_WIDTH ? def->sensor_width / aspect : def->sensor_height;
    double fov =
        def->focal_length > 0 ? camrig_clamp(2 * camrig_atan2(height / 2, def->focal_length), 0.1, 179) : def->fov;
    bool orthographic = def->projection == LENS_ORTHOGRAPHIC;
    double stretch = orthographic && def->sensor_fit == LENS_FIT_WIDTH ? LENS_USUAL_ASPECT / aspect : 1;
    return (camrig_lens){
        .fov = fov,
        .near_plane = def->near_plane,
        .far_plane = def->far_plane,
        .half_height = def->half_height * stretch,
        .roll = def->roll,
        .orthographic = orthographic,
        .infinite_far = def->infinite_far,
        .focus_distance = def->focus_distance,
        .aperture = def->aperture,
        .shift_x = def->shift_x,
        .shift_y = def->shift_y,
        .custom = {def->custom[0], def->custom[1], def->custom[2], def->custom[3]},
    };
}

static const char *const camera_scopes[] = {"view", "each_view", "shared", NULL};
static const char *const camera_clocks[] = {"game", "real", NULL};
static const char *const camera_aim_origins[] = {"rendered", "tick_start", NULL};

static const camrig_field camera_collider = {.kind = CAMRIG_FIELD_COLLIDER};
static const camrig_field camera_additive = {.kind = CAMRIG_FIELD_STAGE,
                                             .phases = ((1U << CAMRIG_PHASE_COUNT) - 1) &
                                                       ~(1U << CAMRIG_PHASE_BODY | 1U << CAMRIG_PHASE_AIM)};

static const camrig_field camera_fields[] = {
    {CAMRIG_FIELD(cr_camera_def, priority, NUMBER),
     .help = "A view shows the camera with the highest; on a tie, the one created or enabled last."},
    {CAMRIG_FIELD(cr_camera_def, enabled, BOOL), .initial = {CAMRIG_BOOL(true)},
     .help = "Whether it competes for its view."},
    {"target", CAMRIG_FIELD_REFERENCE, offsetof(cr_camera_def, rig.target),
     .kinds = 1U << CAMRIG_OBJECT_ENTITY | 1U << CAMRIG_OBJECT_GROUP,
     .help = "The entity or group that its stages work on; the view's target if not set."},
    {CAMRIG_FIELD(cr_camera_def, scope, CHOICE), .choices = camera_scopes,
     .help = "Whether it belongs to one view, runs apart for each view, or is one camera that all views share."},
    {CAMRIG_FIELD(cr_camera_def, view, INT), .max = CAMRIG_MAX_VIEWS - 1, .shown_when = "scope=view",
     .help = "The view that it belongs to."},
    {CAMRIG_FIELD(cr_camera_def, always_update, BOOL), .help = "Keeps it running while no view shows it."},
    {CAMRIG_FIELD(cr_camera_def, clock, CHOICE), .choices = camera_clocks,
     .help = "On real time it keeps moving while the game is paused or slowed."},
    {CAMRIG_FIELD(cr_camera_def, position, POINT), .unit = "m", .help = "Where it is, unless a stage says otherwise."},
    {CAMRIG_FIELD(cr_camera_def, yaw, NUMBER), .unit = "deg",
     .help = "How far it is turned left, unless a stage says otherwise."},
    {CAMRIG_FIELD(cr_camera_def, pitch, NUMBER), .unit = "deg", .min = -90, .max = 90,
     .help = "How far it looks up, unless a stage says otherwise."},
    {CAMRIG_FIELD(cr_camera_def, lens, STRUCT), .table = &lens_table, .help = "What it sees."},
    {CAMRIG_FIELD(cr_camera_def, aim_origin, CHOICE), .choices = camera_aim_origins,
     .help = "Whether the aim starts from this tick's position, or from the last tick's final one."},
    {CAMRIG_FIELD(cr_camera_def, turn_with_carrier, BOOL), .initial = {CAMRIG_BOOL(true)},
     .help = "Whether it turns with the carrier of its body's target, as well as moving with it."},
    {CAMRIG_FIELD(cr_camera_def, ignore, LIST), .element = &camera_collider, .max = CAMRIG_MAX_IGNORED,
     .help = "Colliders that its casts pass through."},
    {"body", CAMRIG_FIELD_STAGE, offsetof(cr_camera_def, rig.body), .phases = 1U << CAMRIG_PHASE_BODY,
     .help = "The stage that places it."},
    {"aim", CAMRIG_FIELD_STAGE, offsetof(cr_camera_def, rig.aim), .phases = 1U << CAMRIG_PHASE_AIM,
     .help = "The stage that turns it."},
    {"additives", CAMRIG_FIELD_LIST, offsetof(cr_camera_def, rig.additives), .element = &camera_additive,
     .max = CAMRIG_MAX_ADDITIVES, .help = "The other stages. They run by phase, and within one in this order."},
};

static const camrig_table camera_table = {CAMRIG_TABLE(cr_camera_def, camera_fields)};

static bool camera_needs_fitting(const cr_location *location) {
    return !location->stage && (cr_wrote(location, offsetof(cr_camera_def, scope)) ||
                                cr_wrote(location, offsetof(cr_camera_def, rig.body)) ||
                                cr_wrote(location, offsetof(cr_camera_def, rig.aim)) ||
                                cr_wrote(location, offsetof(cr_camera_def, rig.additives)));
}

/* Influence fields may watch whom the body is routed to. */
static bool camera_calls_election(const cr_location *location) {
    camrig_field_kind kind = location->field->kind;
    bool may_reroute = kind == CAMRIG_FIELD_STAGE || kind == CAMRIG_FIELD_CHOICE || kind == CAMRIG_FIELD_REFERENCE;
    return !location->top || location->top->offset <= offsetof(cr_camera_def, rig.target) ||
           (may_reroute && cr_wrote(location, offsetof(cr_camera_def, rig.body)));
}

static camrig_result camera_commit(camrig_world *world, cr_object *object, const cr_location *location) {
    cr_camera *camera = (cr_camera *)object;
    if (camera_needs_fitting(location) &&
        cr_fit_instances(world, camera, cr_instances_in_use(world, camera)) != CAMRIG_OK) {
        return CAMRIG_NO_MEMORY;
    }
    for (int i = 0; i < camera->instance_count; i++) {
        cr_instance *instance = camera->instances[i];
        instance->pending |= CR_PENDING_WRITE;
        if (cr_wrote(location, offsetof(cr_camera_def, position))) {
            instance->warp_shift = camrig_v3(0, 0, 0);
        }
        if (location->stage) {
            cr_touch_stage(instance, location->stage);
        } else if (instance->ticked_in == 0) {
            cr_find_view(world, instance);
            cr_configure(world, instance);
        }
    }
    if (camera->def.enabled && !camera->was_enabled) {
        camera->activation = ++world->activations;
    }
    camera->was_enabled = camera->def.enabled;
    if (cr_wrote(location, offsetof(cr_camera_def, rig.target))) {
        camera->glides_in = 0;
    }
    world->election_due |= camera_calls_election(location);
    return CAMRIG_OK;
}

static void camera_detach(camrig_world *world, cr_object *object) {
    const cr_camera *camera = (cr_camera *)object;
    cr_orphan_children(world, object);
    for (int i = 0; i < camera->instance_count; i++) {
        cr_stop_stages(camera->instances[i]);
    }
}

static void camera_release(camrig_world *world, cr_object *object) {
    const cr_camera *camera = (cr_camera *)object;
    for (int i = 0; i < camera->instance_count; i++) {
        cr_free(world, camera->instances[i]->slots);
        cr_free(world, i > 0 ? camera->instances[i] : NULL);
    }
}

const cr_kind *cr_camera_kind(void) {
    static const cr_kind kind = {CAMRIG_OBJECT_CAMERA, sizeof(cr_camera), &camera_table, offsetof(cr_camera, def),
                                 camera_commit,        camera_detach,     camera_release};
    return &kind;
}

camrig_camera camrig_create_camera_from(camrig_world *world, const char *name, const camrig_value *fields,
                                        const camrig_edit_options *options) {
    if (world->recording) {
        return cr_record_create_camera_from(world, name, fields, options);
    }
    const cr_object *object = cr_create_object(world, cr_camera_kind(), name, fields, options);
    return camrig_as_camera(object ? object->id : (camrig_id){0, 0});
}

camrig_camera camrig_create_camera(camrig_world *world, const char *name) {
    return camrig_create_camera_from(world, name, NULL, NULL);
}
