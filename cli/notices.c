#include "notices.h"

#include "command.h"
#include "process.h"

/* Seconds. A short run shows nothing. */
#define FIRST_PROGRESS 0.5
#define NEXT_PROGRESS 0.1

enum { FRAMES_PER_LOOK = 16 };

void cli_begin_notices(cli_notices *notices, size_t total) {
    *notices =
        (cli_notices){.total = total, .due = cli_wall_time() + FIRST_PROGRESS, .on_terminal = cli_is_terminal(stderr)};
}

void cli_end_notices(cli_notices *notices) {
    if (notices->drawn) {
        fprintf(stderr, "\r%50s\r", "");
        notices->drawn = false;
    }
}

static void draw_progress(cli_notices *notices, const sim_scene *scene) {
    if (!notices->on_terminal || scene->frames % FRAMES_PER_LOOK != 0 || cli_wall_time() < notices->due) {
        return;
    }
    notices->due = cli_wall_time() + NEXT_PROGRESS;
    notices->drawn = true;
    fprintf(stderr, "\rt = %.0f s", scene->time);
    if (notices->total) {
        fprintf(stderr, ", %.0f%%", floor(100 * (double)scene->frames / (double)notices->total));
    }
}

static bool is_new(cli_notices *notices, const camrig_event *event) {
    for (size_t i = 0; i < notices->said_count; i++) {
        const camrig_event *said = &notices->said[i];
        if (said->kind == event->kind && said->message == event->message && said->stage == event->stage &&
            camrig_same_id(said->camera, event->camera) && camrig_same_id(said->entity, event->entity)) {
            return false;
        }
    }
    if (notices->said_count == CLI_MAX_WARNINGS) {
        return false;
    }
    notices->said[notices->said_count++] = *event;
    return true;
}

static void warn_of(const sim_scene *scene, const camrig_event *event) {
    const char *name = camrig_name_of(scene->world, camrig_is_id(event->camera) ? event->camera : event->entity);
    char place[64];
    (void)snprintf(place, sizeof place, "t = %g s", scene->time);
    camrig_error warning;
    camrig_fail(&warning, CAMRIG_OK, place, "%s%s%s%s%s", name ? name : "", name ? ": " : "",
                event->stage ? event->stage : "", event->stage ? ": " : "",
                event->message ? event->message : camrig_event_name(event->kind));
    camrig_locate_error(&warning, scene->document.path, NULL);
    cli_warn(&warning);
}

void cli_notice_frame(cli_notices *notices, const sim_scene *scene) {
    camrig_events events = camrig_get_events(scene->world);
    for (size_t i = 0; i < events.count; i++) {
        /* The kinds from here on all say that something is amiss. */
        if ((events.items[i].kind == CAMRIG_EVENT_NO_ROOM || events.items[i].kind >= CAMRIG_EVENT_DIAGNOSTIC) &&
            is_new(notices, &events.items[i])) {
            cli_end_notices(notices);
            warn_of(scene, &events.items[i]);
        }
    }
    draw_progress(notices, scene);
}
