#include "level.h"

const level_style level_house = {.cell = 6,
                                 .height = 2.8,
                                 .thickness = 0.2,
                                 .door_width = 1.3,
                                 .door_height = 2.2,
                                 .wall_share = 0.4,
                                 .door_share = 0.45,
                                 .roof_share = 0.7,
                                 .pillar_share = 0.1,
                                 .widest_pillar = 0.6};
const level_style level_corridors = {.cell = 3, .height = 3.5, .thickness = 0.5, .wall_share = 0.8, .roof_share = 0.5};
const level_style level_ruins = {.cell = 8,
                                 .height = 4,
                                 .thickness = 0.6,
                                 .door_width = 2,
                                 .door_height = 2.6,
                                 .wall_share = 0.15,
                                 .door_share = 0.2,
                                 .roof_share = 0.1,
                                 .pillar_share = 0.6,
                                 .widest_pillar = 1.4};
const level_style level_streets = {.cell = 24,
                                   .height = 4.5,
                                   .thickness = 8,
                                   .door_width = 9,
                                   .door_height = 3,
                                   .wall_share = 0.4,
                                   .door_share = 0.15,
                                   .roof_share = 0.1,
                                   .pillar_share = 0.3,
                                   .widest_pillar = 0.5};

static void add_block(level *made, camrig_vec3 foot, double yaw, camrig_vec3 size) {
    cr_assert_lt(made->count, LEVEL_MAX_BLOCKS);
    camrig_pose pose = {camrig_add(foot, camrig_v3(0, 0, size.z / 2)), camrig_from_angles((camrig_angles){yaw, 0})};
    made->blocks[made->count++] = (level_block){pose, camrig_scale(size, 0.5)};
}

static camrig_vec3 along(int axis, double length) { return camrig_v3(axis ? 0 : length, axis ? length : 0, 0); }

/* These stand across `axis`. */
static void add_wall(level *made, const level_style *style, camrig_vec3 middle, int axis, double length) {
    add_block(made, middle, 90.0 * axis, camrig_v3(style->thickness, length + style->thickness, style->height));
}

static void add_doorway(level *made, const level_style *style, camrig_vec3 middle, int axis) {
    double jamb = (style->cell - style->door_width - style->thickness) / 2;
    for (int side = -1; side <= 1; side += 2) {
        add_wall(made, style, camrig_add(middle, along(!axis, side * (style->cell - jamb) / 2)), axis, jamb);
    }
    middle.z = style->door_height;
    add_block(made, middle, 90.0 * axis,
              camrig_v3(style->thickness, style->door_width, style->height - style->door_height));
}

static void add_ground_and_outer_walls(level *made, const level_style *style, double side) {
    camrig_vec3 middle = {side / 2, side / 2, 0};
    add_block(made, camrig_add(middle, camrig_v3(0, 0, -1)), 0, camrig_v3(side + 20, side + 20, 1));
    for (int wall = 0; wall < 4; wall++) {
        add_wall(made, style, camrig_add(middle, along(wall % 2, wall < 2 ? side / 2 : -side / 2)), wall % 2, side);
    }
}

static void add_roof(level *made, camrig_vec3 centre, double side, double height) {
    add_block(made, camrig_v3(centre.x, centre.y, height), 0, camrig_v3(side, side, 0.3));
}

static void furnish(level *made, const level_style *style, camrig_vec3 centre, test_rng *rng) {
    if (test_chance(rng, style->roof_share)) {
        add_roof(made, centre, style->cell, style->height);
    }
    for (int quarter = 0; quarter < 4; quarter++) {
        double x = test_uniform(rng, 0.2, 0.3) * style->cell * (quarter % 2 ? 1 : -1);
        double y = test_uniform(rng, 0.2, 0.3) * style->cell * (quarter / 2 ? 1 : -1);
        double width = test_uniform(rng, 0.2, style->widest_pillar);
        if (test_chance(rng, style->pillar_share)) {
            add_block(made, camrig_add(centre, camrig_v3(x, y, 0)), test_uniform(rng, 0, 90),
                      camrig_v3(width, width, style->height));
        }
    }
}

static bool has_next(int cell, int axis) { return (axis ? cell / LEVEL_SIDE : cell % LEVEL_SIDE) < LEVEL_SIDE - 1; }
static int stride(int axis) { return axis ? LEVEL_SIDE : 1; }

