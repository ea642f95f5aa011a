/* How near a view is to a character, for fading it. */
#include "camrig/curves.h"
#include "director/view.h"

static double closeness_to_spine(const cr_character_def *character, camrig_pose feet, camrig_vec3 eye) {
    camrig_vec3 local = camrig_unrotate(feet.rotation, camrig_sub(eye, feet.position));
    double end = camrig_min(character->radius, character->height / 2);
    local.z -= camrig_clamp(local.z, end, character->height - end);
    return camrig_length(local);
}

camrig_closeness camrig_get_closeness(const camrig_world *world, int view, camrig_entity entity) {
    const cr_view *found = cr_view_at(world, view);
    const cr_entity *seen = cr_lookup_entity(world, entity.id);
    if (!found || !seen) {
        return (camrig_closeness){.distance = HUGE_VAL};
    }
    const cr_character_def *character = &world->settings->def.character;
    const camrig_shot *shot = &found->shown->shot;
    double distance = closeness_to_spine(character, cr_entity_pose(world, seen, view), shot->position);
    double gap = distance - character->radius - camrig_near_reach(&shot->lens, cr_drawn_aspect(world, &found->screen));
    double share = shot->lens.orthographic ? 0 : camrig_clamp(1 - gap / character->fade_distance, 0, 1);
    return (camrig_closeness){camrig_ease(CAMRIG_SMOOTHSTEP, share), distance * world->axes.units_per_metre,
                              distance < character->radius};
}
