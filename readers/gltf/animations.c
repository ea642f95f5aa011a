#include "animations.h"

#include "accessor.h"
#include "names.h"

#include <stdlib.h>
#include <string.h>

/* One of the two indices is GLTF_NONE, or both. */
typedef struct {
    size_t node, camera;
    const char *property;
} channel_target;

/* The index in a pointer such as "/nodes/3/scale", if it starts with `list`. */
static size_t follow_pointer(const char *pointer, const char *list, const char **property) {
    if (strncmp(pointer, list, strlen(list)) != 0) {
        return GLTF_NONE;
    }
    char *end = NULL;
    size_t index = strtoul(pointer + strlen(list), &end, 10);
    *property = *end == '/' ? end + 1 : "";
    return index;
}

static channel_target target_of(const camrig_value *animation, size_t channel) {
    const camrig_value *json = camrig_member(gltf_at(animation, "channels", channel), "target");
    channel_target target = {gltf_index(camrig_member(json, "node")), GLTF_NONE, gltf_text(json, "path")};
    if (strcmp(target.property, "pointer") == 0) {
        const char *pointer = gltf_text(gltf_extension(json, "KHR_animation_pointer"), "pointer");
        target.node = follow_pointer(pointer, "/nodes/", &target.property);
        target.camera = follow_pointer(pointer, "/cameras/", &target.property);
    }
    return target;
}

/* The curve of the chain that a channel drives, or NULL. */
static gltf_curve *find_driven(channel_target target, gltf_chain *chain, size_t *width) {
    static const char *const lens_properties[GLTF_LENS_COUNT] = {"perspective/yfov", "orthographic/ymag"};
    for (int k = 0; k < GLTF_LENS_COUNT && target.camera == chain->camera && target.camera != GLTF_NONE; k++) {
        if (strcmp(target.property, lens_properties[k]) == 0) {
            *width = 1;
            return &chain->lens[k];
        }
    }
    for (size_t i = 0; i < chain->count; i++) {
        for (int k = 0; k < GLTF_PROPERTY_COUNT && chain->links[i].node == target.node; k++) {
            if (strcmp(target.property, gltf_property_name(k)) == 0) {
                *width = gltf_property_width(k);
                return &chain->links[i].curves[k];
            }
        }
    }
    return NULL;
}

static bool moves_chain(const camrig_value *animation, gltf_chain *chain) {
    size_t width = 0;
    for (size_t i = 0; i < gltf_count(animation, "channels"); i++) {
        if (find_driven(target_of(animation, i), chain, &width)) {
            return true;
        }
    }
    return false;
}

/* `owners` has the last animation of each node, counted from 1, and then that of the lens. */
static void find_rivals(const gltf_file *file, const gltf_chain *chain, size_t index, size_t *owners,
                        gltf_role *roles) {
    const camrig_value *animation = gltf_at(file->json, "animations", index);
    size_t node_count = gltf_count(file->json, "nodes");
    for (size_t i = 0; i < gltf_count(animation, "channels"); i++) {
        channel_target target = target_of(animation, i);
        bool is_lens = target.camera == chain->camera && target.camera != GLTF_NONE;
        if (!is_lens && target.node >= node_count) {
            continue;
        }
        size_t *owner = &owners[is_lens ? node_count : target.node];
        if (*owner && *owner - 1 != index) {
            roles[*owner - 1] = roles[index] = GLTF_RIVAL;
        }
        *owner = index + 1;
    }
}

gltf_role *gltf_find_roles(const gltf_file *file, gltf_chain *chain, size_t named) {
    size_t count = gltf_count(file->json, "animations");
    gltf_role *roles = calloc(count + 1, sizeof *roles);
    size_t *owners = roles ? calloc(gltf_count(file->json, "nodes") + 1, sizeof *owners) : NULL;
    if (!owners) {
        free(roles);
        reader_out_of_memory(file->error);
        return NULL;
    }
    for (size_t i = 0; i < count; i++) {
        if (i == named || moves_chain(gltf_at(file->json, "animations", i), chain)) {
            roles[i] = GLTF_PLAYS;
            find_rivals(file, chain, i, owners, roles);
        }
    }
    if (named < count) {
        roles[named] = GLTF_PLAYS;
    }
    free(owners);
    return roles;
}

static bool check_choice(const gltf_file *file, const gltf_chain *chain, const gltf_role *roles) {
    gltf_name_list rivals = {""};
    bool moves = false;
    for (size_t i = 0; i < gltf_count(file->json, "animations"); i++) {
        moves = moves || roles[i] != GLTF_IDLE;
        if (roles[i] == GLTF_RIVAL) {
            gltf_list_name(&rivals, gltf_at(file->json, "animations", i), i);
        }
    }
    if (rivals.text[0]) {
        camrig_fail(file->error, CAMRIG_INVALID, "animations", "several move the node; set \"animation\" to one of %s",
                    rivals.text);
        return false;
    }
    return moves || chain->camera != GLTF_NONE || gltf_fail(file, "animations", "none moves the node");
}

/* An animation lasts as long as its longest channel, even one that moves another node. */
static bool play(gltf_file *file, const camrig_value *animation, gltf_chain *chain) {
    for (size_t i = 0; i < gltf_count(animation, "channels"); i++) {
        const camrig_value *channel = gltf_at(animation, "channels", i);
        const camrig_value *sampler = gltf_item(animation, "samplers", camrig_member(channel, "sampler"));
        size_t width = 0;
        gltf_curve *curve = find_driven(target_of(animation, i), chain, &width);
        gltf_accessor times;
        if (!gltf_open_accessor(file, camrig_member(sampler, "input"), 1, &times) ||
            (curve && !gltf_open_curve(file, sampler, width, curve))) {
            return false;
        }
        chain->duration = camrig_max(chain->duration, gltf_number(&times, times.count - 1, 0));
    }
    return true;
}

bool gltf_animate_chain(gltf_file *file, const char *name, gltf_chain *chain) {
    size_t named = name[0] ? gltf_find_named(file, "animations", name) : GLTF_NONE;
    gltf_role *roles = name[0] && named == GLTF_NONE ? NULL : gltf_find_roles(file, chain, named);
    bool read = roles && (name[0] || check_choice(file, chain, roles));
    for (size_t i = 0; read && i < gltf_count(file->json, "animations"); i++) {
        read = roles[i] != GLTF_PLAYS || play(file, gltf_at(file->json, "animations", i), chain);
    }
    free(roles);
    return read;
}
