/* What a fragment in the docs may use without declaring it. */
#ifndef DOCS_CONTEXT_H
#define DOCS_CONTEXT_H

#include <camrig/camrig.h>
#include <camrig/files.h>
#include <camrig/json.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SAMPLE_FUNCTION                                                                                                \
    void sample(camrig_world *world, camrig_entity hero, camrig_camera camera, camrig_camera chase,                    \
                camrig_vec3 position, camrig_quat rotation, double dt, double stick_x, double stick_y, bool running)

#endif
