#include "frames.h"

#include "text.h"
#include "json/disk.h"

#include <string.h>

enum { LINE_SIZE = 256 };

static bool fail_line(const cli_frames *frames, camrig_error *error) {
    (void)snprintf(error->place, sizeof error->place, "line %zu", frames->line);
    camrig_locate_error(error, frames->path, NULL);
    return false;
}

/* A compensated sum, so that an action still falls on the right frame after a million of them. */
static void add_time(cli_frames *frames, double dt) {
    double sum = frames->sum + dt;
    frames->lost += frames->sum >= dt ? (frames->sum - sum) + dt : (dt - sum) + frames->sum;
    frames->sum = sum;
}

static bool accept_time(cli_frames *frames, char *text, double *dt, camrig_error *error) {
    if (!(reader_parse_number(text, '.', dt) || reader_parse_number(text, ',', dt)) || *dt < 0) {
        text[strcspn(text, "\r\n")] = '\0';
        camrig_fail(error, CAMRIG_INVALID, "", "\"%.40s\" is not a frame time: one number of seconds, 0 or more", text);
        return fail_line(frames, error);
    }
    add_time(frames, *dt);
    if (frames->sum > SIM_MAX_DURATION) {
        camrig_fail(error, CAMRIG_LIMIT, "", "the run is longer than the limit of %g s", SIM_MAX_DURATION);
        return fail_line(frames, error);
    }
    return true;
}

/* False at the end, and on failure. */
static bool read_time(cli_frames *frames, double *dt, camrig_error *error) {
    char line[LINE_SIZE];
    while (fgets(line, sizeof line, frames->stream)) {
        char *text = line + (frames->line++ == 0 ? reader_mark_length(line) : 0);
        if (!strchr(text, '\n') && !feof(frames->stream)) {
            camrig_fail(error, CAMRIG_INVALID, "", "is not one number in plain UTF-8 text");
            return fail_line(frames, error);
        }
        if (text[strspn(text, " \t\r\n")]) {
            return accept_time(frames, text, dt, error);
        }
    }
    if (ferror(frames->stream)) {
        cr_fail_errno(error, "read", frames->path);
    }
    return false;
}

/* Reads the file through once, so that a bad line is found before anything is written. */
static camrig_result count_times(cli_frames *frames, camrig_error *error) {
    cli_frames trial = *frames;
    double dt = 0;
    error->code = CAMRIG_OK;
    for (frames->total = 1; read_time(&trial, &dt, error);) {
        frames->total++;
    }
    if (error->code == CAMRIG_OK && frames->total == 1) {
        camrig_fail(error, CAMRIG_INVALID, "", "has no frame times");
        camrig_locate_error(error, frames->path, NULL);
    }
    if (error->code == CAMRIG_OK && fseek(frames->stream, 0, SEEK_SET) != 0) {
        cr_fail_errno(error, "read", frames->path);
    }
    return error->code;
}

static camrig_result open_times(cli_frames *frames, const char *path, camrig_error *error) {
    frames->path = path;
    frames->stream = cr_open_to_read(path);
    if (!frames->stream) {
        return cr_fail_errno(error, "open", path);
    }
    return fseek(frames->stream, 0, SEEK_SET) == 0 ? count_times(frames, error) : CAMRIG_OK;
}

camrig_result cli_open_frames(cli_frames *frames, const sim_scene *scene, const char *fps, const char *path,
                              camrig_error *error) {
    *frames = (cli_frames){.fps = 60};
    if (fps && path) {
        return camrig_fail(error, CAMRIG_INVALID, "", "give --fps or --frame-times, not both");
    }
    if (path) {
        return open_times(frames, path, error);
    }
    if (fps && !(reader_parse_number(fps, '.', &frames->fps) && frames->fps >= 1e-3 && frames->fps <= CLI_MAX_FPS)) {
        return camrig_fail(error, CAMRIG_INVALID, "--fps", "\"%.40s\" is not a number from 0.001 to %.0f", fps,
                           CLI_MAX_FPS);
    }
    if (scene->duration * frames->fps > CLI_MAX_FRAMES) {
        return camrig_fail(error, CAMRIG_LIMIT, "--fps", "%g s at this rate is more than the limit of %.0f frames",
                           scene->duration, CLI_MAX_FRAMES);
    }
    frames->total = sim_frame_count(scene, frames->fps);
    return CAMRIG_OK;
}

void cli_close_frames(cli_frames *frames) {
    if (frames->stream) {
        (void)fclose(frames->stream);
        frames->stream = NULL;
    }
}

bool cli_next_frame(cli_frames *frames, sim_scene *scene, camrig_error *error) {
    if (!frames->stream) {
        return sim_has_next_frame(scene, frames->fps) && sim_step_at_rate(scene, frames->fps, error) == CAMRIG_OK;
    }
    double dt = 0;
    return (scene->frames == 0 || read_time(frames, &dt, error)) &&
           sim_step(scene, frames->sum + frames->lost, dt, error) == CAMRIG_OK;
}
