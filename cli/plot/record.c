#include "record.h"

#include <stdio.h>
#include <string.h>

camrig_vec3 plot_to_map(camrig_axes axes, camrig_vec3 point) {
    camrig_vec3 v = camrig_import_point(axes, point);
    return camrig_is_2d(axes) ? camrig_v3(v.x, v.z, -v.y) : v;
}

/* The last entry stands for all cameras that no longer fit. */
static int find_name(plot_record *record, const char *name) {
    for (int i = 0; name && i < record->name_count; i++) {
        if (i == PLOT_MAX_NAMES - 1 || strcmp(record->names[i].text, name) == 0) {
            return i;
        }
    }
    if (!name) {
        return -1;
    }
    bool last = record->name_count == PLOT_MAX_NAMES - 1;
    (void)snprintf(record->names[record->name_count].text, CAMRIG_NAME_SIZE, "%s", last ? "(others)" : name);
    return record->name_count++;
}

static plot_sample sample_view(plot_record *record, camrig_world *world, const double *now, int view) {
    camrig_axes axes = camrig_get_axes(world);
    camrig_view shown = camrig_get_view(world, view);
    camrig_vec3 forward = camrig_export_point(axes, camrig_forward(camrig_import_rotation(axes, shown.rotation)));
    double half_height = shown.lens.orthographic ? shown.lens.half_height / axes.units_per_metre : NAN;
    const double values[PLOT_SERIES_COUNT] = {
        [PLOT_DISTANCE] = camrig_is_2d(axes) ? NAN : now[SIM_SUBJECT_DISTANCE],
        [PLOT_SPEED] = now[SIM_SPEED],
        [PLOT_TURN_RATE] = now[SIM_TURN_RATE],
        [PLOT_CLEARANCE] = camrig_is_2d(axes) ? NAN : now[SIM_CLEARANCE],
        [PLOT_FOV] = shown.lens.orthographic ? NAN : shown.lens.fov,
        [PLOT_VIEW_HEIGHT] = 2 * half_height,
    };
    plot_sample sample = {plot_to_map(axes, shown.position), plot_to_map(axes, forward), half_height * shown.aspect,
                          half_height, .name = find_name(record, camrig_name_of(world, shown.camera.id))};
    sample.flags = (now[SIM_CUTS] > 0 ? PLOT_CUT : 0) | (now[SIM_HIDDEN] > 0 ? PLOT_HIDDEN : 0) |
                   (now[SIM_OFF_SCREEN] > 0 ? PLOT_OFF_SCREEN : 0) | (shown.blending ? PLOT_BLENDING : 0) |
                   (now[SIM_JUMPS] > 0 ? PLOT_JUMP : 0) | (now[SIM_INSIDE] > 0 ? PLOT_INSIDE : 0);
    for (int i = 0; i < PLOT_SERIES_COUNT; i++) {
        sample.least[i] = sample.most[i] = (float)values[i];
    }
    return sample;
}

static plot_mark mark_entity(plot_path *path, const sim_track *track, camrig_world *world) {
    plot_mark mark = {{NAN, NAN, NAN}, false};
    camrig_pose pose;
    for (; path->keys_passed < track->passed; path->keys_passed++) {
        mark.jumped |= track->keys.items[path->keys_passed].teleport;
    }
    const char *name = camrig_name_of(world, track->entity.id);
    if (name && camrig_get_entity_pose(world, track->entity, &pose) == CAMRIG_OK) {
        mark.position = plot_to_map(camrig_get_axes(world), pose.position);
        if (!path->name.text[0]) {
            (void)snprintf(path->name.text, CAMRIG_NAME_SIZE, "%s", name);
        }
    }
    return mark;
}

static plot_sample merge_samples(const plot_sample *earlier, plot_sample later) {
    later.flags |= earlier->flags;
    for (int i = 0; i < PLOT_SERIES_COUNT; i++) {
        later.least[i] = fminf(earlier->least[i], later.least[i]);
        later.most[i] = fmaxf(earlier->most[i], later.most[i]);
    }
    return later;
}

static plot_mark merge_marks(const plot_mark *earlier, plot_mark later) {
    return (plot_mark){later.position, earlier->jumped || later.jumped};
}

static void halve(plot_record *record) {
    record->halvings++;
    record->count /= 2;
    for (size_t i = 0; i < record->count; i++) {
        record->times[i] = record->times[2 * i + 1];
        for (int k = 0; k < record->view_count; k++) {
            record->views[k][i] = merge_samples(&record->views[k][2 * i], record->views[k][2 * i + 1]);
        }
        for (plot_path *path = record->paths; path < record->paths + record->path_count; path++) {
            path->marks[i] = merge_marks(&path->marks[2 * i], path->marks[2 * i + 1]);
        }
    }
}

void plot_record_frame(plot_record *record, const sim_scene *scene, const sim_quality *quality) {
    record->view_count = quality->view_count;
    record->path_count = scene->track_count < PLOT_MAX_ENTITIES ? (int)scene->track_count : PLOT_MAX_ENTITIES;
    if (record->frames >> record->halvings == PLOT_MAX_SAMPLES) {
        halve(record);
    }
    size_t at = record->frames++ >> record->halvings;
    bool fresh = at == record->count;
    record->count = at + 1;
    record->times[at] = scene->time;
    for (int i = 0; i < record->view_count; i++) {
        plot_sample sample = sample_view(record, scene->world, quality->views[i].now, i);
        record->views[i][at] = fresh ? sample : merge_samples(&record->views[i][at], sample);
    }
    for (int i = 0; i < record->path_count; i++) {
        plot_path *path = &record->paths[i];
        plot_mark mark = mark_entity(path, &scene->tracks[i], scene->world);
        path->marks[at] = fresh ? mark : merge_marks(&path->marks[at], mark);
    }
}
