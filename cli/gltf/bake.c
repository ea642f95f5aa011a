#include "bake.h"

/* Keys that are closer than floats can tell apart would otherwise make the correction grow from key to key. */
#define MAX_STRETCH 1.5

/* Blender takes a key within 0.0001 frame of a frame as exact, so a hold that ends nearer makes the cut a frame late.
 */
#define HOLD_MARGIN_SECONDS 1e-4

static const camrig_axes gltf_axes = {CAMRIG_Y_UP, 1};

static float round_up(double time) { return (float)time < time ? nextafterf((float)time, INFINITY) : (float)time; }
static float round_down(double time) { return (float)time > time ? nextafterf((float)time, 0) : (float)time; }

/* The rotation keeps the sign of the last key's, for players that mix quaternions without looking. */
static gltf_key make_key(const gltf_bake *bake, camrig_pose pose, const camrig_view *shown, double units) {
    const float *last = bake->last.rotation;
    camrig_vec3 p = pose.position;
    camrig_quat q = pose.rotation;
    q = camrig_quat_dot(q, camrig_q(last[0], last[1], last[2], last[3])) < 0 ? camrig_q(-q.x, -q.y, -q.z, -q.w) : q;
    double half_height = shown->lens.half_height / units;
    return (gltf_key){.translation = {(float)p.x, (float)p.y, (float)p.z},
                      .rotation = {(float)q.x, (float)q.y, (float)q.z, (float)q.w},
                      .lens = {(float)shown->lens.fov, (float)half_height, shown->lens.orthographic ? 1.0F : 0.0F},
                      .yfov = (float)(shown->lens.fov * CAMRIG_PI / 180),
                      .xmag = (float)(half_height * shown->aspect),
                      .ymag = (float)half_height};
}

static bool add_key(gltf_bake *bake, gltf_key key, float time) {
    if (bake->count > 0 && time <= bake->last.time) {
        return true;
    }
    key.time = time;
    bake->first = bake->count++ == 0 ? key : bake->first;
    bake->last = key;
    for (int i = 0; i < 3; i++) {
        bake->lens_changes |= key.lens[i] != bake->first.lens[i];
    }
    return fwrite(&key, sizeof key, 1, bake->spool) == 1;
}

/* The old pose is held until just before the cut, so that no player glides through the cut. */
static bool add_cut(gltf_bake *bake, gltf_key key, double time) {
    bake->cut_waits = false;
    float hold = fminf(round_down(time - HOLD_MARGIN_SECONDS), nextafterf(round_down(time), 0));
    return add_key(bake, bake->last, hold) && add_key(bake, key, round_down(time)) &&
           add_key(bake, key, round_up(time));
}

/* A key's time is a float, a little after the frame's: 0.2 ms after an hour. So the key goes that much farther along
 * its line, and the line passes through the frame's position at the frame's time. */
static camrig_vec3 stretch(const gltf_key *last, camrig_vec3 position, double time) {
    camrig_vec3 from = {last->translation[0], last->translation[1], last->translation[2]};
    double share = ((double)round_up(time) - last->time) / (time - last->time);
    return camrig_lerp(from, position, camrig_min(share, MAX_STRETCH));
}

static void note_planes(gltf_bake *bake, const camrig_view *shown, double units) {
    bool first = bake->count == 0;
    bake->aspect = first ? shown->aspect : bake->aspect;
    bake->near_plane = camrig_min(shown->lens.near_plane / units, first ? INFINITY : bake->near_plane);
    bake->far_plane = camrig_max(shown->lens.far_plane / units, bake->far_plane);
}

bool gltf_bake_frame(gltf_bake *bake, const camrig_world *world, int view, double time) {
    camrig_axes axes = camrig_get_axes(world);
    camrig_view shown = camrig_get_view(world, view);
    camrig_pose pose =
        camrig_export_pose(gltf_axes, camrig_import_pose(axes, (camrig_pose){shown.position, shown.rotation}));
    note_planes(bake, &shown, axes.units_per_metre);
    if (bake->count == 0) {
        return add_key(bake, make_key(bake, pose, &shown, axes.units_per_metre), 0);
    }
    bake->cut_waits |= shown.cut;
    if (time <= bake->last.time) {
        return true;
    }
    if (bake->cut_waits) {
        return add_cut(bake, make_key(bake, pose, &shown, axes.units_per_metre), time);
    }
    pose.position = stretch(&bake->last, pose.position, time);
    return add_key(bake, make_key(bake, pose, &shown, axes.units_per_metre), round_up(time));
}
