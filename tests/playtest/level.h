/* Generated levels: a grid of cells on flat ground, with walls, doorways, roofs and pillars. Z-up metres. */
#ifndef PLAYTEST_LEVEL_H
#define PLAYTEST_LEVEL_H

#include "support.h"

enum { LEVEL_SIDE = 6, LEVEL_CELLS = LEVEL_SIDE * LEVEL_SIDE, LEVEL_MAX_BLOCKS = 16 * LEVEL_CELLS };

typedef struct level_style {
    double cell, height, thickness;
    double door_width, door_height;
    double wall_share, door_share; /* of the edges between cells; the rest are open */
    double roof_share;             /* of the cells */
    double pillar_share;           /* of the cells' quarters */
    double widest_pillar;
} level_style;

extern const level_style level_house, level_corridors, level_ruins, level_streets;

typedef struct level_block {
    camrig_pose pose; /* of its centre */
    camrig_vec3 half;
} level_block;

typedef struct level {
    double cell;
    bool passable[LEVEL_CELLS][2]; /* toward +x and +y */
    size_t count;
    level_block blocks[LEVEL_MAX_BLOCKS];
} level;

/* Every cell can be reached from every other, along the lines between their centres. */
void level_generate(level *made, const level_style *style, test_rng *rng);
/* One bare room, with a roof at this height. */
void level_make_room(level *made, double side, double height);

int level_cell_at(const level *map, camrig_vec3 point);
camrig_vec3 level_centre(const level *map, int cell);
/* A cell that one can walk to from `cell`, and seldom `avoided`. */
int level_pick_neighbour(const level *map, int cell, int avoided, test_rng *rng);

void level_add_as_boxes(const level *map, camrig_world *world);
/* In `axes`. It lasts until the next call. */
camrig_mesh level_as_mesh(const level *map, camrig_axes axes);

#endif
