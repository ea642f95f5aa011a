/* A scene's level and boxes. */
#include "loader.h"

typedef struct {
    int axes;
    double scale;
    uint32_t layers;
} level_placing;

/* Only the 3D conventions, which come first. */
static const char *const level_axes[] = {"z_up", "y_up", "unity", "unreal", NULL};

#define LAYERS_FIELD(type)                                                                                             \
    { CAMRIG_FIELD(type, layers, MASK), .initial = {CAMRIG_NUMBER(1)}, .help = "Its collision layers, one bit each." }

static const camrig_field level_fields[] = {
    {CAMRIG_FIELD(level_placing, axes, CHOICE), .choices = level_axes, .initial = {CAMRIG_TEXT("y_up")},
     .help = "The axes of the mesh file."},
    {CAMRIG_FIELD(level_placing, scale, NUMBER), .unit = "m", .min = 1e-6, .max = 1e6, .initial = {CAMRIG_NUMBER(1)},
     .help = "The length of one unit of the mesh file."},
    LAYERS_FIELD(level_placing),
};

static const camrig_field box_fields[] = {
    {CAMRIG_FIELD(sim_box, min, POINT), .unit = "m", .help = "The corner with the least of each coordinate."},
    {CAMRIG_FIELD(sim_box, max, POINT), .unit = "m", .help = "The opposite corner."},
    LAYERS_FIELD(sim_box),
    {"entity", CAMRIG_FIELD_REFERENCE, offsetof(sim_moving_box, entity), .kinds = 1U << CAMRIG_OBJECT_ENTITY,
     .help = "The entity that it moves and turns with. The corners are then measured in that entity."},
};

const camrig_table *sim_level_table(void) {
    static const camrig_table table = {CAMRIG_TABLE(level_placing, level_fields)};
    return &table;
}

const camrig_table *sim_box_table(void) {
    static const camrig_table table = {CAMRIG_TABLE(sim_moving_box, box_fields)};
    return &table;
}

static bool add_box(const sim_loader *loader, const camrig_value *item, size_t index) {
    (void)index;
    sim_scene *scene = loader->scene;
    sim_moving_box read;
    if (!sim_read(loader, sim_box_table(), item, NULL, &read) || !sim_require(loader, item, SIM_KEYS("min", "max"))) {
        return false;
    }
    read.box.min = sim_scene_vector(loader->world, read.box.min);
    read.box.max = sim_scene_vector(loader->world, read.box.max);
    camrig_collider collider = camrig_add_box(loader->world, read.box.min, read.box.max, read.box.layers);
    if (!collider) {
        return sim_accept(loader, CAMRIG_INVALID);
    }
    if (!camrig_is_id(read.entity)) {
        scene->boxes[scene->box_count++] = read.box;
        return true;
    }
    scene->moving_boxes[scene->moving_box_count++] = read;
    return sim_accept(loader, camrig_attach_collider(loader->world, collider, (camrig_entity){read.entity}));
}

static bool place_level(const sim_loader *loader, const level_placing *placing) {
    const sim_mesh *level = &loader->scene->level;
    camrig_axes own = {(camrig_convention)placing->axes, 1};
    for (size_t i = 0; i < level->vertex_count; i++) {
        float *vertex = &level->vertices[3 * i];
        camrig_vec3 point = camrig_scale(camrig_v3(vertex[0], vertex[1], vertex[2]), placing->scale);
        point = camrig_export_point(loader->axes, camrig_import_point(own, point));
        if (!camrig_in_range(point)) {
            return sim_fail(loader, "file", "has a vertex that is not finite, or is too far out");
        }
        vertex[0] = (float)point.x;
        vertex[1] = (float)point.y;
        vertex[2] = (float)point.z;
    }
    camrig_mesh mesh = {level->vertices,       level->vertex_count, level->indices,
                        level->triangle_count, {0, 0, 0},           placing->layers};
    return sim_accept(loader, camrig_add_mesh(loader->world, &mesh) ? CAMRIG_OK : CAMRIG_INVALID);
}

static bool add_level(const sim_loader *loader, const camrig_value *level) {
    static const char *const file_key[] = {"file", NULL};
    camrig_value path = {"file", CAMRIG_TEXT(level->text)};
    camrig_value spelled_out = {.kind = CAMRIG_VALUE_MAP, .items = &path, .count = 1};
    level = level->kind == CAMRIG_VALUE_TEXT ? &spelled_out : level;
    level_placing placing;
    const char *file = NULL;
    if (!sim_read(loader, sim_level_table(), level, file_key, &placing) || !sim_require(loader, level, file_key) ||
        !sim_read_text(loader, level, "file", &file)) {
        return false;
    }
    if (!loader->host.read_mesh) {
        return sim_fail(loader, "file", "cannot be opened: this loader reads no meshes");
    }
    sim_scene *scene = loader->scene;
    if (loader->host.read_mesh(loader->host.user, &scene->document, file, &scene->level, loader->error) != CAMRIG_OK) {
        return sim_fail_within(loader, "file");
    }
    return place_level(loader, &placing);
}

bool sim_load_geometry(const sim_loader *loader) {
    sim_scene *scene = loader->scene;
    const camrig_value *level = camrig_member(scene->document.value, "level");
    scene->boxes = sim_allocate(loader, sim_count(loader, "boxes"), sizeof *scene->boxes);
    scene->moving_boxes = sim_allocate(loader, sim_count(loader, "boxes"), sizeof *scene->moving_boxes);
    return scene->boxes && scene->moving_boxes && sim_each(loader, scene->document.value, "boxes", add_box) &&
           (!level || add_level(loader, level) || sim_fail_within(loader, "level"));
}
