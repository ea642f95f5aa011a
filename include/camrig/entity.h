/* Entities are what the game tells the library about: targets, sockets, proxies and volumes. Groups join them.
 * Parents, sockets, volumes and sources are fields, set by path. */
#ifndef CAMRIG_ENTITY_H
#define CAMRIG_ENTITY_H

#include "vector.h"

#ifdef __cplusplus
extern "C" {
#endif

CAMRIG_API camrig_entity camrig_create_entity(camrig_world *world, const char *name);

/* Where the entity is at the end of the coming step, measured in its parent. The rotation is normalised. */
CAMRIG_API camrig_result camrig_set_entity_pose(camrig_world *world, camrig_entity entity, camrig_vec3 position,
                                                camrig_quat rotation);
/* The same, keeping the rotation. */
CAMRIG_API camrig_result camrig_set_entity_position(camrig_world *world, camrig_entity entity, camrig_vec3 position);

/* For a fixed-step game: the pose at a game time. The entity is interpolated one sample behind the world's time.
 * A time that is not after the last sample's replaces the samples from that time on. */
CAMRIG_API camrig_result camrig_push_entity_sample(camrig_world *world, camrig_entity entity, double time,
                                                   camrig_vec3 position, camrig_quat rotation);

/* Moves the entity without passing through the space between. Cameras that follow or watch it snap. */
CAMRIG_API camrig_result camrig_teleport_entity(camrig_world *world, camrig_entity entity, camrig_vec3 position,
                                                camrig_quat rotation);

/* Its velocity in the world, held until changed, which marks it as physical. NULL goes back to deriving it. */
CAMRIG_API camrig_result camrig_set_entity_velocity(camrig_world *world, camrig_entity entity,
                                                    const camrig_vec3 *velocity);

/* The choices of an entity's "ground". With the first, cameras tell a jump from the entity's motion. */
typedef enum camrig_ground { CAMRIG_GROUND_AUTO, CAMRIG_GROUNDED, CAMRIG_AIRBORNE } camrig_ground;

/* Says whether it stands on something, for every camera that keeps to the floor. It is held until changed. */
CAMRIG_API camrig_result camrig_set_grounded(camrig_world *world, camrig_entity entity, bool grounded);
/* Sets its "carrier": what it stands on or rides, or a zero id. Its pose is still measured in its parent. Cameras that
 * follow it move and turn with the carrier, and damp only its motion over that. */
CAMRIG_API camrig_result camrig_set_carrier(camrig_world *world, camrig_entity entity, camrig_entity carrier);

/* Its pose in the world as cameras see it: after parents and interpolation. Draw the character here. */
CAMRIG_API camrig_result camrig_get_entity_pose(camrig_world *world, camrig_entity entity, camrig_pose *pose);

/* For a volume of shape "host": the game's trigger says that a proxy or a view's target entered or left it. */
CAMRIG_API camrig_result camrig_report_overlap(camrig_world *world, camrig_entity volume, camrig_entity visitor,
                                               bool inside);

CAMRIG_API camrig_group camrig_create_group(camrig_world *world, const char *name);
/* Adds the entity, or changes its weight and radius. Every change fades in over the group's "fade_time". */
CAMRIG_API camrig_result camrig_set_member(camrig_world *world, camrig_group group, camrig_entity entity, double weight,
                                           double radius);
CAMRIG_API camrig_result camrig_remove_member(camrig_world *world, camrig_group group, camrig_entity entity);

#ifdef __cplusplus
}
#endif
#endif
