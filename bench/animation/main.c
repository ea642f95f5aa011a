/* Usage: camrig-animation SCENE FOLDER
 * Films a scene's walk with a plain spring arm and with camrig, side by side, as numbered PNG files. The scene's first
 * view has the camera without collision, which the arm shortens, and its second has the camera with it. */
#include "cli/scene_file.h"
#include "render.h"

#include <stdio.h>

enum { WIDTH = 400, HEIGHT = 225, CAPTION = 30, GAP = 8, RATE = 60, FRAMES_A_PICTURE = 3 };

/* A jump is a frame in which a camera moves this many metres a second faster than it would in the open. */
#define JUMP_SPEED 12.0
#define ARM_MARGIN 0.2
#define ARM_HALFLIFE 0.15
#define HEAD camrig_v3(0, 0, 1.4)

typedef struct {
    const char *name;
    camrig_pose eye;
    int jumps;
    double worst, last_jump_at;
} contender;

/* In at once, and out by a damper. Returns the share of the arm that is in use. */
static double move_spring_arm(camrig_world *world, camrig_vec3 head, camrig_vec3 open, double share) {
    camrig_hit hit;
    bool blocked = camrig_sweep_sphere(world, &(camrig_sweep){head, open, 0, {.mask = LEVEL_LAYER}}, &hit);
    double room = blocked ? camrig_max(hit.fraction - ARM_MARGIN / camrig_distance(head, open), 0) : 1;
    return camrig_min(room, camrig_damp(camrig_make_damper(ARM_HALFLIFE, 1.0 / RATE), share, room, room));
}

static void judge(contender *camera, camrig_pose eye, double open_stride, double time) {
    double added = camrig_distance(eye.position, camera->eye.position) - open_stride;
    if (time > 0 && added > JUMP_SPEED / RATE) {
        camera->jumps++;
        camera->worst = camrig_max(camera->worst, added);
        camera->last_jump_at = time;
    }
    camera->eye = eye;
}

static void draw_caption(cairo_t *page, const contender *camera, double left, double time) {
    char text[96];
    (void)snprintf(text, sizeof text, camera->jumps > 0 ? "%s: %d jump%s, up to %.1f m" : "%s: %d jump%s", camera->name,
                   camera->jumps, camera->jumps == 1 ? "" : "s", camera->worst);
    bool jolted = camera->jumps > 0 && time - camera->last_jump_at < 0.35;
    cairo_set_source_rgb(page, jolted ? 0.8 : 0.13, 0.15, 0.18);
    cairo_rectangle(page, left, HEIGHT, WIDTH, CAPTION);
    cairo_fill(page);
    cairo_set_source_rgb(page, 1, 1, 1);
    cairo_select_font_face(page, "DejaVu Sans", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
    cairo_set_font_size(page, 15);
    cairo_move_to(page, left + 10, HEIGHT + 20);
    cairo_show_text(page, text);
}

static bool save_picture(const sim_scene *scene, const contender cameras[2], const char *folder) {
    cairo_surface_t *view = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 2 * WIDTH + GAP, HEIGHT + CAPTION);
    cairo_t *page = cairo_create(picture);
    for (int i = 0; i < 2; i++) {
        render_view(view, scene->world, cameras[i].eye, camrig_get_view(scene->world, 1).lens.fov);
        cairo_set_source_surface(page, view, i * (WIDTH + GAP), 0);
        cairo_paint(page);
        draw_caption(page, &cameras[i], i * (WIDTH + GAP), scene->time);
    }
    char path[4096];
    (void)snprintf(path, sizeof path, "%s/%05zu.png", folder, scene->frames);
    bool saved = cairo_surface_write_to_png(picture, path) == CAIRO_STATUS_SUCCESS;
    cairo_destroy(page);
    cairo_surface_destroy(picture);
    cairo_surface_destroy(view);
    return saved;
}

static camrig_pose view_pose(const camrig_world *world, int index) {
    camrig_view view = camrig_get_view(world, index);
    return (camrig_pose){view.position, view.rotation};
}

static camrig_result film(sim_scene *scene, const char *folder, camrig_error *error) {
    camrig_world *world = scene->world;
    camrig_entity hero = {camrig_find(world, CAMRIG_OBJECT_ENTITY, "hero")};
    camrig_collider body = camrig_add_capsule(world, camrig_v3(0, 0, 0.25), camrig_v3(0, 0, 1.5), 0.25, HERO_LAYER);
    camrig_attach_collider(world, body, hero);
    contender cameras[2] = {{.name = "A spring arm"}, {.name = "camrig"}};
    camrig_pose open = {0};
    double share = 1;
    while (sim_has_next_frame(scene, RATE)) {
        camrig_pose feet;
        if (sim_step_at_rate(scene, RATE, error) != CAMRIG_OK) {
            return error->code;
        }
        if (camrig_get_entity_pose(world, hero, &feet) != CAMRIG_OK) {
            return camrig_fail(error, CAMRIG_UNKNOWN, "entities", "the scene needs one named \"hero\"");
        }
        double stride = camrig_distance(view_pose(world, 0).position, open.position);
        open = view_pose(world, 0);
        camrig_vec3 head = camrig_add(feet.position, HEAD);
        share = move_spring_arm(world, head, open.position, share);
        judge(&cameras[0], (camrig_pose){camrig_lerp(head, open.position, share), open.rotation}, stride, scene->time);
        judge(&cameras[1], view_pose(world, 1), stride, scene->time);
        if (scene->frames % FRAMES_A_PICTURE == 1 && !save_picture(scene, cameras, folder)) {
            return camrig_fail(error, CAMRIG_IO, folder, "a picture could not be written there");
        }
    }
    for (int i = 0; i < 2; i++) {
        printf("%s: %d jumps, worst %.1f m\n", cameras[i].name, cameras[i].jumps, cameras[i].worst);
    }
    return CAMRIG_OK;
}

int main(int count, char **arguments) {
    if (count != 3) {
        (void)fputs("Usage: camrig-animation SCENE FOLDER\n", stderr);
        return 2;
    }
    cli_scene file;
    camrig_error error;
    bool done =
        cli_open_scene(arguments[1], &file, &error) == CAMRIG_OK && film(file.scene, arguments[2], &error) == CAMRIG_OK;
    if (!done) {
        (void)fprintf(stderr, "camrig-animation: %s: %s\n", error.place, error.cause);
    }
    cli_close_scene(&file);
    return done ? 0 : 2;
}
