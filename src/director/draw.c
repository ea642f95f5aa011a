/* Debug drawing of cameras, volumes and colliders. */
#include "camrig/debug.h"
#include "director/view.h"

enum {
    DRAW_FOCUS = 0xFFFFFF,
    DRAW_AWAKE = 0x9FB4D0,
    DRAW_ASLEEP = 0x5B6472,
    DRAW_TUG = 0xB07CF2,
    DRAW_TUG_REACH = 0x6E56A8,
    DRAW_INFLUENCE = 0x3BB8D8,
    DRAW_FIXED_COLLIDER = 0x7D8794,
    DRAW_MOVING_COLLIDER = 0xC9A66B
};

typedef struct {
    camrig_painter ours; /* takes Z-up metres */
    const camrig_painter *games;
    camrig_world *world;
    unsigned what;
} draw_job;

/* What a stage draws from nonsense does not reach the game's renderer. */
static bool draw_is_finite(camrig_vec3 point) { return camrig_dot(point, point) < 1e60; }

static void draw_line(void *user, camrig_vec3 from, camrig_vec3 to, uint32_t colour) {
    const draw_job *job = user;
    camrig_axes axes = job->world->axes;
    if (draw_is_finite(from) && draw_is_finite(to)) {
        job->games->line(job->games->user, camrig_export_point(axes, from), camrig_export_point(axes, to), colour);
    }
}

static void draw_text(void *user, camrig_vec3 position, const char *text, uint32_t colour) {
    const draw_job *job = user;
    if (job->games->text && job->what & CAMRIG_DRAW_NAMES && draw_is_finite(position)) {
        job->games->text(job->games->user, camrig_export_point(job->world->axes, position), text, colour);
    }
}

