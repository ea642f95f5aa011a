/* Runs the real demo offscreen in the working directory, and plays it by script. */
#ifndef TEST_SESSION_H
#define TEST_SESSION_H

#include "folder.h"
#include "picture.h"
#include "support.h"

typedef struct sighting {
    camrig_vec3 hero, eye;
    double yaw, pitch, fov;
    char rest[1024]; /* the camera's name, and any message */
} sighting;

/* Either may be NULL. Standard error goes to the file "err". */
void start_demo(const char *option, const char *value);
void tell(const char *lines);
/* Presses and releases the first pad's button. */
void press(const char *button);
/* Waits for all that was told before. */
sighting look(int player);
/* Returns the exit status. */
int finish_demo(void);

#endif
