/* A random game: a level, wandering entities, a few random rigs, and things that happen to them on each beat.
 * All of it follows from the seed and the time, so it can be played at any frame rate. */
#ifndef SOAK_TRIAL_H
#define SOAK_TRIAL_H

#include "oracle.h"
#include "support.h"

enum { TRIAL_CAMERAS = 3, TRIAL_BEATS = 32, TRIAL_WALKERS = 2 };

/* Seconds. */
#define TRIAL_BEAT 0.25

typedef enum trial_kind {
    TRIAL_OPEN,    /* no level */
    TRIAL_WALLED,  /* a level that leaves the walkers room; every camera has collision */
    TRIAL_BURIED,  /* the same, but they walk through walls */
    TRIAL_EXTREME, /* a level, and fields that are huge, tiny or at the end of their range */
    TRIAL_KINDS
} trial_kind;

typedef struct trial {
    uint64_t seed;
    trial_kind kind;
    test_memory memory;
    camrig_world *world;
    oracle level;
    camrig_entity walkers[TRIAL_WALKERS];
    camrig_group party;
    camrig_camera cameras[TRIAL_CAMERAS];
    char collisions[TRIAL_CAMERAS][16]; /* the paths of their collision stages */
    bool handled;                       /* the script also works the view's input and the hero's carrier */
    double time;
    int beats;       /* that have been acted on */
    const char *act; /* what the last beat began with */
} trial;

void trial_open(trial *game, uint64_t seed);
/* Asserts that nothing leaked. */
void trial_close(trial *game);
/* The cameras and blends as JSON, on stderr. */
void trial_print(const trial *game);

camrig_pose trial_walker_pose(uint64_t seed, int walker, double time);
/* Makes the calls of the beat that the game is on, unless it has made them. */
void trial_act(trial *game);
/* Steps to `time`, which must not be past the next beat. A step with a length acts first. */
camrig_view trial_step(trial *game, double time);

/* For a longer run, or one seed: CAMRIG_SOAK=FIRST,COUNT test_soak */
typedef struct trial_seeds {
    uint64_t first, end;
} trial_seeds;

trial_seeds trial_choose_seeds(uint64_t usual_count);

enum { SCHEDULE_MOST_TICKS = 8192 };

/* When each tick ends. */
typedef struct schedule {
    double times[SCHEDULE_MOST_TICKS];
    size_t count;
} schedule;

/* Ticks of `shortest` to `longest` seconds, which also stop at each beat. */
void schedule_fill(schedule *ticks, uint64_t seed, double shortest, double longest);

/* Seconds. Nothing that is continuous gets far in this time. */
#define SOAK_INSTANT 1e-7

/* A pop is a change that stays as the tick is cut shorter. Returns whether the tick to `end` has one, and if so prints
 * where it began. Otherwise it leaves the game as it was, but for having acted. */
bool soak_find_pop(trial *game, double end);
double soak_degrees(camrig_quat a, camrig_quat b);
/* How far the view moved, turned and zoomed, where 1 is the least that counts as a pop. */
double soak_change(const camrig_view *from, const camrig_view *to);

#endif
