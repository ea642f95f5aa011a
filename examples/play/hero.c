#include "hero.h"

/* Metres, seconds and degrees. */
#define WALK_SPEED 5.0
#define DRIVE_SPEED 16.0
#define FLY_SPEED 14.0
#define FLY_HEIGHT 14.0
#define JUMP_SPEED 10.0
#define GRAVITY 24.0
#define RADIUS 0.4
#define FOOT_RADIUS 0.2
#define WAIST 0.8
#define HEAD 1.4
#define STEP_DOWN 0.3
#define LOST_DEPTH 25.0
#define LOST_DISTANCE 250.0
#define LONGEST_STEP (1 / 120.0)

static const camrig_filter everything = {.mask = UINT32_MAX};

static camrig_vec3 up_of(const play_hero *hero) { return camrig_rotate(hero->home.rotation, camrig_v3(0, 1, 0)); }
static camrig_vec3 front_of(const play_hero *hero) { return camrig_rotate(hero->rotation, camrig_v3(0, 0, -1)); }
static double share_of(double halflife, double dt) { return 1 - camrig_exp2(-dt / halflife); }

void hero_respawn(play_hero *hero) {
    *hero = (play_hero){hero->home.position, hero->home.rotation, true, hero->gait, .home = hero->home};
    hero->position = camrig_add_scaled(hero->position, up_of(hero), hero->gait == PLAY_FLY ? FLY_HEIGHT : 0);
}

void hero_set_gait(play_hero *hero, play_gait gait) {
    bool takes_off_or_lands = (hero->gait == PLAY_FLY) != (gait == PLAY_FLY);
    hero->gait = gait;
    if (takes_off_or_lands) {
        hero_respawn(hero);
    }
}

static void turn_toward(play_hero *hero, camrig_vec3 direction, double share) {
    camrig_vec3 level = camrig_unrotate(hero->home.rotation, direction);
    if (camrig_length(level) > 0.01) {
        hero->heading.yaw += share * camrig_wrap(camrig_atan2(-level.x, -level.z) - hero->heading.yaw);
    }
}

/* Returns the velocity that the player wants. */
static camrig_vec3 steer(play_hero *hero, camrig_vec2 stick, camrig_basis basis, double dt) {
    if (hero->gait == PLAY_FLY) {
        hero->bank = camrig_mix(hero->bank, 50 * stick.x, share_of(0.2, dt));
        hero->heading.pitch = camrig_mix(hero->heading.pitch, -45 * stick.y, share_of(0.3, dt));
        hero->heading.yaw -= 1.3 * hero->bank * dt;
        return camrig_scale(front_of(hero), FLY_SPEED);
    }
    if (hero->gait == PLAY_DRIVE) {
        hero->heading.yaw -= 140 * stick.x * dt;
        return camrig_scale(front_of(hero), DRIVE_SPEED * stick.y);
    }
    camrig_vec3 way = camrig_add_scaled(camrig_scale(basis.right, stick.x), basis.forward, stick.y);
    turn_toward(hero, hero->gait == PLAY_STRAFE || hero->fighting ? basis.forward : way, share_of(0.04, dt));
    return camrig_scale(way, WALK_SPEED / camrig_max(camrig_length(way), 1));
}

static void accelerate(play_hero *hero, camrig_vec3 wanted, double dt) {
    camrig_vec3 up = up_of(hero);
    if (hero->gait != PLAY_FLY) {
        wanted = camrig_add_scaled(wanted, up, camrig_dot(hero->velocity, up));
        hero->velocity = camrig_lerp(hero->velocity, wanted, share_of(hero->gait == PLAY_DRIVE ? 0.4 : 0.05, dt));
        wanted = camrig_add_scaled(hero->velocity, up, -GRAVITY * dt);
    }
    hero->velocity = wanted;
}

/* The body stops short of the feet, so stairs pass under it. */
static void leave_walls(play_hero *hero, camrig_world *world, double height) {
    camrig_sphere body = {camrig_add_scaled(hero->position, up_of(hero), height), RADIUS, everything};
    camrig_vec3 clear;
    if (camrig_push_out(world, &body, &clear) == CAMRIG_PUSHED) {
        camrig_vec3 push = camrig_sub(clear, body.centre);
        camrig_vec3 normal = camrig_normalize(push, up_of(hero));
        hero->position = camrig_add(hero->position, push);
        hero->velocity = camrig_add_scaled(hero->velocity, normal, -camrig_min(camrig_dot(hero->velocity, normal), 0));
    }
}

static void find_ground(play_hero *hero, camrig_world *world) {
    camrig_vec3 up = up_of(hero);
    double rise = camrig_dot(hero->velocity, up);
    camrig_sweep foot = {camrig_add_scaled(hero->position, up, WAIST),
                         camrig_add_scaled(hero->position, up, FOOT_RADIUS - (hero->grounded ? STEP_DOWN : 0)),
                         FOOT_RADIUS, everything};
    camrig_hit hit;
    hero->grounded = rise < JUMP_SPEED / 2 && camrig_sweep_sphere(world, &foot, &hit);
    if (hero->grounded) {
        hero->last_floor = hit.collider;
        hero->position = camrig_add_scaled(camrig_lerp(foot.from, foot.to, hit.fraction), up, -FOOT_RADIUS);
        hero->velocity = camrig_add_scaled(hero->velocity, up, -rise);
    }
}

static void advance(play_hero *hero, camrig_world *world, camrig_vec3 wanted, double dt) {
    const camrig_axes y_up = {CAMRIG_Y_UP, 1};
    camrig_quat attitude = camrig_export_rotation(y_up, camrig_from_euler(hero->heading, hero->bank));
    hero->rotation = camrig_multiply(hero->home.rotation, attitude);
    accelerate(hero, wanted, dt);
    hero->position = camrig_add_scaled(hero->position, hero->velocity, dt);
    leave_walls(hero, world, HEAD);
    leave_walls(hero, world, WAIST);
    if (hero->gait != PLAY_FLY) {
        find_ground(hero, world);
    }
}

void hero_move(play_hero *hero, camrig_world *world, const play_controls *controls, camrig_basis basis, double dt) {
    if (controls->pressed[PLAY_JUMP] && hero->grounded) {
        hero->velocity = camrig_add_scaled(hero->velocity, up_of(hero), JUMP_SPEED);
    }
    int steps = (int)ceil(dt / LONGEST_STEP);
    for (int i = 0; i < steps; i++) {
        advance(hero, world, steer(hero, controls->move, basis, dt / steps), dt / steps);
    }
    camrig_vec3 from_home = camrig_sub(hero->position, hero->home.position);
    if (camrig_dot(from_home, up_of(hero)) < -LOST_DEPTH || camrig_length(from_home) > LOST_DISTANCE) {
        hero_respawn(hero);
    }
}
