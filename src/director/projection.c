#include "camrig/projection.h"

#include "director/view.h"

/* Half the screen's size: at a depth of 1 in perspective. */
typedef struct {
    double x, y;
} projection_size;

static projection_size projection_half_size(const camrig_lens *lens, double aspect) {
    double half_height = camrig_half_height_at(lens, 1);
    return (projection_size){half_height * aspect, half_height};
}

static void projection_fill_view(const camrig_world *world, const camrig_shot *shot, double matrix[16]) {
    const camrig_vec3 rows[] = {camrig_right(shot->rotation), camrig_up(shot->rotation),
                                camrig_scale(camrig_forward(shot->rotation), -1)};
    camrig_vec3 eye = camrig_export_point(world->axes, shot->position);
    for (int i = 0; i < 3; i++) {
        camrig_vec3 row = camrig_export_direction(world->axes, rows[i]);
        matrix[i] = row.x;
        matrix[4 + i] = row.y;
        matrix[8 + i] = row.z;
        matrix[12 + i] = -camrig_dot(row, eye);
    }
    matrix[15] = 1;
}

static void projection_fill_depth(const camrig_lens *lens, double at_near, double at_far, double matrix[16]) {
    double near_plane = lens->near_plane;
    double far_plane = lens->far_plane;
    double range = far_plane - near_plane;
    if (lens->orthographic) {
        matrix[10] = (at_near - at_far) / range;
        matrix[14] = (at_near * far_plane - at_far * near_plane) / range;
        matrix[15] = 1;
    } else if (lens->infinite_far) {
        matrix[10] = 0 - at_far;
        matrix[14] = (at_near - at_far) * near_plane;
        matrix[11] = -1;
    } else {
        matrix[10] = (at_near * near_plane - at_far * far_plane) / range;
        matrix[14] = (at_near - at_far) * near_plane * far_plane / range;
        matrix[11] = -1;
    }
}

static void projection_fill_shift(const camrig_lens *lens, double y_sign, double matrix[16]) {
    double *column = lens->orthographic ? &matrix[12] : &matrix[8];
    double scale = lens->orthographic ? -2 : 2;
    column[0] += scale * lens->shift_x;
    column[1] += scale * y_sign * lens->shift_y;
}

camrig_matrices camrig_get_matrices(const camrig_world *world, int view, camrig_clip_space clip, bool reversed_depth) {
    camrig_matrices matrices = {{0}, {0}};
    const cr_view *found = cr_view_at(world, view);
    if (found) {
        camrig_lens lens = cr_export_lens(world, found->shown->shot.lens);
        projection_size half = projection_half_size(&lens, cr_drawn_aspect(world, &found->screen));
        double least = clip == CAMRIG_OPENGL ? -1 : 0;
        double y_sign = clip == CAMRIG_VULKAN ? -1 : 1;
        projection_fill_view(world, &found->shown->shot, matrices.view);
        matrices.projection[0] = 1 / half.x;
        matrices.projection[5] = y_sign / half.y;
        projection_fill_shift(&lens, y_sign, matrices.projection);
        projection_fill_depth(&lens, reversed_depth ? 1 : least, reversed_depth ? least : 1, matrices.projection);
    }
    return matrices;
}

camrig_float_matrices camrig_get_float_matrices(const camrig_world *world, int view, camrig_clip_space clip,
                                                bool reversed_depth) {
    camrig_matrices exact = camrig_get_matrices(world, view, clip, reversed_depth);
    camrig_float_matrices matrices;
    for (int i = 0; i < 16; i++) {
        matrices.view[i] = (float)exact.view[i];
        matrices.projection[i] = (float)exact.projection[i];
    }
    return matrices;
}

