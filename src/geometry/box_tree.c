#include "geometry/box_tree.h"

#include <string.h>

/* Siblings differ in height by one at most, so 2^32 nodes stand under 48 high. */
enum { BOX_TREE_STACK = 64 };

static cr_bounds box_tree_union(cr_bounds a, cr_bounds b) {
    return (cr_bounds){cr_lowest(a.min, b.min), cr_highest(a.max, b.max)};
}

/* The sum of the sides, which unlike area still tells flat and thin boxes apart. */
static double box_tree_size(cr_bounds bounds) {
    camrig_vec3 sides = camrig_sub(bounds.max, bounds.min);
    return sides.x + sides.y + sides.z;
}

static void box_tree_free_node(cr_box_tree *tree, uint32_t node) {
    tree->nodes[node].parent = tree->first_free;
    tree->first_free = node;
}

static uint32_t box_tree_take_node(cr_box_tree *tree) {
    uint32_t node = tree->first_free;
    tree->first_free = tree->nodes[node].parent;
    return node;
}

void cr_box_tree_release(cr_box_tree *tree, const camrig_allocator *allocator) {
    if (tree->nodes) {
        allocator->release(allocator->user, tree->nodes, tree->capacity * sizeof(cr_box_node));
    }
    *tree = (cr_box_tree){0};
}

bool cr_box_tree_reserve(cr_box_tree *tree, const camrig_allocator *allocator) {
    if (2 * (tree->leaf_count + 1) <= tree->capacity) {
        return true;
    }
    if (tree->capacity > UINT32_MAX / 2 / sizeof(cr_box_node)) {
        return false;
    }
    cr_box_tree grown = *tree;
    grown.capacity = tree->capacity ? 2 * tree->capacity : 4;
    grown.nodes = allocator->allocate(allocator->user, grown.capacity * sizeof(cr_box_node));
    if (!grown.nodes) {
        return false;
    }
    if (tree->nodes) {
        memcpy(grown.nodes, tree->nodes, tree->capacity * sizeof(cr_box_node));
    }
    for (uint32_t node = grown.capacity - 1; node >= tree->capacity && node > 0; node--) {
        box_tree_free_node(&grown, node);
    }
    cr_box_tree_release(tree, allocator);
    *tree = grown;
    return true;
}

/* Puts `heir` where `node` hangs. */
static void box_tree_replace(cr_box_tree *tree, uint32_t node, uint32_t heir) {
    uint32_t parent = tree->nodes[node].parent;
    tree->nodes[heir].parent = parent;
    if (parent) {
        uint32_t *children = tree->nodes[parent].children;
        children[children[1] == node] = heir;
    } else {
        tree->root = heir;
    }
}

static void box_tree_join(cr_box_node *nodes, uint32_t parent, uint32_t a, uint32_t b) {
    nodes[parent].children[0] = a;
    nodes[parent].children[1] = b;
    nodes[parent].bounds = box_tree_union(nodes[a].bounds, nodes[b].bounds);
    nodes[parent].height = 1 + (nodes[a].height > nodes[b].height ? nodes[a].height : nodes[b].height);
    nodes[a].parent = nodes[b].parent = parent;
}

/* Which child of `tall` to pair with `low`: the shorter, or else the one that lies nearer. */
static int box_tree_child_to_give(const cr_box_node *nodes, uint32_t tall, uint32_t low) {
    const cr_box_node *first = &nodes[nodes[tall].children[0]];
    const cr_box_node *second = &nodes[nodes[tall].children[1]];
    if (first->height != second->height) {
        return second->height < first->height;
    }
    return box_tree_size(box_tree_union(second->bounds, nodes[low].bounds)) + box_tree_size(first->bounds) <
           box_tree_size(box_tree_union(first->bounds, nodes[low].bounds)) + box_tree_size(second->bounds);
}

