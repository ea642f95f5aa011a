/* Builds a mesh's tree from the top, splitting where the two sides' surface areas cost least. */
#include "geometry/mesh.h"

#include <float.h>
#include <string.h>

/* Past BUILD_FREE_DEPTH ranges are simply halved, which ends within CR_MESH_MAX_DEPTH for the largest mesh. */
enum { BUILD_BINS = 32, BUILD_FREE_DEPTH = 24, BUILD_LINE = 64 };

typedef struct {
    cr_f4 low, high;
} build_box;

typedef struct {
    build_box box;
    uint32_t first, count;
} build_range;

typedef struct {
    build_box *boxes; /* of the triangles, in the order of `order` */
    uint32_t *order;
    uint32_t *leaf_starts; /* in `order`: leaves are made from left to right, so each ends where the next starts */
    cr_mesh_node *nodes;
    uint32_t node_count, leaf_count;
} build_work;

typedef struct {
    build_box boxes[3][BUILD_BINS];
    uint32_t counts[3][BUILD_BINS];
    cr_f4 start, density; /* of twice the centres */
    int used;
} build_bins;

typedef struct {
    float cost;
    int axis, bin; /* bins below `bin` go left */
} build_cut;

bool cr_allocate_block(cr_block *block, uint64_t size, const camrig_allocator *allocator) {
    block->size = (size_t)(size + BUILD_LINE);
    block->memory = block->size == size + BUILD_LINE ? allocator->allocate(allocator->user, block->size) : NULL;
    if (!block->memory) {
        return false;
    }
    block->start = (char *)block->memory + (BUILD_LINE - (uintptr_t)block->memory % BUILD_LINE);
    return true;
}

void cr_release_block(cr_block *block, const camrig_allocator *allocator) {
    allocator->release(allocator->user, block->memory, block->size);
}

static build_box build_empty_box(void) { return (build_box){cr_f4_all(FLT_MAX), cr_f4_all(-FLT_MAX)}; }

static build_box build_union(build_box a, build_box b) {
    return (build_box){cr_f4_min(a.low, b.low), cr_f4_max(a.high, b.high)};
}

static float build_area(build_box box) {
    cr_f4 size = cr_f4_sub(box.high, box.low);
    return CR_LANE(size, 0) * (CR_LANE(size, 1) + CR_LANE(size, 2)) + CR_LANE(size, 1) * CR_LANE(size, 2);
}

/* Triangles are tested four at a time, so a part-filled leaf costs as much as a full one. */
static float build_cost(build_box box, uint32_t count) {
    uint32_t leaves = (count + 3) / 4;
    return build_area(box) * (float)leaves;
}

static build_range build_make_range(const build_work *work, uint32_t first, uint32_t count) {
    build_range range = {build_empty_box(), first, count};
    for (uint32_t i = first; i < first + count; i++) {
        range.box = build_union(range.box, work->boxes[i]);
    }
    return range;
}

static cr_f4 build_bin_of(const build_bins *bins, build_box box) {
    return cr_f4_mul(cr_f4_sub(cr_f4_add(box.low, box.high), bins->start), bins->density);
}

static void build_fill_bins(build_bins *bins, const build_box *boxes, uint32_t count) {
    build_box centres = build_empty_box();
    for (uint32_t i = 0; i < count; i++) {
        cr_f4 centre = cr_f4_add(boxes[i].low, boxes[i].high);
        centres = build_union(centres, (build_box){centre, centre});
    }
    bins->used = count < BUILD_BINS ? (int)count : BUILD_BINS;
    bins->start = centres.low;
    bins->density = cr_f4_div(cr_f4_all((float)bins->used * 0.999F),
                              cr_f4_max(cr_f4_sub(centres.high, centres.low), cr_f4_all(1e-20F)));
    memset(bins->counts, 0, sizeof bins->counts);
    for (int bin = 0; bin < bins->used; bin++) {
        bins->boxes[0][bin] = bins->boxes[1][bin] = bins->boxes[2][bin] = build_empty_box();
    }
    for (uint32_t i = 0; i < count; i++) {
        cr_f4 place = build_bin_of(bins, boxes[i]);
        for (int axis = 0; axis < 3; axis++) {
            int bin = (int)CR_LANE(place, axis);
            bins->boxes[axis][bin] = build_union(bins->boxes[axis][bin], boxes[i]);
            bins->counts[axis][bin]++;
        }
    }
}

