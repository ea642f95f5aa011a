/* Counts what a playtester would complain of. Z-up metres. */
#ifndef PLAYTEST_JUDGE_H
#define PLAYTEST_JUDGE_H

#include "support.h"

typedef struct judged_frame {
    camrig_pose view;
    camrig_pose open;          /* of the same camera, given the same hero and sticks in a world with no level */
    camrig_vec3 feet, forward; /* of the hero, and of the movement basis */
    double near_reach, casts;
    bool cut;
} judged_frame;

/* Start it as {0}. It adds up over games. */
typedef struct verdict {
    size_t frames;
    size_t jumps;          /* cuts, and frames in which the level adds more than 12 m/s */
    size_t in_walls;       /* frames in which the near plane reaches a surface, or the eye passes through one */
    size_t reversals;      /* frames in which the movement basis turns by more than a right angle */
    size_t inside, hidden; /* frames */
    double worst_jump, longest_hidden;
    double distance, arm_distance; /* sums: from the head to the eye, and to the end of a plain spring arm */
    double casts, peak_casts;
    double travel; /* of the hero */
    double *jerks; /* one a frame */
    char first_fault[96];
} verdict;

/* Start it with all but `solids`, `dt` and `game` as zero. */
typedef struct judge {
    camrig_world *solids;
    double dt;
    const char *game; /* its name */
    size_t frames;
    judged_frame last;
    camrig_vec3 velocity, acceleration;
    double arm, hidden_for;
} judge;

/* Fills in what view 0 says, but for its pose. `casts_before` is the world's count before the step. */
void judge_note_view(judged_frame *frame, const camrig_world *world, uint64_t casts_before);
/* Every layer of `solids` is a wall, but only the first hides the hero. */
void judge_frame(judge *self, const judged_frame *now, verdict *sum);
/* Prints the figures, holds them to the goals that every game has, and frees the jerks. */
void expect_solid_camera(verdict *sum, const char *title);

#endif
