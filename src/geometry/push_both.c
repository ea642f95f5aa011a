/* Each push shows a plane that the sphere must be beyond. Going to the nearest point beyond them all settles a wedge
 * in a few rounds, where taking turns would only creep toward it. */
#include "geometry/push_out.h"

enum { BOTH_ROUNDS = 6 };

typedef struct {
    cr_pusher *push;
    void *user;
    camrig_vec3 start;
    camrig_sphere sphere; /* where it is now */
    camrig_vec3 answers[2];
    double longest; /* push */
    bool stuck;
    int count;
    cr_half_space sides[2 * BOTH_ROUNDS]; /* measured from the start */
} both_work;

static void both_ask(both_work *work, int set) {
    camrig_vec3 *answer = &work->answers[set];
    camrig_clearing clearing = work->push(work->user, set, &work->sphere, answer);
    camrig_vec3 move = camrig_sub(*answer, work->sphere.centre);
    double length = camrig_length(move);
    work->stuck |= clearing == CAMRIG_STUCK;
    work->longest = camrig_max(work->longest, length);
    if (length > CAMRIG_TOUCH / 10) {
        camrig_vec3 normal = camrig_scale(move, 1 / length);
        work->sides[work->count++] = (cr_half_space){normal, camrig_dot(normal, camrig_sub(*answer, work->start))};
    }
}

static bool both_advance(both_work *work) {
    cr_region region = {work->sides, work->count, 0, CR_PARALLEL_SINE};
    camrig_vec3 move;
    if (!cr_nearest_in_region(&region, &move) || !camrig_in_range(camrig_add(work->start, move)) ||
        camrig_length(move) > work->longest + CR_PUSH_REACH * work->sphere.radius) {
        return false;
    }
    work->sphere.centre = camrig_add(work->start, move);
    return true;
}

/* Between the two answers, or at the only one that moved. */
static camrig_vec3 both_compromise(const both_work *work, bool squeezed) {
    bool first_moved = !camrig_same_vec3(work->answers[0], work->sphere.centre);
    bool second_moved = !camrig_same_vec3(work->answers[1], work->sphere.centre);
    if (squeezed || first_moved == second_moved) {
        return camrig_lerp(work->answers[0], work->answers[1], 0.5);
    }
    return work->answers[second_moved];
}

camrig_clearing cr_push_out_of_both(cr_pusher *push, void *user, const camrig_sphere *sphere, camrig_vec3 *centre) {
    both_work work = {push, user, sphere->centre, .sphere = *sphere};
    for (int round = 0;; round++) {
        int known = work.count;
        both_ask(&work, 0);
        both_ask(&work, 1);
        if (!work.stuck && work.count == known) {
            *centre = work.sphere.centre;
            return round == 0 ? CAMRIG_CLEAR : CAMRIG_PUSHED;
        }
        if (work.stuck || round == BOTH_ROUNDS - 1 || !both_advance(&work)) {
            *centre = both_compromise(&work, !work.stuck);
            return CAMRIG_STUCK;
        }
    }
}
