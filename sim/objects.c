/* A scene's entities, groups, cameras and views. All are created before any is filled, since they name each other. */
#include "loader.h"

static const char *const named[] = {"name", NULL};

static bool read_name(const sim_loader *loader, const camrig_value *item, const char **name) {
    return sim_require(loader, item, named) && sim_read_text(loader, item, "name", name);
}

static bool created(const sim_loader *loader, camrig_id id) {
    return sim_accept(loader, camrig_is_id(id) ? CAMRIG_OK : CAMRIG_INVALID);
}

static bool create_entity(const sim_loader *loader, const camrig_value *item, size_t index) {
    (void)index;
    const char *name = NULL;
    return read_name(loader, item, &name) && created(loader, camrig_create_entity(loader->world, name).id);
}

static bool create_group(const sim_loader *loader, const camrig_value *item, size_t index) {
    (void)index;
    const char *name = NULL;
    return read_name(loader, item, &name) && created(loader, camrig_create_group(loader->world, name).id);
}

static bool fill_named(const sim_loader *loader, camrig_object_kind kind, const camrig_value *item,
                       const char *const *other_keys) {
    return sim_set(loader, camrig_find(loader->world, kind, camrig_member(item, "name")->text), "", item, other_keys);
}

static bool fill_entity(const sim_loader *loader, const camrig_value *item, size_t index) {
    (void)index;
    return fill_named(loader, CAMRIG_OBJECT_ENTITY, item, SIM_KEYS("name", "track", "sample_rate"));
}

static bool fill_group(const sim_loader *loader, const camrig_value *item, size_t index) {
    (void)index;
    return fill_named(loader, CAMRIG_OBJECT_GROUP, item, named);
}

static bool fill_view(const sim_loader *loader, const camrig_value *item, size_t index) {
    return sim_set(loader, camrig_view_id(loader->world, (int)index), "", item, NULL) &&
           sim_check_blend_names(loader, item, "blends");
}

static int views_for_cameras(camrig_world *world) {
    double last = 0;
    camrig_id camera = {0, 0};
    while (camrig_is_id(camera = camrig_next(world, CAMRIG_OBJECT_CAMERA, camera))) {
        double view = 0;
        camrig_get_number(world, camera, "view", &view);
        last = camrig_max(last, view);
    }
    return (int)last + 1;
}

static bool load_views(const sim_loader *loader) {
    size_t listed = sim_count(loader, "views");
    if (listed > CAMRIG_MAX_VIEWS) {
        camrig_fail(loader->error, CAMRIG_LIMIT, "views", "has %zu views; the limit is %d", listed, CAMRIG_MAX_VIEWS);
        return false;
    }
    int count = listed > 0 ? (int)listed : views_for_cameras(loader->world);
    return sim_accept(loader, camrig_set_view_count(loader->world, count)) &&
           sim_each(loader, loader->scene->document.value, "views", fill_view);
}

static bool load_setting(const sim_loader *loader, const char *key) {
    const camrig_value *value = camrig_member(loader->scene->document.value, key);
    return !value || sim_set(loader, camrig_settings(loader->world), key, value, NULL);
}

bool sim_load_objects(const sim_loader *loader) {
    const camrig_value *root = loader->scene->document.value;
    return sim_each(loader, root, "entities", create_entity) && sim_each(loader, root, "groups", create_group) &&
           sim_each(loader, root, "cameras", sim_create_camera) && sim_each(loader, root, "entities", fill_entity) &&
           sim_each(loader, root, "groups", fill_group) && sim_each(loader, root, "cameras", sim_fill_camera) &&
           load_views(loader) && load_setting(loader, "max_dt") && load_setting(loader, "soft_layers") &&
           load_setting(loader, "character") && load_setting(loader, "blends") &&
           sim_check_blend_names(loader, root, "blends");
}
