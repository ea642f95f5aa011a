/* The geometry of a camera over a map. In the map's axes the ground is the plane of X and Y, and +Z is up from it. */
#ifndef CR_MAP_VIEW_H
#define CR_MAP_VIEW_H

#include "camrig/services.h"
#include "internal.h"
#include "stages/body/box_fit.h"

typedef struct {
    camrig_quat axes;     /* from the map's to the world's */
    camrig_quat rotation; /* the camera's, in the map's axes */
    camrig_vec3 arm;      /* from the place that it looks at to the eye, in the map's axes */
    double distance;
    double half_height; /* of the picture at that place */
    bool orthographic;
} cr_map_view;

/* `zoom` scales the distance, or the lens's half-height if that is orthographic. */
CR_INTERNAL cr_map_view cr_view_map(camrig_quat axes, camrig_angles angles, double distance, double zoom,
                                    const camrig_lens *lens);
/* The point of the ground that a place in the picture shows: of the colliders in `mask`, else level with `place`. */
CR_INTERNAL camrig_vec3 cr_pick_ground(const cr_map_view *view, const camrig_context *context, uint32_t mask,
                                       camrig_vec3 place, camrig_vec3 in_picture);
/* Slides `place` level until `point` is at that place in the picture. False where the eye is not above the point. */
CR_INTERNAL bool cr_hold_ground(const cr_map_view *view, camrig_vec3 *place, camrig_vec3 point, camrig_vec3 in_picture);
/* How far above `place` the colliders under it are, raised if the eye would be in a hill. False if there are none. */
CR_INTERNAL bool cr_find_ground(const cr_map_view *view, const camrig_context *context, uint32_t mask,
                                camrig_vec3 place, double reach, double *rise);

/* How far a place may still go each way, in the map's axes. A limit that it has passed has the other sign. */
typedef struct {
    camrig_vec3 low, high;
} cr_map_room;

/* With an `aspect` above 0 the whole picture must be inside, and not just the place. `middle` is the screen's, as a
 * place in the picture. */
CR_INTERNAL cr_map_room cr_room_on_map(const cr_map_view *view, const cr_box *bounds, camrig_vec3 place, double aspect,
                                       camrig_vec3 middle);

#endif
