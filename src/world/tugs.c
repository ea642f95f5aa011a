/* What tug fields do to proxies: their pull, and the events of entering and leaving. */
#include "camrig/curves.h"
#include "math/vectors.h"
#include "world/camera.h"
#include "world/volumes.h"

static double tugs_weight(const cr_tug_source *source, camrig_vec3 offset) {
    double squared = camrig_dot(offset, offset);
    if (squared >= source->outer_radius * source->outer_radius) {
        return 0;
    }
    double distance = sqrt(squared);
    if (distance <= source->inner_radius) {
        return source->inner_weight;
    }
    double depth = (source->outer_radius - distance) * (1 / (source->outer_radius - source->inner_radius));
    return camrig_mix(source->outer_weight, source->inner_weight, camrig_ease((camrig_curve)source->falloff, depth));
}

static const cr_entity *tugs_source_of(camrig_world *world, cr_entity *volume) {
    camrig_id named = volume->def.tug_volume->source;
    const cr_entity *source = camrig_is_id(named) ? cr_lookup_entity(world, named) : volume;
    bool inert = !source || !source->def.tug_source;
    if (world->stepping) {
        if (inert && !volume->motion.said_inert) {
            cr_raise(world, (camrig_event){CAMRIG_EVENT_DIAGNOSTIC, .view = -1, .entity = volume->object.id,
                                           .message = "the tug volume has no source, so it is inert"});
        }
        volume->motion.said_inert = inert;
    }
    return inert ? NULL : source;
}

static bool tugs_pull(camrig_world *world, cr_entity *volume, camrig_vec3 proxy, int view, camrig_tug *tug) {
    const cr_entity *source = tugs_source_of(world, volume);
    if (!source) {
        return false;
    }
    const cr_tug_source *def = source->def.tug_source;
    const cr_entity *destination = cr_lookup_entity(world, def->destination);
    camrig_vec3 point = cr_entity_position(world, source, view);
    if (!cr_is_zero(def->offset)) {
        point = camrig_add(point, camrig_rotate(cr_entity_pose(world, source, view).rotation, def->offset));
    }
    tug->weight = tugs_weight(def, camrig_sub(point, proxy));
    tug->destination = destination ? cr_entity_position(world, destination, view) : point;
    tug->channels = volume->def.tug_volume->channels;
    return tug->weight > 0;
}

CR_NOINLINE CR_FLATTEN static void tugs_answer(const camrig_context *context, cr_tug_answer *answer) {
    camrig_world *world = context->world;
    const cr_instance *instance = cr_instance_of(context);
    const cr_entity *proxy = instance ? cr_lookup_entity(world, instance->proxy) : NULL;
    answer->proxy = proxy && proxy->proxy ? proxy : NULL;
    answer->count = answer->proxy ? 0 : -1;
    answer->asker = world->stepping ? context : NULL;
    if (!answer->proxy) {
        return;
    }
    camrig_vec3 point = cr_entity_position(world, proxy, context->view);
    cr_find_contacts(world, CR_TUG_VOLUMES, &proxy->proxy->nearby, proxy->object.id, point, &answer->contacts);
    for (size_t i = 0; i < answer->contacts.count; i++) {
        cr_entity *volume = cr_lookup_entity(world, answer->contacts.volumes[i]);
        answer->count += tugs_pull(world, volume, point, context->view, &answer->tugs[answer->count]);
    }
}

int camrig_find_tugs(const camrig_context *context, camrig_tug tugs[CAMRIG_MAX_CONTACTS]) {
    cr_tug_answer *answer = &context->world->last_tugs;
    if (answer->asker != context) {
        tugs_answer(context, answer);
    }
    for (int i = 0; i < answer->count; i++) {
        const camrig_tug *tug = &answer->tugs[i];
        tugs[i] = (camrig_tug){CR_VEC3_PARTS(tug->destination), tug->weight, tug->channels};
    }
    return answer->count;
}

/* Raises `kind` for each of `these` that `others` lacks. */
CR_NOINLINE static void tugs_report_missing(camrig_world *world, const cr_entity *proxy, const cr_contacts *these,
                                            const cr_contacts *others, camrig_event_kind kind) {
    size_t k = 0;
    for (size_t i = 0; i < these->count; i++) {
        while (k < others->count && others->volumes[k].index < these->volumes[i].index) {
            k++;
        }
        if (k == others->count || !camrig_same_id(others->volumes[k], these->volumes[i])) {
            cr_raise(world, (camrig_event){kind, .view = -1, .entity = proxy->object.id, .other = these->volumes[i]});
        }
    }
}

static bool tugs_same_contacts(const cr_contacts *a, const cr_contacts *b) {
    bool same = a->count == b->count && a->overflowed == b->overflowed;
    for (size_t i = 0; same && i < a->count; i++) {
        same = camrig_same_id(a->volumes[i], b->volumes[i]);
    }
    return same;
}

static void tugs_report(camrig_world *world, const cr_entity *entity, const cr_contacts *now) {
    cr_contacts *reported = &entity->proxy->reported;
    if (tugs_same_contacts(reported, now)) {
        return;
    }
    tugs_report_missing(world, entity, reported, now, CAMRIG_EVENT_VOLUME_EXITED);
    tugs_report_missing(world, entity, now, reported, CAMRIG_EVENT_VOLUME_ENTERED);
    cr_report_crowding(world, reported, now, entity->object.id);
    reported->count = now->count;
    reported->overflowed = now->overflowed;
    for (size_t i = 0; i < now->count; i++) {
        reported->volumes[i] = now->volumes[i];
    }
}

CR_NOINLINE void cr_watch_proxy(camrig_world *world, const cr_entity *entity) {
    const cr_tug_answer *answer = &world->last_tugs;
    /* What hangs on a camera may have moved since the answer was given. */
    if (answer->asker && answer->proxy == entity && cr_is_direct(entity) && !world->moved_carriers) {
        tugs_report(world, entity, &answer->contacts);
        return;
    }
    cr_contacts now;
    cr_find_contacts(world, CR_TUG_VOLUMES, &entity->proxy->nearby, entity->object.id,
                     cr_entity_position(world, entity, 0), &now);
    tugs_report(world, entity, &now);
}
