/* How good each view of a run is. Everything is in metres, seconds and degrees, whatever the scene's units. */
#ifndef SIM_QUALITY_H
#define SIM_QUALITY_H

#include "jumps.h"

typedef enum sim_measure {
    SIM_CLEARANCE,
    SIM_HIDDEN,
    SIM_OFF_SCREEN,
    SIM_SPEED,
    SIM_TURN_RATE,
    SIM_JERK,
    SIM_CUTS,
    SIM_CASTS,
    SIM_PEAK_CASTS,
    SIM_JUMPS,
    SIM_WORST_JUMP,
    SIM_SUBJECT_DISTANCE,
    SIM_INSIDE,
    SIM_MEASURE_COUNT
} sim_measure;

typedef struct sim_measure_info {
    const char *key;   /* in the JSON report */
    const char *label; /* for people */
    const char *unit;  /* "%" for a share, whose value is from 0 to 1 */
    int decimals;
    const char *needs; /* why it may have no value */
    bool is_least;     /* lower is worse */
    bool is_tally;     /* of bad frames, so its time is that of the first */
} sim_measure_info;

typedef struct sim_reading {
    double value; /* NaN where there was nothing to measure */
    double time;  /* of the worst frame, or of the first bad one; else NaN */
} sim_reading;

typedef struct sim_view_quality {
    sim_reading readings[SIM_MEASURE_COUNT]; /* of the run so far */
    double now[SIM_MEASURE_COUNT];           /* of the last frame, for graphs; NaN where there is none */

    /* The rest is working state. */
    camrig_pose pose;
    camrig_vec3 differences[2]; /* the last first and second divided differences of the position */
    double steps[2];            /* the last two frames' lengths */
    int history;                /* frames with a length since the last cut */
    double sums[SIM_MEASURE_COUNT];
    double timed[SIM_MEASURE_COUNT]; /* the seconds that a share is of */
    sim_subject subject;
    sim_jump_watch jump_watch;
    size_t actions_seen;
} sim_view_quality;

/* Start it as {0}. */
typedef struct sim_quality {
    sim_view_quality views[CAMRIG_MAX_VIEWS];
    int view_count;
    bool exact_clearance; /* set it to have `now` hold the clearance of every frame, which takes longer */
} sim_quality;

sim_measure_info sim_describe_measure(sim_measure measure);
/* Call it after every step. */
void sim_measure_frame(sim_quality *quality, const sim_scene *scene);
/* The JSON report, for camrig_free_tree; NULL if memory runs out. */
camrig_value *sim_report(const sim_quality *quality, const sim_scene *scene);

#endif