/* Refits and balances from `node` up to the root. */
static void box_tree_mend(cr_box_tree *tree, uint32_t node) {
    cr_box_node *nodes = tree->nodes;
    for (; node; node = nodes[node].parent) {
        const uint32_t *children = nodes[node].children;
        int taller = nodes[children[1]].height > nodes[children[0]].height;
        uint32_t tall = children[taller];
        uint32_t low = children[!taller];
        if (nodes[tall].height > nodes[low].height + 1) {
            int given = box_tree_child_to_give(nodes, tall, low);
            uint32_t kept = nodes[tall].children[!given];
            box_tree_join(nodes, tall, nodes[tall].children[given], low);
            low = kept;
        }
        box_tree_join(nodes, node, tall, low);
    }
}

/* How much a node grows to take `bounds`. Among nodes that need not grow, the smaller wins. */
static double box_tree_cost(const cr_box_node *node, cr_bounds bounds) {
    return box_tree_size(box_tree_union(node->bounds, bounds)) - 0.9 * box_tree_size(node->bounds);
}

static void box_tree_attach(cr_box_tree *tree, uint32_t leaf) {
    cr_box_node *nodes = tree->nodes;
    uint32_t sibling = tree->root;
    if (!sibling) {
        nodes[leaf].parent = 0;
        tree->root = leaf;
        return;
    }
    while (nodes[sibling].height > 0) {
        const uint32_t *children = nodes[sibling].children;
        sibling = children[box_tree_cost(&nodes[children[1]], nodes[leaf].bounds) <
                           box_tree_cost(&nodes[children[0]], nodes[leaf].bounds)];
    }
    uint32_t parent = box_tree_take_node(tree);
    box_tree_replace(tree, sibling, parent);
    box_tree_join(nodes, parent, sibling, leaf);
    box_tree_mend(tree, nodes[parent].parent);
}

static void box_tree_detach(cr_box_tree *tree, uint32_t leaf) {
    uint32_t parent = tree->nodes[leaf].parent;
    if (!parent) {
        tree->root = 0;
        return;
    }
    const uint32_t *children = tree->nodes[parent].children;
    uint32_t sibling = children[children[0] == leaf];
    box_tree_replace(tree, parent, sibling);
    box_tree_free_node(tree, parent);
    box_tree_mend(tree, tree->nodes[sibling].parent);
}

uint32_t cr_box_tree_insert(cr_box_tree *tree, cr_bounds bounds, uint32_t item) {
    uint32_t leaf = box_tree_take_node(tree);
    tree->nodes[leaf] = (cr_box_node){.bounds = bounds, .children = {item, 0}};
    tree->leaf_count++;
    box_tree_attach(tree, leaf);
    return leaf;
}

void cr_box_tree_remove(cr_box_tree *tree, uint32_t leaf) {
    box_tree_detach(tree, leaf);
    box_tree_free_node(tree, leaf);
    tree->leaf_count--;
}

void cr_box_tree_move(cr_box_tree *tree, uint32_t leaf, cr_bounds bounds) {
    cr_bounds *held = &tree->nodes[leaf].bounds;
    if (camrig_same_vec3(held->min, bounds.min) && camrig_same_vec3(held->max, bounds.max)) {
        return;
    }
    box_tree_detach(tree, leaf);
    *held = bounds;
    box_tree_attach(tree, leaf);
}

static bool box_tree_overlap(const cr_bounds *a, const cr_bounds *b) {
    return a->min.x <= b->max.x && b->min.x <= a->max.x && a->min.y <= b->max.y && b->min.y <= a->max.y &&
           a->min.z <= b->max.z && b->min.z <= a->max.z;
}

CR_NOINLINE void cr_box_tree_query(const cr_box_tree *tree, cr_bounds bounds, void (*visit)(void *user, uint32_t item),
                                   void *user) {
    uint32_t stack[BOX_TREE_STACK];
    stack[0] = tree->root;
    for (size_t count = tree->root != 0; count > 0;) {
        const cr_box_node *node = &tree->nodes[stack[--count]];
        if (!box_tree_overlap(&node->bounds, &bounds)) {
            continue;
        }
        if (node->height == 0) {
            visit(user, node->children[0]);
        } else {
            stack[count++] = node->children[1];
            stack[count++] = node->children[0];
        }
    }
}

