#include "chain.h"

static bool read_link(const gltf_file *file, size_t node, gltf_link *link) {
    gltf_placement rest;
    if (!gltf_read_placement(file, node, &rest)) {
        return false;
    }
    *link = (gltf_link){.node = node, .matrix = rest.matrix};
    for (int i = 0; i < GLTF_PROPERTY_COUNT; i++) {
        link->curves[i].constant = rest.properties[i];
    }
    return true;
}

static void read_lens(const camrig_value *camera, gltf_curve *lens) {
    lens[GLTF_YFOV] = (gltf_curve){.constant.x = gltf_number_of(camrig_member(camera, "perspective"), "yfov", 0)};
    lens[GLTF_YMAG] = (gltf_curve){.constant.x = gltf_number_of(camrig_member(camera, "orthographic"), "ymag", 0)};
}

bool gltf_open_chain(const gltf_file *file, size_t node, bool with_lens, gltf_chain *chain) {
    chain->count = 0;
    chain->duration = 0;
    chain->camera = with_lens ? gltf_index(camrig_member(gltf_at(file->json, "nodes", node), "camera")) : GLTF_NONE;
    read_lens(gltf_at(file->json, "cameras", chain->camera), chain->lens);
    for (size_t at = node; at != GLTF_NONE; at = file->parents[at]) {
        if (chain->count == GLTF_MAX_CHAIN) {
            return gltf_fail_at(file, "nodes", node, "has more than the limit of 255 ancestors");
        }
        if (!read_link(file, at, &chain->links[chain->count++])) {
            return false;
        }
    }
    return true;
}

gltf_transform gltf_sample_chain(const gltf_chain *chain, double time, bool before) {
    gltf_transform whole = gltf_unmoved().matrix;
    for (const gltf_link *link = chain->links; link < chain->links + chain->count; link++) {
        gltf_placement placement = {.matrix = link->matrix};
        for (int i = 0; i < GLTF_PROPERTY_COUNT; i++) {
            placement.properties[i] = gltf_sample_curve(&link->curves[i], time, before);
        }
        gltf_transform own = gltf_from_placement(&placement);
        whole = gltf_compose(&own, &whole);
    }
    return whole;
}

double gltf_next_chain_key(const gltf_chain *chain, double time) {
    double next = chain->duration;
    for (size_t i = 0; i < chain->count; i++) {
        for (int k = 0; k < GLTF_PROPERTY_COUNT; k++) {
            next = camrig_min(next, gltf_next_key(&chain->links[i].curves[k], time));
        }
    }
    for (int k = 0; k < GLTF_LENS_COUNT; k++) {
        next = camrig_min(next, gltf_next_key(&chain->lens[k], time));
    }
    return next;
}
