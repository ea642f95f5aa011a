#ifndef BENCH_SHOTS_H
#define BENCH_SHOTS_H

#include "bench/game.h"

/* Gives a game without a camera the preset "dialogue", "viewer" or "strategy", and returns its frames. */
bench_side bench_start_shot(const bench_options *options, const char *preset, bench_game *game);

#endif
