#include "chain.h"

#include <stdio.h>
#include <string.h>

static const char *const property_names[GLTF_PROPERTY_COUNT] = {"translation", "rotation", "scale"};

static size_t width_of(int property) { return property == GLTF_ROTATION ? 4 : 3; }

typedef struct {
    char text[200];
} name_list;

/* Its name, or "#" and its index. */
static void list_name(name_list *names, const camrig_value *item, size_t index) {
    size_t used = strlen(names->text);
    char number[24];
    (void)snprintf(number, sizeof number, "#%zu", index);
    const char *name = cli_text_of(item, "name");
    if (snprintf(names->text + used, sizeof names->text - used, "%s%s", used ? ", " : "", name[0] ? name : number) >=
        (int)(sizeof names->text - used)) {
        memcpy(names->text + sizeof names->text - 4, "...", 4);
    }
}

static const camrig_value *find_named(const gltf_file *file, const char *list, const char *name) {
    const camrig_value *found = NULL;
    name_list names = {""};
    for (size_t i = 0; i < gltf_count(file->json, list); i++) {
        const camrig_value *item = &camrig_member(file->json, list)->items[i];
        char number[24];
        (void)snprintf(number, sizeof number, "#%zu", i);
        list_name(&names, item, i);
        if (strcmp(name, number) != 0 && strcmp(name, cli_text_of(item, "name")) != 0) {
            continue;
        }
        if (found) {
            camrig_fail(file->error, CAMRIG_INVALID, list, "two are called \"%s\"; give an index, such as \"%s\"", name,
                        number);
            return NULL;
        }
        found = item;
    }
    if (!found) {
        camrig_fail(file->error, CAMRIG_UNKNOWN, list, "none is called \"%s\"; the file has %s", name,
                    names.text[0] ? names.text : "none");
    }
    return found;
}

static const camrig_value *find_parent(const gltf_file *file, const camrig_value *child) {
    for (size_t i = 0; i < gltf_count(file->json, "nodes"); i++) {
        const camrig_value *node = &camrig_member(file->json, "nodes")->items[i];
        for (size_t k = 0; k < gltf_count(node, "children"); k++) {
            if (gltf_item(file->json, "nodes", &camrig_member(node, "children")->items[k]) == child) {
                return node;
            }
        }
    }
    return NULL;
}

/* Leaves `numbers` alone if the key is not there. */
static bool read_numbers(const camrig_value *node, const char *key, size_t count, double *numbers) {
    const camrig_value *list = camrig_member(node, key);
    bool fits = !list || gltf_count(node, key) == count;
    for (size_t i = 0; list && fits && i < count; i++) {
        fits = list->items[i].kind == CAMRIG_VALUE_NUMBER;
        numbers[i] = list->items[i].number;
    }
    return fits;
}

static bool read_link(const camrig_value *node, gltf_link *link) {
    double rest[GLTF_PROPERTY_COUNT][4] = {[GLTF_ROTATION] = {0, 0, 0, 1}, [GLTF_SCALE] = {1, 1, 1}};
    *link = (gltf_link){.node = node, .matrix = {[0] = 1, [5] = 1, [10] = 1, [15] = 1}};
    bool read = read_numbers(node, "matrix", 16, link->matrix);
    for (int i = 0; i < GLTF_PROPERTY_COUNT && read; i++) {
        read = read_numbers(node, property_names[i], width_of(i), rest[i]);
        link->curves[i].constant = camrig_q(rest[i][0], rest[i][1], rest[i][2], rest[i][3]);
    }
    return read;
}

static bool read_links(const gltf_file *file, const camrig_value *node, gltf_chain *chain) {
    for (; node; node = find_parent(file, node)) {
        if (chain->count == GLTF_MAX_CHAIN) {
            return gltf_fail(file, "nodes", "the node's ancestors form a circle, or are more than 255");
        }
        if (!read_link(node, &chain->links[chain->count++])) {
            return gltf_fail(file, "nodes",
                             "a matrix, translation, rotation or scale is not the right list of numbers");
        }
    }
    return true;
}

/* The curve of the chain that a channel drives, or NULL. */
static gltf_curve *find_driven(const gltf_file *file, const camrig_value *channel, gltf_chain *chain, size_t *width) {
    const camrig_value *target = camrig_member(channel, "target");
    const camrig_value *node = gltf_item(file->json, "nodes", camrig_member(target, "node"));
    for (size_t i = 0; i < chain->count; i++) {
        for (int k = 0; k < GLTF_PROPERTY_COUNT && chain->links[i].node == node; k++) {
            if (strcmp(cli_text_of(target, "path"), property_names[k]) == 0) {
                *width = width_of(k);
                return &chain->links[i].curves[k];
            }
        }
    }
    return NULL;
}

