/* Sweeps and nearest-shape searches over all the built-in colliders. */
#include "geometry/collider_slots.h"

/* Up to this many colliders, asking each is quicker than walking the tree. */
enum { QUERY_FEW_COLLIDERS = 2 };

static bool query_sees(const cr_scope *scope, const cr_collider *collider) {
    if (!(collider->layers & scope->filter->mask) ||
        !(scope->shapes & (collider->kind == CR_TRIANGLES ? CR_MESHES : CR_SOLIDS))) {
        return false;
    }
    for (size_t i = 0; i < scope->filter->ignored_count; i++) {
        if (scope->filter->ignored[i] == collider->id) {
            return false;
        }
    }
    return true;
}

CR_NOINLINE static bool query_touches_core(const cr_cast *cast, const cr_shape *shape) {
    cr_contact deeper;
    return cr_shape_touch(shape, &cast->travel, cast->radius - CR_SKIN, 1, &deeper);
}

/* Whether the path goes on from a contact to sink in. Passing near the point of contact nearly always settles it. */
static bool query_sinks(const cr_cast *cast, const cr_shape *shape, const cr_contact *contact) {
    double approach = -camrig_dot(contact->away, cast->travel);
    if (approach <= 0) {
        return false;
    }
    double core = cast->radius - CR_SKIN;
    double squared = camrig_dot(cast->travel, cast->travel);
    double to_nearest = camrig_min(approach, (1 - contact->fraction) * squared); /* a fraction, times `squared` */
    double excess = camrig_dot(contact->away, contact->away) - core * core;
    return excess * squared < to_nearest * (2 * approach - to_nearest) || query_touches_core(cast, shape);
}

/* The earliest wins, then the deepest at the start, then the lowest id. */
static void query_keep_contact(cr_cast *cast, const cr_contact *contact, double depth, cr_part part) {
    bool wins = contact->fraction < cast->contact.fraction;
    if (contact->fraction == cast->contact.fraction) {
        wins = depth != cast->depth ? depth > cast->depth : !cast->part.collider || cr_part_precedes(part, cast->part);
    }
    if (wins) {
        cast->contact = (cr_contact){contact->fraction, CR_VEC3_PARTS(contact->away), contact->grazes};
        cast->depth = depth;
        cast->part = part;
    }
}

/* Keeps the shape if the cast starts inside it. Otherwise gives the offset from it. */
CR_NOINLINE static bool query_starts_inside(cr_cast *cast, const cr_shape *shape, cr_part part, camrig_vec3 *away) {
    cr_gap gap = cr_shape_gap(shape);
    gap.distance += shape->radius;
    *away = camrig_scale(gap.normal, gap.distance);
    if (cast->radius - gap.distance <= CAMRIG_TOUCH) {
        return false;
    }
    query_keep_contact(cast, &(cr_contact){.away = gap.normal}, cast->radius - gap.distance, part);
    return true;
}

static CR_NOINLINE void query_offer_to_ray(cr_cast *cast, const cr_shape *shape, cr_part part) {
    cr_contact contact;
    bool is_box = shape->kind == CR_SOLID_BOX;
    if (is_box && query_starts_inside(cast, shape, part, &contact.away)) {
        return;
    }
    if ((is_box ? cr_box_pierce : cr_triangle_pierce)(shape, &cast->travel, &contact)) {
        query_keep_contact(cast, &contact, 0, part);
    }
}

CR_NOINLINE CR_FLATTEN void cr_offer_to_cast(cr_cast *cast, const cr_shape *shape, cr_part part) {
    cr_contact contact;
    if (cast->radius == 0) {
        query_offer_to_ray(cast, shape, part);
        return;
    }
    if (!cr_shape_touch(shape, &cast->travel, cast->radius, cast->contact.fraction, &contact) ||
        (contact.fraction == 0 && query_starts_inside(cast, shape, part, &contact.away))) {
        return;
    }
    if (query_sinks(cast, shape, &contact)) {
        query_keep_contact(cast, &contact, 0, part);
    }
}

static CR_NOINLINE void query_cast_solid(cr_cast *cast, const cr_collider *collider) {
    cr_shape solid = cr_shape_from(&collider->as.solid, cast->from);
    double radius = cast->radius;
    cast->radius += solid.radius;
    cr_offer_to_cast(cast, &solid, (cr_part){collider->id, 0});
    cast->radius = radius;
}

static inline void query_cast_shape(cr_cast *cast, const cr_collider *collider) {
    if (collider->kind == CR_TRIANGLES) {
        cr_cast_mesh(&collider->as.mesh, collider->id, cast);
    } else {
        query_cast_solid(cast, collider);
    }
}

static camrig_vec3 query_into_pose(const cr_collider *collider, camrig_vec3 point) {
    return camrig_unrotate(collider->pose.rotation, camrig_sub(point, collider->pose.position));
}

static CR_NOINLINE void query_cast_posed(cr_cast *cast, const cr_collider *collider) {
    camrig_vec3 from = cast->from;
    camrig_vec3 travel = cast->travel;
    cast->from = query_into_pose(collider, from);
    cast->travel = camrig_unrotate(collider->pose.rotation, travel);
    query_cast_shape(cast, collider);
    cast->from = from;
    cast->travel = travel;
    if (cast->part.collider == collider->id) {
        cast->contact.away = camrig_rotate(collider->pose.rotation, cast->contact.away);
    }
}

static inline double query_cast_collider(void *user, uint32_t slot) {
    cr_cast *cast = user;
    const cr_collider *collider = &cast->scope.colliders->slots[slot];
    if (!query_sees(&cast->scope, collider)) {
        return cast->contact.fraction;
    }
    if (collider->is_posed) {
        query_cast_posed(cast, collider);
    } else {
        query_cast_shape(cast, collider);
    }
    return cast->contact.fraction;
}

