#include "game.h"

#include "adapters/engine.h"

#include <string.h>

typedef struct {
    camrig_world *world;
    camrig_entity hero, foe;
    camrig_camera camera;
} filming;

static camrig_camera add_follow_camera(camrig_world *world) {
    camrig_value *fields =
        test_json("{'target': 'hero', 'additives': ['collision'],"
                  " 'body': {'type': 'follow', 'offset': [0, -4.5, 2.3], 'offset_relative': true, 'halflife': 0.2},"
                  " 'aim': {'type': 'look_at', 'offset': [0, 0, 1.5], 'halflife': 0.05}}");
    camrig_edit_options in_metres = {.axes = camrig_default_axes()};
    camrig_camera camera = camrig_create_camera_from(world, "camera", fields, &in_metres);
    camrig_free_json(fields);
    return camera;
}

static filming start_filming(const game_plan *plan) {
    filming film = {.world = test_world_in(plan->host->axes.convention, plan->host->axes.units_per_metre)};
    film.hero = camrig_create_entity(film.world, "hero");
    film.camera = strcmp(plan->rig, "follow") == 0 ? add_follow_camera(film.world)
                                                   : camrig_create_preset(film.world, plan->rig, film.hero);
    cr_assert(camrig_is_id(film.camera.id), "%s", camrig_get_error(film.world).cause);
    if (strcmp(plan->rig, "lock_on") == 0) {
        film.foe = camrig_create_entity(film.world, "foe");
        assert_ok(film.world, camrig_set_reference(film.world, film.camera.id, "body.opponent", film.foe.id));
    }
    return film;
}

/* It closes in until it is at sword's length, and leaps now and then. */
static camrig_vec3 move_foe(camrig_vec3 foe, camrig_vec3 hero, double time, double dt) {
    camrig_vec3 gap = camrig_v3(hero.x - foe.x, hero.y - foe.y, 0);
    double speed = camrig_clamp(3 * (camrig_length(gap) - 2), -2, 8);
    foe = camrig_add_scaled(foe, camrig_normalize(gap, camrig_v3(0, -1, 0)), speed * dt);
    return camrig_v3(foe.x, foe.y, camrig_max(6 * sin(1.5 * time) - 4.5, 0));
}

static void film_foe(const filming *film, camrig_vec3 foe) {
    if (camrig_is_id(film->foe.id)) {
        camrig_set_entity_position(film->world, film->foe, camrig_export_point(camrig_get_axes(film->world), foe));
    }
}

static void add_level(const game_plan *plan, camrig_world *world) {
    camrig_mesh mesh = level_as_mesh(plan->map, plan->host->axes);
    if (plan->host->physics == GAME_BOXES) {
        level_add_as_boxes(plan->map, world);
    } else if (plan->host->physics == GAME_MESH) {
        cr_assert_neq(camrig_add_mesh(world, &mesh), 0);
    } else {
        camrig_physics physics = bullet_engine.open();
        bullet_add_mesh(&mesh);
        assert_ok(world, camrig_set_physics(world, &physics));
    }
}

/* Returns the view's pose in Z-up metres. */
static camrig_pose film_frame(const filming *film, const player *who, double dt) {
    camrig_axes axes = camrig_get_axes(film->world);
    camrig_pose hero = camrig_export_pose(axes, player_pose(who));
    assert_ok(film->world, camrig_set_entity_pose(film->world, film->hero, hero.position, hero.rotation));
    assert_ok(film->world, camrig_set_stick(film->world, film->camera, who->look.yaw, who->look.pitch));
    assert_ok(film->world, camrig_step(film->world, dt));
    camrig_view view = camrig_get_view(film->world, 0);
    return camrig_import_pose(axes, (camrig_pose){view.position, view.rotation});
}

static camrig_basis basis_of(const camrig_world *world) {
    camrig_axes axes = camrig_get_axes(world);
    camrig_basis basis = camrig_get_movement_basis(world, 0);
    return (camrig_basis){camrig_import_direction(axes, basis.right), camrig_import_direction(axes, basis.forward),
                          camrig_import_direction(axes, basis.up)};
}

static judged_frame film_both(const filming *walled, const filming *open, const player *who, double dt) {
    uint64_t casts = camrig_get_cast_count(walled->world);
    judged_frame frame = {.view = film_frame(walled, who, dt), .open = film_frame(open, who, dt), .feet = who->feet};
    judge_note_view(&frame, walled->world, casts);
    return frame;
}

void game_play(const game_plan *plan, verdict *sum) {
    filming walled = start_filming(plan);
    filming open = start_filming(plan);
    judge referee = {camrig_create_world(NULL), 1 / plan->host->rate, .game = plan->name};
    add_level(plan, walled.world);
    level_add_as_boxes(plan->map, referee.solids);
    player who = player_start(plan->player, plan->map, referee.solids, plan->first_cell, plan->seed);
    camrig_vec3 foe = camrig_add(who.feet, camrig_v3(0, 2, 0));
    for (size_t i = 0; i <= (size_t)(plan->seconds * plan->host->rate); i++) {
        foe = move_foe(foe, who.feet, (double)i * referee.dt, referee.dt);
        film_foe(&walled, foe);
        film_foe(&open, foe);
        judged_frame frame = film_both(&walled, &open, &who, i > 0 ? referee.dt : 0);
        judge_frame(&referee, &frame, sum);
        player_play(&who, basis_of(walled.world), referee.dt);
    }
    camrig_destroy_world(walled.world);
    camrig_destroy_world(open.world);
    camrig_destroy_world(referee.solids);
    if (plan->host->physics == GAME_BULLET) {
        bullet_engine.close();
    }
}