static bool moves_chain(const gltf_file *file, const camrig_value *animation, gltf_chain *chain) {
    size_t width = 0;
    for (size_t i = 0; i < gltf_count(animation, "channels"); i++) {
        if (find_driven(file, &camrig_member(animation, "channels")->items[i], chain, &width)) {
            return true;
        }
    }
    return false;
}

static const camrig_value *find_only_animation(const gltf_file *file, gltf_chain *chain) {
    const camrig_value *found = NULL;
    size_t count = 0;
    name_list names = {""};
    for (size_t i = 0; i < gltf_count(file->json, "animations"); i++) {
        const camrig_value *animation = &camrig_member(file->json, "animations")->items[i];
        if (moves_chain(file, animation, chain)) {
            found = animation;
            count++;
            list_name(&names, animation, i);
        }
    }
    if (count != 1) {
        camrig_fail(file->error, CAMRIG_INVALID, "animations", "%s%s",
                    count ? "several move the node; set \"animation\" to one of " : "none moves the node", names.text);
    }
    return count == 1 ? found : NULL;
}

/* The animation lasts as long as its longest channel, even one that moves another node. */
static bool read_channel(gltf_file *file, const camrig_value *animation, const camrig_value *channel,
                         gltf_chain *chain) {
    const camrig_value *sampler = gltf_item(animation, "samplers", camrig_member(channel, "sampler"));
    gltf_accessor times;
    if (!gltf_open_accessor(file, camrig_member(sampler, "input"), 1, &times)) {
        return false;
    }
    chain->duration = camrig_max(chain->duration, gltf_number(&times, times.count - 1, 0));
    size_t width = 0;
    gltf_curve *curve = find_driven(file, channel, chain, &width);
    return !curve || gltf_open_curve(file, sampler, width, curve);
}

bool gltf_open_chain(gltf_file *file, const sim_node_track *wanted, gltf_chain *chain) {
    const camrig_value *node = find_named(file, "nodes", wanted->node.text);
    if (!node || !read_links(file, node, chain)) {
        return false;
    }
    const char *name = wanted->animation.text;
    const camrig_value *animation = name[0] ? find_named(file, "animations", name) : find_only_animation(file, chain);
    bool read = animation != NULL;
    for (size_t i = 0; read && i < gltf_count(animation, "channels"); i++) {
        read = read_channel(file, animation, &camrig_member(animation, "channels")->items[i], chain);
    }
    return read;
}

static camrig_vec3 turn_and_scale(const double *m, camrig_quat rotation, camrig_quat scale, camrig_vec3 v) {
    v = camrig_rotate(rotation, camrig_v3(v.x * scale.x, v.y * scale.y, v.z * scale.z));
    return camrig_v3(m[0] * v.x + m[4] * v.y + m[8] * v.z, m[1] * v.x + m[5] * v.y + m[9] * v.z,
                     m[2] * v.x + m[6] * v.y + m[10] * v.z);
}

gltf_place gltf_sample_chain(const gltf_chain *chain, gltf_place place, double time, bool before) {
    for (const gltf_link *link = chain->links; link < chain->links + chain->count; link++) {
        const double *m = link->matrix;
        camrig_quat shift = gltf_sample_curve(&link->curves[GLTF_TRANSLATION], time, before);
        camrig_quat rotation = camrig_normalize_quat(gltf_sample_curve(&link->curves[GLTF_ROTATION], time, before));
        camrig_quat scale = gltf_sample_curve(&link->curves[GLTF_SCALE], time, before);
        place.position = camrig_add(turn_and_scale(m, rotation, scale, place.position),
                                    camrig_v3(shift.x + m[12], shift.y + m[13], shift.z + m[14]));
        place.front = turn_and_scale(m, rotation, scale, place.front);
        place.up = turn_and_scale(m, rotation, scale, place.up);
    }
    return place;
}

double gltf_next_chain_key(const gltf_chain *chain, double time) {
    double next = chain->duration;
    for (size_t i = 0; i < chain->count; i++) {
        for (int k = 0; k < GLTF_PROPERTY_COUNT; k++) {
            next = camrig_min(next, gltf_next_key(&chain->links[i].curves[k], time));
        }
    }
    return next;
}
