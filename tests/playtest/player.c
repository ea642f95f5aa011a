#include "player.h"

/* The stick is corrected this often, so in between the hero goes wherever the camera's turning sends it. */
#define REACTION_TIME 0.15

const player_style player_walker = {.speed = 4, .acceleration = 25, .turn_rate = 360, .girth = 0.3};
const player_style player_sprinter = {.speed = 7, .acceleration = 35, .turn_rate = 360, .girth = 0.3};
const player_style player_driver = {.speed = 16, .acceleration = 20, .turn_rate = 130, .girth = 0.8, .drives = true};
const player_style player_backing_up = {.speed = 4, .acceleration = 25, .girth = 0.14, .holds_back = true};

player player_start(const player_style *style, const level *map, camrig_world *solids, int cell, uint64_t seed) {
    return (player){style,          map, solids, {seed}, level_centre(map, cell), .goal = cell, .last_goal = cell,
                    .until_whim = 4};
}

camrig_pose player_pose(const player *self) {
    return (camrig_pose){self->feet, camrig_from_angles((camrig_angles){self->yaw, 0})};
}

static void head_for_goal(player *self, camrig_basis basis) {
    if (camrig_distance(self->feet, level_centre(self->map, self->goal)) < 0.25 * self->map->cell) {
        int next = level_pick_neighbour(self->map, self->goal, self->last_goal, &self->rng);
        self->last_goal = self->goal;
        self->goal = next;
    }
    camrig_vec3 way = camrig_normalize(camrig_sub(level_centre(self->map, self->goal), self->feet), basis.forward);
    self->stick_right = camrig_dot(way, basis.right);
    self->stick_forward = camrig_dot(way, basis.forward);
}

/* Backs up, strafes or stands for a while, whatever is in the way. */
static void take_whim(player *self) {
    static const double sticks[][2] = {{0, -1}, {0, -1}, {1, 0}, {-1, 0}, {0.7, -0.7}, {-0.7, 0.7}, {0, 0}};
    const double *stick = sticks[test_below(&self->rng, CAMRIG_COUNT(sticks))];
    self->stick_right = stick[0];
    self->stick_forward = stick[1];
    self->whim_left = test_uniform(&self->rng, 0.6, 2);
    self->until_whim = self->whim_left + test_uniform(&self->rng, 3, 9);
}

static void move_stick(player *self, camrig_basis basis, double dt) {
    self->until_whim -= dt;
    self->until_reaction -= dt;
    self->whim_left -= dt;
    if (self->until_whim <= 0) {
        take_whim(self);
    }
    if (self->whim_left > 0) {
        self->goal = level_cell_at(self->map, self->feet);
    } else if (self->until_reaction <= 0) {
        self->until_reaction += camrig_max(REACTION_TIME, -self->until_reaction);
        head_for_goal(self, basis);
    }
}

static void look_round(player *self, double dt) {
    self->until_look -= dt;
    if (self->until_look > 0) {
        return;
    }
    bool rests = self->look.yaw != 0;
    double yaw = test_uniform(&self->rng, -1, 1);
    double pitch = test_uniform(&self->rng, -0.3, 0.3);
    self->look = rests ? (camrig_angles){0, 0} : (camrig_angles){yaw, pitch};
    self->until_look = test_uniform(&self->rng, 0.3, rests ? 4 : 0.9);
}

static void accelerate(player *self, camrig_vec3 wish, double dt) {
    const player_style *style = self->style;
    double turn = camrig_wrap(camrig_angles_toward(wish, (camrig_angles){self->yaw, 0}).yaw - self->yaw);
    self->yaw += camrig_clamp(turn, -style->turn_rate * dt, style->turn_rate * dt);
    if (style->drives) {
        wish = camrig_scale(camrig_forward(player_pose(self).rotation), camrig_length(wish) * (1 - fabs(turn) / 240));
    }
    camrig_vec3 change = camrig_sub(camrig_scale(wish, style->speed), self->velocity);
    double share = camrig_min(1, style->acceleration * dt / camrig_max(camrig_length(change), 1e-9));
    self->velocity = camrig_add_scaled(self->velocity, change, share);
}

/* Walls are upright and reach the ground, so one sphere at the waist stands for the hero. */
static void slide(player *self, double dt) {
    for (int bump = 0; bump < 3 && dt > 0; bump++) {
        camrig_vec3 waist = camrig_add(self->feet, camrig_v3(0, 0, 1));
        camrig_sweep sweep = {waist, camrig_add_scaled(waist, self->velocity, dt), self->style->girth, {.mask = 1}};
        camrig_hit hit = {.fraction = 1};
        camrig_sweep_sphere(self->solids, &sweep, &hit);
        self->feet = camrig_add_scaled(self->feet, self->velocity, dt * hit.fraction);
        self->velocity = camrig_add_scaled(self->velocity, hit.normal, -camrig_dot(self->velocity, hit.normal));
        dt *= 1 - hit.fraction;
    }
}

void player_play(player *self, camrig_basis basis, double dt) {
    if (self->style->holds_back) {
        self->stick_forward = -1;
    } else {
        move_stick(self, basis, dt);
        look_round(self, dt);
    }
    accelerate(self,
               camrig_add_scaled(camrig_scale(basis.right, self->stick_right), basis.forward, self->stick_forward), dt);
    slide(self, dt);
}