/* A cube, and if it moves, the reciprocal of its travel. */
typedef struct {
    cr_bounds cube;
    camrig_vec3 inverse;
    bool moves;
} box_tree_probe;

/* How far off `bounds` lies, in the probe's own measure; infinite for a miss. */
static inline double box_tree_measure(const box_tree_probe *probe, const cr_bounds *bounds) {
    camrig_vec3 low = camrig_sub(bounds->min, probe->cube.max);
    camrig_vec3 high = camrig_sub(bounds->max, probe->cube.min);
    if (!probe->moves) {
        return camrig_length(cr_highest(low, cr_lowest(high, camrig_v3(0, 0, 0))));
    }
    low = camrig_v3(low.x * probe->inverse.x, low.y * probe->inverse.y, low.z * probe->inverse.z);
    high = camrig_v3(high.x * probe->inverse.x, high.y * probe->inverse.y, high.z * probe->inverse.z);
    camrig_vec3 enters = cr_lowest(low, high);
    camrig_vec3 leaves = cr_highest(low, high);
    double enter = camrig_max(camrig_max(enters.x, enters.y), camrig_max(enters.z, 0));
    return enter <= camrig_min(camrig_min(leaves.x, leaves.y), leaves.z) ? enter : HUGE_VAL;
}

static inline void box_tree_search(const cr_box_tree *tree, const box_tree_probe *probe, double limit,
                                   cr_box_visitor *visit, void *user) {
    uint32_t stack[BOX_TREE_STACK];
    double measures[BOX_TREE_STACK];
    stack[0] = tree->root;
    measures[0] = 0;
    for (size_t count = tree->root != 0; count > 0;) {
        const cr_box_node *node = &tree->nodes[stack[--count]];
        if (measures[count] > limit) {
            continue;
        }
        if (node->height == 0) {
            limit = camrig_max(visit(user, node->children[0]), 0);
            continue;
        }
        double first = box_tree_measure(probe, &tree->nodes[node->children[0]].bounds);
        double second = box_tree_measure(probe, &tree->nodes[node->children[1]].bounds);
        int nearer = second < first;
        stack[count] = node->children[!nearer];
        measures[count] = camrig_max(first, second);
        count += measures[count] <= limit;
        stack[count] = node->children[nearer];
        measures[count++] = camrig_min(first, second);
    }
}

/* Grown by more than any rounding, so that no search loses a leaf that only touches. */
static cr_bounds box_tree_cube(camrig_vec3 centre, double radius, double span) {
    double half = radius + 1e-6 + 1e-14 * (fabs(centre.x) + fabs(centre.y) + fabs(centre.z) + radius + span);
    camrig_vec3 corner = camrig_v3(half, half, half);
    return (cr_bounds){camrig_sub(centre, corner), camrig_add(centre, corner)};
}

static double box_tree_reciprocal(double x) { return fabs(x) > 1e-30 ? 1 / x : 1e30; }

void cr_box_tree_cast(const cr_box_tree *tree, camrig_vec3 from, camrig_vec3 travel, double radius,
                      cr_box_visitor *visit, void *user) {
    box_tree_probe probe = {
        .cube = box_tree_cube(from, radius, fabs(travel.x) + fabs(travel.y) + fabs(travel.z)),
        .inverse = {box_tree_reciprocal(travel.x), box_tree_reciprocal(travel.y), box_tree_reciprocal(travel.z)},
        .moves = true,
    };
    box_tree_search(tree, &probe, 1, visit, user);
}

void cr_box_tree_near(const cr_box_tree *tree, camrig_vec3 point, double limit, cr_box_visitor *visit, void *user) {
    box_tree_probe probe = {.cube = box_tree_cube(point, 0, 0)};
    box_tree_search(tree, &probe, camrig_max(limit, 0), visit, user);
}
