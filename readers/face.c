/* Ear clipping, in the plane of the two axes in which the face is largest. */
#include "mesh.h"

#include <stdlib.h>

/* In the order in which they are cut off. A flat corner goes first, since a spike hides which side is inside. A face
 * that crosses itself runs out of ears, and then loses its smallest corner. */
typedef enum { CORNER_FLAT, CORNER_EAR, CORNER_BLOCKED } corner_kind;

typedef struct face_corner {
    double x, y;
    uint32_t vertex;
    struct face_corner *previous, *next;
    double turn; /* positive where the face is convex */
    corner_kind kind;
    double cost; /* among corners of one kind */
} face_corner;

/* Each costs as much as the first look at all corners. */
enum { MAX_REVIEWS = 8 };

static camrig_vec3 vertex_at(const sim_mesh *mesh, uint32_t index) {
    const float *vertex = &mesh->vertices[3 * (size_t)index];
    return camrig_v3(vertex[0], vertex[1], vertex[2]);
}

static camrig_vec3 face_normal(const sim_mesh *mesh, const uint32_t *vertices, size_t count) {
    camrig_vec3 first = vertex_at(mesh, vertices[0]);
    camrig_vec3 sum = {0, 0, 0};
    for (size_t i = 2; i < count; i++) {
        sum = camrig_add(sum, camrig_cross(camrig_sub(vertex_at(mesh, vertices[i - 1]), first),
                                           camrig_sub(vertex_at(mesh, vertices[i]), first)));
    }
    return sum;
}

/* Seen so that the face runs anticlockwise. */
static face_corner flatten(camrig_vec3 p, camrig_vec3 normal) {
    if (fabs(normal.x) > camrig_max(fabs(normal.y), fabs(normal.z))) {
        return (face_corner){.x = normal.x < 0 ? -p.y : p.y, .y = p.z};
    }
    if (fabs(normal.y) > fabs(normal.z)) {
        return (face_corner){.x = normal.y < 0 ? -p.z : p.z, .y = p.x};
    }
    return (face_corner){.x = normal.z < 0 ? -p.x : p.x, .y = p.y};
}

static double turn_of(const face_corner *a, const face_corner *b, const face_corner *c) {
    return (b->x - a->x) * (c->y - b->y) - (b->y - a->y) * (c->x - b->x);
}

static void measure_turn(face_corner *corner) { corner->turn = turn_of(corner->previous, corner, corner->next); }

static bool coincide(const face_corner *a, const face_corner *b) { return a->x == b->x && a->y == b->y; }

/* If any corner lies in the triangle, one that is not convex does. The ends of a doubled edge do not count. */
static bool is_blocked(const face_corner *b) {
    const face_corner *a = b->previous;
    const face_corner *c = b->next;
    for (const face_corner *p = c->next; p != a; p = p->next) {
        if (p->turn <= 0 && turn_of(c, a, p) >= 0 && turn_of(a, b, p) >= 0 && turn_of(b, c, p) >= 0 &&
            !coincide(p, a) && !coincide(p, b) && !coincide(p, c)) {
            return true;
        }
    }
    return false;
}

/* The ear with the shortest cut leaves the plumpest triangles. */
static void judge(face_corner *corner) {
    double dx = corner->next->x - corner->previous->x;
    double dy = corner->next->y - corner->previous->y;
    bool is_ear = corner->turn > 0 && !is_blocked(corner);
    corner->kind = corner->turn == 0 ? CORNER_FLAT : is_ear ? CORNER_EAR : CORNER_BLOCKED;
    corner->cost = is_ear ? dx * dx + dy * dy : fabs(corner->turn);
}

static face_corner *find_best(face_corner *first, bool review) {
    face_corner *best = first;
    face_corner *corner = first;
    do {
        if (review) {
            judge(corner);
        }
        if (corner->kind < best->kind || (corner->kind == best->kind && corner->cost < best->cost)) {
            best = corner;
        }
        corner = corner->next;
    } while (corner != first);
    return best;
}

/* A cut changes only its two neighbours, except where the face touches itself: hence the reviews. */
static bool clip_ears(sim_mesh *mesh, face_corner *ring, size_t count, camrig_error *error) {
    for (int reviews = 0; count > 2; count--) {
        face_corner *ear = find_best(ring, reviews == 0);
        reviews += reviews == 0;
        if (ear->kind == CORNER_BLOCKED && reviews++ < MAX_REVIEWS) {
            ear = find_best(ring, true);
        }
        if (!reader_add_triangle(mesh, ear->previous->vertex, ear->vertex, ear->next->vertex, error)) {
            return false;
        }
        ring = ear->next;
        ring->previous = ear->previous;
        ring->previous->next = ring;
        measure_turn(ring);
        measure_turn(ring->previous);
        judge(ring);
        judge(ring->previous);
    }
    return true;
}

static bool add_fan(sim_mesh *mesh, const uint32_t *vertices, size_t count, camrig_error *error) {
    bool added = true;
    for (size_t i = 2; i < count && added; i++) {
        added = reader_add_triangle(mesh, vertices[0], vertices[i - 1], vertices[i], error);
    }
    return added;
}

/* Returns whether the face is convex. */
static bool link_ring(const sim_mesh *mesh, const uint32_t *vertices, size_t count, face_corner *ring) {
    camrig_vec3 normal = face_normal(mesh, vertices, count);
    for (size_t i = 0; i < count; i++) {
        ring[i] = flatten(vertex_at(mesh, vertices[i]), normal);
        ring[i].vertex = vertices[i];
        ring[i].previous = &ring[(i + count - 1) % count];
        ring[i].next = &ring[(i + 1) % count];
    }
    bool convex = true;
    for (size_t i = 0; i < count; i++) {
        measure_turn(&ring[i]);
        convex = convex && ring[i].turn > 0;
    }
    return convex;
}

bool reader_add_face(sim_mesh *mesh, const uint32_t *corners, size_t count, camrig_error *error) {
    if (count <= 3) {
        return add_fan(mesh, corners, count, error);
    }
    face_corner *ring = malloc(count * sizeof *ring);
    if (!ring) {
        return reader_out_of_memory(error);
    }
    bool added = link_ring(mesh, corners, count, ring) ? add_fan(mesh, corners, count, error)
                                                       : clip_ears(mesh, ring, count, error);
    free(ring);
    return added;
}
