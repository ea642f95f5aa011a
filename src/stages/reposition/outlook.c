#include "stages/reposition/outlook.h"
#include "math/vectors.h"

/* The boom as it is, and at even times up to the horizon. */
enum { OUTLOOK_MOMENTS = 5 };

/* Metres a second at which pulling in is comfortable, and the seconds that it takes to get going. */
#define OUTLOOK_COMFORT 3
#define OUTLOOK_REACTION 0.15
/* Seconds that it gives itself for what is already in the way. */
#define OUTLOOK_SOONEST 0.07
/* Degrees. A fast turn rarely lasts, so it is forecast no farther. */
#define OUTLOOK_MOST_TURN 60
/* The sine of the angle at which a boom meets a surface: up to the first it lies along it, past the second it does not.
 */
#define OUTLOOK_GRAZING 0.4
#define OUTLOOK_STEEP 0.65
/* Metres that a bend may move the end of a long boom. */
#define OUTLOOK_WIDEST_BEND 1.4
/* Metres of boom that a bend must win for each unit of its size, which is about a radian. */
#define OUTLOOK_BEND_PRICE 2
/* The widest post, in metres, that may pass between the camera and the anchor, and the seconds that it may take. */
#define OUTLOOK_POST 0.35
#define OUTLOOK_LONGEST_HIDING 0.25
/* Metres. A shorter boom is quickly pulled in, and leaves out the last moment. */
#define OUTLOOK_SHORT_BOOM 3.5
/* Metres. A forecast that moves the boom less than this is not worth its casts. */
#define OUTLOOK_STILL 0.05

typedef struct {
    camrig_vec3 anchor, arm;
    double time;
    double free;    /* how far the probe gets; negative if it meets nothing */
    double resting; /* that less the margin, or the whole length */
    camrig_vec3 normal;
} outlook_moment;

camrig_vec3 cr_bend_arm(camrig_vec3 arm, camrig_vec3 bend) {
    if (cr_is_zero(bend)) {
        return arm;
    }
    double length = camrig_length(arm);
    return camrig_scale(camrig_normalize(camrig_add_scaled(arm, bend, length), camrig_v3(0, 0, 0)), length);
}

/* The margin is measured square to a wall, up to 45 degrees. It gives way where it would take most of the boom. */
static void outlook_sweep(const cr_outlook *outlook, outlook_moment *moment) {
    const double least_cosine = 0.7;
    double length = camrig_length(moment->arm);
    double swept = length + outlook->margin / least_cosine;
    camrig_hit hit;
    moment->free = -1;
    moment->resting = length;
    if (cr_probe_cast(outlook->probe, moment->anchor, camrig_add_scaled(moment->anchor, moment->arm, swept / length),
                      &hit)) {
        double cosine = camrig_max(-camrig_dot(hit.normal, moment->arm) / length, least_cosine);
        moment->free = hit.fraction * swept;
        moment->resting = camrig_min(moment->free - camrig_min(outlook->margin / cosine, moment->free / 3), length);
        moment->normal = hit.normal;
    }
}

static void outlook_at(const cr_outlook *outlook, double time, double stop_time, outlook_moment *moment) {
    double turn = camrig_clamp(outlook->turn_rate * time, -OUTLOOK_MOST_TURN, OUTLOOK_MOST_TURN);
    *moment = (outlook_moment){
        camrig_add_scaled(outlook->anchor, outlook->velocity, camrig_min(time, stop_time)),
        turn == 0 ? outlook->arm : camrig_rotate(camrig_axis_angle(outlook->up, turn), outlook->arm), .time = time};
    outlook_sweep(outlook, moment);
}

/* The length that a moment allows now. */
static double outlook_allows(const outlook_moment *moment) {
    return moment->resting + OUTLOOK_COMFORT * camrig_max(moment->time - OUTLOOK_REACTION, 0);
}

static int outlook_tightest(const outlook_moment *moments, int first, int count) {
    int tightest = first;
    for (int i = first + 1; i < count; i++) {
        tightest = outlook_allows(&moments[i]) < outlook_allows(&moments[tightest]) ? i : tightest;
    }
    return tightest;
}

