#include "polygons.h"

#include <stdio.h>

polygon hall(void) { return (polygon){{{-20, -10}, {20, -10}, {20, 10}, {-20, 10}}, 4}; }

polygon l_room(void) { return (polygon){{{0, 0}, {60, 0}, {60, 20}, {24, 20}, {24, 60}, {0, 60}}, 6}; }

polygon random_star(test_rng *rng, double least, double most) {
    polygon star = {.count = 5 + test_below(rng, 20)};
    double turn = (test_chance(rng, 0.5) ? 2 : -2) * CAMRIG_PI / (double)star.count;
    for (size_t i = 0; i < star.count; i++) {
        double radius = test_uniform(rng, least, most);
        star.points[i] = (flat){radius * cos(turn * (double)i), radius * sin(turn * (double)i)};
    }
    return star;
}

const char *points_json(const polygon *room) {
    static char text[4096];
    size_t used = 0;
    for (size_t i = 0; i < room->count; i++) {
        used += (size_t)snprintf(text + used, sizeof text - used, "%c[%.17g, %.17g]", i ? ',' : '[', room->points[i].x,
                                 room->points[i].y);
    }
    snprintf(text + used, sizeof text - used, "]");
    return text;
}

/* Positive on the left of the line from a to b. */
static double side_of(flat a, flat b, flat point) {
    return ((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x)) / flat_distance(a, b);
}

static bool winds_round(const polygon *room, flat point) {
    double angle = 0;
    for (size_t i = 0; i < room->count; i++) {
        flat a = room->points[i];
        flat b = room->points[(i + 1) % room->count];
        angle += remainder(atan2(b.y - point.y, b.x - point.x) - atan2(a.y - point.y, a.x - point.x), 2 * CAMRIG_PI);
    }
    return fabs(angle) > CAMRIG_PI;
}

/* The least move that parts a wall from the quadrilateral. */
static double wall_depth(flat a, flat b, const flat corners[4]) {
    double winding = side_of(corners[0], corners[1], corners[2]) > 0 ? 1 : -1;
    double depth = INFINITY;
    double left = -INFINITY;
    double right = -INFINITY;
    for (size_t i = 0; i < 4; i++) {
        flat next = corners[(i + 1) % 4];
        depth = fmin(depth, fmax(winding * side_of(corners[i], next, a), winding * side_of(corners[i], next, b)));
        left = fmax(left, side_of(a, b, corners[i]));
        right = fmax(right, -side_of(a, b, corners[i]));
    }
    return fmin(depth, fmin(left, right));
}

double overhang(const polygon *room, const flat corners[4]) {
    flat centre = {(corners[0].x + corners[2].x) / 2, (corners[0].y + corners[2].y) / 2};
    double most = winds_round(room, centre) ? 0 : INFINITY;
    for (size_t i = 0; i < room->count; i++) {
        most = fmax(most, wall_depth(room->points[i], room->points[(i + 1) % room->count], corners));
    }
    return most;
}

flat_game start_flat_game(const polygon *room, double half_height) {
    flat_game game = {.world = test_world_in(CAMRIG_2D, 1)};
    game.hero = camrig_create_entity(game.world, "hero");
    game.camera = test_camera(game.world, "camera",
                              "{'target': 'hero', 'lens': {'projection': 'orthographic', 'half_height': %.17g},"
                              " 'body': {'type': 'follow', 'halflife': 0, 'offset': [0, 0, 10]}}",
                              half_height);
    if (room) {
        test_set(game.world, game.camera.id, "additives[+]", "{'type': 'confine_polygon', 'points': %s}",
                 points_json(room));
    }
    return game;
}

flat walk_to(const flat_game *game, flat at, double dt) {
    assert_ok(game->world, camrig_set_entity_position(game->world, game->hero, flat_vec3(at)));
    assert_ok(game->world, camrig_step(game->world, dt));
    camrig_vec3 position = camrig_get_view(game->world, 0).position;
    return (flat){position.x, position.y};
}

double view_overhang(const flat_game *game, const polygon *room) {
    camrig_view view = camrig_get_view(game->world, 0);
    double half = view.lens.orthographic ? view.lens.half_height : tan(view.lens.fov * CAMRIG_PI / 360);
    camrig_vec3 forward = camrig_rotate(view.rotation, camrig_v3(0, 0, -1));
    flat corners[4];
    for (int i = 0; i < 4; i++) {
        camrig_vec3 local = {(i == 0 || i == 3 ? half : -half) * view.aspect, i < 2 ? half : -half, 0};
        camrig_vec3 corner = camrig_rotate(view.rotation, local);
        camrig_vec3 from = view.lens.orthographic ? camrig_add(view.position, corner) : view.position;
        camrig_vec3 ray = view.lens.orthographic ? forward : camrig_add(forward, corner);
        camrig_vec3 hit = camrig_add_scaled(from, ray, -from.z / ray.z);
        corners[i] = (flat){hit.x, hit.y};
    }
    return overhang(room, corners);
}

flat along_path(const flat *path, size_t count, double distance) {
    for (size_t i = 1; i < count; i++) {
        double length = flat_distance(path[i - 1], path[i]);
        if (distance <= length) {
            return (flat){camrig_mix(path[i - 1].x, path[i].x, distance / length),
                          camrig_mix(path[i - 1].y, path[i].y, distance / length)};
        }
        distance -= length;
    }
    return path[count - 1];
}
