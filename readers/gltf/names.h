/* Nodes and animations as users name them: by their own name, or by "#" and their index. */
#ifndef GLTF_NAMES_H
#define GLTF_NAMES_H

#include "file.h"

/* For a message. It ends in "..." when it is full. */
typedef struct gltf_name_list {
    char text[200];
} gltf_name_list;

void gltf_list_name(gltf_name_list *names, const camrig_value *item, size_t index);
/* GLTF_NONE on failure, with a message that lists what the file has. */
size_t gltf_find_named(const gltf_file *file, const char *list, const char *name);
/* A name by which gltf_find_named finds the item. */
camrig_name gltf_name_of(const gltf_file *file, const char *list, size_t index);

#endif