/* A short one, since the far plane would dwarf the level. */
static void draw_frustum(draw_job *job, const cr_instance *instance, uint32_t colour) {
    static const double corners[5][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    const camrig_lens *lens = &instance->shot.lens;
    camrig_pose pose = cr_final_pose(instance);
    double depth = lens->orthographic ? 1 : 0.8 / camrig_max(camrig_tan(lens->fov / 2), 1);
    double height = camrig_half_height_at(lens, depth);
    double width = height * instance->context.aspect;
    camrig_vec3 middle = {2 * lens->shift_x * width, depth, 2 * lens->shift_y * height};
    for (int i = 0; i < 4; i++) {
        camrig_vec3 corner = camrig_add(middle, camrig_v3(corners[i][0] * width, 0, corners[i][1] * height));
        camrig_vec3 next = camrig_add(middle, camrig_v3(corners[i + 1][0] * width, 0, corners[i + 1][1] * height));
        camrig_vec3 start = lens->orthographic ? camrig_v3(corner.x, 0, corner.z) : camrig_v3(0, 0, 0);
        draw_line(job, camrig_transform(pose, start), camrig_transform(pose, corner), colour);
        draw_line(job, camrig_transform(pose, corner), camrig_transform(pose, next), colour);
    }
    for (int side = -1; side <= 1; side += 2) {
        draw_line(job, camrig_transform(pose, camrig_add(middle, camrig_v3(side * 0.3 * height, 0, height))),
                  camrig_transform(pose, camrig_add(middle, camrig_v3(0, 0, 1.3 * height))), colour);
    }
}

/* A stage that has never run has nothing to show, unless it belongs to the level. */
static void draw_stages(const draw_job *job, const cr_instance *instance) {
    for (size_t i = 0; job->what & CAMRIG_DRAW_STAGES && i < instance->slot_count; i++) {
        const cr_slot *slot = &instance->slots[i];
        const camrig_stage_type *type = slot->stage.type;
        if (type->draw && slot->definition->enabled && (!slot->fresh || type->anchored)) {
            type->draw(&slot->stage, &instance->context, &instance->shot, &job->ours);
        }
    }
}

static void draw_instance(draw_job *job, const cr_instance *instance) {
    uint64_t step = job->world->step;
    bool awake = instance->ticked_in == step;
    if (!awake && !(job->what & CAMRIG_DRAW_SLEEPERS)) {
        return;
    }
    uint32_t colour = !awake ? DRAW_ASLEEP : instance->focus_in == step ? DRAW_FOCUS : DRAW_AWAKE;
    if (job->what & CAMRIG_DRAW_FRUSTA && (instance->ticked_in > 0 || !instance->rig->body)) {
        draw_frustum(job, instance, colour);
        draw_text(job, instance->shot.position, instance->camera->object.name, colour);
    }
    draw_stages(job, instance);
}

static void draw_shape(draw_job *job, const cr_volume_shape *shape, camrig_pose pose, uint32_t colour) {
    camrig_vec3 spine = camrig_scale(camrig_up(pose.rotation), cr_half_spine(shape));
    if (shape->shape == CR_BOX) {
        camrig_paint_box(&job->ours, pose, shape->size, colour);
    } else if (shape->shape != CR_HOST_SHAPE) {
        camrig_paint_capsule(&job->ours, camrig_sub(pose.position, spine), camrig_add(pose.position, spine),
                             shape->radius, colour);
    }
}

static void draw_source(draw_job *job, const cr_tug_source *source, camrig_pose pose) {
    camrig_vec3 point = camrig_transform(pose, source->offset);
    const double radii[] = {source->inner_radius, source->outer_radius};
    bool is_2d = camrig_is_2d(job->world->axes);
    for (int i = 0; i < 2; i++) {
        camrig_paint_circle(&job->ours, point, camrig_v3(radii[i], 0, 0),
                            is_2d ? camrig_v3(0, 0, radii[i]) : camrig_v3(0, radii[i], 0), DRAW_TUG_REACH);
    }
    const cr_entity *destination = cr_lookup_entity(job->world, source->destination);
    if (destination) {
        draw_line(job, point, cr_entity_pose(job->world, destination, 0).position, DRAW_TUG_REACH);
    }
}

static void draw_volumes(draw_job *job, const cr_entity *entity) {
    camrig_pose pose = cr_entity_pose(job->world, entity, 0);
    for (int kind = 0; kind < CR_VOLUME_KIND_COUNT; kind++) {
        uint32_t colour = kind == CR_TUG_VOLUMES ? DRAW_TUG : DRAW_INFLUENCE;
        if (cr_shape_of(entity, kind)) {
            draw_shape(job, cr_shape_of(entity, kind), pose, colour);
            draw_text(job, pose.position, entity->object.name, colour);
        }
    }
    if (entity->def.tug_source) {
        draw_source(job, entity->def.tug_source, pose);
    }
}

void camrig_draw_debug(camrig_world *world, const camrig_painter *painter, unsigned what) {
    draw_job job = {{draw_line, draw_text, &job}, painter, world, what};
    if (!painter || !painter->line || world->stepping) {
        return;
    }
    for (const cr_camera *camera = cr_first_camera(world); camera; camera = cr_next_camera(camera)) {
        for (int i = 0; i < cr_instances_in_use(world, camera); i++) {
            draw_instance(&job, camera->instances[i]);
        }
    }
    for (int view = 0; view < world->view_count; view++) {
        draw_stages(&job, &world->screens[view]->own);
    }
    if (what & CAMRIG_DRAW_FIXED_COLLIDERS) {
        cr_paint_colliders(world, &job.ours, false, DRAW_FIXED_COLLIDER);
    }
    if (what & CAMRIG_DRAW_MOVING_COLLIDERS) {
        cr_paint_colliders(world, &job.ours, true, DRAW_MOVING_COLLIDER);
    }
    const cr_object *entity = what & CAMRIG_DRAW_VOLUMES ? world->objects.first[CAMRIG_OBJECT_ENTITY] : NULL;
    for (; entity; entity = entity->next) {
        draw_volumes(&job, (const cr_entity *)entity);
    }
}