/* The first bin always holds a triangle, and so does the last unless all are in the first. */
static void build_try_axis(const build_bins *bins, int axis, build_cut *best) {
    if (bins->counts[axis][bins->used - 1] == 0) {
        return;
    }
    float right_costs[BUILD_BINS];
    build_range side = {.box = build_empty_box()};
    for (int bin = bins->used - 1; bin > 0; bin--) {
        side.box = build_union(side.box, bins->boxes[axis][bin]);
        side.count += bins->counts[axis][bin];
        right_costs[bin] = build_cost(side.box, side.count);
    }
    side = (build_range){.box = build_empty_box()};
    for (int bin = 1; bin < bins->used; bin++) {
        side.box = build_union(side.box, bins->boxes[axis][bin - 1]);
        side.count += bins->counts[axis][bin - 1];
        float cost = build_cost(side.box, side.count) + right_costs[bin];
        if (cost < best->cost) {
            *best = (build_cut){cost, axis, bin};
        }
    }
}

/* Moves the cheapest left side to the front, and returns its size. */
static uint32_t build_partition(build_work *work, build_range range) {
    build_box *boxes = work->boxes + range.first;
    uint32_t *order = work->order + range.first;
    build_bins bins;
    build_fill_bins(&bins, boxes, range.count);
    build_cut cut = {.cost = FLT_MAX};
    for (int axis = 0; axis < 3; axis++) {
        build_try_axis(&bins, axis, &cut);
    }
    uint32_t left = 0;
    for (uint32_t i = 0; i < range.count; i++) {
        build_box box = boxes[i];
        uint32_t triangle = order[i];
        boxes[i] = boxes[left];
        order[i] = order[left];
        boxes[left] = box;
        order[left] = triangle;
        left += cr_f4_at_most(cr_f4_all((float)cut.bin), build_bin_of(&bins, box)) >> cut.axis & 1 ? 0 : 1;
    }
    return left;
}

static void build_split(build_work *work, build_range *range, build_range *right, int depth) {
    uint32_t left = depth < BUILD_FREE_DEPTH ? build_partition(work, *range) : 0;
    if (left == 0) {
        left = (range->count + 7) / 8 * 4;
    }
    *right = build_make_range(work, range->first + left, range->count - left);
    *range = build_make_range(work, range->first, left);
}

/* The part to split next, or -1 when all are leaves. */
static int build_largest(const build_range *parts, int count, int depth) {
    int largest = -1;
    float most = -1;
    for (int i = 0; i < count; i++) {
        float size = depth < BUILD_FREE_DEPTH ? build_area(parts[i].box) : (float)parts[i].count;
        if (parts[i].count > 4 && size > most) {
            most = size;
            largest = i;
        }
    }
    return largest;
}

static uint32_t build_node(build_work *work, build_range range, int depth) {
    if (range.count <= 4 && depth > 0) {
        work->leaf_starts[work->leaf_count] = range.first;
        return 2 * work->leaf_count++ + 1;
    }
    build_range parts[4] = {range};
    int count = range.count > 0;
    for (int next; count < 4 && (next = build_largest(parts, count, depth)) >= 0; count++) {
        memmove(&parts[next + 1], &parts[next], (size_t)(count - next) * sizeof *parts);
        build_split(work, &parts[next], &parts[next + 1], depth);
    }
    uint32_t index = work->node_count++;
    cr_mesh_node *node = &work->nodes[index];
    for (int lane = 0; lane < 4; lane++) {
        build_box box = lane < count ? parts[lane].box : build_empty_box();
        for (int axis = 0; axis < 3; axis++) {
            CR_LANE(node->bounds[0][axis], lane) = CR_LANE(box.low, axis);
            CR_LANE(node->bounds[1][axis], lane) = CR_LANE(box.high, axis);
        }
        node->children[lane] = lane < count ? build_node(work, parts[lane], depth + 1) : 0;
    }
    return 2 * index;
}

static cr_f4 build_corner(const cr_mesh_source *source, uint32_t triangle, int corner) {
    return source->vertices[source->indices[(size_t)3 * triangle + (size_t)(source->mirrored ? 2 - corner : corner)]];
}