/* One way onward from each cell is never walled up, which joins them all to the last. */
static void add_edges(level *made, const level_style *style, int cell, test_rng *rng) {
    int way_on = has_next(cell, 0) && has_next(cell, 1) ? (int)test_below(rng, 2) : has_next(cell, 1);
    for (int axis = 0; axis < 2; axis++) {
        camrig_vec3 middle = camrig_add(level_centre(made, cell), along(axis, style->cell / 2));
        double draw = test_uniform(rng, axis == way_on ? style->wall_share : 0, 1);
        made->passable[cell][axis] = has_next(cell, axis) && draw >= style->wall_share;
        if (has_next(cell, axis) && draw < style->wall_share) {
            add_wall(made, style, middle, axis, style->cell);
        } else if (has_next(cell, axis) && draw < style->wall_share + style->door_share) {
            add_doorway(made, style, middle, axis);
        }
    }
}

void level_generate(level *made, const level_style *style, test_rng *rng) {
    *made = (level){.cell = style->cell};
    add_ground_and_outer_walls(made, style, LEVEL_SIDE * style->cell);
    for (int cell = 0; cell < LEVEL_CELLS; cell++) {
        add_edges(made, style, cell, rng);
        furnish(made, style, level_centre(made, cell), rng);
    }
}

void level_make_room(level *made, double side, double height) {
    *made = (level){.cell = side};
    add_ground_and_outer_walls(made, &(level_style){.height = height, .thickness = 0.4}, side);
    add_roof(made, level_centre(made, 0), side, height);
}

int level_cell_at(const level *map, camrig_vec3 point) {
    return (int)camrig_clamp(point.x / map->cell, 0, LEVEL_SIDE - 1) +
           LEVEL_SIDE * (int)camrig_clamp(point.y / map->cell, 0, LEVEL_SIDE - 1);
}

camrig_vec3 level_centre(const level *map, int cell) {
    int row = cell / LEVEL_SIDE;
    return camrig_v3((cell % LEVEL_SIDE + 0.5) * map->cell, (row + 0.5) * map->cell, 0);
}

int level_pick_neighbour(const level *map, int cell, int avoided, test_rng *rng) {
    for (int tries = 0; tries < 100; tries++) {
        int axis = (int)test_below(rng, 2);
        int other = cell + (test_chance(rng, 0.5) ? stride(axis) : -stride(axis));
        if (other >= 0 && map->passable[other < cell ? other : cell][axis] && (other != avoided || tries > 12)) {
            return other;
        }
    }
    return cell;
}

void level_add_as_boxes(const level *map, camrig_world *world) {
    camrig_axes axes = camrig_get_axes(world);
    for (const level_block *block = map->blocks; block < map->blocks + map->count; block++) {
        camrig_vec3 half = camrig_export_point(axes, block->half);
        half = camrig_v3(fabs(half.x), fabs(half.y), fabs(half.z));
        camrig_pose pose = camrig_export_pose(axes, block->pose);
        camrig_collider box = camrig_add_box(world, camrig_scale(half, -1), half, 1);
        assert_ok(world, camrig_set_collider_pose(world, box, pose.position, pose.rotation));
    }
}

camrig_mesh level_as_mesh(const level *map, camrig_axes axes) {
    static const uint32_t faces[36] = {0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4,
                                       2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5};
    static float vertices[LEVEL_MAX_BLOCKS * 8 * 3];
    static uint32_t indices[LEVEL_MAX_BLOCKS * 36];
    for (size_t i = 0; i < 8 * map->count; i++) {
        camrig_vec3 half = map->blocks[i / 8].half;
        camrig_vec3 corner = {i & 1U ? half.x : -half.x, i & 2U ? half.y : -half.y, i & 4U ? half.z : -half.z};
        corner = camrig_export_point(axes, camrig_transform(map->blocks[i / 8].pose, corner));
        vertices[3 * i] = (float)corner.x;
        vertices[3 * i + 1] = (float)corner.y;
        vertices[3 * i + 2] = (float)corner.z;
    }
    for (size_t i = 0; i < 36 * map->count; i++) {
        indices[i] = (uint32_t)(i / 36 * 8) + faces[i % 36];
    }
    return (camrig_mesh){vertices, 8 * map->count, indices, 12 * map->count, .layers = 1};
}
