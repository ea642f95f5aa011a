/* Which of a file's animations play on a chain. Blender writes one for each object, so those of different nodes play
 * together. Those that share a node are rivals, such as a walk and a run, and one of them must be named. */
#ifndef GLTF_ANIMATIONS_H
#define GLTF_ANIMATIONS_H

#include "chain.h"

typedef enum gltf_role { GLTF_IDLE, GLTF_PLAYS, GLTF_RIVAL } gltf_role;

/* One for each animation, to be given to free(); NULL on failure. The one that is `named`, if any, always plays. */
gltf_role *gltf_find_roles(const gltf_file *file, gltf_chain *chain, size_t named);
/* `name` may be empty. A chain that follows no lens must be moved by something. */
bool gltf_animate_chain(gltf_file *file, const char *name, gltf_chain *chain);

#endif
