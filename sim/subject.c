#include "subject.h"

#include <string.h>

/* A subject often stands on the floor, which must not count as hiding it. */
#define SUBJECT_MARGIN 0.1

/* The camera's entity or group, or else its view's. */
static camrig_id find_target(camrig_world *world, camrig_id camera, int view) {
    camrig_id target = {0, 0};
    const camrig_id owners[] = {camera, camrig_view_id(world, view)};
    for (size_t i = 0; i < 2 && !camrig_is_id(target); i++) {
        camrig_value *name = camrig_get(world, owners[i], "target", NULL);
        if (name && name->kind == CAMRIG_VALUE_TEXT) {
            target = camrig_find(world, CAMRIG_OBJECT_ENTITY, name->text);
            target = camrig_is_id(target) ? target : camrig_find(world, CAMRIG_OBJECT_GROUP, name->text);
        }
        camrig_free_value(world, name);
    }
    return target;
}

static bool has_fixed_facing(camrig_world *world, camrig_id camera) {
    camrig_orbit orbit;
    camrig_value *aim = camrig_get(world, camera, "aim", NULL);
    bool unaimed = aim && aim->kind == CAMRIG_VALUE_NULL;
    camrig_free_value(world, aim);
    return unaimed && camrig_get_orbit(world, camrig_as_camera(camera), &orbit) != CAMRIG_OK;
}

sim_subject sim_find_subject(camrig_world *world, camrig_id camera, int view) {
    sim_subject subject = {.camera = camera, .target = find_target(world, camera, view)};
    camrig_value *body = camrig_get(world, camera, "body", NULL);
    const camrig_value *type = body ? camrig_member(body, "type") : NULL;
    if (type && strcmp(type->text, "shoulder") == 0) {
        const camrig_value *relative = camrig_member(body, "offset_relative");
        subject.kind = SIM_OVER_SHOULDER;
        subject.offset_relative = relative && relative->number != 0;
        camrig_get_vector(world, camera, "body.offset", &subject.offset);
    } else if (has_fixed_facing(world, camera)) {
        subject.kind = SIM_FIXED_FACING;
    }
    camrig_free_value(world, body);
    return subject;
}

static bool is_hidden(camrig_world *world, camrig_vec3 eye, camrig_vec3 subject) {
    double margin = SUBJECT_MARGIN * camrig_get_axes(world).units_per_metre;
    double distance = camrig_distance(eye, subject);
    if (distance <= margin) {
        return false;
    }
    camrig_sweep ray = {eye, camrig_lerp(eye, subject, 1 - margin / distance), 0, {.mask = UINT32_MAX}};
    camrig_hit hit;
    return camrig_sweep_sphere(world, &ray, &hit);
}

/* The near and far planes do not count: this measures the framing. */
static bool is_off_screen(const camrig_world *world, int view, camrig_vec3 subject) {
    camrig_screen_point seen = camrig_world_to_screen(world, view, subject);
    return seen.depth < 0 || seen.x < 0 || seen.x > 1 || seen.y < 0 || seen.y > 1;
}

typedef struct {
    const sim_subject *subject;
    camrig_world *world;
    int view;
    camrig_quat frame;
    sim_sighting found;
} sight_job;

static void sight_point(sight_job *job, camrig_vec3 point) {
    sim_sighting *found = &job->found;
    found->seen = true;
    camrig_vec3 eye = camrig_get_view(job->world, job->view).position;
    /* A camera that a wall has put right over its subject looks ahead, on purpose. */
    bool overhead = camrig_distance(eye, point) < camrig_get_axes(job->world).units_per_metre;
    found->hidden = found->hidden || is_hidden(job->world, eye, point);
    found->off_screen = found->off_screen || (!overhead && is_off_screen(job->world, job->view, point));
}

static void sight_closeness(sight_job *job, camrig_id entity) {
    camrig_closeness closeness = camrig_get_closeness(job->world, job->view, (camrig_entity){entity});
    job->found.inside |= closeness.inside;
    job->found.distance =
        camrig_min(job->found.distance, closeness.distance / camrig_get_axes(job->world).units_per_metre);
}

static void sight_entity(sight_job *job, camrig_id entity) {
    camrig_pose pose;
    if (camrig_is_id(entity) && camrig_get_entity_pose(job->world, (camrig_entity){entity}, &pose) == CAMRIG_OK) {
        pose.rotation = job->subject->offset_relative ? pose.rotation : job->frame;
        sight_point(job, camrig_transform(pose, job->subject->offset));
        sight_closeness(job, entity);
    }
}

static void sight_members(sight_job *job, camrig_id group) {
    camrig_value *members = camrig_get(job->world, group, "members", NULL);
    for (size_t i = 0; members && i < members->count; i++) {
        const camrig_value *name = camrig_member(&members->items[i], "entity");
        if (name->kind == CAMRIG_VALUE_TEXT && camrig_member(&members->items[i], "weight")->number > 0) {
            sight_entity(job, camrig_find(job->world, CAMRIG_OBJECT_ENTITY, name->text));
        }
    }
    camrig_free_value(job->world, members);
}

sim_sighting sim_sight_subject(const sim_subject *subject, camrig_world *world, int view) {
    sight_job job = {subject, world, view, .found.distance = HUGE_VAL};
    camrig_camera_state state;
    if (camrig_get_camera(world, camrig_in_view(camrig_as_camera(subject->camera), view), &state) != CAMRIG_OK ||
        (!state.has_look_at && subject->kind == SIM_LOOK_AT_ONLY)) {
        return job.found;
    }
    job.frame = state.frame;
    if (camrig_kind_of(world, subject->target) == CAMRIG_OBJECT_GROUP) {
        sight_members(&job, subject->target);
    } else if (state.has_look_at && subject->kind != SIM_OVER_SHOULDER) {
        sight_point(&job, state.look_at);
        sight_closeness(&job, subject->target);
    } else {
        sight_entity(&job, subject->target);
    }
    return job.found;
}
