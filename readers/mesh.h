/* A mesh that grows, within the library's limits. A failure has no place: the caller knows that. */
#ifndef READERS_MESH_H
#define READERS_MESH_H

#include "formats.h"

enum { READER_MAX_CORNERS = 32767 };

/* Counts are doubles, so that a file's claims cannot overflow. */
bool reader_check_mesh_size(double vertices, double triangles, camrig_error *error);

bool reader_add_vertex(sim_mesh *mesh, camrig_vec3 point, camrig_error *error);
bool reader_add_triangle(sim_mesh *mesh, uint32_t a, uint32_t b, uint32_t c, camrig_error *error);
/* Covers a face with triangles. It may be concave, or reach its holes along a doubled edge. */
bool reader_add_face(sim_mesh *mesh, const uint32_t *corners, size_t count, camrig_error *error);

#endif
