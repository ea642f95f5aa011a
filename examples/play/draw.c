#include "draw.h"

#include <camrig/debug.h>

#include <SDL_opengl.h>

/* A label this near the eye belongs to the view's own camera. */
#define TOO_NEAR 0.7
/* A view's own frustum and probes lie within this of its eye, and would only cross the screen. */
#define OWN_LINES 1.5
/* Text is laid out for a window of this height. */
#define TEXT_HEIGHT 720.0

static const uint32_t hero_colours[PLAYERS] = {0xF2602A, 0x2F7BF0};

typedef struct {
    play_arena *arena;
    int view;
    double left, width; /* in the text's units */
    cairo_t *text;
} view_job;

static void paint_line(void *user, camrig_vec3 from, camrig_vec3 to, uint32_t colour) {
    const view_job *job = user;
    camrig_vec3 eye = camrig_get_view(job->arena->cameras.world, job->view).position;
    if (camrig_distance(from, eye) < OWN_LINES && camrig_distance(to, eye) < OWN_LINES) {
        return;
    }
    glColor3ub((GLubyte)(colour >> 16U), (GLubyte)(colour >> 8U), (GLubyte)colour);
    glVertex3d(from.x, from.y, from.z);
    glVertex3d(to.x, to.y, to.z);
}

static void paint_text(void *user, camrig_vec3 position, const char *text, uint32_t colour) {
    const view_job *job = user;
    camrig_screen_point at = camrig_world_to_screen(job->arena->cameras.world, job->view, position);
    if (at.visible && at.depth > TOO_NEAR) {
        cairo_rectangle(job->text, job->left, 0, job->width, TEXT_HEIGHT);
        cairo_clip(job->text);
        text_draw(job->text, job->left + at.x * job->width + 8, at.y * TEXT_HEIGHT + 8, colour, text);
        cairo_reset_clip(job->text);
    }
}

/* Leaves out this share of the pixels, in an even pattern, so that a hero's far side does not show through. */
static void set_dither(double fade) {
    static const int order[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    GLubyte rows[32][4] = {{0}};
    for (unsigned y = 0; y < 32; y++) {
        for (unsigned x = 0; x < 32; x++) {
            rows[y][x / 8] |= (GLubyte)((order[y % 4][x % 4] + 0.5 > 16 * fade ? 1U : 0U) << x % 8);
        }
    }
    glPolygonStipple(rows[0]);
}

static void draw_heroes(const view_job *job, bool lit) {
    const play_cameras *cameras = &job->arena->cameras;
    glEnable(GL_POLYGON_STIPPLE);
    for (int player = 0; player < PLAYERS; player++) {
        if (lit || player == job->view) {
            set_dither(camrig_get_closeness(cameras->world, job->view, cameras->heroes[player]).fade);
            draw_hero(&job->arena->heroes[player], hero_colours[player], lit);
        }
    }
    glDisable(GL_POLYGON_STIPPLE);
}

static void draw_ring(const view_job *job, double x, double y) {
    cairo_set_source_rgb(job->text, 0.9, 0.1, 0.1);
    cairo_arc(job->text, job->left + x * job->width, y * TEXT_HEIGHT, 7, 0, 2 * CAMRIG_PI);
    cairo_stroke(job->text);
}

/* In the middle while aiming, or on the opponent. */
static void draw_reticle(const view_job *job) {
    const play_cameras *cameras = &job->arena->cameras;
    camrig_id shown = camrig_get_view(cameras->world, job->view).camera.id;
    camrig_pose foe;
    if (camrig_same_id(shown, cameras->sights[job->view].id)) {
        draw_ring(job, 0.5, 0.5);
    } else if (camrig_same_id(shown, cameras->lock[job->view].id) &&
               camrig_get_entity_pose(cameras->world, cameras->opponents[job->view], &foe) == CAMRIG_OK) {
        camrig_screen_point at =
            camrig_world_to_screen(cameras->world, job->view, camrig_transform(foe, camrig_v3(0, 1.1, 0)));
        draw_ring(job, camrig_clamp(at.x, 0, 1), camrig_clamp(at.y, 0, 1));
    }
}

/* The view's own hero shows through walls, as a silhouette. */
static void draw_view(view_job *job, bool debug) {
    camrig_world *world = job->arena->cameras.world;
    camrig_matrices matrices = camrig_get_matrices(world, job->view, CAMRIG_OPENGL, false);
    glMatrixMode(GL_PROJECTION);
    glLoadMatrixd(matrices.projection);
    glMatrixMode(GL_MODELVIEW);
    glLoadMatrixd(matrices.view);
    glEnable(GL_DEPTH_TEST);
    draw_level(job->arena);
    glDisable(GL_DEPTH_TEST);
    draw_heroes(job, false);
    glEnable(GL_DEPTH_TEST);
    draw_heroes(job, true);
    glDisable(GL_DEPTH_TEST);
    draw_reticle(job);
    if (debug) {
        glLineWidth(2);
        glBegin(GL_LINES);
        camrig_draw_debug(world, &(camrig_painter){paint_line, paint_text, job},
                          CAMRIG_DRAW_ALL & ~(CAMRIG_DRAW_SLEEPERS | CAMRIG_DRAW_FIXED_COLLIDERS));
        glEnd();
    }
}

/* cairo's rows go down, and its colours are already multiplied by their alpha. */
static void lay_over(cairo_surface_t *image, int width, int height) {
    cairo_surface_flush(image);
    glViewport(0, 0, width, height);
    glLoadIdentity();
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glRasterPos2i(-1, 1);
    glPixelZoom(1, -1);
    glDrawPixels(width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, cairo_image_surface_get_data(image));
    glDisable(GL_BLEND);
}

void draw_frame(play_game *game, int width, int height) {
    cairo_surface_t *overlay = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *text = cairo_create(overlay);
    double text_width = TEXT_HEIGHT * width / height;
    cairo_scale(text, height / TEXT_HEIGHT, height / TEXT_HEIGHT);
    cairo_set_font_size(text, 15);
    glClearColor(0.74F, 0.85F, 0.95F, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    for (int view = 0, count = game->view_count; view < count; view++) {
        glViewport(view * width / count, 0, (view + 1) * width / count - view * width / count, height);
        draw_view(&(view_job){game_arena(game), view, view * text_width / count, text_width / count, text},
                  game->debug);
    }
    text_draw_captions(text, game, text_width, TEXT_HEIGHT);
    if (cairo_surface_status(overlay) == CAIRO_STATUS_SUCCESS) {
        lay_over(overlay, width, height);
    }
    cairo_destroy(text);
    cairo_surface_destroy(overlay);
}

bool draw_save(const char *path, int width, int height) {
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    unsigned char *pixels = cairo_image_surface_get_data(image);
    for (int y = 0; pixels && y < height; y++) {
        glReadPixels(0, height - 1 - y, width, 1, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                     pixels + y * cairo_image_surface_get_stride(image));
    }
    cairo_surface_mark_dirty(image);
    bool saved = cairo_surface_write_to_png(image, path) == CAIRO_STATUS_SUCCESS;
    cairo_surface_destroy(image);
    return saved;
}