static inline bool query_cast(cr_cast *cast, cr_scope scope, camrig_vec3 from, camrig_vec3 travel, double radius) {
    cast->scope = scope;
    cast->from = CR_VEC3_PARTS(from);
    cast->travel = CR_VEC3_PARTS(travel);
    cast->radius = radius < 2 * CAMRIG_TOUCH ? 0 : radius; /* a sphere that is all skin would stop at nothing */
    cast->contact = (cr_contact){.fraction = 1};
    cast->depth = 0;
    cast->part = (cr_part){0};
    if (scope.colliders->slot_count > QUERY_FEW_COLLIDERS) {
        cr_box_tree_cast(&scope.colliders->tree, from, travel, radius, query_cast_collider, cast);
    } else {
        for (uint32_t slot = 0; slot < scope.colliders->slot_count; slot++) {
            query_cast_collider(cast, slot);
        }
    }
    return cast->part.collider != 0;
}

bool cr_cast_sphere(cr_cast *cast, cr_scope scope, camrig_vec3 from, camrig_vec3 travel, double radius) {
    return query_cast(cast, scope, from, travel, radius);
}

/* A ray in the face of a box either skims it or runs in the seam between two. It gets as far as the best of four rays
 * close round it. */
static CR_NOINLINE bool query_recast_graze(cr_cast *cast) {
    camrig_vec3 from = cast->from;
    camrig_vec3 size = cr_highest(cast->travel, camrig_scale(cast->travel, -1));
    int main_axis = size.x >= camrig_max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    for (int corner = 0; corner < 4; corner++) {
        camrig_vec3 aside = cr_with(camrig_v3(0, 0, 0), (main_axis + 1) % 3, corner & 1 ? 3 : -3);
        aside = cr_with(aside, (main_axis + 2) % 3, corner & 2 ? 3 : -3);
        cr_cast beside;
        if (!cr_cast_sphere(&beside, cast->scope, camrig_add_scaled(from, aside, CAMRIG_TOUCH), cast->travel, 0)) {
            return false;
        }
        if (beside.contact.fraction > cast->contact.fraction) {
            *cast = beside;
        }
    }
    return true;
}

CR_NOINLINE bool cr_colliders_sweep(const cr_colliders *colliders, const camrig_sweep *sweep, camrig_hit *hit) {
    cr_scope scope = {colliders, &sweep->filter, CR_ALL_SHAPES};
    cr_cast cast;
    if (!query_cast(&cast, scope, CR_VEC3_PARTS(sweep->from), camrig_sub(sweep->to, sweep->from), sweep->radius) ||
        (cast.contact.grazes && !query_recast_graze(&cast))) {
        return false;
    }
    *hit = (camrig_hit){
        .fraction = cast.contact.fraction,
        .normal = camrig_normalize(cast.contact.away, camrig_v3(0, 0, 1)),
        .collider = cast.part.collider,
        .started_inside = cast.depth > 0,
    };
    return true;
}

void cr_offer_to_search(cr_search *search, const cr_shape *shape, cr_part part) {
    cr_gap gap = cr_shape_gap(shape);
    if (gap.distance < search->gap.distance ||
        (gap.distance == search->gap.distance && cr_part_precedes(part, search->part))) {
        search->gap = gap;
        search->found = (cr_turned_shape){*shape, NULL};
        search->part = part;
    }
}

static inline void query_search_shape(cr_search *search, const cr_collider *collider) {
    if (collider->kind == CR_TRIANGLES) {
        cr_search_mesh(&collider->as.mesh, collider->id, search);
    } else {
        cr_shape solid = cr_shape_from(&collider->as.solid, search->point);
        cr_offer_to_search(search, &solid, (cr_part){collider->id, 0});
    }
}

static CR_NOINLINE void query_search_posed(cr_search *search, const cr_collider *collider) {
    camrig_vec3 point = search->point;
    search->point = query_into_pose(collider, point);
    query_search_shape(search, collider);
    search->point = point;
    if (search->part.collider == collider->id) {
        search->found.rotation = &collider->pose.rotation;
        search->gap.normal = camrig_rotate(collider->pose.rotation, search->gap.normal);
    }
}

static inline double query_search_collider(void *user, uint32_t slot) {
    cr_search *search = user;
    const cr_collider *collider = &search->scope.colliders->slots[slot];
    if (!query_sees(&search->scope, collider)) {
        return search->gap.distance;
    }
    if (collider->is_posed) {
        query_search_posed(search, collider);
    } else {
        query_search_shape(search, collider);
    }
    return search->gap.distance;
}

bool cr_find_nearest(cr_search *search, cr_scope scope, camrig_vec3 point, double limit) {
    search->scope = scope;
    search->point = point;
    search->gap.distance = limit;
    search->part = (cr_part){0};
    if (scope.colliders->slot_count > QUERY_FEW_COLLIDERS) {
        cr_box_tree_near(&scope.colliders->tree, point, limit, query_search_collider, search);
    } else {
        for (uint32_t slot = 0; slot < scope.colliders->slot_count; slot++) {
            query_search_collider(search, slot);
        }
    }
    return search->part.collider != 0;
}

double cr_colliders_clearance(const cr_colliders *colliders, camrig_vec3 point, double limit, uint32_t mask) {
    camrig_filter filter = {.mask = mask};
    cr_search search;
    bool found = cr_find_nearest(&search, (cr_scope){colliders, &filter, CR_ALL_SHAPES}, point, limit);
    return found ? camrig_max(search.gap.distance, 0) : limit;
}
