/* Usage: golden_hash < PACK. Runs the scene at 60 Hz and prints a hash of every bit of every view. */
#include "pack.h"

#include <inttypes.h>
#include <string.h>
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

enum { FPS = 60 };

static void require(bool holds, const char *cause) {
    if (!holds) {
        fprintf(stderr, "golden: %s\n", cause);
        _Exit(2);
    }
}

/* Documents are never freed one by one, so they are linked to be freed at the end. */
typedef union block {
    union block *next;
    max_align_t alignment;
} block;

static block *blocks;

/* Puts the next block after `lead` bytes of a new allocation. NULL for an empty one. */
static char *read_block(size_t lead, size_t *size) {
    require(fread(size, sizeof *size, 1, stdin) == 1, "the pack is cut short");
    char *memory = *size ? malloc(lead + *size) : NULL;
    require(memory || !*size, "out of memory");
    require(!memory || fread(memory + lead, *size, 1, stdin) == 1, "the pack is cut short");
    return memory;
}

static void *read_array(size_t item_size, size_t *count) {
    void *items = read_block(0, count);
    *count /= item_size;
    return items;
}

static void *read_kept(size_t *size) {
    block *kept = (block *)read_block(sizeof(block), size);
    if (!kept) {
        return NULL;
    }
    kept->next = blocks;
    blocks = kept;
    return kept + 1;
}

static const camrig_value *read_values(void) {
    size_t size;
    size_t ignored;
    camrig_value *values = read_kept(&size);
    for (size_t i = 0; i < size / sizeof *values; i++) {
        values[i].key = read_kept(&ignored);
        values[i].text = read_kept(&ignored);
        values[i].items = read_values();
    }
    return values;
}

static void read_document(camrig_document *document) {
    size_t size;
    document->path = read_kept(&size);
    document->value = read_values();
}

static camrig_result open_document(const camrig_document *from, const char *name, camrig_document *opened,
                                   camrig_error *error) {
    (void)from, (void)name, (void)error;
    read_document(opened);
    return CAMRIG_OK;
}

static camrig_result read_track(void *user, const sim_track_request *request, sim_keys *keys, camrig_error *error) {
    (void)user, (void)request, (void)error;
    keys->items = read_array(sizeof(sim_key), &keys->count);
    return CAMRIG_OK;
}

static camrig_result read_mesh(void *user, const camrig_document *scene, const char *name, sim_mesh *mesh,
                               camrig_error *error) {
    (void)user, (void)scene, (void)name, (void)error;
    mesh->vertices = read_array(3 * sizeof(float), &mesh->vertex_count);
    mesh->indices = read_array(3 * sizeof(uint32_t), &mesh->triangle_count);
    return CAMRIG_OK;
}

/* FNV-1a. */
static uint64_t hash_view(uint64_t hash, camrig_view view) {
    const double numbers[] = {view.position.x, view.position.y, view.position.z, view.rotation.x,       view.rotation.y,
                              view.rotation.z, view.rotation.w, view.lens.fov,   view.lens.half_height, view.cut};
    const unsigned char *bytes = (const unsigned char *)numbers;
    for (size_t i = 0; i < sizeof numbers; i++) {
        hash = (hash ^ bytes[i]) * 0x100000001b3U;
    }
    return hash;
}

static uint64_t hash_run(sim_scene *scene) {
    camrig_error error = {0};
    uint64_t hash = 0xcbf29ce484222325U;
    for (size_t frames = sim_frame_count(scene, FPS); frames > 0; frames--) {
        pack_require(sim_step_at_rate(scene, FPS, &error) == CAMRIG_OK, &error);
        for (int view = 0; view < camrig_get_view_count(scene->world); view++) {
            hash = hash_view(hash, camrig_get_view(scene->world, view));
        }
    }
    return hash;
}

int main(void) {
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    camrig_error error = {0};
    camrig_document document = {.open = open_document};
    read_document(&document);
    sim_scene *scene = sim_load(&document, &(sim_host){.read_track = read_track, .read_mesh = read_mesh}, &error);
    pack_require(scene != NULL, &error);
    printf("%016" PRIx64 "\n", hash_run(scene));
    sim_free(scene);
    while (blocks) {
        block *next = blocks->next;
        free(blocks);
        blocks = next;
    }
    return 0;
}
