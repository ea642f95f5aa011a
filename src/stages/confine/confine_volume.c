#include "stages/catalogue.h"
#include "stages/drawing.h"
#include "stages/notice.h"

enum { CONFINER_BOX, CONFINER_SPHERE, CONFINER_CAPSULE, CONFINER_CYLINDER };

typedef struct {
    int shape;
    camrig_vec3 size;
    double radius, height;
    camrig_id entity;
    camrig_vec3 centre, offset;
    double yaw;
    double soft_edge;
} confiner_params;

typedef struct {
    camrig_pose pose; /* of the volume; it stays when the entity is destroyed */
    bool placed;
    bool told;
} confiner_state;

/* Limits a distance from the middle. With a soft edge it slows evenly, from that far before the limit to that far
 * past it, so that the speed has no jump and nothing depends on time. */
static double confiner_limit(double distance, double limit, double soft_edge) {
    double soft = camrig_min(soft_edge, limit);
    double into = distance - (limit - soft);
    return into <= 0 ? distance : into >= 2 * soft ? limit : distance - into * into / (4 * soft);
}

static double confiner_limit_signed(double x, double limit, double soft_edge) {
    return x < 0 ? -confiner_limit(-x, limit, soft_edge) : confiner_limit(x, limit, soft_edge);
}

static camrig_vec3 confiner_limit_about(camrig_vec3 core, camrig_vec3 point, double radius, double soft_edge) {
    double distance = camrig_distance(point, core);
    double limited = confiner_limit(distance, radius, soft_edge);
    return limited < distance ? camrig_lerp(core, point, limited / distance) : point;
}

/* Half the length of the line that a round shape is built about. */
static double confiner_half_axis(const confiner_params *params) {
    if (params->shape == CONFINER_CAPSULE) {
        return camrig_max(params->height / 2 - params->radius, 0);
    }
    return params->shape == CONFINER_CYLINDER ? params->height / 2 : 0;
}

static camrig_vec3 confiner_limit_local(const confiner_params *params, camrig_vec3 point, double soft_edge) {
    if (params->shape == CONFINER_BOX) {
        return camrig_v3(confiner_limit_signed(point.x, params->size.x / 2, soft_edge),
                         confiner_limit_signed(point.y, params->size.y / 2, soft_edge),
                         confiner_limit_signed(point.z, params->size.z / 2, soft_edge));
    }
    double half = confiner_half_axis(params);
    if (params->shape == CONFINER_CYLINDER) {
        point.z = confiner_limit_signed(point.z, half, soft_edge);
    }
    return confiner_limit_about(camrig_v3(0, 0, camrig_clamp(point.z, -half, half)), point, params->radius, soft_edge);
}

static void confiner_apply(const camrig_stage *stage, camrig_shot *shot, double soft_edge) {
    const confiner_state *state = stage->state;
    if (!state->placed) {
        return;
    }
    camrig_vec3 local = camrig_unrotate(state->pose.rotation, camrig_sub(shot->position, state->pose.position));
    camrig_vec3 limited = confiner_limit_local(stage->params, local, soft_edge);
    if (!camrig_same_vec3(limited, local)) {
        shot->position = camrig_transform(state->pose, limited);
    }
}

static void confiner_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const confiner_params *params = stage->params;
    confiner_state *state = stage->state;
    camrig_quat turn = params->yaw == 0 ? camrig_identity() : camrig_from_angles((camrig_angles){params->yaw, 0});
    camrig_pose carrier;
    if (!camrig_is_id(params->entity)) {
        state->pose = (camrig_pose){params->centre, turn};
        state->placed = true;
    } else if (camrig_sample_object(context, params->entity, &carrier)) {
        state->pose = camrig_compose(carrier, (camrig_pose){params->offset, turn});
        state->placed = true;
    }
    cr_notice_inert(stage, context, &state->told, !state->placed,
                    "the confiner is inert: its \"entity\" was destroyed, or is an empty group");
    confiner_apply(stage, shot, params->soft_edge);
}

static void confiner_constrain(const camrig_stage *stage, const camrig_context *context, camrig_vec3 safe,
                               camrig_shot *shot) {
    (void)context;
    (void)safe;
    confiner_apply(stage, shot, 0);
}