/* The slowest steady pulling in that is in time for every moment. */
static double outlook_urgency(const cr_outlook *outlook, const outlook_moment *moments, int first, int count) {
    double speed = 0;
    for (int i = first; i < count; i++) {
        double time = camrig_max(moments[i].time - OUTLOOK_REACTION, OUTLOOK_SOONEST);
        speed = camrig_max(speed, (outlook->length - moments[i].resting) / time);
    }
    return speed;
}

/* When the anchor will meet a wall, which its owner will not walk through. */
static double outlook_stop_time(const cr_outlook *outlook, double horizon) {
    camrig_vec3 end = camrig_add_scaled(outlook->anchor, outlook->velocity, horizon);
    camrig_hit hit;
    if (camrig_distance(outlook->anchor, end) < OUTLOOK_STILL ||
        !cr_probe_cast(outlook->probe, outlook->anchor, end, &hit)) {
        return horizon;
    }
    return camrig_max(
        hit.fraction * horizon - outlook->probe.radius / (camrig_length(outlook->velocity) + CAMRIG_TOUCH), 0);
}

/* Lays the boom along a surface that it only grazes, or lowers it to level under one that it meets squarely. */
static camrig_vec3 outlook_choose_bend(const cr_outlook *outlook, const outlook_moment *moment) {
    double length = camrig_length(moment->arm);
    double most = camrig_min(camrig_tan(outlook->max_bend), OUTLOOK_WIDEST_BEND / length);
    double sine = -camrig_dot(moment->normal, moment->arm) / length;
    if (sine >= OUTLOOK_STEEP) {
        return camrig_scale(outlook->up, -camrig_clamp(camrig_dot(moment->arm, outlook->up) / length, 0, most));
    }
    double touching = camrig_min(moment->free / length, 1) * sine;
    double spare = camrig_min(camrig_min(sine - touching, outlook->margin / length), touching);
    double fade = camrig_min((OUTLOOK_STEEP - sine) / (OUTLOOK_STEEP - OUTLOOK_GRAZING), 1);
    return camrig_scale(moment->normal, camrig_min(sine - touching + spare, most * fade));
}

/* Takes the bend, and rewrites the moments for it, if it wins more length than it costs. */
static camrig_vec3 outlook_try_bend(const cr_outlook *outlook, outlook_moment *moments, int first, int count) {
    int tightest = outlook_tightest(moments, first, count);
    camrig_vec3 bend = outlook_choose_bend(outlook, &moments[tightest]);
    double to_beat = outlook_allows(&moments[tightest]) + OUTLOOK_BEND_PRICE * camrig_length(bend);
    if (cr_is_zero(bend) || to_beat >= camrig_length(outlook->arm)) {
        return camrig_v3(0, 0, 0);
    }
    outlook_moment bent[OUTLOOK_MOMENTS];
    for (int tried = 0; tried < count - first; tried++) {
        int i = first + (tightest - first + tried) % (count - first);
        bent[i] = moments[i];
        bent[i].arm = cr_bend_arm(bent[i].arm, bend);
        if (OUTLOOK_COMFORT * (bent[i].time - OUTLOOK_REACTION) < camrig_length(outlook->arm)) {
            outlook_sweep(outlook, &bent[i]);
        }
        if (outlook_allows(&bent[i]) <= to_beat) {
            return camrig_v3(0, 0, 0);
        }
    }
    for (int i = first; i < count; i++) {
        moments[i] = bent[i];
    }
    return bend;
}

static bool outlook_blocks(const cr_outlook *outlook, const outlook_moment *moment) {
    return moment->free >= 0 && moment->free < outlook->length;
}

static bool outlook_has_way_to(const cr_outlook *outlook, const outlook_moment *clear) {
    camrig_vec3 end = camrig_add_scaled(clear->anchor, clear->arm, outlook->length / camrig_length(clear->arm));
    return cr_probe_is_free(outlook->probe, outlook->camera, end);
}

/* A post that goes by slowly blocks several moments, though it hides little. So this looks where the boom will be once
 * it has moved a post's width past the first contact. If that is clear, it becomes the only moment. */
