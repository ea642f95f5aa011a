/* The level and the heroes. */
#include "draw.h"

#include <SDL_opengl.h>

enum { TILE_SIZE = 64 };

typedef struct {
    camrig_vec3 centre, size;
    double shade;
} figure_box;

/* Each faces -Z. */
static const figure_box person[] = {
    {{-0.13, 0.38, 0}, {0.2, 0.76, 0.24}, 0.6}, {{0.13, 0.38, 0}, {0.2, 0.76, 0.24}, 0.6},
    {{0, 1.1, 0}, {0.5, 0.68, 0.3}, 1},         {{0, 1.14, 0}, {0.76, 0.54, 0.18}, 0.8},
    {{0, 1.63, 0}, {0.3, 0.32, 0.3}, 1},        {{0, 1.66, -0.16}, {0.24, 0.1, 0.12}, 0.2},
};
static const figure_box car[] = {
    {{0, 0.45, 0}, {0.9, 0.4, 1.6}, 1},
    {{0, 0.8, 0.15}, {0.7, 0.3, 0.7}, 0.7},
    {{0, 0.2, -0.5}, {1.1, 0.4, 0.4}, 0.2},
    {{0, 0.2, 0.5}, {1.1, 0.4, 0.4}, 0.2},
};
static const figure_box aircraft[] = {
    {{0, 0.8, 0}, {0.6, 0.6, 3.6}, 1},
    {{0, 0.8, -0.4}, {5, 0.12, 1}, 0.8},
    {{0, 0.9, 1.6}, {1.8, 0.1, 0.5}, 0.8},
    {{0, 1.4, 1.6}, {0.1, 0.8, 0.5}, 0.6},
};

static void set_colour(uint32_t colour, double shade) {
    glColor3d(shade * (colour >> 16U) / 255, shade * (colour >> 8U & 255U) / 255, shade * (colour & 255U) / 255);
}

/* Each way that a wall can face gets a shade of its own. */
static double light_on(camrig_vec3 normal) { return 0.72 + 0.28 * camrig_dot(normal, camrig_v3(0.3, 0.8, 0.52)); }

static void put_vertex(camrig_vec3 point) { glVertex3d(point.x, point.y, point.z); }

static void draw_box(camrig_pose pose, const figure_box *box, uint32_t colour, bool lit) {
    static const double corners[4][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    for (int face = 0; face < 6; face++) {
        double normal[3] = {0};
        normal[face / 2] = face % 2 ? 1 : -1;
        camrig_vec3 facing = camrig_rotate(pose.rotation, camrig_v3(normal[0], normal[1], normal[2]));
        set_colour(colour, lit ? box->shade * light_on(facing) : 0.6);
        for (int i = 0; i < 4; i++) {
            normal[(face / 2 + 1) % 3] = corners[i][0];
            normal[(face / 2 + 2) % 3] = corners[i][1];
            camrig_vec3 corner = {normal[0] * box->size.x, normal[1] * box->size.y, normal[2] * box->size.z};
            put_vertex(camrig_transform(pose, camrig_add_scaled(box->centre, corner, 0.5)));
        }
    }
}

void draw_hero(const play_hero *hero, uint32_t colour, bool lit) {
    const figure_box *boxes = hero->gait == PLAY_FLY ? aircraft : hero->gait == PLAY_DRIVE ? car : person;
    size_t count = boxes == aircraft ? CAMRIG_COUNT(aircraft) : boxes == car ? CAMRIG_COUNT(car) : CAMRIG_COUNT(person);
    glBegin(GL_QUADS);
    for (size_t i = 0; i < count; i++) {
        draw_box((camrig_pose){hero->position, hero->rotation}, &boxes[i], colour, lit);
    }
    glEnd();
}

static void draw_mover(const play_mover *mover, uint32_t colour) {
    figure_box box = {camrig_lerp(mover->min, mover->max, 0.5), camrig_sub(mover->max, mover->min), 1};
    glBegin(GL_QUADS);
    draw_box(mover->pose, &box, colour, true);
    glEnd();
}

static void draw_props(const play_props *props) {
    draw_mover(&props->door, 0x7A6248);
    draw_mover(&props->platform, 0xD8C45A);
    for (int i = 0; i < PLAY_FOES; i++) {
        draw_hero(&props->foes[i], 0x8E4FB8, true);
    }
}

/* Squares of a metre, without which the eye cannot judge motion. */
static void load_tiles(void) {
    unsigned char texels[TILE_SIZE][TILE_SIZE];
    for (int i = 0; i < TILE_SIZE * TILE_SIZE; i++) {
        texels[i / TILE_SIZE][i % TILE_SIZE] = (2 * i / TILE_SIZE + 2 * i / (TILE_SIZE * TILE_SIZE)) % 2 ? 255 : 236;
    }
    glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_LUMINANCE, TILE_SIZE, TILE_SIZE, 0, GL_LUMINANCE, GL_UNSIGNED_BYTE, texels);
}