/* A ring at each end of the axis, joined by four lines; a capsule's or sphere's rings are whole spheres. */
static void confiner_draw_round(const confiner_params *params, camrig_pose pose, const camrig_painter *painter,
                                uint32_t colour) {
    camrig_vec3 right = camrig_scale(camrig_right(pose.rotation), params->radius);
    camrig_vec3 forward = camrig_scale(camrig_forward(pose.rotation), params->radius);
    double half = confiner_half_axis(params);
    camrig_vec3 ends[] = {camrig_transform(pose, camrig_v3(0, 0, -half)),
                          camrig_transform(pose, camrig_v3(0, 0, half))};
    for (int i = 0; i < (half > 0 ? 2 : 1); i++) {
        if (params->shape == CONFINER_CYLINDER) {
            camrig_paint_circle(painter, ends[i], right, forward, colour);
        } else {
            camrig_paint_sphere(painter, ends[i], params->radius, colour);
        }
    }
    for (int i = 0; i < 4 && half > 0; i++) {
        camrig_vec3 side = camrig_scale(i % 2 ? right : forward, i < 2 ? 1 : -1);
        painter->line(painter->user, camrig_add(ends[0], side), camrig_add(ends[1], side), colour);
    }
}

static void confiner_draw(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                          const camrig_painter *painter) {
    const confiner_params *params = stage->params;
    const confiner_state *state = stage->state;
    (void)context;
    (void)shot;
    if (state->placed && params->shape == CONFINER_BOX) {
        camrig_paint_box(painter, state->pose, params->size, CR_COLOUR_LIMIT);
    } else if (state->placed) {
        confiner_draw_round(params, state->pose, painter, CR_COLOUR_LIMIT);
    }
}

static const char *const confiner_shapes[] = {"box", "sphere", "capsule", "cylinder", NULL};

static const camrig_field confiner_fields[] = {
    {CAMRIG_FIELD(confiner_params, shape, CHOICE), .choices = confiner_shapes,
     .help = "The shape of the volume. A capsule or cylinder stands upright."},
    {CAMRIG_FIELD(confiner_params, size, EXTENT), .unit = "m", .initial = {CAMRIG_VECTOR(20, 20, 20)},
     .shown_when = "shape=box", .help = "The box's whole length along each axis."},
    {CAMRIG_FIELD(confiner_params, radius, LENGTH), .unit = "m", .max = 1e9, .initial = {CAMRIG_NUMBER(10)},
     .shown_when = "shape=sphere|capsule|cylinder", .help = "The radius of a round shape."},
    {CAMRIG_FIELD(confiner_params, height, LENGTH), .unit = "m", .max = 1e9, .initial = {CAMRIG_NUMBER(30)},
     .shown_when = "shape=capsule|cylinder", .help = "From end to end, with a capsule's caps."},
    {CAMRIG_FIELD(confiner_params, centre, POINT), .unit = "m", .help = "Where the volume is, if it has no entity."},
    {CAMRIG_FIELD(confiner_params, entity, REFERENCE), .kinds = 1U << CAMRIG_OBJECT_ENTITY | 1U << CAMRIG_OBJECT_GROUP,
     .help = "An entity or group that carries the volume and turns it."},
    {CAMRIG_FIELD(confiner_params, offset, OFFSET), .unit = "m",
     .help = "Where the volume is on its entity, in the entity's own axes."},
    {CAMRIG_FIELD(confiner_params, yaw, NUMBER), .unit = "deg", .min = -360, .max = 360, .shown_when = "shape=box",
     .help = "Turns the box about its up."},
    {CAMRIG_FIELD(confiner_params, soft_edge, LENGTH), .unit = "m", .max = 1e6,
     .help = "The camera starts to slow this far from the surface; 0 for a hard stop."},
};

static const camrig_field confiner_state_fields[] = {
    {.name = "centre",
     .kind = CAMRIG_FIELD_POINT,
     .offset = offsetof(confiner_state, pose.position),
     .help = "Where the volume is."},
    {.name = "rotation",
     .kind = CAMRIG_FIELD_ROTATION,
     .offset = offsetof(confiner_state, pose.rotation),
     .help = "How it is turned."},
    {CAMRIG_FIELD(confiner_state, placed, BOOL)},
    {CAMRIG_FIELD(confiner_state, told, BOOL)},
};

const camrig_stage_type *cr_confine_volume_stage(void) {
    static const camrig_stage_type type = {
        .name = "confine_volume",
        .help = "Keeps the camera inside a box, sphere, capsule or cylinder, which an entity may carry.",
        .phase = CAMRIG_PHASE_CONFINE,
        .params = {CAMRIG_TABLE(confiner_params, confiner_fields)},
        .state = {CAMRIG_TABLE(confiner_state, confiner_state_fields)},
        .evaluate = confiner_evaluate,
        .constrain = confiner_constrain,
        .draw = confiner_draw,
    };
    return &type;
}
