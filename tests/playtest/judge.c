#include "judge.h"

#include <stdio.h>
#include <stdlib.h>

#define MOST_ADDED_SPEED 12.0
#define HEAD_HEIGHT 1.5
#define HERO_RADIUS 0.35
/* The plain spring arm that distance is compared with stops this many metres short of what its ray hits. */
#define ARM_MARGIN 0.2
#define ARM_HALFLIFE 0.15
/* Metres that a surface may be out by, as floats hold it. */
#define ROUNDING 2e-3

/* The share of a ray that is free. */
static double free_share(const judge *self, camrig_vec3 from, camrig_vec3 to) {
    camrig_hit hit = {.fraction = 1};
    camrig_sweep_sphere(self->solids, &(camrig_sweep){from, to, 0, {.mask = 1}}, &hit);
    return hit.fraction;
}

static void count_fault(const judge *self, verdict *sum, size_t *count, const char *what) {
    ++*count;
    if (!sum->first_fault[0]) {
        (void)snprintf(sum->first_fault, sizeof sum->first_fault, "first %s: %s at %.3f s", what, self->game,
                       (double)self->frames * self->dt);
    }
}

static void judge_motion(const judge *self, const judged_frame *now, verdict *sum) {
    const judged_frame *last = &self->last;
    double walked = camrig_distance(now->feet, last->feet);
    double added = camrig_distance(now->view.position, last->view.position) -
                   camrig_max(camrig_distance(now->open.position, last->open.position), walked);
    if (now->cut || added > MOST_ADDED_SPEED * self->dt + 1e-6) {
        count_fault(self, sum, &sum->jumps, now->cut ? "cut" : "jump");
        sum->worst_jump = camrig_max(sum->worst_jump, added);
    }
    if (camrig_clearance(self->solids, now->view.position, 1, UINT32_MAX) < now->near_reach - ROUNDING ||
        (!now->cut && free_share(self, last->view.position, now->view.position) < 1)) {
        count_fault(self, sum, &sum->in_walls, "wall");
    }
    if (camrig_dot(now->forward, last->forward) < 0) {
        count_fault(self, sum, &sum->reversals, "reversal");
    }
    sum->travel += walked;
}

static void judge_sight(judge *self, const judged_frame *now, verdict *sum) {
    camrig_vec3 eye = now->view.position;
    camrig_vec3 head = camrig_add(now->feet, camrig_v3(0, 0, HEAD_HEIGHT));
    camrig_vec3 spine = {head.x, head.y, camrig_clamp(eye.z, now->feet.z + HERO_RADIUS, head.z + 0.1)};
    bool hidden = free_share(self, head, eye) < 1;
    sum->inside += camrig_distance(eye, spine) < HERO_RADIUS;
    sum->hidden += hidden;
    self->hidden_for = hidden ? self->hidden_for + self->dt : 0;
    sum->longest_hidden = camrig_max(sum->longest_hidden, self->hidden_for);

    double room = free_share(self, head, now->open.position);
    room = room < 1 ? camrig_max(room - ARM_MARGIN / camrig_distance(head, now->open.position), 0) : 1;
    self->arm =
        self->frames == 1 ? room : camrig_min(room, camrig_mix(room, self->arm, exp2(-self->dt / ARM_HALFLIFE)));
    sum->arm_distance += self->arm * camrig_distance(head, now->open.position);
    sum->distance += camrig_distance(head, eye);
}

static void note_jerk(judge *self, const judged_frame *now, verdict *sum) {
    enum { CHUNK = 1 << 14 };
    camrig_vec3 velocity = camrig_scale(camrig_sub(now->view.position, self->last.view.position), 1 / self->dt);
    camrig_vec3 acceleration = camrig_scale(camrig_sub(velocity, self->velocity), 1 / self->dt);
    if (sum->frames % CHUNK == 0) {
        double *grown = realloc(sum->jerks, (sum->frames + CHUNK) * sizeof *grown);
        if (!grown) {
            abort();
        }
        sum->jerks = grown;
    }
    sum->jerks[sum->frames] = camrig_distance(acceleration, self->acceleration) / self->dt;
    self->velocity = velocity;
    self->acceleration = acceleration;
}

void judge_note_view(judged_frame *frame, const camrig_world *world, uint64_t casts_before) {
    camrig_axes axes = camrig_get_axes(world);
    camrig_view view = camrig_get_view(world, 0);
    frame->forward = camrig_import_direction(axes, camrig_get_movement_basis(world, 0).forward);
    frame->near_reach = camrig_near_reach(&view.lens, view.aspect) / axes.units_per_metre;
    frame->casts = (double)(camrig_get_cast_count(world) - casts_before);
    frame->cut = view.cut;
}

void judge_frame(judge *self, const judged_frame *now, verdict *sum) {
    /* A frame that is longer than 1/60 s is played in parts, and has their budgets. */
    double casts = now->casts / camrig_max(60 * self->dt, 1);
    if (self->frames > 0) {
        judge_motion(self, now, sum);
        judge_sight(self, now, sum);
        note_jerk(self, now, sum);
        sum->casts += casts;
        sum->frames++;
    }
    sum->peak_casts = camrig_max(sum->peak_casts, casts);
    self->last = *now;
    self->frames++;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_verdict(verdict *sum, const char *title) {
    double frames = (double)sum->frames;
    qsort(sum->jerks, sum->frames, sizeof *sum->jerks, ascending);
    printf("%-28s jumps %3zu (worst %.2f m)  in walls %2zu  reversals %2zu  inside %5.2f%%  hidden %5.2f%% (longest "
           "%.2f s)  "
           "distance kept %.2f  casts %.1f (peak %2.0f)  99%% of jerk under %6.0f m/s^3  %s\n",
           title, sum->jumps, sum->worst_jump, sum->in_walls, sum->reversals, 100 * (double)sum->inside / frames,
           100 * (double)sum->hidden / frames, sum->longest_hidden, sum->distance / sum->arm_distance,
           sum->casts / frames, sum->peak_casts, sum->jerks[sum->frames * 99 / 100], sum->first_fault);
    fflush(stdout);
}

void expect_solid_camera(verdict *sum, const char *title) {
    print_verdict(sum, title);
    cr_expect(sum->jumps + sum->in_walls + sum->reversals == 0, "%s: %s", title, sum->first_fault);
    cr_expect((double)sum->inside <= 0.003 * (double)sum->frames, "%s: too long inside the hero", title);
    cr_expect((double)sum->hidden <= 0.02 * (double)sum->frames && sum->longest_hidden <= 0.5,
              "%s: the hero is hidden too long", title);
    cr_expect(sum->peak_casts <= 24, "%s: too many casts in one frame", title);
    free(sum->jerks);
    sum->jerks = NULL;
}
