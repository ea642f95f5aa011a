/* A small third-person game, in Z-up metres. docs/getting-started.md builds it step by step. */
#ifndef ADVENTURE_GAME_H
#define ADVENTURE_GAME_H

#include <camrig/camrig.h>

enum { SCENERY = 1, PEOPLE = 2 }; /* collision layers */
enum { FOE_COUNT = 2, MAX_BOXES = 32 };

typedef enum Mode { EXPLORING, AIMING, FIGHTING, TALKING, WATCHING, PHOTOGRAPHING } Mode;

typedef struct Controls {
    double move_right, move_forward, look_right, look_up; /* sticks, from -1 to 1 */
    double mouse_right, mouse_up;                         /* degrees */
    bool aim;                                             /* held */
    bool lock, talk, photo;                               /* pressed in this frame */
} Controls;

typedef struct Box {
    camrig_vec3 min, max;
    uint32_t colour;
    camrig_entity owner; /* what it is measured in, or a zero id for the level */
} Box;

typedef struct Cameras {
    camrig_camera chase, sights, lock, talk, tour, photo;
} Cameras;

typedef struct Game {
    camrig_world *world;
    Cameras cameras;
    camrig_entity hero, smith, door, lift, foes[FOE_COUNT], opponent;
    camrig_group foe_group;
    camrig_collider lift_deck;
    Box boxes[MAX_BOXES];
    int box_count;

    Mode mode, paused_mode;
    int line; /* of the conversation */
    camrig_vec3 position;
    double heading, fall_speed, door_angle, lift_phase;
    bool on_lift;
} Game;

/* level.c */
void build_level(Game *game);
void move_level(Game *game, double dt);

/* cameras.c. The first says why if it fails. */
bool create_cameras(Game *game);
void direct_cameras(Game *game, const Controls *controls);

/* game.c. Destroy the game's world afterwards, even if it fails to start. */
bool start_game(Game *game);
void play_frame(Game *game, const Controls *controls, double dt);
camrig_pose pose_of(const Game *game, camrig_entity entity);
camrig_entity speaker_of(const Game *game);
const char *caption_of(const Game *game);

#endif
