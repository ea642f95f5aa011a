/* Who is inside the volumes of the shape "host", as the game reports it. */
#include "world/volumes.h"

#include <string.h>

void cr_forget_overlaps(camrig_world *world, camrig_id object) {
    for (size_t i = world->overlap_count; i-- > 0;) {
        if (camrig_same_id(world->overlaps[i].volume, object) || camrig_same_id(world->overlaps[i].visitor, object)) {
            world->overlaps[i] = world->overlaps[--world->overlap_count];
        }
    }
}

static bool overlaps_is_hosted(const cr_entity *entity, int kind) {
    return cr_shape_of(entity, kind) && cr_shape_of(entity, kind)->shape == CR_HOST_SHAPE;
}

camrig_result camrig_report_overlap(camrig_world *world, camrig_entity volume, camrig_entity visitor, bool inside) {
    if (world->recording) {
        return cr_record_report_overlap(world, volume, visitor, inside);
    }
    const cr_entity *found = cr_to_write(world, volume.id, CAMRIG_OBJECT_ENTITY);
    if (!found || !cr_to_write(world, visitor.id, CAMRIG_OBJECT_ENTITY)) {
        return world->error.code;
    }
    if (inside && !overlaps_is_hosted(found, CR_TUG_VOLUMES) && !overlaps_is_hosted(found, CR_INFLUENCE_FIELDS)) {
        return camrig_fail(&world->error, CAMRIG_INVALID, "volume", "\"%s\" has no volume of the shape \"host\"",
                           found->object.name);
    }
    cr_overlap overlap = {volume.id, visitor.id};
    size_t i = 0;
    while (i < world->overlap_count && memcmp(&world->overlaps[i], &overlap, sizeof overlap) != 0) {
        i++;
    }
    if (inside && i == CAMRIG_MAX_HOST_OVERLAPS) {
        return camrig_fail(&world->error, CAMRIG_LIMIT, "", "at most %d overlaps can be reported at once",
                           CAMRIG_MAX_HOST_OVERLAPS);
    }
    if (inside && i == world->overlap_count) {
        world->overlaps[world->overlap_count++] = overlap;
    } else if (!inside && i < world->overlap_count) {
        world->overlaps[i] = world->overlaps[--world->overlap_count];
    }
    return CAMRIG_OK;
}
