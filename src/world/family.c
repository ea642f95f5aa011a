/* The tree of parents and children. */
#include "world/volumes.h"

#include <string.h>

static int family_height(const cr_object *object) {
    int height = 0;
    for (const cr_entity *child = object->first_child; child; child = child->next_sibling) {
        int below = 1 + family_height(&child->object);
        height = below > height ? below : height;
    }
    return height;
}

camrig_result cr_check_parent(camrig_world *world, const cr_entity *entity, const cr_object *parent) {
    int depth = family_height(&entity->object);
    for (const cr_object *above = parent; above; depth++) {
        if (above == &entity->object) {
            return camrig_fail(&world->error, CAMRIG_INVALID, "parent", "\"%s\" would be its own ancestor",
                               entity->object.name);
        }
        above = above->kind == CAMRIG_OBJECT_ENTITY ? ((const cr_entity *)above)->parent : NULL;
    }
    if (depth > CAMRIG_MAX_DEPTH) {
        return camrig_fail(&world->error, CAMRIG_LIMIT, "parent", "an entity has at most %d parents above it",
                           CAMRIG_MAX_DEPTH);
    }
    return CAMRIG_OK;
}

void cr_count_carried(cr_entity *entity, size_t added, size_t removed) {
    for (; entity; entity = cr_parent_entity(entity)) {
        entity->carried = entity->carried + added - removed;
    }
}

void cr_set_parent(cr_entity *entity, cr_object *parent) {
    cr_object *old = entity->parent;
    if (old) {
        cr_count_carried(cr_parent_entity(entity), 0, entity->carried);
        *(entity->previous_sibling ? &entity->previous_sibling->next_sibling : &old->first_child) =
            entity->next_sibling;
        *(entity->next_sibling ? &entity->next_sibling->previous_sibling : &old->last_child) = entity->previous_sibling;
    }
    entity->parent = parent;
    entity->next_sibling = NULL;
    entity->previous_sibling = parent ? parent->last_child : NULL;
    if (parent) {
        *(parent->last_child ? &parent->last_child->next_sibling : &parent->first_child) = entity;
        parent->last_child = entity;
        cr_count_carried(cr_parent_entity(entity), entity->carried, 0);
    }
}

void cr_orphan_children(camrig_world *world, cr_object *parent) {
    while (parent->first_child) {
        cr_entity *child = parent->first_child;
        child->def.local = cr_entity_pose(world, child, 0);
        child->def.parent = (camrig_id){0, 0};
        child->motion.sample_count = 0;
        child->motion.moved_in = 0;
        cr_set_parent(child, NULL);
        if (child->carried) {
            cr_list_as_moved(world, child);
        }
    }
}

cr_entity *cr_find_descendant(const cr_object *root, const char *socket) {
    for (cr_entity *child = root->first_child; child; child = child->next_sibling) {
        bool matches = socket ? strcmp(child->def.socket.text, socket) == 0 : child->proxy != NULL;
        cr_entity *found = matches ? child : cr_find_descendant(&child->object, socket);
        if (found) {
            return found;
        }
    }
    return NULL;
}