/* The tiles are projected along the axis that the surface faces most. */
static void put_tiled_vertex(camrig_vec3 point, camrig_vec3 normal) {
    bool is_floor = fabs(normal.y) > 0.7;
    glTexCoord2d((fabs(normal.x) > 0.7 ? point.z : point.x) / 2, (is_floor ? point.z : point.y) / 2);
    put_vertex(point);
}

static void get_corners(const sim_mesh *mesh, size_t index, camrig_vec3 corners[3]) {
    for (size_t k = 0; k < 3; k++) {
        const float *vertex = &mesh->vertices[3 * (size_t)mesh->indices[3 * index + k]];
        corners[k] = camrig_v3(vertex[0], vertex[1], vertex[2]);
    }
}

static void draw_triangle(const sim_mesh *mesh, size_t index, camrig_vec3 up) {
    camrig_vec3 corners[3];
    get_corners(mesh, index, corners);
    camrig_vec3 normal =
        camrig_normalize(camrig_cross(camrig_sub(corners[1], corners[0]), camrig_sub(corners[2], corners[0])), up);
    for (size_t k = 0; k < 3; k++) {
        double height = camrig_clamp(camrig_dot(corners[k], up), 0, 5);
        bool is_floor = camrig_dot(normal, up) > 0.7;
        set_colour(is_floor ? 0xB9C4B0 : 0xF0DCBE,
                   light_on(normal) * (is_floor ? 1 - 0.09 * height : 0.9 + 0.02 * height));
        put_tiled_vertex(corners[k], normal);
    }
}

/* The sides that meet at a right angle, which leaves out the diagonals of rectangles. */
static void draw_edges(const sim_mesh *mesh) {
    set_colour(0x6B6558, 1);
    glLineWidth(1);
    glBegin(GL_LINES);
    for (size_t i = 0; i < 3 * mesh->triangle_count; i++) {
        camrig_vec3 corners[3];
        get_corners(mesh, i / 3, corners);
        camrig_vec3 corner = corners[i % 3];
        camrig_vec3 ends[] = {corners[(i + 1) % 3], corners[(i + 2) % 3]};
        for (int k = 0; k < 2 && fabs(camrig_dot(camrig_sub(ends[0], corner), camrig_sub(ends[1], corner))) < 1e-3;
             k++) {
            put_vertex(corner);
            put_vertex(ends[k]);
        }
    }
    glEnd();
}

/* Far below, or behind a 2D level, so that there is always something to move against. */
static void draw_backdrop(bool upright) {
    static const double corners[4][2] = {{-400, -400}, {400, -400}, {400, 400}, {-400, 400}};
    set_colour(0x8FB4D4, 1);
    glBegin(GL_QUADS);
    for (int i = 0; i < 4; i++) {
        glTexCoord2d(corners[i][0] / 8, corners[i][1] / 8);
        put_vertex(upright ? camrig_v3(corners[i][0], corners[i][1], -3) : camrig_v3(corners[i][0], -3, corners[i][1]));
    }
    glEnd();
}

void draw_level(const play_arena *arena) {
    load_tiles();
    glEnable(GL_TEXTURE_2D);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1, 1);
    glBegin(GL_TRIANGLES);
    for (size_t i = 0; i < arena->mesh.triangle_count; i++) {
        draw_triangle(&arena->mesh, i, arena->kind == PLAY_PLAN ? camrig_v3(0, 0, 1) : camrig_v3(0, 1, 0));
    }
    glEnd();
    draw_backdrop(arena->kind != PLAY_LEVEL);
    glDisable(GL_TEXTURE_2D);
    draw_edges(&arena->mesh);
    if (arena->kind == PLAY_LEVEL) {
        draw_props(&arena->props);
    }
}
