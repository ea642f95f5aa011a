#include "game.h"
#include "snapshot/hash.h"

static uint64_t add_pose(uint64_t hash, camrig_pose pose) { return cr_hash_bytes(hash, &pose, sizeof pose); }

static uint64_t add_lens(uint64_t hash, camrig_lens lens) {
    const double numbers[] = {lens.fov,         lens.near_plane, lens.far_plane,
                              lens.half_height, lens.roll,       lens.orthographic};
    return cr_hash_bytes(hash, numbers, sizeof numbers);
}

static uint64_t add_camera(uint64_t hash, camrig_world *world, camrig_camera camera) {
    camrig_camera_state state;
    camrig_orbit orbit = {0};
    assert_ok(world, camrig_get_camera(world, camera, &state));
    (void)camrig_get_orbit(world, camera, &orbit);
    const double numbers[] = {state.target_distance, state.execution, state.has_look_at, state.cut, orbit.yaw,
                              orbit.pitch,           orbit.zoom};
    hash = add_pose(add_pose(add_pose(hash, state.desired), state.stable), state.final);
    hash = add_lens(add_pose(hash, (camrig_pose){state.look_at, state.frame}), state.lens);
    return cr_hash_bytes(hash, numbers, sizeof numbers);
}

uint64_t game_digest(camrig_world *world) {
    double time = camrig_get_time(world);
    uint64_t hash = cr_hash_bytes(0, &time, sizeof time);
    for (int i = 0; i < camrig_get_view_count(world); i++) {
        camrig_view view = camrig_get_view(world, i);
        hash = add_lens(add_pose(hash, (camrig_pose){view.position, view.rotation}), view.lens);
        hash = add_pose(hash, camrig_get_stable_pose(world, i));
        hash = add_pose(hash, (camrig_pose){camrig_get_remainder(world, i), {view.cut, view.blending, 0, 0}});
        hash = cr_hash_word(hash, cr_id_word(view.camera.id));
        for (camrig_id id = {0, 0}; camrig_is_id(id = camrig_next(world, CAMRIG_OBJECT_CAMERA, id));) {
            hash = add_camera(hash, world, camrig_in_view(camrig_as_camera(id), i));
        }
    }
    for (camrig_id id = {0, 0}; camrig_is_id(id = camrig_next(world, CAMRIG_OBJECT_ENTITY, id));) {
        camrig_pose pose;
        assert_ok(world, camrig_get_entity_pose(world, (camrig_entity){id}, &pose));
        hash = add_pose(hash, pose);
    }
    return hash;
}

uint64_t game_digest_events(const camrig_world *world) {
    camrig_events events = camrig_get_events(world);
    uint64_t hash = events.count;
    for (size_t i = 0; i < events.count; i++) {
        const camrig_event *event = &events.items[i];
        const uint64_t words[] = {event->kind,
                                  (uint64_t)event->view,
                                  cr_id_word(event->camera),
                                  cr_id_word(event->entity),
                                  cr_id_word(event->other),
                                  event->collider};
        hash = cr_hash_text(cr_hash_bytes(hash, words, sizeof words), event->message ? event->message : "");
    }
    return hash;
}
