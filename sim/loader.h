/* Shared by the files that turn a document into a scene. */
#ifndef SIM_LOADER_H
#define SIM_LOADER_H

#include "scene.h"

/* Each reader fails with a place inside the value that it was given, and its caller puts the way there in front. */
typedef struct sim_loader {
    sim_scene *scene;
    camrig_world *world;
    sim_host host;
    camrig_axes axes;
    camrig_error *error;
} sim_loader;

/* A list of keys that ends with NULL. */
#define SIM_KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

bool sim_is_among(const char *key, const char *const *keys);

typedef bool sim_item_reader(const sim_loader *loader, const camrig_value *item, size_t index);

/* These return false, to be handed on. */
bool sim_fail(const sim_loader *loader, const char *place, const char *cause);
bool sim_fail_within(const sim_loader *loader, const char *prefix);
/* True for CAMRIG_OK; otherwise it takes the world's error. */
bool sim_accept(const sim_loader *loader, camrig_result result);

/* Zeroed, and NULL only on failure. */
void *sim_allocate(const sim_loader *loader, size_t count, size_t size);
/* Of the scene's list under `key`; 0 if there is none. */
size_t sim_count(const sim_loader *loader, const char *key);
/* Reads each item of the list under `key` of `map`, if it is there. */
bool sim_each(const sim_loader *loader, const camrig_value *map, const char *key, sim_item_reader *read);
/* That `value` is a map with each of `keys`, which ends with NULL. */
bool sim_require(const sim_loader *loader, const camrig_value *value, const char *const *keys);
/* Leaves `text` alone if the key is not there. */
bool sim_read_text(const sim_loader *loader, const camrig_value *map, const char *key, const char **text);
/* As camrig_read_struct, but in the scene's own units; sim_scene_vector brings a vector back to its axes too. */
bool sim_read(const sim_loader *loader, const camrig_table *table, const camrig_value *value,
              const char *const *other_keys, void *object);
camrig_vec3 sim_scene_vector(const camrig_world *world, camrig_vec3 read);
bool sim_set(const sim_loader *loader, camrig_id object, const char *path, const camrig_value *value,
             const char *const *other_keys);

bool sim_load_objects(const sim_loader *loader);
sim_item_reader sim_create_camera, sim_fill_camera;
/* Of the blend profile under `key`, if there is one. */
bool sim_check_blend_names(const sim_loader *loader, const camrig_value *map, const char *key);
/* Of the "value" of an action that writes to `path`. */
bool sim_check_written_blend_names(const sim_loader *loader, const char *path, const camrig_value *action);
bool sim_load_geometry(const sim_loader *loader);
bool sim_load_track(const sim_loader *loader, const camrig_value *entity_fields, camrig_entity entity);
bool sim_load_timeline(const sim_loader *loader);

double sim_game_time(const sim_scene *scene, double time);
/* Gives the world the entity's pose for the frame that ends at this game time. */
camrig_result sim_play_track(sim_track *track, camrig_world *world, double time);
/* Applies the actions that are due by the scene's time. */
camrig_result sim_play_timeline(sim_scene *scene, camrig_error *error);

/* The scene's own parts, for its schema and reference pages. */
const camrig_table *sim_scene_table(void);
const camrig_table *sim_level_table(void);
const camrig_table *sim_box_table(void);
const camrig_table *sim_key_table(void);
const camrig_table *sim_node_track_table(void);
const camrig_table *sim_sampling_table(void);

#endif
