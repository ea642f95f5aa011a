/* The framing body and the composer aim. Their types are defined together, as they share their fields. */
#ifndef CR_ZONE_STAGES_H
#define CR_ZONE_STAGES_H

#include "camrig/aiming.h"
#include "stages/framing/platforms.h"
#include "stages/framing/zones.h"

/* The composer's parameters are the zones alone, so they come first. */
typedef struct {
    cr_zones zones;
    double distance, dead_depth;
    cr_platforms platforms;
} cr_framing_params;

/* The bands are along the camera's own axes and the lead is in the frame, so a warp leaves them alone. */
typedef struct {
    cr_band_state right, up, depth;
    double roll;
    camrig_vec3 lead;
    cr_footing footing;
    camrig_vec3 subject, position, pivot;
} cr_framing_state;

/* The bands are in degrees: the yaw and the pitch by which the camera misses the subject, turned by the lens's roll. */
typedef struct {
    camrig_aim_state aim;
    cr_band_state right, up;
    double roll;
    double tilt;          /* how much steeper the subject looks from a camera that is yawed away from it */
    camrig_vec3 lead;     /* in the frame */
    camrig_vec3 position; /* of the camera, as the aim left it */
} cr_composer_state;

CR_INTERNAL void cr_framing_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot);
CR_INTERNAL void cr_framing_export(const camrig_stage *stage, camrig_handoff *handoff);
CR_INTERNAL void cr_framing_draw(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                                 const camrig_painter *painter);

CR_INTERNAL void cr_composer_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot);
CR_INTERNAL void cr_composer_reframe(const camrig_stage *stage, const camrig_context *context, camrig_vec3 unblocked,
                                     camrig_shot *shot);
CR_INTERNAL void cr_composer_draw(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                                  const camrig_painter *painter);

#endif
