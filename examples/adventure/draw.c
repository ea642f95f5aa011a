/* SDL's renderer has no depth buffer, so this cuts the boxes into tiles and paints the farthest first. */
#include "draw.h"

#include <stdlib.h>

enum { MAX_TILES = 4096 };

typedef struct Tile {
    SDL_Vertex corners[5]; /* the near plane can add one */
    int count;
    double depth;
} Tile;

typedef struct Canvas {
    const camrig_world *world;
    camrig_view view;
    int width, height, count;
    double sunk; /* added to depths, so that the ground never covers what lies on it */
    Tile tiles[MAX_TILES];
} Canvas;

static void add_corner(const Canvas *canvas, Tile *tile, camrig_vec3 point, SDL_Color colour) {
    camrig_screen_point on = camrig_world_to_screen(canvas->world, 0, point);
    SDL_FPoint pixel = {(float)(on.x * canvas->width), (float)(on.y * canvas->height)};
    tile->corners[tile->count++] = (SDL_Vertex){.position = pixel, .color = colour};
}

static double past_near_plane(const Canvas *canvas, camrig_vec3 point) {
    return camrig_world_to_screen(canvas->world, 0, point).depth - canvas->view.lens.near_plane;
}

static void add_tile(Canvas *canvas, camrig_vec3 start, camrig_vec3 u, camrig_vec3 v, SDL_Color colour) {
    camrig_vec3 points[] = {start, camrig_add(start, u), camrig_add(start, camrig_add(u, v)), camrig_add(start, v)};
    Tile tile = {.depth = canvas->sunk + camrig_distance(canvas->view.position, camrig_lerp(start, points[2], 0.5))};
    for (int i = 0; i < 4; i++) {
        camrig_vec3 next = points[(i + 1) % 4];
        double from = past_near_plane(canvas, points[i]);
        double to = past_near_plane(canvas, next);
        if (from > 0) {
            add_corner(canvas, &tile, points[i], colour);
        }
        if ((from > 0) != (to > 0)) {
            add_corner(canvas, &tile, camrig_lerp(points[i], next, from / (from - to)), colour);
        }
    }
    if (tile.count > 0 && canvas->count < MAX_TILES) {
        canvas->tiles[canvas->count++] = tile;
    }
}

static void add_face(Canvas *canvas, camrig_vec3 start, camrig_vec3 u, camrig_vec3 v, SDL_Color colour) {
    camrig_vec3 normal = camrig_normalize(camrig_cross(u, v), u);
    if (camrig_dot(normal, camrig_sub(canvas->view.position, start)) < 0) {
        return;
    }
    int columns = (int)ceil(camrig_length(u) - 0.01);
    int rows = (int)ceil(camrig_length(v) - 0.01);
    u = camrig_scale(u, 1.0 / columns);
    v = camrig_scale(v, 1.0 / rows);
    for (int i = 0; i < columns; i++) {
        for (int j = 0; j < rows; j++) {
            double light = 0.75 + camrig_dot(normal, camrig_v3(0.1, -0.06, 0.2)) - 0.04 * ((i + j) % 2);
            SDL_Color lit = {(Uint8)(colour.r * light), (Uint8)(colour.g * light), (Uint8)(colour.b * light), colour.a};
            add_tile(canvas, camrig_add_scaled(camrig_add_scaled(start, u, i), v, j), u, v, lit);
        }
    }
}

static void add_box(Canvas *canvas, const Box *box, camrig_pose pose, double opacity) {
    SDL_Color colour = {(Uint8)(box->colour >> 16), (Uint8)(box->colour >> 8), (Uint8)box->colour,
                        (Uint8)(255 * opacity)};
    camrig_vec3 size = camrig_sub(box->max, box->min);
    camrig_vec3 start = camrig_transform(pose, box->min);
    camrig_vec3 edges[] = {camrig_scale(camrig_right(pose.rotation), size.x),
                           camrig_scale(camrig_forward(pose.rotation), size.y),
                           camrig_scale(camrig_up(pose.rotation), size.z)};
    for (int i = 0; i < 3; i++) {
        add_face(canvas, start, edges[(i + 2) % 3], edges[(i + 1) % 3], colour);
        add_face(canvas, camrig_add(start, edges[i]), edges[(i + 1) % 3], edges[(i + 2) % 3], colour);
    }
}

static int farthest_first(const void *a, const void *b) {
    double difference = ((const Tile *)b)->depth - ((const Tile *)a)->depth;
    return (difference > 0) - (difference < 0);
}

void draw_game(SDL_Renderer *renderer, const Game *game, int width, int height) {
    static Canvas canvas;
    canvas = (Canvas){.world = game->world, .view = camrig_get_view(game->world, 0), .width = width, .height = height};
    double hero_opacity = 1 - camrig_get_closeness(game->world, 0, game->hero).fade;
    for (const Box *box = game->boxes; box < game->boxes + game->box_count; box++) {
        canvas.sunk = box == game->boxes ? 100 : 0;
        bool is_hero = camrig_same_id(box->owner.id, game->hero.id);
        add_box(&canvas, box, pose_of(game, box->owner), is_hero ? hero_opacity : 1);
    }
    qsort(canvas.tiles, (size_t)canvas.count, sizeof *canvas.tiles, farthest_first);

    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, 170, 200, 230, 255);
    SDL_RenderClear(renderer);
    static const int fan[] = {0, 1, 2, 0, 2, 3, 0, 3, 4};
    for (const Tile *tile = canvas.tiles; tile < canvas.tiles + canvas.count; tile++) {
        SDL_RenderGeometry(renderer, NULL, tile->corners, tile->count, fan, 3 * (tile->count - 2));
    }
    if (game->mode == AIMING) {
        SDL_SetRenderDrawColor(renderer, 255, 255, 255, 255);
        SDL_RenderFillRect(renderer, &(SDL_Rect){width / 2 - 3, height / 2 - 3, 6, 6});
    }
}