camrig_screen_point camrig_world_to_screen(const camrig_world *world, int view, camrig_vec3 point) {
    const cr_view *found = cr_view_at(world, view);
    point = camrig_import_point(world->axes, point);
    if (!found || !camrig_in_range(point)) {
        return (camrig_screen_point){0};
    }
    const camrig_shot *shot = &found->shown->shot;
    projection_size half = projection_half_size(&shot->lens, cr_drawn_aspect(world, &found->screen));
    camrig_vec3 local = camrig_unrotate(shot->rotation, camrig_sub(point, shot->position));
    double spread = shot->lens.orthographic ? 1 : camrig_max(fabs(local.y), 1e-12);
    double x = local.x / (half.x * spread) - 2 * shot->lens.shift_x;
    double y = local.z / (half.y * spread) - 2 * shot->lens.shift_y;
    bool endless = shot->lens.infinite_far && !shot->lens.orthographic;
    bool in_depth = local.y >= shot->lens.near_plane && (endless || local.y <= shot->lens.far_plane);
    return (camrig_screen_point){(1 + x) / 2, (1 - y) / 2, local.y * world->axes.units_per_metre,
                                 in_depth && fabs(x) <= 1 && fabs(y) <= 1};
}

static camrig_ray projection_ray(const camrig_world *world, const cr_view *view, camrig_pose pose, double x, double y) {
    const camrig_lens *lens = &view->shown->shot.lens;
    camrig_vec3 ahead = {0, 1, 0};
    camrig_vec3 across =
        camrig_scale(camrig_picture_point(lens, cr_drawn_aspect(view->screen.own.context.world, &view->screen), x, y),
                     camrig_half_height_at(lens, 1));
    camrig_vec3 start = lens->orthographic ? camrig_transform(pose, across) : pose.position;
    camrig_vec3 direction = lens->orthographic ? ahead : camrig_normalize(camrig_add(ahead, across), ahead);
    return (camrig_ray){camrig_export_point(world->axes, start),
                        camrig_export_direction(world->axes, camrig_rotate(pose.rotation, direction))};
}

camrig_ray camrig_screen_to_ray(const camrig_world *world, int view, double x, double y) {
    const cr_view *found = cr_view_at(world, view);
    return found && camrig_in_range(camrig_v3(x, y, 0))
               ? projection_ray(world, found, cr_final_pose(found->shown), x, y)
               : (camrig_ray){{0, 0, 0}, {0, 0, 0}};
}

camrig_ray camrig_get_aim_ray(const camrig_world *world, int view) {
    const cr_view *found = cr_view_at(world, view);
    return found ? projection_ray(world, found, found->shown->stable, 0.5, 0.5) : (camrig_ray){{0, 0, 0}, {0, 0, 0}};
}

static camrig_quat projection_level_rotation(const cr_view *view) {
    const camrig_shot *shot = &view->shown->shot;
    camrig_quat rotation = camrig_rotation_into_frame(shot, view->shown->stable.rotation);
    camrig_vec3 forward = camrig_forward(rotation);
    /* Toward a pole, the top of the screen takes over from the line of sight. */
    double steepness = forward.z * forward.z * forward.z;
    forward = camrig_add_scaled(forward, camrig_up(rotation), -steepness * steepness * steepness);
    return camrig_rotation_from_frame(shot,
                                      camrig_from_angles((camrig_angles){camrig_atan2(-forward.x, forward.y), 0}));
}

CR_NOINLINE void cr_watch_basis(cr_view *view) {
    cr_view_input *input = &view->screen.input;
    if (!input->holds_basis && view->has_shown && camrig_length(input->move) >= CR_STICK_AT_REST) {
        input->basis = projection_level_rotation(view);
        input->has_basis = true;
    }
}

camrig_basis camrig_get_movement_basis(const camrig_world *world, int view) {
    const cr_view *found = cr_view_at(world, view);
    if (!found) {
        return (camrig_basis){{0, 0, 0}, {0, 0, 0}, {0, 0, 0}};
    }
    const cr_view_input *input = &found->screen.input;
    bool held = input->holds_basis && found->screen.def.options.hold_basis;
    camrig_quat level = held ? input->basis : projection_level_rotation(found);
    camrig_axes axes = world->axes;
    return (camrig_basis){camrig_export_direction(axes, camrig_right(level)),
                          camrig_export_direction(axes, camrig_forward(level)),
                          camrig_export_direction(axes, camrig_up(level))};
}
