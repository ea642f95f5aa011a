/* Where the confiners and the collision of a view and its cameras let the guard go. */
#include "director/guard.h"
#include "world/tick.h"

/* The steps aside that are tried grow from the least, in metres, to about 4 m. */
#define PASSAGE_LEAST_STEP 0.4
#define PASSAGE_STEP_GROWTH 1.6
enum { PASSAGE_STEPS = 6 };
/* Metres past the wanted position that a way round must be free for. */
#define PASSAGE_DEPTH 0.5

static camrig_vec3 passage_constrain(cr_instance *instance, bool collision, camrig_shot shot, camrig_vec3 from,
                                     camrig_vec3 to) {
    shot.position = to;
    if (instance) {
        cr_constrain(instance, collision, from, &shot);
    }
    return shot.position;
}

cr_instance *cr_guard_collider(const cr_guarding *job) {
    if (cr_has_collision(job->incoming)) {
        return job->incoming;
    }
    return job->outgoing && cr_has_collision(job->outgoing) && !job->fades ? job->outgoing : NULL;
}

/* What a camera's confiners would move a position by. They do not hold back the view's own stages. */
static camrig_vec3 passage_correction(const cr_guarding *job, cr_instance *camera, camrig_vec3 from, camrig_vec3 to) {
    to = camrig_sub(to, job->own_shift);
    return camrig_sub(passage_constrain(camera, false, *job->wanted, camrig_sub(from, job->own_shift), to), to);
}

void cr_measure_source_slack(const cr_guarding *job) {
    cr_guard *guard = job->guard;

    guard->source_slack = passage_correction(job, job->outgoing, guard->position, guard->position);
    guard->has_source_slack = true;
}

/* Collision or another confiner may have left the camera itself outside, and the view must end there. */
static camrig_vec3 passage_incoming_slack(cr_instance *camera) {
    camrig_vec3 own = camera->shot.position;
    return camrig_sub(passage_constrain(camera, false, camera->shot, camera->stable.position, own), own);
}

/* The shortest vector between the two. It is all of a correction that both ask for, and none where they pull apart. */
static camrig_vec3 passage_shared(camrig_vec3 a, camrig_vec3 b) {
    camrig_vec3 gap = camrig_sub(b, a);
    double squared = camrig_dot(gap, gap);
    return squared > 0 ? camrig_add_scaled(a, gap, camrig_clamp(-camrig_dot(a, gap) / squared, 0, 1)) : a;
}

/* In a blend only a limit that both cameras share holds, so the way from one room to the next is free. */
camrig_vec3 cr_confine_move(const cr_guarding *job, camrig_vec3 from, camrig_vec3 to) {
    bool blends = job->blend_left > 0;
    if (cr_confining_phases(job->incoming) && (!blends || (job->outgoing && cr_confining_phases(job->outgoing)))) {
        camrig_vec3 correction =
            camrig_sub(passage_correction(job, job->incoming, from, to), passage_incoming_slack(job->incoming));
        if (blends) {
            camrig_vec3 source = passage_correction(job, job->outgoing, from, to);
            correction = passage_shared(camrig_sub(source, job->guard->source_slack), correction);
        }
        to = camrig_add(to, correction);
    }
    return job->own && !camrig_same_vec3(to, job->wanted->position)
               ? passage_constrain(job->own, false, *job->wanted, from, to)
               : to;
}

camrig_vec3 cr_collide_move(const cr_guarding *job, cr_instance *collider, camrig_vec3 from, camrig_vec3 to) {
    if (job->own && !camrig_same_vec3(to, job->wanted->position)) {
        to = passage_constrain(job->own, true, *job->wanted, from, to);
    }
    return passage_constrain(collider, true, *job->wanted, from, to);
}

double cr_guard_near_plane(const cr_guarding *job) {
    cr_instance *collider = cr_guard_collider(job);
    camrig_shot shot = *job->wanted;
    shot.position = job->guard->position;
    if (collider) {
        cr_constrain(collider, true, shot.position, &shot);
    }
    return shot.lens.near_plane;
}

camrig_vec3 cr_try_move(const cr_guarding *job, camrig_vec3 from, camrig_vec3 to) {
    return cr_collide_move(job, cr_guard_collider(job), from, cr_confine_move(job, from, to));
}

bool cr_can_move(const cr_guarding *job, camrig_vec3 from, camrig_vec3 to) {
    return camrig_distance(cr_try_move(job, from, to), to) <= CR_GUARD_REACHED;
}

bool cr_find_way_round(const cr_guarding *job, camrig_vec3 home, camrig_vec3 *detour) {
    camrig_vec3 from = job->guard->position;
    camrig_vec3 way = camrig_sub(job->wanted->position, from);
    camrig_vec3 ahead = camrig_normalize(way, camrig_forward(job->wanted->rotation));
    camrig_vec3 across =
        camrig_normalize(camrig_cross(ahead, camrig_up(job->wanted->frame)), camrig_right(job->wanted->rotation));
    camrig_vec3 above = camrig_cross(across, ahead);
    across = camrig_scale(across, camrig_dot(across, camrig_sub(home, from)) < 0 ? -1 : 1);
    const camrig_vec3 sides[] = {across, camrig_scale(across, -1), above, camrig_scale(above, -1)};
    bool closed[CAMRIG_COUNT(sides)] = {false};
    double length = PASSAGE_LEAST_STEP;
    way = camrig_add_scaled(way, ahead, PASSAGE_DEPTH);
    for (int step = 0; step < PASSAGE_STEPS; step++) {
        for (size_t i = 0; i < CAMRIG_COUNT(sides); i++) {
            if (closed[i]) {
                continue;
            }
            camrig_vec3 via = cr_try_move(job, from, camrig_add_scaled(from, sides[i], length));
            if (cr_can_move(job, via, camrig_add(via, way))) {
                *detour = camrig_sub(via, from);
                return true;
            }
            closed[i] = camrig_distance(via, from) < length / 2;
        }
        length *= PASSAGE_STEP_GROWTH;
    }
    return false;
}