static void build_fill_lane(cr_mesh_leaf *leaf, unsigned lane, const cr_mesh_source *source, uint32_t triangle) {
    for (int corner = 0; corner < 3; corner++) {
        cr_f4 vertex = build_corner(source, triangle, corner);
        for (int axis = 0; axis < 3; axis++) {
            CR_LANE(leaf->corners[corner][axis], lane) = CR_LANE(vertex, axis);
        }
    }
    cr_shape shape = {cr_lane_vec3(leaf->corners[0], lane), cr_lane_vec3(leaf->corners[1], lane),
                      cr_lane_vec3(leaf->corners[2], lane), CR_TRIANGLES, 0};
    camrig_vec3 normal = cr_triangle_normal(&shape);
    for (int axis = 0; axis < 3; axis++) {
        CR_LANE(leaf->normal[axis], lane) = (float)cr_along(normal, axis);
    }
    CR_LANE(leaf->offset, lane) = (float)camrig_dot(normal, shape.a);
}

static bool build_store(cr_mesh *mesh, const build_work *work, const cr_mesh_source *source,
                        const camrig_allocator *allocator) {
    uint64_t size =
        (uint64_t)work->node_count * sizeof(cr_mesh_node) + (uint64_t)work->leaf_count * sizeof(cr_mesh_leaf);
    if (!cr_allocate_block(&mesh->block, size, allocator)) {
        return false;
    }
    cr_mesh_node *nodes = memcpy(mesh->block.start, work->nodes, work->node_count * sizeof *nodes);
    cr_mesh_leaf *leaves = (void *)(nodes + work->node_count);
    work->leaf_starts[work->leaf_count] = source->triangle_count;
    for (uint32_t leaf = 0; leaf < work->leaf_count; leaf++) {
        leaves[leaf] = (cr_mesh_leaf){.offset = cr_f4_all(FLT_MAX)};
        for (uint32_t i = work->leaf_starts[leaf]; i < work->leaf_starts[leaf + 1]; i++) {
            build_fill_lane(&leaves[leaf], i - work->leaf_starts[leaf], source, work->order[i]);
        }
    }
    mesh->nodes = nodes;
    mesh->leaves = leaves;
    return true;
}

bool cr_build_mesh(cr_mesh *mesh, const cr_mesh_source *source, const camrig_allocator *allocator) {
    uint32_t count = source->triangle_count;
    /* A node has four children, or else only leaves and at least five triangles. */
    uint64_t most_nodes = count / 3 + 1;
    uint64_t size = most_nodes * sizeof(cr_mesh_node) + (count + 1ULL) * (sizeof(build_box) + 2 * sizeof(uint32_t));
    cr_block scratch;
    if (!cr_allocate_block(&scratch, size, allocator)) {
        return false;
    }
    build_work work = {.boxes = scratch.start};
    work.nodes = (void *)(work.boxes + count);
    work.order = (void *)(work.nodes + most_nodes);
    work.leaf_starts = work.order + count;
    for (uint32_t i = 0; i < count; i++) {
        cr_f4 a = build_corner(source, i, 0);
        cr_f4 b = build_corner(source, i, 1);
        cr_f4 c = build_corner(source, i, 2);
        work.boxes[i] = (build_box){cr_f4_min(cr_f4_min(a, b), c), cr_f4_max(cr_f4_max(a, b), c)};
        work.order[i] = i;
    }
    build_node(&work, build_make_range(&work, 0, count), 0);
    bool stored = build_store(mesh, &work, source, allocator);
    cr_release_block(&scratch, allocator);
    return stored;
}

cr_bounds cr_mesh_bounds(const cr_mesh *mesh) {
    const cr_mesh_node *root = mesh->nodes;
    cr_bounds local = {{0, 0, 0}, {0, 0, 0}};
    for (unsigned lane = 0; lane < 4 && root->children[lane]; lane++) {
        cr_bounds child = {cr_lane_vec3(root->bounds[0], lane), cr_lane_vec3(root->bounds[1], lane)};
        local = lane == 0 ? child : (cr_bounds){cr_lowest(local.min, child.min), cr_highest(local.max, child.max)};
    }
    return (cr_bounds){camrig_add_scaled(mesh->origin, local.min, mesh->scale),
                       camrig_add_scaled(mesh->origin, local.max, mesh->scale)};
}