static bool outlook_passes_post(const cr_outlook *outlook, outlook_moment *moments, int count) {
    const outlook_moment *first = moments;
    while (!outlook_blocks(outlook, first)) {
        first++;
    }
    camrig_vec3 along = camrig_normalize(first->arm, outlook->up);
    camrig_vec3 swing = camrig_scale(camrig_cross(outlook->up, along), outlook->turn_rate * (CAMRIG_PI / 180));
    double speed = camrig_length(camrig_cross(camrig_add_scaled(outlook->velocity, swing, first->free), along));
    if (speed < OUTLOOK_POST / OUTLOOK_LONGEST_HIDING) {
        return false;
    }
    double crossing = (OUTLOOK_POST + 2 * outlook->probe.radius) / speed;
    outlook_moment beyond;
    outlook_at(outlook, first->time + crossing, INFINITY, &beyond);
    if (outlook_blocks(outlook, &beyond) || !outlook_has_way_to(outlook, &beyond)) {
        return false;
    }
    moments[count - 1] = beyond;
    return true;
}

/* The first moment that counts. Those before it are blocked only briefly, by something that the camera will miss. */
static int outlook_skip_passing(const cr_outlook *outlook, outlook_moment *moments, int count) {
    int skipped = 0;
    int run = 0;
    for (int i = 0; i < count && run <= 1; i++) {
        if (outlook_blocks(outlook, &moments[i])) {
            run++;
        } else if (run > 0) {
            skipped = i;
            run = 0;
        }
    }
    if (run > 1 && skipped == 0) {
        return outlook_passes_post(outlook, moments, count) ? count - 1 : 0;
    }
    return skipped > 0 && outlook_has_way_to(outlook, &moments[skipped]) ? skipped : 0;
}

static bool outlook_is_still(const cr_outlook *outlook) {
    double swing = fabs(outlook->turn_rate) * (CAMRIG_PI / 180) * camrig_length(outlook->arm);
    return (camrig_length(outlook->velocity) + swing) * outlook->horizon < OUTLOOK_STILL;
}

/* Returns how many there are. In the open, earlier looks have covered the time between now and the horizon. */
static int outlook_sweep_moments(const cr_outlook *outlook, outlook_moment *moments) {
    outlook_at(outlook, 0, 0, &moments[0]);
    if (outlook_is_still(outlook)) {
        return 1;
    }
    int count = camrig_length(outlook->arm) < OUTLOOK_SHORT_BOOM ? OUTLOOK_MOMENTS - 1 : OUTLOOK_MOMENTS;
    double stride = outlook->horizon / (OUTLOOK_MOMENTS - 1);
    double horizon = stride * (count - 1);
    outlook_moment last = {.free = 0};
    if (outlook->was_open && moments[0].free < 0) {
        outlook_at(outlook, horizon, horizon, &last);
        if (last.free < 0) {
            return 1;
        }
    }
    double stop_time = outlook_stop_time(outlook, horizon);
    for (int i = 1; i < count; i++) {
        bool known = i == count - 1 && last.time > 0 && stop_time == horizon;
        if (known) {
            moments[i] = last;
        } else {
            outlook_at(outlook, stride * i, stop_time, &moments[i]);
        }
    }
    return count;
}

cr_allowance cr_find_allowance(const cr_outlook *outlook) {
    double length = camrig_length(outlook->arm);
    if (length < CAMRIG_TOUCH) {
        return (cr_allowance){length, .open = true};
    }
    outlook_moment moments[OUTLOOK_MOMENTS];
    int count = outlook_sweep_moments(outlook, moments);
    int first = outlook_skip_passing(outlook, moments, count);
    cr_allowance allowance = {.passing = first > 0, .open = true};
    for (int i = 0; i < count; i++) {
        allowance.open = allowance.open && moments[i].free < 0;
    }
    if (count > 1 && first < count - 1 && !outlook_blocks(outlook, &moments[count - 2])) {
        count--; /* What only the last moment meets may yet prove to be passing. */
    }
    if (outlook_allows(&moments[outlook_tightest(moments, first, count)]) < length) {
        allowance.bend = outlook_try_bend(outlook, moments, first, count);
    }
    allowance.length = camrig_min(outlook_allows(&moments[outlook_tightest(moments, first, count)]), length);
    allowance.speed = outlook_urgency(outlook, moments, first, count);
    return allowance;
}
