/* Arrays of numbers, plain, quantised or sparse. */
#ifndef GLTF_ACCESSOR_H
#define GLTF_ACCESSOR_H

#include "file.h"

/* `width` is the count of numbers in an element: 1, 3, 4 or 16. All are finite. The file keeps the data. */
bool gltf_open_accessor(gltf_file *file, const camrig_value *index, size_t width, gltf_accessor *accessor);
/* The same for one that needs `count` elements. If `index` is NULL, the accessor has none. */
bool gltf_open_optional(gltf_file *file, const camrig_value *index, size_t width, size_t count,
                        gltf_accessor *accessor);

double gltf_number(const gltf_accessor *accessor, size_t element, size_t part);
camrig_vec3 gltf_vector(const gltf_accessor *accessor, size_t element);
/* `w` is 0 for an element of three numbers, and so are y and z for one. */
camrig_quat gltf_element(const gltf_accessor *accessor, size_t element);

#endif
