/* The JSON of a baked file. View N is the camera N, on the node 2N; the node 2N + 1 carries its lens. */
#include "bake.h"
#include "readers/gltf/container.h"

#include <jansson.h>

#define POINTER_EXTENSION "KHR_animation_pointer"
#define COLUMN(member, width, path)                                                                                    \
    { offsetof(gltf_key, member), width, path }

enum { TIME_COLUMN, TRANSLATION_COLUMN, ROTATION_COLUMN, LENS_COLUMN, CAMERA_COLUMNS };

static bool is_orthographic(const gltf_bake *bake) { return bake->first.lens[2] != 0; }

const gltf_column *gltf_column_at(const gltf_bake *bake, size_t index) {
    static const gltf_column shared[] = {COLUMN(time, 1, NULL), COLUMN(translation, 3, "translation"),
                                         COLUMN(rotation, 4, "rotation"), COLUMN(lens, 3, "translation")};
    static const gltf_column flat[] = {COLUMN(xmag, 1, "orthographic/xmag"), COLUMN(ymag, 1, "orthographic/ymag")};
    static const gltf_column deep[] = {COLUMN(yfov, 1, "perspective/yfov")};
    if (index < CAMERA_COLUMNS) {
        return index < LENS_COLUMN || bake->lens_changes ? &shared[index] : NULL;
    }
    index -= CAMERA_COLUMNS;
    if (is_orthographic(bake)) {
        return index < CAMRIG_COUNT(flat) ? &flat[index] : NULL;
    }
    return index < CAMRIG_COUNT(deep) ? &deep[index] : NULL;
}

typedef struct {
    json_t *roots, *nodes, *cameras, *accessors, *buffer_views, *samplers, *channels;
    json_int_t bytes;
    bool points, failed;
} gltf_lists;

/* Returns the item's index. */
static int append(gltf_lists *lists, json_t *list, json_t *item) {
    lists->failed |= json_array_append_new(list, item) != 0;
    return (int)json_array_size(list) - 1;
}

static json_t *describe_camera(const gltf_bake *bake, int view) {
    const char *type = is_orthographic(bake) ? "orthographic" : "perspective";
    json_t *lens = is_orthographic(bake)
                       ? json_pack("{sf sf sf sf}", "xmag", bake->first.xmag, "ymag", bake->first.ymag, "znear",
                                   bake->near_plane, "zfar", bake->far_plane)
                       : json_pack("{sf sf sf sf}", "yfov", bake->first.yfov, "aspectRatio", bake->aspect, "znear",
                                   bake->near_plane, "zfar", bake->far_plane);
    return json_pack("{so ss so}", "name", json_sprintf("view%d", view), "type", type, type, lens);
}

static void add_nodes(gltf_lists *lists, const gltf_bake *bake, int view) {
    const float *p = bake->first.translation;
    const float *q = bake->first.rotation;
    const float *lens = bake->first.lens;
    json_t *eye = json_pack("{so si s[fff] s[ffff]}", "name", json_sprintf("view%d", view), "camera",
                            append(lists, lists->cameras, describe_camera(bake, view)), "translation", p[0], p[1], p[2],
                            "rotation", q[0], q[1], q[2], q[3]);
    json_t *carrier =
        json_pack("{so s[fff]}", "name", json_sprintf("view%d_lens", view), "translation", lens[0], lens[1], lens[2]);
    append(lists, lists->roots, json_integer(append(lists, lists->nodes, eye)));
    append(lists, lists->roots, json_integer(append(lists, lists->nodes, carrier)));
}

/* Times must state their range. */
static int add_accessor(gltf_lists *lists, const gltf_bake *bake, const gltf_column *column) {
    static const char *const types[] = {[1] = "SCALAR", [3] = "VEC3", [4] = "VEC4"};
    json_int_t size = (json_int_t)bake->count * (json_int_t)column->width * (json_int_t)sizeof(float);
    int view = append(lists, lists->buffer_views,
                      json_pack("{si sI sI}", "buffer", 0, "byteOffset", lists->bytes, "byteLength", size));
    lists->bytes += size;
    json_t *accessor = json_pack("{si si sI ss}", "bufferView", view, "componentType", GLTF_FLOAT, "count",
                                 (json_int_t)bake->count, "type", types[column->width]);
    if (!column->path) {
        lists->failed |= json_object_set_new(accessor, "min", json_pack("[f]", bake->first.time)) != 0;
        lists->failed |= json_object_set_new(accessor, "max", json_pack("[f]", bake->last.time)) != 0;
    }
    return append(lists, lists->accessors, accessor);
}

static json_t *describe_target(int view, size_t index, const char *path) {
    if (index < CAMERA_COLUMNS) {
        return json_pack("{si ss}", "node", 2 * view + (index == LENS_COLUMN), "path", path);
    }
    return json_pack("{ss s{s{so}}}", "path", "pointer", "extensions", POINTER_EXTENSION, "pointer",
                     json_sprintf("/cameras/%d/%s", view, path));
}

static void add_channels(gltf_lists *lists, const gltf_bake *bake, int view) {
    int times = add_accessor(lists, bake, gltf_column_at(bake, TIME_COLUMN));
    const gltf_column *column = NULL;
    for (size_t i = TRANSLATION_COLUMN; (column = gltf_column_at(bake, i)) != NULL; i++) {
        int values = add_accessor(lists, bake, column);
        int sampler = append(lists, lists->samplers, json_pack("{si si}", "input", times, "output", values));
        append(lists, lists->channels,
               json_pack("{si so}", "sampler", sampler, "target", describe_target(view, i, column->path)));
    }
    lists->points |= bake->lens_changes;
}

char *gltf_describe(const gltf_bake *bakes, int count) {
    gltf_lists lists = {json_array(), json_array(), json_array(), json_array(),
                        json_array(), json_array(), json_array(), .bytes = 0};
    for (int view = 0; view < count; view++) {
        add_nodes(&lists, &bakes[view], view);
        add_channels(&lists, &bakes[view], view);
    }
    json_t *root =
        json_pack("{s{ss ss} so* si s[{so}] so so s[{ss so so}] so so s[{sI}]}", "asset", "version", "2.0", "generator",
                  "camrig " CAMRIG_VERSION, "extensionsUsed", lists.points ? json_pack("[s]", POINTER_EXTENSION) : NULL,
                  "scene", 0, "scenes", "nodes", lists.roots, "nodes", lists.nodes, "cameras", lists.cameras,
                  "animations", "name", "camrig", "samplers", lists.samplers, "channels", lists.channels, "accessors",
                  lists.accessors, "bufferViews", lists.buffer_views, "buffers", "byteLength", lists.bytes);
    char *text = lists.failed ? NULL : json_dumps(root, JSON_COMPACT);
    json_decref(root);
    return text;
}
